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
from presi_desktop.scenes.toolkit.ui.widgets import Ui
from tests.scenes.player import match_of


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
