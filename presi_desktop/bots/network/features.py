"""A position, and what each move does in it, as the rows of `inputs` that they switch on.

Only one seat's view goes in. A search calls this tens of thousands of times a second, which is why
counts of cards are packed into integers.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from presi_desktop.rules import Card, Cards, Combo, Move, Outcome, Rules, View
from presi_desktop.rules.cards import JOKER, RANKS, SUITS, THREE_OF_SPADES, TWO, without
from presi_desktop.rules.combos import run_ladder, strengths
from presi_desktop.rules.effects import president_at_risk
from presi_desktop.rules.events import Payment
from presi_desktop.rules.options import format_value
from presi_desktop.rules.ranks import rank_facts

from .inputs import RULES, START, STEP

WAIT, LEAD, FOLLOW, DISCARD, GIVE, JUMP = range(6)
RUN, CLEARS, REVOLTS, TURNS, LOCKS, LETS_OUT, CLEARABLE, SPENDS_SPADE, HOLDS_SUIT = range(9)
# What is cached is few tuples of numbers, because the garbage collector pauses longer for lists.
_KEPT = 2048
_ONE = {card: 1 << 4 * (card >> 2) for card in range(12, 4 * JOKER + 1)}


def tally(cards: Iterable[Card]) -> int:
    """How many cards there are of each rank, at four bits a rank. Tallies add and subtract."""
    return sum(map(_ONE.__getitem__, cards))


class _Unseen(NamedTuple):
    rows: tuple[int, ...]
    having: tuple[int, ...]  # by size: a bit for each strength that has so many cards
    above: tuple[int, ...]  # by strength: the cards that are stronger
    wilds: int
    twos: int  # that can clear
    sure: tuple[int, ...]  # by size: the least strength that nothing beats
    likely: tuple[int, ...]  # the same, if 2s and jokers were out of the way


class _Hand(NamedTuple):
    rows: tuple[int, ...]
    groups: tuple[tuple[int, int], ...]  # strength and size; a rank that clears counts as a joker


class Features:
    """The inputs that depend only on the rules and the table, with caches for hands."""

    def __init__(self, rules: Rules, players: int, packs: int) -> None:
        on = [f"{name}={format_value(value)}" for name, value in rules.as_dict().items()]
        on += ["two_packs"] * (packs == 2) + ["jokers"] * (rules.jokers > 0)
        self.constant = [START["RULE"] + index for index, name in enumerate(RULES) if name in on]
        self.constant.append(START["PLAYERS"] + players)
        self.facts = (rank_facts(rules, False), rank_facts(rules, True))
        self.spade_trumps = self.facts[False].beats_joker(THREE_OF_SPADES)
        self.run_ladder = run_ladder(rules)
        self.strength = (strengths(rules), strengths(rules, True))
        self.unseen = lru_cache(maxsize=_KEPT)(self._unseen)
        self.hand = lru_cache(maxsize=_KEPT)(self._hand)

    def _twos_row(self, cards: int, reverse: bool) -> int:
        facts = self.facts[reverse]
        powers = 2 * facts.clears(TWO, 1) + (TWO in facts.wild)
        return powers * 5 + min(cards >> 4 * TWO & 15, 4)

    def _unseen(self, cards: int, reverse: bool) -> _Unseen:
        facts, strength = self.facts[reverse], self.strength[reverse]
        rows = [START["UNSEEN_TWOS"] + self._twos_row(cards, reverse)]
        having, above = [0] * 22, [0] * 14
        for rank in RANKS:
            if count := cards >> 4 * rank & 15:
                step = strength[rank]
                rows.append(START["UNSEEN"] + step * 5 + min(count, 5) - 1)
                for size in range(1, count + 1):
                    having[size] |= 1 << step
                if step:
                    above[step - 1] = count
        for step in range(11, -1, -1):
            above[step] += above[step + 1]
        wilds = sum(cards >> 4 * rank & 15 for rank in facts.wild)
        twos = (cards >> 4 * TWO & 15) * facts.clears(TWO, 1)
        ordinary = 0xFFF if strength[TWO] == 12 else 0x1FFF
        sure = [0]
        for size in range(1, 9):
            floor = 12 if twos >= facts.fewest_to_follow(TWO, size) else 0
            sure.append(max(floor, having[max(1, size - wilds)].bit_length() - 1))
        likely = [(ranks & ordinary).bit_length() - 1 for ranks in having[:9]]
        return _Unseen((*rows,), (*having,), (*above,), wilds, twos, (*sure,), (*likely,))

    def _hand(self, cards: int, reverse: bool) -> _Hand:
        facts, strength = self.facts[reverse], self.strength[reverse]
        rows = [START["HAND_TWOS"] + self._twos_row(cards, reverse)]
        groups = []
        for rank in RANKS:
            if count := cards >> 4 * rank & 15:
                rows.append(START["HAND"] + strength[rank] * 5 + min(count, 5) - 1)
                clears = facts.clears(rank, count) or (count >= 4 and facts.discards_fours)
                groups.append((13 if clears else strength[rank], count))
        rows.append(START["GROUPS"] + min(len(groups), 10))
        rows.append(START["SINGLES"] + min(sum(count == 1 for _, count in groups), 6))
        if facts.fouls and cards == sum(cards & 15 << 4 * rank for rank in facts.fouls):
            rows.append(START["ENDING"] + 2)
        return _Hand((*rows,), (*groups,))


class PositionFeatures:
    """The inputs for one decision. `unseen` is the tally of the cards not seen."""

    def __init__(self, features: Features, view: View, unseen: int) -> None:
        assert view.seat is not None
        self._features = features
        self._view = view
        self._unseen = unseen
        self._held = tally(view.hand)
        self._reversed = view.revolution != view.jacks
        self._rivals = [seat for seat in view.seats_after(view.seat) if view.counts[seat]]
        self._fewest = min(map(view.counts.__getitem__, self._rivals))

    def table(self) -> list[int]:
        """The rows that every move shares, apart from the constant ones."""
        view, rivals, counts, top = self._view, self._rivals, self._view.counts, self._view.top
        if view.debt is not None:
            moment = 4 if view.debt.cause is Payment.TRADE else 3
        else:
            moment = 2 if view.seat != view.turn else top is not None
        rows = [
            START["MOMENT"] + moment,
            START["RIVALS"] + len(rivals),
            START["HELD"] + STEP[len(view.hand)],
            START["LAST_HOLDS"] + STEP[counts[rivals[-1]]],
            START["FEWEST"] + STEP[self._fewest],
            *self._features.unseen(self._unseen, view.revolution).rows,
        ]
        for index, rival in enumerate(rivals[:3]):
            rows.append(START["RIVAL_HOLDS"] + index * 11 + STEP[counts[rival]])
            if rival in view.passed:
                rows.append(START["RIVAL_PASSED"] + index)
        if view.debt is not None:
            rows.append(START["OWED"] + view.debt.count)
        if top is not None and view.owner is not None:
            owner = view.owner
            if owner in rivals:
                seated = 3 if owner == rivals[-1] else min(rivals.index(owner), 2)
            else:
                seated = 4 if owner == view.seat else 5
            rows += (
                START["TOP_RANK"] + self._features.strength[self._reversed][top.rank],
                START["TOP_SIZE"] + min(top.size, 5),
                START["STREAK"] + min(view.streak, 4),
                START["OWNER"] + seated,
                START["OWNER_HOLDS"] + STEP[counts[owner]],
                START["WAITING"] + min(len(view.waiting), 5),
            )
        may_fall = president_at_risk(view) == view.seat
        for index, flag in enumerate((view.lock, view.jacks, view.revolution, may_fall)):
            if flag:
                rows.append(START["FLAG"] + index)
        return rows

    def move(self, move: Move | None) -> list[int]:
        """The rows of a move, or of waiting. Owed cards are weighed one at a time."""
        view, fewest = self._view, min(self._fewest, 5) - 1
        if move is None or not move.cards:
            return [START["KIND"] + fewest, *self._left((), self._held, view.revolution, False)]
        cards, left = move.cards, self._held - tally(move.cards)
        revolution, wins, foul = view.revolution, False, False
        kind, rank = GIVE, cards[0].rank
        rows: list[int] = []
        if view.debt is None:
            result = Outcome(view, move)
            revolution, foul = result.revolution, result.foul
            if result.play is None:
                kind = DISCARD
            else:
                kind = JUMP if view.seat != view.turn else LEAD if view.top is None else FOLLOW
                rank = result.play.rank
                rows, wins = self._play(result, result.play)
        strength = self._features.strength[self._reversed]
        step = strength[rank]
        weaker = len({card.rank for card in view.hand if strength[card.rank] < step})
        rows += (
            START["KIND"] + kind * 5 + fewest,
            START["RANK"] + kind * 14 + step,
            START["SIZE"] + kind * 6 + min(len(cards), 6) - 1,
            START["BREAKS"] + 4 * (kind == LEAD) + min(left >> 4 * rank & 15, 3),
            START["WEAKER"] + 5 * (kind == LEAD) + min(weaker, 4),
        )
        if THREE_OF_SPADES in cards and self._unseen >> 4 * JOKER and self._features.spade_trumps:
            rows.append(START["EFFECT"] + SPENDS_SPADE)
        if left or kind == GIVE:
            return rows + self._left(cards, left, revolution, wins)
        return [*rows, START["ENDING"] + foul]

    def _play(self, result: Outcome, play: Combo) -> tuple[list[int], bool]:
        """A play's own rows, and whether it is sure to win its trick."""
        view, features, size = self._view, self._features, len(play.cards)
        rows = []
        if play.cards[-1].rank != play.ranks[-1] or play.is_run:
            wild = [
                c.rank for c, rank in zip(play.cards, play.ranks, strict=True) if c.rank != rank
            ]
            rows.append(START["WILD_TWOS"] + min(wild.count(TWO), 2))
            rows.append(START["WILD_JOKERS"] + min(wild.count(JOKER), 2))
        if play.is_run:
            rows.append(START["EFFECT"] + RUN)
        if result.revolution != view.revolution:
            rows.append(START["EFFECT"] + REVOLTS)
        if view.top is not None:
            strength = features.strength[self._reversed]
            rows.append(
                START["GAP"] + max(0, min(strength[play.rank] - strength[view.top.rank], 5))
            )
        if result.clear_cause is not None:
            return [*rows, START["EFFECT"] + CLEARS], True
        if not result.clears and result.jacks != view.jacks:
            rows.append(START["EFFECT"] + TURNS)
        reverse = result.revolution != (view.jacks if result.clears else result.jacks)
        step, facts = features.strength[reverse][play.rank], features.facts[reverse]
        if result.lock and not view.lock:
            rows.append(START["EFFECT"] + LOCKS)
            suit, strength = play.cards[0].suit, features.strength[reverse]
            if any(card.suit == suit and strength[card.rank] > step for card in view.hand):
                rows.append(START["EFFECT"] + HOLDS_SUIT)
        hands = list(map(view.counts.__getitem__, result.answerers))
        if result.to_skip:
            rows.append(START["SKIPS"] + min(view.counts[result.to_skip[0]], 5))
        unseen = features.unseen(self._unseen, reverse)
        enough_twos = unseen.twos and unseen.twos >= facts.fewest_to_follow(TWO, size)
        clearable = enough_twos and not play.is_run and step < 13
        if clearable:
            rows.append(START["EFFECT"] + CLEARABLE)
        if size in hands:
            rows.append(START["EFFECT"] + LETS_OUT)
        able = len([held for held in hands if held >= size])
        weakest, need = step + (not facts.may_match), 1 if play.is_run else size
        beaters = (unseen.having[need] >> weakest).bit_count()
        wild_beaters = (unseen.having[max(1, need - unseen.wilds)] >> weakest).bit_count()
        sized = (min(size, 3) - 1) * 7
        rows += (
            START["ANSWERERS"] + min(able, 4),
            START["BEATERS"] + sized + min(beaters, 6),
            START["WILD_BEATERS"] + sized + min(wild_beaters, 6),
            START["HIGHER"] + STEP[unseen.above[step]],
            START["MATCHERS"] + min(self._unseen >> 4 * play.rank & 15, 3),
        )
        return rows, not hands or not (clearable or (able and wild_beaters))

    def _left(self, spent: Cards, left: int, revolution: bool, wins: bool) -> list[int]:
        hand = self._features.hand(left, revolution)
        unseen = self._features.unseen(self._unseen, revolution)
        unsure = unlikely = 0
        for step, size in hand.groups:
            unsure += step < unseen.sure[size]
            unlikely += step < unseen.likely[size]
        rows = [
            *hand.rows,
            START["UNSURE"] + 7 * wins + min(unsure, 6),
            START["UNLIKELY"] + min(unlikely, 6),
        ]
        if self._features.run_ladder:
            rows += _run_rows(without(self._view.hand, spent), self._features.run_ladder)
        return rows


@lru_cache(maxsize=_KEPT)
def _run_rows(hand: Cards, ranks: tuple[int, ...]) -> tuple[int, int]:
    suited, twins = dict.fromkeys(SUITS, 0), 0
    for card in hand:
        if card.suit:
            bit = 1 << ranks.index(card.rank)
            twins |= suited[card.suit] & bit
            suited[card.suit] |= bit
    every, loose, runs, covered = 0, twins, 0, 0
    for held in suited.values():
        starts = held & held >> 1 & held >> 2
        cover = starts | starts << 1 | starts << 2
        every |= held
        loose |= held & ~cover
        runs += (cover & ~(cover << 1)).bit_count()
        covered += cover.bit_count()
    plays = min(every.bit_count(), loose.bit_count() + runs)
    return START["PLAYS"] + min(plays, 10), START["IN_RUNS"] + min(covered, 9)
