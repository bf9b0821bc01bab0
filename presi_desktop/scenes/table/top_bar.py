"""The bar along the top of the table: the round, the decrees, and the menu and panel buttons."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from presi_desktop.rules import Phase
from presi_desktop.rules.legal import has_out_of_turn_moves
from presi_desktop.wording import _
from presi_desktop.wording.events import decree_text
from presi_desktop.wording.players import goal

from ..dialogs.messages import Dialog
from ..stage.panels import draw_title, top_bar
from ..ui.actions import Action
from ..ui.form import Callback
from ..ui.layout import Font, Icon, Space, align, cut_left, cut_right, left_of, right_of
from ..ui.widgets import Button, Look, Ui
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
) -> list[Button]:
    """The menu button, and then the others from right to left."""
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
    if controller.preferences.party != "off":
        add("party", _("Party tally"), partial(side.toggle, "party"), "cup", repeats=True)
    out_of_turn_moves = has_out_of_turn_moves(view.rules)
    playing = view.phase is Phase.PLAY and not controller.humans_are_out
    if controller.hot_seat.shared and out_of_turn_moves and playing:
        label, ask = _("Ask for the screen"), partial(_request_screen, controller)
        add("borrow", label, ask, "person", _REQUEST_WIDTH, shortcut=Action.ASK_FOR_SCREEN)
    return buttons


def draw_heading(ui: Ui, controller: TableController, buttons: Sequence[Button]) -> None:
    """Draw the round and the latest decree in the room that `buttons` leave."""
    view, practice = controller.view, controller.session.practice
    decrees, number = view.standing.decrees, len(view.standing.results) + controller.in_round
    room = right_of(buttons[0].rect, left_of(buttons[-1].rect, top_bar(ui.area), Space.S), Space.M)
    note = _("Practice") if practice else goal(view.rules)
    if not decrees and not practice:
        note += "  ·  " + _("Deal {number}").format(number=controller.session.deal_number)
    rest = draw_title(ui, room, _("Round {number}").format(number=number), note)
    if decrees:
        label = decree_text(decrees[-1]) + (f"  +{len(decrees) - 1}" if decrees[1:] else "")
        width = Icon.LARGE + ui.text_width(label, Font.LABEL, True) + 2 * Space.L
        rect = align(rest, min(width, rest.w), anchor="midleft")
        show = partial(_show_decrees, controller)
        ui.button("decrees", rect, label, show, Look.CHOSEN, icon="scroll", size=Font.LABEL)


def _show_decrees(controller: TableController) -> None:
    services, view = controller.services, controller.view
    text = "\n".join(map(decree_text, view.standing.decrees))
    services.stack.push(Dialog(services, _("Decrees in force"), text))


def _request_screen(controller: TableController) -> None:
    services, hot_seat = controller.services, controller.hot_seat
    hot_seat.cover()  # whoever asks is about to look at the screen
    controller.lend_screen(None)
    people = {seat: controller.stage.names[seat] for seat in hot_seat.holders(controller.table)}
    services.stack.push(RequestScreenDialog(services, people, controller.lend_screen))
