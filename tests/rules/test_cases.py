"""The worked cases in cases.toml, whose header explains the steps."""

import tomllib
from pathlib import Path

import pytest

from presi_desktop.rules import IllegalMove, Match, Move, Rules, parse_cards

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text("utf-8"))["case"]


def numbers(text):
    return [None if word == "-" else int(word) for word in text.split()]


def cards(text):
    return [] if text == "-" else list(parse_cards(text))


def check_move(match, seat, text):
    word, _, rest = text.partition(" ")
    if word == "can":
        assert match.is_legal(seat, Move.parse(rest))
    elif word == "cannot":
        before = match.to_json(), match.view(seat)
        with pytest.raises(IllegalMove):
            match.apply(seat, Move.parse(rest))
        assert (match.to_json(), match.view(seat)) == before
    else:
        match.apply(seat, Move.parse(text))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    steps = [line.split(" ", 1) for line in case["steps"].strip().splitlines()]
    rules = Rules.preset(case["preset"], **case.get("options", {}))
    match = Match(rules, players=steps[0][1].count("|") + 1)
    for word, rest in steps:
        if word == "deal":
            match.deal(rest.split("|"))
        elif word in ("turn", "winner"):
            assert [getattr(match, word)] == numbers(rest)
        elif word in ("places", "scores"):
            assert getattr(match, word) == numbers(rest)
        elif word == "pile":
            assert match.pile == cards(rest)
        elif word == "hand":
            seat, held = rest.split(" ", 1)
            assert match.hand(int(seat)) == cards(held)
        else:
            check_move(match, int(word), rest)
