"""The table shows and says what has happened, and asks before a costly slip."""

from itertools import combinations

import pytest
from pygame import FRect

from presi_desktop.rules.events import Gave
from presi_desktop.scenes.stage import tags
from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from tests.scenes.listening import Listener
from tests.scenes.player import match_of
from tests.scenes.table.test_hot_seat import lift, moves
from tests.table.test_table_decisions import play

SKIPPING = "3C 9C 9D | 4D 5C 6C | 5D 7C 8C 8D"


def watch_tags(player, monkeypatch):
    """A function that draws a frame, and returns its tags with their places."""
    drawn = []
    for kind in (tags.Label, tags.SmallCards):
        monkeypatch.setattr(
            kind, "draw", lambda tag, _c, rect, _s: drawn.append((tag, FRect(rect)))
        )
    return lambda: (drawn.clear(), player.texts(), list(drawn))[-1]


def test_a_resumed_table_shows_and_says_what_happened_since_my_turn(player, monkeypatch):
    ear, frame = Listener(player, monkeypatch), watch_tags(player, monkeypatch)
    ear.press("f2")
    player.sit(play(match_of(hands=SKIPPING), "3C, 5C, 5D, pass, 7C"))
    assert [tag[0] for tag, _rect in frame()] == [("5",), ("5",), ("7",)]
    assert player.reads("Earlier: Hugo skipped you by matching a 5.")
    told = "Just now: Carmen played a 5. Hugo played a 5. Hugo skipped you by matching a 5."
    assert told in ear.wait() and told in ear.press("i")


def test_a_shared_screen_shows_it_for_the_person_who_is_next(player, monkeypatch):
    frame = watch_tags(player, monkeypatch)
    player.sit(play(match_of("human human human", SKIPPING), "3C, 5C, 5D, pass, 7C"))
    assert [tag[0] for tag, _rect in frame()] == [("5",), ("5",), ("7",)]
    lift(player)
    assert player.reads("Friend 2 skipped Friend 0 by matching a 5.")


@pytest.mark.parametrize("second", ["normal", "human"])
def test_no_tags_overlap_at_ten_seats(player, monkeypatch, second):
    frame = watch_tags(player, monkeypatch)
    player.sit(match_of(f"human {second}" + " normal" * 8, max_players=10))
    most = 0
    while player.state.in_round:
        player.act()
        if player.state.picking.on_turn:
            rects = [rect for _tag, rect in frame()]
            assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
            most = max(most, len(rects))
    assert most >= 10


def test_the_reason_for_a_skip_fits_between_the_caption_and_the_buttons(player, monkeypatch):
    player.services.prefer(tracker=True)
    player.sit(play(match_of(hands=SKIPPING), "3C, 5C, 5D, pass, 7C"))
    rects, pill = {}, Canvas.pill
    monkeypatch.setattr(
        Canvas, "pill", lambda c, text, *a, **k: rects.setdefault(text, pill(c, text, *a, **k))
    )
    player.texts()
    reason = rects["Earlier: Hugo skipped you by matching a 5."]
    assert not reason.collidelistall([rects["Hugo played a 7."], player.table.stage.layout.bar])


def test_the_exchange_shows_once_its_cards_have_moved(player):
    match = play(match_of(hands="3C | 4C | 5C"), "3C, 4C")
    player.sit(match, "normal")
    player.wait_for(lambda: "next" in player.controls)
    player.click("next")
    player.wait_for(lambda: any(text.startswith("From ") for text in player.texts()))
    stage = player.table.stage
    assert any(isinstance(event, Gave) for event in stage.view.log[: stage.shown.events_shown])


@pytest.mark.parametrize(("rank", "presses"), [("2", 2), ("4", 1)])
def test_discarding_the_best_cards_takes_a_second_press(player, rank, presses):
    match = player.sit(match_of(hands=f"3C KC {rank}C {rank}D {rank}H {rank}S | 5C | 6C"))
    for _ in range(presses):
        assert len(match.hand(0)) == 6
        player.click("aside")
    assert len(match.hand(0)) == 2


@pytest.mark.parametrize("four", ["", "JC JD JH JS"])
def test_a_lone_player_stays_out_until_the_table_clears(player, four):
    hands = f"3C AC AD {four} | 4C 6C 8C 3D | 5C 7C 9C 3H"
    match = player.sit(play(match_of("human greedy greedy", hands), "3C, 4C, 5C"))
    player.click("stay_out")
    player.wait(3)
    assert [move for move in moves(player) if move[0] == "0"][1:] == ["0 pass"] * 3
    assert match.turn == 0 and player.controls["stay_out"].label == "Stay out"


def test_a_seat_that_stays_out_says_so(player):
    hands = "3C AC AD | 4C 6C 8C | 5C 7C 9C"
    player.sit(play(match_of("human human human", hands), "3C, 4C, 5C"))
    player.wait(2)
    player.click("stay_out")
    player.wait(2)
    assert player.reads("Staying out") and not player.reads("Passed")


def test_a_move_taken_back_behind_the_curtain_is_announced(player):
    player.sit(match_of("human human human", SKIPPING))
    lift(player)
    player.press("3", "return")
    player.wait(2)
    player.stack.notices.waiting.clear()
    player.click("take_back")
    player.wait()
    assert player.reads("The move is taken back.")


def test_enter_takes_a_hinted_pass_at_a_shared_screen(player):
    player.sit(play(match_of("human human human", "3C 4C 2D | AC 5C | 6C 7C"), "3C, AC"))
    lift(player)
    player.press("return")
    assert moves(player)[-1] == "1 play AC"
    player.press("h")
    player.wait(1)
    player.press("return")
    assert moves(player)[2] == "2 pass"


@pytest.mark.parametrize("key", ["o", "u"])
def test_joining_in_again_or_undoing_ends_staying_out(player, key):
    hands = "3C AC AD | 4C 6C 8C | 5C 7C 9C"
    player.sit(play(match_of("human greedy greedy", hands), "3C, 4C, 5C"), "normal")
    player.press("o")
    player.wait(0.4)
    player.press(key)
    player.wait(8)
    assert player.state.picking.on_turn
    assert moves(player).count("0 pass") == (key == "o")
