"""What lies on top leaves in sight what matters."""

from itertools import combinations, pairwise

import pygame
import pytest
from pygame import FRect

from presi_desktop.rules import parse_cards
from presi_desktop.rules.combos import Combo
from presi_desktop.rules.events import Played
from presi_desktop.scenes.stage.layout import LARGE_INDEX_SHARE, Layout
from presi_desktop.scenes.stage.panels import covered_width, side_panel
from presi_desktop.scenes.stage.racks import plate
from presi_desktop.scenes.toolkit.core.notices import Notices
from presi_desktop.scenes.toolkit.ui.widgets import Ui
from tests.scenes.player import match_of


@pytest.mark.parametrize("length", [1, 3])
@pytest.mark.parametrize("screen", ["menu", "settings", "history", "solo", "friends"])
def test_a_notice_covers_no_control_and_no_text(player, monkeypatch, screen, length):
    if screen in ("solo", "friends"):
        player.sit(match_of("human normal " + ("human" if screen == "friends" else "easy")))
    elif screen != "menu":
        player.click(screen)
    player.wait(2)
    taken, draw = [], Notices.draw
    monkeypatch.setattr(Notices, "draw", lambda *args: taken.extend(args[1].written) or draw(*args))
    player.stack.notify("A notice of some length. " * length)
    player.wait(0)
    assert taken
    taken += [control.rect for control in player.controls.values()]
    assert not player.stack.notices._rect.collidelistall(taken)


def test_rows_that_are_scrolled_away_leave_their_room_to_a_notice(player):
    player.click("challenges")
    player.choose("tab", "Achievements")
    player.stack.notify("Achievements: No abstentions.")
    player.wait(0)
    assert player.stack.notices._rect.top > player.scene.form.shown_scrollers[0].rect.bottom


@pytest.mark.parametrize("window", [(960, 600), (1100, 700), (1229, 800), (960, 900)])
@pytest.mark.parametrize("fixed", [False, True])
@pytest.mark.parametrize("players", range(3, 11))
def test_the_seats_make_way_for_the_log_in_a_narrow_window(players, fixed, window):
    area = FRect((0, 0), window)
    layout = Layout(*window, players, 0, fixed=fixed, covered=covered_width(area))
    plates = [plate(layout, seat) for seat in range(players) if seat != layout.bottom_seat]
    badge = FRect(0, 0, 128, 58).move_to(center=(layout.centre[0] + layout.flank, layout.centre[1]))
    for one, other in combinations([*plates, badge, side_panel(area, layout.bar)], 2):
        assert not one.colliderect(other)


def test_a_buttons_name_goes_once_it_is_clicked(player, monkeypatch):
    player.sit(match_of())
    tips = []
    monkeypatch.setattr(Ui, "tip", lambda _ui, text, _of: tips.append(text))
    player.mouse(pygame.MOUSEMOTION, player.controls["log"].rect.center)
    player.wait(0)
    assert tips[-1] == "Log (L)"
    player.click("log")
    tips.clear()
    player.texts()
    assert not tips


def test_a_single_card_leaves_an_edge_of_the_last_in_sight():
    layout, play = Layout(960, 600, 10, 0), Played(1, Combo(tuple(parse_cards("5C")), (5,)))
    places = [layout.on_pile(play, depth)[0].x for depth in range(7)]
    assert all(abs(a - b) > LARGE_INDEX_SHARE * layout.pile_width for a, b in pairwise(places))
