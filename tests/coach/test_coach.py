"""Hints and reviews."""

import json
from random import Random

import pytest

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.cli import main
from presi_desktop.coach.advice import full_hint
from presi_desktop.coach.reasons import Why, justify
from presi_desktop.coach.review import grade
from presi_desktop.rules import Kind, Move, Phase, legal_moves
from presi_desktop.rules.events import Skipped
from presi_desktop.text.coach import reason
from presi_desktop.text.packs import Pack
from tests.bots.positions import position
from tests.random_play import random_match, random_move, small_hands

PLAIN_TWOS = {"twos_wild": False}
PROVABLE = {
    "a forced win": (["3C AC AD", "KC", "QC 4D"], {}, "play 3C", Why.RUNS_OUT),
    "a needless finish on a 2": (
        ["3C 2C", "KC 4C", "AC 5C"],
        {**PLAIN_TWOS, "last_two_loses": True},
        "play 3C",
        Why.AVOIDS_FOUL_ENDING,
    ),
}


@pytest.mark.parametrize("name", PROVABLE)
def test_the_hint_finds_the_best_move_and_the_review_flags_the_miss(name):
    hands, options, mistake, why = PROVABLE[name]
    view = position(hands, **options).view(0)
    advice = full_hint(view).advice
    assert advice.why is why and str(advice.move) != mistake
    missed = grade(view, Move.parse(mistake))
    assert missed.better == advice and missed.loss > 0.3
    assert grade(view, advice.move).better is None


def test_the_review_says_nothing_where_the_choice_makes_no_difference():
    view = position(["3C 4C", "AC", "AD"], **PLAIN_TWOS).view(0)
    assert [grade(view, Move.parse(move)).better for move in ("play 3C", "play 4C")] == [None, None]


def test_a_hint_and_a_grade_are_the_same_whatever_the_hidden_cards_are():
    one = position(["3C 6C 6D 10C KC", "5D 4D JD AD", "4H 7H QH", "9S 8S 8H 2S"]).view(0)
    other = position(["3C 6C 6D 10C KC", "5D 2S 7H 8S", "AD JD 8H", "9S 4D 4H QH"]).view(0)
    assert full_hint(one) == full_hint(other)
    assert grade(one, Move.parse("play KC")) == grade(other, Move.parse("play KC"))


REVOLUTION = ["play 5C 5D 5H 5S", "pass", "pass", "play KH"]
REVOLTS = {"revolution": True, "discard_fours": False, "four_clears": False, **PLAIN_TWOS}


@pytest.mark.parametrize(
    ("hands", "moves", "options", "move", "words"),
    [
        (
            ["3C 3D 4C", "KC 2C JK", "5C 6C"],
            ["play 3C 3D"],
            {"jokers": 1},
            "pass",
            "keeps a king and a 2",
        ),
        (
            ["5C 5D 5H 5S KH 4D", "3C AC 2D", "6C 7C 3D"],
            REVOLUTION,
            REVOLTS,
            "play 3C",
            "No other rank",
        ),
        (
            ["5C 5D 5H 5S KH 4D", "3C QC 2D", "6C 7C 3D"],
            REVOLUTION,
            REVOLTS,
            "play QC",
            "Low cards win now. It is your weakest answer",
        ),
        (
            ["3C KD", "9C 4D 5D 6H", "AD 7H"],
            ["play 3C"],
            {"suit_lock": True},
            "play 9C",
            "With the trick locked to clubs, nobody can beat a 9.",
        ),
    ],
)
def test_a_reason_is_in_the_terms_of_the_player(hands, moves, options, move, words):
    view = position(hands, *moves, opener="first_seat", **options).view(1)
    assert words in reason(justify(view, Move.parse(move)), "ABC", Pack.USUAL)


def wins_the_trick(match, seat):
    while match.pile and match.phase is Phase.PLAY:
        rivals = (s for s in range(match.players) if s != seat)
        if any(m.kind is Kind.PLAY for s in rivals for m in match.legal_moves(s)):
            return False
        match.apply(match.turn, Move.parse("pass"))
    return match.turn == seat


def test_every_reason_is_true_of_the_real_hands():
    given = set()
    for seed in range(120):
        rng = Random(seed)
        match = random_match(rng)
        match.deal(small_hands(rng, match, 6))
        while match.phase is Phase.PLAY:
            seat, view = match.turn, match.view(match.turn)
            move = rng.choice(legal_moves(view))
            advice, after = justify(view, move), match.copy()
            events = after.apply(seat, move)
            while after.view(seat).debt:
                events += after.apply(seat, after.legal_moves(seat)[0])
            assert "{" not in reason(advice, "ABCDEFGHIJ", Pack.USUAL)
            given.add(advice.why)
            if advice.why in (
                Why.CLEARS,
                Why.STANDS,
                Why.STANDS_UNDER_LOCK,
                Why.STANDS_AFTER_PASSES,
            ):
                assert wins_the_trick(after, seat)
            elif advice.why in (Why.SKIPS, Why.SKIPS_SHORT_HAND):
                assert Skipped(advice.seat, seat) in events or after.phase is not Phase.PLAY
            elif advice.why is Why.BLOCKS:
                theirs = after.view(advice.seat)._replace(turn=advice.seat, top=advice.combo)
                assert advice.combo == (view.top if events[0].transparent else events[0].combo)
                assert not any(m.kind is Kind.PLAY for m in legal_moves(theirs))
            elif advice.why is Why.GOES_OUT:
                assert after.places[advice.count] == seat
            match.apply(*random_move(rng, match))
    assert len(given) >= 19


def test_the_quick_hint_is_the_move_of_another_level():
    view = position(["3C 6C 6D 10C KC", "5D 4D JD AD", "4H 7H QH"]).view(0)
    hint = full_hint(view, "normal")
    assert hint.advice.move == make_bot("normal").choose(view) and not hint.options


def test_the_command_lists_the_flagged_decisions(tmp_path, capsys):
    match = position(PROVABLE["a forced win"][0], "play 3C")
    play_round(match, [make_bot("greedy")] * 3)
    (tmp_path / "match.json").write_text(match.to_json())
    assert main(["review", str(tmp_path / "match.json"), "--json"]) == 0
    first = json.loads(capsys.readouterr().out)[0]
    assert (first["round"], first["seat"], first["move"]) == (1, 0, "play 3C")
    assert first["better"].startswith("play A") and first["loss"] > 0.3
    assert main(["review", str(tmp_path / "match.json")]) == 0
    assert "Nobody can stop you" in capsys.readouterr().out
