"""Giving memory back to the system."""

import ctypes
import gc
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_LARGE = 512 * 1024  # bytes: more than a card, which is made and freed in every frame


def return_large_pictures() -> None:
    """Have each large picture's memory go back to the system as soon as it is freed."""
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)


def release_memory() -> None:
    """Free the pictures of scenes that have closed. It takes some tens of milliseconds."""
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    """Unlike the other systems' C libraries, it keeps freed memory unless it is asked."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)
