"""Past matches: their list, replays, reviews and statistics."""
