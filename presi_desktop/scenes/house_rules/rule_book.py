"""The rules in force as an open book: the plain game on the left, and the rest on the right."""

from collections.abc import Sequence
from itertools import cycle

from pygame import FRect

from presi_desktop.rules import Card, Rules
from presi_desktop.rules.cards import JOKER_CARD
from presi_desktop.rules.combos import ranks_in_play
from presi_desktop.text import _, join_items
from presi_desktop.text.cards import ranks_name
from presi_desktop.text.guide import Chapter, basics

from ..art.cards import ASPECT
from ..stage.plays import small_face
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Radius,
    Space,
    align,
    columns,
    cut_bottom,
    cut_top,
    line_height,
    pad,
)
from ..toolkit.ui.page import On, draw_page, whole
from ..toolkit.ui.widgets import Ui
from .rule_card import draw_rule_card, rule_card_height

_SIZE = (1080, 540)
_COVER, _COVER_EDGE, _SPINE_SHADE = "#8f2622", "#5e1a18", "#6b4a1e12"
_HEADING = line_height(Font.HEADING) + Space.XS  # with the gap under it
_LADDER_HEIGHTS = (110, 70)  # the most and the least
_TEXT_SIZES = (Font.LARGE, Font.BODY, Font.LABEL, Font.SMALL, Font.TINY)


def open_book(ui: Ui, title: str, note: str = "") -> tuple[FRect, FRect, FRect]:
    """Draw a screen that is an open book. Returns its body, and the room on each page."""
    body = draw_page(ui, title, *_SIZE, note, On.FELT)
    ui.raised(whole(body), theme.PAPER if ui.high_contrast else _COVER, Radius.BOX, _COVER_EDGE)
    pages = pad(whole(body), Space.S, Space.XS + 2).move(0, -1)
    left, right = columns(pages, FILL, FILL)
    for page in (left, right):
        ui.paper(page, Radius.CONTROL)
    for width in (36, 20, 10, 3):
        ui.box(align(pad(pages, 0, Space.XS), width), _SPINE_SHADE, 0)
    return body, pad(left, Space.XL, Space.M), pad(right, Space.XL, Space.M)


def draw_rules(
    ui: Ui, left: FRect, right: FRect, rules: Rules, chapters: Sequence[Chapter], four_colour: bool
) -> FRect:
    """The left page always fits. The right one scrolls its `chapters`. Returns what they leave."""
    plain = basics(rules, ui.terms)
    for size in _TEXT_SIZES:
        spare = left.h - _height(ui, plain, left.w, size)
        if spare >= _LADDER_HEIGHTS[1]:
            break
    ladder, words = cut_top(left, min(_LADDER_HEIGHTS[0], spare))
    _draw_ladder(ui, ladder, rules, four_colour)
    _draw_chapters(ui, words, plain, size, four_colour)
    used, spare_room = cut_top(right, _height(ui, chapters, right.w, size))
    with ui.scrolling("rules", right, used.h) as top:
        _draw_chapters(ui, right.move_to(y=top), chapters, size, four_colour)
    return spare_room


def _height(ui: Ui, chapters: Sequence[Chapter], width: float, size: float) -> float:
    cards = [rule_card_height(ui, card, width) for each in chapters for card in each.cards]
    points = [ui.paragraph_height(text, width, size) for each in chapters for text in each.points]
    headings = len(chapters) * (_HEADING + Space.XS)
    return headings + sum(cards) + Space.S * len(cards) + sum(points) + Space.XS * len(points)


def _draw_chapters(
    ui: Ui, room: FRect, chapters: Sequence[Chapter], size: float, four_colour: bool
) -> None:
    for chapter in chapters:
        heading, room = cut_top(room, line_height(Font.HEADING), Space.XS)
        draw_label(ui, heading, chapter.heading, Font.HEADING, theme.GOLD, bold=True)
        for card in chapter.cards:
            cell, room = cut_top(room, rule_card_height(ui, card, room.w), Space.S)
            if ui.pixels(cell).colliderect(ui.surface.get_clip()) or ui.transcript:
                draw_rule_card(ui, cell, card, four_colour, marked=chapter.marked)
        for point in chapter.points:
            room = draw_paragraph(ui, room, point, size, gap=Space.XS)
        room = room.move(0, Space.XS)


def _draw_ladder(ui: Ui, room: FRect, rules: Rules, four_colour: bool) -> None:
    """A card of each rank, from the lowest to the highest."""
    cards = [Card(rank, suit) for rank, suit in zip(ranks_in_play(rules), cycle("CDSH"))]
    cards += [JOKER_CARD] * bool(rules.jokers)
    ends, row = cut_bottom(room, line_height(Font.SMALL) + Space.XS)
    width = row.h / ASPECT
    gap = (row.w - len(cards) * width) / (len(cards) - 1)
    for card, cell in zip(cards, columns(row, *[width] * len(cards), gap=gap), strict=True):
        ui.picture(small_face(card, ui.px(width), four_colour, ui.pack), cell.center)
    draw_label(ui, ends, _("Lowest"), Font.SMALL, theme.MUTED)
    ui.describe(join_items(ranks_name(card.rank, ui.pack) for card in cards))
    draw_label(ui, ends, _("Highest"), Font.SMALL, theme.MUTED, anchor="midright")
