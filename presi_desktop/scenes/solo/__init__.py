"""What one person plays: lessons, the career, the daily deal and puzzles."""
