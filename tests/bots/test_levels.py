import os
import subprocess
import sys
from random import Random

import pytest

from presi_desktop.bots import BASELINES, LEVELS, make_bot
from presi_desktop.bots.arena import Contest, play_round, simulate
from presi_desktop.bots.strategies.decrees import choose_decree
from presi_desktop.bots.strategies.rng import DecisionRng
from presi_desktop.bots.turns import asking_order, bot_seed
from presi_desktop.rules import Match, Phase, Rules
from presi_desktop.rules.cards import deck
from presi_desktop.rules.decrees import DECLINE, listed_decrees
from tests.bots.positions import position, shorten_searches
from tests.random_play import random_match

EVERY = LEVELS + BASELINES
QUICK = tuple(level for level in EVERY if level != "expert")


def test_an_unknown_level_is_refused_with_the_levels():
    with pytest.raises(
        ValueError, match=r"easy, normal, hard, expert, random, greedy\. Did you mean normal"
    ):
        make_bot("norml")


@pytest.mark.parametrize("seed", range(24))
def test_every_bot_plays_legally_under_random_rules(seed, monkeypatch):
    shorten_searches(monkeypatch)
    match = random_match(Random(seed), target_points=0, max_rounds=4)
    levels = EVERY if seed < 9 else QUICK
    bots = [make_bot(levels[(seed + seat) % len(levels)], seat) for seat in range(match.players)]
    while match.phase is not Phase.OVER:
        match.deal()
        play_round(match, bots)  # An illegal move raises.
    assert len(match.standing.results) == 4


@pytest.mark.parametrize(
    ("level", "rival", "rounds"),
    [("easy", "random", 120), ("normal", "easy", 80), ("hard", "normal", 80)],
)
def test_each_level_beats_the_one_before(level, rival, rounds):
    contest = Contest(Rules.preset("classic"), (level, rival, rival, rival))
    assert simulate(contest, rounds, workers=0).bots[0].interval[1] < 2.5


@pytest.mark.long
def test_expert_beats_hard_in_the_same_endings(monkeypatch):
    """Whole rounds would take minutes to show it."""
    shorten_searches(monkeypatch, 16)

    def place(level, seed):
        match = Match(Rules(), 3)
        cards = Random(seed).sample(deck(1, 0), 15)
        match.deal([cards[seat::3] for seat in range(3)])
        play_round(match, [make_bot(level), make_bot("hard"), make_bot("hard")])
        return match.places.index(0)

    assert sum(place("hard", seed) - place("expert", seed) for seed in range(60)) > 0


@pytest.mark.parametrize("level", EVERY)
@pytest.mark.parametrize("seed", range(5))
def test_the_hidden_cards_change_no_move(level, seed):
    match = Match(Rules.preset("daifugo"), 4, seed)
    match.deal()
    seat = match.turn
    hands = [match.hand(other) for other in range(4)]
    hidden = [card for other in range(4) if other != seat for card in hands[other]]
    Random(seed).shuffle(hidden)
    twin = Match(match.rules, 4, seed + 99)
    twin.deal([h if at == seat else [hidden.pop() for _ in h] for at, h in enumerate(hands)])
    assert twin.hand((seat + 1) % 4) != hands[(seat + 1) % 4]
    assert make_bot(level, 3).choose(twin.view(seat)) == make_bot(level, 3).choose(match.view(seat))


def test_a_seed_repeats_a_game_in_any_process():
    def output(hash_seed, seed):
        command = f"-m presi_desktop simulate --bots {','.join(QUICK)} --matches 1 --seed {seed}"
        env = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, *command.split(), "--json"], env=env)

    assert output("1", 5) == output("2", 5) != output("1", 6)


def test_a_resumed_match_goes_on_the_same_way():
    match = Match(Rules(), 4, 1)
    bots = [make_bot(level, 7) for level in QUICK[:4]]
    match.deal()
    for _ in range(10):
        match.apply(match.turn, bots[match.turn].choose(match.view(match.turn)))
    resumed = Match.from_json(match.to_json())
    play_round(match, bots)
    play_round(resumed, [make_bot(level, 7) for level in QUICK[:4]])
    assert resumed.to_json() == match.to_json()


def test_bots_decree_legal_changes_and_sometimes_decline():
    rules = Rules.preset("daifugo")
    view = Match(rules).view(0)
    decrees = {choose_decree(rules, DecisionRng(seed, view)) for seed in range(60)}
    assert {DECLINE} < decrees <= set(listed_decrees(rules))


def test_seats_out_of_turn_are_asked_clockwise_from_the_mover_and_the_turn_last():
    fours = [" ".join(rank + suit for suit in "CDHS") for rank in "4567"]
    match = position([fours[0] + " 9C", fours[1], "KC", fours[2], fours[3]], "play 9C")
    assert asking_order(match, 0) == [3, 4, 0, 1]
    assert asking_order(match, 3) == [4, 0, 3, 1]
    assert asking_order(match, None) == [3, 4, 0, 1]
    assert asking_order(Match(Rules()), None) == []


def test_each_seat_of_each_match_has_its_own_seed():
    seeds = {bot_seed(seed, seat) for seed in range(20) for seat in range(10)}
    assert len(seeds) == 200
    assert min(seeds) > 20
