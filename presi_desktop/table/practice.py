"""A position from a played match, to be tried again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from presi_desktop.rules import Match, Move
from presi_desktop.rules.record import parse_line

from .new_matches import practice_match


@dataclass(frozen=True)
class Exercise:
    played: Match
    round: int
    moves: int = 0  # made in that round before the position
    seat: int | None = None  # the only human; with None, everybody keeps their seat

    def match(self) -> Match:
        return practice_match(self.played, self.round, self.moves, self.seat)

    def real_move(self) -> Move | None:
        """What the seat did here in the real round, if the next move was its own."""
        lines = self.played.record().rounds[self.round - 1].moves[self.moves :]
        mover, move = parse_line(lines[0]) if lines else (None, None)
        return move if mover == self.seat else None

    def real_place(self, seat: int) -> int | None:
        """Where the seat finished in the real round, or None if that has not ended."""
        results = self.played.standing.results
        return results[self.round - 1].places.index(seat) if self.round <= len(results) else None


# Opens the first exercise, and offers the others after it.
Practise = Callable[[Sequence[Exercise]], None]
