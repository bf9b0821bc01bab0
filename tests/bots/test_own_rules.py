"""The bots and the coach under a table's own sentences, ranks, points and exchange."""

from itertools import islice
from random import Random

import pytest

from presi_desktop.bots import LEVELS, Style, analyse, make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.search.analysis import expected_place
from presi_desktop.bots.search.sampling import possible_hands
from presi_desktop.bots.search.stakes import Stakes
from presi_desktop.coach.advice import full_hint
from presi_desktop.coach.reasons import Why
from presi_desktop.coach.review import grade
from presi_desktop.rules import Kind, Match, Move, Phase, Rules, parse_cards
from presi_desktop.rules.cards import QUEEN
from presi_desktop.rules.powers import NAMED_SENTENCES, named_sentence
from presi_desktop.rules.ranks import facts_for
from tests.bots.positions import choice, position, review_round, shorten_searches
from tests.random_play import random_match, small_hands

THINKING = LEVELS[1:]
DECLARING = {"jokers": 1, "jokers_wild": True, "declare_jokers": True}


def table(hands, *moves, **options):
    return position(hands.split("|"), *moves, opener="first_seat", **options)


def second_round(hands, **options):
    """Seat 0 is the President, and seat 2 the Scumbag."""
    match = table("4C | 5C | 6C", "play 4C", "play 5C", **options)
    match.deal(hands.split("|"))
    return match


def test_a_seat_knows_what_its_own_cards_do_and_what_its_rivals_do():
    powers = "7 seat1: clear; 9 scumbag: clear; QH: clear"
    view = second_round("3C 4C | 5C 6C | 7C 8C", powers=powers).view(0)
    seats = [facts_for(view, seat, False) for seat in range(3)]
    assert [facts.clears(7, 1) for facts in seats] == [False, True, False]
    assert [facts.clears(9, 1) for facts in seats] == [False, False, True]
    assert not seats[0].clears(QUEEN, 1) and seats[0].clearing_cards == set(parse_cards("QH"))


@pytest.mark.parametrize("option", NAMED_SENTENCES)
def test_an_option_and_its_sentence_give_the_same_moves(option, monkeypatch):
    shorten_searches(monkeypatch)
    value = "7" if option.endswith("_rank") else True

    def moves(**options):
        match = Match(Rules.preset("classic", **options), 4, 1)
        for levels in (["hard", "normal"] * 2, ["hard", "expert", "easy", "hard"]):
            match.deal()
            play_round(match, [make_bot(level) for level in levels])
        return [each.moves for each in match.record().rounds]

    assert moves(**{option: value}) == moves(powers=str(named_sentence(option, value)))


@pytest.mark.parametrize("level", THINKING)
def test_a_card_that_is_a_trump_only_for_its_holder_is_saved(level):
    def lead(seat):
        hands = "3C 9C 10C JC QC | 7D 8D 10D QD KD AD | 7H 8H 10H QH KH AH"
        return choice(level, table(hands, powers=f"3 seat{seat}: on_any_rank, clear"))

    assert lead(0) != "play 3C"
    assert level == "expert" or lead(1) == "play 3C"


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize("powers", ["K: foul", "with K last: never"])
def test_a_card_that_cannot_be_the_last_goes_first(level, powers):
    assert choice(level, table("4C KC | 5D 6D AD | 5H 6H 7H", powers=powers)) == "play KC"


@pytest.mark.parametrize("level", THINKING)
def test_a_joker_is_declared_where_that_helps(level):
    match = table("7C 9C | JK 4D 5D | 3S 6H", "play 7C", powers="10: drop, clear", **DECLARING)
    assert choice(level, match) == "play JK=10S"


def test_the_review_tells_two_declarations_apart():
    hands = "7C 9C | JK 4D | 3S 6H"
    view = table(hands, "play 7C", eight_clears=True, spade_three=True, **DECLARING).view(1)
    assert grade(view, Move.parse("play JK=8S")).loss == 0
    assert grade(view, Move.parse("play JK")).better is not None


def test_greedy_declares_no_joker():
    match = table("7C 9C | JK 4D | 5H 6H", "play 7C", powers="7: lower; 4: never", **DECLARING)
    assert len(match.legal_moves(1)) > 1 and choice("greedy", match) == "pass"


ASKING = "2C 2D 2H 2S 4C | AD 7D 5D | AH 7H KH 6H"


def test_greedy_asks_for_the_strongest_rank_and_the_levels_for_one_that_is_to_be_had():
    match = second_round(ASKING, exchange="asks")
    assert choice("greedy", match) == "ask 2"
    assert {choice(level, match) for level in LEVELS} == {"ask A"}
    assert full_hint(match.view(0)).advice.why is Why.ASKS_STRONGEST


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_asks_for_a_rank_that_is_good_in_its_own_hand(level):
    def question(seat):
        powers = f"7 seat{seat}: on_anything, clear"
        return choice(level, second_round(ASKING, exchange="asks", powers=powers))

    assert (question(0), question(1)) == ("ask 7", "ask A")


def test_guesses_follow_the_questions():
    hands = "3C 4C 9C | QD QS 5D 6D | KH 7H 8H 5H 6H"
    match = second_round(hands, exchange="asks", tribute=1)
    for question in ("ask Q", "ask K"):
        match.apply(0, Move.parse(question))

    def share(seat, holder, rank):
        guesses = islice(possible_hands(match.view(seat), Random(1)), 200)
        return sum(any(card.rank == rank for card in each[holder]) for each in guesses) / 200

    assert share(0, 2, QUEEN) == 0
    assert share(1, 0, QUEEN + 1) > 0.7  # Three of the eight unseen cards are the President's.


def test_a_place_is_foretold_before_the_questions():
    match = second_round(ASKING, exchange="asks")
    assert expected_place(match.view(0)) < expected_place(match.view(2))


@pytest.mark.parametrize("points", ["1 1 1", "0 5", "99"])
def test_any_points_leave_a_result_worth_a_place_at_the_table(points):
    match = second_round("3C 4C | 5C 6C | 7C 8C", points=points, target_points=0, tribute=0)
    stakes = Stakes(match.view(0))
    costs = [stakes.cost(stakes.placed((None,) * 3, place)) for place in range(3)]
    assert min(costs) == 0 and max(costs) <= 2 + 1e-9
    assert costs.index(0) == (points == "0 5")


@pytest.mark.parametrize("exchange", ["at_once", "asks"])
@pytest.mark.parametrize("seed", range(6))
def test_styles_hints_and_reviews_get_through_any_exchange(exchange, seed, monkeypatch):
    shorten_searches(monkeypatch)
    rng = Random(seed)
    match = random_match(rng, exchange=exchange, titles_last=0, target_points=0, max_rounds=2)
    bots = [make_bot(rng.choice(LEVELS), 0, rng.choice(list(Style))) for _ in range(match.players)]
    match.deal(small_hands(rng, match, 4))
    play_round(match, bots)
    match.deal(small_hands(rng, match, 5))
    while match.phase is Phase.EXCHANGE:
        view = match.view(match.turn)
        assert bool(analyse(view)) == (view.asking is None)
        match.apply(match.turn, full_hint(view).advice.move)
    play_round(match, bots)
    for seat in (match.standing.results[0].places[at] for at in (0, -1)):
        report = review_round(match, 2, seat)
        assert 1 <= report.dealt <= match.players + 1e-9
        assert all(each.move.kind is not Kind.ASK for each in report.choices)
