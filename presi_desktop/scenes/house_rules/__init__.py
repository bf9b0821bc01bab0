"""House rules: finding a rule set in the gallery or by questions, and changing it."""
