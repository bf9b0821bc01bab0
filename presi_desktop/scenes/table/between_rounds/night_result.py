"""The end of a match among friends: a podium, the points round by round, and the awards."""

from functools import partial

from pygame import FRect

from presi_desktop.table import Session
from presi_desktop.table.night import Award, ScoreRow, awards
from presi_desktop.table.party import count_of
from presi_desktop.text import N_, _
from presi_desktop.text.awards import award_name, award_reason
from presi_desktop.text.players import place_name, points_name, seat_name

from ...audio.sound import Sounds
from ...stage.tween import ease_out
from ...toolkit.core.stack import Stack
from ...toolkit.ui import theme
from ...toolkit.ui.canvas import centred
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
    cut_bottom,
    cut_left,
    cut_top,
    grid,
    line_height,
    pad,
    text_rows,
)
from ...toolkit.ui.page import draw_page
from ...toolkit.ui.parts import list_height, scrolling_rows
from ...toolkit.ui.widgets import Ui
from .match_result import MatchResult, ResultActions

_SIZE = (1040, 500)
_PODIUM_WIDTH = 360
_MOST_AWARDS = 4
_AWARD_HEIGHT = 66
# From left to right: the place, its step's share of the height, and its colour.
_STEPS = ((1, 0.3, "#c3ccd4"), (0, 0.42, theme.GOLD), (2, 0.22, "#d39a6a"))
_FACE, _WINNER_FACE, _CROWN = 72, 92, 60
_NAME_WIDTH, _ROUND_WIDTH, _TOTAL_WIDTH = 150, 26, 52
_SHARED_NAME_WIDTH = 220
_LOWEST_ROW, _TALLEST_ROW = 28, 46
_RISING = 0.8  # seconds


class NightResult(MatchResult):
    def __init__(
        self, stack: Stack, sounds: Sounds, session: Session, actions: ResultActions
    ) -> None:
        super().__init__(stack, sounds, session, actions)
        self._awards = awards(self._played, _MOST_AWARDS)
        tallies = {N_("Sips"): session.notes.sips, N_("Forfeits"): session.notes.forfeits}
        self._tallies = {word: tally for word, tally in tallies.items() if any(tally)}
        self._page = 0

    def draw(self, ui: Ui) -> None:
        level = self._rows[0].total == self._rows[1].total
        note = _("Level on points, and ahead in the last round") if level else ""
        if self._rows[1].total > self._rows[0].total:
            note = _("{name} left with more points").format(name=self._name(self._rows[1]))
        body = draw_page(
            ui, self._announcement, *_SIZE, "  ·  ".join(filter(None, [note, self._note()]))
        )
        self._draw_confetti(ui)
        strip, top = cut_bottom(body, _AWARD_HEIGHT, Space.M) if self._awards else (body, body)
        podium, scores = cut_left(top, _PODIUM_WIDTH, Space.XL)
        self._draw_podium(ui, podium)
        self._draw_scores(ui, scores)
        count = len(self._awards)
        strip = align(strip, strip.w * max(count, 1) / _MOST_AWARDS)
        for award, cell in zip(
            self._awards, grid(strip, count, strip.h, max(1, count), Space.S), strict=True
        ):
            self._draw_award(ui, cell, award)
        self._draw_footer(ui, body)

    def _draw_podium(self, ui: Ui, room: FRect) -> None:
        risen = ease_out(self._time / _RISING)
        for (place, share, colour), column in zip(
            _STEPS, columns(room, *[FILL] * 3, gap=Space.XS), strict=True
        ):
            row = self._rows[place]
            step = align(column, height=room.h * share * (0.7 + 0.3 * risen), anchor="midbottom")
            ui.box(step, colour, Radius.SMALL)
            ui.box(align(step, height=Space.S, anchor="midtop"), "#ffffff50", Radius.SMALL)
            number, points = text_rows(step.move(0, 2), Font.TITLE, Font.LABEL)
            ordinal = place_name(place, self.profiles.form_of(row.player.who, row.player.seat))
            draw_label(ui, number, ordinal, Font.TITLE, theme.ON_GOLD, bold=True, anchor="center")
            draw_label(
                ui, points, points_name(row.total), Font.LABEL, theme.ON_GOLD, anchor="center"
            )
            name = FRect(
                step.x, step.y - line_height(Font.SUBTITLE), step.w, line_height(Font.HEADING)
            )
            draw_label(ui, name, self._name(row), Font.HEADING, bold=True, anchor="center")
            size = _FACE if place else _WINNER_FACE
            at = (step.centerx, name.y - size / 2 - Space.S)
            ui.box(centred(at, size + 6, size + 6), colour, size)
            self.profiles.draw_portrait(ui, row.face.who, row.face.seat, at, size)
            if not place:
                ui.emblem("president", (at[0], at[1] - size / 2 - _CROWN / 4), _CROWN)

    def _draw_scores(self, ui: Ui, room: FRect) -> None:
        ui.box(room, theme.PANEL, Radius.BOX, theme.LINE)  # or the confetti would show through
        heading, body = cut_top(pad(room, Space.M, Space.XS), Height.SMALL)
        totals = [_TOTAL_WIDTH] * (1 + len(self._tallies))
        shared = any(row.players[1:] for row in self._rows)
        name_width = _SHARED_NAME_WIDTH if shared else _NAME_WIDTH
        corner, rounds, *ends = columns(heading, name_width, FILL, *totals)
        numbers = self._rounds_shown(ui, corner, int(rounds.w // _ROUND_WIDTH))
        cells = grid(rounds, len(numbers), rounds.h, len(numbers))
        for number, cell in zip(numbers, cells, strict=True):
            draw_label(ui, cell, str(number + 1), Font.SMALL, theme.MUTED, anchor="center")
        ui.icon("points", ends[0].center, Icon.SMALL, theme.GOLD)
        for word, cell in zip(self._tallies, ends[1:], strict=True):
            draw_label(ui, cell, _(word), Font.SMALL, theme.BLUE, anchor="center")
        count = len(self._rows)
        height = max(_LOWEST_ROW, min(_TALLEST_ROW, (body.h - list_height(0, 0)) // count))
        with scrolling_rows(ui, "scores", body, count, height) as lines:
            for row, line in zip(self._rows, lines, strict=True):
                if row in self._rows[::2]:
                    ui.box(line, theme.STRIPE, Radius.SMALL)
                here = [cell.move_to(y=line.y, h=line.h) for cell in (corner, *cells, *ends)]
                self._draw_score_row(ui, row, numbers, here)

    def _rounds_shown(self, ui: Ui, corner: FRect, most: int) -> range:
        """Draws a way to turn the pages, if the rounds need several."""
        count = len(self._standing.results)
        pages = [range(first, min(count, first + most)) for first in range(0, count, most)]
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

    def _draw_score_row(self, ui: Ui, row: ScoreRow, numbers: range, cells: list[FRect]) -> None:
        who, colour = row.face.who, theme.FAINT if row.left else theme.TEXT
        face, name = cut_left(pad(cells[0], Space.XS, 2), cells[0].h - 4, Space.S)
        self.profiles.draw_portrait(ui, who, row.face.seat, face.center, face.h)
        draw_label(ui, name, self._name(row), Font.LABEL, colour, bold=True)
        for number, cell in zip(numbers, cells[1:], strict=False):
            points, won = row.points[number], row.wins[number]
            if won:
                ui.box(align(cell, Icon.LARGE - 2, Icon.LARGE - 2), theme.GOLD, Icon.LARGE)
            ink = theme.ON_GOLD if won else colour if points else theme.FAINT
            text = "–" if points is None else str(points)
            draw_label(ui, cell, text, Font.LABEL, ink, bold=won, anchor="center")
        total, *counts = cells[1 + len(numbers) :]
        draw_label(ui, total, str(row.total), Font.LARGE, theme.GOLD, bold=True, anchor="center")
        for tally, cell in zip(self._tallies.values(), counts, strict=True):
            calls = sum(count_of(tally, each.number) for each in row.players)
            if calls or who.is_human:
                draw_label(ui, cell, str(calls), Font.LARGE, theme.BLUE, anchor="center")

    def _draw_award(self, ui: Ui, cell: FRect, award: Award) -> None:
        ui.box(cell, theme.RAISED, Radius.BOX, theme.LINE)
        face, words = cut_left(pad(cell, Space.S, 0), Height.MEDIUM, Space.S)
        self.profiles.draw_portrait(ui, award.player.who, award.player.seat, face.center, face.w)
        title, name, reason = text_rows(words, Font.LABEL, Font.SMALL, Font.TINY)
        draw_label(ui, title, award_name(award), Font.LABEL, theme.GOLD, bold=True)
        draw_label(ui, name, seat_name(award.player.who, award.player.seat), Font.SMALL, bold=True)
        draw_label(ui, reason, award_reason(award), Font.TINY, theme.MUTED)
