"""How a player likes the table to look and behave. None of it changes a rule.

A preference is declared once, here. The settings file and the screen walk these fields, so a new
one needs only its line and its words in `text/preferences.py`.
"""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import NamedTuple, TypeVar

from presi_desktop.i18n import LANGUAGES
from presi_desktop.rules.options import NONE, Value

_V = TypeVar("_V", str, int, bool)
SWITCH = (False, True)


class Tab(StrEnum):
    RULES = "rules"  # It has the house rules, and no preference.
    PLAY = "play"
    LOOK = "look"
    COMPANY = "company"
    PARTY = "party"
    ACCESS = "access"


def _choice(tab: Tab, default: _V, values: tuple[_V, ...] | range) -> _V:
    return field(default=default, metadata={"tab": tab, "values": tuple(values)})


@dataclass(frozen=True)
class Preferences:
    speed: str = _choice(Tab.PLAY, "normal", ("slow", "normal", "fast", "instant"))
    volume: int = _choice(Tab.PLAY, 70, range(101))
    auto_pass: bool = _choice(Tab.PLAY, False, SWITCH)
    pass_for_friends: bool = _choice(Tab.PLAY, False, SWITCH)
    tracker: bool = _choice(Tab.PLAY, False, SWITCH)
    sort: str = _choice(Tab.PLAY, "low_first", ("low_first", "high_first", "by_suit"))
    felt: str = _choice(
        Tab.LOOK, "green", ("green", "blue", "red", "slate", "beach", "train", "palace")
    )
    card_back: str = _choice(
        Tab.LOOK, "crimson", ("crimson", "navy", "emerald", "onyx", "sunset", "frost", "royal")
    )
    four_colour: bool = _choice(Tab.LOOK, False, SWITCH)
    loser_title: str = _choice(Tab.COMPANY, "scumbag", ("scumbag", "bum", "janitor", "rude"))
    party: str = _choice(Tab.PARTY, "off", ("off", "sips", "forfeits"))
    language: str = _choice(Tab.ACCESS, "system", ("system", *LANGUAGES))
    scale: str = _choice(Tab.ACCESS, "auto", ("auto", "100", "125", "150", "175", "200"))
    reduced_motion: bool = _choice(Tab.ACCESS, False, SWITCH)
    high_contrast: bool = _choice(Tab.ACCESS, False, SWITCH)
    spanish_suits: bool = _choice(Tab.LOOK, True, SWITCH)
    turn_table: bool = _choice(Tab.COMPANY, False, SWITCH)
    party_strength: str = _choice(Tab.PARTY, "normal", ("gentle", "normal"))
    party_rank: str = _choice(Tab.PARTY, "2", (NONE, *map(str, range(2, 11)), *"JQKA"))
    party_callers: str = _choice(Tab.PARTY, "top_two", ("top_two", "any_higher"))
    bot_lines: bool = _choice(Tab.COMPANY, True, SWITCH)
    always_hint: bool = _choice(Tab.PLAY, False, SWITCH)
    speech: bool = _choice(Tab.ACCESS, False, SWITCH)

    @property
    def cloth(self) -> str:
        """The felt colour to draw."""
        return "black" if self.high_contrast else self.felt


class Preference(NamedTuple):
    """One field of `Preferences`, for the code that walks them all."""

    name: str
    tab: Tab
    values: tuple[Value, ...]


PREFERENCES = {each.name: Preference(each.name, **each.metadata) for each in fields(Preferences)}
