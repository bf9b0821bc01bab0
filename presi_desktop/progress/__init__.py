"""A profile's career, daily deals, exercises, rating and achievements."""
