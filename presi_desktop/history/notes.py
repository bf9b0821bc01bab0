"""What a table remembers about a match, apart from its record."""

from dataclasses import dataclass

from ..rules import Rules
from ..rules.options import Value


@dataclass(frozen=True, slots=True)
class Notes:
    next_rules: tuple[tuple[str, Value], ...] = ()  # options that change before the next round

    def to_document(self) -> dict[str, object]:
        return {"next_rules": dict(self.next_rules)} if self.next_rules else {}

    @classmethod
    def from_document(cls, document: object) -> "Notes":
        """Damaged notes are dropped, since the match can go on without them."""
        match document:
            case {"next_rules": dict(options)} if _are_playable(options):
                return cls(tuple(options.items()))
        return cls()


NO_NOTES = Notes()


def _are_playable(options: dict[str, Value]) -> bool:
    try:
        Rules().changed(options)
    except ValueError:
        return False
    return options.keys().isdisjoint(("min_players", "max_players"))
