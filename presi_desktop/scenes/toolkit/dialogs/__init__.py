"""Overlays that ask one thing."""
