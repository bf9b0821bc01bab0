"""Setting a table, who is remembered, and what the menu offers to continue."""

import pytest

from presi_desktop.rules import Rules, Seat
from presi_desktop.scenes.seating.profiles import Profiles
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.scenes.toolkit.ui.actions import Action
from presi_desktop.storage import stats
from presi_desktop.storage.history import origins
from tests.scenes.player import match_of
from tests.scenes.test_games_night import seat_friends, session


def click(player, *keys):
    for key in keys:
        player.click(key)


def rounds_played(player):
    history = player.services.history
    return {
        each.name: stats.figures(stats.past_matches(history, each.id), stats.Filter()).rounds.of
        for each in history.profiles()
    }


def play_a_round(player, name):
    match = match_of("human normal normal")
    match.replace_seat(0, Seat(name, "human"))
    match.deal(["4C", "5C", "6C"])
    player.sit(match)
    player.play_until(lambda: isinstance(player.scene, RoundSummary))


def name_in_the_menu(player, name):
    player.stack.go_home()
    player.click("profile")
    player.type(name)
    player.click("done")


def name_in_new_game(player, name):
    player.open("new")
    player.click("name0")
    player.type(name)
    player.click("start")


def name_with_friends(player, name):
    player.stack.go_home()
    seat_friends(player, [name, "Leo"])
    click(player, "start", "deal")


def name_in_manage_table(player, name):
    click(player, "manage", "name0")
    player.type(name)
    player.click("done")


NAMINGS = [name_in_the_menu, name_in_new_game, name_with_friends, name_in_manage_table]


def test_two_named_people_and_two_bots_with_open_hands_take_four_clicks(player):
    seat_friends(player, ["Ana", "Leo"])
    click(player, "open_hands", "start", "deal")
    assert [who.name for who in session(player).seats] == ["Ana", "Leo", "Carmen", "Hugo"]
    assert session(player).origin == origins.OPEN_HANDS
    player.stack.go_home()
    assert player.reads("Ana and 3 bots · El Presi")
    click(player, "friends", "start", "deal")
    assert session(player).origin == origins.OPEN_HANDS


@pytest.mark.parametrize("take_name", NAMINGS)
def test_a_first_name_takes_the_rounds_played_without_one(player, take_name):
    play_a_round(player, "")
    take_name(player, "Ana")
    played = rounds_played(player)
    assert played["Ana"] == 1 and "Player 1" not in played
    assert player.services.people.player.name == "Ana"


@pytest.mark.parametrize("take_name", NAMINGS)
@pytest.mark.parametrize(("answer", "rounds"), [("merge", (2, None)), ("apart", (1, 1))])
def test_a_name_that_exists_is_offered_them(player, take_name, answer, rounds):
    play_a_round(player, "Ana")
    play_a_round(player, "")
    take_name(player, "ana")
    player.click(answer)
    played = rounds_played(player)
    assert (played["Ana"], played.get("Player 1")) == rounds


def test_somebody_with_no_name_is_the_same_player_in_another_seat(player):
    click(player, "new", "down0", "start")
    assert [each.name for each in player.services.history.profiles()] == ["Player 1"]
    assert player.services.people.player == Seat("Player 1", "human")


@pytest.mark.parametrize(("tool", "left"), [("rename", "Léon"), ("delete", "Player 2")])
def test_a_change_to_a_profile_reaches_the_remembered_group(player, tool, left):
    seat_friends(player, ["Ana", "Leo"])
    click(player, "start", "deal")
    player.stack.go_home()
    player.stack.push(Profiles(player.stack, player.services.people, "Profiles", print))
    player.click(f"{tool}2")
    player.type("Léon")
    player.click("ok" if tool == "rename" else "confirm")
    player.stack.go_home()
    click(player, "friends", "start", "deal")
    assert sorted(rounds_played(player)) == ["Ana", left]


def test_somebody_who_has_played_takes_the_empty_seat_with_one_click(player):
    play_a_round(player, "")
    ben = player.services.history.create_profile("Ben")
    player.stack.go_home()
    click(player, "friends", f"regular{ben.id}")
    assert [who.name for who in player.scene.guests.seats] == ["", "Ben", "Carmen", "Hugo"]


def test_any_rules_seat_three_and_say_what_they_are_meant_for(player):
    player.services.settings.choose_rules("classic")
    click(player, "new", "close3")
    assert player.reads("meant for at least 4 players")
    player.click("start")
    assert session(player).agreed_rules == Rules.preset("classic", min_players=3)


def test_a_typed_deal_is_dealt_and_a_bad_one_is_explained(player):
    click(player, "new", "more", "deal")
    player.type("12x")
    assert player.reads("only digits") and "done" not in player.controls
    player.press("backspace", "return")
    assert player.reads("Deal 12")
    player.click("start")
    assert (session(player).deal_number, session(player).origin) == (12, origins.KNOWN)


def test_the_menu_continues_both_matches_and_looks_past_one_that_was_not_begun(player):
    begun = {}
    for key, roles in (("continue", "human easy easy"), ("continue_shared", "human " * 3)):
        player.sit(match_of(roles, "3C 9D | 4C 5D | 6C 7D"))
        player.play_until(lambda: session(player).moves_made)
        begun[key] = session(player).uid
        player.sit(match := match_of(roles, "4C 9D | 3C 5D | 6C 7D"))
        player.wait(3)
        assert match.turn == (0 if key == "continue" else 1)  # The bots' moves begin nothing.
    for key, uid in begun.items():
        player.stack.go_home()
        player.click(key)
        assert session(player).uid == uid


def test_a_match_that_was_not_begun_is_continued_if_there_is_no_other(player):
    player.click("play")
    uid = session(player).uid
    player.stack.go_home()
    player.click("continue")
    assert session(player).uid == uid


def test_history_names_the_people(player):
    play_a_round(player, "Ana")
    player.sit(match_of("human human normal"))
    player.stack.go_home()
    player.open("history")
    assert player.reads("Friend 0, Friend 1 and 1 bot") and player.reads("Ana (1st)")


def test_a_crowd_is_offered_points_for_every_place_and_keeps_its_choice(player):
    seat_friends(player, ["Ana", "Leo"])
    player.click("add_bot")
    assert "every_place" not in player.controls
    click(player, "add_bot", "every_place")
    assert player.controls["length"].value == "First to 40 points"
    click(player, "start", "deal")
    assert session(player).agreed_rules == Rules(scoring="every_place", target_points=40)
    assert player.services.settings.rule_set.rules == Rules()
    player.stack.go_home()
    player.click("friends")
    assert (player.controls["every_place"].value, player.controls["set"].value) == (
        "On",
        "El Presi",
    )


def test_a_short_match_is_offered_early_decrees_which_its_rematch_keeps(player):
    player.services.prefer(speed="instant")
    player.open("new")
    assert "early_decrees" not in player.controls
    player.choose("length", "3 rounds")
    click(player, "early_decrees", "start")
    rules = session(player).agreed_rules
    assert (rules.decrees, rules.decree_wins, rules.max_rounds) == (True, 1, 3)
    click(player, "menu", "concede", "confirm", "rematch")
    assert session(player).agreed_rules == rules


def test_a_bot_is_chosen_by_its_face(player):
    player.open("new")
    click(player, "role1", "hard", "portrait1", "role2", "human")
    player.type("Leo")
    assert player.scene.guests.seats[1:3] == (Seat("Kenji", "hard"), Seat("Leo", "human"))


@pytest.mark.parametrize("count", range(1, 11))
def test_no_two_seats_overlap_and_the_arrows_reach_every_control(player, count):
    player.services.history.create_profile("Ben")
    player.services.people.refresh()
    player.open("new")
    click(player, *["add_bot"] * (count - 4), *["close1"] * (4 - count))
    controls, form = player.controls, player.scene.form
    seats = [
        controls[f"portrait{seat}"].rect.union(controls[f"role{seat}"].rect)
        for seat in range(count)
    ]
    assert all(seat.collidelistall(seats) == [index] for index, seat in enumerate(seats))
    reached = ["back"]
    for key in reached:
        for way in (
            Action.UP,
            Action.DOWN,
            *[Action.LEFT, Action.RIGHT] * (not controls[key].adjust),
        ):
            form.focus = key
            form.act(way)
            reached += {form.focus} - set(reached)
    assert set(reached) == set(controls)
