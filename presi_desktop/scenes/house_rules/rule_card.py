"""Drawing the card that explains a rule."""

from itertools import product

from pygame import FRect

from presi_desktop.text import join_sentences
from presi_desktop.text.packs import Pack
from presi_desktop.text.rule_cards import RuleCard

from ..stage.plays import draw_plays
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import Font, Space, align, cut_bottom, cut_right, cut_top, line_height, pad
from ..toolkit.ui.parts import draw_card_face, draw_tile
from ..toolkit.ui.widgets import Ui

_UPRIGHT_FROM = 0.55  # of its width: the height from which a card has its picture on top
_PICTURE_SHARES = (0.36, 0.28, 0.2, 0.14)  # of a wide card's width, from the best
_WIDEST_PICTURE = 0.46  # for a long picture, where the words leave room
_TEXT_SIZES = (Font.BODY, Font.LABEL, Font.SMALL, Font.TINY)
_LARGE_FROM = 200  # the width and height from which a card has larger text
_LOWEST_PICTURE, _TALLEST_PICTURE = 52, 150
_MARGIN = (Space.M, Space.S)


def rule_card_height(ui: Ui, card: RuleCard, width: float) -> float:
    """The height of a wide card that has room for all its words."""
    words = (width - 2 * _MARGIN[0]) * (1 - _PICTURE_SHARES[0]) - Space.S
    text = ui.paragraph_height(join_sentences(card.text, card.note), words, Font.SMALL)
    name = ui.paragraph_height(card.name, width - 2 * _MARGIN[0], Font.LARGE, True)
    least = _LOWEST_PICTURE + name * (name > line_height(Font.LARGE))
    return max(least, name + text) + 2 * _MARGIN[1] + 1


def draw_rule_card(
    ui: Ui,
    rect: FRect,
    card: RuleCard,
    four_colour: bool,
    *,
    marked: bool = False,
    dimmed: bool = False,
    foot: float = 0,
    press: tuple[str, Callback] | None = None,
    pack: Pack | None = None,
) -> FRect:
    """Returns the `foot` that it leaves for a control. With a key and an action, it is a button."""
    if press:
        rect = draw_tile(ui, press[0], rect, card.name, press[1], marked)
        ui.explain(press[0], card.text)
    else:
        draw_card_face(ui, rect, marked)
    control, room = cut_bottom(pad(rect, *_MARGIN), foot and foot + Space.XS, foot and Space.XS)
    is_upright = room.h > _UPRIGHT_FROM * room.w
    picture = (_draw_upright if is_upright else _draw_wide)(ui, room, card)
    if card.picture:
        draw_plays(ui, picture, card.picture, four_colour, pack or ui.pack)
    if dimmed:
        ui.box(pad(picture, -2), theme.PAPER, alpha=0.65)
    return align(control, height=foot, anchor="midtop")


def _draw_upright(ui: Ui, room: FRect, card: RuleCard) -> FRect:
    """Returns the room for the picture, which is over the words."""
    text = join_sentences(card.text, card.note)
    large = Font.SUBTITLE if min(room.size) >= _LARGE_FROM else Font.LARGE
    name_height = ui.paragraph_height(card.name, room.w, large, True)
    picture_height = min(_TALLEST_PICTURE, room.h / 2) if card.picture else 0
    for size in _TEXT_SIZES:
        spare = room.h - name_height - (ui.paragraph_height(text, room.w, size) if text else 0)
        if spare >= picture_height:
            break
    picture, words = cut_top(room, min(picture_height, spare))
    words = words.move(0, (spare - picture.h) / 3)
    words = draw_paragraph(ui, words, card.name, large, bold=True, centre=True)
    draw_paragraph(ui, words, text, size, theme.MUTED, centre=True)
    return pad(picture, 0, Space.S).move(0, Space.XS)


def _draw_wide(ui: Ui, room: FRect, card: RuleCard) -> FRect:
    """Returns the room for the picture, which is beside the words. Words come before its size."""
    name_width = ui.text_width(card.name, Font.LARGE, True)
    name_height = ui.paragraph_height(card.name, room.w, Font.LARGE, True)
    if room.h - name_height < _LOWEST_PICTURE:  # A long name shrinks instead.
        name_height = line_height(Font.LARGE)
    name, under = cut_top(room, name_height)
    sizes = _TEXT_SIZES[1 if under.h > 1.5 * _LOWEST_PICTURE else 2 :]
    texts = join_sentences(card.text, card.note), card.text
    is_long = ">" in card.picture and len(card.picture.split()) > 4 and under.h > _LOWEST_PICTURE
    generous = [(_WIDEST_PICTURE, texts[0], sizes[0])] * is_long
    for share, text, size in (*generous, *product(_PICTURE_SHARES, texts, sizes)):
        picture, words = cut_right(under, share * room.w, Space.S)
        if ui.paragraph_height(text, words.w, size) <= words.h:
            break
    if name_height > line_height(Font.LARGE):
        draw_paragraph(ui, name, card.name, Font.LARGE, bold=True)
    else:
        draw_label(ui, name, card.name, Font.LARGE, bold=True)
    draw_paragraph(ui, words, text, size, theme.MUTED)
    return picture.union(picture.move_to(y=room.y)) if name_width <= words.w else picture
