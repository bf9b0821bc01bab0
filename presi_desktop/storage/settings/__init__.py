"""Preferences, rule sets and rule files: the JSON that people edit by hand."""
