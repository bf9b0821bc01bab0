"""The window, the stack of screens, and input."""
