"""Keeping one match saved, for as long as no other window takes it over."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

from presi_desktop.rules import Match
from presi_desktop.rules.attendance import Attendance
from presi_desktop.rules.errors import N_, Problem
from presi_desktop.rules.leaderboard import lines

from . import matches, writing
from .database import BRIEFLY, Database
from .matches import Entry, Stored, Version
from .notes import NO_NOTES, Notes
from .writing import Heading, Snapshot


@dataclass(frozen=True, slots=True)
class Saved:
    """What this window last wrote or read of a match."""

    generation: int
    version: Version
    snapshot: Snapshot | None  # None once the database is known to hold something else


class Saver:
    def __init__(
        self,
        database: Database,
        behind: list["Saver"],
        heading: Heading,
        position: Snapshot,
        saved: Saved | None = None,
    ) -> None:
        """`behind` lists the savers that have something left to write, the last played last."""
        self.taken_over = False
        self.heading = heading
        self.snapshot = position
        self._database = database
        self._pending = behind
        self._saved = saved
        self._writer = writing.unique_id()
        self._updated = time.time()
        self._met_outage = False  # since the last save

    @property
    def id(self) -> int | None:
        """The match's id in the database, or None until it is stored."""
        return self._saved.version.id if self._saved else None

    def save(
        self,
        match: Match,
        tally: Sequence[int] = (),
        assisted: bool = False,
        notes: Notes = NO_NOTES,
    ) -> None:
        """Commit what is new. What can't be written now goes with a later save."""
        assisted = assisted or self.snapshot.assisted
        self.snapshot = Snapshot(match.record(), match.standing, tuple(tally), assisted, notes)
        self._updated = time.time()
        self._leave_queue()
        self.flush()

    def check(self) -> bool:
        """Whether this window may still move."""
        if not self.taken_over:
            self._database.read(self._compare, BRIEFLY)
            self.flush()
        return not self.taken_over

    def flush(self, wait: float = BRIEFLY) -> bool:
        """Write what is waiting. Returns whether everything is now written."""
        if self._owes() and (saved := self._database.write(self._write, wait)):
            self._report_if_stored_anew(saved)
            self._saved, self._met_outage = saved, False
        if not self._owes():
            self._leave_queue()
            return True
        self._met_outage |= self._database.unsaved is not None
        if self not in self._pending:
            self._pending.append(self)
        return False

    def abandon(self) -> None:
        """Write nothing more, because the match has been deleted."""
        self.taken_over = True
        self._leave_queue()

    def as_stored(self, match_id: int) -> Stored:
        """What the database would give for this match, if it had been written."""
        heading, snapshot = self.heading, self.snapshot
        record, standing = snapshot.record, snapshot.standing
        attendance = Attendance.of(record)
        entry = Entry(
            id=match_id,
            started=heading.started,
            updated=self._updated,
            rules_name=heading.rules_name,
            seed=record.seed,
            seats=attendance.seats,
            scores=standing.scores,
            rounds=len(standing.results),
            moves=record.move_count,
            finished=standing.winner is not None,
            winner=standing.winner,
            assisted=snapshot.assisted,
            practice=heading.practice,
            shared=attendance.most_humans > 1,
            places=tuple(map(standing.ranking().index, range(len(standing.scores)))),
            sharers=tuple(
                (line.seat, attendance.people[person])
                for line in lines(standing)
                if line.seat is not None
                for person in line.people[:-1]
            ),
            left=tuple(
                who
                for person, who in enumerate(attendance.people)
                if who.is_human and person not in attendance.seated
            ),
            origin=heading.origin,
        )
        return Stored(
            entry,
            lambda: record,
            snapshot.tally,
            heading.uid,
            None,
            heading.party,
            snapshot.notes,
        )

    def _owes(self) -> bool:
        saved = self._saved
        return not self.taken_over and (saved is None or saved.snapshot != self.snapshot)

    def _leave_queue(self) -> None:
        if self in self._pending:
            self._pending.remove(self)

    def _compare(self, db: Connection) -> Version | None:
        """See what has become of the match since this window last wrote it."""
        found, saved = matches.version(db, self.heading.uid), self._saved
        if saved is None or found == saved.version:
            return found
        if found is None and matches.was_deleted(db, self.heading.uid):
            self.abandon()
        elif found and found.writer != self._writer and found.revision > saved.version.revision:
            self._hand_over()
        else:  # The file is an older copy, or a new one.
            self._saved = replace(saved, snapshot=None)
        return found

    def _hand_over(self) -> None:
        """Give the match up to another window. Moves that are still unsaved become practice."""
        if self._met_outage and self._owes():
            heading = replace(self.heading, practice=True, uid=writing.unique_id())
            self._pending.append(Saver(self._database, self._pending, heading, self.snapshot))
            text = N_(
                "Another window went on with this match while it could not be saved. "
                "Your moves are kept in History as practice."
            )
            self._database.news.append(Problem(text))
        self.abandon()

    def _write(self, db: Connection) -> Saved | None:
        found = self._compare(db)
        if self.taken_over:
            return None
        saved = self._saved
        if found:
            match_id = found.id
            writing.update(db, match_id, saved.snapshot if saved else None, self.snapshot)
        else:
            match_id = writing.insert(db, self.heading, self.snapshot)
        revision = max(found.revision if found else 0, saved.version.revision if saved else 0)
        version = writing.sign(db, Version(match_id, revision + 1, self._writer))
        return Saved(self._database.generation, version, self.snapshot)

    def _report_if_stored_anew(self, saved: Saved) -> None:
        """Give notice if the match had to be stored again in the same file."""
        before = self._saved
        if before and before.generation == saved.generation and self.id != saved.version.id:
            text = N_("The match history has been emptied. This match was saved again.")
            self._database.news.append(Problem(text))
