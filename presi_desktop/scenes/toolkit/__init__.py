"""What every screen is made of: the stack, input, controls and dialogs."""
