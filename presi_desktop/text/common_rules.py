"""The rules that tables most often differ on, as the first page of House rules offers them."""

from typing import NamedTuple

from presi_desktop.rules import OPTIONS, Rules
from presi_desktop.rules.options import Value

from . import N_, _
from .options import value_label
from .terms import Terms


class Way(NamedTuple):
    """One way to play a rule."""

    options: dict[str, Value]
    name: str = ""  # if it is not the label of the first option's value

    def holds_in(self, rules: Rules) -> bool:
        return all(getattr(rules, name) == value for name, value in self.options.items())

    def label(self, terms: Terms) -> str:
        return _(self.name) if self.name else value_label(*next(iter(self.options.items())), terms)


class CommonRule(NamedTuple):
    option: str  # the main one
    title: str
    ways: tuple[Way, ...]
    variant: str = ""  # a switch that says more than the main option, while it is on

    def way_in(self, rules: Rules) -> Way:
        return next((way for way in self.ways if way.holds_in(rules)), _ANOTHER_WAY)

    def explained(self, rules: Rules) -> str:
        """The option whose card is shown."""
        is_on = self.way_in(rules).options.get(self.variant)
        first = next(iter(self.way_in(rules).options), self.option)
        return self.variant if is_on else first


_IN_TURN: dict[str, Value] = {"exchange": "in_turn"}
_ANOTHER_WAY = Way({}, N_("Another way"))


def _plain(option: str, title: str) -> CommonRule:
    return CommonRule(option, title, tuple(Way({option: each}) for each in OPTIONS[option].values))


def _swap(last: int, second_to_last: int, name: str) -> Way:
    return Way(
        {"tribute": last, "vice_tribute": second_to_last, "tribute_by_seats": False} | _IN_TURN,
        name,
    )


_TWOS = (
    Way({"twos": "clear", "twos_wild": False}),
    Way({"twos": "clear", "twos_wild": True}, N_("Clear, and are wild")),
    Way({"twos": "high", "twos_wild": False}),
    Way({"twos": "high", "twos_wild": True}, N_("Are high, and wild")),
    Way({"twos": "low", "twos_wild": False}),
    Way({"twos": "low", "twos_wild": True}, N_("Are low, and wild")),
)
_JOKERS = (
    Way({"jokers": 0}, N_("No jokers")),
    Way({"jokers": 1, "jokers_wild": False}, N_("One joker")),
    Way({"jokers": 2, "jokers_wild": False}, N_("Two jokers")),
    Way({"jokers": 1, "jokers_wild": True}, N_("One wild joker")),
    Way({"jokers": 2, "jokers_wild": True}, N_("Two wild jokers")),
)
_EXCHANGES = (
    _swap(0, 0, N_("No exchange")),
    _swap(1, 0, N_("1 card")),
    _swap(2, 0, N_("2 cards")),
    _swap(2, 1, N_("2 cards, and 1 to second place")),
    Way({"tribute_by_seats": True} | _IN_TURN, N_("Bigger tables pay more")),
    Way({"exchange": "asks", "tribute_by_seats": False}, N_("The President asks")),
)
COMMON_RULES = (
    _plain("bigger_sets", N_("Bigger sets win")),
    _plain("equal_rank", N_("Playing the same rank")),
    CommonRule("twos", N_("What 2s do"), _TWOS, "twos_wild"),
    CommonRule("jokers", N_("Jokers"), _JOKERS, "jokers_wild"),
    CommonRule("tribute", N_("The exchange"), _EXCHANGES, "tribute_by_seats"),
    _plain("cabinet", N_("Extra titles")),
    _plain("decrees", N_("The President makes a rule")),
)
