"""Why one move is better than another: something that is true of it, and not of the other."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain

from presi_desktop.rules import Cards, Kind, Move, Outcome, View
from presi_desktop.rules.cards import by_rank, without
from presi_desktop.rules.combos import read, strengths, weakest_first
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.outcomes import as_leader, can_finish_fairly
from presi_desktop.rules.ranks import facts_for

from ..bots.runs import RunShape, longest_runs
from ..bots.search.analysis import NEAR_TIE, Appraisal
from ..bots.search.proofs import Duel, RunOut, as_rival, is_unbeatable, plays_within_reach
from ..bots.shortlist import is_complete
from .reasons import NEARLY_OUT, WAIT, Advice, Why, as_move, needs_a_higher_rank, why_it_stands

_FAR_STRONGER = 7  # ranks. Spending such cards says more than what the better move gets rid of.


def contrast_appraised(view: View, best: Appraisal, other: Appraisal) -> Advice:
    move, against = as_move(best.move), as_move(other.move)
    if best.place > other.place + NEAR_TIE and not other.equal:
        return Advice(move, Why.FOR_THE_MATCH, against=against)
    return contrast(view, move, against)


def contrast(view: View, move: Move, against: Move) -> Advice:
    """The weightiest difference in favour of `move`. The two are legal, and not the same."""
    this, other = _Side(view, move), _Side(view, against)
    return replace(
        next(chain(_differences(this, other), _last_resort(this, other))), against=against
    )


def also_against(view: View, advice: Advice, another: Move) -> Advice | None:
    """The same reason set against `another` move, if it is false of that one too."""
    this, other = _Side(view, advice.move), _Side(view, another)
    proved = advice.why in (Why.RUNS_OUT, Why.WINS_DUEL)  # Proofs are slow to look for.
    for each in _differences(this, other, proofs=proved):
        if replace(each, against=advice.against, its_count=advice.its_count) == advice:
            return replace(each, against=another)
    return None


def _differences(this: "_Side", other: "_Side", proofs: bool = True) -> Iterator[Advice]:
    for kind in (_endings, *[_proofs] * proofs, _rivals, _sets, _trick, _hand, _cards):
        yield from kind(this, other)


class _Side:
    """What one of the two moves does."""

    def __init__(self, view: View, move: Move) -> None:
        self.view, self.move = view, move
        self.left = without(view.hand, move.cards)
        self.held = by_rank(self.left)
        self.result = None if move == WAIT else Outcome(view, move)
        self.play = self.result.play if self.result else None
        self.foul = bool(self.result and self.result.foul)
        self.owed = self.result.debt.count if self.play and self.result and self.result.debt else 0
        self.is_out = len(self.left) <= self.owed
        self.skips = self.result.to_skip if self.result else ()
        self.after = self.result.after if self.result else view
        self.facts = facts_for(view, view.seat, self.after.revolution)

    def says(self, why: Why) -> Advice:
        return Advice(self.move, why, self.play)

    def is_ordinary(self, cards: Cards) -> bool:
        """Whether cards of one rank are not wild, don't clear one by one, and play by strength."""
        rank, facts = cards[0].rank, self.facts
        special = facts.as_ranked(cards) != cards or not facts.clearing_cards.isdisjoint(cards)
        by_strength = facts.worth[rank] == strengths(self.view.rules, self.after.revolution)[rank]
        return by_strength and not (special or rank in facts.wild or facts.clears(rank, 1))

    @cached_property
    def splits(self) -> list[int]:
        spent = by_rank(self.move.cards)
        return [rank for rank in spent if rank in self.held and self.is_ordinary(spent[rank])]

    @cached_property
    def answers(self) -> dict[int, list[Outcome]]:
        """For each rival who gets a turn, the plays that unseen cards would give them."""
        result = self.result
        if result is None or result.top is None or result.debt or result.turn is None:
            return {}
        rivals = [seat for seat in result.waiting if seat != self.view.seat]
        return {rival: self.plays_of(rival) for rival in rivals}

    def plays_of(self, rival: int) -> list[Outcome]:
        assert self.result is not None
        view = as_rival(self.result, rival, self.view.unseen)
        held = view.counts[rival]
        # One small play shows that the pile can be beaten. Each full one may be a way out.
        fitting = sorted(plays_within_reach(view), key=lambda p: len(p.cards))
        return [Outcome(view, p) for p in fitting if p is fitting[0] or len(p.cards) == held]

    @property
    def may_lose_the_trick(self) -> bool:
        gives_it_up = self.move.kind is Kind.PASS and self.view.owner != self.view.seat
        return (gives_it_up and self.move != WAIT) or any(self.answers.values())


def _endings(this: _Side, other: _Side) -> Iterator[Advice]:
    view = this.view
    if view.debt is not None or this.foul:
        return
    if other.foul:
        yield this.says(Why.AVOIDS_FOUL)
    if this.is_out and not other.is_out:
        yield Advice(this.move, Why.GOES_OUT, count=view.places.index(None))
    trapped = other.left and not other.owed and not can_finish_fairly(other.after)
    if trapped and this.left and not this.owed and can_finish_fairly(this.after):
        yield this.says(Why.AVOIDS_FOUL_ENDING)


def _proofs(this: _Side, other: _Side) -> Iterator[Advice]:
    view = this.view
    if view.debt is not None or this.foul or view.seat != view.turn or not other.left:
        return
    if this.play and other.may_lose_the_trick and RunOut(view).wins(view, this.move):
        yield this.says(Why.RUNS_OUT)
    duel = Duel.of(view)
    if duel and duel.wins(view, this.move) and duel.wins(view, other.move) is False:
        yield this.says(Why.WINS_DUEL)


def _rivals(this: _Side, other: _Side) -> Iterator[Advice]:
    counts, result = this.view.counts, this.result
    if result is None or this.play is None or this.owed or result.turn is None:
        return
    for seat in sorted(set(this.skips) - set(other.skips), key=counts.__getitem__):
        if counts[seat] <= NEARLY_OUT and any(other.answers.get(seat, ())):
            yield Advice(this.move, Why.SKIPS_SHORT_HAND, this.play, seat, counts[seat])
    for seat, plays in other.answers.items() if result.top is not None else ():
        could_go_out = any(seat in each.places and not each.foul for each in plays)
        if could_go_out and counts[seat] <= NEARLY_OUT and result.counts[seat]:
            known = is_complete(as_rival(result, seat, this.view.unseen))
            if known and not any(seat in each.places for each in this.plays_of(seat)):
                yield Advice(this.move, Why.KEEPS_RIVAL_IN, this.play, seat, counts[seat])


def _sets(this: _Side, other: _Side) -> Iterator[Advice]:
    view = this.view
    if len(this.splits) < len(other.splits):
        for rank in other.splits:
            if (whole := by_rank(view.hand)[rank]) == this.held.get(rank):
                yield Advice(this.move, Why.KEEPS_SET, cards=whole)
    if not (other.play and other.play.is_run):
        shape = RunShape.of(view.rules)
        for run in map(tuple, map(sorted, longest_runs(this.left, shape))):
            kept = (
                card in other.left if shape.one_suit else card.rank in other.held for card in run
            )
            if not all(kept):
                yield Advice(this.move, Why.KEEPS_RUN, read(run, view.rules), cards=run)


def _trick(this: _Side, other: _Side) -> Iterator[Advice]:
    view, result = this.view, this.result
    if result is None or not this.left or view.debt is not None:
        return
    if this.move.kind is Kind.DISCARD and other.move.kind is not Kind.DISCARD:
        yield this.says(Why.DISCARDS)
    if this.play is None:
        return
    if result.revolution != view.revolution == other.after.revolution:
        yield this.says(Why.REVOLTS)
    if (other.may_lose_the_trick or other.move == WAIT) and is_unbeatable(result, view.unseen):
        yield this.says(Why.CLEARS) if result.clear_cause else why_it_stands(result)
    if this.owed and not other.owed:
        yield Advice(this.move, Why.SHEDS_MORE, count=this.owed)


def _hand(this: _Side, other: _Side) -> Iterator[Advice]:
    view, after = this.view, this.after
    in_order = after.revolution == other.after.revolution == view.reversed
    strength = strengths(view.rules, view.revolution)
    spent = max((_power(this, cards) for cards in by_rank(this.move.cards).values()), default=-1)
    for rank, cards in sorted(this.held.items(), key=lambda pair: -_power(this, pair[1])):
        given_up = len(other.held.get(rank, ())) < len(cards) < len(this.left)
        if given_up and in_order and view.debt is None and _power(this, cards) > spent:
            lead = as_leader(after), Move(Kind.PLAY, cards)
            if not (this.owed or refusal(*lead)) and is_unbeatable(Outcome(*lead), view.unseen):
                yield Advice(this.move, Why.KEEPS_WINNER, cards=cards, its_count=len(other.held))
    its_spent = max(
        (_power(other, cards) for cards in by_rank(other.move.cards).values()), default=-1
    )
    if this.play and its_spent - spent >= _FAR_STRONGER:
        yield from _kept(this, other)
    weakest = by_rank(view.hand)[weakest_first(view.hand, view.rules, view.revolution)[0].rank]
    rid_of_it = weakest[0].rank not in this.held and weakest[0].rank in other.held
    if rid_of_it and in_order and this.is_ordinary(weakest) and strength[weakest[0].rank] < 10:
        yield Advice(this.move, Why.SHEDS_WEAKEST, cards=weakest, reversed=view.reversed)
    for seat in this.skips:
        if any(other.answers.get(seat, ())):
            yield Advice(this.move, Why.SKIPS, this.play, seat, view.counts[seat])
    if len(this.held) < len(other.held) and not (this.owed or other.owed):
        yield Advice(this.move, Why.LEAVES, count=len(this.held), its_count=len(other.held))


def _power(side: _Side, cards: Cards) -> int:
    strength = strengths(side.view.rules, side.view.revolution)
    return strength[cards[0].rank] if side.is_ordinary(cards) else len(strength)


def _cards(this: _Side, other: _Side) -> Iterator[Advice]:
    size, its_size = len(this.move.cards), len(other.move.cards)
    if size > its_size and not (this.owed or other.owed):
        yield Advice(this.move, Why.SHEDS_CARDS, count=size, its_count=its_size)
    higher, its_higher = _cards_above(this), _cards_above(other)
    if higher is not None and its_higher is not None and higher < its_higher and size == its_size:
        yield Advice(this.move, Why.HARDER_TO_BEAT, this.play, count=higher, its_count=its_higher)
    yield from _kept(this, other)


def _kept(this: _Side, other: _Side) -> Iterator[Advice]:
    if kept := tuple((Counter(other.move.cards) - Counter(this.move.cards)).elements()):
        more = [c for c in kept if len(this.held[c.rank]) > len(other.held.get(c.rank, ()))]
        why = _why_keep(this, other)
        reverse = this.view.reversed and why is Why.KEEPS_STRONGER
        above = (_cards_above(other) or 0) if why is Why.SAVES_CARDS else 0
        yield Advice(this.move, why, cards=tuple(more) or kept, reversed=reverse, its_count=above)


def _last_resort(this: _Side, other: _Side) -> Iterator[Advice]:
    """Of two moves with no other difference, the first of these sets them apart."""
    size, its_size = len(this.move.cards), len(other.move.cards)
    if size > its_size:
        yield Advice(this.move, Why.SHEDS_CARDS, count=size, its_count=its_size)
    if this.play and other.play:  # They differ only in what their jokers are declared to be.
        yield this.says(Why.COUNTS_AS)
    yield this.says(Why.DISCARDS if this.play is None else Why.PLAYS_THEM)


def _why_keep(this: _Side, other: _Side) -> Why:
    if this.move.kind is Kind.PASS:
        return Why.SAVES_CARDS if other.play and other.may_lose_the_trick else Why.KEEPS_CARDS
    view = this.view
    own, its = (
        [_power(side, (card,)) for card in side.move.cards] or [0] for side in (this, other)
    )
    in_order = this.after.revolution == other.after.revolution == view.reversed == view.revolution
    plain = all(this.is_ordinary((card,)) for card in this.move.cards + other.move.cards)
    weaker = in_order and plain and max(own) < min(its)
    return Why.KEEPS_STRONGER if weaker else Why.KEEPS_CARDS


def _cards_above(side: _Side) -> int | None:
    """The unseen cards that outrank a set, where rank alone decides what follows it."""
    view, play, result = side.view, side.play, side.result
    if play is None or result is None or play.is_run or result.clear_cause or result.lock:
        return None
    if view.reversed or result.reversed or not needs_a_higher_rank(result):
        return None
    strength = strengths(view.rules)
    return sum(strength[card.rank] > strength[play.rank] for card in view.unseen)
