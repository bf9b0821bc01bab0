"""A twist of the rules as a row: its cards, its name and what it does."""

from pygame import FRect

from presi_desktop.settings.preferences import Preferences
from presi_desktop.wording.twists import Twist

from ..art.cards import ASPECT
from ..stage.marks import ICONS, draw_mark
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..ui import theme
from ..ui.labels import draw_label, draw_paragraph
from ..ui.layout import (
    Font,
    Icon,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    cut_top,
    line_height,
    pad,
    span,
)
from ..ui.widgets import Ui

_PLAYS_WIDTH = 210
_CARD_WIDTH, _CARD_OVERLAP = 48, 30
_ARROW_WIDTH = 24


def twist_height(ui: Ui, twist: Twist, width: float) -> float:
    return max(_CARD_WIDTH * ASPECT, _words_height(ui, twist, width)) + 2 * Space.S


def draw_twist(ui: Ui, row: FRect, twist: Twist, style: Preferences) -> None:
    ui.box(row, theme.STRIPE, Radius.BOX)
    plays, words = cut_left(pad(row, Space.S), _PLAYS_WIDTH, Space.M)
    words = align(words, height=_words_height(ui, twist, row.w))
    name, text = cut_top(words, line_height(Font.LARGE))
    if twist.option in ICONS:  # the mark that such cards have in the hand
        mark, name = cut_left(name, name.h, Space.XS)
        draw_mark(ui, ICONS[twist.option], mark.center, mark.h)
    draw_label(ui, name, twist.name, Font.LARGE, bold=True)
    draw_paragraph(ui, text, twist.text, Font.BODY, theme.MUTED)
    widths = [span(len(play), _CARD_WIDTH, -_CARD_OVERLAP) for play in twist.plays]
    plays = align(plays, sum(widths) + _ARROW_WIDTH * (len(widths) - 1))
    for play, cell in zip(twist.plays, columns(plays, *widths, gap=_ARROW_WIDTH), strict=True):
        if cell.x > plays.x:
            ui.icon("right", (cell.x - _ARROW_WIDTH / 2, cell.centery), Icon.SMALL, theme.GOLD)
        places = columns(cell, *[_CARD_WIDTH] * len(play), gap=-_CARD_OVERLAP)
        for card, place in zip(play, places, strict=True):
            draw_card(ui, card, Pose(*place.center, _CARD_WIDTH), style)


def _words_height(ui: Ui, twist: Twist, width: float) -> float:
    room = width - 2 * Space.S - _PLAYS_WIDTH - Space.M
    return line_height(Font.LARGE) + ui.paragraph_height(twist.text, room, Font.BODY)
