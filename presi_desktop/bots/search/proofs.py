"""Endings that can be proved: running out unopposed, and the duel of the last two players."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from math import inf

from presi_desktop.rules import PASS, Cards, Kind, Move, Outcome, Phase, View, legal_moves
from presi_desktop.rules.cards import by_rank, without
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.public import PublicState
from presi_desktop.rules.state import Round
from presi_desktop.rules.view import position_key

from ..breaks import take_break

# Positions looked at before giving up. Each keeps its search under about a tenth of a second.
_RUN_OUT_STEPS = 600
_DUEL_STEPS = 3000
_STEPS_A_BREAK = 25


class _TooDeep(Exception):
    """The search has used up its steps."""


def _step(steps_left: int) -> int:
    if steps_left <= 0:
        raise _TooDeep
    if not steps_left % _STEPS_A_BREAK:
        take_break()
    return steps_left - 1


def goes_out_fairly(view: View, move: Move) -> bool:
    return len(move.cards) == len(view.hand) and not Outcome(view, move).foul


def fewest_cards_to_answer(result: Outcome, unseen: Cards) -> float:
    """The size of the smallest play that the `unseen` cards can make on the pile, on turn."""
    return _smallest_play(_as_rival(result, unseen, on_turn=True))


def is_unbeatable(result: Outcome, unseen: Cards) -> bool:
    """Whether a play wins its trick however the `unseen` cards lie."""
    play, before = result.play, result.before
    if play is None or result.debt is not None:
        return False
    if result.clears or result.turn is None:
        return True
    largest_hand = max(count for seat, count in enumerate(before.counts) if seat != before.seat)
    if _smallest_play(_as_rival(result, unseen, on_turn=False)) <= largest_hand:
        return False
    if result.turn == before.seat:  # Nobody else may answer, and the player may play on.
        return True
    rival, most = _as_rival(result, unseen, True), max(before.counts[s] for s in result.waiting)
    # A plain answer is quick to find, and spares listing all that the unseen cards could do.
    for cards in reversed(by_rank(unseen).values()) if play.size <= most else ():
        if len(cards) >= play.size and not refusal(rival, Move(Kind.PLAY, cards[: play.size])):
            return False
    return _smallest_play(rival) > most


def _as_rival(state: PublicState, unseen: Cards, on_turn: bool) -> View:
    """The view of somebody who held every unseen card."""
    assert state.turn is not None
    seat = state.turn if on_turn else state.holders_after(state.turn)[0]
    view = state.view(seat, unseen)
    return view if view.bound is None else view._replace(bound=None)  # The next one is not bound.


def _smallest_play(view: View) -> float:
    plays = (len(move.cards) for move in legal_moves(view) if move.kind is Kind.PLAY)
    return min(plays, default=inf)


class RunOut:
    """Looks for plays that nobody can answer, one after another, to the last card."""

    def __init__(self, view: View) -> None:
        self._unseen = view.unseen
        self._steps = _RUN_OUT_STEPS
        self._leads: dict[Hashable, bool] = {}
        self._may_be_overtaken = _could_discard_out(view, self._unseen)

    def wins(self, view: View, move: Move) -> bool:
        """Whether `move` is proved to take the best free place."""
        with suppress(_TooDeep):
            return self._wins(view, move)
        return False

    def _wins(self, view: View, move: Move) -> bool:
        if len(move.cards) == len(view.hand):
            return goes_out_fairly(view, move)
        loses_lead = not move.cards and view.owner != view.seat
        if loses_lead or view.debt is not None or self._may_be_overtaken:
            return False
        self._steps = _step(self._steps)
        result = Outcome(view, move)
        if result.play is not None and not is_unbeatable(result, self._unseen):
            return False
        hand = without(view.hand, move.cards)
        while move.kind is Kind.PLAY and result.turn != view.seat:
            result = Outcome(result.view(result.turn), PASS)
        after = result.view(view.seat, hand)
        key = position_key(after)
        if key not in self._leads:
            moves = sorted(legal_moves(after), key=lambda move: -len(move.cards))
            self._leads[key] = any(self._wins(after, each) for each in moves)
        return self._leads[key]


def _could_discard_out(view: View, unseen: Cards) -> bool:
    """Whether a rival might hold nothing but discards, and so get out without a turn."""
    moves = legal_moves(_as_rival(PublicState(view), unseen, on_turn=False))
    sizes = {move.cards[0].rank: len(move.cards) for move in moves if move.kind is Kind.DISCARD}
    groups = by_rank(unseen)
    most = sum(len(groups[rank]) // size * size for rank, size in sizes.items())
    hands = [count for seat, count in enumerate(view.counts) if count and seat != view.seat]
    return any(count <= most and count % size == 0 for count in hands for size in sizes.values())


class Duel:
    """With one rival left, the unseen cards are their hand, and the ending can be solved."""

    def __init__(self, view: View, rival: int) -> None:
        assert view.seat is not None
        self._seat = view.seat
        self._hands: list[Cards] = [()] * view.players
        self._hands[view.seat], self._hands[rival] = view.hand, view.unseen
        self._pair = (view.seat, rival)
        self._prize = view.places.index(None)
        self._steps = _DUEL_STEPS
        self._solved: dict[Hashable, bool] = {}

    @classmethod
    def of(cls, view: View) -> "Duel | None":
        rivals = [seat for seat, count in enumerate(view.counts) if count and seat != view.seat]
        is_duel = len(rivals) == 1 and view.counts[rivals[0]] == len(view.unseen)
        return cls(view, rivals[0]) if is_duel and view.phase is Phase.PLAY else None

    def wins(self, view: View, move: Move) -> bool | None:
        """Whether `move` wins against the best defence. None if that is too much to work out."""
        with suppress(_TooDeep):
            return self._after(view, self._hands, move)
        return None

    def _after(self, view: View, hands: list[Cards], move: Move) -> bool:
        self._steps = _step(self._steps)
        state = Round.from_view(view, hands)
        state.advance(view, move)
        if state.public.turn is None:
            return state.public.places[self._prize] == self._seat
        key = state.key()
        if key not in self._solved:
            self._solved[key] = self._solve(state)
        return self._solved[key]

    def _solve(self, state: Round) -> bool:
        """Minimax, in which the seat that is not on turn may also move out of turn."""
        ours = state.public.turn == self._seat
        for seat, wanted in ((self._pair[ours], not ours), (self._pair[not ours], ours)):
            view = state.view(seat)
            moves = sorted(legal_moves(view), key=lambda move: -len(move.cards))
            if any(self._after(view, state.hands, move) == wanted for move in moves):
                return wanted
        return not ours


def proven(view: View, choices: Sequence[Move | None]) -> Move | None:
    """The first of `choices` that is sure of the best free place."""
    moves = [choice for choice in choices if choice is not None]
    for move in moves:
        if goes_out_fairly(view, move):
            return move
    for solver in (RunOut(view), Duel.of(view) if view.seat == view.turn else None):
        for move in moves if solver else ():
            if solver and solver.wins(view, move):
                return move
    return None
