"""What every screen needs: the window, the stack, input and the services."""
