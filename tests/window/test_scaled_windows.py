"""Windows at a laptop's scale, under Wine."""

import json
import os
from pathlib import Path

import pygame
import pytest
from wine import new_wine, virtual_display, windows_python

from presi_desktop.scenes.toolkit.ui import theme
from tests.virtual_screen import eventually, picture_of, tool

pytestmark = pytest.mark.wine
ROOT = Path(__file__).parents[2]
OPTIONS = {"cwd": ROOT, "env": {"PRESI_HOME": r"C:\presi-home"}}


@pytest.mark.parametrize(
    ("pixels", "percent", "fits_whole"),
    [((2560, 1440), 150, True), ((2880, 1800), 200, True), ((1920, 1080), 175, False)],
)
def test_the_window_has_its_size_in_points_is_sharp_and_fits(pixels, percent, fits_whole):
    with virtual_display(pixels) as display, new_wine(display, 96 * percent // 100) as wine:
        done = wine.run(windows_python(), "-m", "tests.window.probe", **OPTIONS)
    report = json.loads(done.stdout.splitlines()[-1])
    assert report["on_desktop"] and report["may_sleep"]
    assert report["pixels"] == pytest.approx([n * percent / 100 for n in report["points"]], abs=1)
    if fits_whole:
        assert report["points"] == report["layout"] == [1280, 800]
    else:
        assert report["points"][1] < 600 == round(report["layout"][1])


def test_a_real_click_lands_where_it_is_aimed_at_150_percent():
    def play_now():
        """The menu's largest gold shape that is solid."""
        gold = pygame.mask.from_threshold(picture_of(screen, "root"), theme.GOLD, (2, 2, 2, 255))
        solid = gold.connected_component()
        return solid.count() > 30_000 and solid.centroid()

    def matches():
        command = [windows_python(), "-m", "presi_desktop", "history", "--json"]
        return json.loads(wine.run(*command, **OPTIONS).stdout)

    with virtual_display((1920, 1080)) as display, new_wine(display, 144) as wine:
        screen = os.environ | {"DISPLAY": display}
        wine.start(windows_python(), "-m", "presi_desktop", **OPTIONS)
        x, y = eventually(play_now, seconds=60)
        for _ in range(2):  # The first click may only give the window the focus.
            tool(screen, "xdotool", "mousemove", x, y, "sleep", 0.6, "click", 1)
        eventually(matches)
