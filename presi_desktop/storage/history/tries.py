"""Keeping a try at a deal from being made twice, whichever window starts or deletes a match."""

import json
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from presi_desktop.rules import Record, RecordError

from . import matches, origins
from .marks import DAILY, DAILY_LEFT, Mark, add_mark, set_mark
from .notes import Notes


class LeftTry(NamedTuple):
    """Where a day's first try stood when it was deleted."""

    record: Record
    assisted: bool
    notes: Notes

    def to_text(self) -> str:
        record, notes = self.record.to_document(), self.notes.to_document()
        return json.dumps({"record": record, "assisted": self.assisted, "notes": notes})

    @classmethod
    def from_text(cls, text: str) -> "LeftTry":
        """Raises ValueError."""
        match json.loads(text):
            case {"record": record, "assisted": bool(assisted), "notes": notes}:
                return cls(Record.from_document(record), assisted, Notes.from_document(notes))
        raise ValueError(text)


def note_start(db: Connection, profile_id: int | None, origin: str, seed: int, now: float) -> None:
    """A match is being stored, with that profile in its first seat."""
    if (day := origins.first_try_date(origin)) and profile_id:
        nothing_yet = json.dumps({"places": [], "assisted": False})
        add_mark(db, profile_id, Mark(DAILY, day.isoformat(), now, nothing_yet))
        sql = "DELETE FROM marks WHERE profile_id = ? AND kind = ? AND key = ?"
        db.execute(sql, (profile_id, DAILY_LEFT, day.isoformat()))
    elif origin.startswith(origins.KNOWN):  # It shows the later deals of a match with that number.
        sql = "UPDATE matches SET origin = ? WHERE finished = 0 AND origin = '' AND seed = ?"
        db.execute(sql, (origins.KNOWN, str(seed)))


def note_deletion(db: Connection, match_id: int) -> None:
    """Keep the position of an unfinished first try, so that its day can be finished."""
    stored = matches.load(db, match_id)
    day = origins.first_try_date(stored.entry.origin) if stored else None
    if stored and day and not stored.entry.finished:
        sql = "SELECT profile_id FROM seats WHERE match_id = ? AND seat = 0"
        with suppress(RecordError):
            text = LeftTry(stored.read_record(), stored.entry.assisted, stored.notes).to_text()
            for (profile_id,) in db.execute(sql, (match_id,)).fetchall():
                mark = Mark(DAILY_LEFT, day.isoformat(), stored.entry.updated, text)
                set_mark(db, profile_id, mark)
