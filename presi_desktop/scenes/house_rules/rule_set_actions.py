"""Saving, naming, importing and exporting rule sets, and telling the player the result."""

import re
from collections.abc import Callable
from pathlib import Path

from presi_desktop.rules import Problem
from presi_desktop.settings.rule_files import LONGEST_NAME, read_rule_file
from presi_desktop.settings.rule_sets import RuleSet
from presi_desktop.wording import _, explain
from presi_desktop.wording.rule_sets import own_label

from ..core.services import Services
from ..dialogs.files import save_file
from ..dialogs.messages import Dialog, Prompt


def refresh(services: Services) -> None:
    """Reload the sets, which another window may have changed, and report newly damaged files."""
    services.settings.reload_rules()


def save(services: Services, rule_set: RuleSet, replacing: str | None = None) -> None:
    try:
        services.rule_sets.keep(rule_set, replacing)
    except OSError:
        services.save_settings()  # This reports the failure and schedules a retry.


def delete(services: Services, name: str) -> None:
    try:
        services.rule_sets.delete(name)
    except OSError:
        services.save_settings()


def ask_name(
    services: Services,
    title: str,
    suggestion: str,
    named: Callable[[str], object],
    replacing: str | None = None,
) -> None:
    def check(typed: str) -> str:
        refresh(services)
        return services.rule_sets.checked_name(typed, replacing)

    services.stack.push(Prompt(services, title, suggestion, check, named, LONGEST_NAME))


def import_rules(services: Services, path: Path, quietly: bool = False) -> RuleSet | None:
    """Add a rule file to the sets. With `quietly`, an error is a notice instead of a dialog."""
    refresh(services)
    try:
        imported = services.rule_sets.resolve_import(read_rule_file(path), path.stem)
        known = services.rule_sets.get(imported.name) is not None
        if not known:
            save(services, imported)
    except Problem as problem:
        if quietly:
            services.notify(explain(problem), warning=True)
        else:
            services.stack.push(
                Dialog(services, _("These rules can't be imported"), explain(problem))
            )
        return None
    text = _("You already have these rules, as “{name}”.") if known else _("Imported “{name}”.")
    services.notify(text.format(name=own_label(imported)))
    return imported


def export_rules(services: Services, rule_set: RuleSet) -> None:
    # Without the suffix, Windows would take a name such as CON for a device.
    stem = "-".join([*re.findall(r"\w+", own_label(rule_set).lower()), "rules"])
    save_file(services, _("Export rules"), f"{stem}.json", rule_set.file_text)
