"""Hard and Expert: the network's arithmetic, the guesses, the proofs, and fairness."""

from itertools import islice
from random import Random

import pytest

from presi_desktop.bots import BASELINES, LEVELS, make_bot
from presi_desktop.bots.network.inputs import ROWS
from presi_desktop.bots.network.model import Network
from presi_desktop.bots.network.weights import HIDDEN, SCALE
from presi_desktop.bots.search.evidence import gather
from presi_desktop.bots.search.proofs import Duel, RunOut
from presi_desktop.bots.search.sampling import possible_hands
from presi_desktop.rules import Move, Phase, legal_moves, parse_cards
from presi_desktop.rules.events import Discarded, Played
from presi_desktop.rules.state import Round
from tests.bots.positions import position
from tests.random_play import random_match, random_move, random_steps, small_hands


def table(hands, *moves, **options):
    return position(hands.split("|"), *moves, **options)


@pytest.mark.parametrize(("least", "most"), [(-2000, 2000), (-32768, -32000), (32000, 32767)])
def test_packed_lanes_add_up_as_plain_arithmetic_does(least, most):
    rng = Random(1)
    signs = ([1] * (HIDDEN // 2) + [-1] * (HIDDEN // 2)) * ROWS  # the largest scores of either sign
    weights = [sign * rng.randint(least, most) for sign in signs]
    network = Network(weights)
    for _ in range(20):
        rows = rng.sample(range(ROWS), 100)
        units = [max(0, sum(weights[row * HIDDEN + h] for row in rows)) for h in range(HIDDEN)]
        expected = (sum(units[: HIDDEN // 2]) - sum(units[HIDDEN // 2 :])) / SCALE
        assert network.score(rows[20:], network.total(rows[:20])) == expected


@pytest.mark.parametrize("seed", range(18))
def test_guesses_fit_what_is_known_and_never_rule_out_the_truth(seed):
    rng = Random(seed)
    match = random_match(rng, target_points=0, max_rounds=3)
    for _ in random_steps(rng, match):
        if match.phase is not Phase.PLAY or rng.random() > 0.05:
            continue
        view = match.view(match.turn)
        evidence = gather(view)
        for seat in set(range(match.players)) - {view.seat}:
            truth = match.hand(seat)
            assert all(truth.count(c) >= evidence.known[seat].count(c) for c in truth)
            assert set(evidence.known[seat]) <= set(truth)
            for rank, factors in evidence.factors[seat].items():
                assert factors[sum(card.rank == rank for card in truth)] > 0.01
        hands = next(possible_hands(view, rng))
        assert tuple(map(len, hands)) == view.counts and hands[view.seat] == view.hand
        others = [card for seat, hand in enumerate(hands) if seat != view.seat for card in hand]
        assert all(others.count(card) <= view.unseen.count(card) for card in others)


def test_guesses_follow_the_exchange():
    match = table("4C | 5C | 6C", "play 4C", "play 5C")
    match.deal(["3C 4D 9C", "5D KD AD", "6H 7H 8H"])
    for hands in islice(possible_hands(match.view(0), Random(1)), 50):
        assert set(parse_cards("3C 4D")) < set(hands[2])  # what the President gave
        assert set(parse_cards("KD AD")) < set(hands[1])  # too good to have escaped the tribute


def test_guesses_follow_a_pass():
    match = table("3C 9C 4C | 5D 6D | JH 7H", "play 9C", "pass")
    match.apply(2, Move.parse("pass"))
    both = [JH in hands[1] for hands in islice(possible_hands(match.view(0), Random(1)), 400)]
    assert 0.35 < sum(both) / 400 < 0.65
    match = table("3C 9C 4C | 5D 6D | JH QH 7H", "play 9C", "pass", "play JH")
    one = [QH in hands[1] for hands in islice(possible_hands(match.view(0), Random(1)), 400)]
    assert sum(one) / 400 < 0.4  # it would be even without the pass


JH, QH = parse_cards("JH QH")


@pytest.mark.parametrize(
    ("hands", "options", "best"),
    [
        ("3C AC AD | KC KD | QC", {}, {"play AC", "play AC AD"}),
        ("3C 4C 4D 2C | KC | AC", {"twos_wild": False}, {"play 4C 4D", "play 2C"}),
        ("3C 2C | KC 4C | AC 5C", {"twos_wild": False, "last_two_loses": True}, {"play 2C"}),
    ],
)
def test_expert_takes_a_forced_win(hands, options, best):
    assert str(make_bot("expert").choose(table(hands, **options).view(0))) in best


def wins_whatever_they_do(state, seat, prize, prove, begun=False):
    """Plays the proved moves against every reply."""
    turn, places = state.public.turn, state.public.places
    if seat in places:
        return places[prize] == seat
    for mover in range(len(state.hands)) if begun else [seat]:
        view = state.view(mover)
        moves = legal_moves(view)
        if mover == seat:
            moves = [move for move in moves if turn == seat and prove(view, move)][:1]
            if turn == seat and not moves:
                return False
        for move in moves:
            after = state.copy()
            after.advance(view, move)
            if not wins_whatever_they_do(after, seat, prize, prove, begun=True):
                return False
    return True


@pytest.mark.parametrize("solver", [RunOut, Duel.of], ids=["run out", "duel"])
def test_a_proved_win_survives_every_reply(solver):
    proofs = 0
    for seed in range(150):
        rng = Random(seed)
        match = random_match(rng, president_falls=False)
        match.deal(small_hands(rng, match, 4))
        while match.phase is Phase.PLAY:
            view = match.view(match.turn)
            if solver(view) and any(solver(view).wins(view, m) for m in legal_moves(view)):
                state = Round.from_view(view, [match.view(s).hand for s in range(match.players)])
                state.public.log = tuple(e for e in view.log if isinstance(e, Played | Discarded))
                prize, proofs = view.places.index(None), proofs + (len(view.hand) > 1)
                assert wins_whatever_they_do(
                    state, view.seat, prize, lambda v, move: solver(v) and solver(v).wins(v, move)
                ), seed
            match.apply(*random_move(rng, match))
    assert proofs > 30


@pytest.mark.parametrize("level", LEVELS + BASELINES)
def test_late_in_a_round_the_hidden_cards_change_no_move(level):
    moves = ("play 3C", "play 5D", "pass", "play 9S")
    one = table("3C 6C 6D 10C KC | 5D 4D JD AD | 4H 7H QH | 9S 8S 8H 2S", *moves)
    other = table("3C 6C 6D 10C KC | 5D 2S 7H 8S | AD JD 8H | 9S 4D 4H QH", *moves)
    assert make_bot(level, 3).choose(one.view(0)) == make_bot(level, 3).choose(other.view(0))
