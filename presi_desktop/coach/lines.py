"""A line: a position as one seat knows it, played on with hands that fit what that seat knows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from presi_desktop.rules import Cards, Move, View
from presi_desktop.rules.cards import without
from presi_desktop.rules.state import Round

from .reasons import WAIT

SeatMove = tuple[int, Move]


class Basis(Enum):
    """How much a line shows."""

    PROOF = auto()  # The seat takes the best free place, however the cards lie.
    REFUTATION = auto()  # The rivals can beat the move, and this is how.
    TYPICAL = auto()  # It often goes this way, and not always.


class Point(Enum):
    """What a move shows about the choice that began its line."""

    WINS_THE_TRICK = auto()
    USES_KEPT_CARDS = auto()
    MISSES_SPENT_CARDS = auto()
    SPENDS_A_LEAD = auto()
    LETS_OUT = auto()
    LEFT_HOLDING = auto()


class Highlight(NamedTuple):
    after: int  # so many of the line's moves
    point: Point
    seat: int
    cards: Cards = ()


@dataclass(frozen=True)
class Line:
    start: View  # a seat's own, so that no hidden card can be in a line
    hands: tuple[Cards, ...]  # by seat, at the start
    moves: tuple[SeatMove, ...]
    basis: Basis
    highlights: tuple[Highlight, ...] = ()

    @classmethod
    def of(cls, start: View, moves: Sequence[SeatMove], basis: Basis) -> "Line":
        """Each rival gets the cards that they play, and then any unseen ones. None may be given."""
        played = [
            tuple(card for mover, move in moves if mover == seat for card in move.cards)
            for seat in range(start.players)
        ]
        rivals = [seat for seat in range(start.players) if seat != start.seat]
        spare = list(without(start.unseen, [card for seat in rivals for card in played[seat]]))
        Random(str(start.hand)).shuffle(spare)
        hands = [start.hand] * start.players
        for seat in rivals:
            rest = [spare.pop() for _ in range(start.counts[seat] - len(played[seat]))]
            hands[seat] = tuple(sorted((*played[seat], *rest)))
        return cls(start, tuple(hands), tuple(moves), basis)

    @property
    def seat(self) -> int:
        assert self.start.seat is not None
        return self.start.seat

    @property
    def choice(self) -> Move:
        """What the seat does at the start."""
        mover, move = self.moves[0]
        return move if mover == self.seat else WAIT

    @property
    def is_guessed(self) -> bool:
        """Otherwise there is one rival, who is known to hold all the unseen cards."""
        return self.start.unseen not in (h for s, h in enumerate(self.hands) if s != self.seat)

    def positions(self) -> Iterator[tuple[View, ...]]:
        """Every seat's view at the start, and after each move."""
        state, seats = round_at(self.start, self.hands), range(self.start.players)
        yield tuple(map(state.view, seats))
        for seat, move in self.moves:
            state.advance(state.view(seat), move)
            yield tuple(map(state.view, seats))


def round_at(view: View, hands: Sequence[Cards]) -> Round:
    """The round as it would be with `hands`, and with all that the view's seat remembers."""
    assert view.seat is not None
    state = Round.from_view(view, hands)
    state.public.log = view.log
    state.dealt = tuple(view.dealt if s == view.seat else h for s, h in enumerate(hands))
    state.transfers[view.seat] = view.transfers
    return state


def place_in(view: View) -> int | None:
    """From 0, once the view's seat has one."""
    return view.places.index(view.seat) if view.seat in view.places else None
