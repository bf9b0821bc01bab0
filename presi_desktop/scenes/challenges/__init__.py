"""The career, the daily deal, the puzzles, the rating and the achievements."""
