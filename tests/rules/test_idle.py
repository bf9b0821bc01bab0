import random

import pytest

from presi_desktop.rules import OPTIONS, PRESETS, Match, Phase, Rules, Title
from presi_desktop.rules.decrees import DECLINE
from presi_desktop.rules.idle import idle_reason
from tests.random_play import random_rules, small_hands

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
    ("run_length run_suits runs_overlap declare_jokers", {"runs": False, "jokers_wild": False}),
    ("tribute exchange returns later_lead reseat president_falls", {"titles_last": 1}),
    ("deck twos_wild scoring", {"ranks": "4 5 6 7 8 3", "points": "3 1"}),
    ("jack_reverses", {"clear_rank": "J"}),
    ("decrees", {"max_rounds": 3, "decree_wins": 3}),
    ("decrees", {"target_points": 6, "decree_wins": 3}),
]
# The options, the table at which they are idle, one at which they are not, and the rules.
IDLE_AT_A_TABLE = [
    ("cabinet", 4, 5, {"vice_tribute": 1, "cabinet": "titles"}),
    ("cabinet", 4, 5, {"vice_tribute": 0, "cabinet": "titles"}),
    ("cabinet", 5, 6, {"cabinet": "trade"}),
    ("vice_tribute vice_pays scoring", 3, 4, {"vice_tribute": 1}),
    ("returns tribute_twos", 3, 4, {"tribute": 0, "vice_tribute": 1, "twos": "high"}),
    ("second_deck_from", 5, 6, {"second_deck_from": 6}),
    ("leftovers", 4, 5, {"jokers": 0, "second_deck_from": 11}),
    ("leftovers", 6, 4, {"jokers": 1, "deck": "thirty_two", "second_deck_from": 6}),
    ("tribute_by_seats", 3, 4, {"tribute": 1}),
    ("tribute_by_seats", 5, 6, {"tribute": 2, "vice_tribute": 1, "vice_pays": "vice_president"}),
    ("max_rounds later_lead reseat", 5, 4, {"scoring": "every_place", "target_points": 4}),
    ("target_points", 4, 5, {"scoring": "every_place", "target_points": 7}),
]
USUAL = {"deck": "full", "tribute_by_seats": False, "foul_finish": "twos"}
USUAL |= {"ranks": "usual", "points": "usual", "titles_last": 0, "exchange": "in_turn"}
# Where only the present value is idle, the one that plays the same. Otherwise it is "none".
SAME_AS = {"opener": "first_seat", "second_deck_from": 11, "target_points": 0, "cabinet": "titles"}
SAME_AS |= {"deck": "full"}


def story(rules, players, seed, shuffled=False):
    """All that happens in a match of random moves, in which no decree changes the rules."""
    rng, match, told = random.Random(seed), Match(rules, players, seed), []
    while match.winner is None:
        if match.turn is None:
            told.append(match.deal(None if shuffled else small_hands(rng, match, 4)))
        elif match.phase is Phase.DECREE:
            told.append(match.apply(match.turn, DECLINE))
        else:
            seats = range(match.players)  # The order of a listing means nothing.
            moves = sorted(((s, m) for s in seats for m in match.legal_moves(s)), key=str)
            told += (moves, match.apply(*rng.choice(moves)))
    return told


def matters(name, rules, players, seed, judged_for=None):
    others = [value for value in OPTIONS[name].values if value != getattr(rules, name)]
    other = random.Random(seed).choice(others)
    reasons = [
        idle_reason(each, name, judged_for) for each in (rules, rules.changed({name: other}))
    ]
    if reasons[0] and (not reasons[1] or (name in SAME_AS and len(set(map(str, reasons))) > 1)):
        other = SAME_AS.get(name, "none")
    if name == "leftovers":  # Only a shuffled deal has any.
        rules = rules.changed({"max_rounds": 1})
    both = (rules, rules.changed({name: other}))
    one, another = (story(each, players, seed, name == "leftovers") for each in both)
    if "only gives third place a title" in str(reasons[0]):
        title, plain = repr(Title.VICE_SCUMBAG), repr(Title.CITIZEN)
        return repr(one).replace(title, plain) != repr(another).replace(title, plain)
    return one != another


@pytest.mark.long
@pytest.mark.parametrize(("names", "fixed"), IDLE)
def test_an_idle_option_changes_nothing(names, fixed):
    for seed in range(4):
        rules, players = random_rules(random.Random(seed), **USUAL | fixed)
        idle = [name for name in OPTIONS if idle_reason(rules, name)]
        assert set(names.split()) <= set(idle)
        assert not [name for name in idle if matters(name, rules, players, seed)]


@pytest.mark.parametrize(("names", "players", "other_table", "fixed"), IDLE_AT_A_TABLE)
def test_an_option_is_idle_at_one_table_and_not_at_another(names, players, other_table, fixed):
    any_table = {"min_players": 3, "max_players": 10, "max_rounds": 3, "target_points": 0}
    for seed in range(2):
        rules, _ = random_rules(random.Random(seed), **USUAL | any_table | fixed)
        for name in names.split():
            assert idle_reason(rules, name, players)
            assert not matters(name, rules, players, seed, judged_for=players)
            assert idle_reason(rules, name, other_table) is None
            assert idle_reason(rules, name) is None


@pytest.mark.long
@pytest.mark.parametrize("seed", range(24))
def test_whatever_is_idle_at_a_table_changes_nothing_there(seed):
    rules, players = random_rules(random.Random(seed), min_players=3, max_players=6)
    idle = [name for name in OPTIONS if idle_reason(rules, name, players)]
    assert not [name for name in idle if matters(name, rules, players, seed, judged_for=players)]


@pytest.mark.parametrize("name", sorted({name for names, _ in IDLE for name in names.split()}))
def test_the_same_option_matters_when_it_is_not_idle(name):
    rules = Rules(jokers=2, max_rounds=8, target_points=7, bigger_sets=True, last_two_loses=True)
    if name.startswith(("run", "declare")):
        rules = rules.changed(
            {"runs": True, "jokers_wild": True, "low_rank": "7", "run_suits": "any"}
        )
    assert idle_reason(rules, name) is None
    assert any(matters(name, rules, 4 + seed % 3, seed) for seed in range(100))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_turns_on_nothing_idle(preset):
    rules = Rules.preset(preset)
    assert not [
        n for n, value in PRESETS[preset].items() if value is True and idle_reason(rules, n)
    ]
