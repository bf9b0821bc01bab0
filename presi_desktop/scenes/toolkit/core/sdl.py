"""What SDL knows about windows, screens and text input, and pygame doesn't pass on."""

import ctypes
import math
import sys
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import pygame

_MINIMISED, _MAXIMISED = 0x40, 0x80  # among SDL's window flags
_LONG_COMPOSITION = 0x305  # SDL_TEXTEDITING_EXT
_PEEK = 1
_MOST_COMPOSITIONS = 64  # between two polls


class Borders(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


class _Composition(ctypes.Structure):
    _fields_ = (
        ("header", ctypes.c_uint32 * 3),
        ("text", ctypes.c_void_p),
        ("start", ctypes.c_int32),
        ("length", ctypes.c_int32),
    )


class _Event(ctypes.Union):
    _fields_ = (("composition", _Composition), ("padding", ctypes.c_uint8 * 56))


def allow_long_compositions() -> None:
    """Or an input method's text is cut at 31 bytes, which is ten kana. Only `events` reads them."""
    if sdl := _library():
        sdl.SDL_SetHint(b"SDL_IME_SUPPORT_EXTENDED_TEXT", b"1")


def events() -> list[pygame.Event]:
    """pygame's waiting events. It leaves a long composition blank, so that is filled in."""
    if not (sdl := _library()):
        return pygame.event.get()
    pygame.event.pump()
    found = (_Event * _MOST_COMPOSITIONS)()
    count = sdl.SDL_PeepEvents(found, len(found), _PEEK, _LONG_COMPOSITION, _LONG_COMPOSITION)
    long = []
    for each in (event.composition for event in found[: max(count, 0)]):
        text = ctypes.string_at(each.text).decode(errors="replace") if each.text else ""
        sdl.SDL_free(ctypes.c_void_p(each.text))
        long.append(pygame.Event(pygame.TEXTEDITING, text=text, start=each.start))
    return [
        long.pop(0) if long and event.type == _LONG_COMPOSITION else event
        for event in pygame.event.get(pump=False)
    ]


def show_parts(window: pygame.Window, parts: list[pygame.Rect]) -> None:
    """As `Window.flip`, for some parts of the window. Copying all of it is most of a frame."""
    rects = (ctypes.c_int * (4 * len(parts)))(*(side for part in parts for side in part))
    sdl = _library()
    if not sdl or sdl.SDL_UpdateWindowSurfaceRects(_handle(sdl, window), rects, len(parts)) < 0:
        window.flip()


def usable_area(window: pygame.Window) -> pygame.Rect:
    """The part of the window's screen that task bars and docks leave free, in points."""
    bounds = (ctypes.c_int * 4)()
    if sdl := _library():
        screen = max(0, sdl.SDL_GetWindowDisplayIndex(_handle(sdl, window)))
        sdl.SDL_GetDisplayUsableBounds(screen, bounds)
    return pygame.Rect(*bounds) or pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def borders(window: pygame.Window) -> Borders | None:
    """In points. None where the system doesn't say, or not before the window is shown."""
    sides = [ctypes.c_int() for _ in Borders._fields]
    if sdl := _library():
        sdl.SDL_GetWindowBordersSize(_handle(sdl, window), *map(ctypes.byref, sides))
    # On Windows these alone come in pixels.
    density = window.get_surface().width / window.size[0] if sys.platform == "win32" else 1
    found = Borders(*(math.ceil(side.value / density) for side in sides))
    return found if found.top > 0 else None


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MINIMISED)


def _flags(window: pygame.Window) -> int:
    sdl = _library()
    return int(sdl.SDL_GetWindowFlags(_handle(sdl, window))) if sdl else 0


def _handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


def keep_xinput_loaded() -> None:
    """SDL unloads it on quitting. Under Wine, its thread would then crash the process."""
    if sys.platform == "win32":
        with suppress(OSError):
            ctypes.CDLL("xinput1_4.dll")  # ctypes never unloads a library.


@cache
def _library() -> ctypes.CDLL | None:
    """The copy of SDL that pygame has loaded. None if it can't be reached."""
    try:
        if sys.platform == "win32":
            # By its name, a bundle would load another copy, which has no windows.
            loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
            loaded.restype = ctypes.c_void_p
            sdl = ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
        else:  # Looking a name up in a library searches those that it links to as well.
            sdl = ctypes.CDLL(pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl
