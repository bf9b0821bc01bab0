"""Choosing and changing the rules, and How to play."""
