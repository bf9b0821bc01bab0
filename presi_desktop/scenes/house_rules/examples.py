"""Small pictures of cards that show what an option does."""

from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules import Card
from presi_desktop.rules.options import Value
from presi_desktop.wording import N_, _
from presi_desktop.wording.options import value_label
from presi_desktop.wording.packs import for_pack, pack_shown

from ..art.cards import ASPECT, face
from ..ui import theme
from ..ui.labels import draw_paragraph
from ..ui.layout import Font, Icon, Space, align, columns, pad, rows, span
from ..ui.widgets import Ui

_CARD_WIDTH = 54
_CARD_OVERLAP = 35
_ARROW_WIDTH = 26
_PLACEHOLDER = 96


class Example(NamedTuple):
    value: Value  # the option's value that it shows
    plays: str  # one after another, with > between
    caption: str


EXAMPLES = {
    "jokers": [Example(1, "AS > JK", N_("The joker beats even an ace."))],
    "jokers_wild": [Example(True, "7C 7H > QD JK", N_("A queen and a joker are two queens."))],
    "spade_three": [Example(True, "JK > 3S", N_("The 3 of spades wins the trick."))],
    "twos": [
        Example("clear", "KH > 2S", N_("The table clears, and you lead again.")),
        Example("high", "AH > 2S", N_("The 2 beats the ace, and play goes on.")),
        Example("low", "2S > 3H", N_("Even a 3 beats the 2.")),
    ],
    "twos_needed": [
        Example("same", "7C 7D 7S > 2C 2H 2S", N_("Three 2s clear three cards.")),
        Example("one_fewer", "7C 7D 7S > 2H 2S", N_("Two 2s clear three cards.")),
        Example("one", "7C 7D 7S > 2H", N_("One 2 clears them all.")),
    ],
    "twos_wild": [Example(True, "6C 6D > 7S 2H", N_("A 7 and a 2 are a pair of 7s."))],
    "last_two_loses": [Example(True, "KD > 2S", N_("If that 2 was your last card, you lose."))],
    "opening": [
        Example("in_set", "3C 3H", N_("The first play has the 3 of clubs in it.")),
        Example("alone", "3C", N_("The first play is this card by itself.")),
    ],
    "equal_rank": [
        Example("skips", "7C 7D > 7H 7S", N_("The next player is skipped.")),
        Example("allowed", "7C 7D > 7H 7S", N_("7s follow 7s, and play goes on.")),
        Example("no", "6C 6D > 7H 7S", N_("It takes 7s or better to follow 6s.")),
    ],
    "bigger_sets": [Example(True, "KS > 4C 4H", N_("Two 4s beat one king."))],
    "four_clears": [Example(True, "6C 6D 6H 6S", N_("Four 6s clear the table."))],
    "discard_fours": [Example(True, "5C 5D 5H 5S", N_("Out of your hand, and off the table."))],
    "complete_four": [Example(True, "7C > 7D 7H 7S", N_("Jump in with the other three 7s."))],
    "revolution": [Example(True, "7C 7D 7H 7S > 4C 4D 4H 4S", N_("Now the lower rank wins."))],
    "jack_reverses": [Example(True, "JH > 7C > 5D", N_("After the jack, play goes down."))],
    "eight_clears": [Example(True, "5C > 8H", N_("The table clears, and you lead again."))],
    "runs": [Example(True, "4H 5H 6H > JS QS KS", N_("A higher run follows a run."))],
    "suit_lock": [Example(True, "5H > 7H > KH", N_("After two hearts, only hearts follow."))],
    "tribute": [
        Example(2, "KD AS", N_("The two best cards in the hand change sides.")),
        Example(1, "AS", N_("The best card in the hand changes sides.")),
        Example(3, "QH KD AS", N_("The three best cards in the hand change sides.")),
    ],
    "tribute_twos": [
        Example(True, "KD AS 2H", N_("From these cards, the 2 is paid first.")),
        Example(False, "KD AS 2H", N_("From these cards, the ace is paid first.")),
    ],
    "returns": [
        Example("worst", "4C 4H 6D", N_("From these cards, the 4s go back first.")),
        Example("choice", "4C 4H 6D", N_("You may give the 6 and keep your pair.")),
    ],
}


def draw_example(ui: Ui, room: FRect, name: str, value: Value, four_colour: bool) -> None:
    """Draw the example for `value`, or else the option's first one, at the bottom of `room`."""
    if name not in EXAMPLES:
        icon = align(pad(room, Space.M), height=_PLACEHOLDER, anchor="midbottom")
        ui.icon("cards", icon.center, _PLACEHOLDER, theme.RAISED)
        return
    example = next((each for each in EXAMPLES[name] if each.value == value), EXAMPLES[name][0])
    text = _(for_pack(example.caption))
    sizes = (Space.XL, _CARD_WIDTH * ASPECT, ui.paragraph_height(text, room.w, Font.LABEL))
    block = align(room, height=sum(sizes) + 2 * Space.M, anchor="midbottom")
    title, cards, caption = rows(block, *sizes, gap=Space.M)
    if title.y >= room.y:
        label = _("Example: {value}").format(value=value_label(name, example.value))
        ui.pill(label, title.center, Font.TINY, theme.RAISED, theme.MUTED, width=room.w)
    _draw_plays(ui, cards, example.plays, four_colour)
    draw_paragraph(ui, caption, text, Font.LABEL, centre=True)


def _draw_plays(ui: Ui, row: FRect, text: str, four_colour: bool) -> None:
    plays = [play.split() for play in text.split(">")]
    widths = [span(len(play), _CARD_WIDTH, -_CARD_OVERLAP) for play in plays]
    row = align(row, sum(widths) + _ARROW_WIDTH * (len(plays) - 1))
    for play, cell in zip(plays, columns(row, *widths, gap=_ARROW_WIDTH), strict=True):
        if play is not plays[0]:
            ui.icon("right", (cell.x - _ARROW_WIDTH / 2, cell.centery), Icon.SMALL, theme.GOLD)
        places = columns(cell, *[_CARD_WIDTH] * len(play), gap=-_CARD_OVERLAP)
        for card, place in zip(play, places, strict=True):
            picture = face(Card.parse(card), ui.px(_CARD_WIDTH), four_colour, pack_shown())
            ui.picture(picture, place.center)
