"""Virtual controllers, whose events come through SDL as a real one's do."""

import ctypes
import sys
from pathlib import Path

import pygame

BUTTONS = ("A", "B", "X", "Y", "BACK", "GUIDE", "START", "L3", "R3", "LB", "RB")
BUTTONS += ("UP", "DOWN", "LEFT", "RIGHT")


def _sdl():
    """The very library that pygame has loaded."""
    package = Path(pygame.__file__).parent
    if sys.platform == "win32":
        library = package / "SDL2.dll"
    else:
        found = [
            *package.parent.glob("pygame_ce.libs/libSDL2-2*"),
            *package.glob(".dylibs/libSDL2-2*"),
        ]
        library = found[0]
    sdl = ctypes.CDLL(str(library))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    return sdl


class Pad:
    def __init__(self, player):
        self._player, self._sdl = player, _sdl()
        if not player.app.gamepads.started:
            player.app.gamepads.start()
        self._index = self._sdl.SDL_JoystickAttachVirtual(1, 6, len(BUTTONS), 0)
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        for trigger in (4, 5):
            self.push(trigger, -32768)
        self._deliver()

    def press(self, *names):
        for name in names:
            self._player.pause()
            for down in (1, 0):
                self._sdl.SDL_JoystickSetVirtualButton(self._stick, BUTTONS.index(name), down)
                self._deliver()

    def push(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, ctypes.c_int16(value))
        self._deliver()

    def go_to(self, key):
        for _ in range(80):
            if self._player.scene.form.focus == key:
                return
            self.press("RB")
        raise AssertionError(f"never reached {key}")

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self._deliver()

    def _deliver(self):
        for event in pygame.event.get():
            if pygame.event.event_name(event.type).startswith("Controller"):
                self._player.app.handle(event)
        self._player.wait(0)
