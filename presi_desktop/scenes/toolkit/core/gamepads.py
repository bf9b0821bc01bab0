"""Controllers: plugging in and out, and the meaning of their buttons."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import pygame

from ..ui.actions import DIRECTIONS, Action, KeyPress
from .sdl import keep_xinput_loaded

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.PASS,
    pygame.CONTROLLER_BUTTON_Y: Action.MOVE_OUT_OF_TURN,
    pygame.CONTROLLER_BUTTON_START: Action.BACK,
    pygame.CONTROLLER_BUTTON_BACK: Action.HELP,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.PREVIOUS_CONTROL,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.NEXT_CONTROL,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
}
# By axis, and by the way that it is pushed.
_AXES = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): Action.LEFT,
    (pygame.CONTROLLER_AXIS_LEFTX, 1): Action.RIGHT,
    (pygame.CONTROLLER_AXIS_LEFTY, -1): Action.UP,
    (pygame.CONTROLLER_AXIS_LEFTY, 1): Action.DOWN,
    (pygame.CONTROLLER_AXIS_RIGHTX, -1): Action.EXTEND_LEFT,
    (pygame.CONTROLLER_AXIS_RIGHTX, 1): Action.EXTEND_RIGHT,
    (pygame.CONTROLLER_AXIS_RIGHTY, -1): Action.PAGE_UP,
    (pygame.CONTROLLER_AXIS_RIGHTY, 1): Action.PAGE_DOWN,
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): Action.UNDO,
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): Action.HINT,
}
_PUSHED, _LET_GO = 20_000, 12_000  # of 32,767. The gap keeps a wavering stick from repeating.
_REPEATING = {*DIRECTIONS, Action.EXTEND_LEFT, Action.EXTEND_RIGHT}
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.12
_IN_USE_FOR = 600.0  # seconds after a press, which outlasts a round that is only watched
_HINTED = (
    Action.CONFIRM, Action.BACK, Action.PASS, Action.MOVE_OUT_OF_TURN, Action.UNDO, Action.HINT,
)  # fmt: skip
_XBOX, _PLAYSTATION = ("A", "B", "X", "Y", "LT", "RT"), ("╳", "○", "□", "△", "L2", "R2")
_SONY_NAMES = ("ps3", "ps4", "ps5", "dualshock", "dualsense", "playstation")


class Gamepads:
    def __init__(self, names: dict[int, Mapping[Action, str]]) -> None:
        """It keeps in `names` what the buttons of each controller that is plugged in are called."""
        self.started = False
        self._names = names
        self._open: dict[int, Any] = {}
        self._pushed: dict[tuple[int, int], int] = {}  # by controller and axis
        self._held: tuple[object, KeyPress] | None = None
        self._repeat_in = self._in_use_for = 0.0

    @property
    def in_use(self) -> bool:
        """A screen saver doesn't notice controllers, so it must be held off meanwhile."""
        return self._in_use_for > 0 and bool(self._open)

    def start(self) -> None:
        """Looking for controllers can be slow, so it is left until the first frame is up."""
        self.started = True
        keep_xinput_loaded()
        with suppress(pygame.error):
            from pygame._sdl2 import controller

            controller.init()

    def close(self) -> None:
        if self.started:
            from pygame._sdl2 import controller

            self._open.clear()
            controller.quit()

    def read(self, event: pygame.Event) -> KeyPress | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                self._names.pop(event.instance_id, None)
                self._held = None
            case pygame.CONTROLLERBUTTONDOWN:
                return self._press(event.instance_id, event.button, _BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._release(event.instance_id, event.button)
            case pygame.CONTROLLERAXISMOTION:
                return self._move(event.instance_id, event.axis, event.value)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._held, self._in_use_for = None, 0.0
        return None

    def update(self, seconds: float) -> Iterator[KeyPress]:
        """Let time pass. Yields the repeats of a direction that is held down."""
        self._in_use_for -= seconds
        self._repeat_in -= seconds
        if self._held and self._repeat_in <= 0:
            self._repeat_in = _REPEAT_EVERY
            yield self._held[1]

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # It may have been pulled out again.
            pad = controller.Controller(index)
            number = pad.as_joystick().get_instance_id()
            is_sony = any(word in str(pad.name).lower() for word in _SONY_NAMES)
            self._open[number] = pad
            self._names[number] = dict(
                zip(_HINTED, _PLAYSTATION if is_sony else _XBOX, strict=True)
            )

    def _move(self, pad: int, axis: int, value: int) -> KeyPress | None:
        way, before = 1 if value > 0 else -1, self._pushed.get((pad, axis), 0)
        if before and value * before < _LET_GO:
            self._pushed[pad, axis] = before = 0
            self._release(pad, ("axis", axis))
        if before or abs(value) < _PUSHED:
            return None
        self._pushed[pad, axis] = way
        return self._press(pad, ("axis", axis), _AXES.get((axis, way)))

    def _press(self, pad: int, part: object, action: Action | None) -> KeyPress | None:
        if action is None:
            return None
        press = KeyPress((action,), pad=pad)
        self._held = ((pad, part), press) if action in _REPEATING else None
        self._repeat_in, self._in_use_for = _REPEAT_AFTER, _IN_USE_FOR
        return press

    def _release(self, pad: int, part: object) -> None:
        if self._held and self._held[0] == (pad, part):
            self._held = None
