"""The app in a window that nobody sees, and a camera to point at it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pygame
from PIL import Image

from presi_desktop.scenes.toolkit.dialogs.files import FileDialog

# The tests' player and their walk have no annotations, so they are kept from the type checker.
Player = Any
players = import_module("tests.scenes.player")
walks = import_module("tests.tour.walk")


@contextmanager
def hidden_app(size: tuple[int, int], **preferences: object) -> Iterator[Player]:
    """A player at a new installation, which touches nobody's files."""
    with (
        tempfile.TemporaryDirectory(prefix="presi-") as home,
        patch.dict(os.environ, PRESI_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"),
        patch.object(FileDialog, "last_folder", Path(home)),
    ):
        player = players.Player(size)
        try:
            player.services.prefer(**preferences)
            player.wait(0)
            player.resize(size)  # a new scale may have grown the window
            yield player
        finally:
            player.app.close()


def screenshot(player: Player) -> Image.Image:
    """The window as it is after an idle moment, when the cards' drafts have been sharpened."""
    player.stack.draw()
    while player.app.prewarm():
        pass
    player.stack.draw()
    surface = player.stack.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
