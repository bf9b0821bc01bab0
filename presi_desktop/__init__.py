"""Presi: the card game President at a desktop table."""
