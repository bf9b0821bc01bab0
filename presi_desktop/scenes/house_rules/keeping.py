"""Saving, naming, importing and exporting rule sets, with a word to the player about each."""

import re
from collections.abc import Callable
from pathlib import Path

from presi_desktop.rules import Problem
from presi_desktop.settings.rule_files import LONGEST_NAME, read_rule_file
from presi_desktop.settings.rule_sets import RuleSet
from presi_desktop.wording import _, explain
from presi_desktop.wording.options import rule_set_label

from ..dialogs import Dialog, Prompt
from ..file_dialog import save_file
from ..game import Game


def refresh(game: Game) -> None:
    """Take in other windows' sets, and tell of any file that has gone bad since the start."""
    told = len(game.rule_sets.problems)
    game.rule_sets.refresh()
    for problem in game.rule_sets.problems[told:]:
        game.notify(explain(problem), warning=True)


def keep(game: Game, rule_set: RuleSet, replacing: str | None = None) -> None:
    try:
        game.rule_sets.keep(rule_set, replacing)
    except OSError:
        game.save_settings()  # It tells the player, and goes on trying.


def delete(game: Game, name: str) -> None:
    try:
        game.rule_sets.delete(name)
    except OSError:
        game.save_settings()


def ask_name(
    game: Game,
    title: str,
    suggestion: str,
    named: Callable[[str], object],
    replacing: str | None = None,
) -> None:
    def check(typed: str) -> str:
        refresh(game)
        return game.rule_sets.checked_name(typed, replacing)

    game.stack.push(Prompt(game, title, suggestion, check, named, LONGEST_NAME))


def import_rules(game: Game, path: Path, quietly: bool = False) -> RuleSet | None:
    """Add a rule file to the sets. Done `quietly`, even a refusal opens no dialog."""
    refresh(game)
    try:
        imported = game.rule_sets.welcome(read_rule_file(path), path.stem)
        known = game.rule_sets.get(imported.name) is not None
        if not known:
            keep(game, imported)
    except Problem as problem:
        if quietly:
            game.notify(explain(problem), warning=True)
        else:
            game.stack.push(Dialog(game, _("These rules can't be imported"), explain(problem)))
        return None
    text = _("You already have these rules, as “{name}”.") if known else _("Imported “{name}”.")
    game.notify(text.format(name=rule_set_label(imported.name)))
    return imported


def export_rules(game: Game, rule_set: RuleSet) -> None:
    # The ending keeps a name such as CON from being a device on Windows.
    stem = "-".join([*re.findall(r"\w+", rule_set_label(rule_set.name).lower()), "rules"])
    save_file(game, _("Export rules"), f"{stem}.json", rule_set.file_text)
