"""The bar along the top of the table: the round, the decrees, and the menu and panel buttons."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from presi_desktop.rules.legal import has_out_of_turn_moves
from presi_desktop.settings.preferences import PREFERENCES
from presi_desktop.wording import _
from presi_desktop.wording.challenges import origin_name
from presi_desktop.wording.decrees import decree_text
from presi_desktop.wording.players import goal_now
from presi_desktop.wording.rule_sets import planned_text

from ..dialogs.messages import Dialog
from ..stage.panels import draw_title, top_bar
from ..ui import theme
from ..ui.actions import Action
from ..ui.form import Callback
from ..ui.layout import Font, Icon, Space, align, cut_left, cut_right, left_of, right_of
from ..ui.widgets import Button, Look, Ui
from .bar import stay_out_button
from .controller import TableController
from .request_screen import RequestScreenDialog
from .side_panel import SidePanel

_REQUEST_WIDTH = 190


def top_buttons(
    window: FRect,
    controller: TableController,
    side: SidePanel,
    pause: Callback,
    how_to_play: Callback,
    stay_out: Callback | None,
) -> list[Button]:
    """The menu button, and then the others from right to left.

    `stay_out` is given when its button has no room beside Play.
    """
    view, bar = controller.view, top_bar(window)
    menu, room = cut_left(bar, bar.h)
    buttons = [Button("menu", menu, _("Menu (Esc)"), pause, Look.GLASS, "menu")]

    def add(
        key: str, label: str, action: Callback, icon: str, width: float = bar.h, **more: Any
    ) -> None:
        nonlocal room
        rect, room = cut_right(room, width, Space.S)
        buttons.append(Button(key, rect, label, action, Look.GLASS, icon, Font.LABEL, **more))

    add("log", _("Log (L)"), partial(side.toggle, "log"), "log", repeats=True, shortcut=Action.LOG)
    add("help", _("How to play"), how_to_play, "help")
    if controller.session.humans:
        add(
            "sort",
            _("Sort my hand (Z)"),
            partial(_next_sort, controller),
            "sort",
            repeats=True,
            shortcut=Action.SORT,
        )
    if controller.preferences.party != "off":
        add("party", _("Party tally"), partial(side.toggle, "party"), "cup", repeats=True)
    acts, hot_seat = has_out_of_turn_moves(view.rules), controller.hot_seat
    may_ask = hot_seat.has_curtain or (hot_seat.open_hands and acts)
    if may_ask and controller.in_round and not controller.humans_are_out:
        label = _("Hold on! My cards") if acts else _("Look at my cards")
        ask = partial(request_screen, controller)
        add("borrow", label, ask, "person", _REQUEST_WIDTH, shortcut=Action.ASK_FOR_SCREEN)
        if controller.hot_seat.has_curtain and controller.hot_seat.viewer is not None:
            add(
                "hide",
                _("Hide my cards (V)"),
                controller.hide_cards,
                "eye_off",
                shortcut=Action.HIDE_CARDS,
            )
    rect, room = cut_right(room, bar.h)
    if stay_out and (button := stay_out_button(controller, rect, stay_out)):
        buttons.append(button._replace(icon="flag"))
    return buttons


def draw_heading(
    ui: Ui, controller: TableController, buttons: Sequence[Button], call: str, icon: str
) -> None:
    """Draw the round, and the party's `call` or the latest decree, between the `buttons`."""
    view, practice = controller.view, controller.session.practice
    decrees, number = view.standing.decrees, len(view.standing.results) + controller.in_round
    room = right_of(buttons[0].rect, left_of(buttons[-1].rect, top_bar(ui.area), Space.S), Space.M)
    note = _("Practice") if practice else goal_now(view)
    if controller.session.notes.next_rules:
        note += "  ·  " + planned_text(view.rules, controller.session.notes.next_rules)
    elif challenge := origin_name(controller.session.origin):
        note += f"  ·  {challenge}"
    elif not decrees and not practice and (deal := controller.session.deal_number) is not None:
        note += "  ·  " + _("Deal {number}").format(number=deal)
    title = _("Round {number}").format(number=number)
    # A notice or a call needs the note's room. Among a shared screen's buttons, it needs more.
    noticing = bool(controller.services.stack.notices.waiting)
    with ui.spoken(first=True):
        ui.describe(f"{title} · {note}")
    with ui.unspoken():
        title = "" if noticing and controller.hot_seat.shared else title
        rest = draw_title(ui, room, title, "" if call or noticing else note)
    if call:
        ui.pill(call, rest.center, Font.LARGE, theme.BLUE, theme.INK, icon=icon, width=rest.w)
    elif decrees:
        label = decree_text(decrees[-1]) + (f"  +{len(decrees) - 1}" if decrees[1:] else "")
        width = Icon.LARGE + ui.text_width(label, Font.LABEL, True) + 2 * Space.L
        rect = align(rest, min(width, rest.w), anchor="midleft")
        show = partial(_show_decrees, controller)
        ui.button("decrees", rect, label, show, Look.SUGGESTED, icon="scroll", size=Font.LABEL)


def _next_sort(controller: TableController) -> None:
    sorts = PREFERENCES["sort"].values
    controller.services.prefer(sort=sorts[sorts.index(controller.preferences.sort) - 1])


def _show_decrees(controller: TableController) -> None:
    services, view = controller.services, controller.view
    text = "\n".join(map(decree_text, view.standing.decrees))
    services.stack.push(Dialog(services.stack, _("Decrees in force"), text))


def request_screen(controller: TableController) -> None:
    services, holders = controller.services, controller.hot_seat.holders(controller.table)
    controller.lend_screen(None)
    services.stack.push(
        RequestScreenDialog(services, controller.stage, holders, controller.lend_screen)
    )
