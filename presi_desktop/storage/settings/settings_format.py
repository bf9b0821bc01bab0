"""What settings.json holds, and how to get all that can be had from one that is damaged."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any

from presi_desktop.bots import BASELINES, LEVELS
from presi_desktop.rules import HUMAN, OPTIONS, Seat
from presi_desktop.rules.errors import N_, Problem, quote, suggesting
from presi_desktop.rules.json_syntax import given_twice
from presi_desktop.rules.options import Group, Option, Value

from .last_table import EXTRAS, Friends, LastTable
from .preferences import PREFERENCES, SWITCH, Preferences
from .rule_files import DEFAULT_PRESET
from .rule_sets import FIRST_PRESETS
from .spelling import plain_value, plain_word

FORMAT = 2
MOST_FORFEITS = 1000
# With these, whatever is accepted can be written back in a file small enough to be read again.
_MOST_ENTRIES = {"forfeits": (MOST_FORFEITS, 80), "lessons_done": (200, 40)}  # and their length
_LONGEST_TEXT = 4096  # as much of a name as is ever shown
_MOST_SUGGESTED = 3  # Looking for the nearest name is slow, and no more faults than this are told.
_SIDES = range(1, 16_385)  # SDL opens no larger window.


@dataclass(frozen=True)
class Window:
    """The window's state. Its size is from when it was neither maximised nor full screen."""

    width: int = 1280
    height: int = 800
    full_screen: bool = False
    maximised: bool = False


@dataclass(frozen=True)
class Tutorial:
    tutorial_offered: bool = False
    lessons_done: tuple[str, ...] = ()


@dataclass(frozen=True)
class Forfeits:
    forfeits: tuple[str, ...] = ()  # the table's own list; empty for the game's
    forfeits_called: int = 0  # so that the next night goes on down the list


@dataclass(frozen=True)
class Settings:
    preferences: Preferences = field(default_factory=Preferences)
    last_table: LastTable = field(default_factory=LastTable)
    window: Window = field(default_factory=Window)
    tutorial: Tutorial = field(default_factory=Tutorial)
    friends: Friends = field(default_factory=Friends)
    forfeits: Forfeits = field(default_factory=Forfeits)


@dataclass(frozen=True)
class Reading:
    settings: Settings = field(default_factory=Settings)
    problems: tuple[Problem, ...] = ()
    newer: bool = False


def with_changes(
    stored: Settings, before: Settings, after: Settings, usual_forfeits: tuple[str, ...] = ()
) -> Settings:
    """`stored`, which another window may have written, with what this window has changed."""

    def changed(theirs: Any, old: Any, new: Any) -> Any:
        return replace(theirs, **dict(vars(new).items() - vars(old).items()))

    lessons = dict.fromkeys((*stored.tutorial.lessons_done, *after.tutorial.lessons_done))
    offer_changed = after.tutorial.tutorial_offered != before.tutorial.tutorial_offered
    lists = (each.forfeits.forfeits for each in (stored, before, after))
    forfeits = _merged_forfeits(usual_forfeits, *lists)
    return Settings(
        changed(stored.preferences, before.preferences, after.preferences),
        changed(stored.last_table, before.last_table, after.last_table),
        (after if after.window != before.window else stored).window,
        Tutorial((after if offer_changed else stored).tutorial.tutorial_offered, tuple(lessons)),
        changed(stored.friends, before.friends, after.friends),
        replace(changed(stored.forfeits, before.forfeits, after.forfeits), forfeits=forfeits),
    )


def _merged_forfeits(usual: tuple[str, ...], *lists: tuple[str, ...]) -> tuple[str, ...]:
    """What either window added stays, and what either deleted goes. An empty list is `usual`."""
    stored, before, after = lists
    if before in (stored, after):
        return after if before == stored else stored
    theirs, old, ours = (each or usual for each in lists)
    added = [text for text in theirs if text not in old and text not in ours]
    kept = [text for text in ours if text in theirs or text not in old]
    merged = (*added, *kept)[:MOST_FORFEITS]
    return () if merged == usual else merged


def settings_text(settings: Settings) -> str:
    document = {
        "format": FORMAT,
        **asdict(settings.preferences),
        **asdict(settings.window),
        **asdict(settings.tutorial),
        **asdict(settings.last_table),
        **asdict(settings.friends),
        **asdict(settings.forfeits),
    }
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def parse_settings(entries: Iterable[tuple[str, object]]) -> Reading:
    """Take every entry that is good, and give a problem for each of the others."""
    found, problems = _read_entries(_upgraded(entries), _READERS)
    for name, (most, longest) in _MOST_ENTRIES.items():
        texts = found.get(name, ())
        if (kept := tuple(text[:longest] for text in texts[:most])) != texts:
            refusal = N_("{name} takes up to {count} texts, of up to {length} characters each.")
            problems.append(Problem(refusal, name=name, count=most, length=longest))
            found[name] = kept

    def part(kind: type) -> Any:
        return kind(**{name: found[name] for name in asdict(kind()) if name in found})

    settings = Settings(*map(part, (Preferences, LastTable, Window, Tutorial, Friends, Forfeits)))
    return Reading(settings, tuple(problems), found.get("format", FORMAT) > FORMAT)


def _upgraded(entries: Iterable[tuple[str, object]]) -> list[tuple[str, object]]:
    """Format 1 had rules and a length for Play with friends alone.

    Those rules become the current ones, unless others had been chosen.
    """
    listed = [(plain_word(key), value) for key, value in entries]
    found, dropped = dict(listed), {"friends_rules", "friends_length"}
    if "friends_rules" in found and found.get("rules_name", DEFAULT_PRESET) == DEFAULT_PRESET:
        listed = [pair for pair in listed if pair[0] != "rules_name"]
        listed.append(("rules_name", found["friends_rules"]))
    return [pair for pair in listed if pair[0] not in dropped]


_Reader = Callable[[object], object]


def _read_entries(
    entries: Iterable[tuple[str, object]], readers: Mapping[str, _Reader]
) -> tuple[dict[str, Any], list[Problem]]:
    found: dict[str, Any] = {}
    problems: list[Problem] = []
    for key, value in entries:
        name = plain_word(key)
        if name not in readers:
            problems.append(_unknown(name, readers, len(problems) < _MOST_SUGGESTED))
        elif name in found:
            problems.append(given_twice(name))
        else:
            try:
                found[name] = readers[name](value)
            except Problem as problem:
                problems.append(problem)
    return found, problems


def _unknown(name: str, known: Mapping[str, _Reader], suggest: bool) -> Problem:
    unknown = Problem(N_("There is no setting {name}."), name=quote(name))
    if not suggest:
        return unknown
    return Problem(
        N_("{problem} The settings are {allowed}."),
        problem=suggesting(unknown, name, known),
        allowed=", ".join(known),
    )


def _one_of(name: str, values: Iterable[Value]) -> _Reader:
    """Parse a value as an option of the rules is parsed, with the same error messages."""
    return partial(plain_value, Option(name, Group.MATCH, tuple(values), by_decree=False))


def _text(name: str, value: object) -> str:
    if not isinstance(value, str):
        refusal = N_("{name} can't be {value}. It takes text, in quotes.")
        raise Problem(refusal, name=name, value=quote(value))
    if len(value) > _LONGEST_TEXT:
        refusal = N_("{name} takes up to {count} characters.")
        raise Problem(refusal, name=name, count=_LONGEST_TEXT)
    return value.strip()


def _rules_name(value: object) -> str:
    name = _text("rules_name", value)
    return plain_word(name) if plain_word(name) in FIRST_PRESETS else name


def _lessons(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(key, str) for key in value):
        raise Problem(N_("lessons_done takes a list of names, each in quotes."))
    return tuple(map(plain_word, value))


def _forfeits(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(text, str) for text in value):
        raise Problem(N_("forfeits takes a list of texts, each in quotes."))
    return tuple(filter(None, map(str.strip, value)))


def _extras(name: str, value: object) -> tuple[object, ...]:
    return tuple(map(_one_of(name, EXTRAS), value if isinstance(value, list) else [value]))


def _friends(value: object) -> tuple[Seat, ...]:
    return () if value == [] else _seats(value, "friends")


def _seats(value: object, name: str = "seats") -> tuple[Seat, ...]:
    counts = OPTIONS["max_players"].values
    if not isinstance(value, list) or len(value) not in counts:
        refusal = N_("{name} takes a list of {least} to {most} seats.")
        raise Problem(refusal, name=name, least=counts[0], most=counts[-1])
    return tuple(_seat(number, entry) for number, entry in enumerate(value, 1))


def _seat(number: int, entry: object) -> Seat:
    found, problems = _read_entries(entry.items() if isinstance(entry, dict) else (), _SEAT)
    if "role" not in found:
        example = '{"name": "Ana", "role": "human"}'
        problems.append(Problem(N_("A seat is written like {example}."), example=example))
    if problems:
        raise Problem(N_("Seat {number}: {problem}"), number=number, problem=problems[0])
    return Seat(**found)


_SEAT: dict[str, _Reader] = {
    "name": partial(_text, "name"),
    "role": _one_of("role", (HUMAN, *LEVELS, *BASELINES)),
}
_READERS: dict[str, _Reader] = {
    "format": _one_of("format", range(1, 1000)),
    **{name: _one_of(name, each.values) for name, each in PREFERENCES.items()},
    "width": _one_of("width", _SIDES),
    "height": _one_of("height", _SIDES),
    "full_screen": _one_of("full_screen", SWITCH),
    "maximised": _one_of("maximised", SWITCH),
    "tutorial_offered": _one_of("tutorial_offered", SWITCH),
    "lessons_done": _lessons,
    "rules_name": _rules_name,
    "seats": _seats,
    "extras": partial(_extras, "extras"),
    "friends": _friends,
    "friends_extras": partial(_extras, "friends_extras"),
    "open_hands": _one_of("open_hands", SWITCH),
    "friends_party": _one_of("friends_party", PREFERENCES["party"].values),
    "forfeits": _forfeits,
    "forfeits_called": _one_of("forfeits_called", range(MOST_FORFEITS)),
}
