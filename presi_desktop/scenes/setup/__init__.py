"""Setting a match up: its rules, its seats and their profiles."""
