"""The main menu, and what the window does whichever screen is open."""
