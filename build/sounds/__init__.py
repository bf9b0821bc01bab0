"""The recipe for the sound effects. docs/sound.md describes it."""
