"""What the end of a round and of a match share: the bare table, a heading, and a short show."""

import math
from collections.abc import Sequence

from pygame import FRect

from presi_desktop.table.pacing import SPEEDS

from ...art.felt import table
from ...toolkit.core.scene import Scene
from ...toolkit.core.stack import SMALLEST
from ...toolkit.ui import theme
from ...toolkit.ui.background_cache import BackgroundCache
from ...toolkit.ui.canvas import Canvas, Point
from ...toolkit.ui.labels import draw_label
from ...toolkit.ui.layout import FILL, Font, Height, Space, align, columns, cut_top, pad, rows
from ...toolkit.ui.page import Choice
from ...toolkit.ui.widgets import NOTICE_HEIGHT, Look, Ui
from ..tabletop import Tabletop

_RAIL = 0.058  # of the table's height
_WIDEST_TABLE = 2.3  # in heights
_HEADING, _HEADING_ROW = 34, 48
_GOLD_WIDTH = 200
_MOST_ZOOM = 4 / 3


class Ceremony(Scene):
    """Its buttons work from the start, and a click anywhere else ends the show."""

    guard = 0.4
    slides = False
    rehearsed = (0, 1.2, 60)
    seconds = 0.0  # that the show takes

    def __init__(self, tabletop: Tabletop) -> None:
        super().__init__(tabletop.stack)
        self.table, self.sounds = tabletop.table, tabletop.sounds
        self.session = self.table.session
        self._skipped = False
        self._background = BackgroundCache()

    @property
    def time(self) -> float:
        """How far the show has come."""
        pace = min(1, SPEEDS[self.preferences.speed])
        still = self._skipped or self.preferences.reduced_motion or not pace
        return math.inf if still else self.age / math.sqrt(pace)

    def update(self, seconds: float) -> bool:
        return self.time - 2 * seconds < self.seconds

    def mouse_down(self, point: Point, single: bool) -> None:
        self._skipped = True

    def draw_table(self, ui: Ui, title: str, note: str, wide: bool) -> FRect:
        """Returns the felt. A `wide` table runs off both sides of the window."""
        top, outer, _foot = rows(ui.area, NOTICE_HEIGHT, FILL, Height.LARGE + Space.M)
        width = min(outer.w - Space.XL, outer.h * _WIDEST_TABLE)
        outer = align(outer, outer.w + outer.h * 0.5 if wide else width)
        area, cloth = ui.pixels(outer), self.table.state.preferences.cloth
        felt = table(ui.surface.size, (area.x, area.y, area.w, area.h), cloth)
        self._background.draw(ui, felt, self.stack.repaints, ())
        ui.describe(f"{title} · {note}")
        if not ui.offer_to_notice(pad(top, Space.S, 1)):
            top = pad(top, Space.XL, 0)
            with ui.unspoken():
                draw_label(ui, top.move_to(w=top.w / 2), title, Font.HEADING, bold=True)
                right = align(top, top.w / 2, anchor="midright")
                draw_label(ui, right, note, Font.BODY, theme.MUTED, anchor="midright")
        return pad(outer, outer.h * _RAIL).clip(pad(ui.area, Space.M, 0))


def zoom_of(ui: Ui) -> float:
    """How much larger things are drawn than in the smallest window."""
    return max(1, min(ui.area.w / SMALLEST[0], ui.area.h / SMALLEST[1], _MOST_ZOOM))


def zoomed(ui: Ui, room: FRect) -> tuple[Canvas, FRect]:
    """A canvas on which pictures and words grow with the window, and `room` in its points."""
    zoom = zoom_of(ui)
    canvas = Canvas(ui.surface, ui.scale * zoom, ui.terms, ui.high_contrast)
    canvas.transcript, canvas.touched = ui.transcript, ui.touched
    return canvas, FRect([side / zoom for side in room])


def draw_heading(canvas: Canvas, room: FRect, text: str, notes: Sequence[str]) -> FRect:
    """Draw at the top of `room`, and return the rest."""
    row, room = cut_top(room, _HEADING_ROW)
    width = min(row.w, SMALLEST[0] * 0.66)
    canvas.heading(text, (row.centerx, row.centery + 3), _HEADING, anchor="center", width=width)
    for note in filter(None, notes):
        row, room = cut_top(room, Font.SMALL * 2)
        canvas.pill(note, row.center, Font.SMALL, width=min(row.w, 1.2 * width))
    return room


def draw_buttons(ui: Ui, left: Sequence[Choice], gold: Choice, right: Sequence[Choice]) -> None:
    """The way on is in the middle, under the table."""
    row = align(pad(ui.area, Space.M, Space.S), height=Height.LARGE, anchor="midbottom")
    width = max(_GOLD_WIDTH, ui.text_width(gold.label, Font.SUBTITLE, True) + 2 * Space.XL)
    before, middle, after = columns(row, FILL, width, FILL, gap=Space.L)
    _draw_lesser(ui, before, left, at_its_end=True)
    middle = align(middle, height=Height.LARGE + Space.M, anchor="midbottom")
    ui.button(
        gold.key, middle, gold.label, gold.action, Look.PRIMARY, size=Font.SUBTITLE, default=True
    )
    _draw_lesser(ui, after, right, at_its_end=False)


def _draw_lesser(ui: Ui, room: FRect, choices: Sequence[Choice], at_its_end: bool) -> None:
    widths = [ui.text_width(each.label, Font.LABEL, True) + 2 * Space.L for each in choices]
    shrink = min(1, room.w / max(1, sum(widths)))
    room = align(room, sum(widths) * shrink, anchor="midright" if at_its_end else "midleft")
    cells = columns(room, *(width * shrink for width in widths))
    for choice, cell in zip(choices, cells, strict=True):
        ui.button(choice.key, cell, choice.label, choice.action, choice.look, size=Font.LABEL)
