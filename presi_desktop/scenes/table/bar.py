"""The row of buttons above the hand."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.rules import PASS, Kind, Move
from presi_desktop.rules.events import Played
from presi_desktop.wording import _

from ..ui.canvas import centred
from ..ui.widgets import Look, Ui
from .flow import Flow
from .prompts import move_label, play_button


def draw_bar(ui: Ui, flow: Flow, submit: Callable[[Move], None]) -> None:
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
        _draw_moves(ui, flow, bar, submit)


def _draw_moves(ui: Ui, flow: Flow, bar: FRect, submit: Callable[[Move], None]) -> None:
    picking, stage = flow.picking, flow.stage
    main = centred((bar.centerx + 56, bar.centery), 330, bar.h)
    side = FRect(main.x - 122, bar.y, 112, bar.h)
    if flow.sofa.borrower is not None:
        ui.button("pass", side, _("Done"), partial(flow.lend_screen, None), default=True)
    else:
        may_pass = picking.on_turn and flow.view.top is not None
        forced = may_pass and not picking.plays and not stage.busy
        action = partial(submit, PASS) if may_pass else None
        ui.button(
            "pass", side, _("Pass"), action, Look.PRIMARY if forced else Look.PLAIN, default=forced
        )
    label, move = play_button(picking, stage.hand.picked, stage.names)
    if move:
        ui.button("play", main, label, partial(submit, move), Look.PRIMARY, default=True)
    else:
        ui.button(
            "play", main, label, None, Look.PROMPT if picking.on_turn else Look.PLAIN, size=15
        )
    if aside := _aside(flow):
        rect = FRect(main.right + 10, bar.y, min(220, bar.right - main.right - 10), bar.h)
        ui.button(
            "aside",
            rect,
            move_label(flow.view, aside),
            partial(submit, aside),
            Look.SPECIAL,
            size=15,
        )


def _aside(flow: Flow) -> Move | None:
    """The move on offer that needs no turn: the one picked, or jumping in, or else a discard."""
    picking, picked = flow.picking, {card.rank for card in flow.stage.hand.picked}
    jumps = [] if picking.on_turn else [Move(Kind.PLAY, cards) for cards in picking.plays]
    moves = [*jumps, *picking.discards]
    return min(moves, key=lambda move: {move.cards[0].rank} != picked, default=None)
