"""The trainer's C simulator agrees with the engine, and with the bots' features, move for move."""

import ctypes
import shutil
from dataclasses import replace
from random import Random

import pytest
from training import simulator

from presi_desktop.bots.network.features import Features, PositionFeatures, tally
from presi_desktop.bots.network.policy import after_giving
from presi_desktop.rules import Kind, Move, Phase, legal_moves
from presi_desktop.rules.cards import SUITS
from presi_desktop.rules.listing import equivalence_key, suit_relevance
from tests.random_play import random_match

pytestmark = pytest.mark.skipif(
    not shutil.which(simulator.compiler()), reason="the trainer needs a C compiler"
)
KINDS = [Kind.PASS, Kind.PLAY, Kind.DISCARD, Kind.GIVE]
ref = ctypes.byref


def begin(match):
    table = simulator.Table(players=match.players, later_round=bool(match.standing.results))
    table.rule[:] = simulator.rule_numbers(match.rules)
    for seat in range(match.players):
        for card in match.view(seat).dealt:
            table.held[seat][card] += 1
        if table.later_round:
            table.last_places[seat] = match.standing.results[-1].places[seat]
    simulator.library().begin(ref(table))
    return table


def rows(function, *arguments):
    found = (ctypes.c_int16 * 100)()
    return sorted(found[: function(*arguments, found)])


def compare_choices(table, view, features, rng):
    """Returns the seat's moves, each in both forms. The simulator gives one card at a time."""
    library, listed, relevance = simulator.library(), simulator.Moves(), suit_relevance(view.rules)
    library.list_moves(ref(table), view.seat, ref(listed))
    theirs = listed.move[: listed.count]
    singly = view._replace(debt=view.debt and replace(view.debt, count=1))
    ours = {
        (move.kind, equivalence_key(move.cards, relevance)): move for move in legal_moves(singly)
    }
    by_number = {int(card): card for card in view.hand}
    pairs = [(Move(KINDS[m.kind], [by_number[c] for c in m.cards[: m.size]]), m) for m in theirs]
    assert sorted(
        (move.kind, equivalence_key(move.cards, relevance)) for move, _ in pairs
    ) == sorted(ours)
    if pairs:
        position = PositionFeatures(features, view, tally(view.unseen))
        expected = sorted(features.constant + position.table())
        assert rows(library.table_rows, ref(table), view.seat) == expected
        for move, twin in rng.sample(pairs, min(5, len(pairs))):
            expected = sorted(position.move(move))
            assert rows(library.move_rows, ref(table), view.seat, ref(twin)) == expected, move
    return pairs


def compare_tables(table, match):
    view, seats = match.view(None), range(match.players)
    for seat in seats:
        held = [card for card, twins in enumerate(table.held[seat]) for _ in range(twins)]
        assert held == match.hand(seat)
    assert [None if seat < 0 else seat for seat in table.places[: len(seats)]] == match.places
    if view.phase in (Phase.EXCHANGE, Phase.PLAY):
        lock = "".join(suit * count for suit, count in zip(SUITS, table.lock, strict=True))
        assert (table.turn, lock * table.locked) == (view.turn, view.lock)
        assert table.top.cards[: table.top.size] == match.pile
        assert tuple(table.waiting[: table.waiters]) == view.waiting
    else:
        assert table.turn == -1


def check_match(seed):
    rng = Random(seed)
    match = random_match(rng, decrees=False, target_points=0, max_rounds=2)
    features = Features(match.rules, match.players, match.rules.packs(match.players))
    while match.winner is None:
        match.deal()
        table = begin(match)
        while match.turn is not None:
            seat = rng.choice([match.turn, match.turn, rng.randrange(match.players)])
            view, given = match.view(seat), ()
            while view.hand and (pairs := compare_choices(table, view, features, rng)):
                move, twin = rng.choice(pairs)
                simulator.library().apply(ref(table), seat, ref(twin))
                given += move.cards
                if view.debt is None or view.debt.count == 1:
                    match.apply(seat, Move(move.kind, given))
                    compare_tables(table, match)
                    break
                view = after_giving(view, move.cards[0])


@pytest.mark.parametrize("seed", range(24))
def test_it_follows_the_engine(seed):
    check_match(seed)
