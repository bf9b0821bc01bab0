"""What the table and the replay share: layout, motion and sound."""
