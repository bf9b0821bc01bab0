"""A choice among many values. The form's `OptionList` decides what its open list shows."""

import math

import pygame
from pygame import FRect
from pygame_gui.elements import UIButton, UIDropDownMenu
from pygame_gui.elements.ui_drop_down_menu import UIExpandedDropDownState

from .. import theme
from ..canvas import Canvas
from ..option_list import ROW, OptionList, Options
from .adapter import Adapter
from .font import ElementFont
from .theme import theme_for

_MARGIN = 14  # beside the text of the control and of a row
_ARROW_ROOM = 30
_WIDEST_ROW = 460
_ROWS_MEASURED = 20
_ROW_BLOCK = "selection_list.@selection_list_item"  # in the theme
_CURRENT_ROW_BLOCK = "selection_list.#current"


class DropDown:
    def __init__(self) -> None:
        self._adapter: Adapter
        self._menu: UIDropDownMenu
        self._built_for: object = None
        self._rows: list[UIButton] = []
        self._written: dict[UIButton, tuple[str, bool]] = {}
        self._row_width: float | None = None

    def draw(self, canvas: Canvas, rect: FRect, value: str, colour: str, hovered: bool) -> None:
        corner, self._row_width = self._build(canvas, rect, value, colour), None
        self._adapter.hover((canvas.px(rect.w / 2), canvas.px(rect.h / 2)) if hovered else None)
        self._adapter.refresh()
        self._adapter.draw(canvas, corner)
        canvas.icon("down", (rect.right - 18, rect.centery), 15, theme.GOLD)

    def draw_open(
        self, canvas: Canvas, rect: FRect, value: str, colour: str, shown: OptionList
    ) -> None:
        self._row_width = self._row_width or _measure_rows(canvas, shown.options)
        shown.place(rect, self._row_width, canvas.area)
        corner = self._build(canvas, rect, value, colour, shown)
        self._show_rows(canvas, shown)
        canvas.halo(shown.rect.move(0, 5), 10, 12)
        self._adapter.draw(canvas, corner)
        canvas.icon("up", (rect.right - 18, rect.centery), 15, theme.GOLD)

    def _build(
        self, canvas: Canvas, rect: FRect, value: str, colour: str, shown: OptionList | None = None
    ) -> tuple[int, int]:
        """Returns the corner, in pixels, of the control and its list together."""
        face, panel = canvas.pixels(rect), canvas.pixels(shown.rect if shown else rect)
        whole = face.union(panel)
        face, panel = (each.move(-whole.x, -whole.y) for each in (face, panel))
        wanted = (face, panel, value, colour, canvas.scale, canvas.high_contrast)
        if wanted == self._built_for:
            return whole.topleft
        self._built_for, self._adapter = wanted, Adapter(canvas, whole.size)
        self._menu = UIDropDownMenu(
            [""], "", face, self._adapter, expansion_height_limit=face.h * 2
        )
        if shown:
            self._expand(canvas, panel, shown)
        assert self._menu.current_state
        button = self._menu.current_state.selected_option_button
        assert button
        room = face.w - canvas.px(_MARGIN + _ARROW_ROOM)
        text, button.font = _font(button).fit(value, room)
        _write(button, text, pygame.Color(theme.shown(colour, canvas.high_contrast)))
        if shown:
            button.select()
        return whole.topleft

    def _expand(self, canvas: Canvas, panel: pygame.Rect, shown: OptionList) -> None:
        """Open the list, with one blank button for each row that can be in sight at once."""
        self._menu.menu_states["closed"].should_transition = True
        self._adapter.refresh()
        state = self._menu.current_state
        assert isinstance(state, UIExpandedDropDownState) and state.options_selection_list
        selection = state.options_selection_list
        selection.set_dimensions(panel.size)
        selection.set_position(panel.topleft)
        selection.rebuild_from_changed_theme_data()  # Its corners were cut to fit its first size.
        selection.rebuild()
        selection.list_item_height = canvas.px(ROW)
        count = min(shown.options.count, math.ceil(shown.scroller.rect.h / ROW) + 1)
        rows = canvas.pixels(shown.scroller.rect.move(-shown.rect.x, -shown.rect.y))
        container = selection.list_and_scroll_bar_container
        assert container
        container.set_position(rows.move(panel.topleft).topleft)
        # The list makes buttons only for rows that fit, so it is briefly tall enough for them all.
        container.set_dimensions((rows.w, count * selection.list_item_height))
        selection.set_item_list([""] * count)
        container.set_dimensions(rows.size)
        self._rows = [item["button_element"] for item in selection.item_list]
        self._written = {}

    def _show_rows(self, canvas: Canvas, shown: OptionList) -> None:
        """A button that scrolls out at one end is reused at the other, for the next row."""
        options, offset, count = shown.options, shown.scroller.offset, len(self._rows)
        first = min(int(offset / ROW), options.count - count)
        for row in range(first, first + count):
            button = self._rows[row % count]
            name, current = options.name(row), row == options.current
            if self._written.get(button) != (name, current):
                self._written[button] = name, current
                text = _font(button).cut(name, int(button.rect.w) - canvas.px(_MARGIN))
                block = _CURRENT_ROW_BLOCK if current else _ROW_BLOCK
                _write(button, text, self._adapter.theme.get_colour("normal_text", [block]))
            button.set_relative_position((0, canvas.px(row * ROW - offset)))
            if row == shown.highlighted:
                button.select()
            else:
                button.unselect()
        self._adapter.refresh()


def _measure_rows(canvas: Canvas, options: Options) -> float:
    """The width that the rows want. Of a long list, only both ends are measured."""
    font = theme_for(canvas.scale, canvas.high_contrast).get_font([_ROW_BLOCK])
    every = range(options.count)
    names = map(options.name, {*every[:_ROWS_MEASURED], *every[-_ROWS_MEASURED:]})
    widest = max(font.size(name)[0] for name in names)
    return min(_WIDEST_ROW, widest / canvas.scale + _MARGIN + 4)


def _write(button: UIButton, text: str, colour: pygame.Color) -> None:
    button.text = text
    button.colours.update(normal_text=colour, hovered_text=colour, selected_text=colour)
    button.rebuild()


def _font(button: UIButton) -> ElementFont:
    assert isinstance(button.font, ElementFont)
    return button.font
