"""A match that could not be saved, as a file from which it can be put back in the history."""

import json
from dataclasses import dataclass

from presi_desktop.rules import Match, RecordError
from presi_desktop.rules.errors import N_

from ..seeds import daily_seed, fresh_seed
from ..settings.preferences import PREFERENCES
from . import origins
from .matches import Stored, checked_tally
from .notes import Notes
from .playable import check_playable
from .writing import Heading, Snapshot

_KEY = "unsaved"
_FIELDS = ("uid", "started", "rules_name", "practice", "assisted")
_LONGEST_TEXT = 200


@dataclass(frozen=True, slots=True)
class Unsaved:
    heading: Heading
    snapshot: Snapshot


def file_text(stored: Stored) -> str:
    """The whole record, the round in play too, with what the history keeps beside it."""
    details = {name: getattr(stored.entry, name) for name in _FIELDS if name != "uid"}
    document = stored.read_record().to_document()
    if stored.entry.seed_is_secret or not stored.entry.finished:
        del document["seed"]
    details |= {"tally": stored.tally, "party": stored.party, "origin": stored.entry.origin}
    document[_KEY] = {"uid": stored.uid, **details, "notes": stored.notes.to_document()}
    return json.dumps(document, indent=1) + "\n"


def found_in(document: object, match: Match) -> Unsaved | None:
    """The unsaved match in a file, or None for an ordinary record. `match` is its replay.

    Raises RecordError if it could not be played on.
    """
    if not (isinstance(document, dict) and isinstance(details := document.get(_KEY), dict)):
        return None
    for name in _FIELDS:
        if not _is_sound(name, details.get(name)):
            text = N_("It can't be put back in History: '{part}' is missing or wrong.")
            error = RecordError(text, part=f"{_KEY}: {name}")
            error.partial = match
            raise error
    check_playable(match)
    party = details.get("party")
    heading = Heading(
        started=float(details["started"]),
        rules_name=details["rules_name"],
        practice=details["practice"],
        uid=details["uid"],
        party=str(party) if party in PREFERENCES["party"].values else "",
        origin=str(details.get("origin", ""))[:_LONGEST_TEXT],
    )
    if "seed" not in document:
        day = origins.daily_date(heading.origin)
        match.seed = daily_seed(day) if day else fresh_seed(shared=True)
    tally = checked_tally(details.get("tally"))
    notes = Notes.from_document(details.get("notes"))
    snapshot = Snapshot(match.record(), match.standing, tally, details["assisted"], notes)
    return Unsaved(heading, snapshot)


def _is_sound(name: str, value: object) -> bool:
    match name, value:
        case "uid", str(uid):
            return uid.isascii() and 0 < len(uid) <= _LONGEST_TEXT
        case "started", int(seconds) | float(seconds):
            return 0 <= seconds < 2**33
        case "rules_name", str(text):
            return len(text) <= _LONGEST_TEXT
    return name in ("practice", "assisted") and isinstance(value, bool)
