"""The round's summary, a decree, and the match's result."""
