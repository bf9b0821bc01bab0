"""The window: its size and place on the desktop, and the pixels that the scenes draw on."""

import os
import sys
from contextlib import suppress
from dataclasses import replace

import pygame

from presi_desktop.storage.settings.settings_format import Window

from ...art.emblems import app_icon
from ...audio.suppress_stderr import suppress_stderr
from . import sdl
from .stack import SMALLEST

_HEADLESS_DRIVERS = ("dummy", "offscreen")
_USUAL_BORDERS = sdl.Borders(40, 4, 4, 4)
# A window's maximised flag can change after its size does, so both are read a while later.
_READ_SHAPE_AFTER = 0.3
# After these, SDL may have replaced the window's pixels, although the `Surface` is the same.
_SURFACE_EVENTS = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESIZED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWDISPLAYCHANGED,
    pygame.RENDER_DEVICE_RESET,
)


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Display:
    """Sizes are in the desktop's points. On a high-density screen a point is several pixels."""

    def __init__(self, shape: Window) -> None:
        self.shape = shape  # what to open with next time
        self.window = _open_hidden()
        self.headless = pygame.display.get_driver() in _HEADLESS_DRIVERS
        room = self._room()
        self._fit((shape.width, shape.height))
        self._read_shape_in: float | None = None
        self.window.show()
        if self._room() != room:  # X11 tells the size of the borders only once they show.
            self._fit((shape.width, shape.height))
        self._normal_size = self.window.size
        if shape.maximised:
            self.window.maximize()
        if shape.full_screen:
            self.window.set_fullscreen(desktop=True)
        self.surface = self._shown = self.window.get_surface()
        self._pixels: object = None
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._awake = False

    @property
    def density(self) -> float:
        """Pixels to a point."""
        return self.surface.width / self.window.size[0]

    def handle(self, event: pygame.Event) -> None:
        if event.type in _SURFACE_EVENTS:
            self._pixels = None

    def refresh(self) -> bool:
        """Bring `surface` up to date. Returns whether it must be drawn again."""
        self._shown = shown = self.window.get_surface()
        pixels = (id(shown), shown.size, shown._pixels_address)
        if pixels == self._pixels:
            return False
        self._pixels, self._read_shape_in = pixels, _READ_SHAPE_AFTER
        # macOS gives a surface with an alpha channel, which blends differently from an opaque one.
        is_opaque = shown.get_bitsize() == 32 and not shown.get_masks()[3]
        self.surface = shown if is_opaque else pygame.Surface(shown.size, 0, 32)
        return True

    def flip(self, changes: list[pygame.Rect]) -> None:
        if self.surface is not self._shown:
            self._shown.blits([(self.surface, each, each) for each in changes], False)
        sdl.show_parts(self.window, changes)

    def set_cursor(self, over_text: bool) -> None:
        cursor = pygame.SYSTEM_CURSOR_IBEAM if over_text else pygame.SYSTEM_CURSOR_ARROW
        if cursor != self._cursor:
            self._cursor = cursor
            with suppress(pygame.error):  # Some video drivers have no cursors.
                pygame.mouse.set_cursor(cursor)

    def keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            pygame.display.set_allow_screensaver(not awake)

    def update(self, seconds: float) -> None:
        if self._read_shape_in is not None:
            self._read_shape_in -= seconds
            if self._read_shape_in <= 0:
                self.read_shape()

    def read_shape(self) -> None:
        self._read_shape_in = None
        if self.shape.full_screen or sdl.is_minimised(self.window):
            return
        self.shape = replace(self.shape, maximised=sdl.is_maximised(self.window))
        if not self.shape.maximised and self.window.size != self._normal_size:
            width, height = self._normal_size = self.window.size
            self.shape = replace(self.shape, width=width, height=height)

    def toggle_full_screen(self) -> None:
        self.shape = replace(self.shape, full_screen=not self.shape.full_screen)
        if self.shape.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            if self.shape.maximised:
                self.window.maximize()
        self._pixels = None

    def make_room(self, zoom: float) -> None:
        """Grow the window until it holds the smallest layout at this scale, if the screen does."""
        now, room = self.window.size, self._room()
        width, height = (max(now[i], min(round(SMALLEST[i] * zoom), room.size[i])) for i in (0, 1))
        if (width, height) != now and not (self.shape.full_screen or self.shape.maximised):
            self.window.size = width, height
            self._centre(room)

    def _fit(self, wanted: tuple[int, int]) -> None:
        """On a screen too small for the smallest layout, the scenes shrink to the window."""
        room = self._room()
        width, height = (min(max(wanted[i], SMALLEST[i]), room.size[i]) for i in (0, 1))
        self.window.minimum_size = min(SMALLEST[0], room.w), min(SMALLEST[1], room.h)
        self.window.size = width, height
        self._centre(room)

    def _room(self) -> pygame.Rect:
        """Where the inside of the window can be, with its title bar still on the desktop."""
        area = sdl.usable_area(self.window)
        top, left, bottom, right = sdl.borders(self.window) or _USUAL_BORDERS
        return pygame.Rect(
            area.x + left, area.y + top, area.w - left - right, area.h - top - bottom
        )

    def _centre(self, room: pygame.Rect) -> None:
        inside = pygame.Rect((0, 0), self.window.size).move_to(center=room.center)
        self.window.position = inside.clamp(room).topleft


def _open_hidden() -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # sizes in points, as on macOS
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides the list of candidates
    try:
        with suppress_stderr():
            pygame.display.init()
        # With no display, SDL falls back to a driver that shows nothing.
        if pygame.display.get_driver() in _HEADLESS_DRIVERS and not os.getenv("SDL_VIDEODRIVER"):
            raise NoDisplay
        window = pygame.Window("Presi", resizable=True, allow_high_dpi=True, hidden=True)
    except pygame.error as error:
        raise NoDisplay from error
    if pixels := icon_size(sys.platform, getattr(sys, "frozen", False)):
        window.set_icon(app_icon(pixels))
    pygame.key.set_repeat(380, 45)
    return window


def icon_size(platform: str, bundled: bool) -> int | None:
    """On macOS a window's icon replaces the Dock's, and a bundle has a better one of its own."""
    if platform == "darwin":
        return None if bundled else 512
    return 128
