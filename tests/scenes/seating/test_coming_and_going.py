"""Credit goes to people, whichever seat they had."""

import json

import pytest

from presi_desktop.career.feats import ACHIEVEMENT
from presi_desktop.career.rating import rating_of
from presi_desktop.cli import main
from presi_desktop.rules import Move, Seat
from presi_desktop.rules.table_changes import SeatReplaced
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.storage import stats
from tests.rules.test_table_changes import win_in_order
from tests.scenes.player import match_of
from tests.scenes.seating.test_new_game import click
from tests.scenes.test_games_night import at_the_summary, session
from tests.scenes.test_resuming import reopen

ZOE = Seat("Zoe", "human")


def figures(player, name):
    past = stats.past_matches(player.services.history, player.stack.profiles.named(name).id)
    return stats.figures(past, stats.Filter())


def sit_at_the_summary(player, match):
    player.sit(match)
    player.wait_for(lambda: isinstance(player.scene, RoundSummary))


def achievements(player, name):
    return set(
        player.services.history.progress.marks(player.stack.profiles.named(name).id, ACHIEVEMENT)
    )


def test_somebody_sits_out_a_round_and_is_one_person_on_the_podium_and_in_statistics(player):
    at_the_summary(player, "human human human normal", target_points=0)
    click(player, "manage", "close0", "done", "next")
    player.play_until(lambda: isinstance(player.scene, RoundSummary))
    assert player.reads("Sitting out: Friend 0 (2 points)")
    reopen(player)
    player.wait_for(lambda: isinstance(player.scene, RoundSummary))
    click(player, "manage", f"regular{player.stack.profiles.named('Friend 0').id}")
    assert player.scene._scores()[2] == 2
    click(player, "finish", "confirm")
    board = dict(session(player).finished_rounds().leaderboard)
    assert (board["Friend 0"], len(board), len(player.scene._rows)) == (2, 4, 4)
    played = figures(player, "Friend 0")
    assert (played.rounds, played.matches.of) == ((1, 1), 1)


def test_those_who_shared_the_winning_seat_are_named_together(player, capsys):
    match = match_of("human human normal")
    win_in_order(match, 0, 1, 2)
    match.replace_seat(0, ZOE)
    match.set_last_round()
    win_in_order(match, 0, 1, 2)
    sit_at_the_summary(player, match)
    assert "4" in player.texts()
    player.click("next")
    assert player.reads("Friend 0 and Zoe share the win!") and player.reads("4 points")
    assert figures(player, "Friend 0").matches == figures(player, "Zoe").matches == (1, 1)
    player.stack.go_home()
    player.open("history")
    assert player.reads("Friend 0 and Zoe shared the win")
    assert main(["history"]) == 0 and "won by Friend 0 & Zoe" in capsys.readouterr().out


def test_the_podium_says_who_left_with_more_points(player):
    at_the_summary(player)
    click(player, "manage", "close0", "finish", "confirm")
    assert player.reads("Friend 1 wins!") and player.reads("Friend 0 left with more points")


@pytest.mark.parametrize("comes_in_for_the_last_card", [False, True])
def test_a_bots_win_is_no_part_of_a_re_election(player, comes_in_for_the_last_card):
    match = match_of("normal normal normal", tribute=0, later_lead="president")
    match.deal(["2C 2D 3C", "5C", "6C"])
    for card in ("2C", "2D"):
        match.apply(0, Move.parse(f"play {card}"))
    if comes_in_for_the_last_card:
        match.replace_seat(0, ZOE)
    for seat, card in ((0, "3C"), (1, "5C")):
        match.apply(seat, Move.parse(f"play {card}"))
    match.replace_seat(0, ZOE)
    win_in_order(match, 0, 1, 2)
    sit_at_the_summary(player, match)
    earned = achievements(player, "Zoe")
    assert "president" in earned and "re_elected" not in earned


@pytest.mark.parametrize("looks", [False, True])
def test_a_round_in_which_a_bots_cards_were_shown_is_not_rated(player, looks):
    player.sit(match_of(hands="3C | 5C | 6C"))
    bot = session(player).seats[1]
    for who in (ZOE, bot) if looks else ():
        player.game.change(SeatReplaced(1, who))
    player.play_until(lambda: isinstance(player.scene, RoundSummary))
    rating = rating_of(player.services.history, player.stack.profiles.named("Friend 0").id)
    assert len(rating.trend) == (not looks)


def test_two_people_swap_seats_by_typing_and_keep_their_points(player):
    at_the_summary(player)
    player.click("manage")
    first, second, *_bots = player.scene.guests.all
    first.name, second.name = second.name, first.name
    player.click("done")
    assert session(player).finished_rounds().leaderboard[:2] == [("Friend 0", 2), ("Friend 1", 1)]
    assert session(player).view(None).standing.scores[:2] == (1, 2)


def test_a_first_name_is_the_same_person_on_the_podium(player):
    match = match_of()
    match.replace_seat(0, Seat("", "human"))
    win_in_order(match, 0, 1, 2)
    sit_at_the_summary(player, match)
    click(player, "manage", "name0")
    player.type("Ana")
    click(player, "finish", "confirm")
    assert player.reads("You win!")
    assert session(player).finished_rounds().leaderboard[0] == ("Ana", 2)


def test_a_friend_who_joins_gets_deals_that_the_shown_number_does_not_give(player, capsys):
    def printed():
        assert main(["history", "--json"]) == 0
        return json.loads(capsys.readouterr().out)[0]["seed"]

    at_the_summary(player, "human normal normal")
    assert printed() == 1
    click(player, "manage", "add_person", "done")
    assert printed() is None
    reopen(player)
    player.wait(1)
    player.press("escape")
    click(player, "manage", "finish", "confirm")
    assert printed() == session(player).deal_number > 10**6
