"""Whole matches through the real scenes, and a monkey."""

from random import Random

import pygame
import pytest

from presi_desktop.rules import Match, Rules, Seat
from presi_desktop.scenes.home.main_menu import Menu
from presi_desktop.scenes.seating.manage_table import ManageTable
from presi_desktop.scenes.table import TableScene
from presi_desktop.scenes.table.between_rounds.match_result import MatchResult
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.scenes.toolkit.dialogs.files import FileDialog
from presi_desktop.storage.history.origins import OPEN_HANDS
from tests.scenes.player import match_of

AWKWARD_NAMES = [
    "a&b",
    "<img src=x>",
    "pygame-gui.OK",
    "José",
    "❤️",
    "",
    "W" * 200,
    "{name} %s",
    "\u200d\ufe0f",
    "\0\ud800",
]


@pytest.mark.long
def test_one_click_starts_a_match_that_can_be_played_to_a_rematch(player):
    player.services.prefer(speed="instant")
    player.click("play")
    first = player.table
    player.finish_match()
    assert max(first.state.view.standing.scores) >= 11
    winner = first.state.view.standing.winner
    assert player.reads(f"{first.stage.names[winner]} wins!" if winner else "You win!")
    player.click("rematch")
    assert player.table is not first
    assert player.session.seats == first.table.session.seats


def test_new_game_sets_up_a_hot_seat_match_of_classic(player):
    player.services.prefer(speed="instant")
    player.open("new")
    player.choose("set", "Classic")
    player.click("add_bot")
    player.choose("role2", "Human")
    player.click("name2")
    player.type("Ana")
    player.click("start")
    player.click("deal")
    assert player.state.view.rules == Rules.preset("classic")
    assert (player.session.humans, player.table.stage.names[2]) == ((0, 2), "Ana")
    player.play_until(lambda: len(player.state.view.standing.results) == 2)


def test_a_hot_seat_match_is_played_to_its_winner(player):
    match = player.sit(match_of("human easy human", target_points=4))
    player.finish_match()
    assert match.scores[match.winner] >= 4


def test_bots_alone_play_to_the_end_without_a_touch(player):
    match = player.sit(match_of("normal easy greedy random", target_points=4))
    player.wait_for(lambda: isinstance(player.scene, MatchResult), 600)
    assert match.winner is not None


def test_awkward_names_are_shown_as_they_were_typed(player):
    seats = [Seat(name, "easy" if seat else "human") for seat, name in enumerate(AWKWARD_NAMES)]
    player.sit(Match(Rules.preset("classic", max_rounds=1), 10, 1, seats))
    player.press("l")
    assert {*AWKWARD_NAMES[:4], "Player 6", "{name} %s"} <= set(player.texts())
    player.finish_match()
    assert {*AWKWARD_NAMES[:4]} <= set(player.texts())


@pytest.mark.parametrize("name", AWKWARD_NAMES, ids=ascii)
def test_awkward_names_can_be_typed_and_edited(player, name):
    player.open("new")
    player.click("name0")
    player.type(name)
    player.press("home", "delete")
    typed = "".join(c for c in name if c not in "\0\ud800")
    assert player.controls["name0"].value == typed[1:]
    player.click("start")
    assert isinstance(player.scene, TableScene)


KEYS = [*"23456789tjqkaxpdflshuvo", "return", "return", "escape", "tab", "space", "f1", "backspace"]
KEYS += ["left", "right", "up", "down"] * 3 + ["page down", "home", "delete"]


def monkey_step(player, rng):
    width, height = player.stack.area.size
    anywhere = (rng.random() * width, rng.random() * height)
    roll = rng.random()
    if roll < 0.25 and player.controls:
        player.click_at(rng.choice(list(player.controls.values())).rect.center)
    elif roll < 0.4:
        player.click_at((anywhere[0], height - rng.random() * 110), rng.choice([1, 1, 3]))
    elif roll < 0.5:
        kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION])
        player.mouse(kind, anywhere, button=rng.randint(1, 5))
    elif roll < 0.8:
        player.press(rng.choice(KEYS), mod=rng.choice([0, 0, 0, pygame.KMOD_SHIFT]))
    elif roll < 0.82:
        player.type(rng.choice(AWKWARD_NAMES))
        player.send(pygame.MOUSEWHEEL, y=rng.randint(-3, 3))
    elif roll < 0.83:
        player.resize((rng.randint(960, 1500), rng.randint(600, 900)))
    else:
        player.wait(rng.choice([0.1, 0.1, 0.8]))


@pytest.mark.long
@pytest.mark.parametrize("seed", range(6))
def test_a_monkey_finds_no_crash_and_no_dead_end(player, seed, monkeypatch):
    monkeypatch.setattr(FileDialog, "_finish", lambda dialog, _path: dialog.back())  # no real files
    rng = Random(seed)
    player.services.toggle_full_screen = lambda: None
    roles = rng.choice(["human normal easy easy", "human human easy human"])
    for step in range(500):
        if seed and isinstance(player.scene, Menu):
            twists = {"preset": "daifugo", "complete_four": True, "jack_reverses": True}
            options = {"max_rounds": 3, "returns": "choice", **(twists if seed % 2 else {})}
            player.services.prefer(party=rng.choice(["off", "sips"]))
            player.sit(
                match_of(roles, seed=seed, **options), rng.choice(["normal", "fast", "instant"])
            )
        if seed > 2 and step % 60 == 59 and "menu" in player.controls:
            player.click("menu")
        if seed > 2 and (manage := player.controls.get("manage")) and rng.random() < 0.5:
            player.pause()
            player.click_at(manage.rect.center)
        if (
            isinstance(player.scene, ManageTable)
            and "done" in player.controls
            and rng.random() < 0.1
        ):
            player.click("done")
        monkey_step(player, rng)
    # Wherever the monkey left off, a person can get out of it and finish a round.
    player.services.prefer(speed="instant")
    for _ in range(12):
        if isinstance(player.scene, TableScene) and "end" in player.controls:  # a second try
            player.click("end")
        if isinstance(player.scene, TableScene | Menu) or "next" in player.controls:
            break
        player.wait(0.5)
        if "discard" in player.controls:
            player.click("discard")
        elif isinstance(player.scene, ManageTable):
            player.click("cancel")
        else:
            player.press("escape")
    if isinstance(player.scene, Menu):
        player.click("play")
    if player.state.sharing.borrower is not None:
        player.play_until(lambda: "pass" in player.controls)
        player.click("pass")
    rounds = len(player.state.view.standing.results)
    player.play_until(
        lambda: (
            len(player.state.view.standing.results) > rounds
            or isinstance(player.scene, MatchResult)
        )
    )


def test_the_table_plays_the_powers_of_cards(player):
    match = player.sit(match_of("human normal human", preset="daifugo_local", max_rounds=2))
    player.finish_match()
    record = match.to_json()
    assert "give" in record and "discard" in record


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_that_keeps_managing_the_table_loses_nothing(player, seed):
    rng = Random(seed)
    player.services.prefer(party=rng.choice(["off", "forfeits"]), turn_table=seed == 3)
    hands = "4C 8D | 5C 9D | 6C 7D | 7C 2D"
    match = match_of("human normal human easy", hands, target_points=0)
    player.sit(match, origin=OPEN_HANDS if seed % 2 else "")
    session = player.session
    for _ in range(7):
        if rng.random() < 0.6:
            match = session._match
            while match.phase in ("exchange", "play"):
                session.submit(match.turn, rng.choice(match.legal_moves(match.turn)))
            player.game.change()  # or the table would not know
            player.play_until(lambda: isinstance(player.scene, RoundSummary))
        elif player.scene is player.table:
            player.click("menu")
        if "manage" not in player.controls:
            break
        player.click("manage")
        manage = player.scene
        for number in range(10):
            key = rng.choice(
                [k for k in player.controls if k not in ("done", "cancel", "finish", "last_round")]
            )
            player.change(key)
            player.type(f"{rng.choice(AWKWARD_NAMES)}{number}")
            player.stack.pop_to(manage)
        player.click("done" if "done" in player.controls else "cancel")
        for _ in range(12):
            player.act()
    stored = Match.from_record(player.services.history.record(1))
    assert any(played.changes for played in stored.record().rounds)
    assert stored.view(None) == session.view(None)
