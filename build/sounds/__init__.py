"""The recipe for the sound effects. docs/dev/sound.md describes it."""
