"""Giving memory back to the system."""

import ctypes
import gc
import sys
from contextlib import suppress


def release_memory() -> None:
    """Free the pictures of scenes that have closed. It takes some tens of milliseconds."""
    gc.collect()
    if sys.platform == "linux":  # whose C library keeps freed memory unless it is asked
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
