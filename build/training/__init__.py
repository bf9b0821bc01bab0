"""The recipe that trains the bots. docs/bots.md describes it."""
