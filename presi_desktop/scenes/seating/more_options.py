"""The options of New game that few tables need: party mode and the deal number."""

from functools import partial

from pygame import FRect

from presi_desktop.rules import Problem
from presi_desktop.storage.settings.preferences import PREFERENCES
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import N_, _, explain
from presi_desktop.text.preferences import choice_label, preference_help, preference_label

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.labels import CAPTIONED, draw_caption, draw_paragraph, draw_warning
from ..toolkit.ui.layout import FILL, Font, Height, Space, cut_right, cut_top, line_height, rows
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.widgets import Look, Ui

_SIZE = (560, 2 * (CAPTIONED + Space.S + 2 * line_height(Font.LABEL)) + Space.L)
_LONGEST_DEAL_NUMBER = 18  # digits that always fit SQLite's integers


def deal_number(typed: str) -> int | None:
    """The seed that `typed` names, or None for a fresh deal."""
    digits = "".join(typed.replace("#", "").split())
    if not digits:
        return None
    if not digits.removeprefix("-").isdecimal():
        raise Problem(N_("A deal number has only digits. Leave it empty for a fresh deal."))
    if len(digits.removeprefix("-")) > _LONGEST_DEAL_NUMBER:
        raise Problem(N_("A deal number has at most {count} digits."), count=_LONGEST_DEAL_NUMBER)
    return int(digits)


class MoreOptions(Scene):
    opaque = False

    def __init__(self, stack: Stack, settings: SettingsStore, party_settings: Callback) -> None:
        super().__init__(stack)
        self._settings = settings
        self._party_settings = party_settings
        self.typed = ""

    @property
    def problem(self) -> Problem | None:
        try:
            deal_number(self.typed)
        except Problem as problem:
            return problem
        return None

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, _("More options"), *_SIZE)
        party, deal = rows(body, FILL, FILL, gap=Space.L)
        self._draw_party(ui, party)
        self._draw_deal(ui, deal)
        close = Dimmed(explain(self.problem, ui.pack)) if self.problem else self.back
        footer(ui, body, right=[Choice("done", _("Done"), close, Look.PRIMARY, "check")])

    def _draw_party(self, ui: Ui, room: FRect) -> None:
        settings, label = self._settings, preference_label("party")
        row, words = cut_top(draw_caption(ui, room, label), Height.LARGE, Space.S)
        more, tabs = cut_right(row, row.h, Space.S)
        modes, mode = list(map(str, PREFERENCES["party"].values)), settings.preferences.party
        name = partial(choice_label, pack=ui.pack)
        ui.tabs("party", tabs, modes, mode, name, settings.party_for_now, label=label)
        ui.set_topic(None)  # These tabs turn no page.
        ui.button(
            "party_settings", more, _("Party settings"), self._party_settings, icon="settings"
        )
        draw_paragraph(ui, words, preference_help("party"), Font.LABEL, theme.MUTED)

    def _draw_deal(self, ui: Ui, room: FRect) -> None:
        def retype(text: str) -> None:
            self.typed = text

        label, close = _("Deal number"), None if self.problem else self.back
        field, words = cut_top(draw_caption(ui, room, label), Height.LARGE, Space.S)
        ui.field("deal", field, self.typed, retype, hint=_("Fresh deal"), submit=close, label=label)
        if self.problem:
            draw_warning(ui, words, explain(self.problem, ui.pack))
        else:
            text = _("The same number, rules and count of seats give a friend the same cards.")
            draw_paragraph(ui, words, text, Font.LABEL, theme.MUTED)
