import re
from random import Random

import pytest

from presi_desktop.rules import OPTIONS, PRESETS, Move, Rules, Seat
from presi_desktop.rules.cards import RANK_NAMED
from presi_desktop.text.events import sentence
from presi_desktop.text.guide import basics, particulars
from presi_desktop.text.options import option_label, value_label
from presi_desktop.text.players import Names, distinct_names
from presi_desktop.text.rule_cards import twists
from presi_desktop.text.terms import USUAL_TERMS
from tests.random_play import random_match, random_steps
from tests.scenes.player import match_of


def test_every_option_and_value_has_words():
    for name, option in OPTIONS.items():
        assert option_label(name, USUAL_TERMS)
        labels = [value_label(name, value, USUAL_TERMS) for value in option.values]
        assert len(set(labels)) == len(labels)
        assert not set(labels) & set(option.values) - set(RANK_NAMED)


@pytest.mark.parametrize("seed", range(5))
def test_every_event_makes_a_whole_sentence(seed):
    rng = Random(seed)
    match = random_match(rng, max_rounds=4, decrees=True)
    for _ in random_steps(rng, match, 6):
        view = match.view(0)
        names = Names("ABCDEFGHIJ")
        names.you = rng.choice([None, 0, 1])
        for event in view.log[-3:]:
            assert re.fullmatch(r"[A-Z0-9][^{}]+", sentence(event, names, view, USUAL_TERMS))


def test_only_the_two_players_of_a_transfer_read_its_cards():
    match = match_of(hands="4C | 5C | 6C")
    match.apply(0, Move.parse("play 4C"))
    match.apply(1, Move.parse("play 5C"))
    paid = match.deal(["3C 4C", "5D", "7H KH KS"])[1]
    assert sentence(paid, Names("ABC"), match.view(0), USUAL_TERMS) == "C paid two kings to A."
    assert sentence(paid, Names("ABC"), match.view(1), USUAL_TERMS) == "C paid 2 cards to A."


def test_how_to_play_follows_the_rules():
    def names(preset):
        return {
            twist.name
            for chapter in particulars(Rules.preset(preset), USUAL_TERMS)
            for twist in chapter.cards
        }

    assert names("basic") == {"The Scumbag pays 1 card"}
    assert names("daifugo") >= {
        "Revolution",
        "Suit lock",
        "Runs",
        "8s clear",
        "Finishing on the top rank loses",
    }
    assert names("daifugo_local") >= {"7s pass cards on", "Jacks reverse"}
    assert [preset for preset in PRESETS if "Match or miss" in names(preset)] == ["french"]
    assert "the queen of hearts leads" in basics(Rules.preset("french"), USUAL_TERMS)[1].points[0]


def test_names_are_never_empty_or_alike():
    assert distinct_names((Seat("Al"), Seat(" "), Seat("Al"))) == ("Al", "Player 2", "Al 3")


@pytest.mark.parametrize(
    "typed",
    [
        ["Ana 3", "Ana", "Ana"],
        ["Ana", "Ana", "Ana 2"],
        ["Player 2", "", "Player 2 2"],
        ["W" * 30] * 3,
    ],
)
def test_no_two_seats_show_the_same_name(typed):
    shown = distinct_names(tuple(map(Seat, typed)))
    assert len(set(shown)) == 3
    assert all(name in shown for name in typed if 0 < len(name) < 18)


@pytest.mark.parametrize(("equal_rank", "said"), [("skips", True), ("skips_each", False)])
def test_beside_bigger_sets_the_rules_say_whether_a_match_needs_as_many_cards(equal_rank, said):
    found = twists(Rules(bigger_sets=True, equal_rank=equal_rank), USUAL_TERMS)
    [text] = [each.note for each in found if each.option == "equal_rank"]
    assert ("the same number of cards" in text) is said
