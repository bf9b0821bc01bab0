"""Which of the puzzles' ideas a profile's recent mistakes turn on, and which is being mended."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

from ..bots.scheduler import Scheduler, Ticket
from ..coach.puzzles.collection import COURSE
from ..coach.puzzles.ideas import Idea, difference, is_play_or_pass
from ..coach.reasons import WAIT
from ..coach.report import Graded
from ..rules import Match, Record, RecordError, View
from ..rules.legal import refusal
from ..storage.history import History
from ..storage.history.reviews import Reviewed

RECENT_ROUNDS = 20
# Less than this may be bad luck in the review, or one bad round.
FEWEST_ROUNDS = 3


class Slip(NamedTuple):
    """A mistake, sorted by its idea."""

    age: int  # of its round, in reviewed rounds since
    idea: Idea
    loss: float  # in places


class Tally(NamedTuple):
    idea: Idea
    times: int  # in the recent rounds
    before: int = 0  # in as many before them


@dataclass(frozen=True)
class Habits:
    rounds: int = 0  # the recent ones
    costliest: Tally | None = None
    mended: Tally | None = None  # one that came up at most half as often as before

    @classmethod
    def of(cls, slips: Sequence[Slip], reviewed: int) -> "Habits":
        """`slips` are from the latest `reviewed` rounds."""
        recent, earlier = defaultdict[Idea, list[Slip]](list), defaultdict[Idea, list[Slip]](list)
        for slip in slips:
            (recent if slip.age < RECENT_ROUNDS else earlier)[slip.idea].append(slip)
        tallies = [Tally(idea, len(recent[idea]), len(earlier[idea])) for idea in COURSE]
        costly = [each for each in tallies if _is_a_habit(recent[each.idea])]
        costliest = max(
            costly,
            key=lambda each: sum(slip.loss for slip in recent[each.idea]),
            default=None,
        )
        rarer = (each for each in tallies if 2 * each.times <= each.before and each != costliest)
        mended = [each for each in rarer if _is_a_habit(earlier[each.idea])]
        best = max(mended, key=lambda each: each.before - each.times, default=None)
        return cls(min(reviewed, RECENT_ROUNDS), costliest, best)


def _is_a_habit(slips: Sequence[Slip]) -> bool:
    return len({slip.age for slip in slips}) >= FEWEST_ROUNDS


def idea_of(view: View, mistake: Graded) -> Idea | None:
    """None for a gift, a discard or a move out of turn, and for what no idea explains."""
    if (better := mistake.grade.better) is None:
        return None
    moves = better.move, mistake.move
    if WAIT in moves or not all(
        is_play_or_pass(view, move) and refusal(view, move) is None for move in moves
    ):
        return None
    # Where the best card went too soon, that matters more than what the better move would do.
    fact = difference(view, *moves, first=Idea.SAVE)
    return fact.idea if fact else None


def sort_mistakes(reviews: Sequence[Reviewed], records: Mapping[int, Record]) -> Habits:
    """`reviews` have the latest first. It replays their matches, so it is for the bots' process."""
    matches, slips = {}, []
    for match_id, record in records.items():
        with suppress(RecordError):
            matches[match_id] = Match.from_record(record)
    for age, (match_id, _uid, report) in enumerate(reviews):
        if match_id in matches and report.round <= len(records[match_id].rounds):
            mistakes = {each.index: each for each in report.mistakes}
            positions = matches[match_id].positions(report.round)
            for index, match in enumerate(islice(positions, max(mistakes, default=-1) + 1)):
                if (each := mistakes.get(index)) and (
                    idea := idea_of(match.view(report.seat), each)
                ):
                    slips.append(Slip(age, idea, each.grade.loss))
    return Habits.of(slips, len(reviews))


class HabitSearch:
    """Reads one match at each `update`, and then has the mistakes sorted in the background."""

    def __init__(self, history: History, scheduler: Scheduler, profile_id: int | None) -> None:
        self.habits = Habits()
        self._history, self._scheduler, self._profile_id = history, scheduler, profile_id
        self._reviews: list[Reviewed] | None = None
        self._unread: set[int] = set()
        self._records: dict[int, Record] = {}
        self.ticket: Ticket[Habits] | None = None
        self.done = False

    def update(self) -> bool:
        """Returns whether the `habits` have just been found."""
        if self.done:
            return False
        if self._reviews is None:
            self._reviews = self._history.progress.latest_reviews(
                self._profile_id, 2 * RECENT_ROUNDS
            )
            self._unread = {each.match_id for each in self._reviews if each.report.mistakes}
            self.done = len(self._reviews) < FEWEST_ROUNDS or not self._unread
        elif self._unread:
            match_id = self._unread.pop()
            with suppress(RecordError):
                self._records[match_id] = self._history.record(match_id)
        elif self.ticket is None:
            job = partial(sort_mistakes, self._reviews, self._records)
            self.ticket = self._scheduler.submit_in_background(job)
        else:
            self._scheduler.poll()
            self.done, self.habits = self.ticket.done, self.ticket.result or self.habits
            return self.done
        return False

    def cancel(self) -> None:
        self.done = True
        if self.ticket:
            self._scheduler.cancel(self.ticket)
