"""Puzzles: endings in which exactly one move is sure of the best free place."""
