"""A profile's reviewed mistakes, which come back some days later until they are got right."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..coach.reasons import WAIT, Advice
from ..storage.history import History
from ..storage.history.marks import Mark
from ..storage.history.reviews import Reviewed

PUZZLE, EXERCISE = "puzzle", "exercise"  # the kinds of mark
MOST_DUE = 20
WAIT_SECONDS = 2 * 24 * 3600
RIGHT, _WRONG = "right", "wrong"


class OwnMistake(NamedTuple):
    key: str
    match_id: int
    round: int
    moves: int  # made in that round before it
    seat: int
    better: Advice

    def as_mark(self, right: bool, now: float) -> Mark:
        return Mark(EXERCISE, self.key, now, RIGHT if right else _WRONG)


def due_mistakes(history: History, profile_id: int | None, now: float) -> list[OwnMistake]:
    """The latest first."""
    tried = history.progress.marks(profile_id, EXERCISE)

    def is_due(mistake: OwnMistake) -> bool:
        mark = tried.get(mistake.key)
        # A try that lies in the future was made before the clock was put back.
        return mark is None or (mark.value == _WRONG and abs(now - mark.time) >= WAIT_SECONDS)

    def pick(reviews: Iterator[Reviewed]) -> list[OwnMistake]:
        mistakes = (
            OwnMistake(
                f"{uid}/{r.round}/{each.index}", match_id, r.round, each.index, r.seat, better
            )
            for match_id, uid, r in reviews
            for each in r.mistakes
            # Whether to move out of turn is mostly a matter of noticing the chance in time.
            if (better := each.grade.better) and WAIT not in (each.move, better.move)
        )
        return list(islice(filter(is_due, mistakes), MOST_DUE))

    return history.progress.pick_reviews(profile_id, now - WAIT_SECONDS, pick)
