"""The proofs, against every way in which the unseen cards could lie and be played."""

from random import Random

import pytest

from presi_desktop.bots.search.proofs import Duel, RunOut, is_unbeatable
from presi_desktop.bots.shortlist import is_complete, is_crowded, shortlist
from presi_desktop.coach.puzzles.solver import Ending
from presi_desktop.rules import PASS, Kind, Move, Outcome, Phase, legal_moves
from presi_desktop.rules.cards import without
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.state import Round
from tests.bots.brute_force import every_move
from tests.bots.positions import position
from tests.random_play import random_match, random_sentences, random_steps

# Sentences that let one player do what another can't, which random ones seldom do.
UNEQUAL = [
    "any seat1: on_anything",
    "any seat2 x1: never",
    "any last: on_any_rank",
    "any last x2: never",
    "any president: on_any_rank",
    "any scumbag x1: transparent",
    "any x1: bind",
    "with joker: on_anything",
]


def positions(seeds):
    """Views of the seat on turn, in the first two rounds of small deals."""
    for seed in seeds:
        rng = Random(seed)
        powers = rng.sample(UNEQUAL, 2) + random_sentences(rng, 2, 3)
        match = random_match(
            rng, max_players=3, powers=powers, leftovers="shown", second_deck_from=11,
            jokers=rng.randrange(2), president_falls=False, target_points=0, max_rounds=2,
        )  # fmt: skip
        for _ in random_steps(rng, match, 4):
            if match.phase is Phase.PLAY:
                yield match, match.view(match.turn)


def is_answered(ending):
    """Whether any rival could play before the trick is over, perhaps after a discard."""
    view = ending.view
    if view.top is None or view.turn in (None, view.seat):
        return False
    for seat in set(view.seats_after(view.seat)):
        for move in every_move(view._replace(seat=seat, hand=ending.pool), view.counts[seat]):
            if move.kind is Kind.PLAY:
                return True
            if move.cards and is_answered(ending.after(seat, move)):
                return True
    return is_answered(ending.after(view.turn, PASS))


def wins_duel(state, seat, prize, known):
    """Minimax over every move, in which the seat that is not on turn may move first."""
    if state.public.turn is None:
        return state.public.places[prize] == seat
    if (key := state.key()) not in known:
        turn = state.public.turn
        idle = next(s for s, hand in enumerate(state.hands) if hand and s != turn)
        able = (
            who
            for who in (idle, turn)
            for move in every_move(state.view(who))
            if wins_duel(moved(state, who, move), seat, prize, known) == (who == seat)
        )
        known[key] = next(able, idle) == seat
    return known[key]


def moved(state, seat, move):
    after = state.copy()
    after.advance(after.view(seat), move)
    return after


SEEDS = [range(25), pytest.param(range(25, 300), marks=pytest.mark.long)]


@pytest.mark.parametrize("seeds", SEEDS)
def test_nobody_can_answer_a_play_that_is_called_unbeatable(seeds):
    proofs = 0
    for _match, view in positions(seeds):
        for move in legal_moves(view):
            result = Outcome(view, move)
            if is_unbeatable(result, view.unseen) and result.top and without(view.hand, move.cards):
                proofs += 1
                assert not is_answered(Ending.of(view).after(view.seat, move)), (view, move)
    assert proofs > 20


@pytest.mark.parametrize("seeds", SEEDS)
def test_a_duel_is_solved_as_it_is_by_trying_every_move(seeds):
    verdicts = []
    for match, view in positions(seeds):
        if duel := Duel.of(view):
            state, known = Round.from_view(view, [match.view(s).hand for s in range(3)]), {}
            for move in legal_moves(view):
                if (verdict := duel.wins(view, move)) is not None:
                    after, prize = moved(state, view.seat, move), view.places.index(None)
                    assert verdict == wins_duel(after, view.seat, prize, known), (view, move)
                    verdicts.append(verdict)
    assert min(verdicts.count(True), verdicts.count(False)) > 20


@pytest.mark.parametrize(
    ("hands", "options", "move"),
    [
        ("AC 4C | 5C | 6C", {"powers": "6 seat2: on_anything"}, "play AC"),
        ("AC 4C | KC | 2C", {"powers": "2 seat1: never"}, "play AC"),
        ("AC 4C | AD | 5C", {"powers": "A: bind", "equal_rank": "no"}, "play AC"),
        ("AC 4C | 5C 5D 5H 5S 6C | 7C 8C 9C", {"powers": "6 last: on_anything"}, "play AC"),
        (
            "7C 7D 4C | 2C JK | 9C",
            {"powers": "7: lower", "jokers": 1, "jokers_wild": True, "declare_jokers": True},
            "play 7C 7D",
        ),
    ],
    ids=["one seat's power", "another's ban", "a bound match", "after a discard", "declared"],
)
def test_an_answer_that_only_some_rival_has_spoils_a_proof(hands, options, move):
    view = position(hands.split("|"), opener="first_seat", **options).view(0)
    assert not RunOut(view).wins(view, Move.parse(move))


def test_a_transparent_play_stands_if_the_play_under_it_does():
    def is_proved(lead):
        hands = [f"{lead} 5C", "4C 3D", "9C 6C"]
        powers = "4: on_anything, transparent"
        view = position(hands, f"play {lead}", opener="first_seat", powers=powers).view(1)
        return RunOut(view).wins(view, Move.parse("play 4C"))

    assert is_proved("KC") and not is_proved("7C")


@pytest.mark.parametrize("seed", range(8))
def test_the_shortlist_of_a_crowded_hand_is_legal_and_not_taken_for_complete(seed):
    rng = Random(seed)
    match = random_match(rng, max_players=3, second_deck_from=3, runs=True, run_suits="any")
    match.deal()
    crowded = 0
    while match.phase is Phase.PLAY:
        view = match.view(match.turn)
        moves, crowded = shortlist(view), crowded + is_crowded(view)
        assert moves and not any(refusal(view, move) for move in moves)
        assert not is_complete(view) or moves == legal_moves(view)
        match.apply(view.seat, rng.choice(moves))
    assert crowded
