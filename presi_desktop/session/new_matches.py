"""Making a new match, or a practice match from one that has been played."""

import secrets
from collections.abc import Sequence

from presi_desktop.bots import LEVELS
from presi_desktop.rules import HUMAN, Match, Rules, Seat

DEAL_NUMBERS = 1_000_000


def practice_match(played: Match, number: int, moves: int, seat: int | None = None) -> Match:
    """Go on from round `number`, after so many `moves`; with `seat`, as the only human.

    Its later deals are new, so that practice shows no cards of the real match.
    """
    match = played.until(number, moves)
    match.seed = secrets.randbelow(DEAL_NUMBERS)
    if seat is not None:
        match.seats = tuple(
            Seat(who.name, HUMAN if index == seat else who.role if who.role in LEVELS else "hard")
            for index, who in enumerate(match.seats)
        )
    return match


def new_match(rules: Rules, seats: Sequence[Seat], seed: int | None = None) -> Match:
    """A match from `seed`, or from a fresh number that is short enough to tell a friend."""
    number = secrets.randbelow(DEAL_NUMBERS) if seed is None else seed
    return Match(rules, len(seats), number, seats)
