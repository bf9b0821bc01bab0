"""A row of plays that follow one another, as a picture of a rule."""

from pygame import FRect

from presi_desktop.rules import Card
from presi_desktop.rules.cards import MISSING_RANKS
from presi_desktop.text.packs import Pack

from ..art.cards import ASPECT, face
from ..toolkit.ui import theme
from ..toolkit.ui.layout import Icon, align, columns, span
from ..toolkit.ui.widgets import Ui

_WIDEST_CARD = 76
_OVERLAP, _ARROW = 0.62, 0.48  # as shares of a card's width


def draw_plays(ui: Ui, room: FRect, text: str, four_colour: bool, pack: Pack) -> None:
    """Draw plays that are written with > between them, as large as `room` allows."""
    plays = [play.split() for play in text.split(">")]
    ranks = {Card.parse(card).rank for play in plays for card in play}
    if not ranks.isdisjoint(MISSING_RANKS["forty"]):
        pack = Pack.USUAL
    shares = [span(len(play), 1, -_OVERLAP) for play in plays]
    total = sum(shares) + _ARROW * (len(plays) - 1)
    width = int(min(_WIDEST_CARD, room.h / ASPECT, room.w / total))
    arrow, widths = _ARROW * width, [share * width for share in shares]
    cells = columns(align(room, total * width), *widths, gap=arrow)
    for play, cell in zip(plays, cells, strict=True):
        if play is not plays[0]:
            ui.icon("right", (cell.x - arrow / 2, cell.centery), Icon.SMALL, theme.GOLD)
        places = columns(cell, *[width] * len(play), gap=-_OVERLAP * width)
        for card, place in zip(play, places, strict=True):
            ui.picture(face(Card.parse(card), ui.px(width), four_colour, pack), place.center)
