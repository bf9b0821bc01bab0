"""What lies on top leaves in sight what matters."""

from itertools import pairwise

from presi_desktop.rules import parse_cards
from presi_desktop.rules.combos import Combo
from presi_desktop.rules.events import Played
from presi_desktop.scenes.stage.layout import LARGE_INDEX_SHARE, Layout
from tests.scenes.player import match_of


def test_a_notice_keeps_off_the_top_bar(player):
    player.sit(match_of("human human normal"))
    player.wait(2)
    player.services.notify("A notice so long that it would reach the buttons of the top bar. " * 2)
    controls = [control.rect for control in player.controls.values()]
    assert "borrow" in player.controls
    assert player.stack.notices._rect.w > 600
    assert not player.stack.notices._rect.collidelistall(controls)


def test_a_single_card_leaves_an_edge_of_the_last_in_sight():
    layout, play = Layout(960, 600, 10, 0), Played(1, Combo(tuple(parse_cards("5C")), (5,)))
    places = [layout.on_pile(play, depth)[0].x for depth in range(7)]
    assert all(abs(a - b) > LARGE_INDEX_SHARE * layout.pile_width for a, b in pairwise(places))
