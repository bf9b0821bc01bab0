"""Scoring a seat's choices with the network."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from presi_desktop.rules import Card, Kind, Move, Rules, View
from presi_desktop.rules.cards import without

from .features import Features, PositionFeatures, tally
from .model import shipped

# With two decks, wild cards and suits that count, a lead can have thousands of variants.
_MANY = 120

Choice = Move | None  # None: waiting, out of turn


class Policy:
    """The network, readied for one set of rules at one table."""

    def __init__(self, rules: Rules, players: int, packs: int) -> None:
        self._features = Features(rules, players, packs)
        self._network = shipped()
        self._constant = self._network.total(self._features.constant)

    def scores(self, view: View, choices: Sequence[Choice], unseen: int) -> list[float]:
        """Log-odds that training would have made each choice. `unseen` is a `tally`."""
        position = PositionFeatures(self._features, view, unseen)
        table, score = self._network.total(position.table(), self._constant), self._network.score
        return [score(position.move(choice), table) for choice in choices]

    def ranked(self, view: View, moves: list[Move], unseen: int) -> list[tuple[float, Choice]]:
        """The seat's choices with their scores, best first."""
        choices = choices_among(view, moves)
        scored = zip(self.scores(view, choices, unseen), choices, strict=True)
        return sorted(scored, key=lambda pair: -pair[0])

    def best(self, view: View, moves: list[Move], unseen: int) -> Choice:
        if view.debt is not None:
            return self._gift(view, unseen)
        choices = choices_among(view, moves)
        if len(choices) == 1:
            return choices[0]
        scores = self.scores(view, choices, unseen)
        return choices[scores.index(max(scores))]

    def _gift(self, view: View, unseen: int) -> Move:
        given: list[Card] = []
        while view.debt is not None and view.debt.count:
            singles = [Move(Kind.GIVE, (card,)) for card in dict.fromkeys(view.hand)]
            scores = self.scores(view, singles, unseen + tally(given))
            given += singles[scores.index(max(scores))].cards
            view = after_giving(view, given[-1])
        return Move(Kind.GIVE, tuple(given))


_policy = lru_cache(maxsize=2)(Policy)


def policy_for(view: View) -> Policy:
    return _policy(view.rules, len(view.counts), view.deck[0])


def after_giving(view: View, card: Card) -> View:
    """The view in the middle of a gift, which the network chooses one card at a time."""
    assert view.debt is not None
    counts = list(view.counts)
    counts[view.debt.giver] -= 1
    counts[view.debt.receiver] += 1
    debt = replace(view.debt, count=view.debt.count - 1)
    return view._replace(hand=without(view.hand, [card]), counts=tuple(counts), debt=debt)


def choices_among(view: View, moves: list[Move]) -> list[Choice]:
    if len(moves) > _MANY:
        moves = list({tally(move.cards): move for move in moves}.values())
    return [*moves] if view.seat == view.turn else [None, *moves]
