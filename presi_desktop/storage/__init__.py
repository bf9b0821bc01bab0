"""Matches, profiles, statistics, settings and rule sets on disk."""
