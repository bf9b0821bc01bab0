"""A long match costs no more than a short one, or else doesn't hold the window up.

Work is counted in moves replayed. `tests/bench/long_match.py` has the times.
"""

import threading

import pytest

from presi_desktop.cli import main, review
from presi_desktop.coach.review import Grade
from presi_desktop.rules import Match, Move, record
from presi_desktop.scenes.home.main_menu import Menu
from presi_desktop.scenes.table import TableScene
from presi_desktop.scenes.toolkit.dialogs import waiting
from presi_desktop.table.match_files import read_match_file
from tests.scenes.player import match_of
from tests.tour.steps import play_round

ROUNDS = 120
HANDS = ["3C 9C", "4C 8D", "5C 7D"]


@pytest.fixture
def match():
    match = match_of(target_points=0, tribute=0)
    for _ in range(ROUNDS):
        match.deal(HANDS)
        play_round(match)
    return match


@pytest.fixture
def applied(match, monkeypatch):
    """A list that gets every move that any match makes from now on."""
    moves, apply = [], Match.apply
    monkeypatch.setattr(Match, "apply", lambda *call: moves.append(call) or apply(*call))
    return moves


def test_undo_replays_only_the_round_in_play(player, match, applied):
    match.deal(["3C 9C KC", "4C 8D QD", "5C 7D JD"])
    while match.turn != 0:
        match.apply(match.turn, match.legal_moves(match.turn)[0])
    player.sit(match, "slow")
    before = player.state.view
    player.move(Move.parse("play KC"))
    player.press("u")
    assert player.state.view == before
    assert len(applied) < 30


def test_the_summarys_buttons_replay_a_round_at_a_time(player, match, applied):
    player.sit(match)
    player.wait_for(lambda: "review" in player.controls)
    player.click("review")
    player.press("f1", "escape", "escape")
    player.click("again")
    assert len(player.state.view.standing.results) == ROUNDS - 1
    assert len(applied) < 100


def test_the_review_command_is_linear(match, applied, tmp_path, monkeypatch):
    monkeypatch.setattr(review, "run_all", lambda jobs, progress: [Grade(1)] * len(jobs))
    (tmp_path / "long.json").write_text(match.to_json())
    assert main(["review", "--json", str(tmp_path / "long.json")]) == 0
    assert len(applied) <= 2 * match.record().move_count


@pytest.mark.parametrize("cancelled", [False, True])
def test_the_window_lives_while_continue_replays(player, match, monkeypatch, cancelled):
    player.sit(match)
    player.stack.go_home()
    may_go_on, deal = threading.Event(), Match.deal
    monkeypatch.setattr(waiting, "AT_ONCE", 0)
    monkeypatch.setattr(Match, "deal", lambda *call: may_go_on.wait(30) and deal(*call))
    player.click("continue")
    dialog = player.scene
    assert player.reads("Opening the match")
    if cancelled:
        player.press("escape")
    may_go_on.set()
    player.wait_for(lambda: not dialog.thread.is_alive())
    player.wait()
    assert isinstance(player.scene, Menu if cancelled else TableScene)


def test_the_games_own_match_is_never_too_large(player, match, monkeypatch, tmp_path):
    monkeypatch.setattr(record, "LARGEST_RECORD", 2000)
    monkeypatch.setattr("presi_desktop.table.match_files.LARGEST_RECORD", 2000)
    player.sit(match)
    player.stack.go_home()
    player.click("continue")
    assert player.state.view == match.view(0)
    (tmp_path / "long.json").write_text(match.to_json(), "utf-16")
    assert read_match_file(tmp_path / "long.json").record() == match.record()
