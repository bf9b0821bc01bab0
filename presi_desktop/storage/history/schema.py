"""The tables, as the steps that build them. To change them, add a step; never edit one."""

import math
from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any

_FIRST = (
    """CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE
)""",
    """CREATE TABLE rules (
    id INTEGER PRIMARY KEY,
    options TEXT NOT NULL UNIQUE
)""",
    """CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 0,
    started REAL NOT NULL,
    updated REAL NOT NULL,
    rules_id INTEGER NOT NULL REFERENCES rules,
    rules_name TEXT NOT NULL,
    seed TEXT NOT NULL,
    players INTEGER NOT NULL,
    humans INTEGER NOT NULL,
    bot_level TEXT NOT NULL,
    practice INTEGER NOT NULL,
    assisted INTEGER NOT NULL DEFAULT 0,
    rounds INTEGER NOT NULL DEFAULT 0,
    moves INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0,
    winner INTEGER,
    tally TEXT NOT NULL DEFAULT '[]'
)""",
    "CREATE INDEX matches_by_time ON matches (updated)",
    "CREATE INDEX matches_to_continue ON matches (updated) WHERE finished = 0 AND humans > 0",
    """CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    profile_id INTEGER REFERENCES profiles ON DELETE SET NULL,
    score INTEGER NOT NULL DEFAULT 0,
    rank INTEGER NOT NULL DEFAULT 0,
    rounds INTEGER NOT NULL DEFAULT 0,
    place_sum INTEGER NOT NULL DEFAULT 0,
    places TEXT NOT NULL DEFAULT '',
    climb_chances INTEGER NOT NULL DEFAULT 0,
    climbs INTEGER NOT NULL DEFAULT 0,
    president INTEGER NOT NULL DEFAULT 0,
    vice_president INTEGER NOT NULL DEFAULT 0,
    treasurer INTEGER NOT NULL DEFAULT 0,
    secretary INTEGER NOT NULL DEFAULT 0,
    citizen INTEGER NOT NULL DEFAULT 0,
    vice_scumbag INTEGER NOT NULL DEFAULT 0,
    scumbag INTEGER NOT NULL DEFAULT 0,
    rivals TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID""",
    "CREATE INDEX seats_by_profile ON seats (profile_id) WHERE profile_id IS NOT NULL",
    """CREATE TABLE rounds (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    deal TEXT NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
)""",
)

_SECOND = (
    "ALTER TABLE matches ADD uid TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE matches ADD writer TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE matches ADD sequence INTEGER NOT NULL DEFAULT 0",
    # Not random, so that two copies of one file still agree. `upgraded` does the same.
    "UPDATE matches SET uid = id || '-' || CAST(started AS INTEGER),"
    " sequence = CAST(updated * 1000 AS INTEGER)",
    "CREATE UNIQUE INDEX matches_by_uid ON matches (uid)",
    "DROP INDEX matches_by_time",
    "DROP INDEX matches_to_continue",
    "CREATE INDEX matches_in_order ON matches (sequence)",
    "CREATE INDEX matches_to_continue ON matches (sequence) WHERE finished = 0 AND humans > 0",
    "CREATE TABLE deleted (uid TEXT NOT NULL UNIQUE)",
)

_THIRD = (
    "ALTER TABLE profiles ADD portrait TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE matches ADD shared INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE matches ADD party TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE rounds ADD changes TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE seats ADD position INTEGER",
    "ALTER TABLE seats ADD behind REAL NOT NULL DEFAULT 0",
    # `upgraded` does the same.
    "UPDATE matches SET shared = 1 WHERE humans > 1",
    "UPDATE seats SET position = seat, behind ="
    " coalesce(place_sum / ((SELECT players FROM matches WHERE id = match_id) - 1.0), 0)",
)

_FOURTH = (
    """CREATE TABLE reviews (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    person INTEGER NOT NULL,
    digest TEXT NOT NULL,
    decisions INTEGER NOT NULL,
    accuracy REAL NOT NULL,
    habits TEXT NOT NULL,
    report TEXT NOT NULL,
    PRIMARY KEY (match_id, number, person)
)""",
    # Statistics read only these columns, and the reports between them are long.
    "CREATE INDEX reviews_in_figures ON reviews"
    " (match_id, person, decisions, accuracy, habits, number)",
)

_FIFTH = (
    "ALTER TABLE matches ADD origin TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE matches ADD unassisted_rounds INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE matches ADD scanned INTEGER NOT NULL DEFAULT 0",
    "UPDATE matches SET unassisted_rounds = rounds WHERE NOT assisted",  # as `upgraded` does
    "CREATE INDEX matches_to_scan ON matches (id)"
    " WHERE scanned < rounds + finished AND humans > 0 AND NOT practice",
    "CREATE INDEX matches_by_origin ON matches (origin) WHERE finished = 0",
    """CREATE TABLE outcomes (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    person INTEGER NOT NULL,
    number INTEGER NOT NULL,
    deal TEXT NOT NULL,
    ahead TEXT NOT NULL,
    behind TEXT NOT NULL,
    PRIMARY KEY (match_id, person, number)
)""",
    "CREATE INDEX outcomes_by_deal ON outcomes (deal, match_id, person)",
    """CREATE TABLE marks (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    time REAL NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (profile_id, kind, key)
)""",
)

_SIXTH = ("ALTER TABLE matches ADD notes TEXT NOT NULL DEFAULT '{}'",)

_SEVENTH = (
    "ALTER TABLE seats ADD shared_position INTEGER",
    "ALTER TABLE seats ADD helped INTEGER",  # Null is as the match's `assisted`.
    # Outcomes become marks, which outlive their matches. Only the first with each deal is kept.
    """INSERT OR IGNORE INTO marks SELECT profile_id, 'round', deal, started, CASE
    WHEN number <= unassisted_rounds AND origin NOT LIKE 'known%' AND ahead || own.behind != ''
    THEN ahead || '|' || own.behind ELSE '' END
FROM outcomes AS own JOIN matches ON matches.id = own.match_id
JOIN seats ON seats.match_id = own.match_id AND seat = person
WHERE profile_id IN (SELECT id FROM profiles) ORDER BY own.match_id, number""",
    "DROP TABLE outcomes",
    "CREATE INDEX marks_in_order ON marks (profile_id, kind, time)",
    "UPDATE matches SET practice = 1 WHERE origin LIKE 'known/daily/%'",  # as `upgraded` does
    "UPDATE matches SET scanned = 0",  # for the rounds won, and the best attempts at achievements
)

# Step N takes a database from version N to version N + 1.
STEPS: list[tuple[str, ...]] = [_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH, _SIXTH, _SEVENTH]
# Each table, and the version that brought it.
TABLES = {"profiles": 1, "rules": 1, "matches": 1, "seats": 1, "rounds": 1, "deleted": 2}
TABLES |= {"reviews": 4, "marks": 5}


class NewerError(Exception):
    """A later version of Presi wrote this database."""


class ForeignError(Exception):
    """SQLite can read this database, but its tables are not Presi's."""


def known_version(db: Connection) -> int:
    """The database's schema version. Raises NewerError if it is later than ours."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(STEPS):
        raise NewerError(version)
    return version


def is_current(db: Connection) -> bool:
    """Whether no migration is due. Raises NewerError and ForeignError."""
    # One statement, as another window may be making the tables at this moment.
    version, names = db.execute(
        "SELECT user_version, (SELECT group_concat(name) FROM sqlite_master)"
        " FROM pragma_user_version"
    ).fetchone()
    if version > len(STEPS):
        raise NewerError(version)
    expected = {table for table, since in TABLES.items() if since <= version}
    if (version <= 0 and names) or not expected <= set((names or "").split(",")):
        raise ForeignError
    return bool(version == len(STEPS))


def upgraded(table: str, row: dict[str, Any], players: Mapping[object, int]) -> dict[str, Any]:
    """A row of a damaged file, with any columns of later versions that it lacks.

    `players` has the number of seats of each match. Raises TypeError or KeyError for a bad row.
    """
    added: dict[str, Any] = {}
    if table == "profiles":
        added = {"portrait": ""}
    elif table == "rounds":
        added = {"changes": "[]"}
    elif table == "seats":
        others = max(1, players.get(row["match_id"], 2) - 1)
        added = {
            "position": row["seat"],
            "behind": row["place_sum"] / others,
            "shared_position": None,
            "helped": None,
        }
    elif table == "matches":
        uid, sequence = (
            f"{row['id']}-{math.trunc(row['started'])}",
            math.trunc(row["updated"] * 1000),
        )
        added = {"uid": uid, "writer": "", "sequence": sequence}
        added |= {"shared": int(row["humans"] > 1), "party": "", "origin": "", "scanned": 0}
        added |= {"unassisted_rounds": 0 if row["assisted"] else row["rounds"], "notes": "{}"}
        if str(row.get("origin")).startswith("known/daily/"):
            row = row | {"practice": 1}
    return added | row


def migrate(db: Connection) -> None:
    """Take all the steps that are due, or none."""
    if is_current(db):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for step in STEPS[known_version(db) :]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(STEPS)}")


def touch(db: Connection) -> None:
    """Make an empty commit. The first in a new log is slow, and should not be a move's."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        rewrite_version(db)


def rewrite_version(db: Connection) -> None:
    """A write that changes nothing."""
    db.execute(f"PRAGMA user_version = {known_version(db)}")
