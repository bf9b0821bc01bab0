"""Scoring a seat's choices with the network."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from math import inf

from presi_desktop.rules import Card, Cards, Kind, Move, Rules, View
from presi_desktop.rules.cards import without

from ..questions import best_question
from .features import Features, PositionFeatures, rank_tally, tally
from .model import Network, shipped

# With two decks, wild cards and suits that count, a lead can have thousands of variants.
_MANY = 120
_BEAM = 16  # Many gifts differ only in their suits.

Choice = Move | None  # None: waiting, out of turn


# Given a view, two or more choices and the tally of unseen cards, the index of one choice.
Pick = Callable[[View, Sequence[Choice], int], int]


class Policy:
    """A network, prepared for one set of rules at one table."""

    def __init__(self, rules: Rules, players: int, packs: int, network: Network) -> None:
        self.features = Features(rules, players, packs)
        self._network = network
        self._constant = network.total(self.features.constant)

    def scores(self, view: View, choices: Sequence[Choice], unseen: int) -> list[float]:
        """Log-odds that training would have made each choice. `unseen` is a `tally`."""
        position = PositionFeatures(self.features, view, unseen)
        table, score = self._network.total(position.table(), self._constant), self._network.score
        return [score(position.move(choice), table) for choice in choices]

    def ranked(self, view: View, moves: list[Move], unseen: int) -> list[tuple[float, Choice]]:
        """The seat's choices with their scores, best first."""
        choices = choices_among(view, moves)
        scored = zip(self.scores(view, choices, unseen), choices, strict=True)
        return sorted(scored, key=lambda pair: -pair[0])

    def best(self, view: View, moves: list[Move], unseen: int) -> Choice:
        return decide(view, moves, unseen, self._highest)

    def gaps(self, view: View, moves: list[Move], unseen: int) -> dict[Choice, float]:
        """Choices, with how far each scores below `best`, which is the first.

        Where several cards are owed there are too many choices, so only the likeliest are given.
        """
        if view.debt is None:
            ranked = self.ranked(view, moves, unseen)
            return {choice: ranked[0][0] - score for score, choice in ranked}
        beam: dict[Cards, float] = {(): 0.0}
        for _ in range(view.debt.count):
            longer: dict[Cards, float] = {}
            for given, gap in beam.items():
                for card, more in self._next_to_give(view, given, unseen).items():
                    cards = tuple(sorted((*given, card)))
                    longer[cards] = min(gap + more, longer.get(cards, inf))
            beam = dict(sorted(longer.items(), key=lambda pair: pair[1])[:_BEAM])
        return {view.debt.paid_with(cards): gap for cards, gap in beam.items()}

    def gap(self, view: View, best: Choice, move: Choice, unseen: int) -> float:
        """As `gaps`, for any one legal move."""
        if view.debt is None or move is None:
            top, score = self.scores(view, [best, move], unseen)
            return max(0, top - score)
        given: Cards = ()
        total = 0.0
        while rest := without(move.cards, given):
            gaps = self._next_to_give(view, given, unseen)
            card = min(rest, key=gaps.__getitem__)
            given, total = (*given, card), total + gaps[card]
        return total

    def _next_to_give(self, view: View, given: Cards, unseen: int) -> dict[Card, float]:
        view = reduce(_after_giving, given, view)
        cards = list(dict.fromkeys(view.hand))
        singles = [Move(Kind.GIVE, (card,)) for card in cards]
        scores = self.scores(view, singles, unseen + tally(given))
        return {card: max(scores) - score for card, score in zip(cards, scores, strict=True)}

    def _highest(self, view: View, choices: Sequence[Choice], unseen: int) -> int:
        scores = self.scores(view, choices, unseen)
        return scores.index(max(scores))


def decide(view: View, moves: list[Move], unseen: int, pick: Pick) -> Choice:
    """Play and training share this. Owed cards are picked one at a time."""
    if view.asking is not None:
        return best_question(view)
    debt = view.debt
    if debt is None:
        choices = choices_among(view, moves)
        return choices[pick(view, choices, unseen) if len(choices) > 1 else 0]
    given: list[Card] = []
    for _ in range(debt.count):
        singles = [Move(Kind.GIVE, (card,)) for card in dict.fromkeys(view.hand)]
        given += singles[pick(view, singles, unseen + tally(given)) if singles[1:] else 0].cards
        view = _after_giving(view, given[-1])
    return debt.paid_with(tuple(given))


_policy = lru_cache(maxsize=2)(Policy)


def policy_for(view: View) -> Policy:
    return _policy(view.rules, len(view.counts), view.deck[0], shipped())


def _after_giving(view: View, card: Card) -> View:
    """The view in the middle of a gift, which the network chooses one card at a time."""
    assert view.debt is not None
    counts = list(view.counts)
    counts[view.debt.giver] -= 1
    if view.debt.receiver is not None:
        counts[view.debt.receiver] += 1
    debt = replace(view.debt, count=view.debt.count - 1)
    return view._replace(hand=without(view.hand, [card]), counts=tuple(counts), debt=debt)


def likeness(rules: Rules) -> Callable[[Move], Hashable]:
    """A key that is equal for moves that differ only in suits that no sentence names."""
    named = {each.card for each in rules.sentences}
    return lambda move: (
        rank_tally(move.cards),
        move.declared,
        *filter(named.__contains__, move.cards),
    )


def choices_among(view: View, moves: list[Move]) -> list[Choice]:
    if len(moves) > _MANY:
        key = likeness(view.rules)
        moves = list({key(move): move for move in moves}.values())
    return [*moves] if view.seat == view.turn else [None, *moves]
