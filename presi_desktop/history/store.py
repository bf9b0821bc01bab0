"""What the game asks of its history."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from ..rules import Match, Record
from ..rules.errors import N_, Problem
from . import files, matches, profiles, schema
from .database import BRIEFLY, PATIENTLY, Database
from .matches import Entry, Stored
from .profiles import Profile
from .saver import Saved, Saver
from .writing import Heading, Position

_RETRY_SECONDS = 0.25
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Resumed:
    match: Match
    saver: Saver
    tally: tuple[int, ...]
    assisted: bool
    practice: bool
    rules_name: str


class History:
    """No fault of the file or the disk is raised: each is told in `news` or `unsaved`."""

    def __init__(self, path: Path | None = None) -> None:
        self._database = Database(path or files.database_path())
        self._behind: list[Saver] = []
        self._next_retry = 0.0
        self.news = self._database.news

    @property
    def unsaved(self) -> Exception | None:
        """Why the last write failed, until one succeeds."""
        return self._database.unsaved

    def catch_up(self) -> None:
        """Try again to write what could not be written. Cheap enough for every frame."""
        if self._behind and time.monotonic() >= self._next_retry:
            self._next_retry = time.monotonic() + _RETRY_SECONDS
            self._behind[0].flush()

    def close(self) -> None:
        self._flush(PATIENTLY)
        self._database.close()

    def query(
        self, sql: str, parameters: Sequence[object] | Mapping[str, object] = ()
    ) -> list[tuple[Any, ...]]:
        """The rows of a SELECT; none if it fails."""
        return self._read(lambda db: db.execute(sql, parameters).fetchall()) or []

    def begin(self, match: Match, rules_name: str, practice: bool = False) -> Saver:
        heading = Heading(time.time(), rules_name, practice)
        position = Position(match.record(), match.standing)
        saver = Saver(self._database, self._behind, heading, position)
        saver.flush()
        return saver

    def resume(self, match_id: int) -> Resumed:
        """Take a match over from any window that has it. Raises RecordError."""

        def claim(db: Connection) -> Stored | None:
            db.execute("UPDATE matches SET revision = revision + 1 WHERE id = ?", (match_id,))
            return matches.load(db, match_id)

        self._flush()
        # Where the claim can't be written, the match goes to the first window that saves a move.
        stored = self._database.write(claim) or self._load(match_id)
        match, entry = Match.from_record(stored.record), stored.entry
        heading = Heading(entry.started, entry.rules_name, entry.practice)
        position = Position(match.record(), match.standing, stored.tally, entry.assisted)
        saved = Saved(self._database.generation, match_id, stored.revision, position)
        saver = Saver(self._database, self._behind, heading, position, saved)
        return Resumed(match, saver, stored.tally, entry.assisted, entry.practice, entry.rules_name)

    def record(self, match_id: int) -> Record:
        """The whole record, with the round in play. Raises RecordError."""
        return self._load(match_id).record

    def latest_unfinished(self) -> Entry | None:
        """The last played of the unfinished matches that have a human seat."""
        found = self._read(lambda db: matches.entries(db, matches.TO_CONTINUE, 1))
        return found[0] if found else None

    def entries(self, limit: int, offset: int = 0, unfinished_only: bool = False) -> list[Entry]:
        """The last played first."""
        which = matches.UNFINISHED if unfinished_only else matches.ALL
        return self._read(lambda db: matches.entries(db, which, limit, offset)) or []

    def count(self, unfinished_only: bool = False) -> int:
        which = matches.UNFINISHED if unfinished_only else matches.ALL
        return self._read(lambda db: matches.count(db, which)) or 0

    def delete(self, match_id: int) -> None:
        self._database.write(lambda db: db.execute("DELETE FROM matches WHERE id = ?", (match_id,)))

    def profiles(self) -> list[Profile]:
        return self._read(profiles.listed) or []

    def create_profile(self, name: str) -> Profile | None:
        """Raises Problem if the name is empty or taken. None if it could not be saved."""
        return self._database.write(lambda db: profiles.create(db, name))

    def rename_profile(self, profile_id: int, name: str) -> None:
        """Raises Problem if the name is empty or taken."""
        self._database.write(lambda db: profiles.rename(db, profile_id, name))

    def delete_profile(self, profile_id: int) -> None:
        self._database.write(lambda db: profiles.delete(db, profile_id))

    def _load(self, match_id: int) -> Stored:
        stored = self._read(lambda db: matches.load(db, match_id))
        if stored is None:
            raise matches.missing()
        return stored

    def _read(self, work: Callable[[Connection], _T]) -> _T | None:
        self._flush()
        return self._database.read(work)

    def _flush(self, wait: float = BRIEFLY) -> None:
        while self._behind and self._behind[0].flush(wait):
            pass


def stored_entries() -> list[Entry]:
    """Every match, the last played first, read without changing a file. Raises Problem."""
    path = files.database_path()
    try:
        if not path.exists():
            return []
        with (
            closing(files.connect_to_read(path, PATIENTLY)) as db,
            closing(files.connect(None)) as copy,
        ):
            db.execute("BEGIN")
            if schema.is_current(db):
                return matches.entries(db, matches.ALL, -1)
            db.backup(copy)
            schema.migrate(copy)
            return matches.entries(copy, matches.ALL, -1)
    except schema.NewerError:
        raise Problem(N_("{file} is from a newer version of Presi."), file=path) from None
    except files.FAULTS as error:
        if files.is_damage(error):
            raise Problem(N_("{file} is damaged."), file=path) from None
        raise Problem(N_("{file} can't be read: {cause}"), file=path, cause=error) from None
