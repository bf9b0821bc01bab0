"""Choosing who sits at the table, and what they look like."""
