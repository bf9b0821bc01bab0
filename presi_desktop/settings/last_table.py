"""The rules and the seating of the last match, which the next one starts from."""

from dataclasses import dataclass

from ..bots.roster import seating
from ..rules import HUMAN, Seat


@dataclass(frozen=True)
class LastTable:
    rules_name: str = "el_presi"
    seats: tuple[Seat, ...] = tuple(seating([HUMAN, "normal", "normal", "normal"]))

    @property
    def player(self) -> tuple[int, Seat]:
        """The first person's seat, and who that is."""
        return next(
            ((n, who) for n, who in enumerate(self.seats) if who.is_human), (0, Seat("", HUMAN))
        )


# The rounds in a short, a normal and a long night.
LENGTHS = {"short": 3, "normal": 6, "long": 10}


@dataclass(frozen=True)
class Friends:
    """The group that Play with friends last seated, and its choices."""

    friends: tuple[Seat, ...] = ()
    friends_rules: str = "el_presi"
    friends_length: str = "normal"
    friends_party: str = "off"
