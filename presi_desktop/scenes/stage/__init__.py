"""The animated table, which live play, replays and lessons share."""
