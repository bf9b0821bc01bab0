"""Rule files: a JSON object of options, with a `preset` to start from and a `name` if wanted.

Letter case, stray spaces and quotes round a number or a switch change nothing. A file is checked
whole before any of it is used.
"""

import json
import os
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from presi_desktop.rules import OPTIONS, PRESETS, Rules
from presi_desktop.rules.errors import N_, Problem, quote, with_nearest
from presi_desktop.rules.json_syntax import given_twice
from presi_desktop.rules.options import Option, Value

from ..typed_text import normalised
from .json_files import looks_like_match, read_json
from .spelling import plain_value, plain_word

VERSION = 3  # which the game's saved rule sets state
DEFAULT_PRESET = "el_presi"
LONGEST_NAME = 60
_FIRST_OPTIONS = frozenset(
    """min_players max_players second_deck_from jokers jokers_wild spade_three twos twos_needed
    twos_wild last_two_loses opening equal_rank bigger_sets passing four_clears discard_fours
    complete_four revolution jack_reverses eight_clears runs suit_lock going_out_clears tribute
    vice_tribute vice_pays tribute_twos returns cabinet scoring target_points max_rounds later_lead
    president_falls decrees""".split()  # noqa: SIM905
)


class NewerRules(Problem):
    """A rule file that a later Presi saved. It is not damaged."""


@dataclass(frozen=True, slots=True)
class RuleFile:
    rules: Rules
    preset: str = DEFAULT_PRESET  # what the rules started from
    name: str | None = None


def read_rule_file(
    path: str | os.PathLike[str],
    preset: str = DEFAULT_PRESET,
    changes: Mapping[str, Value] | None = None,
) -> RuleFile:
    """`parse_rule_file` for a file. Raises Problem, naming the file and the cause."""
    try:
        if looks_like_match(path):
            raise Problem(N_("This is a match, not a rule file."))
        return parse_rule_file(read_json(path), preset, changes)
    except Problem as problem:
        raise Problem(N_("{file}: {problem}"), file=os.fspath(path), problem=problem) from None


def parse_rule_file(
    document: object,
    preset: str = DEFAULT_PRESET,
    changes: Mapping[str, Value] | None = None,
) -> RuleFile:
    """Read a document, starting from `preset` if it names none, and lay `changes` over it.

    A file from version 1, or with exactly that version's options, plays as it did then.
    """
    if not isinstance(document, dict):
        raise Problem(N_("A rule file is a JSON object, like {example}."), example='{"jokers": 2}')
    entries: dict[str, object] = {}
    for key, value in document.items():
        if (word := plain_word(key)) in entries:
            raise given_twice(word)
        entries[word] = value
    version = _version(entries.pop("version", VERSION))
    name = _name(entries.pop("name", None))
    if (named := entries.pop("preset", None)) is not None:
        preset = preset_named(named)
    options = {key: plain_value(_option(key), value) for key, value in entries.items()}
    if version < 2 or options.keys() == _FIRST_OPTIONS:
        options.setdefault("foul_finish", "twos")  # Daifugo's has changed since.
    return RuleFile(Rules.preset(preset, **{**options, **(changes or {})}), preset, name)


def rule_file_text(rule_file: RuleFile) -> str:
    """The file, with every option written out so that it can be edited without a manual."""
    named = {} if rule_file.name is None else {"name": rule_file.name}
    options = {**rule_file.rules.as_dict(), "powers": list(map(str, rule_file.rules.sentences))}
    document = {**named, "preset": rule_file.preset, **options}
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def preset_named(typed: object) -> str:
    """A preset's name, from however a person wrote it."""
    name = plain_word(typed)
    if name not in PRESETS:
        Rules.preset(name)  # It refuses, and lists the presets.
    return name


def parse_change(text: str) -> tuple[str, Value]:
    """Read ``option=value`` as leniently as a line of a rule file."""
    name, equals, value = text.partition("=")
    if not equals:
        raise Problem(N_("{text} should be written as option=value."), text=quote(text))
    option = _option(plain_word(name))
    return option.name, plain_value(option, value)


def _option(name: str) -> Option:
    if name in OPTIONS:
        return OPTIONS[name]
    unknown = Problem(N_("There is no option {name}."), name=quote(name))
    raise with_nearest(unknown, name, [*OPTIONS, "preset", "name"])


def _version(stated: object) -> float:
    try:
        version = float(str(stated))
    except ValueError:
        raise Problem(N_("Its version is not a number.")) from None
    if version > VERSION:
        raise NewerRules(N_("It is from a newer version of Presi."))
    return version


def _name(name: object) -> str | None:
    if name is None:
        return None
    if isinstance(name, str):
        name = " ".join(normalised(name).split())
        unprintable = any(unicodedata.category(c) in ("Cc", "Cs") for c in name)
        if len(name) <= LONGEST_NAME and not unprintable:
            return name or None
    raise Problem(
        N_("name can't be {value}. It takes up to {count} characters of text, in quotes."),
        value=quote(name),
        count=LONGEST_NAME,
    )
