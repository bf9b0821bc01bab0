"""Who sits in a seat."""

from dataclasses import dataclass
from unicodedata import normalize

HUMAN = "human"


@dataclass(frozen=True, slots=True)
class Seat:
    """`role` is "human", a bot's level, or empty if nobody said."""

    name: str = ""
    role: str = ""

    @property
    def is_human(self) -> bool:
        return self.role == HUMAN

    def is_like(self, other: "Seat") -> bool:
        """Whether both have one name, in any letter case, and no different roles."""
        name, others = (
            normalize("NFC", " ".join(s.name.casefold().split())) for s in (self, other)
        )
        return bool(name) and name == others and len({self.role, other.role} - {""}) < 2
