"""Show me, over a match in play."""

import pygame

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.coach.lines import Basis
from presi_desktop.scenes.looking_back.show_me import ShowMe
from presi_desktop.scenes.table import surround
from tests.scenes.player import match_of

ACES_FIRST_WINS = "3C AC AD | KC | QC 4D"


def test_it_plays_the_proof_and_then_the_worse_move_and_leaves_the_match_as_it_was(player):
    match = player.sit(match_of(hands=ACES_FIRST_WINS))
    player.press("h")
    before, picked = match.to_json(), player.picked
    player.press("h")
    shown = player.scene.player
    assert [line.basis for line in shown.lines] == [Basis.PROOF, Basis.TYPICAL]
    assert player.reads("A sure thing") and player.reads("guessed, not the real ones")
    player.wait_for(lambda: shown.at_end and not player.scene.stage.busy)
    assert player.reads("You come 1st. That works however the cards lie")
    player.press("return")
    player.wait_for(lambda: shown.at_end and not player.scene.stage.busy)
    assert player.reads("A typical case") and player.reads("but not always")
    player.press("left", "home")
    player.wait(5)
    assert shown.at == 0
    player.press("end", "return")
    assert player.scene is player.table and player.state.hint
    assert (match.to_json(), player.picked) == (before, picked)


def test_what_it_draws_does_not_depend_on_the_hidden_cards(player):
    pictures = []
    for hands in (ACES_FIRST_WINS, "3C AC AD | 4D | QC KC"):
        player.services.prefer(reduced_motion=True)
        player.sit(match_of(hands=hands))
        player.press("h", "h")
        player.stack.notices.waiting.clear()
        player.texts()
        pictures.append(
            (player.scene.player.lines, pygame.image.tobytes(player.stack.surface, "RGB"))
        )
    assert pictures[0] == pictures[1]


def test_at_a_shared_screen_it_keeps_the_hand_up_unless_it_is_left_unattended(player):
    player.sit(match_of("human human normal", ACES_FIRST_WINS))
    player.wait(1)
    player.click("lift")
    player.wait(1)
    player.press("h", "h", "escape")
    assert player.state.hint and not player.state.curtain.down
    player.click("show_me")
    assert isinstance(player.scene, ShowMe)
    player.send(pygame.WINDOWFOCUSLOST)
    assert player.scene is player.table and player.state.curtain.down


def test_it_shows_the_position_until_the_lines_come_and_says_if_they_fail(player, monkeypatch):
    player.sit(match_of(hands=ACES_FIRST_WINS))
    player.press("h")
    with monkeypatch.context() as patch:
        patch.setattr(Scheduler, "_start", lambda _self, _task: None)
        player.press("h", "right", "end")
        assert player.reads("One moment") and player.scene.stage.view == player.state.view
        player.press("escape")
    monkeypatch.setattr(surround, "lines_for", lambda *_arguments: 1 / 0)
    player.press("h")
    player.wait(2)
    assert player.reads("I could not play that out")
    player.press("return")
    assert player.scene is player.table
