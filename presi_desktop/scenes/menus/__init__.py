"""The main menu, and what works on every screen: quitting, dropped files and prewarming."""
