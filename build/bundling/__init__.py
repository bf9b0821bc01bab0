"""The self-contained app. `python3 build/run.py bundle` runs this in a clean environment."""
