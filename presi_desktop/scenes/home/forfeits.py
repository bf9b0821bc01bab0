"""The list of forfeits, to add to, rewrite and thin out."""

from functools import partial

from presi_desktop.storage.settings.settings_format import MOST_FORFEITS
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import _, ngettext
from presi_desktop.text.forfeits import usual_forfeits

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.messages import Prompt, confirm
from ..toolkit.ui import theme
from ..toolkit.ui.form import Control, Dimmed
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Height, Space, columns, cut_top, pad
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.parts import draw_rule, scrolling_rows
from ..toolkit.ui.widgets import Look, Ui

_SIZE = (640, 460)
_LONGEST = 48  # letters, which fit on the curtain


class ForfeitList(Scene):
    """Every change is kept at once."""

    opaque = False

    def __init__(self, stack: Stack, settings: SettingsStore) -> None:
        super().__init__(stack)
        self._settings = settings
        self._typed = ""
        self.form.focus = "new"

    @property
    def _texts(self) -> list[str]:
        """In the order in which they will be called."""
        kept = self._settings.forfeits
        texts = list(kept.forfeits or usual_forfeits())
        called = kept.forfeits_called % len(texts)
        return texts[called:] + texts[:called]

    def draw(self, ui: Ui) -> None:
        texts = self._texts
        count = len(texts)
        note = ngettext("{count} forfeit", "{count} forfeits, called in this order", count)
        body = sheet(ui, _("Forfeits"), *_SIZE, note.format(count=count))
        top, room = cut_top(body, Height.LARGE, Space.S)
        field, plus = columns(top, FILL, top.h, gap=Space.S)
        add = (
            self._add
            if self._typed.strip() and count < MOST_FORFEITS
            else Dimmed(
                _("The list is full.") if self._typed.strip() else _("Type something first.")
            )
        )
        hint, typed = _("Type a forfeit, then Enter"), partial(setattr, self, "_typed")
        ui.field(
            "new", field, self._typed, typed, hint=hint, limit=_LONGEST, submit=add, label=hint
        )
        ui.button("add", plus, _("Add"), add, icon="plus")
        with scrolling_rows(ui, "forfeits", room, count, Height.SMALL, Space.XS) as cells:
            for index, (text, row) in enumerate(zip(texts, cells, strict=True)):
                words, trash = columns(row, FILL, row.h, gap=Space.S)
                delete = (
                    partial(self._replace, index, "")
                    if count > 1
                    else Dimmed(_("The list needs at least one."))
                )
                if ui.declare(Control(f"edit{index}", words, text, partial(self._ask, index))):
                    ui.box(words, theme.STRIPE)
                if row.colliderect(room):
                    draw_label(ui, pad(words, Space.S, 0), text)
                    draw_rule(ui, row)
                ui.button(f"delete{index}", trash, _("Delete"), delete, Look.QUIET, icon="trash")
        reset = (
            self._ask_to_reset
            if self._settings.forfeits.forfeits
            else Dimmed(_("Nothing has been changed."))
        )
        usual = Choice("reset", _("Back to the usual list"), reset, icon="reset")
        footer(ui, body, [usual], [Choice("done", _("Done"), self.back, Look.PRIMARY, "check")])

    def _add(self) -> None:
        self._settings.remember_forfeits([self._typed.strip(), *self._texts], 0)
        self._typed = ""
        self.form.scrollers["forfeits"].offset = 0

    def _ask(self, index: int) -> None:
        keep, text = partial(self._replace, index), self._texts[index]
        self.stack.push(
            Prompt(self.stack, _("Rewrite the forfeit"), text, str.strip, keep, _LONGEST)
        )

    def _replace(self, index: int, text: str) -> None:
        texts = self._texts
        texts[index] = text
        self._settings.remember_forfeits(filter(None, texts), 0)

    def _ask_to_reset(self) -> None:
        text, reset = (
            _("Your own forfeits will be gone for good."),
            partial(self._settings.remember_forfeits, (), 0),
        )
        confirm(self.stack, _("Back to the usual list"), text, _("Delete"), reset)
