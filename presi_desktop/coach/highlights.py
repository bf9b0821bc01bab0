"""The moments at which two lines show what sets their first moves apart."""

from collections import Counter
from collections.abc import Iterator

from presi_desktop.rules import Cards, Kind, Move, Phase, View, legal_moves
from presi_desktop.rules.cards import by_rank, without
from presi_desktop.rules.events import Cleared
from presi_desktop.rules.legal import refusal

from .lines import Highlight, Line, Point


def highlights(better: Line, worse: Line) -> tuple[tuple[Highlight, ...], tuple[Highlight, ...]]:
    """For each of two lines on the same hands, in the order of their moves."""
    good, bad = _Course(better), _Course(worse)
    kept, shed = _only_in(worse.choice, better.choice), _only_in(better.choice, worse.choice)
    used = next(good.uses(kept, shed), None)
    found = (
        (None if bad.trick_won() else good.trick_won(), used),
        (
            None if good.rival_out() else bad.rival_out(),
            next(bad.misses(kept), None) or (used and next(bad.leads(shed), None)),
            bad.left_holding(shed) if not good.views[-1].hand else None,
        ),
    )
    first, second = (tuple(sorted(filter(None, each), key=lambda h: h.after)) for each in found)
    return first, second


def _only_in(move: Move, other: Move) -> Cards:
    """The cards that one move spends and the other keeps, where their ranks differ."""
    more = Counter(card.rank for card in move.cards) - Counter(card.rank for card in other.cards)
    own = by_rank(tuple((Counter(move.cards) - Counter(other.cards)).elements()))
    return tuple(card for rank, count in more.items() for card in own[rank][:count])


class _Course:
    def __init__(self, line: Line) -> None:
        self._seat, self._moves = line.seat, line.moves
        self.views = [views[line.seat] for views in line.positions()]

    def _answers(self, start: int) -> Iterator[tuple[int, int, View]]:
        """From so many moves until the trick ends or the seat moves again: count, mover, view."""
        for after, (mover, _move) in enumerate(self._moves[start:], start + 1):
            again = after > start + 1 and mover == self._seat
            if again or self.views[start].phase is not Phase.PLAY:
                return
            yield after, mover, self.views[after]
            if self._cleared(after):
                return

    def _cleared(self, after: int) -> bool:
        events = self.views[after].log[len(self.views[after - 1].log) :]
        return any(isinstance(event, Cleared) for event in events)

    def trick_won(self, start: int = 0) -> Highlight | None:
        """By the seat's play after so many moves."""
        for after, mover, view in self._answers(start):
            if (self._moves[after - 1][1].kind is Kind.PLAY) != (mover == self._seat):
                break
            if self._cleared(after) and view.turn == self._seat == self._moves[start][0]:
                return Highlight(after, Point.WINS_THE_TRICK, self._seat)
        return None

    def rival_out(self) -> Highlight | None:
        for after, mover, view in self._answers(0):
            best = self.views[after - 1].places.index(None)
            if mover != self._seat and view.places[best] == mover:
                return Highlight(after, Point.LETS_OUT, mover)
        return None

    def uses(self, kept: Cards, shed: Cards) -> Iterator[Highlight]:
        """Plays in which kept cards join others, win a trick, or follow where `shed` could not."""
        for after, view, move in self._plays_with(kept):
            joins = set(move.cards) - set(kept)
            instead = view._replace(hand=tuple(sorted(without(view.hand, move.cards) + shed)))
            follows = view.top and shed and refusal(instead, Move(Kind.PLAY, shed))
            if joins or follows or self.trick_won(after - 1):
                yield Highlight(after, Point.USES_KEPT_CARDS, self._seat, move.cards)

    def leads(self, cards: Cards) -> Iterator[Highlight]:
        """Leads of just these cards, other than as the last of the hand."""
        for after, view, move in self._plays_with(cards):
            if view.top is None and move.cards == cards != view.hand:
                yield Highlight(after, Point.SPENDS_A_LEAD, self._seat, cards)

    def _plays_with(self, cards: Cards) -> Iterator[tuple[int, View, Move]]:
        """The seat's later plays of any of `cards`, each with the view before it."""
        for after, (mover, move) in enumerate(self._moves[1:], 2):
            if mover == self._seat and move.kind is Kind.PLAY and set(cards) & set(move.cards):
                yield after, self.views[after - 1], move

    def misses(self, spent: Cards) -> Iterator[Highlight]:
        """Forced passes, at which the cards that were spent would have made a play."""
        for after, (mover, move) in enumerate(self._moves[1:], 2):
            view = self.views[after - 1]
            if spent and mover == self._seat and move.kind is Kind.PASS and not _can_play(view):
                richer = view._replace(hand=tuple(sorted(view.hand + spent)))
                if view.owner != mover and _can_play(richer):
                    yield Highlight(after, Point.MISSES_SPENT_CARDS, mover, spent)

    def left_holding(self, cards: Cards) -> Highlight | None:
        held = tuple(card for card in cards if card in self.views[-1].hand)
        return Highlight(len(self._moves), Point.LEFT_HOLDING, self._seat, held) if held else None


def _can_play(view: View) -> bool:
    return any(move.kind is Kind.PLAY for move in legal_moves(view))
