"""What a table remembers about a match, apart from its record."""

from dataclasses import dataclass

from ..rules import Rules
from ..rules.options import Value


@dataclass(frozen=True, slots=True)
class Notes:
    next_rules: tuple[tuple[str, Value], ...] = ()  # options that change before the next round
    stand_in_rounds: tuple[int, ...] = ()  # from 1: those in which a bot played for another level

    def to_document(self) -> dict[str, object]:
        notes = {"next_rules": dict(self.next_rules), "stand_in_rounds": [*self.stand_in_rounds]}
        return {name: value for name, value in notes.items() if value}

    @classmethod
    def from_document(cls, document: object) -> "Notes":
        """Damaged notes are dropped, since the match can go on without them."""
        found = document if isinstance(document, dict) else {}
        options, rounds = found.get("next_rules"), found.get("stand_in_rounds")
        return cls(
            tuple(options.items()) if isinstance(options, dict) and _are_playable(options) else (),
            tuple(n for n in rounds if type(n) is int) if isinstance(rounds, list) else (),
        )


NO_NOTES = Notes()


def _are_playable(options: dict[str, Value]) -> bool:
    try:
        Rules().changed(options)
    except ValueError:
        return False
    return options.keys().isdisjoint(("min_players", "max_players"))
