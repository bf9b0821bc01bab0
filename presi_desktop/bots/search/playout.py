"""Playing a guessed round on with Hard in every seat, each seeing only its own view."""

from collections.abc import Hashable
from dataclasses import replace
from operator import mul
from random import Random
from typing import NamedTuple

from presi_desktop.rules import PASS, Cards, Kind, Move, View
from presi_desktop.rules.cards import RANKS
from presi_desktop.rules.listing import distinct_cards
from presi_desktop.rules.plays import cards_to_complete
from presi_desktop.rules.ranks import facts_for, plain_card
from presi_desktop.rules.state import Round
from presi_desktop.rules.view import IN_PLAY, position_key, seats_after

from ..breaks import take_break
from ..network.features import tally
from ..network.policy import Choice, policy_for
from ..network.value import place_chances, value_rows
from ..shortlist import is_crowded, shortlist
from .sampling import possible_hands
from .stakes import Stakes

_PLAIN = {rank: plain_card(rank) for rank in RANKS}
_UNKNOWN = Move(Kind.DECREE)  # stands for a position that is not in the cache
_SLOW_HAND = 20  # cards, from which a move takes longer to weigh. Set with tests/bench/coach.py.
_FOURS = 0xCCCCCCCCCCCCCCCC  # the bits of a tally that mean four or more of a rank


class Ending(NamedTuple):
    chances: tuple[float, ...]  # of each place at the table
    cost: float  # see `Stakes`


class Playouts:
    """Plays the choices of one view out on the same guesses, with a cache of positions.

    A playout stops when the seat has a place or, given a number of `turns`, when it has had so
    many more. The value network then judges the rest.
    """

    def __init__(self, view: View, rng: Random, turns: int | None = None) -> None:
        assert view.seat is not None
        self.work = 0  # a count of steps and of moves weighed, which bounds the thinking
        self.stakes = Stakes(view)
        self._view = view
        self._seat = view.seat
        self._turns = turns
        self._sampler = possible_hands(view, rng)
        self._guesses: list[list[Cards]] = []
        self._policy = policy_for(view)
        # With one card for each rank, far more positions turn out to be the same.
        self._plain = not distinct_cards(view) and not view.opening
        self._discards_fours = facts_for(view, None, False).discards_fours
        self._unshown = tally(view.unseen) + tally(view.hand)
        self._choices: dict[Hashable, Choice] = {}
        self._endings: dict[Hashable, Ending] = {}

    def ending(self, choice: Choice, guess: int) -> Ending:
        """After `choice`, on the guess of that number. None leaves the next move to the others."""
        take_break()
        while len(self._guesses) <= guess:
            self._guesses.append([self._plainly(hand) for hand in next(self._sampler)])
            self.work += 2 * sum(self._view.counts)
        move = choice and replace(choice, cards=self._plainly(choice.cards))
        return self._finish(Round.from_view(self._view, self._guesses[guess]), move)

    def _plainly(self, cards: Cards) -> Cards:
        return tuple([_PLAIN[card.rank] for card in cards]) if self._plain else cards

    def _finish(self, state: Round, move: Choice) -> Ending:
        seat, unshown, turns = self._seat, self._unshown, self._turns
        held = [tally(hand) for hand in state.hands]
        view, waits = state.view(seat), move is None
        on_the_way: list[Hashable] = []
        while True:
            mover = view.seat
            assert mover is not None
            if move is not None:
                state.advance(view, move)
                state.public.log = ()
                if view.phase is not IN_PLAY:  # Other cards may have moved with these.
                    held = [tally(hand) for hand in state.hands]
                elif move.cards:
                    spent = tally(move.cards)
                    held[mover] -= spent
                    if view.debt is None or view.debt.receiver is None:
                        unshown -= spent
                    else:
                        held[view.debt.receiver] += spent
                if seat in (places := state.public.places):
                    chances = tuple([float(each == seat) for each in places])
                    ending = Ending(chances, self.stakes.cost(places))
                    break
            if state.public.top is None and not waits:
                key = (state.key(), unshown, turns)
                if (known := self._endings.get(key)) is not None:
                    ending = known
                    break
                on_the_way.append(key)
            view, move = self._next_move(state, mover, held, unshown, seat if waits else None)
            waits = False
            own_turn = view.seat == seat == view.turn and not (view.debt or view.asking)
            if turns and move and own_turn:
                turns -= 1
                if not turns and len(move.cards) < len(view.hand):
                    ending = self._judged(view, move, unshown - held[seat])
                    break
        self._endings.update(dict.fromkeys(on_the_way, ending))
        return ending

    def _judged(self, view: View, move: Move, unseen: int) -> Ending:
        key = (position_key(view), unseen)
        if key not in self._endings:
            self.work += 14
            places, stakes = view.places, self.stakes
            best, free = places.index(None), places.count(None)
            some = place_chances(value_rows(self._policy.features, view, move, unseen), free)
            costs = (stakes.cost(stakes.placed(places, best + step)) for step in range(free))
            chances = (*[0.0] * best, *some, *[0.0] * (len(places) - best - free))
            self._endings[key] = Ending(chances, sum(map(mul, some, costs)))
        return self._endings[key]

    def _next_move(
        self, state: Round, mover: int, held: list[int], unshown: int, waiting: int | None
    ) -> tuple[View, Choice]:
        turn = state.public.turn
        assert turn is not None
        on_turn = state.view(turn)
        # Listing every seat's moves would be slow, so the tallies show who might have one.
        to_complete = cards_to_complete(on_turn)
        if to_complete or (self._discards_fours and unshown >> 12 & _FOURS):
            shift = 4 * on_turn.top.rank if on_turn.top else 0
            for seat in (*seats_after(mover, on_turn.order, len(held)), mover):
                cards = held[seat]
                able = cards >> 12 & _FOURS or 0 < to_complete <= cards >> shift & 15
                if able and seat != turn and seat != waiting and state.hands[seat]:
                    view = state.view(seat)
                    if (move := self._choose(view, unshown - cards)) is not None:
                        return view, move
        move = self._choose(on_turn, unshown - held[turn])
        assert move is not None, "a guess left the seat on turn with no move"
        return on_turn, move

    def _choose(self, view: View, unseen: int) -> Choice:
        self.work += 2
        key = (position_key(view), unseen)
        choice = self._choices.get(key, _UNKNOWN)
        if choice is _UNKNOWN:
            moves = shortlist(view)
            if not moves or moves == [PASS]:
                choice = PASS if moves else None
                self.work += 1
            elif view.debt is not None and is_crowded(view):
                choice = moves[0]
                self.work += 6
            else:
                choice = self._policy.best(view, moves, unseen)
                self.work += 6 + (2 + len(view.hand) // _SLOW_HAND) * len(moves)
            self._choices[key] = choice
        return choice
