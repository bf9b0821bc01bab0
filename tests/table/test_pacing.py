"""When the bots move, and what they wait for."""

import pytest

from presi_desktop.rules import Move
from presi_desktop.table import Act, Interlude, Reply
from tests.table.guests import match_of, sit


def ticks_until_a_bot_moves(guests):
    before = len(guests.moves)
    for tick in range(1000):
        guests.table.note_presented(guests.table.state.public.log)
        guests.table.update(0.01)
        if len(guests.moves) > before:
            return tick
    raise AssertionError("no bot moved")


def pause_before_answering(hand, roles="human normal normal", speed="normal"):
    guests = sit(match_of(roles, f"KC 3C | {hand} | 8C 9C", opening="leads"), speed=speed)
    guests.move("play KC")
    return ticks_until_a_bot_moves(guests)


@pytest.fixture
def even_pauses(monkeypatch):
    monkeypatch.setattr("random.Random.uniform", lambda _rng, low, high: (low + high) / 2)


@pytest.mark.usefixtures("even_pauses")
def test_a_forced_pass_takes_as_long_as_a_play():
    forced = pause_before_answering("4D 5D")
    assert forced == pause_before_answering("AD 2D")
    assert 50 <= forced <= 80


def test_an_experts_forced_pass_is_no_quicker_than_its_search():
    assert 60 < pause_before_answering("4D 5D", "human expert normal", "instant") <= 80


@pytest.mark.usefixtures("even_pauses")
def test_an_answer_to_an_older_position_is_dropped():
    guests = sit(match_of(hands="9C 9D 9H 9S | 3C 4D | 8C 8D"), speed="normal")
    guests.wait(0.4)
    guests.move("discard 9C 9D 9H 9S")
    assert ticks_until_a_bot_moves(guests) >= 50


def test_a_seed_repeats_a_game_of_bots_at_any_speed():
    def play(speed):
        match = match_of("normal easy random normal", seed=5, max_rounds=2, decrees=True)
        guests = sit(match, speed=speed)
        while guests.state.interlude is not Interlude.RESULT:  # It needs no press.
            guests.wait(1)
        return match.to_json()

    assert play("instant") == play("slow")


def test_bots_and_the_summary_wait_for_the_animation_and_the_voice():
    table = sit(match_of(hands="3C | 4C | 5C 6C")).table
    table.move(Move.parse("play 3C"))

    def moves_after_a_while(events, speaking=False):
        for _ in range(50):
            table.note_presented(events, speaking)
            table.update(0.1)
        return table.session.moves_made

    assert moves_after_a_while(table.state.public.log[:-1]) == 1
    assert moves_after_a_while(table.state.public.log, speaking=True) == 1
    assert moves_after_a_while(table.state.public.log) == 2
    moves_after_a_while(table.state.public.log, speaking=True)
    assert not table.state.in_round and table.state.interlude is None
    moves_after_a_while(table.state.public.log)
    assert table.state.interlude is Interlude.SUMMARY


@pytest.mark.parametrize("wanted", [True, False])
def test_auto_pass_is_optional(wanted):
    guests = sit(match_of("normal human normal", "3C 3D AC | 3H 4C | 3S 5H"), auto_pass=wanted)
    guests.wait_for(lambda state: state.view.top and not state.picking.plays)
    guests.wait(2)
    assert ("1 pass" in guests.moves) == wanted


def test_auto_pass_is_suggested_after_three_forced_passes():
    guests, suggested = (
        sit(match_of("normal human normal", "3C 9C 10D JH QS KC | 3D | 3H 3S", equal_rank="no")),
        [],
    )
    for _ in range(4):
        guests.wait_for(lambda state: state.picking.on_turn)
        suggested.append(guests.state.suggests_auto_pass)
        guests.move("pass")
    assert suggested == [False, False, False, True]


def test_nothing_that_is_not_on_offer_can_be_done():
    guests = sit(match_of("human human normal", "3C 5C | 6C 7C | 8C 9C"))
    before = guests.state
    for act in set(Act) - {act for act in before.offers if before.allows(act)}:
        assert guests.table.do(act) is Reply.REFUSED
    assert guests.table.move(Move.parse("play 3C")) is Reply.REFUSED
    assert guests.state == before


def test_fast_forward_ends_with_the_round():
    guests = sit(match_of(hands="3C | 4C 6C | 5C 7C"), speed="normal")
    usual = guests.state.pace
    guests.move("play 3C")
    guests.do(Act.FAST_FORWARD)
    assert guests.state.pace < usual
    guests.do(Act.GO_ON)
    assert guests.state.in_round and guests.state.pace == usual


def test_playing_a_card_ends_staying_out():
    hands = "3C QC 4C | 5D 7D 9D KD | 6H 8H 10H AH"
    guests = sit(match_of("human greedy greedy", hands), speed="normal")
    guests.move("play 3C")
    guests.do(Act.STAY_OUT)
    guests.wait_for(lambda state: state.picking.on_turn)
    assert guests.state.sharing.staying_out == [0]
    guests.move("play QC")
    assert guests.state.sharing.staying_out == []
