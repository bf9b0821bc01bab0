"""The recipe that mines the puzzles from self-play. See docs/dev/measurements.md."""
