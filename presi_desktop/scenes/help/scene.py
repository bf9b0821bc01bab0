"""How to play under the rules in force, and how to work the table."""

from collections.abc import Sequence

from pygame import FRect

from presi_desktop.rules import Card, Rules
from presi_desktop.rules.cards import JOKER_CARD
from presi_desktop.rules.combos import ladder
from presi_desktop.rules.decrees import Decree
from presi_desktop.wording import N_, _
from presi_desktop.wording.guide import guide

from ..art.cards import ASPECT
from ..core.scene import Scene
from ..core.services import Services
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..ui import theme
from ..ui.canvas import centred
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Look, Ui

_TABS = (N_("The rules"), N_("Mouse and keys"))
_CONTROLS = (
    (N_("Tab, arrows, Enter"), N_("On any screen: move between controls, and press one.")),
    (N_("Esc"), N_("Go back. At the table, drop the cards picked, or pause.")),
    (N_("Click"), N_("Pick a whole set. Click again to drop or add one card.")),
    (N_("Right-click"), N_("Pick or drop just that card.")),
    (N_("Double-click, or drag"), N_("Play at once.")),
    (N_("Left, Right"), N_("Pick the next set that you can play.")),
    (N_("Up, Down"), N_("One card more, or one fewer.")),
    (N_("Shift + Left, Right"), N_("Point at one card; Space picks or drops it.")),
    (N_("2 to 9, T, J, Q, K, A, X"), N_("Pick that rank. T is the 10, and X the joker.")),
    (N_("Enter"), N_("Play the cards picked, or finish an animation.")),
    (N_("P"), N_("Pass.")),
    (N_("D"), N_("Discard four of a kind, or jump in.")),
    (N_("S"), N_("Ask for the screen out of turn, among friends.")),
    (N_("F"), N_("Fast-forward, once every person is out.")),
    (N_("H"), N_("Get a hint.")),
    (N_("U, Ctrl+Z (Cmd+Z)"), N_("Undo your last decision.")),
    (N_("L, C"), N_("Show or hide the log; the card tracker.")),
    (N_("Page Up, Page Down"), N_("Scroll a list, or the log.")),
    (N_("F1, F11"), N_("This page; full screen.")),
)
_LADDER_HEIGHT = 112
_SIZE = 15


class HowToPlay(Scene):
    opaque = False

    def __init__(
        self, services: Services, rules: Rules, decrees: Sequence[Decree] = (), keys: bool = False
    ) -> None:
        super().__init__(services)
        self._rules = rules
        self._decrees = decrees
        self.tab = _TABS[keys]

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, _("How to play"), 820, 600)
        tabs = FRect(body.right - 340, body.y - 52, 340, 40)
        ui.tabs("tab", tabs, _TABS, self.tab, _, lambda tab: setattr(self, "tab", tab))
        if self.tab == _TABS[0]:
            self._draw_rules(ui, body)
        else:
            self._draw_controls(ui, body)
        footer(ui, body, right=[Choice("close", _("Close"), self.back, Look.PRIMARY)])

    def _draw_rules(self, ui: Ui, body: FRect) -> None:
        chapters, width = guide(self._rules, self._decrees), body.w - 20
        height = _LADDER_HEIGHT + sum(
            44 + sum(ui.paragraph_height(point, width, _SIZE) + 5 for point in chapter.points)
            for chapter in chapters
        )
        with ui.scrolling("rules", body, height) as y:
            self._draw_ladder(ui, FRect(body.x, y, body.w, _LADDER_HEIGHT))
            y += _LADDER_HEIGHT
            for chapter in chapters:
                ui.text(chapter.heading, (body.x, y + 24), 18, theme.GOLD, bold=True)
                y += 44
                for point in chapter.points:
                    ui.box(centred((body.x + 6, y + 11), 5, 5), theme.GOLD, 3)
                    y += ui.paragraph(point, (body.x + 20, y), width, _SIZE) + 5

    def _draw_ladder(self, ui: Ui, room: FRect) -> None:
        ranks = ladder(self._rules.twos == "low")
        cards = [Card(rank, "CDSH"[index % 4]) for index, rank in enumerate(ranks)]
        cards += [JOKER_CARD] * bool(self._rules.jokers)
        step = room.w / len(cards)
        width = step - 5
        for index, card in enumerate(cards):
            pose = Pose(room.x + (index + 0.5) * step, room.y + 8 + width * ASPECT / 2, width)
            draw_card(ui, card, pose, self.services.preferences)
        ui.text(_("Lowest"), (room.x + 2, room.bottom - 14), 13, theme.MUTED)
        ui.text(
            _("Highest"), (room.right - 2, room.bottom - 14), 13, theme.MUTED, anchor="midright"
        )

    def _draw_controls(self, ui: Ui, body: FRect) -> None:
        step = max(28, min(38, body.h / len(_CONTROLS)))
        with ui.scrolling("keys", body, step * len(_CONTROLS)) as top:
            for index, (keys, effect) in enumerate(_CONTROLS):
                row = FRect(body.x, top + index * step, body.w, step)
                if index % 2 == 0:
                    ui.box(row, theme.STRIPE, 6)
                ui.text(_(keys), (row.x + 12, row.centery), 14, theme.GOLD, bold=True, width=220)
                ui.text(_(effect), (row.x + 244, row.centery), 14, width=row.w - 254)
