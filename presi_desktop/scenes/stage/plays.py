"""A row of plays that follow one another, as a picture of a rule."""

from functools import lru_cache

from pygame import FRect

from presi_desktop.rules import Card
from presi_desktop.rules.cards import MISSING_RANKS
from presi_desktop.text.packs import Pack

from ..art.cards import ASPECT, face
from ..art.emblems import EMBLEMS
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.layout import Icon, align, columns, span
from .power_icons import draw_power_icon

_WIDEST_CARD, _NARROWEST_CARD = 76, 17
_OVERLAP, _ARROW, _ICON, _BEFORE_ICON = 0.62, 0.42, 0.66, 0.14  # as shares of a card's width
small_face = lru_cache(maxsize=64)(face)  # enough for the cards of one screen


def draw_plays(canvas: Canvas, room: FRect, text: str, four_colour: bool, pack: Pack) -> None:
    """Draw steps that are written with > between them, as large as `room` allows.

    A step has cards, emblems or one icon, and is crossed out if it starts with !. Where room is
    short, the first play and all icons but one are left out.
    """
    written = text.split(">")
    steps = [step.replace("!", "").split() for step in written]
    ranks = {Card.parse(card).rank for step in steps for card in step if card.isupper()}
    if not ranks.isdisjoint(MISSING_RANKS["forty"]):
        pack = Pack.USUAL
    shares = [share for step in steps for share in _shares(step)][1:]
    if room.w / sum(shares) < _NARROWEST_CARD and _is_icon(steps[-1]) and len(steps) > 2:
        shorter = written[:-1] if _is_icon(steps[-2]) else written[1:]
        draw_plays(canvas, room, ">".join(shorter), four_colour, pack)
        return
    width = int(min(_WIDEST_CARD, room.h / (ASPECT if ranks else 1), room.w / sum(shares)))
    cells = columns(align(room, sum(shares) * width), *[share * width for share in shares])
    for gap, step in zip(cells[1::2], steps[1:], strict=True):
        if not _is_icon(step):
            canvas.icon("right", gap.center, min(Icon.SMALL, gap.w), theme.GOLD)
    for step, cell, source in zip(steps, cells[::2], written, strict=True):
        if _is_icon(step):
            draw_power_icon(canvas, step[0], cell.center, cell.w)
        elif step[0] in EMBLEMS:
            for name, place in zip(step, columns(cell, *[width] * len(step)), strict=True):
                canvas.emblem(name, place.center, width)
        else:
            places = columns(cell, *[width] * len(step), gap=-_OVERLAP * width)
            for card, place in zip(map(Card.parse, step), places, strict=True):
                canvas.picture(small_face(card, canvas.px(width), four_colour, pack), place.center)
        if "!" in source:
            canvas.emblem("forbidden", cell.center, 0.85 * width)


def _is_icon(step: list[str]) -> bool:
    return step[0].islower() and step[0] not in EMBLEMS


def _shares(step: list[str]) -> tuple[float, float]:
    """The gap before a step, and the step's own width."""
    if _is_icon(step):
        return _BEFORE_ICON, _ICON
    return _ARROW, span(len(step), 1, 0 if step[0] in EMBLEMS else -_OVERLAP)
