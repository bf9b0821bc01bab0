"""The controls and text that every screen is made of."""
