"""The daily deal. A date's cards and rules are the same for everybody, and must never change."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from ..bots.roster import seating
from ..rules import Match, Rules, Seat
from ..rules.scoring import points
from ..storage.history import History, Saver, origins
from ..storage.history.marks import DAILY, DAILY_LEFT, Mark
from ..storage.history.notes import NO_NOTES
from ..storage.history.tries import LeftTry
from ..storage.seeds import daily_seed

EXPERT = "daily_expert"  # the kind of mark
ROUNDS = 3
# With no exchange, and the 3 of clubs leading every round, no result changes a later deal.
RULES = Rules(
    tribute=0,
    vice_tribute=0,
    later_lead="opener",
    scoring="every_place",
    target_points=0,
    max_rounds=ROUNDS,
)
RIVALS = seating(("normal", "hard", "normal"))
BRONZE_WITHIN = 2  # points of Expert. Normal is that near on most days: tests/bench/daily.py.


@dataclass(frozen=True)
class DayResult:
    places: tuple[int, ...] = ()  # from 0, for each finished round
    assisted: bool = False

    @classmethod
    def of(cls, played: Match, assisted: bool = False) -> "DayResult":
        return cls(tuple(each.places.index(0) for each in played.standing.results), assisted)

    @property
    def complete(self) -> bool:
        return len(self.places) == ROUNDS

    @property
    def points(self) -> int:
        return sum(points(RULES, len(RIVALS) + 1)[place] for place in self.places)

    def as_mark(self, day: date, when: float) -> Mark:
        return Mark(DAILY, day.isoformat(), when, json.dumps(asdict(self)))


class Medal(Enum):
    GOLD = auto()
    SILVER = auto()
    BRONZE = auto()


class Day(NamedTuple):
    """A try beside Expert's, which is kept from the player until their own is complete."""

    own: DayResult
    expert: DayResult | None = None

    @property
    def medal(self) -> Medal | None:
        """A hint is Expert's own move, so a try with help earns bronze at most."""
        if self.expert is None:
            return None
        lead = self.own.points - self.expert.points
        if lead < 0 or self.own.assisted:
            return Medal.BRONZE if lead >= -BRONZE_WITHIN else None
        # Nobody can beat an Expert who won every round.
        return Medal.GOLD if lead > 0 or not any(self.own.places) else Medal.SILVER

    @property
    def is_held_back(self) -> bool:
        """Whether help has cost a better medal."""
        return self.medal is not Day(replace(self.own, assisted=False), self.expert).medal


def daily_match(day: date, player: Seat) -> Match:
    return Match(RULES, len(RIVALS) + 1, daily_seed(day), (player, *RIVALS))


def put_back(
    history: History, profile_id: int | None, day: date, player: Seat
) -> tuple[Match, Saver]:
    """Store a day's unfinished first try again, as it stood when it was deleted.

    One whose position is lost is dealt afresh, and so has had help.
    """
    match, assisted, notes = daily_match(day, player), True, NO_NOTES
    for mark in history.progress.marks(profile_id, DAILY_LEFT, day.isoformat()).values():
        with suppress(ValueError):
            left = LeftTry.from_text(mark.value)
            match = Match.from_record(replace(match.record(), rounds=left.record.rounds))
            assisted, notes = left.assisted, left.notes
    saver = history.begin(match, origins.DAILY_RULES, origin=origins.of_daily(day))
    saver.save(match, assisted=assisted, notes=notes)
    return match, saver


def expert_mark(day: date, played: Match, when: float) -> Mark:
    """The record, and beside it the places, so that a year of medals needs no replaying."""
    document = played.record().to_document() | {"places": DayResult.of(played).places}
    return Mark(EXPERT, day.isoformat(), when, json.dumps(document, separators=(",", ":")))


def stored_expert(history: History, profile_id: int | None, day: date) -> Match | None:
    if mark := history.progress.marks(profile_id, EXPERT, day.isoformat()).get(day.isoformat()):
        with suppress(ValueError):
            return Match.from_json(mark.value)
    return None


def expert_result(history: History, profile_id: int | None, day: date) -> DayResult | None:
    """None until Expert has played the day, or if its game can't be read."""
    for mark in history.progress.marks(profile_id, EXPERT, day.isoformat()).values():
        with suppress(ValueError, TypeError):
            document = json.loads(mark.value)
            if "places" in document:
                result = DayResult(_checked(document["places"]))
            else:  # Presi once stored only the record.
                result = DayResult.of(played := Match.from_json(mark.value))
                history.progress.set_mark(profile_id or 0, expert_mark(day, played, mark.time))
            return result if result.complete else None
    return None


def days(history: History, profile_id: int | None) -> dict[date, Day]:
    """Every day that has been begun."""
    found = results(history, profile_id).items()
    return {day: _with_expert(history, profile_id, day, own) for day, own in found}


def day_and_streak(history: History, profile_id: int | None, today: date) -> tuple[Day | None, int]:
    """Today's try, if it has been begun, and the current streak."""
    found = results(history, profile_id)
    day = _with_expert(history, profile_id, today, found[today]) if today in found else None
    return day, streaks(found, today)[0]


def _with_expert(history: History, profile_id: int | None, day: date, own: DayResult) -> Day:
    return Day(own, expert_result(history, profile_id, day) if own.complete else None)


def results(history: History, profile_id: int | None) -> dict[date, DayResult]:
    """Each day's first try. One that can't be read is left out."""
    found = {}
    for mark in history.progress.marks(profile_id, DAILY).values():
        with suppress(ValueError, TypeError, KeyError):
            value = json.loads(mark.value)
            places = _checked(value["places"])
            found[date.fromisoformat(mark.key)] = DayResult(places, bool(value["assisted"]))
    return found


def _checked(places: Iterable[int]) -> tuple[int, ...]:
    """Raises ValueError or TypeError."""
    return tuple(range(len(RIVALS) + 1).index(place) for place in places)


def streaks(days: Mapping[date, DayResult], today: date) -> tuple[int, int]:
    """The current and the longest run of dates in a row with a complete result.

    It doesn't matter when they were played, so no clock or time zone can break one for good.
    """
    lengths: dict[int, int] = {}
    for number in sorted(day.toordinal() for day, result in days.items() if result.complete):
        lengths[number] = lengths.pop(number - 1, 0) + 1
    now = today.toordinal()
    alive = (n for end, n in lengths.items() if end >= now - 1 and end - n <= now + 1)
    return max(alive, default=0), max(lengths.values(), default=0)
