"""The row of buttons above the hand: one for each thing that the table offers there."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from presi_desktop.rules import PASS, Kind, Move
from presi_desktop.rules.cards import JOKER
from presi_desktop.rules.combos import read
from presi_desktop.rules.exchange import ranks_of_the_pack
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.moves import ask_for
from presi_desktop.table import Act, Obstacle
from presi_desktop.table.prompts import Prompt, Task
from presi_desktop.table.second_press import discards_best_cards
from presi_desktop.text import _, explain, ngettext
from presi_desktop.text.cards import combo_name, rank_sign, suits_name
from presi_desktop.text.coach import move_label
from presi_desktop.text.language import capitalised
from presi_desktop.text.packs import Pack
from presi_desktop.text.previews import preview
from presi_desktop.text.table import obstacle_text, pick_text, prompt_note, prompt_text, whose_hand

from ..stage.layout import OWN_SEAT_WIDTH
from ..toolkit.ui.actions import Action
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.layout import (
    FILL,
    Flex,
    Font,
    Space,
    align,
    columns,
    cut_left,
    left_of,
    pad,
    right_of,
)
from ..toolkit.ui.widgets import Button, Look
from .curtain import curtain_buttons, take_back_button
from .hand_input import HandInput
from .tabletop import Tabletop

_LONE_WIDTH = 240
_PASS_WIDTH = 100
_PLAY_WIDTH = 320
_RUN_WIDTH = 72
_STAY_OUT_WIDTH = 160
_MOST_EFFECTS, _MOST_NAMED_READINGS = 2, 3
_APART = 36  # between Pass and Play, so that a slip of the mouse hits neither


def bar_buttons(top: Tabletop, hand: HandInput, always_pass: Callback) -> Iterator[Button]:
    offers, bar = top.state.offers, top.stage.layout.bar
    if top.state.curtain.down:
        yield from curtain_buttons(top)
        return
    alone = align(bar, _LONE_WIDTH)
    room, undo, hint = columns(bar, FILL, bar.h, bar.h, gap=Space.XS)
    if Act.FAST_FORWARD in offers:
        hurry = Button("hurry", alone, _("Fast-forward"), top.action(Act.FAST_FORWARD))
        yield hurry._replace(icon="fast_forward", default=True, shortcut=Action.FAST_FORWARD)
    if Act.READ_EXCHANGE in offers:
        seen = top.action(Act.READ_EXCHANGE)
        yield Button("seen", alone, _("Got it"), seen, Look.PRIMARY, default=True)
    if Act.PLAY in offers:
        moves = _moves(top, room, hand, always_pass)
        yield from _greeting(top, moves) if top.state.changing_hands else moves
    if Act.HINT in offers:
        ask = top.action(Act.HINT)
        yield Button("hint", hint, _("Hint (H)"), ask, Look.GLASS, "hint", shortcut=Action.HINT)
    if Act.TAKE_BACK in offers:
        yield take_back_button(top, undo)
    if Act.UNDO in offers:
        back = top.action(Act.UNDO)
        yield Button("undo", undo, _("Undo (U)"), back, Look.GLASS, "undo", shortcut=Action.UNDO)


def stay_out_button(top: Tabletop, hand: HandInput) -> Button | None:
    """It stays out of the trick or comes back in. It has yet to be given its place."""
    button = Button("stay_out", FRect(), "", None, size=Font.LABEL, shortcut=Action.STAY_OUT)
    if Act.COME_BACK in top.state.offers:
        label, note, action = (
            _("Join in again"),
            _("you are staying out"),
            top.action(Act.COME_BACK),
        )
        return button._replace(label=label, note=note, action=action, look=Look.CHOSEN)
    if Act.STAY_OUT in top.state.offers:
        label, note = _("Stay out"), _("until the table clears")
        return button._replace(label=label, note=note, action=hand.stay_out, look=Look.GLASS)
    return None


def _greeting(top: Tabletop, moves: Iterator[Button]) -> Iterator[Button]:
    """The moves for the moment after an open hand has come up: none works, and Play says whose."""
    for button in moves:
        if button.key == "play":
            label = whose_hand(top.state, top.stage.names)
            button = button._replace(label=label, note="", size=Font.HEADING)
        yield button._replace(action=Dimmed(obstacle_text(Obstacle.TOO_SOON)), default=False)


def _moves(top: Tabletop, room: FRect, hand: HandInput, always_pass: Callback) -> Iterator[Button]:
    # Play is right of the middle, to leave room for Pass beside the bottom seat.
    state, bar = top.state, top.stage.layout.bar
    if state.picking.questions:
        yield from _questions(top, cut_left(room, OWN_SEAT_WIDTH)[1], hand)
        return
    play = align(bar, _PLAY_WIDTH)
    play.x = max(play.x, bar.x + OWN_SEAT_WIDTH - Space.S + _PASS_WIDTH + _APART)
    yield _pass(top, align(left_of(play, room, _APART), _PASS_WIDTH, anchor="midright"), hand)
    if len(readings := state.picking.readings(top.picked)) > 1:
        yield from _readings(top, play.union(right_of(play, room)), readings, hand)
        return
    yield _play(top, play, hand)
    rect = right_of(play, room, Space.S)
    if move := state.picking.aside(top.picked):
        label, make = move_label(state.view, move, top.stage.pack), partial(hand.move, move)
        button = Button("aside", rect, label, make, Look.SPECIAL, size=Font.BODY)
        button = _previewed(top, button._replace(shortcut=Action.MOVE_OUT_OF_TURN), move)
        yield button._replace(note=button.note or _("costs no turn") * (move.kind is Kind.DISCARD))
    elif state.suggests_auto_pass:
        label, note, rect.w = _("Always pass"), _("when you can't play"), rect.w - Space.M
        yield Button("auto_pass", rect, label, always_pass, Look.SPECIAL, size=Font.BODY, note=note)
    elif state.picking.runs:
        yield from _runs(top, rect, hand)
    elif staying := stay_out_button(top, hand):
        width = min(rect.w - Space.S, _STAY_OUT_WIDTH)
        yield staying._replace(rect=align(rect, width, anchor="midleft"))


def _questions(top: Tabletop, room: FRect, hand: HandInput) -> Iterator[Button]:
    """A button for each rank of the pack, which asks for it."""
    state, pack = top.state, top.stage.pack
    ranks, advised = ranks_of_the_pack(state.view), state.hint and state.hint.advice.move
    likeliest = advised or state.picking.questions[-1]
    for rank, cell in zip(
        ranks, columns(room, *(Flex(1 + (r == JOKER)) for r in ranks), gap=2), strict=True
    ):
        move, sign = ask_for(rank), _short_sign(rank, pack)
        refused = refusal(state.view, move)
        action = Dimmed(explain(refused, pack)) if refused else partial(hand.move, move)
        look = Look.PRIMARY if move == likeliest else Look.PLAIN
        spoken = move_label(state.view, move, pack)
        yield Button(
            f"ask{rank}", cell, sign, action, look, default=move == likeliest, spoken=spoken
        )


def _readings(top: Tabletop, room: FRect, moves: list[Move], hand: HandInput) -> Iterator[Button]:
    """In place of Play, a button for each thing that the picked joker could be."""
    view, pack = top.state.view, top.stage.pack
    cells = columns(pad(room, 2, 0), *[FILL] * len(moves), gap=Space.XS if len(moves) < 8 else 2)
    for index, (move, cell) in enumerate(zip(moves, cells, strict=True)):
        combo = read(move.cards, view.rules, move.declared)
        assert combo is not None
        ends = dict.fromkeys(_short_sign(combo.ranks[at], pack) for at in (0, -1))
        named, look = move_label(view, move, pack), Look.PLAIN if index else Look.PRIMARY
        button = Button(
            f"reading{index}" if index else "play",
            cell,
            "–".join(ends),
            partial(hand.move, move),
            look,
        )
        button = button._replace(default=not index, spoken=named)
        if len(moves) <= _MOST_NAMED_READINGS:
            label = _("As {cards}").format(cards=combo_name(combo, pack))
            button = _previewed(top, button._replace(label=label), move)
        yield button


def _short_sign(rank: int, pack: Pack) -> str:
    return _("Joker") if rank == JOKER else rank_sign(rank, pack)


def _pass(top: Tabletop, rect: FRect, hand: HandInput) -> Button:
    state, obstacle = top.state, top.state.offers[Act.PASS]
    button = Button("pass", rect, _("Pass"), top.action(Act.PASS), shortcut=Action.PASS)
    if Act.RETURN_SCREEN in state.offers:
        return button._replace(label=_("Done"), action=top.action(Act.RETURN_SCREEN), default=True)
    if obstacle is Obstacle.MUST_PLAY:
        return button._replace(label=_("Must play"), size=Font.LABEL)
    if not state.picking.may_pass:
        return button
    button = button._replace(action=partial(hand.move, PASS))
    if state.queried == (PASS, top.picked):
        return button._replace(label=_("Pass?"), note=_("press again"), look=Look.DANGER)
    advised = state.hint is not None and state.hint.advice.move == PASS and not top.picked
    if (advised or not state.picking.plays) and not state.presenting:
        # At a shared screen, an Enter may be the last person's, unless this one asked for a hint.
        return button._replace(look=Look.PRIMARY, default=advised or not state.sharing.shared)
    return button


def _play(top: Tabletop, rect: FRect, hand: HandInput) -> Button:
    state, picked, names = top.state, top.picked, top.stage.names
    look = Look.PROMPT if state.picking.on_turn else Look.PLAIN
    button = Button(
        "play",
        rect,
        pick_text(state, picked, names, top.stage.pack),
        Dimmed(),
        look,
        size=Font.BODY,
    )
    if picked:
        move = state.picking.move(picked)
        tried = button._replace(action=partial(hand.move, move), default=True)
        if refusal(state.view, move) is None:
            play = Button("play", rect, tried.label, tried.action, Look.PRIMARY, default=True)
            return _previewed(top, play, move)
        return tried if state.teaches and state.picking.on_turn else button
    acting = top.stage.shown.turn
    if state.presenting and acting not in (None, state.view.seat):
        # The animation is a move behind the match, and the label should agree with what is shown.
        waiting = prompt_text(Prompt(Task.WAIT, seat=acting), names, top.stage.pack)
        return button._replace(label=waiting, look=Look.PLAIN)
    return button._replace(note=prompt_note(state.prompt, top.stage.pack))


def _previewed(top: Tabletop, button: Button, move: Move) -> Button:
    """The button of a legal move, with what the move does under its name."""
    state, told = top.state, preview(top.state.view, move, top.stage.names, top.stage.pack)
    button = button._replace(note=capitalised(" · ".join(told.effects[:_MOST_EFFECTS])))
    queried = state.queried == (move, top.picked)
    if discards_best_cards(state.view, move) and not state.teaches:
        if queried:
            label, note = _("Your best cards!"), _("press again to discard")
            return button._replace(label=label, note=note, look=Look.DANGER)
        button = button._replace(note=button.note or _("your best cards"), look=Look.GLASS)
    elif queried:
        button = button._replace(label=_("Press again to play it"))
    return button._replace(look=Look.DANGER, icon="warning") if told.dangerous else button


def _runs(top: Tabletop, room: FRect, hand: HandInput) -> Iterator[Button]:
    """A button for each run in the hand or, if they don't fit, one that steps through them."""
    picking, unplayable = top.state.picking, Dimmed(_("You can't play that run now."))
    runs = picking.runs
    if len(runs) > (room.w + Space.XS) // (_RUN_WIDTH + Space.XS):
        count = len(picking.legal_runs or runs)
        label = ngettext("{count} run", "{count} runs", count).format(count=count)
        look = Look.CHOSEN if top.picked in runs else Look.GLASS
        action = hand.pick_run if picking.legal_runs else unplayable
        yield Button("runs", room, label, action, look, "cards", Font.LABEL, repeats=True)
        return
    cells = columns(room, *[_RUN_WIDTH] * len(runs), gap=Space.XS)
    for index, (run, cell) in enumerate(zip(runs, cells, strict=True)):
        combo = read(run, picking.view.rules)
        assert combo is not None
        label = "–".join(rank_sign(combo.ranks[at], top.stage.pack) for at in (0, -1))
        look, suit = (
            Look.CHOSEN if top.picked == run else Look.GLASS,
            suits_name(run[0].suit, top.stage.pack)
            if picking.view.rules.run_suits == "one"
            else "",
        )
        action = partial(hand.pick_run, run) if run in picking.legal_runs else unplayable
        yield Button(f"run{index}", cell, label, action, look, size=Font.BODY, note=suit)
