"""A twist of the rules as a row: its cards, its name and what it does."""

from pygame import FRect

from presi_desktop.rules.cards import format_cards
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text.twists import Twist

from ..stage.plays import draw_plays
from ..stage.power_icons import ICONS, draw_power_icon
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import Font, Radius, Space, align, cut_left, cut_top, line_height, pad
from ..toolkit.ui.widgets import Ui

_PLAYS_WIDTH, _PLAYS_HEIGHT = 210, 68


def twist_height(ui: Ui, twist: Twist, width: float) -> float:
    return max(_PLAYS_HEIGHT, _words_height(ui, twist, width)) + 2 * Space.S


def draw_twist(ui: Ui, row: FRect, twist: Twist, style: Preferences) -> None:
    ui.box(row, theme.STRIPE, Radius.BOX)
    plays, words = cut_left(pad(row, Space.S), _PLAYS_WIDTH, Space.M)
    words = align(words, height=_words_height(ui, twist, row.w))
    name, text = cut_top(words, line_height(Font.LARGE))
    if twist.option in ICONS:  # the sign that such cards have in the hand
        sign, name = cut_left(name, name.h, Space.XS)
        draw_power_icon(ui, ICONS[twist.option], sign.center, sign.h)
    draw_label(ui, name, twist.name, Font.LARGE, bold=True)
    draw_paragraph(ui, text, twist.text, Font.BODY, theme.MUTED)
    written = " > ".join(map(format_cards, twist.plays))
    draw_plays(ui, align(plays, height=_PLAYS_HEIGHT), written, style.four_colour, ui.pack)


def _words_height(ui: Ui, twist: Twist, width: float) -> float:
    room = width - 2 * Space.S - _PLAYS_WIDTH - Space.M
    return line_height(Font.LARGE) + ui.paragraph_height(twist.text, room, Font.BODY)
