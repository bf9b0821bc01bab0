"""Table settings: a row for each preference, beside a preview of the table."""

from functools import partial

from pygame import FRect

from presi_desktop.progress.rewards import locked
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
from ..ui.form import Dimmed
from ..ui.labels import draw_label, draw_paragraph
from ..ui.layout import FILL, Font, Height, Radius, Space, align, columns, cut_top, pad
from ..ui.page import Choice, footer, paint_felt, scrolling_rows, sheet
from ..ui.widgets import Look, Ui
from .forfeits import ForfeitList

_SIZE = (900, 412)
_PREVIEW_WIDTH = 320
_CONTROL_WIDTH = 200
_VALUE_WIDTH = 36  # the number beside a slider
_ROW = 88
_SLIDER_STEP = 5
_HAND = parse_cards("4H 6C 7S JD QC AH")


class TableSettings(Scene):
    def __init__(
        self,
        services: Services,
        over_table: bool = False,
        shared: bool = False,
        tab: Tab = Tab.PLAY,
    ) -> None:
        super().__init__(services)
        self.opaque = not over_table
        self.tab = tab
        self._shared = shared
        self._locked = locked(services.history, services.profile_id)

    def draw(self, ui: Ui) -> None:
        preferences = self.services.preferences
        if self.opaque:
            paint_felt(ui, preferences.cloth)
        body = sheet(ui, _("Table settings"), *_SIZE, _("Changes apply at once."))
        settings, preview = columns(body, FILL, _PREVIEW_WIDTH, gap=Space.XL)
        tabs, page = cut_top(settings, Height.MEDIUM, Space.M)
        ui.tabs("tab", tabs, list(Tab), self.tab, tab_label, self._open, label=_("Table settings"))
        shown = self._shown()
        with scrolling_rows(ui, self.tab, page, len(shown), _ROW) as cells:
            for preference, row in zip(shown, cells, strict=True):
                if preference is not shown[0]:
                    ui.box(align(row, height=1, anchor="midtop"), theme.LINE)
                control, words = cut_top(pad(row, 0, Space.S), Height.SMALL, Space.XS)
                idle = _("Not at a shared screen") * (
                    self._shared and preference.name == "auto_pass"
                )
                draw_preference(ui, self.services, preference, control, idle)
                with ui.unspoken():
                    draw_paragraph(
                        ui, words, preference_help(preference.name), Font.SMALL, theme.MUTED
                    )
        with ui.unspoken():
            _draw_preview(ui, preview, preferences)
        changed = self._defaults().items() - vars(preferences).items()
        reset = Choice(
            "reset",
            _("Reset this tab"),
            self._reset if changed else Dimmed(_("Nothing has been changed.")),
            icon="reset",
        )
        forfeits = [
            Choice("forfeits", _("Edit the forfeits"), self._edit_forfeits, icon="edit")
        ] * (self.tab is Tab.PARTY)
        footer(
            ui,
            body,
            [reset, *forfeits],
            [Choice("done", _("Done"), self.back, Look.PRIMARY, "check")],
        )

    def _edit_forfeits(self) -> None:
        self.services.stack.push(ForfeitList(self.services))

    def _open(self, tab: Tab) -> None:
        self.tab = tab

    def _shown(self) -> list[Preference]:
        return [self._on_offer(each) for each in PREFERENCES.values() if each.tab is self.tab]

    def _on_offer(self, preference: Preference) -> Preference:
        """Without the rewards of the career that the player has yet to earn."""
        name = preference.name
        values = tuple(each for each in preference.values if (name, each) not in self._locked)
        return preference._replace(values=values)

    def _defaults(self) -> dict[str, Value]:
        return {each.name: getattr(Preferences(), each.name) for each in self._shown()}

    def _reset(self) -> None:
        self.services.prefer(**self._defaults())


def draw_preference(
    ui: Ui, services: Services, preference: Preference, row: FRect, idle: str = ""
) -> None:
    """Draw a preference's name, and a control that suits its values or else why it is `idle`."""
    name, value = preference.name, getattr(services.preferences, preference.name)
    label, rect = columns(row, FILL, _CONTROL_WIDTH, gap=Space.S)
    with ui.unspoken():
        draw_label(ui, label, preference_label(name), Font.LARGE, bold=True)
    change = partial(_change, services, name)
    if idle:
        ui.button(name, rect, idle, Dimmed(), size=Font.LABEL)
    elif isinstance(value, bool):
        ui.switch(name, rect, value, change, label=preference_label(name))
    elif isinstance(value, int):
        track, number = columns(rect, FILL, _VALUE_WIDTH, gap=Space.XS)
        ui.slider(
            name,
            track,
            value,
            int(preference.values[-1]),
            change,
            _SLIDER_STEP,
            label=preference_label(name),
        )
        with ui.unspoken():
            draw_label(ui, number, str(value), bold=True, anchor="midright")
    else:
        ui.choice(
            name, rect, preference.values, value, choice_label, change, label=preference_label(name)
        )
    ui.explain(name, preference_help(name))


def _change(services: Services, name: str, value: Value) -> None:
    services.prefer(**{name: value})
    if name == "volume":
        services.sounds.play("turn")


def _draw_preview(ui: Ui, room: FRect, style: Preferences) -> None:
    size = ui.pixels(room).size
    # The table runs off both sides, as if seen from close by.
    area = (-size[0] // 3, ui.px(26), size[0] * 5 // 3, size[1] - ui.px(52))
    ui.picture(table(size, area, style.cloth), room.center)
    # A frame in the panel's colour rounds the picture's corners.
    ui.box(pad(room, -Space.XS), None, Radius.CONTROL + Space.XS, theme.PANEL, Space.XS + 1)
    x = room.centerx
    for place in range(-2, 3):
        pose = Pose(x + place * 22, room.y + 116 + place**2 * 2, 68, -place * 7)
        draw_card(ui, None, pose, style)
    ui.pill(title_name(Title.SCUMBAG), (x, room.y + 38), Font.LABEL, theme.INK, border=theme.LINE)
    hand = in_order(_HAND, Rules(), False, style.sort)
    for index, card in enumerate(hand):
        turn = index - (len(hand) - 1) / 2
        pose = Pose(x + turn * 36, room.bottom - 134 + turn**2 * 2, 92, -turn * 4)
        draw_card(ui, card, pose, style)
