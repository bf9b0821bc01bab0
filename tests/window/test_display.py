"""The window's size and pixels, with whatever video driver the tests have."""

import pygame
import pytest

from presi_desktop.app import App
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.scenes.toolkit.core import sdl
from presi_desktop.scenes.toolkit.core.display import icon_size
from tests.scenes.player import match_of


@pytest.mark.parametrize("kind", ["EXPOSED", "RESTORED", "SHOWN", "SIZECHANGED", "MAXIMIZED"])
def test_pixels_that_the_system_has_remade_are_all_painted_again(player, kind):
    player.sit(match_of(hands="3C 4C | 5C 6C | 7C 8C"))
    for _ in range(3):
        player.stack.dirty = True
        player.wait()
    before = pygame.image.tobytes(player.stack.surface, "RGB")
    player.stack.surface.fill("black")
    player.send(getattr(pygame, f"WINDOW{kind}"))
    player.wait()
    assert pygame.image.tobytes(player.stack.surface, "RGB") == before


@pytest.mark.parametrize("free", [(0, 0, 1097, 569), (60, 25, 800, 575), (0, 0, 1280, 672)])
def test_the_window_fits_the_free_desktop_and_the_picture_fits_the_window(monkeypatch, free):
    monkeypatch.setattr(sdl, "usable_area", lambda _window: pygame.Rect(free))
    app = App(Scheduler(inline=True))
    app.step(0)
    assert pygame.Rect(free).contains(app.window.position, app.window.size)
    assert round(app.stack.area.w) >= 960 and round(app.stack.area.h) >= 600
    assert all(app.stack.area.contains(each.rect) for each in app.stack.top.form.controls.values())
    app.close()


def test_the_dock_keeps_a_bundles_icon_and_otherwise_gets_a_large_one():
    assert icon_size("darwin", bundled=True) is None
    assert icon_size("darwin", bundled=False) >= 512
