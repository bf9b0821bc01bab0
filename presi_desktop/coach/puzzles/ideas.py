"""The ideas that puzzles teach, and which of them sets one move apart from another."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import groupby, takewhile
from typing import NamedTuple

from presi_desktop.bots.search.proofs import is_unbeatable, may_answer
from presi_desktop.rules import Cards, Combo, Kind, Move, Outcome, View
from presi_desktop.rules.cards import JOKER, TWO
from presi_desktop.rules.combos import is_supreme, ranks_in_play, weakest_first


class Idea(StrEnum):
    """What a move turns on, the most telling first. The values are in the puzzles' file."""

    REVOLUTION = "revolution"
    RUN = "run"
    SKIP = "skip"
    SPLIT = "split"
    BLOCK = "block"
    WILD = "wild"
    SAVE = "save"
    WHOLE = "whole"
    PASS = "pass"
    TAKE = "take"
    CONTROL = "control"
    SACRIFICE = "sacrifice"
    FORCE = "force"


class Fact(NamedTuple):
    """Something that a move does, which is a use of an idea."""

    idea: Idea
    cards: Cards = ()  # those of the hand that it speaks of
    seat: int | None = None  # the rival that it speaks of


def facts_of(view: View, move: Move) -> list[Fact]:
    """For a play or a pass on turn. The most telling first."""
    facts = [*_of_the_hand(view, move)]
    result = Outcome(view, move)
    facts += _of_the_play(result, result.play) if result.play else [Fact(Idea.PASS)]
    return sorted(facts, key=lambda fact: list(Idea).index(fact.idea))


def difference(view: View, right: Move, wrong: Move, first: Idea | None = None) -> Fact | None:
    """The most telling fact that is true of `right` and false of `wrong`, of `first` if any is."""
    others = facts_of(view, wrong)
    found = [fact for fact in facts_of(view, right) if fact not in others]
    return min(found, key=lambda fact: fact.idea is not first, default=None)


def is_play_or_pass(view: View, move: Move) -> bool:
    on_turn = view.seat == view.turn and view.debt is None and view.asking is None
    return on_turn and move.kind in (Kind.PLAY, Kind.PASS)


def _is_top_rank(view: View, cards: Cards) -> bool:
    """Whether they are as strong as 2s usually are, or stronger."""
    top = ranks_in_play(view.rules)[0 if view.reversed else -1]
    return cards[0].rank in (JOKER, top) or is_supreme(view.rules, cards)


def _ranks(view: View) -> list[Cards]:
    """The hand's cards by rank, the weakest first. The supreme card is a rank of its own."""
    ordered = weakest_first(view.hand, view.rules, view.reversed)
    groups = groupby(ordered, lambda card: (card.rank, is_supreme(view.rules, (card,))))
    return [tuple(sorted(cards)) for _rank, cards in groups]


def _spent(move: Move, cards: Cards) -> int:
    return sum(card in cards for card in move.cards)


def _of_the_hand(view: View, move: Move) -> Iterator[Fact]:
    ranks = _ranks(view)
    if _is_top_rank(view, ranks[-1]) and not _spent(move, ranks[-1]):
        yield Fact(Idea.SAVE, ranks[-1])
    for cards in ranks:
        if len(cards) > 1 and not _is_special(view, cards):
            yield Fact(Idea.SPLIT if 0 < _spent(move, cards) < len(cards) else Idea.WHOLE, cards)


def _is_special(view: View, cards: Cards) -> bool:
    """Such cards are meant to be used one by one, and so are no set to break."""
    rank, rules = cards[0].rank, view.rules
    return rank == JOKER or (rank == TWO and (rules.twos == "clear" or rules.twos_wild))


def _of_the_play(result: Outcome, play: Combo) -> Iterator[Fact]:
    view, ranks = result.before, _ranks(result.before)
    if result.revolution != view.revolution:
        yield Fact(Idea.REVOLUTION)
    if play.is_run:
        yield Fact(Idea.RUN)
    if play.wilds:
        yield Fact(Idea.WILD)
    for seat in sorted(result.to_skip, key=view.counts.__getitem__):
        yield Fact(Idea.SKIP, seat=seat)
    if view.top is None and result.top is not None:
        rivals = (seat for seat, held in enumerate(view.counts) if held and seat != view.seat)
        for seat in sorted(rivals, key=view.counts.__getitem__):
            if view.counts[seat] < play.size and not may_answer(result, seat, view.unseen):
                yield Fact(Idea.BLOCK, seat=seat)
    if is_unbeatable(result, view.unseen):
        yield Fact(Idea.TAKE if view.top else Idea.CONTROL)
        return
    for cards in takewhile(lambda cards: not _spent(result.move, cards), reversed(ranks)):
        yield Fact(Idea.SACRIFICE, cards)
    if _spent(result.move, ranks[-1]):
        yield Fact(Idea.FORCE)
