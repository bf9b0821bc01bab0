"""The row of buttons above the hand."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.rules import PASS, Kind, Move
from presi_desktop.rules.events import Played
from presi_desktop.wording import _
from presi_desktop.wording.coach import move_label

from ..ui.canvas import centred
from ..ui.widgets import Look, Ui
from .coach import Hints
from .flow import Flow
from .prompts import play_button, waiting_for


def draw_bar(ui: Ui, flow: Flow, hints: Hints, submit: Callable[[Move], None]) -> None:
    stage, bar = flow.stage, flow.stage.layout.bar
    alone = centred(bar.center, 240, bar.h)
    dealing = stage.busy and not any(isinstance(event, Played) for event in flow.view.log)
    if flow.humans_are_out and not flow.hurrying:
        ui.button("hurry", alone, _("Fast-forward"), flow.hurry, icon="fast_forward", default=True)
    elif not flow.hand_is_live or not flow.view.hand or dealing:
        return
    elif flow.receipt_due:
        ui.button("seen", alone, _("Got it"), flow.read_receipt, Look.PRIMARY, default=True)
    else:
        _draw_moves(ui, flow, hints.suggests_passing, submit)
    if flow.coached and flow.session.humans:
        _draw_help(ui, flow, hints)


def _draw_help(ui: Ui, flow: Flow, hints: Hints) -> None:
    bar = flow.stage.layout.bar
    rect = FRect(bar.right - 42, bar.y + 2, 42, 42)
    ui.button(
        "hint", rect, _("Hint (H)"), hints.ask if hints.available else None, Look.GLASS, icon="hint"
    )
    if not flow.sofa.shared:
        undo = flow.undo if flow.session.can_undo else None
        ui.button("undo", rect.move(-48, 0), _("Undo (U)"), undo, Look.GLASS, icon="undo")


def _draw_moves(ui: Ui, flow: Flow, should_pass: bool, submit: Callable[[Move], None]) -> None:
    picking, stage, bar = flow.picking, flow.stage, flow.stage.layout.bar
    main = centred((bar.centerx + 24, bar.centery), 330, bar.h)
    side = FRect(main.x - 108, bar.y, 100, bar.h)
    if flow.sofa.borrower is not None:
        ui.button("pass", side, _("Done"), partial(flow.lend_screen, None), default=True)
    else:
        may_pass = picking.on_turn and flow.view.top is not None
        urged = may_pass and (should_pass or not picking.plays) and not stage.busy
        action, look = (
            partial(submit, PASS) if may_pass else None,
            Look.PRIMARY if urged else Look.PLAIN,
        )
        ui.button("pass", side, _("Pass"), action, look, default=urged)
    label, move = play_button(picking, stage.hand.picked, stage.names)
    if move:
        ui.button("play", main, label, partial(submit, move), Look.PRIMARY, default=True)
    elif flow.learning and picking.on_turn and stage.hand.picked:
        attempt = partial(submit, picking.move(stage.hand.picked))
        ui.button("play", main, label, attempt, Look.PROMPT, size=15, default=True)
    else:
        look = Look.PROMPT if picking.on_turn else Look.PLAIN
        acting = stage.director.shown.turn
        if stage.busy and acting is not None and acting != flow.view.seat and not stage.hand.picked:
            # The match is a move ahead of the table, and the words should agree with the table.
            label, look = waiting_for(stage.names[acting]), Look.PLAIN
        ui.button("play", main, label, None, look, size=15)
    if aside := _aside(flow):
        rect = FRect(main.right + 8, bar.y, bar.right - main.right - 106, bar.h)
        label = move_label(flow.view, aside)
        ui.button("aside", rect, label, partial(submit, aside), Look.SPECIAL, size=15)


def _aside(flow: Flow) -> Move | None:
    """The move on offer that needs no turn: the one picked, or jumping in, or else a discard."""
    picking, picked = flow.picking, {card.rank for card in flow.stage.hand.picked}
    jumps = [] if picking.on_turn else [Move(Kind.PLAY, cards) for cards in picking.plays]
    moves = [*jumps, *picking.discards]
    return min(moves, key=lambda move: {move.cards[0].rank} != picked, default=None)
