"""A cache for the large pictures of menus and pages, which a table gives back while it is idle."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, cast

from pygame import Surface

P = ParamSpec("P")
_clears: list[Callable[[], None]] = []


def page_picture(most: int) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """As `lru_cache`."""

    def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
        kept = lru_cache(most)(draw)
        _clears.append(kept.cache_clear)
        return cast(Callable[P, Surface], kept)

    return cached


def drop_page_pictures() -> None:
    for clear in _clears:
        clear()
