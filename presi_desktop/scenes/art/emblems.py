"""Emblems."""

from functools import lru_cache

from pygame import Surface

from presi_desktop.scenes.art.svg import dot, render


@lru_cache(maxsize=64)
def emblem(title: str, size: int) -> Surface:
    return render(dot(50, 50, 45, "#e9c066"), (size, size))


def app_icon(size: int) -> Surface:
    return emblem("president", size)
