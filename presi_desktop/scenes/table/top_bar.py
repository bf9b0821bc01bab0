"""The bar along the top of the table: the round, the decrees, and the menu and panel buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from presi_desktop.storage.settings.preferences import PREFERENCES
from presi_desktop.table import Act
from presi_desktop.text import _
from presi_desktop.text.challenges import origin_name
from presi_desktop.text.decrees import decree_text
from presi_desktop.text.players import goal_now
from presi_desktop.text.rule_sets import planned_text

from ..stage.panels import draw_title, top_bar
from ..toolkit.dialogs.messages import Dialog
from ..toolkit.ui import theme
from ..toolkit.ui.actions import Action
from ..toolkit.ui.form import Callback
from ..toolkit.ui.layout import Font, Icon, Space, align, cut_left, cut_right, left_of, right_of
from ..toolkit.ui.widgets import Button, Look, Ui
from .party import PartyTally
from .request_screen import request_screen
from .run_strip import RunStrip
from .side_panel import SidePanel
from .tabletop import PARTY_ICONS, Tabletop

_REQUEST_WIDTH = 190


class TopBar:
    def __init__(self, top: Tabletop, side: SidePanel, prefer: Callable[..., None]) -> None:
        self._top = top
        self._stack = top.stack
        self._side = side
        self._prefer = prefer
        self.run_strip: RunStrip | None = None

    def buttons(
        self, pause: Callback, how_to_play: Callback, stay_out: Button | None
    ) -> list[Button]:
        """The menu button, and then the others from right to left."""
        state, bar, toggle = self._top.state, top_bar(self._stack.area), self._side.toggle
        menu, room = cut_left(bar, bar.h)
        buttons = [Button("menu", menu, _("Menu (Esc)"), pause, Look.GLASS, "menu")]

        def add(
            key: str, label: str, action: Callback, icon: str, width: float = bar.h, **more: Any
        ) -> None:
            nonlocal room
            rect, room = cut_right(room, width, Space.S)
            buttons.append(Button(key, rect, label, action, Look.GLASS, icon, Font.LABEL, **more))

        add("log", _("Log (L)"), toggle, "log", repeats=True, shortcut=Action.LOG)
        add("help", _("How to play"), how_to_play, "help")
        if any(who.is_human for who in state.seats):
            label = _("Sort my hand (Z)")
            add("sort", label, self._next_sort, "sort", repeats=True, shortcut=Action.SORT)
        if state.party.kind:
            add("party", _("Party tally"), self._open_tally, PARTY_ICONS[state.party.kind])
        if Act.BORROW_SCREEN in state.offers:
            label = _("Look at my cards")
            ask = partial(request_screen, self._top)
            add("borrow", label, ask, "person", _REQUEST_WIDTH, shortcut=Action.ASK_FOR_SCREEN)
        if Act.HIDE_CARDS in state.offers:
            hide = self._top.action(Act.HIDE_CARDS)
            add("hide", _("Hide my cards (V)"), hide, "eye_off", shortcut=Action.HIDE_CARDS)
        if stay_out:
            buttons.append(stay_out._replace(rect=cut_right(room, bar.h)[0], icon="flag"))
        return buttons

    def draw_heading(self, ui: Ui, buttons: Sequence[Button], call: str, icon: str) -> None:
        """Draw the round, and the party's `call` or the latest decree, between the `buttons`."""
        state, standing = self._top.state, self._top.state.view.standing
        room = left_of(buttons[-1].rect, top_bar(ui.area), Space.S)
        room, note = right_of(buttons[0].rect, room, Space.M), self._note()
        number = len(standing.results) + state.in_round
        title = _("Round {number}").format(number=number)
        if self.run_strip and state.view.rules.max_rounds > 1:
            title = _("Round {number} of {count}").format(
                number=number, count=state.view.rules.max_rounds
            )
        with ui.spoken(first=True):
            ui.describe(f"{title} · {note}")
        if call:
            ui.notice_place = None  # A notice waits until the call has been answered.
        elif ui.offer_to_notice(cut_right(room, room.h, Space.S)[1]):
            if standing.decrees:
                self._draw_decrees(ui, cut_right(room, room.h)[0])
            return
        with ui.unspoken():
            rest = draw_title(ui, room, title, "" if call else note)
        if call:
            ui.pill(call, rest.center, Font.LARGE, theme.BLUE, theme.INK, icon=icon, width=rest.w)
        elif standing.decrees:
            self._draw_decrees(ui, rest)
        elif self.run_strip:
            self.run_strip.draw(ui, rest)

    def _draw_decrees(self, ui: Ui, room: FRect) -> None:
        *earlier, latest = self._top.state.view.standing.decrees
        label = decree_text(latest, ui.terms) + (f"  +{len(earlier)}" if earlier else "")
        width = Icon.LARGE + ui.text_width(label, Font.LABEL, True) + 2 * Space.L
        rect, show = align(room, min(width, room.w), anchor="midleft"), self._show_decrees
        ui.button("decrees", rect, label, show, Look.SUGGESTED, icon="scroll", size=Font.LABEL)

    def _note(self) -> str:
        session, view = self._top.table.session, self._top.state.view
        if support := self.run_strip and self.run_strip.note(view):
            return support
        note = _("Practice") if session.practice else goal_now(view)
        if session.notes.next_rules:
            planned = planned_text(view.rules, session.notes.next_rules, self._top.stage.terms)
            return f"{note}  ·  {planned}"
        if challenge := origin_name(session.origin):
            return f"{note}  ·  {challenge}"
        return note

    def _open_tally(self) -> None:
        self._stack.push(PartyTally(self._top))

    def _next_sort(self) -> None:
        sorts = PREFERENCES["sort"].values
        self._prefer(sort=sorts[sorts.index(self._top.state.preferences.sort) - 1])

    def _show_decrees(self) -> None:
        text = "\n".join(
            decree_text(decree, self._top.stage.terms)
            for decree in self._top.state.view.standing.decrees
        )
        self._stack.push(Dialog(self._stack, _("Decrees in force"), text))
