"""Playing a guessed round to its end with Hard in every seat, each seeing only its own view."""

from collections.abc import Hashable
from random import Random

from presi_desktop.rules import PASS, Cards, Move, View, legal_moves
from presi_desktop.rules.cards import RANKS
from presi_desktop.rules.listing import SuitRelevance, suit_relevance
from presi_desktop.rules.state import Round, clockwise
from presi_desktop.rules.transition import advance

from ..network.features import tally
from ..network.policy import Choice, policy_for
from .evidence import plain_card
from .sampling import possible_hands

_PLAIN = {rank: plain_card(rank) for rank in RANKS}
_FOURS = 0xCCCCCCCCCCCCCCCC  # the bits of a tally that mean four or more of a rank


class Playouts:
    """Tries choices of one view against shared guesses, remembering what it has worked out."""

    def __init__(self, view: View, rng: Random) -> None:
        assert view.seat is not None
        self.work = 0  # a count of steps and of moves weighed, which bounds the thinking
        self._view = view
        self._seat = view.seat
        self._guesses = possible_hands(view, rng)
        self._policy = policy_for(view)
        # With one card for each rank, far more positions turn out to be the same.
        self._plain = suit_relevance(view.rules) is SuitRelevance.NONE and not view.opening
        self._unshown = tally(view.unseen) + tally(view.hand)
        self._choices: dict[Hashable, Choice] = {}
        self._places: dict[Hashable, int] = {}

    def try_all(self, choices: list[Choice]) -> list[int]:
        """The seat's final place, from 0, after each of `choices` on one new guess."""
        hands = [self._plainly(hand) for hand in next(self._guesses)]
        self.work += len(self._view.hand) + sum(self._view.counts)
        moves = [choice and Move(choice.kind, self._plainly(choice.cards)) for choice in choices]
        return [self._finish(Round.from_view(self._view, hands), move) for move in moves]

    def _plainly(self, cards: Cards) -> Cards:
        return tuple([_PLAIN[card.rank] for card in cards]) if self._plain else cards

    def _finish(self, state: Round, move: Choice) -> int:
        seat, unshown = self._seat, self._unshown
        held = [tally(hand) for hand in state.hands]
        view, waits = state.view(seat), move is None
        on_the_way: list[Hashable] = []
        while True:
            mover = view.seat
            assert mover is not None
            if move is not None:
                advance(state, view, move)
                state.log = ()
                if move.cards:
                    spent = tally(move.cards)
                    held[mover] -= spent
                    unshown -= spent
                if seat in state.places:
                    place = state.places.index(seat)
                    break
            if state.top is None and not waits:
                key = (*state.hands, state.turn, state.revolution, state.places, unshown)
                if (known := self._places.get(key)) is not None:
                    place = known
                    break
                on_the_way.append(key)
            view, move = self._next_move(state, mover, held, unshown, seat if waits else None)
            waits = False
        self._places.update(dict.fromkeys(on_the_way, place))
        return place

    def _next_move(
        self, state: Round, mover: int, held: list[int], unshown: int, waiting: int | None
    ) -> tuple[View, Choice]:
        rules, turn = state.rules, state.turn
        assert turn is not None
        may_jump = rules.complete_four and state.top is not None
        if may_jump or (rules.discard_fours and unshown >> 12 & _FOURS):
            shift = 4 * state.top.rank if state.top else 0
            for seat in (*clockwise(mover, len(held)), mover):
                cards = held[seat]
                able = cards >> 12 & _FOURS or (
                    may_jump and (cards >> shift & 15) + state.streak >= 4
                )
                if able and seat != turn and seat != waiting and state.hands[seat]:
                    view = state.view(seat)
                    if (move := self._choose(view, unshown - cards)) is not None:
                        return view, move
        view = state.view(turn)
        return view, self._choose(view, unshown - held[turn])

    def _choose(self, view: View, unseen: int) -> Choice:
        self.work += 2
        top = view.top
        key: tuple[object, ...] = (
            view.seat,
            view.hand,
            unseen,
            view.counts,
            view.turn,
            view.revolution,
        )
        if top is not None:
            key += (
                top.cards,
                view.owner,
                view.waiting,
                view.passed,
                view.streak,
                view.lock,
                view.jacks,
            )
        if key not in self._choices:
            moves = legal_moves(view)
            if not moves or moves == [PASS]:
                self._choices[key] = PASS if moves else None
                self.work += 1
            else:
                self._choices[key] = self._policy.best(view, moves, unseen)
                self.work += 6 + 2 * len(moves)
        return self._choices[key]
