"""Puzzles: endings in which just one move is sure to go out before the remaining rivals."""
