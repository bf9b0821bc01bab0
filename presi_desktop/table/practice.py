"""A position from a played match, to be tried again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from presi_desktop.coach.reasons import Advice
from presi_desktop.rules import Match

from .new_matches import practice_match


@dataclass(frozen=True)
class Exercise:
    played: Match
    round: int
    moves: int = 0  # made in that round before the position
    seat: int | None = None  # the only human; with None, everybody keeps their seat
    better: Advice | None = None  # where the seat made a mistake here, set against that move
    comes_back: bool = False  # It does, days later, until it is put right.
    judged: Callable[[bool], object] | None = None  # hears whether the mistake was put right

    def match(self) -> Match:
        return practice_match(self.played, self.round, self.moves, self.seat)

    def real_place(self, seat: int) -> int | None:
        """Where the seat finished in the real round, or None if that has not ended."""
        results = self.played.standing.results
        return results[self.round - 1].places.index(seat) if self.round <= len(results) else None


# Opens the first exercise, and offers the others after it.
Practise = Callable[[Sequence[Exercise]], None]
