"""A scene's controls, and how the mouse and the keyboard work them.

A scene declares its controls afresh each time it draws, so there is no widget tree to keep in step
with the game, the language or the window's size. Only focus and scrolling last between frames.
"""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from .actions import DIRECTIONS, Action, Command
from .canvas import Point
from .editor import Editor

Callback = Callable[[], object]
_SCROLL_STEP = 56


@dataclass
class Control:
    key: str
    rect: FRect
    label: str = ""
    press: Callback | None = None
    adjust: Callable[[int], object] | None = None  # by the left and right keys
    point: Callable[[Point], object] | None = None  # by a click at some spot in it
    drags: bool = False  # `point` follows the mouse while the button is down
    edit: Callable[[], Editor] | None = None
    scroller: "Scroller | None" = None
    repeats: bool = False  # Each of several quick presses counts, as on a stepper.


@dataclass
class Scroller:
    rect: FRect
    height: float = 0
    offset: float = 0

    def scroll(self, by: float) -> None:
        self.offset = max(0, min(self.offset + by, self.height - self.rect.h))


class Form:
    def __init__(self) -> None:
        self.controls: dict[str, Control] = {}
        self.scrollers: dict[str, Scroller] = {}
        self.shown_scrollers: list[Scroller] = []
        self.focus: str | None = None
        self.default: str | None = None  # what Enter presses until the focus moves
        self.hover: str | None = None
        self.held: str | None = None
        self.by_keyboard = False
        self.editor: Editor | None = None

    def begin(self) -> None:
        self.controls = {}
        self.shown_scrollers = []
        self.default = None

    @property
    def focused(self) -> Control | None:
        return self.controls.get(self.focus or "") or self.controls.get(self.default or "")

    @property
    def active(self) -> str | None:
        """The control that the player is at, by whichever means they used last."""
        return self.focus if self.by_keyboard else self.hover

    def set_focus(self, control: Control | None) -> None:
        self.focus = control.key if control else None
        if control is None or control.edit is None:
            self.editor = None
        elif self.editor is None or self.editor.key != control.key:
            self.editor = control.edit()
        if control and (scroller := control.scroller):
            scroller.scroll(min(0, control.rect.top - scroller.rect.top - 6))
            scroller.scroll(max(0, control.rect.bottom - scroller.rect.bottom + 6))

    def show_scroller(self, key: str, rect: FRect, height: float) -> Scroller:
        scroller = self.scrollers.setdefault(key, Scroller(rect))
        scroller.rect, scroller.height = rect, height
        scroller.scroll(0)
        if all(shown is not scroller for shown in self.shown_scrollers):
            self.shown_scrollers.append(scroller)
        return scroller

    def scroll_to(self, key: str, rect: FRect, offset: float) -> None:
        self.scrollers[key] = Scroller(rect, offset=offset)

    def at(self, point: Point) -> Control | None:
        for control in reversed(self.controls.values()):
            in_sight = control.scroller is None or control.scroller.rect.collidepoint(point)
            if in_sight and control.rect.collidepoint(point):
                return control
        return None

    def mouse_move(self, point: Point) -> bool:
        """Returns whether anything looks different."""
        held = self.controls.get(self.held or "")
        if held and held.drags and held.point:
            held.point(point)
            return True
        control = self.at(point)
        before, self.hover = self.hover, control.key if control else None
        if before == self.hover:
            return False
        self.by_keyboard = False
        return True

    def mouse_down(self, point: Point) -> bool:
        """Returns whether a control was hit."""
        control = self.at(point)
        self.by_keyboard = False
        self.held = self.hover = control.key if control else None
        editing = self.editor is not None and self.editor.key == self.held
        self.set_focus(control)
        if control and control.point and (control.drags or editing):
            control.point(point)
        return control is not None

    def mouse_up(self, point: Point) -> Control | None:
        """Returns the control that was pressed, if any."""
        control, held = self.at(point), self.held
        self.held = None
        if control is None or control.key != held or control.edit or control.drags:
            return None
        if control.point:
            control.point(point)
        elif control.press:
            control.press()
        return control

    def wheel(self, point: Point, notches: float) -> None:
        under = [s for s in self.shown_scrollers if s.rect.collidepoint(point)]
        for scroller in (under or self.shown_scrollers)[:1]:
            scroller.scroll(-notches * _SCROLL_STEP)

    def type(self, text: str) -> None:
        if self.editor and self.editor.key in self.controls:
            self.editor.type(text)

    def edit(self, command: Command) -> bool:
        """Returns whether a text field took the command."""
        editor = self.editor
        return editor is not None and editor.key in self.controls and editor.act(command)

    def act(self, command: Command) -> Control | None:
        """Returns the control that was pressed or adjusted, if any."""
        control = self.focused
        match command:
            case Action.NEXT_CONTROL | Action.PREVIOUS_CONTROL:
                self._step(1 if command is Action.NEXT_CONTROL else -1)
            case Action.PAGE_UP | Action.PAGE_DOWN:
                for scroller in self.shown_scrollers[:1]:
                    scroller.scroll(
                        scroller.rect.h * (0.9 if command is Action.PAGE_DOWN else -0.9)
                    )
            case Action.CONFIRM | Action.SELECT if control and control.press:
                self.by_keyboard = True
                control.press()
                return control
            case Action.CONFIRM | Action.SELECT if control:
                self._step(1)
            case Action.LEFT | Action.RIGHT if control and control.adjust:
                self.by_keyboard = True
                control.adjust(DIRECTIONS[command][0])
                return control
            case Action() if command in DIRECTIONS:
                self._travel(*DIRECTIONS[command])
            case _:
                return None
        self.by_keyboard = True
        return None

    def _step(self, by: int) -> None:
        order = list(self.controls.values())
        if order:
            here = self.focused
            index = order.index(here) + by if here else min(by, 0)
            self.set_focus(order[index % len(order)])

    def _travel(self, dx: int, dy: int) -> None:
        here = self.focused
        # Text with no controls in it can only be read by scrolling, so the arrows do that.
        for scroller in self.shown_scrollers if dy else []:
            if not any(control.scroller is scroller for control in self.controls.values()):
                scroller.scroll(dy * _SCROLL_STEP)
                return
        if here is None:
            self._step(1)
            return

        def distance(other: Control) -> float | None:
            a, b = here.rect, other.rect
            ahead = (b.centerx - a.centerx) * dx + (b.centery - a.centery) * dy
            if ahead < (a.w + b.w if dx else a.h + b.h) / 2 - 4:
                return None
            aside = (b.top - a.bottom, a.top - b.bottom) if dx else (b.x - a.right, a.x - b.right)
            leaves_list = here.scroller is not None and other.scroller is not here.scroller
            return ahead + 3 * max(0, *aside) + (10_000 if leaves_list else 0)

        reachable = [(far, c) for c in self.controls.values() if (far := distance(c)) is not None]
        self.set_focus(min(reachable, key=lambda pair: pair[0])[1] if reachable else here)
