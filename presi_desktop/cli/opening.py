"""Opening the window, with nothing imported that the menu doesn't need."""

import gc
import os
from types import ModuleType

from ..storage.files import data_folder
from .interrupts import exiting_on_ctrl_c

# A Linux desktop matches a window to its menu entry and icon by this name.
DESKTOP_NAME = "presi-desktop"


def open_menu() -> int:
    code: int = window().run()
    return code


def before_pygame() -> None:
    """Settings that pygame reads as it is imported."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = DESKTOP_NAME


def window() -> ModuleType:
    """The app, imported only now, so that other commands and workers go without pygame."""
    data_folder()  # It refuses a bad PRESI_HOME before any window opens.
    before_pygame()
    gc.disable()  # Imports leave no garbage, and looking for some slows the launch.
    try:
        with exiting_on_ctrl_c():
            from .. import app
    finally:
        gc.freeze()  # Nor need a later collection, in some frame, look through all of that.
        gc.enable()
    return app
