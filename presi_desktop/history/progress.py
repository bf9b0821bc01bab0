"""What each profile has earned, and the outcomes of the rounds from which it is rated."""

from collections.abc import Callable, Iterator, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from .database import BRIEFLY, Database
from .marks import Mark, add_mark
from .reviews import Reviewed, with_mistakes

_T = TypeVar("_T")

_DUE = "FROM matches WHERE scanned < rounds + finished AND humans > 0 AND NOT practice"
_OWN = "FROM seats AS me JOIN matches ON matches.id = me.match_id"
_RATED = f"""SELECT ahead, own.behind {_OWN}
JOIN outcomes AS own ON own.match_id = me.match_id AND own.person = me.seat
WHERE me.profile_id = :profile AND number <= unassisted_rounds AND origin NOT LIKE :unrated || '%'
    AND ahead || own.behind != '' AND NOT EXISTS (
        SELECT 1 FROM outcomes AS seen CROSS JOIN seats
            ON seats.match_id = seen.match_id AND seats.seat = seen.person
        WHERE seen.deal = own.deal AND seen.match_id < own.match_id AND profile_id = :profile
    )
ORDER BY me.match_id DESC, number DESC LIMIT :most"""


class Due(NamedTuple):
    """A match with rounds, or an end, that have not been scanned."""

    id: int
    uid: str
    origin: str
    started: float
    updated: float
    unassisted_rounds: int
    scanned: int  # rounds, and one more for the end
    goal: int  # what that is to become


class RoundOutcome(NamedTuple):
    person: int  # as in `Attendance`
    number: int
    deal: str  # a digest
    ahead: str  # the levels of the bots that finished ahead, with spaces between
    behind: str


class Findings(NamedTuple):
    due: Due
    outcomes: Sequence[RoundOutcome] = ()
    marks: Sequence[tuple[int, Mark]] = ()  # each with its person


class RatedRound(NamedTuple):
    ahead: Sequence[str]
    behind: Sequence[str]


class ProgressStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def marks(self, profile_id: int | None, kind: str, key: str | None = None) -> dict[str, Mark]:
        sql = (
            "SELECT kind, key, time, value FROM marks"
            " WHERE profile_id = ? AND kind = ? AND key = coalesce(?, key)"
        )
        return {row[1]: Mark(*row) for row in self._rows(sql, (profile_id, kind, key))}

    def set_mark(self, profile_id: int, mark: Mark) -> None:
        sql = "INSERT OR REPLACE INTO marks SELECT id, ?, ?, ?, ? FROM profiles WHERE id = ?"
        self._database.write(lambda db: db.execute(sql, (*mark, profile_id)))

    def count_due(self) -> int:
        return sum(count for (count,) in self._rows(f"SELECT count(*) {_DUE}"))

    def due(self, most: int, uid: str | None = None) -> list[Due]:
        """The oldest first."""
        columns = "id, uid, origin, started, updated, unassisted_rounds, scanned, rounds + finished"
        which = "" if uid is None else "AND uid = :uid"
        sql = f"SELECT {columns} {_DUE} {which} ORDER BY id LIMIT :most"
        return [Due(*row) for row in self._rows(sql, {"most": most, "uid": uid})]

    def save(self, batch: Sequence[Findings]) -> list[tuple[int, Mark]] | None:
        """Returns the new marks, each with its profile, or None if nothing could be written."""
        return self._database.write(
            lambda db: [new for findings in batch for new in _save(db, findings)], BRIEFLY
        )

    def rated_rounds(self, profile_id: int | None, unrated: str, most: int) -> list[RatedRound]:
        """The latest `most`, oldest first. Origins that begin with `unrated` are left out."""
        rows = self._rows(_RATED, {"profile": profile_id, "unrated": unrated, "most": most})
        return [RatedRound(ahead.split(), behind.split()) for ahead, behind in reversed(rows)]

    def unfinished(self, profile_id: int | None, origin: str) -> int | None:
        """The profile's last played match of that origin that can be continued."""
        sql = (
            f"SELECT matches.id {_OWN} WHERE finished = 0 AND origin = ? AND +profile_id = ?"
            " AND NOT practice ORDER BY sequence DESC LIMIT 1"
        )
        return next((found for (found,) in self._rows(sql, (origin, profile_id))), None)

    def pick_reviews(
        self, profile_id: int | None, before: float, pick: Callable[[Iterator[Reviewed]], list[_T]]
    ) -> list[_T]:
        """Hands `pick` the reviews that found a mistake. Only those that it takes are read."""
        return self._database.read(lambda db: pick(with_mistakes(db, profile_id, before))) or []

    def _rows(self, sql: str, parameters: Any = ()) -> list[tuple[Any, ...]]:
        return self._database.read(lambda db: db.execute(sql, parameters).fetchall()) or []


def _save(db: Connection, findings: Findings) -> list[tuple[int, Mark]]:
    due = findings.due
    # The match may have been deleted, replaced or scanned by another window in the meantime.
    claim = (
        "UPDATE matches SET scanned = :goal WHERE id = :id AND uid = :uid AND scanned = :scanned"
        " AND rounds + finished >= :goal"
    )
    if not db.execute(claim, due._asdict()).rowcount:
        return []
    sql = "INSERT OR REPLACE INTO outcomes VALUES (?, ?, ?, ?, ?, ?)"
    db.executemany(sql, [(due.id, *outcome) for outcome in findings.outcomes])
    profiles = dict(db.execute("SELECT seat, profile_id FROM seats WHERE match_id = ?", (due.id,)))
    owned = [(profiles[person], mark) for person, mark in findings.marks if profiles.get(person)]
    return [(profile_id, mark) for profile_id, mark in owned if add_mark(db, profile_id, mark)]
