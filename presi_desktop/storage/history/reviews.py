"""Stored reviews. Each can be worked out again, so one that can't be read is just left out."""

import json
from collections.abc import Iterator
from hashlib import sha256
from sqlite3 import Connection
from typing import Any, NamedTuple

from presi_desktop.coach.reasons import WAIT, Advice, Why
from presi_desktop.coach.report import Graded, Report
from presi_desktop.coach.review import Grade
from presi_desktop.rules import Combo, Match, Move, parse_cards
from presi_desktop.rules.cards import format_cards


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
    figures = {
        "decisions": len(report.choices),
        "accuracy": report.accuracy or 0.0,
        "habits": "".join(f" {mistake.habit}" for mistake in report.mistakes),
        "report": _to_json(report),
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
    try:
        return _from_json(text)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None


def _to_json(report: Report) -> str:
    choices = [
        [
            each.index,
            _move_text(each.move),
            each.grade.expected,
            each.grade.loss,
            each.grade.better is not None,
            each.grade.advice and _advice_document(each.grade.advice),
        ]
        for each in report.choices
    ]
    return json.dumps(vars(report) | {"choices": choices}, separators=(",", ":"))


def _from_json(text: str) -> Report:
    document, choices = json.loads(text), []
    for index, move, expected, loss, is_mistake, reason in document.pop("choices"):
        advice = _advice(reason, _move(move)) if reason else None
        grade = Grade(float(expected), advice if is_mistake else None, float(loss), advice)
        choices.append(Graded(int(index), _move(move), grade))
    dealt = float(document.pop("dealt"))
    return Report(dealt=dealt, choices=tuple(choices), **{k: int(v) for k, v in document.items()})


def _advice_document(advice: Advice) -> dict[str, Any]:
    combo = advice.combo
    document = vars(advice) | {
        "move": _move_text(advice.move),
        "why": advice.why.name,
        "combo": combo and [format_cards(combo.cards), combo.ranks, combo.is_run],
        "cards": format_cards(advice.cards),
        "against": None,  # It is the move that was made.
    }
    return {name: value for name, value in document.items() if value}


def _advice(document: dict[str, Any], against: Move) -> Advice:
    combo = document.get("combo")
    return Advice(
        _move(document["move"]),
        Why[document["why"]],
        Combo(parse_cards(combo[0]), tuple(combo[1]), combo[2]) if combo else None,
        int(document.get("seat", 0)),
        int(document.get("count", 0)),
        str(document.get("lock", "")),
        bool(document.get("reversed")),
        against,
        int(document.get("its_count", 0)),
        parse_cards(document.get("cards", "")),
    )


def _move_text(move: Move) -> str:
    return WAIT.text if move == WAIT else str(move)


def _move(text: str) -> Move:
    return WAIT if text == WAIT.text else Move.parse(text)
