"""A position, and what each move does in it, as the rows of `inputs` that they switch on.

Only one seat's view goes in. A search calls this tens of thousands of times a second, which is why
counts of cards are packed into integers.
"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from math import perm
from typing import NamedTuple

from presi_desktop.rules import Card, Cards, Combo, Move, Outcome, Rules, View
from presi_desktop.rules.cards import JOKER, RANKS, SUITS, THREE_OF_SPADES, TWO, without
from presi_desktop.rules.combos import strengths
from presi_desktop.rules.effects import president_at_risk
from presi_desktop.rules.events import Payment
from presi_desktop.rules.options import OPTIONS, format_value
from presi_desktop.rules.powers import option_in_force, powers_of
from presi_desktop.rules.ranks import ANYBODY, RankFacts, Role, named_players, rank_facts, role_of

from ..payments import likely_payment
from ..runs import RunShape
from .inputs import RULES, START, STEP

WAIT, LEAD, FOLLOW, DISCARD, GIVE, JUMP = range(6)
RUN, CLEARS, REVOLTS, TURNS, LOCKS, LETS_OUT, CLEARABLE = range(7)
SPENDS_SPADE, HOLDS_SUIT, SUPREME = range(7, 10)
# What is cached is few tuples of numbers, because the garbage collector pauses longer for lists.
_KEPT = 2048
_CARDS_AT = 80  # the bit of a tally from which single cards are counted
_RANK_BITS = (1 << _CARDS_AT) - 1
_EACH_CARD = sum(1 << 2 * card for card in range(12, 4 * JOKER))
_ONE_OF_RANK = {card: 1 << 4 * (card >> 2) for card in range(12, 4 * JOKER + 1)}
_ONE = {card: one + (1 << _CARDS_AT + 2 * card) for card, one in _ONE_OF_RANK.items()}
_OUTRANKED = START["OUTRANKED"]
ANSWER_STEPS = (0, 2, 5, 10, 20, 40, 80)  # in twentieths of a set


def tally(cards: Iterable[Card]) -> int:
    """A `rank_tally`, and above it two bits for each card. Tallies add and subtract."""
    return sum(map(_ONE.__getitem__, cards))


def rank_tally(cards: Iterable[Card]) -> int:
    """How many cards there are of each rank, at four bits a rank."""
    return sum(map(_ONE_OF_RANK.__getitem__, cards))


class _Unseen(NamedTuple):
    rows: tuple[int, ...]
    having: tuple[int, ...]  # by size: a bit for each strength that has so many cards
    above: tuple[int, ...]  # by strength: the cards that are stronger
    total: int
    wilds: int
    twos: int  # cards of the strongest rank, if it clears
    sure: tuple[int, ...]  # by size: the least strength that nothing beats
    likely: tuple[int, ...]  # the same, if 2s and jokers were out of the way


class _Hand(NamedTuple):
    rows: tuple[int, ...]
    groups: tuple[tuple[int, int], ...]  # strength and size; a rank that clears counts as a joker


class Features:
    """The inputs that depend only on the rules and the table."""

    def __init__(self, rules: Rules, players: int, packs: int) -> None:
        facts = rank_facts(rules, False, ANYBODY)
        options = {name: option_in_force(rules, name) for name in OPTIONS}
        matching = "skips" if facts.matching_skips else "allowed" if facts.may_match else "no"
        options["equal_rank"] = matching
        options["last_two_loses"] = rules.last_two_loses or facts.strongest in facts.fouls
        if facts.strongest != TWO:  # The network knows of no other way for that to be.
            options["twos"] = "low"
        on = [f"{name}={format_value(value)}" for name, value in options.items()]
        on += ["two_packs"] * (packs == 2) + ["jokers"] * (rules.jokers > 0)
        self.constant = [START["RULE"] + index for index, name in enumerate(RULES) if name in on]
        self.constant.append(START["PLAYERS"] + players)
        self._of_roles = cache(partial(SeatFeatures, rules))
        self._of_anybody = None if named_players(rules) else self._of_roles(ANYBODY, (ANYBODY,))

    def of_seat(self, view: View, seat: int) -> "SeatFeatures":
        if self._of_anybody is not None:
            return self._of_anybody
        rivals = {role_of(view, other) for other in view.seats_after(seat) if view.counts[other]}
        return self._of_roles(role_of(view, seat), tuple(sorted(rivals)))


class SeatFeatures:
    """The inputs that depend on what a seat's cards do, and its rivals', with caches for hands."""

    def __init__(self, rules: Rules, role: Role, rivals: tuple[Role, ...]) -> None:
        self.facts = (rank_facts(rules, False, role), rank_facts(rules, True, role))
        self._rivals = [
            [rank_facts(rules, back, each) for each in rivals] for back in (False, True)
        ]
        self._allowing = bool(powers_of(rules).allowing)
        self.spade_trumps = rules.spade_three and self.facts[False].beats_joker(THREE_OF_SPADES)
        self.runs = RunShape.of(rules)
        self.strength = (strengths(rules), strengths(rules, True))
        # By order and rank, the most that an unseen card may be worth to a rival.
        self._their_worth = [
            tuple(map(max, zip(*(facts.worth for facts in theirs), strict=True)))
            for theirs in self._rivals
        ]
        self.suit_lock = rules.suit_lock
        # By order and strength, the bit in a tally's cards of each stronger rank's first suit.
        self.stronger = [
            [sum(1 << 8 * r for r in RANKS[:-1] if worth[r] > step) for step in range(14)]
            for worth in self._their_worth
        ]
        self.followers = cache(self._followers)
        self.unseen = lru_cache(maxsize=_KEPT)(self._unseen)
        self.hand = lru_cache(maxsize=_KEPT)(self._hand)

    def tally(self, cards: Cards) -> int:
        """The `rank_tally` of a seat's own cards, in which the supreme card counts as a joker."""
        return rank_tally(self.facts[False].as_ranked(cards))

    def _followers(self, rank: int, size: int, lower: bool, reverse: bool) -> dict[int, int]:
        """By how many cards it takes, a bit for each strength with which a rival may follow."""
        found = {size: 0}
        for facts in self._rivals[reverse]:
            for other, fewest in facts.answers(rank, size, lower).items():
                if fewest <= size:  # Fewer 2s have an input of their own.
                    need = fewest if self._allowing and other != facts.strongest else size
                    found[need] = found.get(need, 0) | 1 << self.strength[reverse][other]
        return found

    def _twos_row(self, cards: int, facts: RankFacts) -> int:
        powers = 2 * (facts.strongest == TWO and facts.clears(TWO, 1)) + (TWO in facts.wild)
        return powers * 5 + min(cards >> 4 * TWO & 15, 4)

    def _unseen(self, cards: int, reverse: bool) -> _Unseen:
        rivals, strength = self._rivals[reverse], self.strength[reverse]
        facts = max(rivals, key=lambda each: each.clears(each.strongest, 1))
        rows = [START["UNSEEN_TWOS"] + self._twos_row(cards, facts)]
        if facts.stuck and any(cards >> 4 * rank & 15 for rank in facts.stuck):
            rows.append(START["UNSEEN_STUCK"])
        having, beating, above, total = [0] * 22, [0] * 22, [0] * 14, 0
        for rank in RANKS:
            if count := cards >> 4 * rank & 15:
                step, total = self._their_worth[reverse][rank], total + count
                rows.append(START["UNSEEN"] + step * 5 + min(count, 5) - 1)
                # A rank that is worth more than its strength goes on any other.
                reach = 13 if step > strength[rank] else step
                for size in range(1, count + 1):
                    having[size] |= 1 << strength[rank]
                    beating[size] |= 1 << reach
                if reach:
                    above[reach - 1] += count
        for step in range(11, -1, -1):
            above[step] += above[step + 1]
        wilds = sum(cards >> 4 * rank & 15 for rank in facts.wild)
        best = facts.strongest
        twos = (cards >> 4 * best & 15) * facts.clears(best, 1)
        ordinary = 0xFFF if strength[TWO] == 12 else 0x1FFF
        sure = [0]
        for size in range(1, 9):
            floor = 12 if twos >= facts.fewest_to_follow(best, size) else 0
            sure.append(max(floor, beating[max(1, size - wilds)].bit_length() - 1))
        likely = [(ranks & ordinary).bit_length() - 1 for ranks in having[:9]]
        return _Unseen((*rows,), (*having,), (*above,), total, wilds, twos, (*sure,), (*likely,))

    def _hand(self, cards: int, reverse: bool, clearing: int = 0) -> _Hand:
        """`clearing` is the tally of cards among them that clear where their rank doesn't."""
        facts = self.facts[reverse]
        rows = [START["HAND_TWOS"] + self._twos_row(cards, facts)]
        groups, fair = [], False
        for rank in RANKS:
            if count := cards >> 4 * rank & 15:
                rows.append(START["HAND"] + facts.worth[rank] * 5 + min(count, 5) - 1)
                clears = facts.clears(rank, count) or (count >= 4 and facts.discards_fours)
                clears = clears or count == clearing >> 4 * rank & 15
                groups.append((13 if clears else facts.worth[rank], min(count, 8)))
                fair = fair or not (rank in facts.fouls and facts.is_foul(rank, count))
        rows.append(START["GROUPS"] + min(len(groups), 10))
        rows.append(START["SINGLES"] + min(sum(count == 1 for _, count in groups), 6))
        for power, ranks in enumerate((facts.sheds, facts.skips, facts.go_lower)):
            if count := sum(cards >> 4 * rank & 15 for rank in ranks):
                rows.append(START["POWERS"] + 4 * power + min(count, 4) - 1)
        if facts.stuck and (count := sum(cards >> 4 * rank & 15 > 0 for rank in facts.stuck)):
            rows.append(START["STUCK"] + min(count, 2) - 1)
        if facts.fouls and not fair:
            rows.append(START["ENDING"] + 2)
        return _Hand((*rows,), (*groups,))


class PositionFeatures:
    """The inputs for one decision. `unseen` is the tally of the cards not seen."""

    def __init__(self, features: Features, view: View, unseen: int) -> None:
        assert view.seat is not None
        self._features = features.of_seat(view, view.seat)
        self._view = view
        self._unseen, self._unseen_cards = unseen & _RANK_BITS, unseen >> _CARDS_AT
        self._held = self._features.tally(view.hand)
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
            rows.append(START["OWED"] + min(view.debt.count, 3))
            if view.pending is not None:
                rows.append(START["PAYING"] + (view.debt.receiver is None))
                if view.debt.receiver is not None:
                    rows.append(START["RECEIVER_HOLDS"] + min(counts[view.debt.receiver], 6) - 1)
        elif top is not None and view.owner is not None:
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
        bound = view.bound == view.seat
        flags = (view.lock, view.jacks, view.revolution, may_fall, bound, view.lower)
        for index, flag in enumerate(flags):
            if flag:
                rows.append(START["FLAG"] + index)
        return rows

    def move(self, move: Move | None) -> list[int]:
        """The rows of a move, or of waiting. Owed cards are weighed one at a time."""
        view, fewest = self._view, min(self._fewest, 5) - 1
        if move is None or not move.cards:
            return [START["KIND"] + fewest, *self._left((), self._held, view.revolution, False)]
        cards = spent = move.cards
        ranked = self._features.facts[False].as_ranked(cards)
        left = self._held - rank_tally(ranked)
        revolution, wins, foul = view.revolution, False, False
        kind, rank = GIVE, ranked[0].rank
        rows: list[int] = []
        if view.debt is None:
            result = Outcome(view, move)
            revolution, foul = result.revolution, result.foul
            if result.play is None:
                kind = DISCARD
            else:
                kind = JUMP if view.seat != view.turn else LEAD if view.top is None else FOLLOW
                rank = result.play.rank if len(cards) > 1 and rank != JOKER else rank
                rows, wins = self._play(result, result.play)
            if result.debt is not None:  # The hand is weighed as it will be once that is paid.
                spent += likely_payment(result, without(view.hand, cards))
                left = self._held - self._features.tally(spent)
        strength = self._features.facts[view.revolution if view.debt else self._reversed].worth
        step = strength[rank]
        if ranked != cards:
            rows.append(START["EFFECT"] + SUPREME)
        if view.debt is not None and view.pending is not None:
            rows.append(START["PAYS"] + 14 * (view.debt.receiver is None) + step)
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
            return rows + self._left(spent, left, revolution, wins)
        return [*rows, START["ENDING"] + foul]

    def _play(self, result: Outcome, play: Combo) -> tuple[list[int], bool]:
        """A play's own rows, and whether it is sure to win its trick."""
        view, features = self._view, self._features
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
        if result.debt is not None or result.order != view.order:
            rows += _power_rows(result)
        if result.clear_cause is not None:
            return [*rows, START["EFFECT"] + CLEARS], True
        if not result.clears and result.jacks != view.jacks:
            rows.append(START["EFFECT"] + TURNS)
        reverse = result.revolution != (view.jacks if result.clears else result.jacks)
        (top, goes_lower), facts = result.to_beat, features.facts[reverse]
        step, size = features.strength[reverse][top.rank], top.size
        if features.suit_lock:
            rows += self._suit_rows(result, top, reverse)
        hands = list(map(view.counts.__getitem__, result.answerers))
        if result.to_skip:
            rows.append(START["SKIPS"] + min(view.counts[result.to_skip[0]], 5))
            if result.to_skip[1:]:
                rows.append(START["SKIPS_MORE"] + min(len(result.to_skip), 4) - 2)
        matchers = min(self._unseen >> 4 * top.rank & 15, 3)
        if result.binds and hands:
            rows.append(START["BINDS"] + 4 * (hands[0] <= 2) + matchers)
        if goes_lower and hands:
            rows.append(START["GOES_LOWER"] + min(hands[0], 6) - 1)
        unseen = features.unseen(self._unseen, reverse)
        enough_twos = unseen.twos and unseen.twos >= facts.fewest_to_follow(facts.strongest, size)
        clearable = enough_twos and not (top.is_run or goes_lower) and step < 13
        if clearable:
            rows.append(START["EFFECT"] + CLEARABLE)
        if size in hands:
            rows.append(START["EFFECT"] + LETS_OUT)
        if top.is_run:
            followers = {1: -1 << step + (not facts.may_match)}
        else:
            followers = features.followers(top.rank, size, goes_lower, reverse)
        beaters = wild_beaters = 0
        for need, ranks in followers.items():
            beaters += (unseen.having[need] & ranks).bit_count()
            wild_beaters += (unseen.having[max(1, need - unseen.wilds)] & ranks).bit_count()
        needed = size if top.is_run else min(followers)
        able = len([held for held in hands if held >= needed])
        sized = min(size, 3) - 1
        rows += (
            START["ANSWERERS"] + min(able, 4),
            START["BEATERS"] + sized * 7 + min(beaters, 6),
            START["WILD_BEATERS"] + sized * 7 + min(wild_beaters, 6),
            START["HIGHER"] + STEP[unseen.above[step]],
            START["MATCHERS"] + matchers,
        )
        if not top.is_run:
            rows.append(
                START["ANSWERS"] + sized * 8 + _answers(unseen, followers[size], size, hands)
            )
        return rows, not hands or not (clearable or (able and wild_beaters))

    def _suit_rows(self, result: Outcome, top: Combo, reverse: bool) -> list[int]:
        """Where suits can be locked: what is left, of the suits that are to be beaten."""
        view, features, locked, rows = self._view, self._features, bool(result.lock), []
        step, worth = features.strength[reverse][top.rank], features.facts[reverse].worth
        suit, stronger = top.faces[0].suit, features.stronger[reverse]
        kept = max([worth[card.rank] for card in view.hand if card.suit == suit], default=0)
        if locked and not view.lock:
            rows += [START["EFFECT"] + LOCKS] + [START["EFFECT"] + HOLDS_SUIT] * (kept > step)
        unseen = (self._unseen_cards | self._unseen_cards >> 1) & _EACH_CARD
        if top.is_run:
            starts = stronger[step] * 0b1010101  # in every suit
            for later in range(top.size):
                starts &= unseen >> 8 * later
            rows.append(START["SUITED_RUNS"] + min(starts.bit_count(), 3))
        elif top.rank != JOKER:
            ranks = stronger[step]
            for card in top.faces:
                ranks &= unseen >> 2 * (card & 3) if card.rank == top.rank else ranks
            rows.append(START["SUITED_BEATERS"] + 5 * locked + min(ranks.bit_count(), 4))
            if top.size == 1 and kept > step:
                rows.append(START["KEEPS_SUIT"] + 2 * locked + (not ranks & stronger[kept]))
        return rows

    def _left(self, spent: Cards, left: int, revolution: bool, wins: bool) -> list[int]:
        features, clearing = self._features, 0
        if named := features.facts[revolution].clearing_cards:
            clearing = rank_tally(filter(named.__contains__, without(self._view.hand, spent)))
        hand = features.hand(left, revolution, clearing)
        unseen = features.unseen(self._unseen, revolution)
        rows, unsure, unlikely = [*hand.rows], 0, 0
        _, having, above, _, _, _, sure, likely = unseen
        for step, size in hand.groups:
            if step < 13:
                unsure += step < sure[size]
                unlikely += step < likely[size]
                if size == 1:
                    rows.append(_OUTRANKED + STEP[above[step]])
                else:
                    sets = (having[size] >> step + 1).bit_count()
                    rows.append(_OUTRANKED + (11 if size == 2 else 22) + min(sets, 10))
        rows += START["UNSURE"] + 7 * wins + min(unsure, 6), START["UNLIKELY"] + min(unlikely, 6)
        if features.runs.ladder:
            cards = without(self._view.hand, spent)
            rows += _run_rows(cards, features.runs, features.strength[revolution])
        return rows


def _answers(unseen: _Unseen, followers: int, size: int, hands: list[int]) -> int:
    """How many sets of the `followers` to expect in hands of these sizes, as a step."""
    sets = 0
    for count in range(size, 5):  # Each further card of a rank makes about so many more.
        sets += (unseen.having[count] & followers).bit_count() * (1 + (count - size) * (size > 1))
    if not sets:
        return 0
    ways = sum([perm(held, size) for held in hands])
    return bisect_left(ANSWER_STEPS, 20 * sets * ways / perm(unseen.total, size))


def _power_rows(result: Outcome) -> list[int]:
    """The rows of a play that turns the order round, or makes its player owe cards."""
    view, rows = result.before, []
    assert view.seat is not None
    following = [min(view.counts[seat], 6) - 1 for seat in result.holders_after(view.seat)[:1]]
    if result.order != view.order:
        rows += [START["TURNS_TO"] + held for held in following]
    for debt in filter(None, (result.debt, *result.later_debts)):
        rows.append(START["SHEDS"] + 3 * (debt.receiver is None) + min(debt.count, 3) - 1)
        if debt.receiver is not None:
            rows += [START["GIVES_TO"] + held for held in following]
    return rows


@lru_cache(maxsize=_KEPT)
def _run_rows(hand: Cards, shape: RunShape, strength: tuple[int, ...]) -> tuple[int, ...]:
    # A bit for each rank: by suit or, for runs of any suits, by how many cards it has.
    layers, twins = [0] * len(SUITS), 0
    for card in hand:
        if card.suit:
            bit = 1 << shape.ladder.index(card.rank)
            layer = SUITS.index(card.suit) if shape.one_suit else 0
            while not shape.one_suit and layers[layer] & bit and layer + 1 < len(layers):
                layer += 1
            twins |= layers[layer] & bit
            layers[layer] |= bit
    every, loose, in_runs, runs, covered = 0, twins, 0, 0, 0
    for held in layers:
        starts, cover = held, 0
        for shift in range(1, shape.shortest):
            starts &= held >> shift
        for shift in range(shape.shortest if starts else 0):
            cover |= starts << shift
        every |= held
        in_runs |= cover
        loose |= held & ~cover
        runs += (cover & ~(cover << 1)).bit_count()
        covered += cover.bit_count()
    plays = min(every.bit_count(), loose.bit_count() + runs)
    ranks = (
        START["RUN_HAS"] + 13 * (loose >> index & 1) + strength[rank]
        for index, rank in enumerate(shape.ladder if in_runs else ())
        if in_runs >> index & 1
    )
    return START["PLAYS"] + min(plays, 10), START["IN_RUNS"] + min(covered, 9), *ranks
