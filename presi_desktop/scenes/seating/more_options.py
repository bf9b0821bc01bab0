"""The options of New game that few tables need: the deal number, and party mode for one."""

from pygame import FRect

from presi_desktop.rules import Problem
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import N_, _, explain
from presi_desktop.text.preferences import preference_help

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.labels import CAPTIONED, draw_caption, draw_paragraph, draw_warning
from ..toolkit.ui.layout import Font, Height, Space, cut_top, line_height, rows
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.widgets import Look, Ui
from .table_options import PARTY_HEIGHT, draw_party

_WIDTH, _WORDS = 560, 2 * line_height(Font.LABEL) + Space.XL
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
        self.with_party = True

    @property
    def problem(self) -> Problem | None:
        try:
            deal_number(self.typed)
        except Problem as problem:
            return problem
        return None

    def draw(self, ui: Ui) -> None:
        heights = [PARTY_HEIGHT + _WORDS] * self.with_party + [CAPTIONED + _WORDS]
        body = sheet(ui, _("More options"), _WIDTH, sum(heights))
        *party, deal = rows(body, *heights)
        for room in party:
            tabs, words = cut_top(room, PARTY_HEIGHT, Space.S)
            draw_party(ui, tabs, self._settings, self._party_settings)
            with ui.unspoken():
                draw_paragraph(ui, words, preference_help("party"), Font.LABEL, theme.MUTED)
        self._draw_deal(ui, deal)
        close = Dimmed(explain(self.problem, ui.pack)) if self.problem else self.back
        footer(ui, body, right=[Choice("done", _("Done"), close, Look.PRIMARY, "check")])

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
