"""What a table calls its cards, its loser and its players."""

from dataclasses import dataclass
from typing import Self

from presi_desktop.rules import Rules
from presi_desktop.storage.settings.preferences import Preferences

from .packs import Pack, pack_for


@dataclass(frozen=True, slots=True)
class Terms:
    """All that a sentence depends on, apart from its subject and the language."""

    pack: Pack
    loser_title: str  # a key of `LOSER_TITLES`
    seats: tuple[str, ...] = ()  # at a table, the players' names. That of a lone person is empty.

    @classmethod
    def of(cls, rules: Rules | None, preferences: Preferences, seats: tuple[str, ...] = ()) -> Self:
        return cls(pack_for(rules, preferences.spanish_suits), preferences.loser_title, seats)


# For the command line, which reads no preferences.
USUAL_TERMS = Terms(Pack.USUAL, "scumbag")
