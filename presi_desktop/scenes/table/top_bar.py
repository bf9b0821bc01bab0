"""The strip along the top of the table: the round, the decrees, and buttons that open things."""

from functools import partial
from typing import Any

from pygame import FRect

from presi_desktop.rules import Phase
from presi_desktop.wording import _
from presi_desktop.wording.events import decree_text
from presi_desktop.wording.players import goal

from ..dialogs.messages import Dialog
from ..ui import theme
from ..ui.actions import Action
from ..ui.form import Callback
from ..ui.widgets import Button, Look, Ui
from .controller import TableController
from .request_screen import RequestScreenDialog
from .side_panel import SidePanel


def top_buttons(
    controller: TableController, side: SidePanel, pause: Callback, how_to_play: Callback
) -> list[Button]:
    view, square = controller.view, FRect(10, 8, 38, 36)

    def button(key: str, label: str, action: Callback, icon: str, **more: Any) -> Button:
        return Button(key, square.copy(), label, action, Look.GLASS, icon, 14, **more)

    toggle_log, toggle_party = partial(side.toggle, "log"), partial(side.toggle, "party")
    at_right = [
        button("log", _("Log (L)"), toggle_log, "log", repeats=True, shortcut=Action.LOG),
        button("help", _("How to play"), how_to_play, "help"),
    ]
    if controller.services.preferences.party != "off":
        at_right.append(button("party", _("Party tally"), toggle_party, "cup", repeats=True))
    out_of_turn_moves = view.rules.discard_fours or view.rules.complete_four
    playing = view.phase is Phase.PLAY and not controller.humans_are_out
    if controller.hot_seat.shared and out_of_turn_moves and playing:
        label, ask = _("Ask for the screen"), partial(_request_screen, controller)
        at_right.append(button("borrow", label, ask, "person", shortcut=Action.ASK_FOR_SCREEN))
        at_right[-1].rect.w = 190
    x = controller.services.stack.area.w - 4
    for each in at_right:
        x = each.rect.x = x - each.rect.w - 6
    return [button("menu", _("Menu (Esc)"), pause, "menu"), *at_right]


def draw_heading(ui: Ui, controller: TableController, right: float) -> None:
    view, practice, decrees = (
        controller.view,
        controller.session.practice,
        controller.view.standing.decrees,
    )
    number = len(view.standing.results) + controller.in_round
    title = ui.text(_("Round {number}").format(number=number), (60, 26), 17, bold=True)
    note = _("Practice") if practice else goal(view.rules)
    if not decrees and not practice:
        note += "  ·  " + _("Deal {number}").format(number=controller.session.deal_number)
    room = 200 if decrees else right - title.right - 24
    left = ui.text(note, (title.right + 12, 27), 13, theme.MUTED, width=room).right
    if decrees:
        label = decree_text(decrees[-1]) + (f"  +{len(decrees) - 1}" if decrees[1:] else "")
        rect = FRect(left + 16, 8, min(ui.text_width(label, 14, True) + 56, right - left - 24), 36)
        show = partial(_show_decrees, controller)
        ui.button("decrees", rect, label, show, Look.CHOSEN, icon="scroll", size=14)


def _show_decrees(controller: TableController) -> None:
    text = "\n".join(map(decree_text, controller.view.standing.decrees))
    controller.services.stack.push(Dialog(controller.services, _("Decrees in force"), text))


def _request_screen(controller: TableController) -> None:
    controller.hot_seat.cover()  # whoever asks is about to look at the screen
    controller.lend_screen(None)
    people = {
        seat: controller.stage.names[seat] for seat in controller.hot_seat.holders(controller.table)
    }
    controller.services.stack.push(
        RequestScreenDialog(controller.services, people, controller.lend_screen)
    )
