import pytest
from pygame import FRect

from presi_desktop.rules import Seat
from presi_desktop.scenes.home import wiring
from presi_desktop.scenes.seating.new_game import NewGame
from presi_desktop.scenes.toolkit.ui import charts
from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from presi_desktop.scenes.toolkit.ui.charts import Axis, line_chart
from presi_desktop.text.terms import USUAL_TERMS
from tests.storage.test_stats import seats_of, store


@pytest.fixture
def regular(player):
    store(player.services.history, seats_of("Ana", "Ben", "easy"), "012", "021")
    store(player.services.history, seats_of("Ana", "normal", "normal", "normal"), "1230")
    player.services.settings.remember_seats(seats_of("easy", "easy", "ANA"))
    return player


def opened(player, screen):
    screen(player.services)
    return player.scene


def retype(player, key, text):
    player.click(key)
    player.press("end", *["backspace"] * len(player.controls[key].value))
    player.type(text)


def test_with_no_profile_the_page_leads_to_a_game(player):
    opened(player, wiring.statistics)
    assert player.reads("Every President starts somewhere")
    player.press("return")
    assert isinstance(player.scene, NewGame)


def test_a_new_profile_sees_an_empty_page_and_is_seated_from_it(regular):
    regular.services.history.create_profile("Cy")
    opened(regular, wiring.statistics)
    regular.choose("profile", "Cy")
    assert regular.reads("Every President starts somewhere")
    regular.click("play")
    assert regular.controls["name2"].value == "Cy"


def test_filters_narrow_the_page_and_can_be_cleared(regular):
    opened(regular, wiring.statistics)
    assert regular.reads("50% Matches won 1 of 2")
    regular.choose("players", "3 players")
    assert regular.reads("100% Matches won 1 of 1")
    regular.choose("level", "Normal bot")
    assert regular.reads("No match fits")
    regular.click("clear")
    assert regular.reads("50% Matches won 1 of 2")


def test_places_are_in_plain_words_and_a_bar_is_as_long_as_its_share(regular, monkeypatch):
    opened(regular, wiring.statistics)
    assert regular.reads("Ahead of 67% of opponents Your places")
    assert regular.reads("First Middle Last") and regular.reads("average place in each match")
    bars = []
    monkeypatch.setattr(charts, "bar", lambda _ui, _rect, share, *_colours: bars.append(share))
    regular.texts()
    assert bars[:2] == pytest.approx([2 / 3, 1 / 3])


def test_renaming_keeps_the_history_and_the_seat(regular):
    page = opened(regular, wiring.statistics)
    regular.click("profiles")
    regular.click("rename1")
    retype(regular, "text", "ben")
    regular.press("return")
    assert regular.reads("Another profile has that name.")
    retype(regular, "text", "{Anna}")
    regular.press("return", "escape")
    assert (page.profile.name, page.figures.rounds) == ("{Anna}", (2, 3))
    assert regular.services.settings.last_table.seats[2] == Seat("{Anna}", "human")


def test_deleting_asks_first(regular):
    page = opened(regular, wiring.statistics)
    regular.click("profiles")
    regular.click("delete1")
    regular.press("return")
    assert len(regular.services.history.profiles()) == 2
    regular.click("delete1")
    regular.click("confirm")
    regular.press("escape")
    assert [profile.name for profile in page._profiles] == [page.profile.name] == ["Ben"]
    assert regular.services.settings.last_table.seats[2].name == ""


def test_two_seats_cannot_start_with_one_profile(regular):
    opened(regular, wiring.new_game)
    regular.choose("role0", "Human")
    retype(regular, "name0", "ana")
    assert regular.reads("Two people have the same name") and "start" not in regular.controls


@pytest.mark.parametrize(("typed", "seed"), [("# 123 456", 123456), ("0", 0), ("-7", -7)])
def test_a_deal_number_is_the_seed_of_one_match(player, typed, seed):
    opened(player, wiring.new_game)
    player.click("more")
    retype(player, "deal", typed)
    player.press("return")
    player.click("start")
    player.stack.go_home()
    player.click("play")
    first, second = player.services.history.query("SELECT seed, rules_name FROM matches")
    assert first == (str(seed), "el_presi") != second


@pytest.mark.parametrize("typed", ["12a", "1.5", "²", "-", "9" * 19])
def test_a_bad_deal_number_is_explained(player, typed):
    opened(player, wiring.new_game)
    player.click("more")
    retype(player, "deal", typed)
    player.press("escape")
    assert player.reads("A deal number has") and "start" not in player.controls


def test_a_line_chart_says_where_its_points_went(player):
    rect, values = FRect(100, 100, 300, 200), [(0, 4), (5, 2.5), (10, 1)]
    low, mid, high = line_chart(
        Canvas(player.stack.surface, 1, USUAL_TERMS), rect, values, Axis(0, 10), Axis(4, 1)
    )
    assert rect.left <= low[0] < high[0] <= rect.right
    assert rect.top <= high[1] < low[1] <= rect.bottom
    assert mid == pytest.approx(((low[0] + high[0]) / 2, (low[1] + high[1]) / 2))
