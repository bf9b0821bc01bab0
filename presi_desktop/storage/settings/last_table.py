"""What a new match starts from: the current rules, and the last tables that were set."""

from dataclasses import dataclass

from presi_desktop.bots.roster import seating
from presi_desktop.rules import HUMAN, Seat

# What a table can choose on top of the current rules. `table/extras.py` has the effects.
EXTRAS = EVERY_PLACE, EARLY_DECREES = ("every_place", "early_decrees")


@dataclass(frozen=True)
class LastTable:
    """The name of the current rules, and the seats and extras of Play now."""

    rules_name: str = "el_presi"
    seats: tuple[Seat, ...] = tuple(seating([HUMAN, "normal", "normal", "normal"]))
    extras: tuple[str, ...] = ()

    @property
    def player(self) -> tuple[int, Seat]:
        """The first person's seat, and who that is."""
        return next(
            ((n, who) for n, who in enumerate(self.seats) if who.is_human), (0, Seat("", HUMAN))
        )


@dataclass(frozen=True)
class Friends:
    """The last group that shared the screen, and its choices."""

    friends: tuple[Seat, ...] = ()
    friends_party: str = "off"
    open_hands: bool = False
    friends_extras: tuple[str, ...] = ()
