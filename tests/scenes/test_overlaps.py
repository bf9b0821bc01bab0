"""What lies on top leaves in sight what matters."""

from itertools import combinations

import pygame
import pytest
from pygame import FRect

from presi_desktop.scenes.stage.centre import draw_advice
from presi_desktop.scenes.table import TableScene
from presi_desktop.scenes.toolkit.core.scene import Scene
from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from presi_desktop.scenes.toolkit.ui.widgets import Ui
from presi_desktop.text import LANGUAGES
from tests.bots.positions import shorten_searches
from tests.scenes.player import match_of
from tests.tour.covering import Covering
from tests.tour.walk import extremes, tour


@pytest.mark.parametrize(
    "code", [pytest.param(code, marks=[pytest.mark.long] * (code != "en")) for code in LANGUAGES]
)
def test_nothing_is_cut_or_covered_in_the_smallest_window(player, monkeypatch, cut, code):
    def check(name):
        covered = covering.covered()
        if not covered and name not in found and isinstance(player.scene, TableScene):
            covered = covering.covered_by_tips()
        found[name] = found.get(name) or covered
        fixed = [control for control in player.controls.values() if control.scroller is None]
        for control in fixed:
            assert player.stack.area.contains(control.rect), (name, control.key)
        for one, other in combinations(fixed, 2):
            assert not one.rect.colliderect(other.rect), (name, one.key, other.key)

    covering, found = Covering(player, monkeypatch), {}
    player.services.prefer(language=code, reduced_motion=True)  # Things pass over each other.
    for name in tour(player):
        check(name)
        assert not cut, name
    shorten_searches(monkeypatch)
    for name in extremes(player):  # whose long names may be cut
        check(name)
    report = "\n".join(f"{name}: {covered}" for name, covered in found.items() if covered)
    assert not report, report


@pytest.mark.parametrize("baked", [False, True])
@pytest.mark.parametrize(
    "cover",
    [
        lambda ui, x: ui.text("Over", (x, 100)),
        lambda ui, x: ui.box(FRect(x, 90, 20, 20), "#883333"),
        lambda ui, x: ui.emblem("president", (x + 10, 100), 30),
        lambda ui, x: ui.tip("A tip", FRect(x, 56, 20, 20)),
    ],
    ids=["text", "box", "picture", "tooltip"],
)
def test_a_planted_overlap_is_found(player, monkeypatch, cover, baked):
    covering, picture = Covering(player, monkeypatch), pygame.Surface((400, 200))
    Canvas(picture, 1, player.stack.terms).text("Underneath", (100, 100))

    class Planted(Scene):
        x = 300

        def draw(self, ui):
            ui.fill(ui.area, "#000000")
            if baked:
                ui.picture(picture, (200, 100))
            else:
                ui.text("Underneath", (100, 100))
            ui.written.clear()  # or a tooltip would avoid it
            cover(ui, self.x)

    player.stack.push(scene := Planted(player.stack))
    assert not covering.covered()
    scene.x = 140
    assert covering.covered() == ["Underneath"]


@pytest.mark.parametrize("seats", [3, 4, 10])
def test_two_lines_of_advice_lie_between_the_pile_and_the_bar(player, monkeypatch, seats):
    player.services.prefer(tracker=True)
    player.sit(match_of("human" + " normal" * (seats - 1), max_players=10))
    layout, boxes = player.scene.stage.layout, []
    monkeypatch.setattr(Canvas, "box", lambda _canvas, rect, *_look: boxes.append(rect))
    draw_advice(Canvas(player.stack.surface, 1, player.stack.terms), layout, "Play a king. " * 8)
    assert layout.pile_room.bottom <= boxes[0].top < boxes[0].bottom <= layout.bar.top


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
