"""Keeps each control's pygame-gui element for as long as the scene goes on drawing it."""

from typing import TypeVar

_T = TypeVar("_T")


class ElementCache:
    def __init__(self) -> None:
        self._used: dict[tuple[type, str], object] = {}
        self._from_last_frame: dict[tuple[type, str], object] = {}

    def get(self, kind: type[_T], key: str) -> _T:
        kept = self._used.get((kind, key)) or self._from_last_frame.get((kind, key))
        self._used[kind, key] = element = kept if isinstance(kept, kind) else kind()
        return element

    def drop_unused(self) -> None:
        """Call this once a frame."""
        self._from_last_frame, self._used = self._used, {}
