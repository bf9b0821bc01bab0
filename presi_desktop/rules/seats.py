"""Who sits in a seat."""

from dataclasses import dataclass

HUMAN = "human"


@dataclass(frozen=True, slots=True)
class Seat:
    """`role` is "human", a bot's level, or empty if nobody said."""

    name: str = ""
    role: str = ""

    @property
    def is_human(self) -> bool:
        return self.role == HUMAN
