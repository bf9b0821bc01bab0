from random import Random

import pytest

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.career.feats import Feat, feats_done, match_feats, round_amounts
from presi_desktop.rules import Match, Rules, Seat
from presi_desktop.rules.record import parse_line
from presi_desktop.text.feats import feat_name, feat_text
from presi_desktop.text.terms import USUAL_TERMS
from tests.random_play import random_match, small_hands

GREEDY = make_bot("greedy")
LOW_HANDS = "3C 3D 3H 4C 4D 4H 5C|3S 4S 5D 5H 5S 6C 6D"


def round_feats(view):
    return feats_done(round_amounts(view))


def feats(hands, moves, preset="el_presi", **options):
    match = Match(Rules.preset(preset, opener="first_seat", **options), hands.count("|") + 1)
    match.deal(hands.split("|"))
    for line in moves.split(","):
        match.apply(*parse_line(line))
    play_round(match, [GREEDY] * match.players)
    return round_feats(match.view(0))


@pytest.mark.parametrize(
    ("feat", "hands", "moves", "near_miss", "rules"),
    [
        (Feat.PHOTO_FINISH, "9C|5C|6C 7C", "0 play 9C", ("|5C", "|5C 5D"), {}),
        (Feat.LOW_FINISH, "5C|9C|9D", "0 play 5C", ("5C", "6C"), {}),
        (Feat.BIG_FINISH, "5C 5D 5H|9C|9D", "0 play 5C 5D 5H", (" 5H", ""), {}),
        (Feat.NO_TWOS, "AC|9C|9D", "0 play AC", ("AC", "2C"), {}),
        (Feat.LANDSLIDE, f"AC|{LOW_HANDS}", "0 play AC", (" 6D", ""), {}),
        (Feat.WILD_FOUR, "5C 5D 5H 2C|9C|9D", "0 play 5C 5D 5H 2C", ("2C", "5S"), {}),
        (Feat.CHEAP_TRICK, "6C 8C|4C|4D", "0 play 6C,1 pass,2 pass", ("6C", "7C"), {}),
        (Feat.LONG_RUN, "4C 5C 6C 7C|9H|9D", "0 play 4C 5C 6C 7C", (" 7C", ""), {"runs": True}),
        (
            Feat.REVOLUTION,
            "4C 4D 4H 4S 9C|9H|9D",
            "0 play 4C 4D 4H 4S",
            (" 4S", ""),
            {"revolution": True},
        ),
        (
            Feat.TWO_EIGHTS,
            "8C 8D 9C|9H|9D",
            "0 play 8C,0 play 8D",
            ("8D", "7D"),
            {"eight_clears": True},
        ),
        (
            Feat.TIMELY_SKIP,
            "5C 6H 9C|6C|6D 7D",
            "0 play 5C,1 pass,2 play 6D,0 play 6H",
            ("|6C", "|6C 3C"),
            {},
        ),
    ],
)
def test_a_feat_is_found_and_a_near_miss_is_not(feat, hands, moves, near_miss, rules):
    assert feat in feats(hands, moves, **rules)
    assert feat not in feats(hands.replace(*near_miss), moves.replace(*near_miss), **rules)


def test_a_skip_counts_only_for_whoever_made_it():
    assert Feat.TIMELY_SKIP not in feats("5C 9C|5D 7D|6C", "0 play 5C,1 play 5D")


def test_going_without_twos_is_no_feat_in_a_deck_that_has_none():
    found = feats("AC|9C|9D", "0 play AC", deck="thirty_two")
    assert Feat.PRESIDENT in found and Feat.NO_TWOS not in found


def with_places(*places, role="easy", most_rounds=0):
    """Seat 0 of three takes these places, from 0."""
    rules = Rules(
        tribute=0, later_lead="opener", target_points=0, max_rounds=most_rounds or len(places)
    )
    match = Match(rules, 3, 0, [Seat("", role)] * 3)
    for place in places:
        match.deal([("3C", "4C", "5C"), ("4C", "5C", "3C"), ("5C", "3C", "4C")][place])
        play_round(match, [GREEDY] * 3)
    return match


def test_feats_of_several_rounds():
    assert {Feat.RAGS_TO_RICHES, Feat.OFF_THE_FLOOR} <= round_feats(with_places(2, 0).view(0))
    assert Feat.RAGS_TO_RICHES not in round_feats(with_places(1, 0).view(0))
    assert Feat.DYNASTY in round_feats(with_places(0, 0, 0).view(0))
    assert Feat.DYNASTY not in round_feats(with_places(1, 0, 0).view(0))
    assert match_feats(with_places(0, 0, 0), 0, False) == {Feat.WINNER, Feat.CLEAN_SWEEP}
    assert match_feats(with_places(2, 2, 0, 0, 0, 0), 0, False) == {Feat.WINNER, Feat.COMEBACK}
    assert match_feats(with_places(0, 0), 0, False) == set()
    for assisted in (False, True):
        found = match_feats(with_places(0, 0, 0, role="expert"), 0, assisted)
        assert (Feat.BEAT_EXPERT in found) is not assisted
    assert Feat.BEAT_EXPERT not in match_feats(with_places(0, 0, 0, role="expert"), 0, False, [3])


def test_a_change_of_seats_at_the_end_earns_nothing():
    def finished_with(seat, who):
        match = with_places(0, 0, 0, most_rounds=9)
        match.replace_seat(seat, who)
        match.finish()
        return match_feats(match, 0, False)

    assert finished_with(1, Seat("Late", "expert")) == {Feat.WINNER, Feat.CLEAN_SWEEP}
    assert finished_with(0, Seat("Late", "human")) == set()


def test_every_feat_of_a_round_can_be_done_and_has_words():
    found = set()
    for seed in range(24):
        preset = ("el_presi", "daifugo", "french")[seed % 3]
        match = Match(Rules.preset(preset, max_rounds=6), 8 if seed == 0 else 4, seed)
        while match.winner is None:
            match.deal()
            play_round(
                match, [make_bot("normal", seed), make_bot("easy", seed)] * (match.players // 2)
            )
            found.update(*(round_feats(match.view(seat)) for seat in range(match.players)))
    assert set(Feat) - found == {Feat.WINNER, Feat.CLEAN_SWEEP, Feat.COMEBACK, Feat.BEAT_EXPERT}
    assert (
        len(set(map(feat_name, Feat)))
        == len({feat_text(feat, USUAL_TERMS) for feat in Feat})
        == len(Feat)
        >= 30
    )


@pytest.mark.parametrize("seed", range(20))
def test_only_the_first_place_is_president_under_random_rules(seed):
    match = random_match(rng := Random(seed))
    match.deal(small_hands(rng, match))
    play_round(match, [make_bot("random", seed)] * match.players)
    presidents = [s for s in range(match.players) if Feat.PRESIDENT in round_feats(match.view(s))]
    assert presidents == match.places[:1]
