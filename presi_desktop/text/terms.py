"""What a table calls its cards and its loser."""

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

    @classmethod
    def of(cls, rules: Rules | None, preferences: Preferences) -> Self:
        return cls(pack_for(rules, preferences.spanish_suits), preferences.loser_title)


# For the command line, which reads no preferences.
USUAL_TERMS = Terms(Pack.USUAL, "scumbag")
