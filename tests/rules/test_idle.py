import random

import pytest

from presi_desktop.rules import OPTIONS, PRESETS, Match, Phase, Rules
from presi_desktop.rules.decrees import DECLINE
from presi_desktop.rules.idle import idle_reason
from tests.random_play import random_move, random_rules, small_hands

IDLE = [
    ("jokers_wild spade_three", {"jokers": 0}),
    ("twos_needed", {"twos": "high"}),
    ("twos_needed tribute_twos", {"twos": "low"}),
    ("vice_pays", {"vice_tribute": 0}),
    ("tribute_twos returns", {"tribute": 0, "vice_tribute": 0}),
    ("vice_tribute vice_pays cabinet returns", {"max_players": 3, "tribute": 0}),
    ("cabinet", {"max_players": 4, "vice_tribute": 1}),
    ("tribute vice_pays tribute_twos returns later_lead president_falls", {"max_rounds": 1}),
    ("vice_tribute target_points", {"max_rounds": 1, "cabinet": "titles"}),
    ("max_rounds tribute", {"target_points": 2}),
    ("max_rounds", {"target_points": 4, "min_players": 5, "scoring": "every_place"}),
    ("tribute vice_tribute vice_pays", {"tribute_by_seats": True}),
    ("play_on bigger_not_lower", {"passing": "one_lap", "bigger_sets": False}),
    ("opening foul_finish", {"opener": "first_seat", "last_two_loses": False}),
    ("eight_clears drop_rank", {"deck": "forty", "drop_rank": "10"}),
    ("twos twos_wild supreme opener", {"deck": "thirty_two", "supreme": "5D", "opener": "3S"}),
    ("clear_rank skip_rank", {"eight_clears": True, "clear_rank": "8", "skip_rank": "8"}),
    ("decrees", {"max_rounds": 3}),
    ("decrees", {"target_points": 6}),
]


def story(rules, players, seed):
    """All that happens in a match of random moves, in which no decree changes the rules."""
    rng, match, told = random.Random(seed), Match(rules, players, seed), []
    while match.winner is None:
        if match.turn is None:
            told.append(match.deal(small_hands(rng, match, 4)))
        elif match.phase is Phase.DECREE:
            told.append(match.apply(match.turn, DECLINE))
        else:
            told.append(match.legal_moves(match.turn))
            told.append(match.apply(*random_move(rng, match)))
    return told


def matters(name, rules, players, seed):
    others = [value for value in OPTIONS[name].values if value != getattr(rules, name)]
    other = random.Random(seed).choice(others)
    if idle_reason(rules, name) and not idle_reason(rules.changed({name: other}), name):
        other = "first_seat" if name == "opener" else "none"  # Only this card or rank is idle.
    return story(rules, players, seed) != story(rules.changed({name: other}), players, seed)


@pytest.mark.long
@pytest.mark.parametrize(("names", "fixed"), IDLE)
def test_an_idle_option_changes_nothing(names, fixed):
    for seed in range(4):
        usual = {"deck": "full", "tribute_by_seats": False, "foul_finish": "twos"}
        rules, players = random_rules(random.Random(seed), **usual | fixed)
        idle = [name for name in OPTIONS if idle_reason(rules, name)]
        assert set(names.split()) <= set(idle)
        assert not [name for name in idle if matters(name, rules, players, seed)]


@pytest.mark.parametrize("name", sorted({name for names, _ in IDLE for name in names.split()}))
def test_the_same_option_matters_when_it_is_not_idle(name):
    rules = Rules(jokers=2, max_rounds=8, target_points=7, bigger_sets=True, last_two_loses=True)
    assert idle_reason(rules, name) is None
    assert any(matters(name, rules, 4 + seed % 3, seed) for seed in range(100))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_turns_on_nothing_idle(preset):
    rules = Rules.preset(preset)
    assert not [
        n for n, value in PRESETS[preset].items() if value is True and idle_reason(rules, n)
    ]
