"""More rules: every option of the current rules, and the tools that name and share a set."""

from dataclasses import replace
from pathlib import Path

from pygame import FRect

from presi_desktop.rules import Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.text import _
from presi_desktop.text.options import own_label

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.files import choose_file
from ..toolkit.dialogs.messages import confirm
from ..toolkit.ui.canvas import Point
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.layout import FILL, Space, columns
from ..toolkit.ui.page import Choice, On, draw_page, footer, header_row, whole
from ..toolkit.ui.widgets import Look, Ui
from .controls import draw_set_picker
from .current_rules import CurrentRules
from .options_page import OptionsPage
from .rule_builder import TryRule
from .rule_set_actions import ask_name, export_rules, import_rules

_SIZE = (1040, 560)
_TOOLBAR_WIDTH = 600


def undo_choice(current: CurrentRules) -> Choice:
    if current.undone and current.rules == current.as_chosen:
        return Choice("undo", _("Redo changes"), current.redo, Look.QUIET, "reset")
    changed = current.rules != current.as_chosen
    action = current.undo if changed else Dimmed(_("Nothing has been changed."))
    return Choice("undo", _("Undo changes"), action, Look.QUIET, "undo")


class MoreRules(Scene):
    def __init__(self, stack: Stack, current: CurrentRules, try_rule: TryRule) -> None:
        super().__init__(stack)
        self.current = current
        self._settings = current.settings
        self.page = OptionsPage(stack, current, try_rule)

    def choose(self, name: str) -> None:
        self.current.choose(name)
        self.page.forget_changes()

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self.current.rules, ()

    def draw(self, ui: Ui) -> None:
        body = draw_page(ui, _("More rules"), *_SIZE, on=On.FELT)
        self._draw_tools(ui, header_row(body, _TOOLBAR_WIDTH))
        self.page.draw(ui, whole(body))
        done = Choice("done", _("Done"), self.back, Look.PRIMARY, "check")
        footer(ui, body, [undo_choice(self.current)], [done])

    def mouse_move(self, point: Point) -> bool:
        return self.page.point_at(point)

    def _draw_tools(self, ui: Ui, room: FRect) -> None:
        own, not_own = not self.current.rule_set.is_preset, Dimmed(_("Only for rules of your own."))
        tools: list[tuple[str, str, Callback]] = [
            ("edit", _("Rename"), self._rename if own else not_own),
            ("copy", _("Save a copy"), self._copy),
            ("trash", _("Delete"), self._ask_to_delete if own else not_own),
            ("import", _("Import a file"), self._choose_file),
            ("export", _("Export as a file"), self._export),
        ]
        picker, *squares = columns(room, FILL, *[room.h] * len(tools), gap=Space.XS)
        draw_set_picker(ui, picker, self.stack, self._settings, self.choose)
        for (icon, label, action), square in zip(tools, squares, strict=True):
            ui.button(icon, square, label, action, Look.QUIET, icon=icon)

    def _save_as(self, name: str, replacing: str | None = None) -> None:
        self._settings.keep_rules(replace(self.current.rule_set, name=name), replacing)
        self._settings.choose_rules(name)
        self._settings.save()
        self.stack.speech.say(_("Saved."))

    def _rename(self) -> None:
        old = self.current.rule_set.name
        ask_name(
            self.stack, self._settings, _("Rename"), old, lambda name: self._save_as(name, old), old
        )

    def _copy(self) -> None:
        suggestion = self._settings.rule_sets.free_name(own_label(self.current.rule_set))
        ask_name(self.stack, self._settings, _("Save a copy"), suggestion, self._save_as)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._settings.delete_rules(doomed.name)
            self.choose(self._settings.rule_sets.listed_name(doomed.preset))

        doomed = self.current.rule_set
        text = _("“{name}” will be gone for good. Matches played with it keep their rules.")
        title = _("Delete these rules?")
        confirm(self.stack, title, text.format(name=doomed.name), _("Delete"), delete)

    def _choose_file(self) -> None:
        def opened(path: Path) -> None:
            if imported := import_rules(self.stack, self._settings, path):
                self.choose(imported.name)

        choose_file(self.stack, _("Import rules"), opened)

    def _export(self) -> None:
        export_rules(self.stack, self.current.rule_set)
