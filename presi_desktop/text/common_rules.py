"""The rules that tables most often differ on, as the first page of House rules offers them."""

from typing import NamedTuple

from presi_desktop.rules import Rules
from presi_desktop.rules.options import Value

from . import N_, _
from .options import value_label
from .packs import for_pack
from .players import with_titles
from .terms import Terms


class Way(NamedTuple):
    """One way to play a rule."""

    options: dict[str, Value]
    meaning: str
    picture: str  # plays with > between them, or the names of emblems
    name: str = ""  # if it is not the label of the first option's value

    def holds_in(self, rules: Rules) -> bool:
        return all(getattr(rules, name) == value for name, value in self.options.items())

    def label(self, terms: Terms) -> str:
        return _(self.name) if self.name else value_label(*next(iter(self.options.items())), terms)

    def text(self, terms: Terms) -> str:
        return with_titles(for_pack(self.meaning, terms.pack), terms)


class CommonRule(NamedTuple):
    option: str  # the main one
    title: str
    ways: tuple[Way, ...]

    def way_in(self, rules: Rules) -> Way:
        return next((way for way in self.ways if way.holds_in(rules)), _ANOTHER_WAY)


_ANOTHER_WAY = Way({}, N_("It is set under More rules."), "KD AS", N_("Another way"))
_WILD_TWOS = N_("A 2 can also stand in for any card.")
_PLAIN_JOKERS, _WILD_JOKERS = (
    N_("A joker beats even an ace."),
    N_("A joker beats an ace, or stands in for any card."),
)


def _twos(twos: str, wild: bool, meaning: str, picture: str, name: str = "") -> Way:
    return Way({"twos": twos, "twos_wild": wild}, meaning, picture, name)


def _swap(last: int, second_to_last: int, meaning: str, picture: str, name: str) -> Way:
    options = {"tribute": last, "vice_tribute": second_to_last, "tribute_by_seats": False}
    return Way({**options}, meaning, picture, name)


COMMON_RULES = (
    CommonRule(
        "bigger_sets",
        N_("Bigger sets win"),
        (
            Way(
                {"bigger_sets": False},
                N_("Without this, a pair only goes on a pair."),
                "7C 7H > KS KD",
            ),
            Way(
                {"bigger_sets": True, "bigger_not_lower": True},
                N_("A pair beats a lower single card."),
                "JS > QC QH",
            ),
            Way({"bigger_sets": True}, N_("Any pair beats any single card."), "KS > 7C 7H"),
        ),
    ),
    CommonRule(
        "equal_rank",
        N_("Playing the same rank"),
        (
            Way({"equal_rank": "no"}, N_("You must always go higher."), "7C > JH"),
            Way({"equal_rank": "allowed"}, N_("A 7 may go on a 7."), "7C > 7H"),
            Way({"equal_rank": "skips"}, N_("A 7 on a 7 skips the next player."), "7C > 7H"),
            Way(
                {"equal_rank": "skips_each"},
                N_("Two 7s on two 7s skip two players."),
                "7C 7D > 7H 7S",
            ),
            Way(
                {"equal_rank": "binds"},
                N_("After a 7 on a 7, play a 7 or miss your turn."),
                "7C > 7H",
            ),
        ),
    ),
    CommonRule(
        "twos",
        N_("What 2s do"),
        (
            _twos("clear", False, N_("A 2 wins the trick, and you lead again."), "KH > 2S"),
            _twos(
                "clear",
                True,
                N_("A 2 wins the trick, or stands in for any card."),
                "7S 2H",
                N_("Clear, and are wild"),
            ),
            _twos("high", False, N_("The 2 beats the ace, and play goes on."), "AH > 2S"),
            _twos("high", True, _WILD_TWOS, "7S 2H", N_("Are high, and wild")),
            _twos("low", False, N_("Even a 3 beats the 2."), "2S > 3H"),
            _twos("low", True, _WILD_TWOS, "7S 2H", N_("Are low, and wild")),
        ),
    ),
    CommonRule(
        "jokers",
        N_("Jokers"),
        (
            Way({"jokers": 0}, N_("The jokers stay in the box."), "JK", N_("No jokers")),
            Way({"jokers": 1, "jokers_wild": False}, _PLAIN_JOKERS, "AS > JK", N_("One joker")),
            Way({"jokers": 2, "jokers_wild": False}, _PLAIN_JOKERS, "AS > JK", N_("Two jokers")),
            Way({"jokers": 1, "jokers_wild": True}, _WILD_JOKERS, "QD JK", N_("One wild joker")),
            Way({"jokers": 2, "jokers_wild": True}, _WILD_JOKERS, "QD JK", N_("Two wild jokers")),
        ),
    ),
    CommonRule(
        "tribute",
        N_("The exchange"),
        (
            _swap(0, 0, N_("Everybody keeps their cards."), "no_entry", N_("No exchange")),
            _swap(1, 0, N_("The loser gives the winner their best card."), "AS", N_("1 card")),
            _swap(
                2, 0, N_("The loser gives the winner their two best cards."), "KD AS", N_("2 cards")
            ),
            _swap(
                2,
                1,
                N_("The loser gives two cards, and the next to last one."),
                "KD AS",
                N_("2 cards, and 1"),
            ),
            Way(
                {"tribute_by_seats": True},
                N_("The more players, the more cards change hands."),
                "QH KD AS",
                N_("Bigger tables pay more"),
            ),
        ),
    ),
    CommonRule(
        "cabinet",
        N_("Extra titles"),
        (
            Way({"cabinet": "off"}, N_("No Treasurer or Secretary."), "citizen"),
            Way(
                {"cabinet": "titles"},
                N_("Third is Treasurer, and fourth is Secretary."),
                "treasurer secretary",
            ),
            Way(
                {"cabinet": "trade"},
                N_("The Treasurer and the Secretary swap a card."),
                "treasurer secretary",
            ),
        ),
    ),
    CommonRule(
        "decrees",
        N_("The President makes a rule"),
        tuple(
            Way({"decrees": on}, N_("Win enough rounds, and you may add a rule."), "president")
            for on in (False, True)
        ),
    ),
)
