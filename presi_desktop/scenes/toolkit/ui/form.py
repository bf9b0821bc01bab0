"""A scene's controls, and what the mouse and the keyboard do to them.

A scene declares its controls afresh each time it draws, so there is no widget tree to keep in step
with the game, the language or the window's size. What lasts between frames is kept here by key: the
focus, scroll positions, the open drop-down and the pygame-gui elements.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING

from pygame import FRect

from .actions import DIRECTIONS, Action, Command, Composing, KeyPress, Typed
from .canvas import Point
from .element_cache import ElementCache
from .option_list import OptionList, Options
from .scroller import STEP, Scroller
from .transcript import Transcript

if TYPE_CHECKING:
    from .gui import ScrollBar, TextField

Callback = Callable[[], object]


@dataclass(frozen=True)
class Dimmed:
    """Takes the place of a button's action, to say why it has none. It is false."""

    reason: str = ""  # empty if the label says it

    def __bool__(self) -> bool:
        return False

    def __call__(self) -> None:
        """Does nothing."""


class Role(Enum):
    BUTTON = auto()
    STEPPER = auto()
    DROP_DOWN = auto()
    SWITCH = auto()
    SLIDER = auto()
    TEXT_FIELD = auto()
    TABS = auto()


@dataclass
class Control:
    key: str
    rect: FRect
    label: str = ""  # what it is for, such as "Language"
    press: Callback | None = None
    adjust: Callable[[int], object] | None = None  # by the left and right keys
    point: Callable[[Point], object] | None = None  # by a click at some spot in it
    drags: bool = False  # `point` follows the mouse while the button is down
    scroller: Scroller | None = None
    repeats: bool = False  # Each of several quick presses counts, as on a stepper.
    role: Role = Role.BUTTON
    value: str = ""  # what it is set to, such as "English"
    field: "TextField | None" = None
    options: Options | None = None  # of a drop-down
    dimmed: Dimmed | None = None  # Such a control is declared only for speech.
    chosen: bool = False
    about: str = ""  # what is written beside it, for speech
    shortcut: Action | None = None
    retype: Callable[[str], None] | None = None  # sets a field's text
    limit: int = 0  # of a field's length
    keyboard_icon: FRect | None = None  # the part of a field that opens the on-screen keyboard

    @property
    def in_sight(self) -> FRect:
        """The part that is not scrolled away."""
        return self.rect.clip(self.scroller.rect) if self.scroller else self.rect


class Form:
    def __init__(self) -> None:
        self.controls: dict[str, Control] = {}
        self.elements = ElementCache()
        self.scrollers: dict[str, Scroller] = {}
        self.shown_scrollers: list[Scroller] = []
        self.scroll_bars: dict[Scroller, ScrollBar] = {}
        self.open_list: OptionList | None = None  # While there is one, it gets all input.
        self.focus: str | None = None
        self.default: str | None = None  # what Enter presses until the focus moves
        self.hover: str | None = None
        self.held: str | None = None
        self.clicked: str | None = None  # until the pointer leaves it
        self.hovered_bar: Scroller | None = None
        self.by_keyboard = False
        self.transcript: Transcript | None = None  # of the last frame, while speech is on
        self.clock = 0.0  # seconds, for timing double-clicks and typed searches
        self._dragged_bar: tuple[Scroller, ScrollBar] | None = None

    def begin(self) -> None:
        self.controls = {}
        self.shown_scrollers = []
        self.scroll_bars = {}
        self.default = None
        self.elements.drop_unused()

    @property
    def focused(self) -> Control | None:
        return self.controls.get(self.focus or "") or self.controls.get(self.default or "")

    @property
    def focused_field(self) -> "TextField | None":
        control = self.controls.get(self.focus or "")
        return control.field if control else None

    @property
    def active(self) -> str | None:
        """The key of the focused control, or of the hovered one if the mouse was used last."""
        return self.focus if self.by_keyboard else self.hover

    @property
    def has_mouse(self) -> bool:
        """Whether a press on a control or a scroll bar is in progress."""
        return bool(self.held or self._dragged_bar)

    def set_focus(self, control: Control | None) -> None:
        self.focus = control.key if control else None
        if control and control.scroller:
            control.scroller.reveal(control.rect.top - 6, control.rect.bottom + 6)

    def show_scroller(self, key: str, rect: FRect, height: float) -> Scroller:
        scroller = self.scrollers.setdefault(key, Scroller(key, rect))
        scroller.rect, scroller.height = rect, height
        scroller.scroll(0)
        if scroller not in self.shown_scrollers:
            self.shown_scrollers.append(scroller)
        return scroller

    def scroll_to(self, key: str, rect: FRect, offset: float) -> None:
        """Does nothing while the player is dragging its bar."""
        scroller = self.scrollers.setdefault(key, Scroller(key, rect))
        if not (self._dragged_bar and self._dragged_bar[0] is scroller):
            scroller.offset = offset

    def at(self, point: Point) -> Control | None:
        for control in reversed(self.controls.values()):
            in_sight = control.scroller is None or control.scroller.rect.collidepoint(point)
            if in_sight and control.rect.collidepoint(point):
                return control
        return None

    def mouse_move(self, point: Point) -> bool:
        """Returns whether anything looks different."""
        held = self.controls.get(self.held or "")
        if self._dragged_bar:
            scroller, bar = self._dragged_bar
            bar.mouse_move(point, scroller)
        elif held and held.field:
            held.field.mouse_move(point)
        elif held and held.drags and held.point:
            held.point(point)
        else:
            return self._hover(point)
        return True

    def mouse_down(self, point: Point) -> bool:
        """Returns whether the form took the press."""
        self.release()
        self.by_keyboard = False
        if scroller := self._bar_at(point):
            self._dragged_bar = scroller, self.scroll_bars[scroller]
            self.scroll_bars[scroller].mouse_down(point, scroller)
            return True
        if self.open_list:
            if self.open_list.rect.collidepoint(point):
                self.held = self.open_list.key
            else:
                self.open_list = None
            return True
        control = self.at(point)
        self.held = self.hover = self.focus = control.key if control else None
        if control and control.field:
            control.field.mouse_down(point, self.clock)
        elif control and control.point and control.drags:
            control.point(point)
        return control is not None

    def mouse_up(self, point: Point) -> Control | None:
        """Returns the control that was pressed, if any."""
        control, held = self.at(point), self.held
        self.release()
        if self.open_list:
            row = self.open_list.row_at(point)
            return self._choose(self.open_list, row) if held and row is not None else None
        if control is None or control.key != held:
            return None
        self.clicked = control.key
        self.set_focus(control)  # Any sooner, it could scroll out from under the mouse.
        if control.field or control.drags:
            return None
        if control.point:
            control.point(point)
        elif control.press:
            control.press()
        return control

    def release(self) -> None:
        """End the press in progress, if any, without pressing anything."""
        held = self.controls.get(self.held or "")
        if held and held.field:
            held.field.mouse_up()
        if self._dragged_bar:
            self._dragged_bar[1].mouse_up()
        self.held = self.clicked = self._dragged_bar = None

    def wheel(self, point: Point, notches: float) -> None:
        if self.open_list:
            self.open_list.scroller.scroll(-notches * STEP)
            self.open_list.hover(point)
            return
        under = [s for s in self.shown_scrollers if s.rect.collidepoint(point)]
        for scroller in (under or self.shown_scrollers)[:1]:
            scroller.scroll(-notches * STEP)

    def swipe(self, start: Point, by: float) -> bool:
        """Scroll what lies under a press, and end the press. Returns whether anything does."""
        held = self.controls.get(self.held or "")
        scrollers = [self.open_list.scroller] if self.open_list else self.shown_scrollers
        under = next((s for s in scrollers if s.bar and s.rect.collidepoint(start)), None)
        if under is None or self._dragged_bar or (held and (held.drags or held.field)):
            return False
        self.release()
        under.scroll(-by)
        return True

    def type(self, given: Typed | Composing) -> None:
        field = self.focused_field
        if field and isinstance(given, Typed):
            field.type(given.text)
        elif field and isinstance(given, Composing):
            field.compose(given.text, given.caret)

    def open(self, key: str, options: Options) -> None:
        """Open the list of a drop-down."""
        self.focus, self.hover, self.open_list = key, None, OptionList(key, options)

    def search(self, letter: str) -> None:
        """Look for a typed letter in the drop-down that has the focus, opening it if need be."""
        control = self.focused
        if control and control.options and not self.open_list:
            self.open(control.key, control.options)
        if self.open_list:
            self.by_keyboard = True
            self.open_list.search(letter, self.clock)

    def act_in_list(self, shown: OptionList, press: KeyPress) -> Control | None:
        """Returns the drop-down, if the key chose one of its values."""
        command = press.commands[-1] if press.commands else None
        self.by_keyboard = True
        match command:
            case Action.SELECT if shown.is_searching(self.clock):
                self.search(" ")
            case Action.CONFIRM | Action.SELECT:
                return self._choose(shown, shown.highlighted)
            case Action.BACK:
                self.open_list = None
            case Action.NEXT_CONTROL | Action.PREVIOUS_CONTROL:
                self.open_list = None
                self.act(command)
            case _ if press.letter:
                self.search(press.letter)
            case Action():
                shown.move(command)
        return None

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
            case Action.SEARCH if "search" in self.controls:
                self.set_focus(self.controls["search"])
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
                self._move_focus(*DIRECTIONS[command])
            case _:
                return None
        self.by_keyboard = True
        return None

    def _hover(self, point: Point) -> bool:
        control = None if self.open_list else self.at(point)
        before = self.hover, self.hovered_bar
        self.hover, self.hovered_bar = control.key if control else None, self._bar_at(point)
        moved_in_list = self.open_list is not None and self.open_list.hover(point)
        if before == (self.hover, self.hovered_bar) and not moved_in_list:
            return False
        self.by_keyboard, self.clicked = False, None
        return True

    def _bar_at(self, point: Point) -> Scroller | None:
        if self.open_list:
            reachable = [self.open_list.scroller]
        else:
            reachable = [] if self.at(point) else self.shown_scrollers
        for scroller in reachable:
            if scroller in self.scroll_bars and scroller.bar and scroller.bar.collidepoint(point):
                return scroller
        return None

    def _choose(self, shown: OptionList, row: int) -> Control:
        self.open_list = None
        # The list has gone, so the rest of a double-click would press whatever lay under it.
        control = replace(self.controls[shown.key], repeats=False)
        if row != shown.options.current:
            shown.options.choose(row)
        return control

    def _step(self, by: int) -> None:
        order = list(self.controls.values())
        if order:
            here = self.focused
            index = order.index(here) + by if here else min(by, 0)
            self.set_focus(order[index % len(order)])

    def _move_focus(self, dx: int, dy: int) -> None:
        here = self.focused
        # Text with no controls in it can only be read by scrolling, so the arrows do that.
        for scroller in self.shown_scrollers if dy else []:
            if not any(control.scroller is scroller for control in self.controls.values()):
                scroller.scroll(dy * STEP)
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
