"""The row of buttons above the hand."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from presi_desktop.rules import PASS, Kind, Move
from presi_desktop.rules.events import Played
from presi_desktop.wording import _
from presi_desktop.wording.coach import move_label

from ..stage.layout import OWN_SEAT_WIDTH
from ..ui.actions import Action
from ..ui.layout import FILL, Font, Space, align, columns, left_of, right_of
from ..ui.widgets import Button, Look
from .coach import Hints
from .controller import TableController
from .hand_over import curtain_buttons, take_back_button
from .prompts import play_button, waiting_for

_LONE_WIDTH = 240
_PASS_WIDTH = 100
_PLAY_WIDTH = 320
_APART = 36  # between Pass and Play, so that a slip of the mouse hits neither


def bar_buttons(
    controller: TableController, hints: Hints, submit: Callable[[Move], None]
) -> Iterator[Button]:
    stage = controller.stage
    bar = stage.layout.bar
    alone = align(bar, _LONE_WIDTH)
    room, undo, hint = columns(bar, FILL, bar.h, bar.h, gap=Space.XS)
    dealing = stage.busy and not any(isinstance(event, Played) for event in controller.view.log)
    if controller.curtain.down:
        yield from curtain_buttons(controller)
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
        yield from _moves(controller, room, hints.suggests_passing, submit)
    if controller.offers_help and controller.session.humans:
        yield from _help(controller, hints, undo, hint)


def _help(controller: TableController, hints: Hints, left: FRect, right: FRect) -> Iterator[Button]:
    ask = hints.ask if hints.available else None
    yield Button("hint", right, _("Hint (H)"), ask, Look.GLASS, "hint", shortcut=Action.HINT)
    if controller.last_move:
        yield take_back_button(controller, left)
    elif not controller.hot_seat.shared:
        undo = controller.undo if controller.session.can_undo else None
        yield Button("undo", left, _("Undo (U)"), undo, Look.GLASS, "undo", shortcut=Action.UNDO)


def _moves(
    controller: TableController, room: FRect, should_pass: bool, submit: Callable[[Move], None]
) -> Iterator[Button]:
    # Play is right of the middle, to leave room for Pass beside the bottom seat.
    layout = controller.stage.layout
    play = align(layout.bar, _PLAY_WIDTH)
    play.x = max(play.x, layout.bar.x + OWN_SEAT_WIDTH - Space.S + _PASS_WIDTH + _APART)
    pass_rect = align(left_of(play, room, _APART), _PASS_WIDTH, anchor="midright")
    yield _pass(controller, pass_rect, should_pass, submit)
    yield _play(controller, play, submit)
    if move := _out_of_turn_move(controller):
        rect = right_of(play, room, Space.S)
        button = Button("aside", rect, move_label(controller.view, move), partial(submit, move))
        yield button._replace(look=Look.SPECIAL, size=Font.BODY, shortcut=Action.MOVE_OUT_OF_TURN)


def _pass(
    controller: TableController, rect: FRect, should_pass: bool, submit: Callable[[Move], None]
) -> Button:
    button = Button("pass", rect, _("Pass"), None, shortcut=Action.PASS)
    if controller.hot_seat.borrower is not None:
        return button._replace(
            label=_("Done"), action=partial(controller.lend_screen, None), default=True
        )
    picking = controller.picking
    if picking.on_turn and controller.view.top and not (picking.may_pass or picking.owed):
        return button._replace(label=_("Must play"), size=Font.LABEL)
    if picking.may_pass and controller.picked and picking.plays:
        if controller.pass_queried == controller.picked:
            return button._replace(label=_("Pass?"), action=partial(submit, PASS), look=Look.DANGER)
        return button._replace(action=partial(_query_pass, controller))
    if picking.may_pass:
        button = button._replace(action=partial(submit, PASS))
        if (should_pass or not picking.plays) and not controller.stage.busy:
            # Enter lifts the curtain, so at a shared screen it must not also pass.
            button = button._replace(look=Look.PRIMARY, default=not controller.hot_seat.shared)
    return button


def _query_pass(controller: TableController) -> None:
    controller.pass_queried = controller.picked
    controller.services.sounds.play("refuse")


def _play(controller: TableController, rect: FRect, submit: Callable[[Move], None]) -> Button:
    picking, stage = controller.picking, controller.stage
    label, move = play_button(picking, controller.picked, stage.names)
    if move:
        return Button("play", rect, label, partial(submit, move), Look.PRIMARY, default=True)
    if controller.learning and picking.on_turn and controller.picked:
        attempt = partial(submit, picking.move(controller.picked))
        return Button("play", rect, label, attempt, Look.PROMPT, size=Font.BODY, default=True)
    acting = stage.shown.turn
    if (
        stage.busy
        and acting is not None
        and acting != controller.view.seat
        and not controller.picked
    ):
        # The animation is a move behind the match, and the label should agree with what is shown.
        return Button("play", rect, waiting_for(stage.names[acting]), None, size=Font.BODY)
    return Button(
        "play", rect, label, None, Look.PROMPT if picking.on_turn else Look.PLAIN, size=Font.BODY
    )


def _out_of_turn_move(controller: TableController) -> Move | None:
    """The move to offer that needs no turn: the one picked, or else a jump-in, or a discard."""
    picking, picked = controller.picking, {card.rank for card in controller.picked}
    jumps = [] if picking.on_turn else [Move(Kind.PLAY, cards) for cards in picking.plays]
    moves = [*jumps, *picking.discards]
    return min(moves, key=lambda move: {move.cards[0].rank} != picked, default=None)
