"""Pictures that fill the room that they are given, for tiles, rows and empty pages."""

from pygame import FRect

from ...art.things import RIBBONS, medal, thing
from .canvas import Canvas

_ENGRAVING, _DULL_ENGRAVING = "#6b4210", "#7a6c52"


def draw_thing(canvas: Canvas, name: str, room: FRect) -> None:
    canvas.picture(thing(name, canvas.px(min(room.size))), room.center)


def draw_medal(canvas: Canvas, room: FRect, icon: str, number: int = 0, won: bool = True) -> None:
    """`number` picks the colour of its ribbon."""
    size = min(room.size)
    canvas.picture(
        medal(canvas.px(size), RIBBONS[number % len(RIBBONS)] if won else None), room.center
    )
    disc = room.centerx, room.centery + 0.12 * size
    canvas.icon(icon, disc, 0.34 * size, _ENGRAVING if won else _DULL_ENGRAVING)
