"""The strip along the top of the table: the round, the decrees, and buttons that open things."""

from functools import partial

from pygame import FRect

from presi_desktop.rules import Phase
from presi_desktop.wording import _
from presi_desktop.wording.events import decree_text
from presi_desktop.wording.players import goal

from ..dialogs import Dialog
from ..ui import theme
from ..ui.form import Action
from ..ui.widgets import Look, Ui
from .borrow import Borrow
from .flow import Flow
from .side import Side


def draw_top_bar(ui: Ui, flow: Flow, side: Side, pause: Action, how_to_play: Action) -> None:
    view = flow.view
    ui.button("menu", FRect(10, 8, 38, 36), _("Menu (Esc)"), pause, Look.GLASS, icon="menu")
    buttons: list[tuple[str, str, Action, str, float]] = [
        ("log", _("Log (L)"), partial(side.toggle, "log"), "log", 38),
        ("help", _("How to play"), how_to_play, "help", 38),
    ]
    if flow.game.preferences.party != "off":
        buttons.append(("party", _("Party tally"), partial(side.toggle, "party"), "cup", 38))
    out_of_turn_moves = view.rules.discard_fours or view.rules.complete_four
    playing = view.phase is Phase.PLAY and not flow.humans_are_out
    if flow.sofa.shared and out_of_turn_moves and playing:
        buttons.append(("borrow", _("Ask for the screen"), partial(_borrow, flow), "person", 190))
    x = ui.area.w - 4
    for key, label, action, icon, width in buttons:
        x -= width + 6
        ui.button(key, FRect(x, 8, width, 36), label, action, Look.GLASS, icon=icon, size=14)
    _draw_heading(ui, flow, x)


def _draw_heading(ui: Ui, flow: Flow, right: float) -> None:
    view, practice, decrees = flow.view, flow.session.practice, flow.view.standing.decrees
    number = len(view.standing.results) + flow.in_round
    title = ui.text(_("Round {number}").format(number=number), (60, 26), 17, bold=True)
    note = _("Practice") if practice else goal(view.rules)
    if not decrees and not practice:
        note += "  ·  " + _("Deal {number}").format(number=flow.session.deal_number)
    room = 200 if decrees else right - title.right - 24
    left = ui.text(note, (title.right + 12, 27), 13, theme.MUTED, width=room).right
    if decrees:
        label = decree_text(decrees[-1]) + (f"  +{len(decrees) - 1}" if decrees[1:] else "")
        rect = FRect(left + 16, 8, min(ui.text_width(label, 14, True) + 56, right - left - 24), 36)
        show = partial(_show_decrees, flow)
        ui.button("decrees", rect, label, show, Look.CHOSEN, icon="scroll", size=14)


def _show_decrees(flow: Flow) -> None:
    text = "\n".join(map(decree_text, flow.view.standing.decrees))
    flow.game.stack.push(Dialog(flow.game, _("Decrees in force"), text))


def _borrow(flow: Flow) -> None:
    flow.sofa.cover()  # whoever asks is about to look at the screen
    flow.lend_screen(None)
    people = {seat: flow.stage.names[seat] for seat in flow.sofa.holders(flow.table)}
    flow.game.stack.push(Borrow(flow.game, people, flow.lend_screen))
