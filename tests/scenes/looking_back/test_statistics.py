import pytest
from pygame import Color, FRect

from presi_desktop.rules import Seat
from presi_desktop.scenes.home import wiring
from presi_desktop.scenes.seating.new_game import NewGame
from presi_desktop.scenes.toolkit.ui import charts, theme
from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from presi_desktop.scenes.toolkit.ui.charts import Axis, Tick, line_chart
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
    def narrow(key, value):
        regular.click("filters")
        regular.choose(key, value)
        regular.click("done")

    opened(regular, wiring.statistics)
    assert regular.reads("1 of 2 Matches won") and "players" not in regular.controls
    narrow("players", "3 players")
    assert regular.reads("1 of 1 Matches won") and regular.reads("Only some matches")
    narrow("level", "Normal bot")
    assert regular.reads("No match fits")
    regular.click("clear")
    assert regular.reads("1 of 2 Matches won")
    store(regular.services.history, seats_of("Ana", "easy", "easy"), "012", assisted=True)
    narrow("unassisted", "Count them")
    assert regular.reads("2 of 3 Matches won")
    narrow("unassisted", "Leave them out")
    assert regular.reads("1 of 2 Matches won")


def test_the_figures_are_in_plain_words_and_a_bar_is_as_long_as_its_share(regular, monkeypatch):
    opened(regular, wiring.statistics)
    assert regular.reads("2 of 3 Rounds won Best run: 2 in a row") and regular.reads(
        "× 2 President"
    )
    bars = []
    monkeypatch.setattr(charts, "bar", lambda _ui, _rect, share, *_colours: bars.append(share))
    assert regular.reads("Ben You were ahead 2 times out of 2 Normal bot You were ahead 0 times")
    assert bars == [1, 0, 1]
    regular.choose("tab", "Progress")
    assert regular.reads("ahead of 67% of your rivals") and regular.reads("First Middle Last")


def test_the_simplest_bots_are_rivals_too(player):
    store(player.services.history, seats_of("Ana", "random", "greedy"), "102")
    opened(player, wiring.statistics)
    assert player.reads("Greedy bot You were ahead 1 time out of 1 Random bot You were ahead 0")


@pytest.mark.parametrize("on_paper", [False, True])
def test_a_line_takes_the_ink_of_what_it_lies_on(player, on_paper):
    canvas, rect = Canvas(player.stack.surface, 1, USUAL_TERMS), FRect(100, 100, 300, 200)
    canvas.box(rect.inflate(40, 40), theme.PAPER if on_paper else theme.PANEL)
    up = Axis(0, 4, [Tick(2, "", strong=True)])
    left, right = line_chart(canvas, rect, [(0, 3), (1, 3)], Axis(0, 1), up)
    drawn = canvas.surface.get_at((round((left[0] + right[0]) / 2), round(left[1])))
    assert drawn == Color((theme.ON_PAPER if on_paper else theme.ON_FELT).ink(theme.GOLD))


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
