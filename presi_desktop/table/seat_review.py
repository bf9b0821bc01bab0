"""One person's rounds under review, with what the coach has found in them so far."""

from collections.abc import Callable, Mapping, Sequence

from presi_desktop.coach.report import Graded, Report
from presi_desktop.rules import Match, Title
from presi_desktop.rules.attendance import Attendance
from presi_desktop.storage.history.notes import Notes

from .practice import Exercise
from .replay import ReplayFrame
from .reviews import Reviews
from .session import Session

_MOST_ROUNDS = 30  # the latest ones, in the review of a whole match

Helped = Callable[[int, int], bool]  # whether a person had help in a round


def nobody_helped(_person: int, _number: int) -> bool:
    return False


def helped_in(notes: Notes, assisted: bool) -> Helped:
    """Where the notes name nobody, the help of an `assisted` match counts for all of it."""
    return lambda person, number: (person, number) in notes.helped if notes.helped else assisted


def helped_at(session: Session) -> Helped:
    return helped_in(session.notes, session.has_had_help(0))


class SeatReview:
    def __init__(self, played: Match, reviews: Reviews, helped: Helped) -> None:
        self._played = played
        self._reviews = reviews
        self._helped = helped
        self.finished = len(played.standing.results)  # Only these rounds can be reviewed.
        self._people = Attendance.of(played.record()).rounds[: self.finished]
        self.wanted: list[tuple[int, int]] = []  # rounds, each with the person's seat in it
        self._answered: set[tuple[int, int, int]] = set()  # round, seat and moves
        self._asked = 0
        self._begun: list[tuple[int, int]] = []

    def turn_to(self, number: int, seat: int, whole: bool = False) -> None:
        """Review that seat's round or, with `whole`, all the rounds of whoever played it."""
        wanted = [(number, seat)] * (number <= self.finished)
        if wanted and whole:
            person, rounds = self._people[number - 1][seat], enumerate(self._people, 1)
            wanted = [(n, who.index(person)) for n, who in rounds if person in who][-_MOST_ROUNDS:]
        if wanted != self.wanted:
            self.cancel()
            self.wanted = wanted
            self.retry()

    def retry(self) -> None:
        self._asked = 0
        self._ask()

    def cancel(self) -> None:
        """Work that the table had begun goes on, for its summary and the statistics."""
        while self._begun:
            self._reviews.cancel(*self._begun.pop())

    def update(self) -> bool:
        """Returns whether the work has got further."""
        if self.done:
            return False
        before = self.progress
        self._reviews.update()
        self._ask()
        return self.done or self.progress != before

    @property
    def reports(self) -> Sequence[Report]:
        """Empty until all have come."""
        found = [report for which in self.wanted if (report := self._reviews.report(*which))]
        return found if len(found) == len(self.wanted) else ()

    @property
    def has_failed(self) -> bool:
        return any(self._reviews.has_failed(*which) for which in self.wanted[: self._asked])

    @property
    def done(self) -> bool:
        return not self.wanted or bool(self.reports) or self.has_failed

    @property
    def progress(self) -> float:
        return sum(self._reviews.progress(*each) for each in self.wanted) / (len(self.wanted) or 1)

    @property
    def had_help(self) -> bool:
        return any(self._helped(self._people[n - 1][seat], n) for n, seat in self.wanted)

    @property
    def mistakes(self) -> list[Exercise]:
        """The costliest first."""
        found = [(report, each) for report in self.reports for each in report.mistakes]
        found.sort(key=lambda pair: -pair[1].grade.loss)
        return [Exercise(self._played, r.round, c.index, r.seat, c.grade.better) for r, c in found]

    @property
    def close_calls(self) -> list[int]:
        """The moves made before each choice of a single round that cost less than a mistake."""
        choices = (each for report in self.reports for each in report.choices)
        return [each.index for each in choices if each.grade.advice and not each.grade.better]

    def hides_answer(self, move: int) -> bool:
        """Whether the choice after that many moves is a mistake that has yet to be tried again."""
        choice = self.choice_at(move)
        return (
            bool(choice and choice.grade.better) and (*self.wanted[0], move) not in self._answered
        )

    def show_answer(self, move: int) -> None:
        self._answered.add((*self.wanted[0], move))

    def choice_at(self, move: int) -> Graded | None:
        """What was chosen after that many moves of a single round."""
        choices = (each for report in self.reports for each in report.choices)
        return next((each for each in choices if each.index == move), None)

    def outlook(self, frames: Sequence[ReplayFrame]) -> dict[int, float]:
        """The place to expect in a single round, by the moves made, wherever that is known."""
        if not self.reports:
            return {}
        report = self.reports[0]
        places = {0: report.dealt}
        for step in report.steps:
            if step.choice:
                places |= {step.moves: step.before, step.moves + 1: step.after}
        out = (at for at, frame in enumerate(frames) if not frame.view(report.seat).hand)
        settled = max(next(out, report.moves), *places)
        return places | dict.fromkeys((settled, report.moves), report.place)

    def title_for(self, place: int) -> Title:
        """What that place, counted from 0, earned in a single round."""
        return self._played.standing.results[self.wanted[0][0] - 1].titles[place]

    def _ask(self) -> None:
        """One round after another, since planning each takes time."""
        reviews, wanted = self._reviews, self.wanted
        while self._asked < len(wanted) and all(reviews.report(*w) for w in wanted[: self._asked]):
            if not reviews.is_pending(*(which := wanted[self._asked])):
                self._begun.append(which)
            reviews.request(self._played, *which, urgent=True)
            self._asked += 1


def place_at(places: Mapping[int, float], at: int) -> float:
    """Between two that are known, it changes evenly."""
    before = max((each for each in places if each <= at), default=min(places))
    after = min((each for each in places if each >= at), default=before)
    share = (at - before) / (after - before) if after > before else 0
    return places[before] + share * (places[after] - places[before])
