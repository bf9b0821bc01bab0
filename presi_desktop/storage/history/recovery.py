"""Reading all that is left in a damaged or vanished database, and adding it to another."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from itertools import count, takewhile
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from presi_desktop.bots.roster import bot_name
from presi_desktop.rules import HUMAN, OPTIONS, PRESETS, Match, RecordError, Rules
from presi_desktop.rules.table_changes import MOST_PEOPLE

from . import files, matches, profiles, schema, writing
from .marks import Mark, add_mark

Row = dict[str, Any]
Tables = dict[str, list[Row]]

_BATCH = 500
# Past a bad page, this many keys are tried one by one, and then the steps grow.
_SINGLE_STEPS = 2000
_LAST_KEY = 2**40
_SEAT_COUNTS = OPTIONS["max_players"].values
_SEAT_COUNT_LIMIT = int(_SEAT_COUNTS[-1])
_TYPES = {"INTEGER": int, "REAL": float, "TEXT": str}


@dataclass(frozen=True, slots=True)
class Recovered:
    """How many matches were found, and how many of them were recovered."""

    found: int  # of which any trace was left
    whole: int
    partial: int  # with some rounds or seats missing


def read_tables(db: Connection) -> Tables:
    """Every row that can still be read. No index is used, and nothing is raised."""
    files.overlook_damage(db)
    tables: Tables = {}
    for table in schema.TABLES:
        players = {match["id"]: match["players"] for match in tables.get("matches", ())}
        tables[table] = list(_well_typed(table, _rows(db, table), players))
    return tables


def read_damaged(db: Connection, path: Path) -> Tables:
    """As `read_tables`. Where SQLite won't open a file that is cut short, a mended copy is read."""
    if any((tables := read_tables(db)).values()):
        return tables
    with files.lengthened_copy(path) as copy:
        return read_tables(copy)


def add_missing(db: Connection, tables: Tables) -> Recovered:
    """Add the matches that `db` lacks, or has at an earlier revision, but no deleted one."""
    db.executemany("INSERT OR IGNORE INTO deleted VALUES (:uid)", tables["deleted"])
    db.execute("DELETE FROM matches WHERE uid IN deleted")
    seats, rounds = _by_match(tables["seats"], "seat"), _by_match(tables["rounds"], "number")
    options = {row["id"]: row["options"] for row in tables["rules"]}
    reviews = defaultdict(list)
    for row in tables["reviews"]:
        reviews[row["match_id"]].append(row)
    people = _People(db, tables)
    whole = partial = 0
    for match in tables["matches"]:
        own_seats, own_rounds = seats[match["id"]], rounds[match["id"]]
        played = [own_rounds[number] for number in takewhile(own_rounds.__contains__, count(1))]
        rules = options.get(match["rules_id"]) or _preset_options(match["rules_name"])
        first_seats = range(match["players"] if match["players"] in _SEAT_COUNTS else 0)
        is_whole = own_seats.keys() >= set(first_seats) and _moves_in(played) == match["moves"]
        usable = rules and first_seats and (is_whole or played)
        if not (usable and _make_room(db, match, is_whole)):
            continue
        db.execute("INSERT OR IGNORE INTO rules (options) VALUES (?)", (rules,))
        (rules_id,) = db.execute("SELECT id FROM rules WHERE options = ?", (rules,)).fetchone()
        id_taken = db.execute("SELECT 1 FROM matches WHERE id = :id", match).fetchone()
        own_id = None if id_taken else match["id"]
        changes = {"id": own_id, "rules_id": rules_id, "moves": _moves_in(played) or 0}
        changes["scanned"] = 0  # Its outcomes are worked out again.
        match_id = _insert(db, "matches", match | changes)
        lost_seats = list(_guessed_seats(match, own_seats))
        for row in own_seats.values():
            _insert(db, "seats", {**people.renumbered(row), "match_id": match_id})
        for row in lost_seats:
            _insert(db, "seats", {**row, "match_id": match_id})
        for row in played:
            _insert(db, "rounds", {**row, "match_id": match_id})
        for row in {(row["number"], row["person"]): row for row in reviews[match["id"]]}.values():
            if row["number"] <= len(played):
                _insert(db, "reviews", {**row, "match_id": match_id})
        if lost_seats or len(own_seats) > len(first_seats) or _has_changes(played):
            _work_out_scores(db, match_id)
        whole, partial = whole + is_whole, partial + (not is_whole)
    people.restore_marks(tables["marks"])
    return Recovered(len({*seats, *rounds}), whole, partial)


def _guessed_seats(match: Row, known: dict[int, Row]) -> Iterator[Row]:
    """Stand-ins for lost seats. The match says how many were people, and its best bot's level."""
    humans = match["humans"] - sum(seat["role"] == HUMAN for seat in known.values())
    names = [seat["name"] for seat in known.values()]
    for number in range(match["players"]):
        if number not in known:
            role = HUMAN if humans > 0 or not match["bot_level"] else match["bot_level"]
            names.append("" if role == HUMAN else bot_name(role, names))
            humans -= 1
            yield {"seat": number, "position": number, "name": names[-1], "role": role}


def _work_out_scores(db: Connection, match_id: int) -> None:
    with suppress(RecordError):
        if stored := matches.load(db, match_id):
            match = Match.from_record(stored.read_record())
            writing.summarise(db, match_id, writing.Snapshot(match.record(), match.standing))


def _has_changes(rounds: list[Row]) -> bool:
    return any(row["changes"] != "[]" for row in rounds)


class _People:
    """The profiles of the old database, under the ids that they have in the new one."""

    def __init__(self, db: Connection, tables: Tables) -> None:
        self._db = db
        self._names = {  # from the seats, in case the profile itself is lost
            seat["profile_id"]: profiles.seat_name(seat["name"], seat["seat"])
            for seat in tables["seats"]
            if seat["profile_id"] is not None
        }
        self._names |= {row["id"]: row["name"] for row in tables["profiles"]}
        self._portraits = {row["id"]: row["portrait"] for row in tables["profiles"]}
        self._new_ids: dict[int, int] = {}
        # In a new database they keep their ids, which an open screen may hold.
        self._keeps_ids = not db.execute(
            "SELECT 1 FROM seats UNION SELECT 1 FROM profiles"
        ).fetchone()
        if not profiles.listed(db):  # Otherwise, those without a match may have been deleted.
            for old_id in self._names:
                self._new_id(old_id)

    def renumbered(self, seat: Row) -> Row:
        if (old_id := seat["profile_id"]) is None:
            return seat
        rivals = ""
        for meeting in seat["rivals"].split():
            who, _, figures = meeting.partition(":")
            if not who.isdecimal():
                rivals += f" {meeting}"
            elif int(who) in self._names:
                rivals += f" {self._new_id(int(who))}:{figures}"
        return {**seat, "profile_id": self._new_id(old_id), "rivals": rivals}

    def restore_marks(self, marks: list[Row]) -> None:
        for row in marks:
            old_id = row["profile_id"]
            name = self._names.get(old_id)
            if found := self._new_ids.get(old_id) or (name and profiles.find(self._db, name)):
                add_mark(self._db, found, Mark(row["kind"], row["key"], row["time"], row["value"]))

    def _new_id(self, old_id: int) -> int:
        if old_id not in self._new_ids:
            name = profiles.seat_name(self._names[old_id], 0)
            found = profiles.find(self._db, name)
            wanted = old_id if self._keeps_ids else None
            portrait = profiles.portrait_of(old_id, self._portraits.get(old_id, ""))
            self._new_ids[old_id] = found or profiles.create(self._db, name, wanted, portrait).id
        return self._new_ids[old_id]


def _rows(db: Connection, table: str) -> Iterator[Row]:
    """A table's rows in the order of their keys, skipping pages that can't be read."""
    key, rows_from = "rowid", "NOT INDEXED WHERE rowid >= :start ORDER BY rowid"
    stride = 1  # between the keys that are tried past a bad page
    if table == "seats":
        key, stride = f"match_id * {MOST_PEOPLE} + seat", MOST_PEOPLE
        start_pair = f"(:start / {MOST_PEOPLE}, :start % {MOST_PEOPLE})"
        rows_from = f"WHERE (match_id, seat) >= {start_pair} ORDER BY match_id, seat"
    sql = f"SELECT {key}, * FROM {table} {rows_from} LIMIT :batch"
    start, batch, failures = 0, _BATCH, 0
    while start < _LAST_KEY:
        try:
            cursor = db.execute(sql, {"start": start, "batch": batch})
            rows = cursor.fetchall()
        except sqlite3.Error as error:
            if not files.is_damage(error) and "disk I/O" not in str(error):
                return
            if batch == 1:
                failures += 1
                if start % stride < _SEAT_COUNT_LIMIT < stride:
                    start += 1
                else:
                    start += stride * max(1, failures - _SINGLE_STEPS) ** 3 - start % stride
            batch = 1
            continue
        if not rows:
            return
        columns = [column for column, *_ in cursor.description[1:]]
        yield from (dict(zip(columns, row[1:], strict=True)) for row in rows)
        start = max(start, *(row[0] for row in rows if isinstance(row[0], int)), 0) + 1
        batch, failures = min(_BATCH, 2 * batch), 0


def _well_typed(table: str, rows: Iterable[Row], players: Mapping[object, int]) -> Iterator[Row]:
    """The rows whose values have the right types. A readable page can still be damaged."""
    columns = _columns(table)
    for found in rows:
        with suppress(TypeError, KeyError, ValueError, OverflowError):
            row = schema.upgraded(table, found, players)
            if row.keys() == columns.keys() and all(isinstance(row[n], columns[n]) for n in row):
                yield row


@cache
def _columns(table: str) -> dict[str, tuple[type, ...]]:
    with closing(files.connect(None)) as db:
        schema.migrate(db)
        return {
            name: (_TYPES[kind],) if required else (_TYPES[kind], type(None))
            for _, name, kind, required, *_ in db.execute(f"PRAGMA table_info({table})")
        }


def _by_match(rows: list[Row], key: str) -> defaultdict[int, dict[int, Row]]:
    grouped: defaultdict[int, dict[int, Row]] = defaultdict(dict)
    for row in rows:
        grouped[row["match_id"]][row[key]] = row
    return grouped


def _preset_options(name: str) -> str | None:
    """A preset's options, which are those of any match that is stored under its name."""
    return json.dumps(Rules.preset(name).as_dict()) if name in PRESETS else None


def _moves_in(rounds: list[Row]) -> int | None:
    try:
        return sum(len(json.loads(row["moves"])) for row in rounds)
    except (ValueError, TypeError):
        return None


def _make_room(db: Connection, match: Row, is_whole: bool) -> bool:
    """Remove an earlier revision of `match`. Returns whether the match should be added."""
    if is_whole:
        db.execute("DELETE FROM matches WHERE uid = :uid AND revision < :revision", match)
    known = "SELECT 1 FROM matches WHERE uid = :uid UNION SELECT 1 FROM deleted WHERE uid = :uid"
    return db.execute(known, match).fetchone() is None


def _insert(db: Connection, table: str, row: Row) -> int:
    values = ", ".join(f":{column}" for column in row)
    sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({values})"
    return db.execute(sql, row).lastrowid or 0
