"""Buttons, cyclers, switches, sliders, text fields, tabs and scrolling."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from typing import NamedTuple, TypeVar

import pygame
from pygame import FRect

from presi_desktop.wording import _

from . import theme
from .actions import Action
from .canvas import Canvas, Point, centred
from .editor import Editor
from .form import Callback, Control, Form, Scroller

_T = TypeVar("_T")


class Look(Enum):
    """A button's fill, its fill under the mouse, its lettering and its border."""

    PRIMARY = (theme.GOLD, theme.GOLD_HOVER, theme.ON_GOLD, None)
    PLAIN = (theme.RAISED, theme.RAISED_HOVER, theme.TEXT, theme.LINE)
    GLASS = (theme.GLASS, theme.RAISED_HOVER, theme.TEXT, theme.LINE)
    QUIET = (None, theme.RAISED, theme.MUTED, None)
    CHOSEN = (theme.GOLD_WASH, theme.GOLD_WASH, theme.GOLD, theme.GOLD)
    DANGER = (theme.RED_DEEP, "#b53b37", theme.TEXT, None)
    SPECIAL = (theme.BLUE_DEEP, "#3473a3", theme.TEXT, theme.BLUE)
    PROMPT = (theme.GLASS, theme.GLASS, theme.GOLD, theme.GOLD)
    DISABLED = (theme.GLASS, theme.GLASS, theme.MUTED, theme.LINE)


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


class Ui(Canvas):
    """A canvas on which drawing a control also declares it to the scene's form."""

    def __init__(
        self, surface: pygame.Surface, scale: float, form: Form, high_contrast: bool
    ) -> None:
        super().__init__(surface, scale, high_contrast)
        self.form = form
        self._scroller: Scroller | None = None
        form.begin()

    def declare(self, control: Control, radius: float = 10) -> bool:
        """Add a control, ringed if it has the focus. Returns whether the mouse is on it."""
        form = self.form
        control.scroller = self._scroller
        form.controls[control.key] = control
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
    ) -> None:
        """Without an action it is disabled. A square button shows its label only as a tip."""
        if default and action:
            self.form.default = key
        if action and look is Look.PRIMARY:
            self.halo(rect.move(0, 3), 10, 8, "#00000070")
        control = Control(key, rect, label, action, repeats=repeats)
        hovered = action is not None and self.declare(control)
        shown = look if action or look is Look.PROMPT else Look.DISABLED
        fill, hover_fill, colour, border = shown.value
        if hovered and self.form.held == key:
            rect = rect.move(0, 1)
        self.box(rect, hover_fill if hovered else fill, 10, border)
        if icon and rect.w <= rect.h * 1.25:
            self.icon(icon, rect.center, min(22, rect.h * 0.56), colour if action else theme.FAINT)
            if action and self.form.active == key:
                self.tip(label, rect)
            return
        lead = size * 1.7 if icon else 0
        middle = (rect.centerx + lead / 2, rect.centery)
        bold, room = action is not None, rect.w - 20 - lead
        written = self.text(label, middle, size, colour, bold=bold, anchor="center", width=room)
        if icon:
            self.icon(icon, (written.x - size * 1.05, rect.centery), size * 1.2, colour)

    def buttons(self, buttons: Iterable[Button]) -> None:
        for key, rect, label, action, look, icon, size, default, repeats, _shortcut in buttons:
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
            )

    def tip(self, text: str, of: FRect) -> None:
        half = self.text_width(text, 12, True) / 2 + 14
        x = max(half, min(self.area.w - half, of.centerx))
        self.pill(text, (x, of.top - 15 if of.top > 40 else of.bottom + 16), 12, theme.WELL)

    def choice(
        self,
        key: str,
        rect: FRect,
        values: Sequence[_T],
        value: _T,
        name: Callable[[_T], str],
        change: Callable[[_T], object],
        colour: str = theme.TEXT,
    ) -> None:
        """One of `values`, with an arrow at each end to step through them."""

        def step(by: int) -> None:
            index = values.index(value) + by if value in values else 0
            change(values[index % len(values)])

        def point(at: Point) -> None:
            step(-1 if at[0] < rect.x + min(56, rect.w / 2) else 1)

        control = Control(key, rect, name(value), lambda: step(1), step, point, repeats=True)
        hovered = self.declare(control)
        self.box(rect, theme.RAISED_HOVER if hovered else theme.RAISED, 10, theme.LINE)
        self.icon("left", (rect.x + 17, rect.centery), 15, theme.GOLD)
        self.icon("right", (rect.right - 17, rect.centery), 15, theme.GOLD)
        room = rect.w - 58
        self.text(name(value), rect.center, 15, colour, bold=True, anchor="center", width=room)

    def switch(self, key: str, rect: FRect, on: bool, change: Callable[[bool], object]) -> None:
        word = _("On") if on else _("Off")
        hovered = self.declare(
            Control(
                key, rect, word, lambda: change(not on), lambda by: change(by > 0), repeats=True
            )
        )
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
    ) -> None:
        """A whole number from 0 to `most`."""
        track = centred(rect.center, rect.w - 24, 6)

        def go(to: float) -> None:
            if (new := max(0, min(most, round(to / step) * step))) != value:
                change(new)

        control = Control(key, rect, str(value), drags=True, repeats=True)
        control.adjust = lambda by: go(value + by * step)
        control.point = lambda at: go((at[0] - track.x) / track.w * most)
        hovered = self.declare(control)
        filled = track.w * value / max(1, most)
        self.box(track, theme.RAISED_HOVER, 3)
        with self.clipped(FRect(track.x, track.y - 1, filled, track.h + 2)):
            self.box(track, theme.GOLD, 3)
        knob = centred((track.x + filled, track.centery), 18, 18)
        self.box(knob, theme.GOLD_HOVER if hovered else theme.GOLD, 9)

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
    ) -> None:
        """A line of text to edit. `hint` shows while it is empty, and Enter calls `submit`."""
        inner = rect.inflate(-24, 0)
        control = Control(key, rect, text, submit, edit=lambda: Editor(key, text, limit, change))
        editor = self.form.editor
        if self.form.focus == key and (editor is None or (editor.key, editor.text) != (key, text)):
            self.form.editor = None
            self.form.set_focus(control)
        editor = self.form.editor if self.form.focus == key else None
        hovered = self.declare(control)
        edge = theme.GOLD if editor else theme.FAINT if hovered else theme.LINE
        self.box(rect, theme.WELL, 10, edge)
        if not text:
            self.text(hint, inner.midleft, 15, theme.FAINT, width=inner.w)
        if editor is None:
            self.text(text, inner.midleft, 15, width=inner.w)
            return
        editor.changed = change
        left = inner.x - max(0, self.text_width(text[: editor.caret], 15) - inner.w)

        def x_of(index: int) -> float:
            return left + self.text_width(text[:index], 15)

        control.point = lambda at: editor.move(
            bisect(range(len(text)), at[0], key=lambda index: (x_of(index) + x_of(index + 1)) / 2)
        )
        start, end = map(x_of, editor.selection)
        with self.clipped(inner.inflate(4, 0)):
            if end > start:
                self.box(FRect(start, rect.centery - 11, end - start, 22), theme.BLUE_DEEP, 2)
            self.text(text, (left, rect.centery), 15)
            self.box(FRect(x_of(editor.caret), rect.centery - 10, 1.5, 20), theme.GOLD, 0)

    def tabs(
        self,
        key: str,
        rect: FRect,
        values: Sequence[_T],
        value: _T,
        name: Callable[[_T], str],
        change: Callable[[_T], object],
    ) -> None:
        width = rect.w / len(values)

        def step(by: int) -> None:
            change(values[(values.index(value) + by) % len(values)])

        def point(at: Point) -> None:
            change(values[min(len(values) - 1, int((at[0] - rect.x) / width))])

        self.declare(Control(key, rect, name(value), lambda: step(1), step, point, repeats=True))
        self.box(rect, theme.WELL, 10, theme.LINE)
        for index, each in enumerate(values):
            cell = FRect(rect.x + index * width, rect.y, width, rect.h).inflate(-6, -6)
            if each == value:
                self.box(cell, theme.GOLD, 8)
            colour = theme.ON_GOLD if each == value else theme.MUTED
            room = cell.w - 10
            self.text(name(each), cell.center, 15, colour, bold=True, anchor="center", width=room)

    @contextmanager
    def scrolling(self, key: str, rect: FRect, height: float) -> Iterator[float]:
        """Show `height` points of content through `rect`. Yields the y at which to begin."""
        self._scroller = scroller = self.form.show_scroller(key, rect, height)
        with self.clipped(rect.inflate(12, 0)):
            yield rect.y - scroller.offset
        self._scroller = None
        if height > rect.h + 1:
            length = max(28, rect.h * rect.h / height)
            y = rect.y + (rect.h - length) * scroller.offset / (height - rect.h)
            self.box(FRect(rect.right + 7, rect.y, 4, rect.h), theme.STRIPE, 2)
            self.box(FRect(rect.right + 7, y, 4, length), theme.FAINT, 2)
