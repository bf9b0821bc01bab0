"""What each profile has earned, and the matches that are still to be scanned for it."""

from collections.abc import Callable, Iterator, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from .database import BRIEFLY, Database
from .marks import ROUND, Mark, add_mark, set_mark
from .matches import parsed
from .notes import Notes
from .reviews import Reviewed, latest, with_mistakes

_T = TypeVar("_T")

_DUE = "FROM matches WHERE scanned < rounds + finished AND humans > 0 AND NOT practice"
_OWN = "FROM seats AS me JOIN matches ON matches.id = me.match_id"


class Due(NamedTuple):
    """A match with rounds, or an end, that have not been scanned."""

    id: int
    uid: str
    origin: str
    updated: float
    unassisted_rounds: int
    scanned: int  # rounds, and one more for the end
    goal: int  # what that is to become
    notes: Notes


class Findings(NamedTuple):
    due: Due
    marks: Sequence[tuple[int, Mark]] = ()  # each with its person


class RatedRound(NamedTuple):
    """The levels of the bots that finished ahead of a person, and behind."""

    ahead: Sequence[str]
    behind: Sequence[str]

    def to_text(self) -> str:
        return f"{' '.join(self.ahead)}|{' '.join(self.behind)}" if any(self) else ""

    @classmethod
    def from_text(cls, text: str) -> "RatedRound":
        ahead, _, behind = text.partition("|")
        return cls(ahead.split(), behind.split())


class ProgressStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def marks(self, profile_id: int | None, kind: str, key: str | None = None) -> dict[str, Mark]:
        sql = "SELECT kind, key, time, value FROM marks WHERE profile_id = :id AND kind = :kind"
        sql += "" if key is None else " AND key = :key"
        rows = self._rows(sql, {"id": profile_id, "kind": kind, "key": key})
        return {row[1]: Mark(*row) for row in rows}

    def set_mark(self, profile_id: int, *marks: Mark) -> None:
        self._database.write(lambda db: set_mark(db, profile_id, *marks))

    def count_marks(self, profile_id: int | None, kind: str, value: str | None = None) -> int:
        sql = "SELECT count(*) FROM marks WHERE profile_id = ? AND kind = ?"
        if value is None:  # The index alone then answers.
            return sum(count for (count,) in self._rows(sql, (profile_id, kind)))
        return sum(n for (n,) in self._rows(f"{sql} AND value = ?", (profile_id, kind, value)))

    def add_marks(self, profile_id: int, marks: Sequence[Mark]) -> list[Mark]:
        """Returns those that are new. A profile that has gone gets none."""

        def add(db: Connection) -> list[Mark]:
            exists = db.execute("SELECT 1 FROM profiles WHERE id = ?", (profile_id,)).fetchone()
            return [mark for mark in marks if exists and add_mark(db, profile_id, mark)]

        return (self._database.write(add, BRIEFLY) if marks else None) or []

    def count_due(self) -> int:
        return sum(count for (count,) in self._rows(f"SELECT count(*) {_DUE}"))

    def due(self, most: int, uid: str | None = None) -> list[Due]:
        """The oldest first."""
        columns = "id, uid, origin, updated, unassisted_rounds, scanned, rounds + finished"
        which = "" if uid is None else "AND uid = :uid"
        sql = f"SELECT {columns}, notes {_DUE} {which} ORDER BY id LIMIT :most"
        rows = self._rows(sql, {"most": most, "uid": uid})
        return [Due._make((*row, Notes.from_document(parsed(notes)))) for *row, notes in rows]

    def save(self, batch: Sequence[Findings]) -> list[tuple[int, Mark]] | None:
        """Returns the new marks, each with its profile, or None if nothing could be written."""
        return self._database.write(
            lambda db: [new for findings in batch for new in _save(db, findings)], BRIEFLY
        )

    def rated_rounds(self, profile_id: int | None, most: int) -> list[RatedRound]:
        """The latest `most`, oldest first."""
        sql = (
            "SELECT value FROM marks WHERE profile_id = ? AND kind = ? AND value != ''"
            " ORDER BY time DESC, rowid DESC LIMIT ?"
        )
        rows = self._rows(sql, (profile_id, ROUND, most))
        return [RatedRound.from_text(str(text)) for (text,) in reversed(rows)]

    def profiles_in(self, uid: str) -> list[int]:
        """The profiles that have played in a match."""
        sql = f"SELECT DISTINCT profile_id {_OWN} WHERE uid = ? AND profile_id"
        return [profile_id for (profile_id,) in self._rows(sql, (uid,))]

    def unscanned(self, origin: str) -> list[str]:
        """The uids of the matches of that origin that are due."""
        return [uid for (uid,) in self._rows(f"SELECT uid {_DUE} AND origin = ?", (origin,))]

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

    def latest_reviews(self, profile_id: int | None, most: int) -> list[Reviewed]:
        return self._database.read(lambda db: latest(db, profile_id, most), BRIEFLY) or []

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
    profiles = dict(db.execute("SELECT seat, profile_id FROM seats WHERE match_id = ?", (due.id,)))
    owned = [(profiles[person], mark) for person, mark in findings.marks if profiles.get(person)]
    return [(profile_id, mark) for profile_id, mark in owned if add_mark(db, profile_id, mark)]
