"""Table settings: a row for each preference, beside a preview of the table."""

from functools import partial

from pygame import FRect

from presi_desktop.rules import Rules, Title, parse_cards
from presi_desktop.rules.options import Value
from presi_desktop.settings.preferences import PREFERENCES, Preference, Preferences, Tab
from presi_desktop.wording import _
from presi_desktop.wording.players import title_name
from presi_desktop.wording.preferences import (
    choice_label,
    preference_help,
    preference_label,
    tab_label,
)

from ..art.felt import table
from ..core.scene import Scene
from ..core.services import Services
from ..stage.hand import in_order
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..ui import theme
from ..ui.page import Choice, footer, paint_felt, sheet
from ..ui.widgets import Look, Ui

_PREVIEW = 320
_CONTROL = 200
_ROW = 88
_SLIDER_STEP = 5
_HAND = parse_cards("4H 7C 9S JD KC AH")


class TableSettings(Scene):
    def __init__(self, services: Services, over_table: bool = False) -> None:
        super().__init__(services)
        self.opaque = not over_table
        self.tab = Tab.PLAY

    def draw(self, ui: Ui) -> None:
        if self.opaque:
            paint_felt(ui, self.services.preferences.cloth)
        body = sheet(ui, _("Table settings"), 900, 410, _("Changes apply at once."))
        width = body.w - _PREVIEW - 26
        ui.tabs("tab", FRect(*body.topleft, width, 42), list(Tab), self.tab, tab_label, self._open)
        shown = self._shown()
        rows = FRect(body.x, body.y + 56, width, body.h - 56)
        with ui.scrolling(self.tab, rows, len(shown) * _ROW) as top:
            for index, preference in enumerate(shown):
                row = FRect(rows.x, top + index * _ROW, width, _ROW)
                if index:
                    ui.box(FRect(*row.topleft, width, 1), theme.LINE)
                draw_preference(ui, self.services, preference, FRect(row.x, row.y + 7, width, 38))
                words = preference_help(preference.name)
                ui.paragraph(words, (row.x, row.y + 48), width, 13, theme.MUTED)
        preview = FRect(body.right - _PREVIEW, body.y, _PREVIEW, body.h)
        _draw_preview(ui, preview, self.services.preferences)
        changed = self._defaults().items() - vars(self.services.preferences).items()
        reset = Choice("reset", _("Reset this tab"), self._reset if changed else None, icon="reset")
        footer(ui, body, [reset], [Choice("done", _("Done"), self.back, Look.PRIMARY, "check")])

    def _open(self, tab: Tab) -> None:
        self.tab = tab

    def _shown(self) -> list[Preference]:
        return [each for each in PREFERENCES.values() if each.tab is self.tab]

    def _defaults(self) -> dict[str, Value]:
        return {each.name: getattr(Preferences(), each.name) for each in self._shown()}

    def _reset(self) -> None:
        self.services.prefer(**self._defaults())


def draw_preference(ui: Ui, services: Services, preference: Preference, row: FRect) -> None:
    """Its name, and the control that suits its values."""
    name, value = preference.name, getattr(services.preferences, preference.name)
    ui.text(preference_label(name), row.midleft, bold=True, width=row.w - _CONTROL - 10)
    rect = FRect(row.right - _CONTROL, row.y, _CONTROL, row.h)
    change = partial(_change, services, name)
    if isinstance(value, bool):
        ui.switch(name, rect, value, change)
    elif isinstance(value, int):
        track = FRect(*rect.topleft, rect.w - 40, rect.h)
        ui.slider(name, track, value, int(preference.values[-1]), change, _SLIDER_STEP)
        ui.text(str(value), rect.midright, 15, bold=True, anchor="midright")
    else:
        ui.choice(name, rect, preference.values, value, choice_label, change)


def _change(services: Services, name: str, value: Value) -> None:
    services.prefer(**{name: value})
    if name == "volume":
        services.sounds.play("turn")


def _draw_preview(ui: Ui, room: FRect, style: Preferences) -> None:
    size = ui.pixels(room).size
    # The table runs off both sides, as if seen from close by.
    area = (-size[0] // 3, ui.px(26), size[0] * 5 // 3, size[1] - ui.px(52))
    ui.picture(table(size, area, style.cloth), room.center)
    ui.box(room.inflate(8, 8), None, 14, theme.PANEL, 5)  # rounds the picture's corners
    x = room.centerx
    for place in range(-2, 3):
        pose = Pose(x + place * 22, room.y + 116 + place**2 * 2, 68, -place * 7)
        draw_card(ui, None, pose, style)
    ui.pill(title_name(Title.SCUMBAG), (x, room.y + 38), 14, theme.INK, border=theme.LINE)
    hand = in_order(_HAND, Rules(), False, style.sort)
    for index, card in enumerate(hand):
        turn = index - (len(hand) - 1) / 2
        pose = Pose(x + turn * 36, room.bottom - 134 + turn**2 * 2, 92, -turn * 4)
        draw_card(ui, card, pose, style)
