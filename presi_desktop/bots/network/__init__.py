"""The learned network: its inputs, its weights, and the scores that it gives to moves."""
