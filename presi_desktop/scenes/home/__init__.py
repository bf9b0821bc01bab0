"""The main menu, Settings, and the wiring that opens every other screen."""
