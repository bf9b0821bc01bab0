"""What one person earns: stars, daily deals, a rating and achievements."""
