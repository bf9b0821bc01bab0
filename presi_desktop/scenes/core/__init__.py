"""What every screen needs: the window, the stack, input and who is playing."""
