"""Hints, and grades for the decisions of a round."""
