"""Small pictures of cards that show what an option does."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules import OPTIONS, Rules, parse_cards
from presi_desktop.rules.cards import format_cards
from presi_desktop.rules.idle import idle_reason
from presi_desktop.rules.options import NONE, Value
from presi_desktop.text import N_, _
from presi_desktop.text.example_plays import in_pack, played_out
from presi_desktop.text.options import value_label
from presi_desktop.text.packs import for_pack
from presi_desktop.text.terms import Terms
from presi_desktop.text.twists import twists

from ..art.cards import ASPECT
from ..stage.plays import draw_plays
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_paragraph
from ..toolkit.ui.layout import Font, Space, align, pad, rows
from ..toolkit.ui.widgets import Ui

_CARD_WIDTH = 54
_PLACEHOLDER = 96


class Example(NamedTuple):
    value: Value  # the option's value that it shows
    plays: str  # one after another, with > between
    caption: str


EXAMPLES = {
    "deck": [
        Example("forty", "6D 7D JD QD", N_("The jack comes straight after the 7.")),
        Example("thirty_two", "7C > AH", N_("The 7 is the lowest card, and the ace the highest.")),
    ],
    "leftovers": [Example("shown", "4D KS", N_("Everybody sees that these are out of play."))],
    "supreme": [
        Example(card, f"KC KH > {card}", N_("Alone, it beats even a pair."))
        for card in ("3C", "3D", "5D", "AD")
    ],
    "suit_order": [
        Example(order, f"7{order[0]} > 7{order[-1]}".upper(), N_("The higher suit wins."))
        for order in ("cdhs", "dhsc", "dchs", "scdh")
    ],
    "reversed_clears": [
        Example(True, "JH > 3S", N_("With the order upside down, the 3 clears the table."))
    ],
    "foul_finish": [
        Example("twos", "2S", N_("Don't finish on this card.")),
        Example("top_rank", "2S 3H", N_("Don't finish on a 2, or on a 3 in a revolution.")),
        Example("power_cards", "8H 2S JK", N_("Don't finish on any of these.")),
    ],
    "opener": [
        Example(card, card, N_("Whoever holds this card starts."))
        for card in ("3C", "3D", "3S", "7D", "QH", "KH")
    ],
    "bigger_not_lower": [Example(True, "6S > 7C 7H", N_("Two 7s beat a 6, but two 4s don't."))],
    "must_play": [Example(True, "KC > AH", N_("With an ace in hand, you can't pass."))],
    "play_on": [Example(True, "6C > 7D", N_("Nobody answers your 6, so you add a 7."))],
    "going_out_clears": [Example(True, "5D", N_("Your last card clears the table."))],
    "tribute_by_seats": [Example(True, "QH KD AS", N_("At six seats, three cards change sides."))],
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
        Example("skips", "7C > 7H", N_("The next player is skipped.")),
        Example("skips_each", "7C 7D > 7H 7S", N_("Two players are skipped.")),
        Example("binds", "7C > 7H > 7S", N_("The third player needs a 7, or misses a turn.")),
        Example("allowed", "7C > 7H", N_("7s follow 7s, and play goes on.")),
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
# A power's rank in the first example, its plays with x for the rank, and its caption.
_POWERS = {
    "turn_rank": ("4", "xH", N_("Play now goes round the other way.")),
    "pass_rank": ("7", "xH xS", N_("Play these, and give two cards away.")),
    "drop_rank": ("6", "xH xS", N_("Play these, and discard two cards.")),
    "clear_rank": ("6", "xH", N_("The table clears, and you lead again.")),
    "skip_rank": ("5", "xH xS", N_("Two players are skipped.")),
    "low_rank": ("7", "xH", N_("The next player must go under this card.")),
}
EXAMPLES |= {
    name: [
        Example(rank, plays.replace("x", str(rank)), caption)
        for rank in (usual, *OPTIONS[name].values)
        if rank != NONE
    ]
    for name, (usual, plays, caption) in _POWERS.items()
}


def example_for(name: str, value: Value) -> Example | None:
    """The example for `value`, or else the option's first one."""
    examples = EXAMPLES.get(name, [])
    return next((each for each in examples if each.value == value), next(iter(examples), None))


@lru_cache(maxsize=8)
def example_under(rules: Rules, name: str, value: Value, terms: Terms) -> Example | None:
    """The option's example if `rules` allow it, or else How to play's picture with no caption."""
    if not (example := example_for(name, value)):
        return None
    rules = rules.changed({name: example.value})
    if _suits(example, rules, name):
        return example
    shown = next((twist.plays for twist in twists(rules, terms) if twist.option == name), ())
    return Example(example.value, " > ".join(map(format_cards, shown)), "") if shown else None


def _suits(example: Example, rules: Rules, name: str) -> bool:
    plays = tuple(map(parse_cards, example.plays.split(">")))
    if name == "opening":
        return rules.opener == "3C" and in_pack(rules, plays)
    if len(plays) == 1:  # cards that need not be a play
        return in_pack(rules, plays)
    if idle_reason(rules, name):
        return False
    # The captions say whether play goes on, as it does in El Presi.
    here, usual = (
        played_out(each, plays) for each in (rules, Rules().changed({name: example.value}))
    )
    return here is not None and (usual is None or here.clear_cause == usual.clear_cause)


def draw_example(
    ui: Ui, room: FRect, name: str, value: Value, rules: Rules, four_colour: bool
) -> None:
    """Draw an option's example at the bottom of `room`."""
    if not (example := example_under(rules, name, value, ui.terms)):
        icon = align(pad(room, Space.M), height=_PLACEHOLDER, anchor="midbottom")
        ui.icon("cards", icon.center, _PLACEHOLDER, theme.RAISED)
        return
    text = example.caption and _(for_pack(example.caption, ui.pack))
    sizes = (Space.XL, _CARD_WIDTH * ASPECT, ui.paragraph_height(text, room.w, Font.LABEL))
    block = align(room, height=sum(sizes) + 2 * Space.M, anchor="midbottom")
    title, cards, caption = rows(block, *sizes, gap=Space.M)
    if cards.y < room.y:
        return
    if title.y >= room.y:
        label = _("Example: {value}").format(value=value_label(name, example.value, ui.terms))
        ui.pill(label, title.center, Font.TINY, theme.RAISED, theme.MUTED, width=room.w)
    draw_plays(ui, cards, example.plays, four_colour, ui.pack)
    draw_paragraph(ui, caption, text, Font.LABEL, centre=True)
