"""Line icons."""

from functools import lru_cache

from pygame import Surface

from presi_desktop.scenes.art.svg import circle, line, render


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: str) -> Surface:
    return render(line(circle(50, 50, 35), colour, 8), (size, size))
