"""Breaks in long work, at which a worker can first do a more urgent job."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

_handlers: list[Callable[[], None] | None] = [None]


def take_break() -> None:
    """A search calls this every few milliseconds."""
    if (handler := _handlers[-1]) is not None:
        with at_each_break(None):
            handler()


@contextmanager
def at_each_break(handler: Callable[[], None] | None) -> Iterator[None]:
    _handlers.append(handler)
    try:
        yield
    finally:
        _handlers.pop()
