"""The editor of house rules: opening, saving, renaming and deleting rule sets."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from presi_desktop.rules import PRESETS, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.settings.rule_files import DEFAULT_PRESET
from presi_desktop.settings.rule_sets import RuleSet
from presi_desktop.wording import _
from presi_desktop.wording.options import preset_label
from presi_desktop.wording.rule_sets import listed_label, own_label

from ..core.scene import Scene
from ..core.services import Services
from ..dialogs.files import choose_file
from ..dialogs.messages import Dialog, confirm
from ..ui.canvas import Point
from ..ui.form import Callback, Dimmed
from ..ui.layout import FILL, Space, columns
from ..ui.page import Choice, footer, header_row, paint_felt, sheet
from ..ui.widgets import Look, Ui
from . import rule_set_actions
from .gallery import Gallery
from .options_page import OptionsPage

_SIZE = (1040, 560)
_TOOLBAR_WIDTH = 650
_GALLERY_WIDTH = 124


class HouseRules(Scene):
    """The editor. Its Play button calls `play`, and leaving calls `left`, with the set's name."""

    def __init__(
        self,
        services: Services,
        name: str | None = None,
        play: Callable[[str], None] = lambda name: None,
        left: Callable[[str], None] = lambda name: None,
    ) -> None:
        super().__init__(services)
        rule_set_actions.refresh(services)
        self._on_play = play
        self._on_leaving = left
        self.page = OptionsPage(self._set_rules, services.preferences.four_colour)
        self._open(name or services.last_table.rules_name)

    @property
    def unsaved(self) -> bool:
        return self.draft != self.saved

    def switch_to(self, name: str) -> None:
        self._confirm_unsaved(partial(self._open, name))

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self.draft.rules, ()

    def draw(self, ui: Ui) -> None:
        paint_felt(ui, self.services.preferences.cloth)
        body = sheet(ui, _("House rules"), *_SIZE)
        self._draw_tools(ui, header_row(body, _TOOLBAR_WIDTH))
        self.page.draw(ui, body, self.draft)
        preset = self.draft.preset
        reset = (
            partial(self._set_rules, Rules.preset(preset))
            if self.draft.changes
            else Dimmed(_("Nothing has been changed."))
        )
        reset_label = _("Reset to {preset}").format(preset=preset_label(preset))
        save_label = _("Save as…") if self.draft.is_preset else _("Save")
        play = partial(self._save, self._play)
        footer(
            ui,
            body,
            [Choice("back", _("Back"), self.back), Choice("reset", reset_label, reset)],
            [
                Choice(
                    "save",
                    save_label,
                    self._save if self.unsaved else Dimmed(_("Nothing has been changed.")),
                ),
                Choice("play", _("Play with these rules"), play, Look.PRIMARY, "cards"),
            ],
        )

    def mouse_move(self, point: Point) -> bool:
        return self.page.point_at(point)

    def back(self) -> None:
        self._confirm_unsaved(self._leave)

    def close(self) -> None:
        """Save any changes as a new set, since a closing window can't ask what to do with them."""
        if self.unsaved:
            name = _("{name} (draft)").format(name=own_label(self.draft))
            rule_set_actions.refresh(self.services)
            rule_set_actions.save(
                self.services, replace(self.draft, name=self.services.rule_sets.free_name(name))
            )

    def _draw_tools(self, ui: Ui, room: FRect) -> None:
        own = not self.draft.is_preset
        tools: list[tuple[str, str, Callback | None]] = [
            (
                "edit",
                _("Rename"),
                self._rename if own else Dimmed(_("Only for rules of your own.")),
            ),
            ("copy", _("Save a copy"), self._copy),
            (
                "trash",
                _("Delete"),
                self._ask_to_delete if own else Dimmed(_("Only for rules of your own.")),
            ),
            ("import", _("Import a file"), self._choose_file),
            ("export", _("Export as a file"), self._export),
        ]
        picker, gallery, *squares = columns(
            room, FILL, _GALLERY_WIDTH, *[room.h] * len(tools), gap=Space.S
        )
        names = self.services.rule_sets.names
        ui.choice(
            "set", picker, names, self.draft.name, self._label, self.switch_to, label=_("Rules")
        )
        ui.button("gallery", gallery, _("Gallery"), self._browse, icon="cards")
        for (icon, label, action), square in zip(tools, squares, strict=True):
            ui.button(icon, square, label, action, icon=icon)

    def _browse(self) -> None:
        self.services.stack.push(Gallery(self.services, self.draft.name, self.switch_to))

    def _label(self, name: str) -> str:
        label = listed_label(self.services.rule_sets, name)
        unsaved = self.unsaved and name == self.draft.name
        return _("Not saved: {name}").format(name=label) if unsaved else label

    def _open(self, name: str) -> None:
        self.saved = self.services.rule_sets.get(name) or RuleSet.of_preset(DEFAULT_PRESET)
        self.draft = self.saved
        self.page.forget_changes()

    def _set_rules(self, rules: Rules) -> None:
        self.draft = replace(self.draft, rules=rules)

    def _confirm_unsaved(self, then: Callback) -> None:
        """Call `then` once the player has saved or discarded any changes."""

        def discard() -> None:
            self.draft = self.saved
            then()

        if not self.unsaved:
            then()
            return
        text = _("Your changes to “{name}” are not saved.")
        choices = [
            Choice("discard", _("Discard"), discard, Look.DANGER),
            Choice("cancel", _("Keep editing"), None),
            Choice("save", _("Save"), partial(self._save, then), Look.PRIMARY),
        ]
        text = text.format(name=own_label(self.draft))
        self.services.stack.push(Dialog(self.services, _("Save your changes?"), text, choices))

    def _save(self, then: Callback = lambda: None) -> None:
        def save_as(name: str, replacing: str | None = None) -> None:
            self._save_as(name, replacing)
            then()

        if not self.unsaved:
            then()
        elif self.draft.is_preset:
            suggestion = self.services.rule_sets.free_name(_("Our rules"))
            rule_set_actions.ask_name(self.services, _("Name your rules"), suggestion, save_as)
        else:
            save_as(self.draft.name, self.draft.name)

    def _save_as(self, name: str, replacing: str | None = None) -> None:
        rule_set_actions.save(self.services, replace(self.draft, name=name), replacing)
        self.services.speech.say(_("Saved."))
        self._open(name)

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self.saved = replace(self.services.rule_sets.get(old) or self.saved, name=name)
            rule_set_actions.save(self.services, self.saved, old)
            self.draft = replace(self.draft, name=name) if unsaved else self.saved
            if self.services.last_table.rules_name == old:
                self.services.remember_table(name, self.services.last_table.seats)

        old, unsaved = self.draft.name, self.unsaved
        rule_set_actions.ask_name(self.services, _("Rename"), old, rename, old)

    def _copy(self) -> None:
        suggestion = self.services.rule_sets.free_name(own_label(self.draft))
        rule_set_actions.ask_name(self.services, _("Save a copy"), suggestion, self._save_as)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            rule_set_actions.delete(self.services, self.draft.name)
            self._open(self.services.rule_sets.names[list(PRESETS).index(self.draft.preset)])

        text = _("“{name}” will be gone for good. Matches played with it keep their rules.")
        title = _("Delete these rules?")
        confirm(self.services, title, text.format(name=self.draft.name), _("Delete"), delete)

    def _choose_file(self) -> None:
        def opened(path: Path) -> None:
            if imported := rule_set_actions.import_rules(self.services, path):
                self.switch_to(imported.name)

        choose_file(self.services, _("Import rules"), opened)

    def _export(self) -> None:
        rule_set_actions.export_rules(self.services, self.draft)

    def _leave(self) -> None:
        self.services.stack.pop()
        self._on_leaving(self.saved.name)

    def _play(self) -> None:
        self._leave()
        self._on_play(self.saved.name)
