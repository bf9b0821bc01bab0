"""The history of matches and profiles, as the game uses it."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, TypeVar

from presi_desktop.rules import Match, Record, RecordError
from presi_desktop.rules.errors import N_, Problem
from presi_desktop.rules.record import parse_line

from ..portraits import Portrait
from . import files, matches, origins, profiles, reviews, schema, writing
from .database import BRIEFLY, PATIENTLY, Database
from .matches import Entry, Listing, Stored
from .playable import check_playable
from .profiles import Profile
from .progress import ProgressStore
from .reviews import ReviewKey
from .saver import Saved, Saver
from .unsaved import Unsaved
from .writing import Heading, Snapshot

if TYPE_CHECKING:
    from presi_desktop.coach.report import Report

_RETRY_SECONDS = 0.25
_MOST_UNTOUCHED = 50  # matches that Continue looks past, since each has to be read
_T = TypeVar("_T")
Progress = Callable[[float], None]


@dataclass(frozen=True, slots=True)
class Resumed:
    match: Match
    saver: Saver


class History:
    """No fault of the file or the disk is raised: each is told in `news` or `unsaved`.

    Play that could not be written yet is listed, read and resumed as if it had been. Until a match
    is first written, its id is negative.
    """

    def __init__(self, path: Path | None = None, repair_in_background: bool = False) -> None:
        self._database = Database(path or files.database_path(), repair_in_background)
        self._pending: list[Saver] = []
        self._provisional: list[Saver] = []  # those that were given the ids -1, -2 and so on
        self._next_retry = 0.0
        self.news = self._database.news
        self.progress = ProgressStore(self._database)

    @property
    def unsaved(self) -> Exception | None:
        """Why the last write failed, until one succeeds."""
        return self._database.unsaved

    @property
    def is_repairing(self) -> bool:
        """Whether a thread is recovering the file. Until it ends, nothing is read or written."""
        return self._database.is_repairing

    @property
    def met_repair(self) -> bool:
        """Whether something could not be read or written for a repair, and must be asked again."""
        return self._database.met_repair

    def repair_is_over(self) -> bool:
        """Begins its next step if it has one, and otherwise clears `met_repair`."""
        self._database.met_repair = False
        self._database.read(schema.known_version, BRIEFLY)
        return not self._database.met_repair

    def catch_up(self) -> None:
        """Try again to write what could not be written. Cheap enough for every frame."""
        if (self._pending or self.unsaved) and time.monotonic() >= self._next_retry:
            self._next_retry = time.monotonic() + _RETRY_SECONDS
            if self._pending:
                self._flush()
            else:
                self._database.write(schema.rewrite_version, BRIEFLY)

    def unsaved_matches(self) -> list[Stored]:
        """The matches with play that quitting now would lose, the last played first."""
        self._flush_at_last()
        if self._database.in_memory:
            return [self.load(entry.id) for entry in self.entries(-1)]
        return self._unwritten()

    def close(self) -> None:
        self._flush_at_last()
        self._database.close()

    def query(
        self, sql: str, parameters: Sequence[object] | Mapping[str, object] = ()
    ) -> list[tuple[Any, ...]]:
        """The rows of a SELECT; none if it fails."""
        return self._read(lambda db: db.execute(sql, parameters).fetchall()) or []

    def begin(
        self,
        match: Match,
        rules_name: str,
        practice: bool = False,
        party: str = "",
        origin: str = "",
    ) -> Saver:
        practice = practice or origins.is_for_fun(origin)
        heading = Heading(time.time(), rules_name, practice, party=party, origin=origin)
        snapshot = Snapshot(match.record(), match.standing)
        saver = Saver(self._database, self._pending, heading, snapshot)
        saver.flush()
        return saver

    def claim(self, match_id: int) -> Callable[[Progress], Resumed]:
        """Take a match over from any window that has it. Raises RecordError.

        Returns the slow part, its replay, which any thread may run.
        """

        def take(db: Connection) -> Stored | None:
            sql = "UPDATE matches SET revision = revision + 1, writer = '' WHERE id = ?"
            db.execute(sql, (self._stored_id(match_id),))
            return matches.load(db, self._stored_id(match_id))

        self._flush()
        waiting = self._waiting(match_id)
        # Where the claim can't be written, the match goes to the first window that saves a move.
        stored = (None if waiting else self._database.write(take)) or self.load(match_id)
        entry, generation = stored.entry, self._database.generation

        def replay(progress: Progress) -> Resumed:
            match, saver = Match.from_record(stored.read_record(), progress), waiting
            check_playable(match)
            if saver is None:
                assert stored.version is not None
                known = stored.uid, stored.party, entry.origin
                heading = Heading(entry.started, entry.rules_name, entry.practice, *known)
                snapshot = Snapshot(
                    match.record(), match.standing, stored.tally, entry.assisted, stored.notes
                )
                saved = Saved(generation, stored.version, snapshot)
                saver = Saver(self._database, self._pending, heading, snapshot, saved)
            return Resumed(match, saver)

        return replay

    def restore(self, unsaved: Unsaved) -> bool:
        """Store a match from its file. Returns False if the history has all of it already.

        If the stored match has since gone another way, both are kept, and this one is practice.
        """
        heading, record = unsaved.heading, unsaved.snapshot.record
        stored = self._record_of(heading.uid)
        if stored and not record.begins_with(stored):
            if stored.begins_with(record):
                return False
            digest = sha256(record.to_json().encode(errors="replace")).hexdigest()[:12]
            other = replace(heading, uid=f"{heading.uid}/{digest}", practice=True)
            return self.restore(Unsaved(other, unsaved.snapshot))
        if stored and stored.begins_with(record):
            return False
        for saver in [saver for saver in self._pending if saver.heading.uid == heading.uid]:
            saver.abandon()
        sql = "DELETE FROM deleted WHERE uid = ?"
        self._database.write(lambda db: db.execute(sql, (heading.uid,)))
        Saver(self._database, self._pending, heading, unsaved.snapshot).flush()
        return True

    def load(self, match_id: int) -> Stored:
        """All that is stored of a match. Raises RecordError."""
        self._flush()
        if waiting := self._waiting(match_id):
            return waiting.as_stored(match_id)
        stored = self._database.read(lambda db: matches.load(db, self._stored_id(match_id)))
        if stored is None and self.is_repairing:
            raise RecordError(N_("The match history is being repaired. Try again afterwards."))
        if stored is None:
            raise matches.missing()
        return stored

    def record(self, match_id: int) -> Record:
        """The whole record, with the round in play. Raises RecordError."""
        return self.load(match_id).read_record()

    def to_continue(self) -> list[Entry]:
        """One unfinished match of a lone player and one of a group, the last played first.

        A match that was left before a person's first move gives way to one in progress.
        """
        found = []
        for which in (Listing.SOLO_TO_CONTINUE, Listing.SHARED_TO_CONTINUE):
            if latest := self._entries(which, _MOST_UNTOUCHED, 0):
                begun = next(filter(self._is_begun, latest), None)
                found.append((begun is not None, begun or latest[0]))
        found.sort(key=lambda pair: (pair[0], pair[1].updated), reverse=True)
        return [entry for _begun, entry in found]

    def entries(self, limit: int, offset: int = 0, unfinished_only: bool = False) -> list[Entry]:
        """The matches, the last played first."""
        return self._entries(Listing.UNFINISHED if unfinished_only else Listing.ALL, limit, offset)

    def count(self, unfinished_only: bool = False) -> int:
        which = Listing.UNFINISHED if unfinished_only else Listing.ALL
        first, uids = self._listed_first(which)
        return len(first) + (self._database.read(lambda db: matches.count(db, which, uids)) or 0)

    def delete(self, match_id: int) -> None:
        waiting, stored_id = self._waiting(match_id), self._stored_id(match_id)
        gone = stored_id < 0 or self._database.write(lambda db: writing.delete(db, stored_id))
        if gone and waiting:
            waiting.abandon()

    def uid(self, match_id: int) -> str:
        """What a match is known by in any copy of the database. Empty if it is not stored."""
        rows = self.query("SELECT uid FROM matches WHERE id = ?", (self._stored_id(match_id),))
        return rows[0][0] if rows else ""

    def review(self, key: ReviewKey) -> "Report | None":
        return self._database.read(lambda db: reviews.load(db, key), BRIEFLY)

    def save_review(self, key: ReviewKey, report: "Report") -> None:
        """If it can't be written now, it is worked out again when it is next wanted."""
        self._database.write(lambda db: reviews.save(db, key, report), BRIEFLY)

    def profiles(self) -> list[Profile]:
        return self._read(profiles.listed) or []

    def create_profile(self, name: str) -> Profile | None:
        """Add a profile; None if it could not be saved. Raises Problem for a bad name."""
        return self._database.write(lambda db: profiles.create(db, name))

    def set_portrait(self, name: str, portrait: Portrait) -> None:
        """Give the profile called `name` a portrait. It is made if need be."""
        self._database.write(lambda db: profiles.set_portrait(db, name, portrait))

    def rename_profile(self, profile_id: int, name: str) -> None:
        """Rename a profile. Raises Problem if the name is empty or taken."""
        self._database.write(lambda db: profiles.rename(db, profile_id, name))

    def delete_profile(self, profile_id: int) -> None:
        self._database.write(lambda db: profiles.delete(db, profile_id))

    def opponents(self, profile_id: int) -> set[int]:
        """The profiles that have sat at a table with this one."""
        return self._read(lambda db: profiles.opponents(db, profile_id)) or set()

    def merge_profile(self, profile_id: int, into_id: int) -> None:
        """Give one profile's matches to another. Raises Problem if they have played each other."""
        self._flush()
        self._database.write(lambda db: profiles.merge(db, profile_id, into_id))

    def _is_begun(self, entry: Entry) -> bool:
        """Whether a person has made a move. A damaged match counts, so that it is seen."""
        if entry.rounds:
            return True
        people = {seat for seat, who in enumerate(entry.seats) if who.is_human}
        try:
            rounds = self.record(entry.id).rounds
            return any(parse_line(line)[0] in people for each in rounds for line in each.moves)
        except Problem:
            return True

    def _record_of(self, uid: str) -> Record | None:
        """None if no such match is stored or waiting to be, or if it can't be read."""
        ids = [stored.entry.id for stored in self._unwritten() if stored.uid == uid]
        ids += [row[0] for row in self.query("SELECT id FROM matches WHERE uid = ?", (uid,))]
        try:
            return self.record(ids[0]) if ids else None
        except RecordError:
            return None

    def _entries(self, which: Listing, limit: int, offset: int) -> list[Entry]:
        first, uids = self._listed_first(which)
        page = first[offset:] if limit < 0 else first[offset : offset + limit]
        more, skipped = limit - len(page), max(0, offset - len(first))
        rest = self._database.read(lambda db: matches.entries(db, which, more, skipped, uids))
        return page + (rest or [])

    def _listed_first(self, which: Listing) -> tuple[list[Entry], list[str]]:
        """The entries for unwritten play, and the uids whose stored entries are out of date."""
        self._flush()
        unwritten = self._unwritten()
        entries = [stored.entry for stored in unwritten if which.includes(stored.entry)]
        return entries, [stored.uid for stored in unwritten]

    def _unwritten(self) -> list[Stored]:
        return [saver.as_stored(self._id_of(saver)) for saver in reversed(self._pending)]

    def _id_of(self, saver: Saver) -> int:
        if saver.id is not None:
            return saver.id
        if saver not in self._provisional:
            self._provisional.append(saver)
        return -1 - self._provisional.index(saver)

    def _stored_id(self, match_id: int) -> int:
        """The real id of a match that had a provisional one before it was written."""
        if -len(self._provisional) <= match_id < 0:
            return self._id_of(self._provisional[-1 - match_id])
        return match_id

    def _waiting(self, match_id: int) -> Saver | None:
        stored_id = self._stored_id(match_id)
        return next((saver for saver in self._pending if self._id_of(saver) == stored_id), None)

    def _read(self, work: Callable[[Connection], _T]) -> _T | None:
        self._flush()
        return self._database.read(work)

    def _flush_at_last(self) -> None:
        with self._database.waiting_for_repairs():
            self._flush(PATIENTLY)

    def _flush(self, wait: float = BRIEFLY) -> None:
        while self._pending and self._pending[0].flush(wait):
            pass


def stored_entries() -> list[Entry]:
    """Every match, the last played first, read without changing a file. Raises Problem."""
    path = files.database_path()
    try:
        if not path.exists():
            return []
        files.refuse_emptied(path)
        with closing(files.migrated(files.connect_to_read(path, PATIENTLY))) as db:
            db.execute("BEGIN")
            return matches.entries(db, Listing.ALL, -1)
    except schema.NewerError:
        raise Problem(N_("{file} is from a newer version of Presi."), file=path) from None
    except files.FAULTS as error:
        if files.is_damage(error):
            text = N_("{file} is damaged. Open History in the game to recover what is left.")
            raise Problem(text, file=path) from None
        raise Problem(N_("{file} can't be read: {cause}"), file=path, cause=error) from None
