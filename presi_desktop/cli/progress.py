"""A progress bar on standard error, shown only at a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_BAR = 30  # characters


@contextmanager
def progress_bar() -> Iterator[Callable[[float], None]]:
    terminal = sys.stderr.isatty()

    def show(text: str) -> None:
        if terminal:
            print(f"\r{text}\r", end="", file=sys.stderr, flush=True)

    def draw(share: float) -> None:
        show(f"[{'#' * int(share * _BAR):{_BAR}}] {share:4.0%}")

    draw(0)
    try:
        yield draw
    finally:
        show(" " * (_BAR + len("[] 100%")))
