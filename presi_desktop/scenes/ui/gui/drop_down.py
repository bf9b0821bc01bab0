"""A choice among many values. The form's `OptionList` decides what its open list shows."""

import math

import pygame
from pygame import FRect
from pygame_gui.elements import UIButton, UIDropDownMenu, UISelectionList
from pygame_gui.elements.ui_drop_down_menu import UIExpandedDropDownState

from .. import theme
from ..canvas import Canvas
from ..option_list import ROW, OptionList, Options
from .adapter import Adapter
from .font import Font

_MARGIN = 14  # beside the text of the control and of a row
_ARROW_ROOM = 30
_WIDEST_ROW = 460
_ROWS_MEASURED = 40


class DropDown:
    def __init__(self) -> None:
        self._adapter: Adapter
        self._menu: UIDropDownMenu
        self._list: UISelectionList
        self._built_for: object = None
        self._rows: list[str | tuple[str, str]] = []
        self._row_width: float | None = None

    def draw(self, canvas: Canvas, rect: FRect, value: str, colour: str, hovered: bool) -> None:
        face, self._row_width = canvas.pixels(rect), None
        self._build(canvas, face, None, value, colour)
        self._adapter.hover((face.w // 2, face.h // 2) if hovered else None)
        self._adapter.refresh()
        self._adapter.draw(canvas, face.topleft)
        canvas.icon("down", (rect.right - 18, rect.centery), 15, theme.GOLD)

    def draw_open(
        self, canvas: Canvas, rect: FRect, value: str, colour: str, shown: OptionList
    ) -> None:
        self._row_width = self._row_width or self._measure_rows(canvas, shown.options)
        shown.place(rect, self._row_width, canvas.area)
        face, panel = canvas.pixels(rect), canvas.pixels(shown.rect)
        self._build(canvas, face, panel, value, colour)
        self._show_rows(canvas, shown)
        canvas.halo(shown.rect.move(0, 5), 10, 12)
        self._adapter.draw(canvas, face.union(panel).topleft)
        canvas.icon("up", (rect.right - 18, rect.centery), 15, theme.GOLD)

    def _build(
        self, canvas: Canvas, face: pygame.Rect, panel: pygame.Rect | None, value: str, colour: str
    ) -> None:
        whole = face.union(panel or face)
        face, panel = face.move(-whole.x, -whole.y), panel and panel.move(-whole.x, -whole.y)
        wanted = (face, panel, value, colour, canvas.scale, canvas.high_contrast)
        if wanted == self._built_for:
            return
        self._built_for, self._adapter = wanted, Adapter(canvas, whole.size)
        self._menu = UIDropDownMenu(
            [""], "", face, self._adapter, expansion_height_limit=face.h * 2
        )
        if panel:
            self._expand(canvas, panel)
        assert self._menu.current_state
        button = self._menu.current_state.selected_option_button
        assert button
        room = face.w - canvas.px(_MARGIN + _ARROW_ROOM)
        button.text, button.font = _font(button).fit(value, room)
        ink = pygame.Color(theme.shown(colour, canvas.high_contrast))
        button.colours.update(normal_text=ink, hovered_text=ink, selected_text=ink)
        button.rebuild()
        if panel:
            button.select()

    def _expand(self, canvas: Canvas, panel: pygame.Rect) -> None:
        self._menu.menu_states["closed"].should_transition = True
        self._adapter.refresh()
        state = self._menu.current_state
        assert isinstance(state, UIExpandedDropDownState) and state.options_selection_list
        self._list, self._rows = state.options_selection_list, []
        self._list.list_item_height, self._list.scroll_bar_width = canvas.px(ROW), 0
        self._list.set_dimensions(panel.size)
        self._list.set_position(panel.topleft)
        self._list.rebuild()

    def _show_rows(self, canvas: Canvas, shown: OptionList) -> None:
        """The list holds only the rows in sight, so its cost doesn't grow with their number."""
        options, scroller, selection = shown.options, shown.scroller, self._list
        first, hidden = divmod(scroller.offset / ROW, 1)
        in_sight = range(int(first), int(first) + math.ceil(scroller.rect.h / ROW) + 1)
        in_sight = range(in_sight.start, min(in_sight.stop, options.count))
        inside = canvas.pixels(scroller.rect)
        font, room = self._row_font(), inside.w - canvas.px(_MARGIN)
        rows: list[str | tuple[str, str]] = [
            (font.cut(options.name(row), room), "#current" if row == options.current else "#other")
            for row in in_sight
        ]
        if rows != self._rows:
            self._rows = rows
            self._fill(rows, inside.move(-canvas.px(shown.rect.x), -canvas.px(shown.rect.y)))
        for place, (row, item) in enumerate(zip(in_sight, selection.item_list, strict=True)):
            button: UIButton = item["button_element"]
            button.set_relative_position((0, round((place - hidden) * selection.list_item_height)))
            if row == shown.highlighted:
                button.select()
            else:
                button.unselect()
        self._adapter.refresh()

    def _fill(self, rows: list[str | tuple[str, str]], inside: pygame.Rect) -> None:
        """Make a button for every row, and then clip them to `inside`, a part of the list."""
        selection, container = self._list, self._list.list_and_scroll_bar_container
        assert container
        container.set_position(inside.move(selection.rect.topleft).topleft)
        container.set_dimensions((inside.w, len(rows) * selection.list_item_height))
        selection.set_item_list(rows)
        container.set_dimensions(inside.size)

    def _row_font(self) -> Font:
        return self._adapter.theme.get_font(["selection_list.@selection_list_item"])

    def _measure_rows(self, canvas: Canvas, options: Options) -> float:
        """Of a long list only the ends are measured, where its longest numbers are."""
        every = range(options.count)
        names = map(options.name, {*every[:_ROWS_MEASURED], *every[-_ROWS_MEASURED:]})
        widest = max(self._row_font().size(name)[0] for name in names)
        return min(_WIDEST_ROW, widest / canvas.scale + _MARGIN + 4)


def _font(button: UIButton) -> Font:
    assert isinstance(button.font, Font)
    return button.font
