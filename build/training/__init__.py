"""The recipe that trains the bots. docs/dev/bots.md describes it."""
