"""The history list, the replay viewer and the files of matches."""

import json

import pygame
import pytest

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.cli import main
from presi_desktop.rules import Match
from presi_desktop.scenes.replay import ReplayScene
from tests.scenes.player import match_of, watch_faces


@pytest.fixture
def match():
    """Two finished rounds, and a third just begun."""
    match = match_of("human normal normal normal")
    for _ in range(2):
        match.deal()
        play_round(match, [make_bot("normal")] * 4)
    match.deal()
    return match


def watch(player, match):
    player.sit(match)
    player.stack.go_home()
    player.click("history")
    player.click(next(key for key in player.controls if key.startswith("watch")))
    return player.scene


def drop(player, path, text):
    path.write_text(text)
    player.send(pygame.DROPFILE, file=str(path))


def test_stepping_scrubbing_and_jumping_show_the_recorded_positions(player, match):
    viewer = watch(player, match)

    def shows(number, moves):
        player.wait(4)
        expected = Match.from_record(match.record().until(number, moves)).view(0)
        return viewer.stage.shown.view == expected

    player.press("right", "right", "right", "left")
    assert shows(1, 2)
    player.choose("round", "Round 2 of 3")
    assert shows(2, 0)
    player.click("previous")
    assert shows(1, None)
    player.click("scrub")
    assert shows(1, round(len(match.record().rounds[0].moves) / 2))


def test_it_plays_to_the_end_and_can_be_paused(player, match):
    viewer = watch(player, match)
    player.click("toggle")
    player.wait_for(lambda: viewer.move == 3)
    player.click("toggle")
    player.wait(3)
    assert viewer.move == 3
    player.click("toggle")
    player.wait_for(lambda: not viewer.playing, 300)
    assert viewer.round == 3


def test_hands_show_only_in_finished_rounds(player, match, monkeypatch):
    def ranks_written():
        return sorted(text for text in player.texts() if text in ("J", "Q", "K", "A"))

    viewer = watch(player, match)
    assert ranks_written() == []
    player.click("hands")
    dealt = " ".join(match.record().rounds[0].deal[1:]).split()
    assert ranks_written() == sorted(card[0] for card in dealt if card[0] in "JQKA") != []
    viewer.go_to(3)
    faces = watch_faces(monkeypatch)
    assert ranks_written() == []
    assert set(faces) == {None}


def test_an_export_has_only_finished_rounds_and_opens_by_dropping(player, match, tmp_path):
    watch(player, match)
    player.press("escape")
    player.click(next(key for key in player.controls if key.startswith("export")))
    player.press("a", mod=pygame.KMOD_CTRL)
    player.type(str(tmp_path / "ours.json"))
    player.press("return")
    text = (tmp_path / "ours.json").read_text()
    assert Match.from_json(text).record().rounds == match.record().until(2).rounds
    assert "seed" not in text
    drop(player, tmp_path / "copy.json", text)
    assert isinstance(player.scene, ReplayScene)


def edited(match):
    document = json.loads(match.to_json())
    document["rounds"][1]["moves"][4] = "0 play JK"
    return json.dumps(document)


def test_an_edited_file_names_the_move_and_offers_the_part_before(player, match, tmp_path):
    drop(player, tmp_path / "edited.json", edited(match))
    assert player.reads("Round 2, move 5")
    player.click("watch")
    assert player.scene.record == match.record().until(2, 4)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda match: match.to_json()[:900], "cut short at line"),
        (edited, "Add --partial"),
        (lambda match: " " * 10_000_001, "over 10 MB"),
        (lambda match: match_of().to_json(), "No round"),
    ],
)
def test_the_command_refuses_a_bad_file_in_one_line(match, tmp_path, capsys, damage, words):
    (tmp_path / "bad.json").write_text(damage(match))
    assert main(["replay", str(tmp_path / "bad.json")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


def test_the_command_plays_a_file_to_its_end(tmp_path, capsys, monkeypatch):
    match = match_of(hands="4C | 5C | 6C")
    play_round(match, [make_bot("greedy")] * 3)
    (tmp_path / "short.json").write_text(match.to_json(), "utf-16")
    monkeypatch.setattr("presi_desktop.scenes.core.services.Services.pace", 0)
    assert main(["replay", str(tmp_path / "short.json")]) == 0
    assert capsys.readouterr().out == "The replay is over.\n"


def test_help_in_a_replay_describes_its_rules(player):
    match = match_of(preset="daifugo")
    match.deal()
    watch(player, match)
    player.press("f1", "tab", "right")
    assert player.reads("Once you pass, you sit out")
