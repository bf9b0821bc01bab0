"""A position, and what each move does in it, as the rows of `inputs` that they switch on.

Only one seat's view goes in. build/training/features.c is the same in C, and a test holds the two
equal. Searching calls this a hundred thousand times a second, hence the packed tallies.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from presi_desktop.rules import Card, Cards, Combo, Kind, Move, Rules, View
from presi_desktop.rules.cards import JOKER, RANKS, SUITS, THREE_OF_SPADES, TWO, without
from presi_desktop.rules.combos import ladder, read, strengths
from presi_desktop.rules.effects import (
    EIGHT,
    answerers,
    clear_cause,
    locked_suits,
    skips,
    starts_revolution,
    turns_jacks,
)
from presi_desktop.rules.events import Payment
from presi_desktop.rules.state import clockwise

from .inputs import START, STEP

WAIT, LEAD, FOLLOW, DISCARD, GIVE, JUMP = range(6)
RUN, CLEARS, REVOLTS, TURNS, LOCKS, LETS_OUT, CLEARABLE, SPENDS_SPADE, HOLDS_SUIT = range(9)
_SWITCHES = [
    "twos_wild",
    "jokers_wild",
    "last_two_loses",
    "bigger_sets",
    "four_clears",
    "discard_fours",
    "revolution",
    "eight_clears",
    "jack_reverses",
    "runs",
    "suit_lock",
    "spade_three",
    "complete_four",
    "going_out_clears",
]
_CHOICES = {
    "twos": ("clear", "high", "low"),
    "twos_needed": ("same", "one_fewer", "one"),
    "equal_rank": ("no", "allowed", "skips"),
    "passing": ("free", "locks", "one_lap"),
}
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
    """For one set of rules at one table."""

    def __init__(self, rules: Rules, players: int, packs: int) -> None:
        self.rules = rules
        on = [getattr(rules, name) for name in _SWITCHES]
        on += [getattr(rules, name) == value for name in _CHOICES for value in _CHOICES[name]]
        on += [packs == 2, rules.jokers > 0]
        self.constant = [START["RULE"] + index for index, flag in enumerate(on) if flag]
        self.constant.append(START["PLAYERS"] + players)
        self.strength = (strengths(rules), strengths(rules, True))
        self.unseen = lru_cache(maxsize=_KEPT)(self._unseen)
        self.hand = lru_cache(maxsize=_KEPT)(self._hand)

    def twos_to_clear(self, size: int) -> int:
        needed = self.rules.twos_needed
        return size if needed == "same" else 1 if needed == "one" else max(1, size - 1)

    def _twos_row(self, cards: int, reverse: bool) -> int:
        powers = 2 * (self.rules.twos == "clear" and not reverse) + self.rules.twos_wild
        return powers * 5 + min(cards >> 4 * TWO & 15, 4)

    def _unseen(self, cards: int, reverse: bool) -> _Unseen:
        rules, strength = self.rules, self.strength[reverse]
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
        twos, jokers = cards >> 4 * TWO & 15, cards >> 4 * JOKER
        wilds = twos * rules.twos_wild + jokers * rules.jokers_wild
        twos *= rules.twos == "clear" and not reverse
        ordinary = 0xFFF if strength[TWO] == 12 else 0x1FFF
        sure = [12 if twos >= self.twos_to_clear(size) else 0 for size in range(1, 9) if twos] or [
            0
        ] * 8
        sure = [0] + [
            max(floor, having[max(1, size - wilds)].bit_length() - 1)
            for size, floor in enumerate(sure, 1)
        ]
        likely = [(ranks & ordinary).bit_length() - 1 for ranks in having[:9]]
        return _Unseen((*rows,), (*having,), (*above,), wilds, twos, (*sure,), (*likely,))

    def _hand(self, cards: int, reverse: bool) -> _Hand:
        rules, strength = self.rules, self.strength[reverse]
        rows = [START["HAND_TWOS"] + self._twos_row(cards, reverse)]
        groups = []
        for rank in RANKS:
            if count := cards >> 4 * rank & 15:
                rows.append(START["HAND"] + strength[rank] * 5 + min(count, 5) - 1)
                clears = (
                    (rank == TWO and rules.twos == "clear" and not reverse)
                    or (rank == EIGHT and rules.eight_clears)
                    or (count >= 4 and (rules.four_clears or rules.discard_fours))
                )
                groups.append((13 if clears else strength[rank], count))
        rows.append(START["GROUPS"] + min(len(groups), 10))
        rows.append(START["SINGLES"] + min(sum(count == 1 for _, count in groups), 6))
        if rules.last_two_loses and cards == cards & 15 << 4 * TWO:
            rows.append(START["ENDING"] + 2)
        return _Hand((*rows,), (*groups,))


class PositionFeatures:
    """One decision. `unseen` is the tally of the cards that the seat hasn't seen."""

    def __init__(self, features: Features, view: View, unseen: int) -> None:
        assert view.seat is not None
        self._features = features
        self._view = view
        self._unseen = unseen
        self._held = tally(view.hand)
        self._reversed = view.revolution != view.jacks
        self._rivals = [
            seat for seat in clockwise(view.seat, len(view.counts)) if view.counts[seat]
        ]
        self._fewest = min(map(view.counts.__getitem__, self._rivals))
        self._answering = [view.counts[seat] for seat in answerers(view)]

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
        results = view.standing.results
        presides = bool(results) and results[-1].places[0] == view.seat
        may_fall = view.rules.president_falls and presides and view.places[0] is None
        for index, flag in enumerate((view.lock, view.jacks, view.revolution, may_fall)):
            if flag:
                rows.append(START["FLAG"] + index)
        return rows

    def move(self, move: Move | None) -> list[int]:
        """The rows of a move, or of waiting. A gift is weighed one card at a time."""
        view, fewest = self._view, min(self._fewest, 5) - 1
        if move is None or not move.cards:
            return [START["KIND"] + fewest, *self._left((), self._held, view.revolution, False)]
        cards, left = move.cards, self._held - tally(move.cards)
        revolution, wins = view.revolution, False
        if move.kind is Kind.PLAY:
            play = read(cards, view.rules)
            assert play is not None
            kind = JUMP if view.seat != view.turn else LEAD if view.top is None else FOLLOW
            rank = play.rank
            rows, revolution, wins = self._play(play)
        else:
            kind, rank, rows = DISCARD if move.kind is Kind.DISCARD else GIVE, cards[0].rank, []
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
        if view.rules.spade_three and THREE_OF_SPADES in cards and self._unseen >> 4 * JOKER:
            rows.append(START["EFFECT"] + SPENDS_SPADE)
        if left or kind == GIVE:
            return rows + self._left(cards, left, revolution, wins)
        foul = view.rules.last_two_loses and self._held >> 4 * TWO & 15 > 0
        return [*rows, START["ENDING"] + foul]

    def _play(self, play: Combo) -> tuple[list[int], bool, bool]:
        """A play's own rows, whether a revolution holds after it, and whether it surely wins."""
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
        if revolts := starts_revolution(view, play):
            rows.append(START["EFFECT"] + REVOLTS)
        revolution = view.revolution != revolts
        if view.top is not None:
            strength = features.strength[self._reversed]
            rows.append(
                START["GAP"] + max(0, min(strength[play.rank] - strength[view.top.rank], 5))
            )
        if clear_cause(view, play):
            return [*rows, START["EFFECT"] + CLEARS], revolution, True
        if turns := turns_jacks(view, play):
            rows.append(START["EFFECT"] + TURNS)
        reverse = revolution != (view.jacks != turns)
        step = features.strength[reverse][play.rank]
        if locked_suits(view, play):
            rows.append(START["EFFECT"] + LOCKS)
            suit, strength = play.cards[0].suit, features.strength[reverse]
            if any(card.suit == suit and strength[card.rank] > step for card in view.hand):
                rows.append(START["EFFECT"] + HOLDS_SUIT)
        hands = self._answering
        if hands and skips(view, play):
            rows.append(START["SKIPS"] + min(hands[0], 5))
            hands = hands[1:]
        unseen = features.unseen(self._unseen, reverse)
        clearable = not play.is_run and step < 13 and unseen.twos >= features.twos_to_clear(size)
        if clearable:
            rows.append(START["EFFECT"] + CLEARABLE)
        if size in hands:
            rows.append(START["EFFECT"] + LETS_OUT)
        able = len([held for held in hands if held >= size])
        weakest, need = step + (view.rules.equal_rank == "no"), 1 if play.is_run else size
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
        return rows, revolution, not hands or not (clearable or (able and wild_beaters))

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
        if self._view.rules.runs:
            rows += _run_rows(without(self._view.hand, spent), self._view.rules.twos == "low")
        return rows


@lru_cache(maxsize=_KEPT)
def _run_rows(hand: Cards, twos_low: bool) -> tuple[int, int]:
    ranks = ladder(twos_low)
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
