"""A match that could not be saved, as a file from which it can be put back in the history."""

import json
from dataclasses import dataclass

from ..rules import Match
from ..seeds import daily_seed, fresh_seed
from ..settings.preferences import PREFERENCES
from . import origins
from .matches import Stored, checked_tally
from .notes import Notes
from .writing import Heading, Snapshot

_KEY = "unsaved"
_FIELDS = {"uid": str, "started": float, "rules_name": str, "practice": bool, "assisted": bool}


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
    """The unsaved match in a file, or None for an ordinary record. `match` is its replay."""
    if not (isinstance(document, dict) and isinstance(details := document.get(_KEY), dict)):
        return None
    well_typed = all(type(details.get(name)) is kind for name, kind in _FIELDS.items())
    if not (well_typed and details["uid"].isascii() and 0 <= details["started"] < 2**33):
        return None
    party = details.get("party")
    heading = Heading(
        started=details["started"],
        rules_name=details["rules_name"],
        practice=details["practice"],
        uid=details["uid"],
        party=str(party) if party in PREFERENCES["party"].values else "",
        origin=str(details.get("origin", "")),
    )
    if "seed" not in document:
        day = origins.daily_date(heading.origin)
        match.seed = daily_seed(day) if day else fresh_seed(shared=True)
    tally = checked_tally(details.get("tally"))
    notes = Notes.from_document(details.get("notes"))
    snapshot = Snapshot(match.record(), match.standing, tally, details["assisted"], notes)
    return Unsaved(heading, snapshot)
