"""Changing a match that has begun: its players, its rules and its end."""
