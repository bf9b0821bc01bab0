"""Playing a round again, from its start or from a mistake."""

from presi_desktop.rules import parse_cards
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.table.practice import Exercise
from presi_desktop.table.seat_review import SeatReview
from tests.scenes.player import match_of

ACES_FIRST_WINS = "3C AC AD | KC | QC 4D"


def lose_a_round(player):
    match = player.sit(match_of(hands=ACES_FIRST_WINS))
    player.press("3", "return")
    player.play_until(lambda: "again" in player.controls)
    return match


def win_in_practice(player):
    for rank in "a3":
        player.wait_for(lambda: player.state.picking.on_turn)
        player.press(rank, "return")
        player.wait()
    player.wait_for(lambda: "retry" in player.controls)


def test_practice_compares_the_places_and_leads_back_to_the_match(player):
    match = lose_a_round(player)
    record, place = match.to_json(), match.standing.last_places.index(0)
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    player.click("practise")
    win_in_practice(player)
    assert player.reads(f"{['1st', '2nd', '3rd'][place]} became 1st")
    assert "next_mistake" not in player.controls
    player.click("retry")
    assert player.state.view.hand == parse_cards("3C AC AD")
    player.click("menu")
    assert player.controls["leave"].label == "Back to the match"
    player.click("leave")
    assert isinstance(player.scene, RoundSummary) and match.to_json() == record
    player.click("next")
    assert len(match.record().rounds) == 2


def test_practice_is_not_stored_and_leaves_continue_to_the_real_match(player):
    match = player.sit(match_of(seed=77))
    player.play_until(lambda: len(match.standing.results) == 2 and "again" in player.controls)
    player.click("again")
    assert player.session.practice
    assert player.state.view.dealt == match.view(0).dealt
    player.act()
    player.stack.go_home()
    assert [entry.practice for entry in player.services.history.entries(5, 0)] == [False]
    player.click("continue")
    assert player.state.view == match.view(0)


def test_the_next_mistake_follows(player, monkeypatch):
    played = lose_a_round(player).copy()
    mistakes = [Exercise(played, 1, moves, 0) for moves in (0, 2)]
    monkeypatch.setattr(SeatReview, "mistakes", mistakes)
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    player.click("practise")
    win_in_practice(player)
    player.click("next_mistake")
    assert player.state.view.log[:3] == played.view(0).log[:3]
    player.play_until(lambda: "retry" in player.controls)
    assert "next_mistake" not in player.controls
    player.click("leave")
    assert isinstance(player.scene, RoundSummary)
