"""A line of text to edit."""

import math
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import FRect
from pygame_gui.elements import UITextEntryLine

from presi_desktop.storage.typed_text import next_word_edge, typeable, word_around

from .. import theme
from ..actions import Action, Command
from ..canvas import Canvas, Point
from ..layout import Icon
from ..text_positions import TextPositions
from .adapter import Adapter

# What the entry is sent for each action. The player's own keys are read in core.bindings.
_ENTRY_KEYS: dict[Command, tuple[int, int]] = {
    Action.LEFT: (pygame.K_LEFT, 0),
    Action.RIGHT: (pygame.K_RIGHT, 0),
    Action.HOME: (pygame.K_HOME, 0),
    Action.END: (pygame.K_END, 0),
    Action.EXTEND_LEFT: (pygame.K_LEFT, pygame.KMOD_SHIFT),
    Action.EXTEND_RIGHT: (pygame.K_RIGHT, pygame.KMOD_SHIFT),
    Action.EXTEND_HOME: (pygame.K_HOME, pygame.KMOD_SHIFT),
    Action.EXTEND_END: (pygame.K_END, pygame.KMOD_SHIFT),
    Action.BACKSPACE: (pygame.K_BACKSPACE, 0),
    Action.DELETE: (pygame.K_DELETE, 0),
    Action.SELECT_ALL: (pygame.K_a, pygame.KMOD_CTRL),
}
_SIDEWAYS: tuple[tuple[Command, Command], ...] = (
    (Action.LEFT, Action.RIGHT),
    (Action.EXTEND_LEFT, Action.EXTEND_RIGHT),
    (Action.WORD_LEFT, Action.WORD_RIGHT),
    (Action.EXTEND_WORD_LEFT, Action.EXTEND_WORD_RIGHT),
)
_MIRRORED = {**dict(_SIDEWAYS), **{right: left for left, right in _SIDEWAYS}}
_TEXT_SIZE = 15
_PADDING = 12
_DOUBLE_CLICK_REACH = 5  # points
_ICON_ROOM = 34
_ICON_FROM = 130  # A narrower field holds a number, and has buttons beside it.


class _Entry(UITextEntryLine):
    """Holds the text and the selection, and edits them."""

    def rebuild(self) -> None:
        """The field draws it. pygame-gui would put letters in typing order, which is wrong for
        Hebrew and Arabic, and has no place for an input method's composition.
        """

    def insert(self, text: str) -> None:
        self.process_event(pygame.Event(pygame.TEXTINPUT, text=typeable(text)[: self.length_limit]))

    def select(self, anchor: int, caret: int) -> None:
        self.select_range, self.edit_position = [anchor, caret], caret


class TextField:
    """Taking the focus selects all its text."""

    def __init__(self) -> None:
        self.caret_rect = FRect()  # where an input method should show its candidates
        self._entry = _Entry(pygame.Rect(0, 0, 1, 1), Adapter((1, 1)))
        self._change: Callable[[str], None]
        self._composition = ("", 0)  # an input method's unfinished text, and the caret in it
        self._positions = TextPositions("", 1)
        self._left, self._scale, self._scrolled = 0.0, 1.0, 0
        self._clicks, self._clicked_at, self._clicked_x = 0, -math.inf, 0.0
        self._dragging = self._selects_all_on_release = False

    def update(self, text: str, change: Callable[[str], None], limit: int, focused: bool) -> None:
        """Follow the scene, which may have refused or corrected what was typed."""
        entry, self._change = self._entry, change
        if text != entry.text or focused != entry.is_focused:
            entry.text, self._composition = text, ("", 0)
            entry.select(0, len(text))
        entry.set_text_length_limit(limit)
        entry.is_focused = focused  # `focus` and `unfocus` would change the game's key repeat.

    def draw(self, canvas: Canvas, rect: FRect, hint: str, hovered: bool) -> FRect | None:
        """Returns the place of the keyboard's icon, which shows while the field has the focus."""
        entry, inner, icon = self._entry, rect.inflate(-2 * _PADDING, 0), None
        border = theme.GOLD if entry.is_focused else theme.FAINT if hovered else theme.LINE
        canvas.box(rect, theme.WELL, 10, border)
        if entry.is_focused and rect.w >= _ICON_FROM:
            icon = FRect(rect.right - _ICON_ROOM, rect.y, _ICON_ROOM, rect.h)
            inner.w = icon.x - inner.x
            canvas.icon("keyboard", icon.center, Icon.MEDIUM, theme.FAINT)
        if not entry.text and not self._composition[0]:
            clear_of_caret = inner.x + 3, inner.centery
            canvas.text(hint, clear_of_caret, _TEXT_SIZE, theme.FAINT, width=inner.w - 3)
        if entry.is_focused:
            with canvas.clipped(inner.inflate(4, 0)):
                self._draw_editing(canvas, inner)
        else:
            self._lay_out(canvas, inner, entry.text, 0)
            canvas.text(entry.text, inner.midleft, _TEXT_SIZE, width=inner.w)
        return icon

    def type(self, text: str) -> None:
        self._composition = ("", 0)
        self._entry.insert(text)
        self._change(self._entry.text)

    def compose(self, text: str, caret: int) -> None:
        self._composition = (typeable(text), caret)

    def act(self, command: Command) -> bool:
        """Returns whether the command belongs to the field."""
        if self._composition[0]:  # The keys are the input method's, Enter included.
            if command is Action.BACK:
                self.compose("", 0)
            return True
        before = self._entry.text
        mirrored = self._positions.right_to_left
        taken = self._edit(_MIRRORED.get(command, command) if mirrored else command)
        if self._entry.text != before:
            self._change(self._entry.text)
        return taken

    def mouse_down(self, point: Point, now: float) -> None:
        """One click places the caret, two select a word, and three select everything."""
        entry, index = self._entry, self._index_at(point)
        soon = now - self._clicked_at < entry.ui_manager.get_double_click_time()
        again = soon and abs(point[0] - self._clicked_x) <= _DOUBLE_CLICK_REACH
        self._clicks = self._clicks + 1 if again else 1
        self._clicked_at, self._clicked_x = now, point[0]
        self._dragging, self._selects_all_on_release = self._clicks == 1, not entry.is_focused
        entry.is_focused = True
        if self._clicks == 1:
            entry.select(index, index)
        elif self._clicks == 2:
            entry.select(*word_around(entry.text, index))
        else:
            entry.select(0, len(entry.text))

    def mouse_move(self, point: Point) -> None:
        if self._dragging:
            self._entry.select(self._anchor, self._index_at(point))

    def mouse_up(self) -> None:
        entry, self._dragging = self._entry, False
        if self._selects_all_on_release and self._anchor == entry.edit_position:
            entry.select(0, len(entry.text))

    @property
    def selection(self) -> tuple[int, int]:
        caret = self._entry.edit_position
        return min(self._anchor, caret), max(self._anchor, caret)

    @property
    def _anchor(self) -> int:
        """The end of the selection that the caret is not at."""
        (first, second), caret = self._entry.select_range, self._entry.edit_position
        return int(caret if first == second else second if caret == first else first)

    def _edit(self, command: Command) -> bool:
        entry = self._entry
        text, caret = entry.text, entry.edit_position
        start, end = self.selection
        match command:
            case _ if command in _ENTRY_KEYS:
                key, modifiers = _ENTRY_KEYS[command]
                entry.process_event(pygame.Event(pygame.KEYDOWN, key=key, mod=modifiers))
            case Action.WORD_LEFT | Action.WORD_RIGHT:
                to = next_word_edge(text, caret, command is Action.WORD_RIGHT)
                entry.select(to, to)
            case Action.EXTEND_WORD_LEFT | Action.EXTEND_WORD_RIGHT:
                forward = command is Action.EXTEND_WORD_RIGHT
                entry.select(self._anchor, next_word_edge(text, caret, forward))
            case Action.BACKSPACE_WORD:
                if start == end:
                    entry.select(caret, next_word_edge(text, caret, forward=False))
                self._edit(Action.BACKSPACE)
            case Action.COPY | Action.CUT | Action.PASTE:
                self._use_clipboard(command)
            case _:
                return command is Action.SELECT  # The space comes as text.
        return True

    def _use_clipboard(self, action: Action) -> None:
        """The entry's own paste keeps control characters, and refuses all of a text too long."""
        start, end = self.selection
        with suppress(pygame.error, UnicodeError):  # there may be no clipboard, or junk in it
            if action is Action.PASTE:
                self._entry.insert(pygame.scrap.get_text())
            elif start < end:
                pygame.scrap.put_text(self._entry.text[start:end])
                if action is Action.CUT:
                    self._edit(Action.DELETE)

    def _index_at(self, point: Point) -> int:
        index = self._positions.index_at((point[0] - self._left) * self._scale)
        return min(index, len(self._entry.text))

    def _lay_out(self, canvas: Canvas, inner: FRect, text: str, caret: int) -> float:
        """Scroll no further than it takes to show the caret. Returns the caret's x."""
        self._positions = TextPositions(text, canvas.px(_TEXT_SIZE))
        x, room = self._positions.x_of(caret), canvas.px(inner.w)
        self._scrolled = max(0, x - room, min(self._scrolled, x, self._positions.width - room))
        self._left, self._scale = inner.x - self._scrolled / canvas.scale, canvas.scale
        return self._left + x / canvas.scale

    def _draw_editing(self, canvas: Canvas, inner: FRect) -> None:
        entry, y = self._entry, inner.centery
        text, caret = entry.text, entry.edit_position
        start, end = self.selection
        composed, composed_caret = self._composition
        mark, mark_colour = FRect(0, y - 11, 0, 22), theme.SELECTION
        if composed:  # It takes the selection's place, and is underlined.
            text = text[:start] + composed + text[end:]
            end, caret = start + len(composed), start + min(composed_caret, len(composed))
            mark, mark_colour = FRect(0, y + 10, 0, 1.5), theme.MUTED
        x = self._lay_out(canvas, inner, text, caret)
        for left, right in self._positions.spans(start, end):
            span = mark.move_to(x=self._left + left / canvas.scale, w=(right - left) / canvas.scale)
            canvas.fill(span, mark_colour)
        canvas.text(text, (self._left, y), _TEXT_SIZE)
        canvas.fill(FRect(x, y - 10, 1.5, 20), theme.MUTED)
        self.caret_rect = FRect(x, inner.y, 1.5, inner.h)
