"""How each level chooses its move."""
