"""All text stands out from the very pixels that it is written on."""

import pygame
import pytest

from presi_desktop.scenes.toolkit.ui import text_rendering, theme
from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from presi_desktop.storage.settings.preferences import PREFERENCES
from presi_desktop.text.terms import USUAL_TERMS
from tests.tour.walk import ON_THE_FELT, PARTS, tour


def luminance(colour):
    red, green, blue, _alpha = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in pygame.Color(colour).normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.fixture
def lowest(monkeypatch):
    """The lowest contrast that each text has had, against six patches of what lay under it."""
    found, last, render, blit = {}, [None] * 3, text_rendering.render, Canvas._blit

    def rendering(text, pixels, colour, weight):
        last[:] = render(text, pixels, colour, weight), text, colour
        return last[0]

    def blitting(canvas, image, where, alpha):
        under = where.inflate(0, -where.h // 2).clip(canvas.surface.get_clip())
        if image is last[0] and alpha >= 1 and under:
            patches = pygame.transform.smoothscale(canvas.surface.subsurface(under), (6, 1))
            grounds = [patches.get_at((x, 0)) for x in range(6)]
            ratios = [contrast(last[2], each) for each in grounds if each.a > 200]
            found[last[1]] = min([found.get(last[1], 21), *ratios])
        blit(canvas, image, where, alpha)

    monkeypatch.setattr(text_rendering, "render", rendering)
    monkeypatch.setattr(Canvas, "_blit", blitting)
    return found


def test_faint_text_is_caught(lowest):
    canvas = Canvas(pygame.Surface((100, 40)), 1, USUAL_TERMS)
    canvas.text("dim", (5, 20), colour=theme.RAISED)
    canvas.text("clear", (50, 20))
    assert lowest["dim"] < 4.5 < lowest["clear"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("look", "least"),
    [
        ({}, 4.5),
        ({"high_contrast": True}, 7),
        *(({"felt": felt}, 4.5) for felt in PREFERENCES["felt"].values[1:]),
    ],
    ids=str,
)
def test_text_keeps_its_contrast_on_every_screen(player, lowest, look, least):
    player.services.prefer(**look)
    faint = {}
    for name in tour(player, ON_THE_FELT if "felt" in look else PARTS):
        lowest.clear()
        player.texts()
        faint |= {text: (name, round(ratio, 1)) for text, ratio in lowest.items() if ratio < least}
    assert not faint
