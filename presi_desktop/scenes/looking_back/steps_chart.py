"""A chart of steps, each luck or a choice, that can be pointed at and opened."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from presi_desktop.text import _, decimal
from presi_desktop.text.spoken import trend_text

from ..toolkit.ui import charts, theme
from ..toolkit.ui.canvas import Point, centred
from ..toolkit.ui.form import Callback, Control, Role
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    Font,
    Icon,
    Radius,
    Space,
    align,
    cut_bottom,
    cut_left,
    line_height,
    pad,
)
from ..toolkit.ui.widgets import Ui

_LINE = 3
_MOST_DOTS = 40
_SWATCH = 14


@dataclass(frozen=True)
class ChartStep:
    before: float
    after: float
    is_luck: bool
    text: str
    open: Callback
    number: int | None = None  # among the mistakes that are listed, from 0

    @property
    def colour(self) -> str:
        return (
            theme.BLUE if self.is_luck else theme.RED if self.before != self.after else theme.GOLD
        )


class StepsChart:
    def __init__(
        self, steps: Sequence[ChartStep], up: charts.Axis, ticks: Sequence[charts.Tick]
    ) -> None:
        self.steps = steps
        self.chosen: int | None = None
        self._axes = charts.Axis(0, len(steps), ticks), up
        self._plot = FRect()

    def point_at(self, point: Point) -> bool:
        """Returns whether another step is now described."""
        before = self.chosen
        if pad(self._plot, -Space.M).collidepoint(point):
            self._choose(int((point[0] - self._plot.x) / self._plot.w * len(self.steps)))
        return self.chosen != before

    def draw(self, ui: Ui, room: FRect, label: str) -> None:
        words, rect = cut_bottom(room, 2 * line_height(Font.SMALL), Space.XS)
        self._plot = plot = charts.draw_axes(ui, rect, *self._axes)
        chosen = None if self.chosen is None else self.steps[self.chosen]
        ui.describe(trend_text([self.steps[0].before, *(s.after for s in self.steps)], decimal))
        control = Control("chart", pad(plot, -Space.S), label, self._open, self._step, self._click)
        control.role, control.value = Role.SLIDER, chosen.text if chosen else ""
        control.about = _("Left and Right read its steps, and Enter shows one.")
        ui.declare(control, Radius.SMALL)
        width = plot.w / len(self.steps)
        if self.chosen is not None:
            band = FRect(plot.x + self.chosen * width, plot.y, width, plot.h)
            ui.box(pad(band, 0, -Space.XS), theme.LINE, Space.XS)
        series = [
            charts.Series([(at, step.before), (at + 1, step.after)], step.colour, _LINE)
            for at, step in enumerate(self.steps)
        ]
        ends = list(zip(self.steps, charts.draw_lines(ui, plot, series, *self._axes), strict=True))
        for step, end in ends:
            if len(ends) <= _MOST_DOTS or step is chosen:
                ui.box(centred(end, 7, 7), step.colour, 3.5)
        text = chosen.text if chosen else _("Pick a step of the line to see it played.")
        with ui.unspoken():
            for step, end in ends:
                if step.number is not None:
                    draw_number(ui, step.number, end)
            draw_paragraph(ui, words, text, Font.SMALL, theme.TEXT if chosen else theme.MUTED)

    def _choose(self, index: int) -> None:
        self.chosen = max(0, min(len(self.steps) - 1, index))

    def _step(self, by: int) -> None:
        self._choose(0 if self.chosen is None else self.chosen + by)

    def _click(self, point: Point) -> None:
        self.point_at(point)
        self._open()

    def _open(self) -> None:
        self.steps[self.chosen or 0].open()


def draw_legend(ui: Ui, row: FRect) -> FRect:
    """Draw it at the right end of `row`, and return the rest."""
    keys = ((_("Luck"), theme.BLUE), (_("Best choice"), theme.GOLD), (_("Worse choice"), theme.RED))
    widths = [_SWATCH + Space.XS + ui.text_width(text, Font.TINY) + Space.S for text, _c in keys]
    rest, strip = cut_left(row, row.w - sum(widths) + Space.S)
    for (text, colour), width in zip(keys, widths, strict=True):
        cell, strip = cut_left(strip, width)
        swatch, words = cut_left(cell, _SWATCH, Space.XS)
        ui.box(align(swatch, height=Space.XS), colour, 2)
        draw_label(ui, words, text, Font.TINY, theme.MUTED)
    return rest


def draw_number(ui: Ui, index: int, at: Point) -> None:
    ui.box(centred(at, Icon.MEDIUM, Icon.MEDIUM), theme.RED, Icon.MEDIUM / 2, theme.INK)
    ui.text(str(index + 1), at, Font.SMALL, theme.INK, bold=True, anchor="center")
