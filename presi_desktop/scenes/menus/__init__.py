"""The main menu, and what works on every screen: dropped files and prewarming."""
