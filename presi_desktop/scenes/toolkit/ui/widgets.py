"""The controls that a scene can draw.

The `gui` package is imported where it is first needed, to keep pygame-gui out of the launch time.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from functools import partial
from typing import NamedTuple, TypeVar

import pygame
from pygame import FRect

from presi_desktop.text import _
from presi_desktop.text.terms import Terms

from . import theme
from .actions import Action
from .canvas import Canvas, Point, centred
from .form import Callback, Control, Dimmed, Form, Role
from .layout import Flex, columns, pad
from .option_list import OptionList, Options
from .scroller import Scroller
from .transcript import Transcript

_T = TypeVar("_T")
_MOST_STEPPER_VALUES = 3
NOTICE_HEIGHT = 34  # Pages keep this much of the window's top free.


class Look(Enum):
    """A button's fill, its fill under the mouse, its text colour, its border and its edge."""

    PRIMARY = (theme.GOLD, theme.GOLD_HOVER, theme.ON_GOLD, None, theme.GOLD_EDGE)
    PLAIN = (theme.RAISED, theme.RAISED_HOVER, theme.TEXT, theme.LINE, theme.EDGE)
    GLASS = (theme.GLASS, theme.RAISED_HOVER, theme.TEXT, theme.LINE, None)
    QUIET = (None, theme.STRIPE, theme.MUTED, None, None)
    CHOSEN = (theme.GOLD_WASH, theme.GOLD_WASH, theme.GOLD, theme.GOLD, None)
    SUGGESTED = (theme.RAISED, theme.RAISED_HOVER, theme.GOLD, theme.GOLD, theme.EDGE)
    DANGER = (theme.RED_DEEP, "#b53b37", theme.TEXT, None, "#5e1a18")
    SPECIAL = (theme.BLUE_DEEP, "#2f6a98", theme.TEXT, theme.BLUE, "#173750")
    PROMPT = (theme.GLASS, theme.GLASS, theme.GOLD, theme.GOLD, None)
    DISABLED = (theme.DIMMED, theme.DIMMED, theme.FAINT, theme.LINE, None)


class Button(NamedTuple):
    """A button as data, for a scene that also looks its buttons up by their `shortcut`."""

    key: str
    rect: FRect
    label: str
    action: Callback | None
    look: Look = Look.PLAIN
    icon: str = ""
    size: float = 16
    default: bool = False
    repeats: bool = False
    shortcut: Action | None = None
    note: str = ""
    spoken: str = ""  # in place of a label that is only a sign


class Ui(Canvas):
    """A canvas on which drawing a control also declares it to the scene's form."""

    def __init__(
        self,
        surface: pygame.Surface,
        scale: float,
        terms: Terms,
        form: Form,
        high_contrast: bool,
        spoken: bool = False,
        felt: str = "",
        noticing: bool = False,
    ) -> None:
        """`felt` is what a page lies on. An overlay has none."""
        super().__init__(surface, scale, terms, high_contrast)
        self.felt = felt
        self._noticing = noticing
        self.notice_place: FRect | None = FRect(8, 1, self.area.w - 16, NOTICE_HEIGHT - 2)
        self.form = form
        self._scroller: Scroller | None = None
        self._tip: tuple[str, FRect] | None = None
        self._draw_open_list: Callable[[OptionList], None] | None = None
        form.begin()
        form.transcript = self.transcript = Transcript() if spoken else None

    def finish(self) -> None:
        """Draw what goes over the rest of the scene: scroll bars, an open list and a tooltip."""
        form, self.transcript = self.form, None
        for scroller in form.shown_scrollers:
            self._scroll_bar(scroller)
        if form.open_list and self._draw_open_list:
            self._draw_open_list(form.open_list)
            self._scroll_bar(form.open_list.scroller)
        else:
            form.open_list = None  # Its drop-down may have gone.
        if self._tip:
            from .gui import Tooltip

            form.elements.get(Tooltip, "tip").draw(self, *self._tip)

    def offer_to_notice(self, room: FRect) -> bool:
        """Make `room` the place for notices. Returns whether one is there, so that it is taken."""
        self.notice_place = room
        return self._noticing

    def declare(self, control: Control, radius: float = 10) -> bool:
        """Add a control, and draw its focus ring. Returns whether the mouse is on it."""
        form = self.form
        control.scroller = self._scroller
        form.controls[control.key] = control
        if self.transcript:
            self.transcript.add("", control.rect, control.key)
        if form.by_keyboard and control.key == (form.focus or form.default):
            self.box(control.rect.inflate(8, 8), None, radius + 4, theme.FOCUS, 2)
        return form.hover == control.key and not form.by_keyboard

    def button(
        self,
        key: str,
        rect: FRect,
        label: str,
        action: Callback | None,
        look: Look = Look.PLAIN,
        *,
        icon: str = "",
        size: float = 16,
        default: bool = False,
        repeats: bool = False,
        note: str = "",
        shortcut: Action | None = None,
    ) -> None:
        """Without an action it is disabled. A square button shows its label only as a tip.

        A `note` is a smaller line under the label.
        """
        if default and action:
            self.form.default = key
        control = Control(key, rect, label, action, repeats=repeats, value=note)
        control.chosen, control.shortcut = look is Look.CHOSEN, shortcut
        if not action and self.transcript:
            control.press, control.dimmed = None, action if isinstance(action, Dimmed) else Dimmed()
            self.declare(control)
        hovered = bool(action) and self.declare(control)
        shown = look if action or look is Look.PROMPT else Look.DISABLED
        fill, hover_fill, colour, border, edge = shown.value
        fill = hover_fill if hovered else fill
        if shown is Look.CHOSEN and self.palette_at(rect.center) is theme.ON_FELT:
            self.box(rect, theme.GLASS, 10)  # The felt is too light under its gold.
        if hovered and self.form.held == key:
            self.box(rect := FRect(rect.x, rect.y + 2, rect.w, rect.h - 2), fill, 10, border)
        elif fill and edge:
            self.raised(rect, fill, 10, edge, border)
            rect = rect.move(0, -1.5)
        elif look is not Look.QUIET or action:
            self.box(rect, fill, 10, border)
        if icon and rect.w <= rect.h * 1.25:
            self.icon(icon, rect.center, min(22, rect.h * 0.56), colour if action else theme.FAINT)
            if action and self.form.active == key != self.form.clicked:
                self.tip(label, rect)
            return
        lead = size * 1.7 if icon else 0
        middle = (rect.centerx + lead / 2, rect.centery - size * 0.56 * bool(note))
        if note:
            under = (rect.centerx, rect.centery + size * 0.7)
            self.text(
                note,
                under,
                min(size * 0.82, 8 + size * 0.3),
                colour,
                anchor="center",
                width=rect.w - 16,
            )
        bold, room = bool(action), rect.w - min(20, rect.w / 5) - lead
        written = self.text(label, middle, size, colour, bold=bold, anchor="center", width=room)
        if icon:
            self.icon(icon, (written.x - size * 1.05, middle[1]), size * 1.2, colour)

    def buttons(self, buttons: Iterable[Button]) -> None:
        for (
            key,
            rect,
            label,
            action,
            look,
            icon,
            size,
            default,
            repeats,
            shortcut,
            note,
            spoken,
        ) in buttons:
            self.button(
                key,
                rect,
                label,
                action,
                look,
                icon=icon,
                size=size,
                default=default,
                repeats=repeats,
                note=note,
                shortcut=shortcut,
            )
            self.explain(key, spoken)

    def explain(self, key: str, text: str) -> None:
        """Give speech the words that go with a control, but are written beside it."""
        if text and (control := self.form.controls.get(key)):
            control.about = text

    def tip(self, text: str, of: FRect) -> None:
        self._tip = text, of

    def choice(
        self,
        key: str,
        rect: FRect,
        values: Sequence[_T],
        value: _T,
        name: Callable[[_T], str],
        change: Callable[[_T], object],
        colour: str = theme.TEXT,
        *,
        label: str = "",
    ) -> None:
        """One of `values`: a stepper if they are few, or else a drop-down."""
        current = values.index(value) if value in values else None

        def step(by: int) -> None:
            change(values[0 if current is None else (current + by) % len(values)])

        control = Control(key, rect, label, adjust=step, repeats=True, value=name(value))
        if len(values) <= _MOST_STEPPER_VALUES:
            self._stepper(control, step, colour)
        else:
            options = Options(
                len(values), current, lambda row: name(values[row]), lambda row: change(values[row])
            )
            self._drop_down(control, options, colour)

    def switch(
        self, key: str, rect: FRect, on: bool, change: Callable[[bool], object], *, label: str = ""
    ) -> None:
        word = _("On") if on else _("Off")
        control = Control(key, rect, label, repeats=True, role=Role.SWITCH, value=word)
        control.press, control.adjust = lambda: change(not on), lambda by: change(by > 0)
        hovered = self.declare(control)
        self.box(rect, theme.RAISED_HOVER if hovered else theme.RAISED, 10, theme.LINE)
        track = centred((rect.right - 32, rect.centery), 42, 22)
        self.box(track, theme.GOLD if on else theme.WELL, 11, theme.LINE)
        knob = centred((track.centerx + (10 if on else -10), track.centery), 16, 16)
        self.box(knob, theme.ON_GOLD if on else theme.MUTED, 8)
        self.text(
            word, (rect.x + 14, rect.centery), 15, theme.TEXT if on else theme.MUTED, bold=True
        )

    def slider(
        self,
        key: str,
        rect: FRect,
        value: int,
        most: int,
        change: Callable[[int], object],
        step: int = 1,
        *,
        label: str = "",
    ) -> None:
        """A whole number from 0 to `most`."""
        track = centred(rect.center, rect.w - 24, 6)

        def go(to: float) -> None:
            if (new := max(0, min(most, round(to / step) * step))) != value:
                change(new)

        control = Control(key, rect, label, role=Role.SLIDER, value=str(value))
        control.drags = control.repeats = True
        control.adjust = lambda by: go(value + by * step)
        control.point = lambda at: go((at[0] - track.x) / track.w * most)
        hovered = self.declare(control)
        filled = track.w * value / max(1, most)
        self.box(track, theme.FAINT, 3, alpha=0.5)
        with self.clipped(FRect(track.x, track.y - 1, filled, track.h + 2)):
            self.box(track, theme.GOLD, 3)
        knob = centred((track.x + filled, track.centery), 18, 18)
        self.box(knob, theme.GOLD_HOVER if hovered else theme.GOLD, 9, theme.GOLD_EDGE)

    def field(
        self,
        key: str,
        rect: FRect,
        text: str,
        change: Callable[[str], None],
        *,
        hint: str = "",
        limit: int = 200,
        submit: Callback | None = None,
        label: str = "",
    ) -> None:
        """A line of text to edit. `hint` shows while it is empty, and Enter calls `submit`."""
        from .gui import TextField

        field = self.form.elements.get(TextField, key)
        control = Control(key, rect, label, submit, role=Role.TEXT_FIELD, value=text, field=field)
        control.retype, control.limit, control.about = change, limit, "" if text else hint
        hovered = self.declare(control)
        field.update(text, change, limit, focused=self.form.focus == key)
        with self.unspoken():
            control.keyboard_icon = field.draw(self, rect, hint, hovered)

    def tabs(
        self,
        key: str,
        rect: FRect,
        values: Sequence[_T],
        value: _T,
        name: Callable[[_T], str],
        change: Callable[[_T], object],
        *,
        label: str = "",
    ) -> None:
        widths = [Flex(self.text_width(name(each), 16, True) + 32) for each in values]
        cells = columns(rect, *widths)

        def step(by: int) -> None:
            change(values[(values.index(value) + by) % len(values)])

        def point(at: Point) -> None:
            change(values[sum(at[0] >= cell.x for cell in cells[1:])])

        control = Control(key, rect, label, partial(step, 1), step, point, repeats=True)
        control.role, control.value = Role.TABS, name(value)
        self.declare(control, rect.h / 2)
        self.box(rect, theme.STRIPE, rect.h / 2)
        for each, cell in zip(values, (pad(cell, 3) for cell in cells), strict=True):
            if each == value:
                self.box(cell, theme.GOLD, cell.h / 2)
            colour = theme.ON_GOLD if each == value else theme.MUTED
            room = cell.w - 6
            self.text(name(each), cell.center, 16, colour, bold=True, anchor="center", width=room)
        self.set_topic(value)

    @contextmanager
    def scrolling(self, key: str, rect: FRect, height: float) -> Iterator[float]:
        """Show `height` points of content through `rect`. Yields the y at which to begin."""
        self._scroller = scroller = self.form.show_scroller(key, rect, height)
        with self.clipped(rect.inflate(12, 0)):
            yield rect.y - scroller.offset
        self._scroller = None

    def _stepper(self, control: Control, step: Callable[[int], None], colour: str) -> None:
        rect = control.rect
        control.role, control.press = Role.STEPPER, partial(step, 1)
        control.point = lambda at: step(-1 if at[0] < rect.x + min(56, rect.w / 2) else 1)
        hovered = self.declare(control)
        self.box(rect, theme.RAISED_HOVER if hovered else theme.RAISED, 10, theme.LINE)
        self.icon("left", (rect.x + 17, rect.centery), 15, theme.GOLD)
        self.icon("right", (rect.right - 17, rect.centery), 15, theme.GOLD)
        room = rect.w - 58
        self.text(control.value, rect.center, 15, colour, bold=True, anchor="center", width=room)

    def _drop_down(self, control: Control, options: Options, colour: str) -> None:
        from .gui import DropDown

        form, face = self.form, (control.rect, control.value, colour)
        control.role, control.options = Role.DROP_DOWN, options
        control.press = partial(form.open, control.key, options)
        hovered = self.declare(control)
        drop_down, shown = form.elements.get(DropDown, control.key), form.open_list
        # The scene may change under an open list, which closes if its rows are no longer the same.
        if shown and shown.key == control.key and shown.options.count == options.count:
            shown.options = options
            self._draw_open_list = partial(drop_down.draw_open, self, *face)
        else:
            drop_down.draw(self, *face, hovered)

    def _scroll_bar(self, scroller: Scroller) -> None:
        if room := scroller.bar:
            from .gui import ScrollBar

            self.form.scroll_bars[scroller] = bar = self.form.elements.get(ScrollBar, scroller.key)
            bar.draw(self, room, scroller, hovered=self.form.hovered_bar is scroller)
