"""The row of buttons above the hand."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from presi_desktop.rules import PASS, Kind, Move
from presi_desktop.rules.events import Played
from presi_desktop.wording import _
from presi_desktop.wording.coach import move_label

from ..ui.actions import Action
from ..ui.canvas import centred
from ..ui.widgets import Button, Look
from .coach import Hints
from .controller import TableController
from .prompts import play_button, waiting_for


def bar_buttons(
    controller: TableController, hints: Hints, submit: Callable[[Move], None]
) -> Iterator[Button]:
    stage, bar = controller.stage, controller.stage.layout.bar
    alone = centred(bar.center, 240, bar.h)
    dealing = stage.busy and not any(isinstance(event, Played) for event in controller.view.log)
    if controller.curtain.seat is not None:
        return
    if controller.humans_are_out and not controller.fast_forwarding:
        fast_forward = Button(
            "hurry", alone, _("Fast-forward"), controller.fast_forward, icon="fast_forward"
        )
        yield fast_forward._replace(default=True, shortcut=Action.FAST_FORWARD)
    elif not controller.hand_is_live or not controller.view.hand or dealing:
        return
    elif controller.exchange_summary_due:
        yield Button(
            "seen",
            alone,
            _("Got it"),
            controller.dismiss_exchange_summary,
            Look.PRIMARY,
            default=True,
        )
    else:
        yield from _moves(controller, hints.suggests_passing, submit)
    if controller.coached and controller.session.humans:
        yield from _help(controller, hints)


def _help(controller: TableController, hints: Hints) -> Iterator[Button]:
    bar = controller.stage.layout.bar
    rect = FRect(bar.right - 42, bar.y + 2, 42, 42)
    ask = hints.ask if hints.available else None
    yield Button("hint", rect, _("Hint (H)"), ask, Look.GLASS, "hint", shortcut=Action.HINT)
    if not controller.hot_seat.shared:
        undo, rect = controller.undo if controller.session.can_undo else None, rect.move(-48, 0)
        yield Button("undo", rect, _("Undo (U)"), undo, Look.GLASS, "undo", shortcut=Action.UNDO)


def _moves(
    controller: TableController, should_pass: bool, submit: Callable[[Move], None]
) -> Iterator[Button]:
    bar = controller.stage.layout.bar
    main = centred((bar.centerx + 24, bar.centery), 330, bar.h)
    yield _pass(controller, FRect(main.x - 108, bar.y, 100, bar.h), should_pass, submit)
    yield _play(controller, main, submit)
    if aside := _aside(controller):
        rect = FRect(main.right + 8, bar.y, bar.right - main.right - 106, bar.h)
        button = Button("aside", rect, move_label(controller.view, aside), partial(submit, aside))
        yield button._replace(look=Look.SPECIAL, size=15, shortcut=Action.MOVE_OUT_OF_TURN)


def _pass(
    controller: TableController, rect: FRect, should_pass: bool, submit: Callable[[Move], None]
) -> Button:
    button = Button("pass", rect, _("Pass"), None, shortcut=Action.PASS)
    if controller.hot_seat.borrower is not None:
        return button._replace(
            label=_("Done"), action=partial(controller.lend_screen, None), default=True
        )
    if controller.picking.on_turn and controller.view.top is not None:
        button = button._replace(action=partial(submit, PASS))
        if (should_pass or not controller.picking.plays) and not controller.stage.busy:
            # Enter lifts the curtain, so at a shared screen it must not also pass.
            button = button._replace(look=Look.PRIMARY, default=not controller.hot_seat.shared)
    return button


def _play(controller: TableController, rect: FRect, submit: Callable[[Move], None]) -> Button:
    picking, stage = controller.picking, controller.stage
    label, move = play_button(picking, stage.hand.picked, stage.names)
    if move:
        return Button("play", rect, label, partial(submit, move), Look.PRIMARY, default=True)
    if controller.learning and picking.on_turn and stage.hand.picked:
        attempt = partial(submit, picking.move(stage.hand.picked))
        return Button("play", rect, label, attempt, Look.PROMPT, size=15, default=True)
    acting = stage.shown.turn
    if (
        stage.busy
        and acting is not None
        and acting != controller.view.seat
        and not stage.hand.picked
    ):
        # The match is a move ahead of the table, and the words should agree with the table.
        return Button("play", rect, waiting_for(stage.names[acting]), None, size=15)
    return Button(
        "play", rect, label, None, Look.PROMPT if picking.on_turn else Look.PLAIN, size=15
    )


def _aside(controller: TableController) -> Move | None:
    """The move on offer that needs no turn: the one picked, or jumping in, or else a discard."""
    picking, picked = controller.picking, {card.rank for card in controller.stage.hand.picked}
    jumps = [] if picking.on_turn else [Move(Kind.PLAY, cards) for cards in picking.plays]
    moves = [*jumps, *picking.discards]
    return min(moves, key=lambda move: {move.cards[0].rank} != picked, default=None)
