"""Seating friends, changing the table, and the end of the night."""

import pytest

from presi_desktop.rules import Move, Rules, Seat
from presi_desktop.scenes.home.wiring import watch
from presi_desktop.scenes.seating.tonight import TonightsRules
from presi_desktop.scenes.table import TableScene
from presi_desktop.scenes.table.between_rounds.decree import DecreeScene
from presi_desktop.scenes.table.between_rounds.match_result import MatchResult
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.storage import stats
from tests.scenes.player import match_of
from tests.scenes.test_resuming import reopen

NAMES = ["Ana", "Ben", "Chloé", "Dev"]


def seat_friends(player, names=NAMES):
    player.click("friends")
    for number, name in enumerate(names):
        if number >= 2:
            player.click("add_person")
        player.type(name)
        player.press("return")


def session(player):
    return player.session


def at_the_summary(player, roles="human human normal normal", **options):
    match = match_of(
        roles, "|".join(f"{rank}C" for rank in range(4, 4 + len(roles.split()))), **options
    )
    player.sit(match)
    player.play_until(lambda: isinstance(player.scene, RoundSummary))
    return match


def test_four_new_names_and_two_bots_take_five_clicks_and_last_weeks_group_three(player):
    seat_friends(player)
    player.click("start")
    assert isinstance(player.scene, TonightsRules) and player.reads("2s are wild")
    player.click("deal")
    seats = session(player).seats
    assert [who.name for who in seats] == [*NAMES, "Carmen", "Hugo"]
    assert (
        len({player.stack.profiles.portrait_of(who, seat) for seat, who in enumerate(seats)}) == 6
    )
    reopen(player)
    player.stack.go_home()
    for key in ("friends", "start", "deal"):
        player.click(key)
    assert session(player).seats == seats
    assert player.state.view.rules == Rules()


def test_the_nights_party_mode_comes_back_with_its_match_but_not_in_solo_play(player):
    seat_friends(player)
    player.choose("party", "Sips")
    player.choose("length", "3 rounds")
    assert player.reads("About")
    player.click("start")
    player.click("deal")
    reopen(player)
    assert "party" in player.controls and session(player).agreed_rules.max_rounds == 3
    player.stack.go_home()
    player.click("play")
    assert "party" not in player.controls and len(session(player).humans) == 1


def test_a_repeated_name_is_refused(player):
    seat_friends(player, ["Ana", "ana "])
    assert "start" not in player.controls and player.reads("Two people have the same name.")


def test_a_portrait_is_built_and_kept_with_the_profile(player):
    seat_friends(player)
    player.click("portrait0")
    player.click("choice2")
    assert "done" not in player.controls and player.reads("Ben has this one")
    player.click("part:eyewear")
    player.click("choice5")
    built = player.scene.portrait
    for key in ("done", "start", "deal"):
        player.click(key)
    reopen(player)
    assert (
        built.eyewear == "shades"
        and player.stack.profiles.portrait_of(Seat("ANA", "human"), 3) == built
    )


def test_a_person_takes_a_bots_seat_in_a_solo_match_and_keeps_its_cards(player):
    match = player.sit(match_of(hands="3C 9D | 4C 5D | 6C 7D"))
    player.press("escape")
    player.click("manage")
    assert not {"add_person", "close0", "finish"} & set(player.controls)
    player.choose("role1", "Human")
    player.click("name1")
    player.type("Eve")
    player.click("done")
    assert player.state.view.hand == ()
    reopen(player)
    assert session(player).seats[1] == Seat("Eve", "human")
    assert list(session(player).view(1).hand) == match.hand(1)


def test_a_seat_is_handed_to_a_bot_which_plays_on(player):
    match = player.sit(match_of("human human human", "3C 9D | 4C 5D | 6C 7D"))
    player.press("escape")
    player.click("manage")
    player.choose("role0", "Easy bot")
    player.click("done")
    player.wait_for(lambda: match.turn == 1)


@pytest.mark.long
def test_players_and_rules_change_between_rounds_and_it_all_survives_and_replays(player):
    at_the_summary(player)
    player.click("manage")
    player.click("add_person")
    player.type("Eve")
    for key in ("down2", "down3", "close2", "up1", "rules"):
        player.click(key)
    player.choose("set", "Daifugo")
    for key in ("done", "last_round", "done"):
        player.click(key)
    assert isinstance(player.scene, RoundSummary) and player.reads("Carmen")
    reopen(player)
    player.play_until(lambda: player.state.in_round)
    view = session(player).view(None)
    assert player.table.stage.names == ("Friend 1", "Friend 0", "Hugo", "Eve")
    assert (view.standing.scores, view.title(1), view.rules.revolution) == (
        (1, 2, 0, 0),
        "president",
        True,
    )
    player.finish_match()
    assert isinstance(player.scene, MatchResult)
    assert {"Carmen", "Eve", "–"} <= set(player.texts())
    history = player.services.history
    careers = {
        p.name: stats.figures(stats.past_matches(history, p.id), stats.Filter())
        for p in history.profiles()
    }
    assert {name: each.rounds.of for name, each in careers.items()} == {
        "Friend 0": 2,
        "Friend 1": 2,
        "Eve": 1,
    }
    watch(player.services, session(player).finished_rounds(), playing=True)
    viewer = player.scene
    player.wait_for(lambda: viewer.round == 2)
    player.wait(1)
    assert viewer.stage.names[viewer.seat] == "Friend 0" and player.reads("Eve")


@pytest.mark.parametrize("leaves", [0, 2])
def test_a_decree_that_is_owed_follows_its_president_or_leaves_with_them(player, leaves):
    match = match_of(
        "human human normal normal", decrees=True, tribute=0, vice_tribute=0, later_lead="president"
    )
    for _ in range(3):
        match.deal(["4C", "5C", "6C", "7C"])
        for seat in range(3):
            match.apply(seat, Move.parse(f"play {seat + 4}C"))
    player.sit(match)
    player.wait_for(lambda: "manage" in player.controls)
    for key in ("manage", f"close{leaves}", "down0", "done"):
        player.click(key)
    reopen(player)
    player.play_until(lambda: isinstance(player.scene, DecreeScene) or player.state.in_round)
    assert player.reads("Friend 0, make your decree") is bool(leaves)
    player.play_until(lambda: player.state.in_round)


def test_a_match_with_no_target_can_be_finished_in_the_middle_of_a_round(player):
    at_the_summary(player, target_points=0)
    player.click("next")
    player.press("escape")
    for key in ("manage", "finish", "confirm"):
        player.click(key)
    assert player.reads("Friend 0 wins!")
    (entry,) = player.services.history.entries(9)
    assert (entry.finished, entry.rounds, entry.winner) == (True, 1, 0)
    player.click("rematch")
    assert isinstance(player.scene, TableScene)


def test_escape_on_the_summary_stays_in_the_match(player):
    at_the_summary(player)
    player.wait(1)
    player.press("escape")
    assert "resume" in player.controls
    player.press("escape")
    assert isinstance(player.scene, RoundSummary)


def test_a_group_gives_up_a_match_from_pause(player):
    player.sit(match_of("human human normal"))
    for key in ("menu", "end", "confirm"):
        player.click(key)
    assert not player.services.history.entries(1) and "continue_shared" not in player.controls
