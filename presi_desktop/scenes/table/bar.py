"""The row of buttons above the hand."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from presi_desktop.rules import PASS, Cards, Kind, Move
from presi_desktop.rules.combos import read
from presi_desktop.rules.events import Played
from presi_desktop.table.second_press import discards_best_cards
from presi_desktop.wording import _, ngettext
from presi_desktop.wording.cards import rank_sign, suits_name
from presi_desktop.wording.coach import move_label
from presi_desktop.wording.language import capitalised
from presi_desktop.wording.previews import preview

from ..stage.layout import OWN_SEAT_WIDTH
from ..ui.actions import Action
from ..ui.form import Callback, Dimmed
from ..ui.layout import FILL, Font, Space, align, columns, left_of, right_of
from ..ui.widgets import Button, Look
from .coach import Hints
from .controller import TableController
from .hand_over import curtain_buttons, take_back_button
from .prompts import play_button, prompt_note, waiting_for, whose_hand

_LONE_WIDTH = 240
_PASS_WIDTH = 100
_PLAY_WIDTH = 320
_RUN_WIDTH = 72
_STAY_OUT_WIDTH = 160
_MOST_EFFECTS = 2
_FORCED_PASSES = 3  # after which auto-pass is offered
_APART = 36  # between Pass and Play, so that a slip of the mouse hits neither


def bar_buttons(
    controller: TableController,
    hints: Hints,
    submit: Callable[[Move], None],
    pick_run: Callable[[Cards | None], None],
    stay_out: Callback,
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
        moves = _moves(controller, room, hints.suggests_passing, submit, pick_run, stay_out)
        yield from _greeting(controller, moves) if controller.changing_hands else moves
    if controller.offers_help and controller.session.humans:
        yield from _help(controller, hints, undo, hint)


def _greeting(controller: TableController, moves: Iterator[Button]) -> Iterator[Button]:
    """The moves for the moment after an open hand has come up: none works, and Play says whose."""
    for button in moves:
        if button.key == "play" and controller.view.seat is not None:
            label = whose_hand(controller.picking, controller.stage.names)
            button = button._replace(label=label, note="", size=Font.HEADING)
        yield button._replace(action=Dimmed(_("One moment.")), default=False)


def stay_out_button(controller: TableController, rect: FRect, stay_out: Callback) -> Button | None:
    """It stays out of the trick or, while the viewer is out of it, comes back in."""
    button = Button("stay_out", rect, "", None, size=Font.LABEL, shortcut=Action.STAY_OUT)
    if controller.is_staying_out:
        label, note = _("Join in again"), _("you are staying out")
        return button._replace(
            label=label, note=note, action=controller.come_back, look=Look.CHOSEN
        )
    if controller.offers_staying_out and not controller.stage.busy:
        label, note = _("Stay out"), _("until the table clears")
        return button._replace(label=label, note=note, action=stay_out, look=Look.GLASS)
    return None


def _help(controller: TableController, hints: Hints, left: FRect, right: FRect) -> Iterator[Button]:
    ask = hints.ask if hints.available else Dimmed(_("You have no move to make."))
    yield Button("hint", right, _("Hint (H)"), ask, Look.GLASS, "hint", shortcut=Action.HINT)
    if controller.last_move:
        yield take_back_button(controller, left)
    elif not controller.hot_seat.has_curtain:
        nothing = Dimmed(_("There is nothing to take back."))
        undo = controller.undo if controller.session.can_undo else nothing
        yield Button("undo", left, _("Undo (U)"), undo, Look.GLASS, "undo", shortcut=Action.UNDO)


def _moves(
    controller: TableController,
    room: FRect,
    should_pass: bool,
    submit: Callable[[Move], None],
    pick_run: Callable[[Cards | None], None],
    stay_out: Callback,
) -> Iterator[Button]:
    # Play is right of the middle, to leave room for Pass beside the bottom seat.
    layout = controller.stage.layout
    play = align(layout.bar, _PLAY_WIDTH)
    play.x = max(play.x, layout.bar.x + OWN_SEAT_WIDTH - Space.S + _PASS_WIDTH + _APART)
    pass_rect = align(left_of(play, room, _APART), _PASS_WIDTH, anchor="midright")
    yield _pass(controller, pass_rect, should_pass, submit)
    yield _play(controller, play, submit)
    rect, picking = right_of(play, room, Space.S), controller.picking
    if move := _out_of_turn_move(controller):
        button = Button(
            "aside", rect, move_label(controller.view, move), partial(submit, move), Look.SPECIAL
        )
        yield _previewed(
            controller, button._replace(size=Font.BODY, shortcut=Action.MOVE_OUT_OF_TURN), move
        )
    elif picking.may_pass and not picking.plays and _offers_auto_pass(controller):
        turn_on = partial(controller.services.prefer, auto_pass=True)
        note, rect.w = _("when you can't play"), rect.w - Space.M
        yield Button(
            "auto_pass", rect, _("Always pass"), turn_on, Look.SPECIAL, size=Font.BODY, note=note
        )
    elif picking.runs:
        yield from _runs(controller, rect, pick_run)
    elif staying := stay_out_button(
        controller, align(rect, min(rect.w - Space.S, _STAY_OUT_WIDTH), anchor="midleft"), stay_out
    ):
        yield staying


def _offers_auto_pass(controller: TableController) -> bool:
    wanted = not (
        controller.preferences.auto_pass or controller.hot_seat.shared or controller.learning
    )
    return wanted and controller.forced_passes >= _FORCED_PASSES and not controller.stage.busy


def _pass(
    controller: TableController, rect: FRect, should_pass: bool, submit: Callable[[Move], None]
) -> Button:
    why = _("You can't pass now.") if controller.picking.on_turn else _("It is not your turn.")
    button = Button("pass", rect, _("Pass"), Dimmed(why), shortcut=Action.PASS)
    if controller.hot_seat.borrower is not None:
        return button._replace(
            label=_("Done"), action=partial(controller.lend_screen, None), default=True
        )
    picking = controller.picking
    if picking.on_turn and controller.view.top and not (picking.may_pass or picking.owed):
        return button._replace(label=_("Must play"), size=Font.LABEL)
    if controller.is_queried(PASS):
        button = button._replace(label=_("Pass?"), note=_("press again"))
        return button._replace(action=partial(submit, PASS), look=Look.DANGER)
    if picking.may_pass:
        button = button._replace(action=partial(submit, PASS))
        if (should_pass or not picking.plays) and not controller.stage.busy:
            # At a shared screen, an Enter may be the last person's, or meant for the curtain.
            button = button._replace(look=Look.PRIMARY, default=not controller.hot_seat.shared)
    return button


def _play(controller: TableController, rect: FRect, submit: Callable[[Move], None]) -> Button:
    picking, stage = controller.picking, controller.stage
    label, move = play_button(picking, controller.picked, stage.names)
    if move:
        play = Button("play", rect, label, partial(submit, move), Look.PRIMARY, default=True)
        return _previewed(controller, play, move)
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
        return Button("play", rect, waiting_for(stage.names[acting]), Dimmed(), size=Font.BODY)
    look, note = (
        Look.PROMPT if picking.on_turn else Look.PLAIN,
        "" if controller.picked else prompt_note(picking),
    )
    return Button("play", rect, label, Dimmed(), look, size=Font.BODY, note=note)


def _previewed(controller: TableController, button: Button, move: Move) -> Button:
    """The button of a legal move, with what the move does under its name."""
    told = preview(controller.view, move, controller.stage.names)
    button = button._replace(note=capitalised(" · ".join(told.effects[:_MOST_EFFECTS])))
    if discards_best_cards(controller.view, move) and not controller.learning:
        if controller.is_queried(move):
            label, note = _("Your best cards!"), _("press again to discard")
            return button._replace(label=label, note=note, look=Look.DANGER)
        button = button._replace(note=button.note or _("your best cards"), look=Look.GLASS)
    elif controller.is_queried(move):
        button = button._replace(label=_("Press again to play it"))
    return button._replace(look=Look.DANGER, icon="warning") if told.dangerous else button


def _runs(
    controller: TableController, room: FRect, pick: Callable[[Cards | None], None]
) -> Iterator[Button]:
    """A button for each run in the hand or, if they don't fit, one that steps through them."""
    runs = controller.picking.runs
    if len(runs) > (room.w + Space.XS) // (_RUN_WIDTH + Space.XS):
        label = ngettext("{count} run", "{count} runs", len(runs)).format(count=len(runs))
        look = Look.CHOSEN if controller.picked in runs else Look.GLASS
        yield Button(
            "runs", room, label, partial(pick, None), look, "cards", Font.LABEL, repeats=True
        )
        return
    for index, (run, cell) in enumerate(
        zip(runs, columns(room, *[_RUN_WIDTH] * len(runs), gap=Space.XS), strict=True)
    ):
        combo, look = (
            read(run, controller.view.rules),
            Look.CHOSEN if controller.picked == run else Look.GLASS,
        )
        assert combo is not None
        label, suit = (
            f"{rank_sign(combo.ranks[0])}–{rank_sign(combo.ranks[-1])}",
            suits_name(run[0].suit),
        )
        yield Button(
            f"run{index}", cell, label, partial(pick, run), look, size=Font.BODY, note=suit
        )


def _out_of_turn_move(controller: TableController) -> Move | None:
    """The move to offer that needs no turn: the one picked, or else a jump-in, or a discard."""
    picking, picked = controller.picking, {card.rank for card in controller.picked}
    jumps = [] if picking.on_turn else [Move(Kind.PLAY, cards) for cards in picking.plays]
    moves = [*jumps, *picking.discards]
    return min(moves, key=lambda move: {move.cards[0].rank} != picked, default=None)
