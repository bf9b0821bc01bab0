"""Changing the current rules. Each change is saved as it is made."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from presi_desktop.rules import Rules
from presi_desktop.rules.options import Value
from presi_desktop.settings.rule_sets import RuleSet
from presi_desktop.wording import _
from presi_desktop.wording.options import preset_label

from ..core.services import Services
from . import rule_set_actions


class CurrentRules:
    """`players` is the size of the table that they are for. `changed` follows every change."""

    def __init__(
        self, services: Services, players: int, changed: Callable[[], object] = lambda: None
    ) -> None:
        rule_set_actions.refresh(services)
        self.players = players
        self._services = services
        self._changed = changed
        self.as_chosen = self.rules  # before the changes that can be undone

    @property
    def rule_set(self) -> RuleSet:
        return self._services.rule_set

    @property
    def rules(self) -> Rules:
        return self.rule_set.rules

    def choose(self, name: str) -> None:
        self._services.choose_rules(name)
        self.as_chosen = self.rules
        self._changed()

    def undo(self) -> None:
        self.change(self.as_chosen.as_dict())

    def change(self, options: Mapping[str, Value]) -> None:
        """A preset never changes, so its first change makes a set, which goes with its last."""
        services, sets = self._services, self._services.rule_sets
        rule_set_actions.refresh(services)
        edited = replace(self.rule_set, rules=self.rules.changed(options))
        given_name = _("{preset}, our way").format(preset=preset_label(edited.preset))
        if edited.is_preset and edited.changes:
            edited = replace(edited, name=sets.free_name(given_name))
            rule_set_actions.save(services, edited)
        elif not edited.changes and edited.name.rstrip(" 0123456789") == given_name:
            rule_set_actions.delete(services, edited.name)
            edited = replace(edited, name=sets.listed_name(edited.preset))
        elif not edited.is_preset:
            rule_set_actions.save(services, edited, edited.name)
        services.choose_rules(edited.name)
        services.save_settings()
        self._changed()
