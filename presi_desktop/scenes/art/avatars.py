"""Round portraits and chips."""

from functools import lru_cache

from pygame import Surface

from presi_desktop.scenes.art.svg import dot, render

FACES = 24


@lru_cache(maxsize=96)
def avatar(face: int, diameter: int) -> Surface:
    return render(dot(50, 50, 50, "#3d7ea6") + dot(50, 46, 22, "#e8b48c"), (diameter, diameter))


@lru_cache(maxsize=48)
def disc(index: int, diameter: int) -> Surface:
    return render(dot(50, 50, 50, "#3d7ea6"), (diameter, diameter))
