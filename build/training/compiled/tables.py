"""One set of rules as arrays, filled by asking the check, `Outcome` and `RankFacts`.

Cards are bits, four to a rank. Ranks count from 0 for the 3.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations, product
from typing import Annotated, Any

import numpy as np

from presi_desktop.bots.network.features import Features
from presi_desktop.rules import Card, Cards, Combo, Kind, Move, Outcome, Phase, Rules, View
from presi_desktop.rules import cards as pack
from presi_desktop.rules.combos import cards_in_play, read, strengths
from presi_desktop.rules.exchange import tributes
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.listing import distinct_cards
from presi_desktop.rules.public import PublicState
from presi_desktop.rules.ranks import ANYBODY, rank_facts
from presi_desktop.rules.scoring import Standing
from presi_desktop.rules.sentences import Effect

from .records import Ints, records

RANKS, TWO, JOKER, CARDS = 14, 12, 13, 54
THREE_OF_SPADES = 1 << 3
MOST_SEATS, MOST_PLAYS, _MOST_SHAPES, _SIZES = 8, 4096, 192, 14
ALLOWED, CLEARS, SKIPS, REVOLTS, FORBIDDEN = 1, 2, 4, 8, 16
NO_SHAPE = 0  # of a clear table


class Table:
    """An array's first index of two is whether the order is reversed."""

    players: int
    deck: int
    distinct: int  # the cards that the rules can tell from others of their rank
    opener: int  # a card, or none
    opens_with_it: int
    opens_alone: int
    later_leader: int  # a place
    passing_locks: int
    suit_lock: int
    spade_trumps: int
    four_clears: int
    discard_fours: int
    president_falls: int
    may_match: int
    runs: int
    tribute_twos: int
    chooses_returns: int
    reseat: int
    tributes: Annotated[Ints, np.int64, (3, 3)]  # by place: giver, receiver and number of cards
    constant: Annotated[Ints, np.int64, 32]  # rows, up to the first -1
    # Every play, in the order of their lowest cards
    first_play: Annotated[Ints, np.int64, CARDS + 1]
    cards: Annotated[Ints, np.int64, MOST_PLAYS]
    suits: Annotated[Ints, np.int64, MOST_PLAYS]  # a byte for each, with its number of cards
    shape_of: Annotated[Ints, np.int64, MOST_PLAYS]
    foul: Annotated[Ints, np.int8, (2, MOST_PLAYS)]
    # Plays have the same shape if only their suits and wild cards differ
    rank: Annotated[Ints, np.int64, _MOST_SHAPES]
    length: Annotated[Ints, np.int64, _MOST_SHAPES]
    is_run: Annotated[Ints, np.int64, _MOST_SHAPES]
    effects: Annotated[Ints, np.int8, (2, _MOST_SHAPES, _MOST_SHAPES)]  # by the pile's, then its
    # What the network's inputs ask of a rank
    wild: int  # cards
    skipping: int  # cards
    strongest: Annotated[Ints, np.int64, 2]
    twos_powers: Annotated[Ints, np.int64, 2]
    has_fouls: Annotated[Ints, np.int64, 2]
    strength: Annotated[Ints, np.int64, (2, RANKS)]
    worth: Annotated[Ints, np.int64, (2, RANKS)]
    stuck: Annotated[Ints, np.int64, 2]  # cards
    stuck_steps: Annotated[Ints, np.int64, 2]  # a bit for each strength
    stronger: Annotated[Ints, np.int64, (2, RANKS)]  # cards, by strength
    fewest_to_clear: Annotated[Ints, np.int64, (2, _SIZES)]
    set_clears: Annotated[Ints, np.int8, (2, RANKS, 5)]
    set_is_foul: Annotated[Ints, np.int8, (2, RANKS, 5)]
    followers: Annotated[Ints, np.int64, (2, _MOST_SHAPES)]  # a bit for each strength


def bits(cards: Iterable[Card]) -> int:
    found = 0
    for card in cards:
        bit = 1 << card - 4 * pack.RANKS[0]
        found |= bit << bool(found & bit)  # the second joker
    return found


def make_tables(seatings: Sequence[tuple[Rules, int]]) -> Any:
    """A `Table` for each. Only those of `recipe.compiled_tables` are tested."""
    tables = records(Table, len(seatings))
    for index, (rules, players) in enumerate(seatings):
        tables[index] = _ruled(rules)
        table, constant = tables[index], Features(rules, players, 1).constant
        table.players, table.constant[: len(constant) + 1] = players, [*constant, -1]
        for at, paid in enumerate(tributes(rules, tuple(range(players)))):
            table.tributes[at] = paid
    return tables


@cache
def _ruled(rules: Rules) -> Table:
    table: Table = records(Table)[0]
    table.deck = bits(cards_in_play(rules, 4))
    table.distinct = bits(distinct_cards(_lead(rules, False)))
    table.opener = bits(filter(None, [pack.card_named(rules.opener)]))
    table.opens_with_it, table.opens_alone = rules.opening != "leads", rules.opening == "alone"
    table.later_leader = ("president", "scumbag").index(rules.later_lead) * -1
    table.passing_locks = ("free", "locks").index(rules.passing)
    table.chooses_returns = ("worst", "choice").index(rules.returns)
    table.spade_trumps = rules.spade_three
    for name in ("suit_lock", "four_clears", "discard_fours", "president_falls", "runs"):
        setattr(table, name, getattr(rules, name))
    table.tribute_twos, table.reseat = rules.tribute_twos, rules.reseat
    examples = _list_plays(table, rules)
    for reverse in range(1 + rules.revolution):
        _ask_effects(table, _lead(rules, bool(reverse)), examples)
        _ask_ranks(table, rules, reverse, examples)
    return table


def _lead(rules: Rules, reverse: bool) -> View:
    state = PublicState.as_dealt(rules, Standing((0,) * 4), [99] * 4)
    state.phase, state.turn, state.revolution = Phase.PLAY, 0, reverse
    return state.view(0)


def _handfuls(deck: Cards, rules: Rules) -> Iterator[Cards]:
    """Those that might be plays."""
    groups = pack.by_rank(deck)
    jokers = groups.get(pack.JOKER, ())
    for rank, cards in groups.items():
        pool = cards + groups.get(pack.TWO, ()) * (rules.twos_wild and rank < pack.TWO)
        pool += jokers * (rank < pack.JOKER)
        yield from chain.from_iterable(combinations(pool, n + 1) for n in range(len(pool)))
    spans = combinations(range(pack.RANKS[0], pack.JOKER + 1), 2) if rules.runs else ()
    for (low, high), suit, count in product(spans, pack.SUITS, range(len(jokers) + 1)):
        run = [Card(rank, suit) for rank in range(low, high)]
        yield from (kept + jokers[:count] for kept in combinations(run, max(1, len(run) - count)))


def _list_plays(table: Table, rules: Rules) -> list[Combo]:
    """Returns a play of each shape but `NO_SHAPE`."""
    plays = {}
    for some in _handfuls(cards_in_play(rules, 4), rules):
        if play := read(some, rules):
            plays[bits(some)] = play
            if some.count(pack.JOKER_CARD) == 1 < rules.jokers:  # It may be either of the two.
                plays[bits(some) + (1 << 4 * JOKER)] = play
    ordered = sorted(plays, key=lambda cards: cards & -cards)
    table.first_play[:] = np.searchsorted([c & -c for c in ordered], 1 << np.arange(CARDS + 1))
    shapes: dict[object, tuple[int, Combo]] = {}
    leads = [_lead(rules, reverse) for reverse in (False, True)]
    for index, cards in enumerate(ordered):
        play = plays[cards]
        key = (play.rank, play.size, play.is_run, cards == THREE_OF_SPADES)
        table.shape_of[index] = shape = shapes.setdefault(key, (len(shapes) + 1, play))[0]
        table.rank[shape], table.length[shape] = play.rank - pack.RANKS[0], play.size
        table.is_run[shape], table.cards[index] = play.is_run, cards
        table.suits[index] = sum(1 << 8 * pack.SUITS.index(c.suit) for c in play.cards if c.suit)
        for reverse, lead in enumerate(leads):
            last = lead._replace(counts=(play.size,) * 4)
            table.foul[reverse, index] = Outcome(last, _move(play)).foul
    return [play for _shape, play in shapes.values()]


def _move(play: Combo) -> Move:
    return Move(Kind.PLAY, tuple(sorted(play.cards)))


def _ask_effects(table: Table, lead: View, examples: list[Combo]) -> None:
    moves = list(map(_move, examples))
    for pile, top in enumerate([None, *examples]):
        facing = lead._replace(top=top, owner=3, waiting=(0, 1, 2)) if top else lead
        for shape, move in enumerate(moves, 1):
            if refusal(view := facing._replace(hand=move.cards), move) is None:
                result = Outcome(view, move)
                found = ALLOWED | CLEARS * bool(result.clear_cause) | SKIPS * bool(result.to_skip)
                found |= REVOLTS * (result.revolution != lead.revolution)
                found |= FORBIDDEN * (Effect.NEVER in result.effects)
                table.effects[int(lead.revolution), pile, shape] = found


def _ask_ranks(table: Table, rules: Rules, reverse: int, examples: list[Combo]) -> None:
    facts, deck = rank_facts(rules, bool(reverse), ANYBODY), pack.deck(1, 2)
    table.may_match = facts.may_match
    table.wild = bits(card for card in deck if card.rank in facts.wild)
    table.skipping = bits(card for card in deck if card.rank in facts.skips)
    table.strongest[reverse] = facts.strongest - pack.RANKS[0]
    twos_clear = facts.strongest == pack.TWO and facts.clears(pack.TWO, 1)
    table.twos_powers[reverse] = 2 * twos_clear + (pack.TWO in facts.wild)
    table.has_fouls[reverse] = bool(facts.fouls)
    strength = strengths(rules, bool(reverse))
    table.stuck[reverse] = bits(card for card in deck if card.rank in facts.stuck)
    table.stuck_steps[reverse] = sum(1 << strength[rank] for rank in facts.stuck)
    for index, rank in enumerate(pack.RANKS):
        table.strength[reverse, index] = strength[rank]
        table.worth[reverse, index] = facts.worth[rank]
        table.stronger[reverse, index] = bits(c for c in deck if facts.worth[c.rank] > index)
        for size in range(1, 5):
            table.set_clears[reverse, index, size] = facts.clears(rank, size)
            table.set_is_foul[reverse, index, size] = facts.is_foul(rank, size)
    for size in range(1, 9):
        table.fewest_to_clear[reverse, size] = facts.fewest_to_follow(facts.strongest, size)
    for shape, play in enumerate(examples, 1):
        if not play.is_run:
            answers = facts.answers(play.rank, play.size, False)
            table.followers[reverse, shape] = sum(1 << strength[rank] for rank in answers)
