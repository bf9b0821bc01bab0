"""Naming, importing and exporting rule sets, and telling the player the result."""

import re
from collections.abc import Callable
from pathlib import Path

from presi_desktop.rules import Problem
from presi_desktop.storage.settings.rule_files import LONGEST_NAME, read_rule_file
from presi_desktop.storage.settings.rule_sets import RuleSet
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import _, explain
from presi_desktop.text.options import own_label

from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.files import save_file
from ..toolkit.dialogs.messages import Dialog, Prompt


def ask_name(
    stack: Stack,
    settings: SettingsStore,
    title: str,
    suggestion: str,
    named: Callable[[str], object],
    replacing: str | None = None,
) -> None:
    def check(typed: str) -> str:
        settings.reload_rules()
        return settings.rule_sets.checked_name(typed, replacing)

    stack.push(Prompt(stack, title, suggestion, check, named, LONGEST_NAME))


def import_rules(
    stack: Stack, settings: SettingsStore, path: Path, quietly: bool = False
) -> RuleSet | None:
    """Add a rule file to the sets. With `quietly`, an error is a notice instead of a dialog."""
    settings.reload_rules()
    try:
        imported = settings.rule_sets.resolve_import(read_rule_file(path), path.stem)
        known = settings.rule_sets.get(imported.name) is not None
        if not known:
            settings.keep_rules(imported)
    except Problem as problem:
        if quietly:
            stack.report(problem)
        else:
            stack.push(
                Dialog(
                    stack, _("These rules can't be imported"), explain(problem, stack.terms.pack)
                )
            )
        return None
    text = _("You already have these rules, as “{name}”.") if known else _("Imported “{name}”.")
    stack.notify(text.format(name=own_label(imported)))
    return imported


def export_rules(stack: Stack, rule_set: RuleSet) -> None:
    # Without the suffix, Windows would take a name such as CON for a device.
    stem = "-".join([*re.findall(r"\w+", own_label(rule_set).lower()), "rules"])
    save_file(stack, _("Export rules"), f"{stem}.json", rule_set.file_text)
