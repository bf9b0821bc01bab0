"""Endings that can be proved: running out unopposed, and the duel of the last two players."""

from collections.abc import Hashable, Sequence
from contextlib import suppress

from presi_desktop.rules import Cards, Combo, Kind, Move, Phase, View, legal_moves
from presi_desktop.rules.cards import JOKER, TWO, by_rank, without
from presi_desktop.rules.combos import read, strengths
from presi_desktop.rules.effects import (
    answerers,
    clear_cause,
    locked_suits,
    skips,
    starts_revolution,
    streak_after,
    turns_jacks,
)
from presi_desktop.rules.legal import FOUR, cards_to_complete, weakest_answer
from presi_desktop.rules.state import Round
from presi_desktop.rules.transition import advance

# Positions looked at before giving up. Each keeps its search under about a tenth of a second.
_RUN_OUT_STEPS = 600
_DUEL_STEPS = 3000


class _TooDeep(Exception):
    """The search has used up its steps."""


def fouls(view: View, move: Move) -> bool:
    """Whether `move` empties the hand on a 2 that loses."""
    last = len(move.cards) == len(view.hand) and move.kind is not Kind.GIVE
    return last and view.rules.last_two_loses and any(card.rank == TWO for card in move.cards)


def stands(view: View, play: Combo, unseen: Cards) -> bool:
    """Whether `play` wins its trick however the `unseen` cards lie."""
    if clear_cause(view, play):
        return True
    after = view._replace(
        top=play,
        streak=streak_after(view, play),
        lock=view.lock or locked_suits(view, play),
        revolution=view.revolution != starts_revolution(view, play),
        jacks=view.jacks != turns_jacks(view, play),
        opening=False,
        hand=unseen,
        turn=view.seat,
    )
    groups = by_rank(unseen)
    largest_hand = max(count for seat, count in enumerate(view.counts) if seat != view.seat)
    if 0 < cards_to_complete(after) <= min(len(groups.get(play.rank, ())), largest_hand):
        return False
    most = max((view.counts[seat] for seat in answerers(view)[skips(view, play) :]), default=0)
    if not most:
        return True
    # The plain answers are quick to find, and spare listing all that the unseen cards could do.
    if not play.is_run and not after.lock:
        strength, weakest = strengths(view.rules, after.reversed), weakest_answer(after, play)
        for rank, cards in groups.items():
            size = min(len(cards), most)
            if size >= play.size + (strength[rank] < weakest) and (
                strength[rank] >= weakest or view.rules.bigger_sets
            ):
                return False
    return not any(m.kind is Kind.PLAY and len(m.cards) <= most for m in legal_moves(after))


class RunOut:
    """Looks for plays that nobody can answer, one after another, to the last card."""

    def __init__(self, view: View) -> None:
        self._unseen = view.unseen
        self._steps = _RUN_OUT_STEPS
        self._leads: dict[Hashable, bool] = {}
        # Somebody who holds nothing but fours can get out without a turn.
        fours = sum(len(c) // FOUR for r, c in by_rank(self._unseen).items() if r != JOKER)
        self._race = view.rules.discard_fours and any(
            count and count % FOUR == 0 and count <= fours * FOUR
            for seat, count in enumerate(view.counts)
            if seat != view.seat
        )

    def wins(self, view: View, move: Move) -> bool:
        """Whether `move` is proved to take the best free place."""
        with suppress(_TooDeep):
            return self._wins(view, move)
        return False

    def _wins(self, view: View, move: Move) -> bool:
        if len(move.cards) == len(view.hand):
            return not fouls(view, move)
        if not move.cards or self._race:
            return False
        self._steps -= 1
        if self._steps < 0:
            raise _TooDeep
        after = view._replace(hand=without(view.hand, move.cards))
        if move.kind is Kind.PLAY:
            play = read(move.cards, view.rules)
            if play is None or not stands(view, play, self._unseen):
                return False
            revolution = view.revolution != starts_revolution(view, play)
            after = after._replace(
                top=None,
                streak=0,
                lock="",
                jacks=False,
                opening=False,
                turn=view.seat,
                revolution=revolution,
            )
        key = (after.hand, after.revolution, after.top)
        if key not in self._leads:
            moves = sorted(legal_moves(after), key=lambda move: -len(move.cards))
            self._leads[key] = any(self._wins(after, each) for each in moves)
        return self._leads[key]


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
        self._steps -= 1
        if self._steps < 0:
            raise _TooDeep
        state = Round.from_view(view, hands)
        advance(state, view, move)
        if state.turn is None:
            return state.places[self._prize] == self._seat
        key: tuple[object, ...] = (*state.hands, state.turn, state.top, state.streak, state.lock)
        key += (state.revolution, state.jacks, state.passed, state.waiting)
        if key not in self._solved:
            self._solved[key] = self._solve(state)
        return self._solved[key]

    def _solve(self, state: Round) -> bool:
        """The seat that is not on turn may cut in first, if that helps it."""
        ours = state.turn == self._seat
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
        if len(move.cards) == len(view.hand) and not fouls(view, move):
            return move
    for solver in (RunOut(view), Duel.of(view) if view.seat == view.turn else None):
        for move in moves if solver else ():
            if solver and solver.wins(view, move):
                return move
    return None
