"""The history list, the replay viewer and the files of matches."""

import json
import math
from itertools import pairwise

import pygame
import pytest

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.cli import main
from presi_desktop.rules import Match
from presi_desktop.scenes.art.cards import ASPECT
from presi_desktop.scenes.looking_back.replay import ReplayScene
from presi_desktop.scenes.stage import open_hands, sprites
from presi_desktop.scenes.stage.layout import INDEX_SHARE, LARGE_INDEX_SHARE, Layout
from presi_desktop.scenes.stage.racks import plate, rack
from presi_desktop.scenes.toolkit.ui.canvas import centred
from presi_desktop.table.pacing import SPEEDS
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
    player.open("history")
    player.click("watch")
    assert player.scene.playing
    player.click("toggle")
    return player.scene


def drop(player, path, text):
    path.write_text(text)
    player.send(pygame.DROPFILE, file=str(path))


@pytest.mark.long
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
    line, visited = player.controls["scrub"].rect, []
    player.mouse(pygame.MOUSEBUTTONDOWN, line.center, button=1)
    for x in (line.left, line.centerx, line.right + 50):
        player.mouse(pygame.MOUSEMOTION, (x, line.top))
        assert shows(1, viewer.move)
        visited.append(viewer.move)
    assert 0 == visited[0] < visited[1] < visited[2] == len(match.record().rounds[0].moves)


@pytest.mark.long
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
    drawn, face = [], open_hands.face
    monkeypatch.setattr(open_hands, "face", lambda card, *r: drawn.append(card) or face(card, *r))
    viewer = watch(player, match)
    assert drawn == []
    sprites_before = set(sprites._sprites)
    player.click("hands")
    dealt = " ".join(match.record().rounds[0].deal[1:]).split()
    assert sorted(map(str, drawn)) == sorted(dealt)
    assert set(sprites._sprites) == sprites_before
    viewer.go_to(1, 6)
    player.texts()
    assert len(drawn) == len(dealt)  # No face is drawn twice.
    viewer.go_to(3)
    faces = watch_faces(monkeypatch)
    monkeypatch.setattr(viewer.open_hands, "draw", lambda *_: pytest.fail("a hand was shown"))
    player.texts()
    assert set(faces) == {None} and player.reads("Hands stay hidden") and viewer.done


def test_an_open_hand_follows_its_plays(player, match):
    viewer = watch(player, match)
    player.click("hands")
    for move in (9, 20, 2):
        viewer.go_to(1, move)
        player.texts()
        for seat in (1, 2, 3):
            assert sorted(viewer.open_hands._pictures[seat][0]) == list(
                viewer.frame.views[seat].hand
            )


@pytest.mark.parametrize("share", [INDEX_SHARE, LARGE_INDEX_SHARE])
@pytest.mark.parametrize(
    "size", [(960, 600), (972, 600), (1022, 800), (960, 1000), (1280, 720), (2560, 1440)]
)
@pytest.mark.parametrize("players", range(3, 11))
def test_open_hands_are_legible_and_cover_nothing(players, size, share):
    layout, most = Layout(*size, players, 0, share), math.ceil(108 / players)
    seats = range(1, players)
    middle = centred(layout.centre, 2 * layout.flank + 128, layout.pile_width * ASPECT)
    for count in (1, most // 2, most):
        racks = [rack(layout, seat, count, most) for seat in seats]
        taken = [middle, layout.bar, *(plate(layout, seat) for seat in seats)]
        for rect, width, corners in racks:
            assert pygame.FRect(0, 44, *size).contains(rect) and rect.right <= size[0]
            assert rect.inflate(-0.1, -0.1).collidelist(taken) == -1
            taken.append(rect)
            assert len(corners) == count
            assert width * (0.2 if share == INDEX_SHARE else 0.34) >= 9  # the height of a rank
            for (x, y), (next_x, next_y) in pairwise([*corners, (0, rect.h)]):
                assert next_x - x >= 0.99 * share * width or next_y - y >= width / 2


def test_an_export_has_only_finished_rounds_and_opens_by_dropping(player, match, tmp_path):
    watch(player, match)
    player.press("escape")
    player.click("export")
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
        (lambda match: match.to_json()[:900], "cut short. Line"),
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
    monkeypatch.setitem(SPEEDS, "normal", 0)
    assert main(["replay", str(tmp_path / "short.json")]) == 0
    assert capsys.readouterr().out == "The replay is over.\n"


def test_help_in_a_replay_describes_its_rules(player):
    match = match_of(preset="daifugo")
    match.deal()
    watch(player, match)
    player.press("f1", "tab", "left")
    assert player.reads("Once you pass, you sit out")
