"""Keeps the system's libraries from chattering while SDL tries one driver after another."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_STANDARD_ERROR = 2


@contextmanager
def suppress_stderr() -> Iterator[None]:
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed program may have no standard error
            kept = os.dup(_STANDARD_ERROR)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, _STANDARD_ERROR)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, _STANDARD_ERROR)
            os.close(nowhere)
        yield
