"""A chart of everybody's points, round by round."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil

from pygame import FRect

from presi_desktop.table.night import ScoreRow
from presi_desktop.text import _, join_words, labelled
from presi_desktop.text.players import seat_name

from ...toolkit.core.portraits import KnownProfiles, draw_face
from ...toolkit.ui import charts, theme
from ...toolkit.ui.canvas import Canvas
from ...toolkit.ui.layout import Space, cut_right

_FACE = 28
_MOST_TICKS = 6
_MOST_SPOKEN = 20  # rounds
_MOST_POINTS = 200  # on a line


def draw_race(
    canvas: Canvas, room: FRect, rows: Sequence[ScoreRow], you: int | None, profiles: KnownProfiles
) -> None:
    """Each line ends in its player's portrait. That of the seat `you` is thick, and on top."""
    rows = sorted(
        [row for row in reversed(rows) if not row.left], key=lambda row: row.player.seat == you
    )
    faces = [profiles.portrait_of(row.player.who, row.player.seat) for row in rows]
    rounds, most = len(rows[0].points), max(1, *(row.total for row in rows))
    series = []
    for row, face in zip(rows, faces, strict=True):
        totals = [
            (float(n), float(total))
            for n, total in enumerate(accumulate((p or 0 for p in row.points), initial=0))
        ]
        values = [*totals[: -1 : ceil(rounds / _MOST_POINTS)], totals[-1]]
        series.append(
            charts.Series(
                values, *((theme.TEXT, 4.5) if row.player.seat == you else (face.ground, 2.2))
            )
        )
    for row in reversed(rows):
        gains = join_words([str(points or 0) for points in row.points[-_MOST_SPOKEN:]])
        who, seat = row.player.who, row.player.seat
        canvas.describe(
            labelled(_("You") if seat == you else seat_name(who, seat), gains), live=False
        )
    _margin, plot = cut_right(room, _FACE)
    ends = charts.race_chart(canvas, plot, series, _axis(1, rounds), _axis(0, most))
    places = _side_by_side([y for _x, y in ends])
    step = min(_FACE + 2, (plot.w - _FACE) / max(1, *places))
    for face, (x, y), place in zip(faces, ends, places, strict=True):
        at = x + Space.S - place * step, min(y, plot.bottom - _FACE)  # clear of the axis's labels
        draw_face(canvas, face, at, step - 2)


def _side_by_side(heights: Sequence[float]) -> list[int]:
    """How many steps left each portrait moves to be clear of the later ones."""
    placed: list[tuple[float, int]] = []
    for y in reversed(heights):
        taken = {place for other, place in placed if abs(y - other) < _FACE}
        placed.append((y, min(set(range(len(heights))) - taken)))
    return [place for _y, place in reversed(placed)]


def _axis(first_tick: int, last: int) -> charts.Axis:
    step = ceil(last / _MOST_TICKS)
    return charts.Axis(
        0, last, [charts.Tick(n, str(n)) for n in range(first_tick * step, last + 1, step)]
    )
