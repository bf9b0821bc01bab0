import pytest

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.rules import Move
from presi_desktop.table import Session
from tests.scenes.player import match_of


def pause_before_answering(hand, monkeypatch):
    monkeypatch.setattr("random.Random.uniform", lambda _rng, low, high: (low + high) / 2)
    session = Session(match_of(hands=f"KC 5C | {hand} | 8C 9C"), Scheduler(inline=True))
    session.submit(0, Move.parse("play KC"))
    return next(tick for tick in range(1000) if session.wait(0.01, 1))


def test_a_forced_pass_takes_as_long_as_a_play(monkeypatch):
    forced = pause_before_answering("4D 5D", monkeypatch)
    assert forced == pause_before_answering("AD 2D", monkeypatch)
    assert 50 <= forced <= 80


def test_an_answer_to_an_older_position_is_dropped():
    match = match_of(hands="9C 9D 9H 9S | 3C 4D | 8C 8D")
    session = Session(match, Scheduler(inline=True))
    session.wait(0.4, 1)
    session.submit(0, Move.parse("discard 9C 9D 9H 9S"))
    assert not session.wait(0.45, 1)
    assert session.wait(0.4, 1)


@pytest.mark.parametrize("pace", [0, 1])
def test_a_seed_repeats_a_game_of_bots_at_any_speed(pace):
    def play(pace):
        match = match_of("normal easy random normal", seed=5)
        session = Session(match, Scheduler(inline=True))
        session.deal()
        while match.turn is not None:
            session.wait(0.3, pace)
        return match.to_json()

    assert play(pace) == play(1.7)


def test_an_experts_forced_pass_is_no_quicker_than_its_search():
    match = match_of("human expert normal", "KC 5C | 4D 5D | 8C 9C")
    session = Session(match, Scheduler(inline=True))
    session.submit(0, Move.parse("play KC"))
    assert not session.wait(0.6, 0)
    assert session.wait(0.2, 0)
