"""Changing the rules of a match between its rounds. No saved set is touched."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from presi_desktop.rules import Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.settings.rule_files import DEFAULT_PRESET
from presi_desktop.settings.rule_sets import RuleSet
from presi_desktop.wording import _
from presi_desktop.wording.rule_sets import listed_label

from ..core.scene import Scene
from ..core.services import Services
from ..house_rules.options_page import OptionsPage
from ..ui.canvas import Point
from ..ui.page import Choice, footer, header_row, paint_felt, sheet
from ..ui.widgets import Look, Ui

_SIZE = (1040, 560)
_PICKER_WIDTH = 280
# Another set is for another game, but the same match.
_KEPT = ("scoring", "target_points", "max_rounds")


class ChangeRules(Scene):
    def __init__(
        self, services: Services, name: str, rules: Rules, keep: Callable[[Rules], object]
    ) -> None:
        super().__init__(services)
        began = services.rule_sets.get(name) or RuleSet.of_preset(DEFAULT_PRESET)
        self.draft = replace(began, rules=rules)
        self._keep = keep
        self._page = OptionsPage(self._set_rules, services.preferences.four_colour)

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self.draft.rules, ()

    def mouse_move(self, point: Point) -> bool:
        return self._page.point_at(point)

    def draw(self, ui: Ui) -> None:
        paint_felt(ui, self.services.preferences.cloth)
        body, sets = sheet(ui, _("Change the rules"), *_SIZE), self.services.rule_sets
        picker, named = header_row(body, _PICKER_WIDTH), partial(listed_label, sets)
        ui.choice(
            "set", picker, sets.names, self.draft.name, named, self._take_set, label=_("Rules")
        )
        self._page.draw(ui, body, self.draft)
        use = Choice("use", _("Use these rules"), self._use, Look.PRIMARY, "check")
        footer(ui, body, [Choice("cancel", _("Cancel"), self.back)], [use])

    def _set_rules(self, rules: Rules) -> None:
        self.draft = replace(self.draft, rules=rules)

    def _take_set(self, name: str) -> None:
        if chosen := self.services.rule_sets.get(name):
            kept = {option: getattr(self.draft.rules, option) for option in _KEPT}
            self.draft = replace(chosen, rules=chosen.rules.changed(kept))

    def _use(self) -> None:
        self.back()
        self._keep(self.draft.rules)
