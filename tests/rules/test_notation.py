import pickle

import pytest

from presi_desktop.rules import Card, Kind, Move, Problem, parse_cards
from presi_desktop.rules.cards import deck


def test_every_card_reads_back_from_its_name():
    cards = deck(1, 1)
    assert len({str(card) for card in cards}) == 53
    for card in cards:
        copies = (
            Card.parse(str(card).lower()),
            Card.parse(f"{card}"),
            pickle.loads(pickle.dumps(card)),
        )
        assert {(copy, copy.rank, copy.suit) for copy in copies} == {(card, card.rank, card.suit)}


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("PLAY 7h  7c", "play 7C 7H"),
        ("play t♥ T♠\ufe0f 10♦ t♣", "play 10C 10D 10H 10S"),
        ("play jk 2c ac", "play AC 2C JK"),
        (" Pass\n", "pass"),
        ("give 4d\t3c", "give 3C 4D"),
        ("discard 9s 9h 9d 9c", "discard 9C 9D 9H 9S"),
        ("Decree Passing = LOCKS", "decree passing=locks"),
        ("decree SAY  Hats ON = fun ", "decree say Hats ON = fun"),
        ("decree call 8c", "decree call 8C"),
        ("decree CALL Set", "decree call set"),
    ],
)
def test_a_move_has_one_written_form(typed, written):
    assert str(Move.parse(typed)) == written
    assert Move.parse(typed) == Move.parse(written)


@pytest.mark.parametrize(
    "typed",
    ["", "play", "pass 3C", "fold", "decree", "play 1C", "play 7", "play JKS", "{0}\n" * 99],
)
def test_what_is_not_a_move_is_refused_in_one_translatable_line(typed):
    with pytest.raises(Problem, match=r"\A[^\n]{1,45} is not a (move|card)\.[^\n]*\Z"):
        Move.parse(typed)


def test_parts_that_the_rules_ignore_stay_out_of_the_written_form():
    cards = parse_cards("7C")
    assert str(Move(Kind.PASS, cards)) == "pass"
    assert str(Move(Kind.PLAY, cards, "stray")) == "play 7C"


def test_a_move_may_be_built_from_plain_words():
    assert Move("pass") == Move.parse("pass") and Move("pass").kind is Kind.PASS
    assert Move("play", "7H 7C") == Move.parse("play 7C 7H")
    with pytest.raises(ValueError, match="not a kind of move"):
        Move("play 7C")
