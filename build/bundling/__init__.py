"""The self-contained app. `python3 build/run.py bundle` runs this in a clean environment."""


class BundleError(Exception):
    """The bundle can't be made. The message says why."""
