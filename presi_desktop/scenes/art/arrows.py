"""The arrows on the felt that show which way play goes."""

from functools import lru_cache

from pygame import Surface

from .svg import fill, line, paint, place, render

ARROWS_ASPECT = 0.42  # height over width
_SHAFT = "M-43.5 15Q-50.5 2 -45 -11"
_HEAD = "M-49.2 -11.4L-42 -17.5L-40.4 -8Z"


@lru_cache(maxsize=4)
def turn_arrows(width: int, clockwise: bool, colour: str, opacity: float) -> Surface:
    """Two arcs of a circle, with room for the pile between them."""
    ink = paint(colour)
    arrow = line(_SHAFT, ink, 2.2) + fill(_HEAD, ink)
    both = arrow + place(arrow, 0, 0, turn=180)
    body = f'<g opacity="{opacity}" transform="scale({1 if clockwise else -1} 1)">{both}</g>'
    height = 100 * ARROWS_ASPECT
    return render(place(body, 50, height / 2), (width, round(width * ARROWS_ASPECT)), (100, height))
