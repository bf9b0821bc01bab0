"""The rules and the seating of the last match, which the next one starts from."""

from dataclasses import dataclass

from ..bots.roster import seating
from ..rules import HUMAN, Seat


@dataclass(frozen=True)
class LastTable:
    rules_name: str = "el_presi"
    seats: tuple[Seat, ...] = tuple(seating([HUMAN, "normal", "normal", "normal"]))
