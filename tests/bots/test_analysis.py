"""The analysis that Expert, the hint and the review share."""

from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import pytest

from presi_desktop.bots import analyse, make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.search.analysis import Analysis, expected_place
from presi_desktop.bots.search.sampling import possible_hands
from presi_desktop.bots.search.stakes import Stakes
from presi_desktop.coach.advice import full_hint
from presi_desktop.coach.reasons import WAIT, as_move
from presi_desktop.coach.report import Cause
from presi_desktop.coach.review import decisions_in, grade
from presi_desktop.rules import Kind, Match, Move, Phase, Rules, legal_moves
from tests.bots.positions import position, review_round, shorten_searches
from tests.random_play import random_match, random_move, small_hands

GREEDY = make_bot("greedy")


@pytest.mark.parametrize("seed", range(12))
def test_expert_the_hint_and_the_review_agree_under_random_rules(seed, monkeypatch):
    shorten_searches(monkeypatch)
    rng = Random(seed)
    match = random_match(rng)
    match.deal(small_hands(rng, match, 5))
    while match.phase is Phase.PLAY:
        view = match.view(match.turn)
        if rng.random() < 0.3 and len(legal_moves(view)) > 1:
            best, *others = appraisals = analyse(view)
            assert best.move == make_bot("expert").choose(view) == full_hint(view).advice.move
            assert grade(view, best.move).loss == best.loss == 0
            for each in appraisals:
                match.copy().apply(view.seat, each.move)  # An illegal move raises.
                assert 1 <= each.place <= match.players + 1e-9
                assert min(each.first, each.last) >= 0 and each.first + each.last <= 1 + 1e-9
            for each in others:
                graded = grade(view, each.move)
                assert graded.advice is None or (not each.equal and graded.advice.move == best.move)
        match.apply(*random_move(rng, match))


def test_a_move_near_the_limit_of_a_mistake_gets_more_guesses_and_one_far_from_it_none():
    match = Match(Rules(), 4, 3)
    match.deal()
    while sum(match.view(0).counts) > 14 or len(analyse(match.view(match.turn))) < 3:
        match.apply(match.turn, GREEDY.choose(match.view(match.turn)))
    view = match.view(match.turn)
    worst = analyse(view)[-1]
    assert not worst.equal and Analysis(view).settle(worst.move, limit=2) == worst
    assert Analysis(view).settle(worst.move, limit=worst.loss).error < worst.error


def test_the_hidden_cards_change_no_figure():
    mine = "3C 6C 6D 10C KC"
    one = position([mine, "5D 4D JD AD", "4H 7H QH", "9S 8S 8H 2S"]).view(0)
    other = position([mine, "5D 2S 7H 8S", "AD JD 8H", "9S 4D 4H QH"]).view(0)
    assert len(analyse(one)) > 1 and analyse(one) == analyse(other)


def test_a_seat_with_no_move_has_no_analysis():
    assert analyse(position(["3C 4C", "5C", "6C"]).view(1)) == []


def test_the_value_network_tells_a_strong_deal_from_a_weak_one():
    cards = sorted(Match(Rules.preset("classic"), 4, 1).view(0).unseen)
    match = Match(Rules.preset("classic"), 4)
    middle = cards[13:39]
    match.deal([cards[:13], middle[::2], middle[1::2], cards[39:]])
    assert expected_place(match.view(3)) < 1.5 and expected_place(match.view(0)) > 3


def test_a_gift_is_graded():
    match = position(["4C", "5C", "6C"], "play 4C", "play 5C", returns="choice")
    match.deal(["3C 5C 9C 9D 2C", "5D 6D JD QD 8S", "7H KH AH 4H 10S"])
    view = match.view(0)
    assert analyse(view)[0].move.kind is Kind.GIVE
    assert grade(view, Move.parse("give AH 2C")).better is not None


def test_dropped_cards_are_graded():
    hands = ["10C 3C AC", "4D KD 5D", "5H QH 6H"]
    view = position(hands, "play 10C", preset="daifugo_local", opener="first_seat").view(0)
    assert str(analyse(view)[0].move) == "discard 3C"


def test_a_jump_in_that_was_let_go_is_a_decision():
    hands = ["5C 5D 9C", "KD KS KH", "5H 5S"]
    match = position(hands, "play 5C 5D", opener="first_seat", complete_four=True)
    assert str(as_move(analyse(match.view(2))[0].move)) == "play 5H 5S"
    play_round(match, [GREEDY] * 3)
    missed = decisions_in(match, 1, 2)[0]
    assert missed.move == WAIT and grade(missed.view, WAIT).better is not None


def test_the_first_round_is_played_for_the_place_alone():
    stakes = Stakes(position(["3C", "4C", "5C", "6C"]).view(0))
    assert [stakes.cost(stakes.placed((None,) * 4, place)) for place in range(4)] == [0, 1, 2, 3]


def last_round_with(scores):
    match = position(["4C", "5C", "6C", "7C"], target_points=0, max_rounds=2)
    play_round(match, [GREEDY] * 4)
    match.deal()
    view = match.view(0)
    return Stakes(view._replace(standing=replace(view.standing, scores=scores)))


def test_in_the_last_round_a_place_is_worth_what_it_does_for_the_match():
    def steps(stakes):
        costs = [stakes.cost(stakes.placed((None,) * 4, place)) for place in range(4)]
        return [worse - better for better, worse in pairwise(costs)]

    behind, ahead = steps(last_round_with((0, 1, 1, 1))), steps(last_round_with((2, 0, 0, 0)))
    assert behind[0] > 2.5  # Only first place can win it.
    assert ahead[0] < behind[0] and min(*behind, *ahead) > 0


@pytest.mark.parametrize("seed", range(4))
def test_the_steps_of_a_review_lead_from_par_to_the_result(seed, monkeypatch):
    shorten_searches(monkeypatch)
    match = random_match(rng := Random(seed))
    match.deal(small_hands(rng, match, 5))
    play_round(match, [make_bot("easy", seed)] * match.players)
    report = review_round(match, 1, 0)
    steps = report.steps
    assert (steps[0].cause, steps[0].before) == (Cause.DEAL, (match.players + 1) / 2)
    assert all(one.after == other.before for one, other in pairwise(steps))
    assert report.par + sum(map(report.total, Cause)) == pytest.approx(match.places.index(0) + 1)


def test_a_leader_who_owes_the_opening_card_is_guessed_to_hold_it():
    hands = ["4C 5C", "QH 6C", "7C 8C"]
    view = position(hands, opener="QH", opening="alone", leftovers="hidden").view(0)
    guesses = islice(possible_hands(view, Random(1)), 10)
    assert all("QH" in map(str, guess[1]) for guess in guesses)
    assert 1 <= expected_place(view) <= 3
