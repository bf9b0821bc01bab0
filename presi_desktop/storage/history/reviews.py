"""Stored reviews. Each can be worked out again, so one that can't be read is just left out."""

from __future__ import annotations

import json
from collections.abc import Iterator
from hashlib import sha256
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from presi_desktop.rules import Match

if TYPE_CHECKING:  # The coach is imported on first use, for a quick launch.
    from presi_desktop.coach.report import Report


class ReviewKey(NamedTuple):
    uid: str  # the match's
    number: int
    person: int  # as in `Attendance`
    digest: str  # of the round, since a stored match can be replaced by one that went another way


class Reviewed(NamedTuple):
    match_id: int
    uid: str
    report: Report


def digest_of(played: Match, number: int, seat: int) -> str:
    record = played.record().rounds[number - 1]
    moves = [line for line in record.moves if "decree" not in line]  # It comes after the review.
    return sha256(json.dumps([seat, record.deal, moves]).encode()).hexdigest()[:16]


def save(db: Connection, key: ReviewKey, report: Report) -> bool:
    """Returns whether the match is stored."""
    from .review_format import to_json

    figures = {
        "decisions": len(report.choices),
        "accuracy": report.accuracy or 0.0,
        "habits": "".join(f" {mistake.habit}" for mistake in report.mistakes),
        "report": to_json(report),
    }
    cursor = db.execute(
        "INSERT OR REPLACE INTO reviews SELECT id, :number, :person, :digest, :decisions,"
        " :accuracy, :habits, :report FROM matches WHERE uid = :uid",
        key._asdict() | figures,
    )
    return cursor.rowcount > 0


def load(db: Connection, key: ReviewKey) -> Report | None:
    row = db.execute(
        "SELECT report FROM reviews JOIN matches ON matches.id = match_id"
        " WHERE uid = :uid AND number = :number AND person = :person AND digest = :digest",
        key._asdict(),
    ).fetchone()
    return _readable(row[0]) if row else None


def with_mistakes(db: Connection, profile_id: int | None, before: float) -> Iterator[Reviewed]:
    """A profile's reviews that found a mistake, in matches last played `before`, newest first."""
    rows = db.execute(
        "SELECT matches.id, uid, report FROM seats JOIN matches ON matches.id = seats.match_id"
        " JOIN reviews ON reviews.match_id = matches.id AND person = seat"
        " WHERE profile_id = ? AND habits != '' AND updated <= ? ORDER BY seats.match_id DESC",
        (profile_id, before),
    )
    for match_id, uid, text in rows:
        if report := _readable(text):
            yield Reviewed(match_id, uid, report)


def latest(db: Connection, profile_id: int | None, most: int) -> list[Reviewed]:
    """A profile's reviews of rounds in which it had a choice, the last played first."""
    rows = db.execute(
        "SELECT match_id, uid, report FROM reviews JOIN (SELECT matches.id, uid, seat, sequence"
        " FROM seats JOIN matches ON matches.id = seats.match_id WHERE profile_id = :profile"
        " AND NOT practice AND seats.rounds > 0 ORDER BY sequence DESC LIMIT :most)"
        " ON match_id = id AND person = seat WHERE decisions > 0"
        " ORDER BY sequence DESC, number DESC LIMIT :most",
        {"profile": profile_id, "most": most},
    )
    reports = ((match_id, uid, _readable(text)) for match_id, uid, text in rows)
    return [Reviewed(match_id, uid, report) for match_id, uid, report in reports if report]


def _readable(text: str) -> Report | None:
    from .review_format import from_json

    try:
        return from_json(text)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
