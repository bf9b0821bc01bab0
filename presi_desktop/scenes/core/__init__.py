"""What every screen stands on: the window, input, and work that takes longer than a frame."""
