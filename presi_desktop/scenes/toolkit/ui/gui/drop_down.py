"""A choice among many values. The form's `OptionList` decides what its open list shows."""

import math

import pygame
from pygame import FRect
from pygame_gui.elements import UIDropDownMenu, UISelectionList

from .. import text_rendering, theme
from ..canvas import Canvas
from ..fonts import Weight
from ..option_list import ROW, OptionList, Options
from .adapter import Adapter
from .font import ElementFont

_TEXT_SIZE = 15
_MARGIN = 14  # beside the text of the control and of a row
_ARROW_ROOM = 30
_WIDEST_ROW = 460
_ROWS_MEASURED = 20


class DropDown:
    def __init__(self) -> None:
        self._face: Adapter
        self._built_for: object = None
        self._list: _List | None = None

    def draw(self, canvas: Canvas, rect: FRect, value: str, colour: str, hovered: bool) -> None:
        self._list = None
        self._draw_face(canvas, rect, value, colour, hovered)

    def draw_open(
        self, canvas: Canvas, rect: FRect, value: str, colour: str, shown: OptionList
    ) -> None:
        self._list = self._list or _List(canvas, shown.options)
        shown.place(rect, self._list.width, canvas.area)
        canvas.halo(shown.rect.move(0, 5), 10, 12)
        self._draw_face(canvas, rect, value, colour, hovered=False)
        self._list.draw(canvas, shown)

    def _draw_face(
        self, canvas: Canvas, rect: FRect, value: str, colour: str, hovered: bool
    ) -> None:
        face, is_open = canvas.pixels(rect), self._list is not None
        palette = canvas.palette_at(rect.center)
        wanted = (face.size, value, colour, is_open, canvas.scale, palette)
        if wanted != self._built_for:
            self._built_for, self._face = (
                wanted,
                Adapter(face.size, canvas, palette is theme.ON_PAPER),
            )
            menu = UIDropDownMenu([""], "", face.move_to(topleft=(0, 0)), self._face)
            button = menu.menu_states["closed"].selected_option_button
            assert button
            room = face.w - canvas.px(_MARGIN + _ARROW_ROOM)
            button.text, pixels = text_rendering.fit(
                value, canvas.px(_TEXT_SIZE), Weight.BOLD, room
            )
            button.font = ElementFont(pixels, bold=True)
            ink = pygame.Color(palette.ink(colour))
            button.colours.update(normal_text=ink, hovered_text=ink, selected_text=ink)
            button.rebuild()
            if is_open:
                button.select()
        self._face.refresh((face.w // 2, face.h // 2) if hovered else None)
        self._face.draw(canvas, face.topleft)
        canvas.icon("up" if is_open else "down", (rect.right - 18, rect.centery), 15, theme.GOLD)


class _List:
    """A selection list of only the rows in sight, since there may be thousands."""

    def __init__(self, canvas: Canvas, options: Options) -> None:
        every, pixels = range(options.count), canvas.px(_TEXT_SIZE)
        ends = map(options.name, {*every[:_ROWS_MEASURED], *every[-_ROWS_MEASURED:]})
        widest = max(text_rendering.measure(name, pixels, Weight.BOLD) for name in ends)
        self.width = min(_WIDEST_ROW, widest / canvas.scale + _MARGIN + 4)
        self._adapter: Adapter
        self._built_for: object = None

    def draw(self, canvas: Canvas, shown: OptionList) -> None:
        options, room, offset = shown.options, shown.scroller.rect, shown.scroller.offset
        rows = range(int(offset / ROW), min(options.count, math.ceil((offset + room.h) / ROW)))
        width, height = canvas.px(room.w), canvas.px(ROW)
        items = [_item(canvas, options, row, width) for row in rows]
        if self._built_for != (wanted := (items, width, canvas.scale, canvas.high_contrast)):
            size = width, len(rows) * height
            self._built_for, self._adapter = wanted, Adapter(size, canvas, on_paper=True)
            UISelectionList(pygame.Rect((0, 0), size), items, self._adapter)
        # The keys move the highlight too, so the list's mouse is put on that row.
        lit = (shown.highlighted - rows.start) * height + height // 2
        self._adapter.refresh((width // 2, lit))
        canvas.box(shown.rect, theme.PAPER, 10, theme.FAINT)
        with canvas.clipped(room):
            top = room.y + rows.start * ROW - offset
            self._adapter.draw(canvas, (canvas.px(room.x), canvas.px(top)))


def _item(canvas: Canvas, options: Options, row: int, width: int) -> str | tuple[str, str]:
    """A row's text. The current one also names its block in the theme."""
    room = width - canvas.px(_MARGIN)
    text = text_rendering.cut(options.name(row), canvas.px(_TEXT_SIZE), Weight.BOLD, room)
    return (text, "#current") if row == options.current else text
