"""Named rule sets, kept between runs.

Each set has a file of its own, so two windows never write over each other's sets and damage to one
costs no other. The name is text inside the file, and has no part in the file's path.
"""

import json
import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import count
from pathlib import Path

from presi_desktop.rules import OPTIONS, PRESETS, Rules
from presi_desktop.rules.errors import N_, Problem

from .. import files
from ..system_errors import cause_of
from ..typed_text import normalised, without_formatting
from .json_files import read_json
from .rule_files import LONGEST_NAME, VERSION, NewerRules, RuleFile, parse_rule_file, rule_file_text

# No player's set can have one of these names. The other presets came later, so one may.
FIRST_PRESETS = ("el_presi", "classic", "daifugo")
_LISTED_APART = " (preset)"  # after the key of a preset whose name a player's set has


def preset_listed_as(name: str) -> str | None:
    """The preset that a name from `RuleSets.names` stands for, going by the name alone."""
    key = name.removesuffix(_LISTED_APART)
    return key if key in PRESETS else None


@dataclass(frozen=True, slots=True)
class RuleSet:
    """Rules under a name. A preset is one too, under its key."""

    name: str
    preset: str  # what the rules started from
    rules: Rules

    @staticmethod
    @cache
    def of_preset(preset: str) -> "RuleSet":
        return RuleSet(preset, preset, Rules.preset(preset))

    @property
    def is_preset(self) -> bool:
        return preset_listed_as(self.name) == self.preset

    @property
    def changes(self) -> list[str]:
        """The options that differ from the preset."""
        usual = self.of_preset(self.preset).rules
        return [name for name in OPTIONS if getattr(self.rules, name) != getattr(usual, name)]

    def file_text(self) -> str:
        """As a rule file, to send to a friend."""
        name = None if self.is_preset else self.name
        return rule_file_text(RuleFile(self.rules, self.preset, name))


class RuleSets:
    """The presets and the player's own sets.

    `keep` and `delete` raise OSError when the disk refuses. The change then holds in memory, and
    is written with the next one that succeeds, or by `flush`.
    """

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._folder = files.config_folder() / "rule-sets"
        self._sets: dict[Path, RuleSet] = {}
        self._unwritten: dict[Path, RuleSet | None] = {}  # None is a deletion
        self.refresh()

    @property
    def names(self) -> list[str]:
        """The player's own sets, and then the presets."""
        own = sorted((kept.name for kept in self._sets.values()), key=_folded)
        return [*own, *map(self.listed_name, PRESETS)]

    def listed_name(self, preset: str) -> str:
        is_taken = any(kept.name == preset for kept in self._sets.values())
        return preset + _LISTED_APART if is_taken else preset

    def get(self, name: str) -> RuleSet | None:
        """A set with exactly this name, or else a preset or set with much the same name."""
        path, key = self._path_of(name), preset_listed_as(name)
        if path and (key is None or self._sets[path].name == name):
            return self._sets[path]
        if key := key or _preset_like(name):
            return replace(RuleSet.of_preset(key), name=self.listed_name(key))
        return None

    def refresh(self) -> None:
        """Reload the sets, which another window may have changed."""
        paths: list[Path] = []
        try:
            paths = sorted(path for path in self._folder.iterdir() if path.suffix == ".json")
        except (FileNotFoundError, NotADirectoryError):
            self._keep_if_folder_is_gone()
        except OSError as error:
            self._report(
                self._folder, Problem(N_("It can't be read: {cause}."), cause=cause_of(error))
            )
        found = {path: self._read(path) for path in paths} | self._unwritten
        self._sets = {}
        for path, rule_set in found.items():
            if rule_set:  # A file copied by hand repeats a name.
                name = next(filter(self._may_keep, _numbered(rule_set.name)))
                self._sets[path] = replace(rule_set, name=name)

    def checked_name(self, typed: str, replacing: str | None = None) -> str:
        """`typed`, tidied. Raises Problem unless a set (or the set `replacing`) may take it."""
        name = parse_rule_file({"name": typed}).name or ""
        if not _folded(name):
            raise Problem(N_("Give these rules a name."))
        has_it = self._path_of(name) and self._path_of(name) == self._path_of(replacing or "")
        if _preset_like(name) and not has_it:
            raise Problem(N_("A preset has that name. Choose another."))
        if self._path_of(name) not in (None, self._path_of(replacing or "")):
            raise Problem(N_("Another rule set has that name. Choose another."))
        return name

    def free_name(self, wanted: str) -> str:
        """`wanted` if nothing has that name, or else with a number after it."""
        return next(name for name in _numbered(wanted) if self.get(name) is None)

    def resolve_import(self, found: RuleFile, unnamed: str) -> RuleSet:
        """The set that an imported file makes: one that is here already, or a new one to `keep`."""
        self.refresh()
        printable = " ".join("".join(filter(str.isprintable, unnamed)).split())
        wanted = found.name or normalised(printable)
        if found.name is None and found.rules == Rules.preset(found.preset):
            return self.get(found.preset + _LISTED_APART) or RuleSet.of_preset(found.preset)
        for name in _numbered(wanted):
            taken = self.get(name)
            if taken is None:
                break
            if taken.rules == found.rules:
                return taken
        return RuleSet(name, found.preset, found.rules)

    def keep(self, rule_set: RuleSet, replacing: str | None = None) -> None:
        """Add a set, or put it in the place of `replacing`. Raises Problem for a bad name."""
        self.refresh()
        rule_set = replace(rule_set, name=self.checked_name(rule_set.name, replacing))
        path = self._path_of(replacing or "") or self._folder / f"{secrets.token_hex(8)}.json"
        self._sets[path] = self._unwritten[path] = rule_set
        self.flush()

    def delete(self, name: str) -> None:
        self.refresh()
        if path := self._path_of(name):
            del self._sets[path]
            self._unwritten[path] = None
            self.flush()

    def _may_keep(self, name: str) -> bool:
        return self._path_of(name) is None and _preset_like(name) not in FIRST_PRESETS

    def _path_of(self, name: str) -> Path | None:
        folded = _folded(name)
        return next((p for p, kept in self._sets.items() if _folded(kept.name) == folded), None)

    def flush(self) -> None:
        """Write the changes that are still only in memory. Raises OSError."""
        self._keep_if_folder_is_gone()
        for path, rule_set in list(self._unwritten.items()):
            if rule_set is None:
                with suppress(FileNotFoundError, NotADirectoryError):
                    path.unlink()
            else:
                document = {"version": VERSION, **json.loads(rule_set.file_text())}
                text = json.dumps(document, indent=2, ensure_ascii=False)
                files.write_atomically(path, text + "\n")
            del self._unwritten[path]

    def _keep_if_folder_is_gone(self) -> None:
        """Presi never removes the folder, so the sets in memory are to be written again."""
        if not os.path.isdir(self._folder):  # noqa: PTH112 (Path.is_dir can raise)
            self._unwritten = {**self._sets, **self._unwritten}

    def _read(self, path: Path) -> RuleSet | None:
        try:
            found = parse_rule_file(read_json(path))
        except NewerRules as problem:
            self._report(path, problem)
            return None
        except Problem as problem:
            aside = None
            # A file that can't be opened may be sound, or in another window's hands.
            with suppress(OSError):
                if path.is_file():
                    path.open("rb").close()
                    aside = files.set_aside(path)
            self._report(path, problem, aside)
            return None
        name = found.name or "".join(filter(str.isprintable, path.stem))
        return RuleSet(name, found.preset, found.rules)

    def _report(self, path: Path, cause: Problem, aside: Path | None = None) -> None:
        template = (
            N_("A damaged rule set was set aside as {file}. {problem}")
            if aside
            else N_("{file} was left as it is, and its rules are not in use. {problem}")
        )
        problem = Problem(template, file=str(aside or path), problem=cause)
        if str(problem) not in map(str, self.problems):
            self.problems.append(problem)


def _preset_like(name: str) -> str | None:
    """The preset whose key people would read as `name`."""
    wanted = _folded(name).removesuffix(_LISTED_APART)
    return next((key for key in PRESETS if _folded(key) == wanted), None)


def _numbered(wanted: str) -> Iterator[str]:
    """`wanted`, and then with 2, 3 and so on after it, each cut to fit."""
    for number in count(1):
        suffix = f" {number}" if number > 1 else ""
        name = (wanted[: LONGEST_NAME - len(suffix)].strip() + suffix).strip()
        if _folded(name):
            yield name


@lru_cache(maxsize=4096)
def _folded(name: str) -> str:
    """A key that is equal for names that people would read as the same."""
    letters = normalised(name, "NFKC").casefold().replace("_", " ")
    return " ".join(without_formatting(letters).split())
