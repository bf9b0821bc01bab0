from presi_desktop.scenes.table.between_rounds.match_result import MatchResult
from presi_desktop.scenes.table.pause import Pause
from tests.scenes.player import match_of


def test_conceding_asks_first_and_shows_a_result_that_can_be_reviewed(player):
    player.sit(match_of(returns="choice"))
    for key in ("menu", "concede", "cancel"):
        player.click(key)
    assert isinstance(player.scene, Pause) and player.state.in_round
    player.click("concede")
    assert player.reads("The round in play counts as lost.")
    player.click("confirm")
    assert isinstance(player.scene, MatchResult) and "one_more" not in player.controls
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    assert player.services.history.to_continue() == []


def test_restarting_deals_again_and_keeps_the_old_match(player):
    old = player.sit(match_of(max_rounds=2))
    for key in ("menu", "restart", "confirm"):
        player.click(key)
    assert player.scene is player.table and player.state.in_round
    assert (player.state.seats, player.state.public.rules) == (old.seats, old.rules)
    assert [entry.finished for entry in player.services.history.entries(9)] == [False, True]


def test_the_result_leads_to_one_more_round_and_another_result(player):
    player.sit(match_of(hands="3C | 4C 5C | 6C 7C", max_rounds=1))
    player.finish_match()
    player.click("one_more")
    assert player.scene is player.table
    player.finish_match()
    assert len(player.state.public.standing.results) == 2
