"""A table's own rules at a table with no window."""

from random import Random

import pytest

from presi_desktop.coach.demonstration import demonstration
from presi_desktop.rules import PRESETS, Kind, Move, Rules, outcome, parse_cards
from presi_desktop.rules.idle import idle_sentence
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.sentences import Effect, Sentence
from presi_desktop.table.picking import Picking
from presi_desktop.table.prompts import Task, prompt_for
from presi_desktop.table.recent import telling_sentences
from presi_desktop.text.shelf import SHELF
from tests.random_play import random_sentences
from tests.rules.tables import after, table

JOKERS = {"jokers": 1, "jokers_wild": True, "declare_jokers": True, "twos_wild": False}


def comes_up(shown, sentence):
    view, move = shown.match().view(shown.seat), Move(Kind.PLAY, shown.play)
    if refused := refusal(view, move):
        return Effect.NEVER in sentence.effects and refused.details["sentence"] == sentence
    return sentence in outcome(view, move).events[0].sentences


@pytest.mark.parametrize("known", SHELF, ids=lambda known: known.name)
def test_every_rule_on_the_shelf_comes_up_at_once_in_its_tiny_deal(known):
    shown = demonstration(Rules.preset(jokers=1, runs=True), known.sentence)
    assert comes_up(shown, known.sentence) and max(map(len, shown.hands)) <= 9


def test_nearly_any_rule_that_can_apply_has_a_deal_that_shows_it():
    found = []
    for seed in range(300):
        rng = Random(seed)
        rules, sentence = (
            Rules.preset(rng.choice(list(PRESETS))),
            Sentence.parse(*random_sentences(rng, 1)),
        )
        if not idle_sentence(rules.changed({"powers": str(sentence)}), sentence, 4):
            found.append(shown := demonstration(rules, sentence))
            assert shown is None or comes_up(shown, sentence)
    assert found.count(None) < len(found) / 25  # such as a match of four, with one pack


@pytest.mark.parametrize(
    ("options", "lead", "picked", "readings"),
    [
        ({"twos": "high"}, "7C", "JK", ["JK"]),
        ({}, "7C", "JK", ["JK", "JK=2S"]),
        ({"twos": "high", "powers": "5: lower"}, "5C", "JK", ["JK=5S", "JK=4S", "JK=3S"]),
        ({"powers": "9: skip"}, "7C 7D", "9C JK", ["9C JK"]),
    ],
)
def test_a_joker_is_asked_about_only_where_the_choice_matters(options, lead, picked, readings):
    match = table(
        f"3C {lead} | 9C JK KC | 4D", f"play {lead}", **JOKERS | options | {"equal_rank": "allowed"}
    )
    found = Picking(match.view(1)).readings(parse_cards(picked))
    assert list(map(str, found)) == [f"play {each}" for each in readings]


def test_the_president_is_asked_to_ask_and_no_card_is_dimmed():
    match = table("4C | 3C | 5C", "play 3C", "play 5C", exchange="asks")
    match.deal(["4C 5C", "6C 7C", "8C"])
    picking = Picking(after(match, "ask 5").view(1))
    assert prompt_for(picking)[:4] == (Task.ASK, True, 0, 1) and not picking.dimmed


def test_a_rule_is_announced_only_when_it_does_something():
    match = table(
        "3C 8C 8D | KC 4C | 5C",
        "play 8C",
        "play KC",
        "pass",
        "play 8D",
        powers="8: on_anything, transparent",
    )
    log = match.view(None).log
    assert [index for index in range(len(log)) if telling_sentences(log, index)] == [len(log) - 1]
