"""Normal's habits. Cards that a set deal leaves out are known to be out of play."""

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from tests.bots.positions import choice, position

STRONG = ["5D 6D 10D JD QD KD AD 2D", "5H 6H 10H JH QH KH AH 2H"]


def following(hand, lead="7S", others=STRONG, **options):
    return position([f"{lead} 3S 5S 6S JS KS", hand, *others], f"play {lead}", **options)


def normal(match, seat=None):
    return choice("normal", match, seat)


def test_keeps_pairs_and_triples_whole():
    assert normal(following("4C 8C 8D 9C QC")) == "play 9C"
    assert normal(following("4C 8C 8D 8H 9C QC")) == "play 9C"
    assert normal(position(["4C 4D 4H 9C QC", "8C 8D 8H 3D", *STRONG])) == "play 4C 4D 4H"


def test_saves_a_two_to_buy_back_the_lead():
    assert normal(position(["4C 7C 9C 2C", "8C 8D 8H 3D", *STRONG])) == "play 4C"
    assert normal(following("4C 6C 9C 10C 2C")) == "play 9C"
    assert normal(following("4C 4D 2C", lead="AS")) == "play 2C"


def test_spends_wild_twos_to_empty_the_hand():
    assert normal(following("9C 2C", lead="7S 7H")) == "play 9C 2C"
    assert normal(following("3D 4C 6C 9C 2C", lead="7S 7H")) == "pass"


def test_leads_sets_against_hands_of_singles():
    hand = "4C 6C 9C 9D"
    assert normal(position([hand, "8C 10C 10S QS", *STRONG])) == "play 4C"
    assert normal(position([hand, "8C", *STRONG])) == "play 9C 9D"


def test_skips_a_player_who_is_nearly_out():
    hand = "4C 7C 7D 9C QC"
    assert normal(following(hand)) == "play 9C"
    assert normal(following(hand, others=["AD", STRONG[1]])) == "play 7C"


def test_discards_fours_when_that_helps():
    assert normal(following("4C 4D 4H 4S 9C QC")) == "discard 4C 4D 4H 4S"
    others = ["5D 6D 10D JD", "5H 6H 10H KH", "7H 8H 9H QH"]
    waiting = [others[0], "4C 4D 4H 4S 9C QC", *others[1:]]
    assert normal(position(waiting), 1) == "discard 4C 4D 4H 4S"
    waiting[1] = "4C 5C 7C 9C AC AD AH AS"
    assert normal(position(waiting), 1) is None


def test_does_not_finish_on_a_two_where_that_loses():
    assert normal(following("9C 2C", last_two_loses=True)) == "play 2C"
    assert normal(following("9C 2C", lead="7S 7H", last_two_loses=True)) == "pass"
    assert normal(position(["4C 2C", "8C 8D", *STRONG], last_two_loses=True)) == "play 2C"


def test_jumps_in_to_complete_four():
    hands = ["7C 7D 3S 9S", *STRONG, "4C 7H 7S 9C"]
    assert normal(position(hands, "play 7C 7D", complete_four=True), 3) == "play 7H 7S"


def test_leads_a_run_of_odd_cards():
    match = position(["4C 5C 6C 9S QS", "8C 8D 3D", *STRONG], preset="daifugo")
    assert normal(match) == "play 4C 5C 6C"


def test_starts_a_revolution_with_a_low_hand():
    match = position(
        ["3D 4C 5C 9C 9D 9H 9S", "8C 8D 7C", *STRONG], revolution=True, discard_fours=False
    )
    assert normal(match) == "play 9C 9D 9H 9S"


def test_gives_odd_low_cards_rather_than_break_a_set():
    match = position(["AC", "5C", "4C"], returns="choice")
    play_round(match, [make_bot("greedy")] * 3)
    match.deal(["4C 4D 4H 5C 6C KC", STRONG[0], STRONG[1]])
    assert normal(match) == "give 5C 6C"
