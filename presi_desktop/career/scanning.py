"""Reading a match's record for each person's rated rounds, feats, stars and daily result."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from hashlib import sha256
from itertools import takewhile

from ..bots import LEVELS
from ..rules import Match, Record, RecordError
from ..rules.attendance import Attendance
from ..storage.history import origins
from ..storage.history.marks import ROUND, RUN_TABLE, Mark
from ..storage.history.progress import Due, Findings, RatedRound
from .daily import DayResult
from .feats import ACHIEVEMENT, ATTEMPT, BASICS, Feat, feats_done, match_feats, round_amounts
from .milestones import PRESIDENCY
from .rewards import STAR
from .run import Result
from .stars import star_key, stars_earned
from .venues import venue_named

_LONG = 100  # rounds, from which a match is replayed twice so as to save memory


def scan_records(batch: Sequence[tuple[Due, Record | None]]) -> list[Findings]:
    """A job for any process. Of a damaged record, the valid part counts."""
    found = []
    for due, record in batch:
        try:
            played = record and Match.from_record(record, keep_ends=len(record.rounds) < _LONG)
        except RecordError as error:
            played = error.partial
        found.append(scan(played, due) if played else Findings(due))
    return found


def scan(played: Match, due: Due) -> Findings:
    record, results = played.record(), played.standing.results
    attendance, marks = Attendance.of(record), []
    feats: dict[int, set[Feat]] = {}
    too_easy = any(who.role == "random" for who in attendance.people)
    for number in range(due.scanned + 1, min(due.goal, len(results)) + 1):
        ended = played.end_of(number)
        seats, order = attendance.seats_in(number), results[number - 1].places
        roles = [seats[seat].role for seat in order]
        deal = sha256("|".join(sorted(record.rounds[number - 1].deal)).encode()).hexdigest()[:16]
        is_rated = _is_rated(number, due, attendance)
        for place, seat in enumerate(order):
            if seats[seat].is_human:
                person = attendance.rounds[number - 1][seat]
                outcome = RatedRound(_levels(roles[:place]), _levels(roles[place + 1 :]))
                value = outcome.to_text() if is_rated and not _helped(due, person, number) else ""
                marks.append((person, Mark(ROUND, deal, due.updated, value)))
                if own := _own_rounds(attendance, person, number):
                    amounts = round_amounts(ended.view(seat), own - 1)
                    feats.setdefault(person, set()).update(feats_done(amounts))
                    if not too_easy:
                        marks += [(person, mark) for mark in _progress(amounts, deal, due.updated)]
    rounds = range(1, len(results) + 1)
    assisted = {
        person for person in attendance.seated if any(_helped(due, person, n) for n in rounds)
    }
    if (winner := played.winner) is not None:
        person = attendance.seated[winner]
        earned = match_feats(played, winner, person in assisted, due.notes.stand_in_rounds)
        feats.setdefault(person, set()).update(earned)
    marks += [
        (person, Mark(ACHIEVEMENT, feat, due.updated))
        for person, done in feats.items()
        for feat in Feat
        if feat in done and (feat in BASICS or not too_easy)
    ]
    marks += [
        (0, mark) for mark in _challenge_marks(played, due, feats.get(0, set()), 0 in assisted)
    ]
    return Findings(due, marks)


def _progress(amounts: Mapping[Feat, int], deal: str, when: float) -> Iterator[Mark]:
    """What a round adds to the achievements that it does not earn."""
    if Feat.PRESIDENT in amounts:
        yield Mark(PRESIDENCY, deal, when)
    for feat in amounts.keys() - feats_done(amounts):
        yield Mark(ATTEMPT, f"{feat}/{amounts[feat]}", when)


def _helped(due: Due, person: int, number: int) -> bool:
    """Help that is not in the notes counts against everybody, from its round on."""
    noted = due.notes.helped
    return (person, number) in noted if noted else number > due.unassisted_rounds


def _is_rated(number: int, due: Due, attendance: Attendance) -> bool:
    return not (
        due.origin.startswith(origins.KNOWN)
        or origins.run_key(due.origin)
        or number in attendance.disturbed  # Somebody may have seen a bot's cards.
        or number in due.notes.stand_in_rounds
    )


def _own_rounds(attendance: Attendance, person: int, number: int) -> int:
    """How many rounds in a row `person` played whole, ending with this one. Three are enough."""
    latest = reversed(attendance.whole_rounds[max(0, number - 3) : number])
    return len(list(takewhile(lambda people: person in people, latest)))


def _levels(roles: Sequence[str]) -> list[str]:
    return [role for role in roles if role in LEVELS]


def _challenge_marks(played: Match, due: Due, feats: set[Feat], assisted: bool) -> Iterator[Mark]:
    """In a career or a daily deal, the person has the first seat."""
    if venue := venue_named(origins.career_key(due.origin)):
        for star in stars_earned(venue, feats, played.winner == 0, assisted):
            yield Mark(STAR, star_key(venue, star), due.updated)
    if origins.run_key(due.origin):
        result = json.dumps(asdict(Result.of(played, assisted)))
        yield Mark(RUN_TABLE, due.origin, due.updated, result)
    if day := origins.first_try_date(due.origin):
        yield DayResult.of(played, assisted).as_mark(day, due.updated)
