"""Changing the current rules. Each change is saved as it is made."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from presi_desktop.rules import Rules
from presi_desktop.rules.options import Value
from presi_desktop.storage.settings.rule_sets import RuleSet
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import _
from presi_desktop.text.options import preset_label


class CurrentRules:
    """`players` is the size of the table that they are for. `changed` follows every change."""

    def __init__(
        self, settings: SettingsStore, players: int, changed: Callable[[], object] = lambda: None
    ) -> None:
        settings.reload_rules()
        self.players = players
        self.settings = settings
        self._changed = changed
        self.as_chosen = self.rules  # before the changes that can be undone
        self.undone: Rules | None = None

    @property
    def rule_set(self) -> RuleSet:
        return self.settings.rule_set

    @property
    def rules(self) -> Rules:
        return self.rule_set.rules

    def choose(self, name: str) -> None:
        self.settings.choose_rules(name)
        self.as_chosen, self.undone = self.rules, None
        self._changed()

    def undo(self) -> None:
        self.undone = self.rules
        self.change(self.as_chosen.as_dict())

    def redo(self) -> None:
        if self.undone:
            self.change(self.undone.as_dict())

    def change(self, options: Mapping[str, Value]) -> None:
        """A preset never changes, so its first change makes a set, which goes with its last."""
        settings, sets = self.settings, self.settings.rule_sets
        settings.reload_rules()
        edited = replace(self.rule_set, rules=self.rules.changed(options))
        given_name = _("{preset}, our way").format(preset=preset_label(edited.preset))
        if edited.is_preset and edited.changes:
            edited = replace(edited, name=sets.free_name(given_name))
            settings.keep_rules(edited)
        elif not edited.changes and edited.name.rstrip(" 0123456789") == given_name:
            settings.delete_rules(edited.name)
            edited = replace(edited, name=sets.listed_name(edited.preset))
        elif not edited.is_preset:
            settings.keep_rules(edited, edited.name)
        settings.choose_rules(edited.name)
        settings.save()
        self._changed()
