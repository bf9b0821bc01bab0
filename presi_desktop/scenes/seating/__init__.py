"""Who is at the table: a new game, profiles, and changes during a match."""
