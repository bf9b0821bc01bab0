"""Everybody's points, round by round, on a score pad."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from presi_desktop.table.night import ScoreRow
from presi_desktop.table.party import count_of
from presi_desktop.text import _

from ...toolkit.core.portraits import KnownProfiles
from ...toolkit.ui import theme
from ...toolkit.ui.labels import draw_label
from ...toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Icon,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    cut_top,
    grid,
    pad,
)
from ...toolkit.ui.page import draw_binding
from ...toolkit.ui.parts import draw_rule, list_height, scrolling_rows
from ...toolkit.ui.widgets import Ui

_NAME_WIDTH, _SHARED_NAME_WIDTH = 140, 200
_ROUND_WIDTH, _TOTAL_WIDTH = 24, 54
_LOWEST_ROW, _TALLEST_ROW = 26, 56
_BINDING = 14
_FRAME = _BINDING + Height.SMALL + Space.S + list_height(0, 0)  # all of its height but the rows


class ScorePad:
    def __init__(
        self,
        rows: Sequence[ScoreRow],
        names: Sequence[str],
        tallies: Mapping[str, Sequence[int]],
        profiles: KnownProfiles,
    ) -> None:
        """`names` go by row. `tallies` are the party's, by their untranslated heading."""
        self._rows = rows
        self._names = names
        self._tallies = tallies
        self._profiles = profiles
        self._page = 0

    def draw(self, ui: Ui, room: FRect) -> None:
        count = len(self._rows)
        height = max(_LOWEST_ROW, min(_TALLEST_ROW, (room.h - _FRAME) // count))
        paper = align(room, height=min(room.h, _FRAME + count * height))
        ui.paper(paper)
        draw_binding(ui, paper)
        inner = pad(paper, Space.M, 0).move_to(h=paper.h - Space.S)
        heading, body = cut_top(cut_top(inner, _BINDING)[1], Height.SMALL)
        totals = [_TOTAL_WIDTH] * (1 + len(self._tallies))
        shared = any(row.players[1:] for row in self._rows)
        name_width = _SHARED_NAME_WIDTH if shared else _NAME_WIDTH
        corner, rounds, *ends = columns(heading, name_width, FILL, *totals)
        numbers = self._rounds_shown(ui, corner, max(1, int(rounds.w // _ROUND_WIDTH)))
        cells = grid(rounds, len(numbers), rounds.h, max(1, len(numbers)))
        titles = [*(str(number + 1) for number in numbers), _("Points"), *map(_, self._tallies)]
        for title, cell in zip(titles, (*cells, *ends), strict=True):
            draw_label(ui, cell, title, Font.SMALL, theme.MUTED, anchor="center")
        ui.box(FRect(ends[0].x, heading.y + Space.S, 1, inner.bottom - heading.y - 14), theme.RED)
        with scrolling_rows(ui, "scores", body, count, height) as lines:
            for row, name, line in zip(self._rows, self._names, lines, strict=True):
                draw_rule(ui, line.move(0, -line.h))
                here = [cell.move_to(y=line.y, h=line.h) for cell in (corner, *cells, *ends)]
                self._draw_row(ui, row, name, numbers, here)

    def _rounds_shown(self, ui: Ui, corner: FRect, most: int) -> range:
        """Draws a way to turn the pages, if the rounds need several."""
        count = len(self._rows[0].points)
        pages = [range(first, min(count, first + most)) for first in range(0, count or 1, most)]
        self._page = min(self._page, len(pages) - 1)
        if len(pages) == 1:
            draw_label(ui, pad(corner, Space.XS, 0), _("Round"), Font.SMALL, theme.MUTED)
        else:
            ui.choice(
                "rounds",
                pad(corner, 0, 2),
                range(len(pages)),
                self._page,
                lambda page: f"{pages[page][0] + 1}–{pages[page][-1] + 1}",
                partial(setattr, self, "_page"),
                label=_("Round"),
            )
        return pages[self._page]

    def _draw_row(
        self, ui: Ui, row: ScoreRow, name: str, numbers: range, cells: list[FRect]
    ) -> None:
        who, colour = row.face.who, theme.FAINT if row.left else theme.TEXT
        size = min(Height.SMALL, cells[0].h - Space.XS)
        face, words = cut_left(cells[0], size, Space.S)
        self._profiles.draw_portrait(ui, who, row.face.seat, face.center, size)
        draw_label(ui, words, name, Font.LARGE, colour, bold=True)
        for number, cell in zip(numbers, cells[1:], strict=False):
            points, won = row.points[number], row.wins[number]
            if won:
                ui.box(align(cell, Icon.LARGE - 2, Icon.LARGE - 2), theme.GOLD, Radius.BOX)
            ink = theme.ON_GOLD if won else colour if points else theme.FAINT
            text = "–" if points is None else str(points)
            draw_label(ui, cell, text, Font.LABEL, ink, bold=won, anchor="center")
        total, *counts = cells[1 + len(numbers) :]
        draw_label(ui, total, str(row.total), Font.HEADING, theme.GOLD, bold=True, anchor="center")
        for tally, cell in zip(self._tallies.values(), counts, strict=True):
            calls = sum(count_of(tally, each.number) for each in row.players)
            if calls or who.is_human:
                draw_label(ui, cell, str(calls), Font.LARGE, theme.BLUE, anchor="center")
