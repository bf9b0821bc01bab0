"""The chart of how a round or a match went, which is also the slider that moves through it."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from pygame import FRect

from presi_desktop.table.seat_review import place_at
from presi_desktop.text.players import place_name

from ..toolkit.ui import charts, theme
from ..toolkit.ui.canvas import Point, centred
from ..toolkit.ui.form import Control, Role
from ..toolkit.ui.layout import Font, Radius, Space, cut_left, pad
from ..toolkit.ui.widgets import Ui

_MARK, _SMALL_MARK, _KNOB = 18, 10, 12


class Timeline(NamedTuple):
    label: str
    span: range  # of moves or rounds
    at: int
    go: Callable[[int], object]
    players: int
    places: Mapping[int, float]  # from 1, wherever one is known
    mistakes: Collection[int]
    close_calls: Collection[int] = ()


def draw_timeline(ui: Ui, rect: FRect, line: Timeline) -> None:
    first, last = line.span[0], line.span[-1]
    across, up = charts.Axis(first, last), charts.Axis(line.players, 1)
    ends = place_name(0), place_name(line.players - 1)
    widest = max(ui.text_width(each, Font.TINY, True) for each in ends)
    labels, plot = cut_left(pad(rect, Space.M).move(-2, -1), widest, Space.M)

    def spot(at: int) -> Point:
        share = up.share(place_at(line.places, at)) if line.places else 0.5
        return plot.x + plot.w * across.share(at), plot.bottom - plot.h * share

    def go(to: float) -> None:
        if (new := max(first, min(last, round(to)))) != line.at:
            line.go(new)

    def point(to: Point) -> None:
        """A mark is wider than a move, and all of it leads to its move."""
        marked = (*line.mistakes, *line.close_calls)
        hit = [at for at in marked if centred(spot(at), _MARK, _MARK).collidepoint(to)]
        at = first + (to[0] - plot.x) / plot.w * (last - first)
        go(min(hit, key=lambda each: abs(each - at), default=at))

    control = Control("scrub", rect, line.label, None, lambda by: go(line.at + by), point, True)
    control.repeats, control.role, control.value = True, Role.SLIDER, str(line.at)
    ui.declare(control, Radius.BOX)
    ui.paper(rect, Radius.BOX)
    with ui.unspoken():
        for text, y in zip(ends, (plot.top, plot.bottom), strict=True) if line.places else ():
            ui.text(text, (labels.right, y), Font.TINY, theme.MUTED, bold=True, anchor="midright")
            ui.box(FRect(plot.x, y, plot.w, 1), theme.LINE, 0)
        if not line.places:
            ui.box(centred(plot.center, plot.w, 6), theme.FAINT, 3, alpha=0.5)
        known = charts.draw_curve(ui, plot, sorted(line.places.items()), across, up, theme.GREEN)
        for each in known if len(known) == len(line.span) else ():
            charts.marker(ui, each, theme.GREEN)
        for at in line.close_calls:
            ui.box(centred(spot(at), _SMALL_MARK, _SMALL_MARK), theme.GOLD, 2, theme.ON_GOLD, 1)
        here = spot(line.at)
        ink = theme.GOLD if ui.high_contrast else theme.GOLD_EDGE
        ui.box(centred((here[0], plot.centery), 3, plot.h + Space.L), ink, 1.5)
        ui.box(centred(here, _KNOB + 4, _KNOB + 4), theme.GOLD, _KNOB, theme.ON_GOLD, 1.5)
        for at in sorted(line.mistakes, key=lambda each: each == line.at):
            _draw_mark(ui, spot(at), _MARK + 4 * (at == line.at))


def _draw_mark(ui: Ui, at: Point, size: float) -> None:
    """A red disc with a cross, so that it is told by more than its colour."""
    rim = theme.RED if ui.high_contrast else theme.PAPER
    ui.box(centred(at, size, size), theme.RED_DEEP, size / 2, rim, 1.5)
    ui.icon("close", at, size * 0.55, theme.TEXT)
