"""Endings that can be proved: running out unopposed, and the duel of the last two players."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress

from presi_desktop.rules import PASS, Cards, Kind, Move, Outcome, Phase, View, legal_moves
from presi_desktop.rules.cards import by_rank, without
from presi_desktop.rules.combos import read
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.plays import FOUR
from presi_desktop.rules.powers import forbidden_by
from presi_desktop.rules.state import Round
from presi_desktop.rules.view import position_key

from ..breaks import take_break
from ..shortlist import is_complete, is_crowded, plain_plays, shortlist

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


def is_unbeatable(result: Outcome, unseen: Cards) -> bool:
    """Whether a play is proved to win its trick, however the `unseen` cards lie."""
    play, before = result.play, result.before
    if play is None or result.debt is not None:
        return False
    if result.clears or result.turn is None:
        return True
    rivals = (seat for seat in range(before.players) if seat != before.seat)
    for seat in _telling(result, rivals):
        jumping = result.view(seat, unseen)._replace(turn=before.seat)
        if any(map(_may_play, _after_discards(jumping))):
            return False
    if result.turn == before.seat:  # Nobody else may answer, and the player may play on.
        return True
    return not any(may_answer(result, seat, unseen) for seat in _telling(result, result.waiting))


def may_answer(result: Outcome, seat: int, unseen: Cards) -> bool:
    """Unless it is proved that `seat` would have no play on turn, whichever cards they hold."""
    rival = as_rival(result, seat, unseen)
    # Being bound takes most answers away, but it may allow a match that was not allowed.
    views = [rival] if rival.bound is None else [rival._replace(bound=None), rival]
    return any(_may_play(each) for view in views for each in _after_discards(view))


def as_rival(result: Outcome, seat: int, unseen: Cards) -> View:
    """The view of `seat` when its turn comes, if it could choose its cards among the `unseen`."""
    return result.view(seat, unseen)._replace(
        turn=seat, bound=seat if result.bound == seat else None
    )


def plays_within_reach(rival: View) -> Iterator[Move]:
    """For a view from `as_rival`. They are all that there are only if it `is_complete`."""
    assert rival.seat is not None
    for move in plain_plays(rival) if is_crowded(rival) else legal_moves(rival):
        if move.kind is Kind.PLAY and len(move.cards) <= rival.counts[rival.seat]:
            # The listing takes it that a big hand has no last play.
            play = read(move.cards, rival.rules, move.declared)
            if play and not forbidden_by(rival, play):
                yield move


def _may_play(rival: View) -> bool:
    assert rival.top is not None and rival.seat is not None
    # A plain answer is quick to find, and spares listing all that the unseen cards could do.
    size = rival.top.size
    if rival.seat == rival.turn and size <= rival.counts[rival.seat]:
        for cards in reversed(by_rank(rival.hand).values()):
            if len(cards) >= size and not refusal(rival, Move(Kind.PLAY, cards[:size])):
                return True
    return not is_complete(rival) or any(plays_within_reach(rival))


def _telling(result: Outcome, seats: Iterable[int]) -> list[int]:
    """Those with cards. Unless sentences set them apart, the largest hand stands for them all."""
    holders = sorted(filter(result.counts.__getitem__, seats), key=result.counts.__getitem__)
    return holders if result.rules.sentences else holders[-1:]


def _after_discards(rival: View) -> Iterator[View]:
    """The view, and those in which discards have made a sentence about a last play apply."""
    assert rival.seat is not None
    yield rival
    rules, seat, counts = rival.rules, rival.seat, rival.counts
    if rules.discard_fours and any("last" in each.conditions for each in rules.sentences):
        fours = sum(len(cards) // FOUR for cards in by_rank(rival.hand).values())
        for held in range(counts[seat] - FOUR, 0, -FOUR)[:fours]:
            yield rival._replace(counts=(*counts[:seat], held, *counts[seat + 1 :]))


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
            moves = sorted(shortlist(after), key=lambda move: -len(move.cards))
            self._leads[key] = any(self._wins(after, each) for each in moves)
        return self._leads[key]


def _could_discard_out(view: View, unseen: Cards) -> bool:
    """Whether a rival might hold nothing but discards, and so get out without a turn."""
    assert view.turn is not None
    moves = legal_moves(view._replace(seat=view.seats_after(view.turn)[0], hand=unseen))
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
        self._exact = True  # No position has had moves that were not tried.

    @classmethod
    def of(cls, view: View) -> "Duel | None":
        rivals = [seat for seat, count in enumerate(view.counts) if count and seat != view.seat]
        is_duel = len(rivals) == 1 and view.counts[rivals[0]] == len(view.unseen)
        return cls(view, rivals[0]) if is_duel and view.phase is Phase.PLAY else None

    def wins(self, view: View, move: Move) -> bool | None:
        """Whether `move` wins against the best defence. None if that is too much to work out."""
        with suppress(_TooDeep):
            return self._after(view, self._hands, move) or (False if self._exact else None)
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
            if not is_complete(view):
                self._exact = False
                if not wanted:  # A move that isn't listed might be the rival's defence.
                    return False
            moves = sorted(shortlist(view), key=lambda move: -len(move.cards))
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
