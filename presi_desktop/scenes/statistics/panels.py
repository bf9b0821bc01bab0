"""The tiles and charts of the statistics page.

The text here keeps to few sizes, since each is a font to load when the page first opens.
"""

import math
import time
from collections.abc import Sequence

from pygame import FRect

from presi_desktop.stats import Figures, Rival, Share, Streak
from presi_desktop.text import printable
from presi_desktop.wording import N_, _, ngettext
from presi_desktop.wording.players import role_name, title_name, with_titles

from ..ui import charts, theme
from ..ui.charts import Axis, Tick
from ..ui.widgets import Ui

_PAD = 14
_LEAST_ROW = 40


def draw_tiles(ui: Ui, cells: Sequence[FRect], figures: Figures) -> None:
    climbs = with_titles(N_("{loser} to President"))
    _draw_share(ui, cells[0], _("Matches won"), figures.matches, theme.GOLD)
    _draw_share(ui, cells[1], _("Rounds won"), figures.rounds, theme.BLUE)
    _draw_share(ui, cells[2], climbs, figures.climbs, theme.GREEN)
    _draw_streaks(ui, cells[3], figures)


def draw_form(ui: Ui, cell: FRect, figures: Figures) -> None:
    note = _("{score} overall").format(score=_signed(figures.over_par))
    room = _card(ui, cell, _("Mean place against par"), note)
    form = figures.form
    # The scale closes in on a long history, whose means all lie near par.
    reach = max(1, math.ceil(5 * max(abs(point.over_par) for point in form))) / 5
    levels = [Tick(reach * half / 2, _signed(reach * half / 2)) for half in (-2, -1, 1, 2)]
    up = Axis(-reach, reach, [*levels, Tick(0, _("Par"), strong=True)])
    days: dict[str, int] = {}
    for index in (0, len(form) - 1, len(form) // 2):
        days.setdefault(time.strftime("%Y-%m-%d", time.localtime(form[index].when)), index)
    dates = sorted(Tick(index, day) for day, index in days.items())
    values = [(index, point.over_par) for index, point in enumerate(form)]
    chart = FRect(*room.topleft, room.w, room.h - 18)
    charts.line_chart(ui, chart, values, Axis(0, len(form) - 1, dates), up)
    size = figures.matches_per_point
    grain = ngettext("{count} match a point", "{count} matches a point", size).format(count=size)
    y, key = room.bottom - 5, _("+100 is always first")
    said = ui.text(grain, (room.right, y), 12, theme.FAINT, anchor="midright")
    ui.text(key, (room.x, y), 12, theme.FAINT, width=said.x - room.x - 10)


def draw_titles(ui: Ui, cell: FRect, figures: Figures) -> None:
    room = _card(ui, cell, _("Titles"))
    step = min(58, room.h / len(figures.titles))
    size, most = min(42, step - 4), max(figures.titles.values())
    for index, (title, count) in enumerate(figures.titles.items()):
        y, x = room.y + (index + 0.5) * step, room.x + size + 10
        ui.emblem(title, (room.x + size / 2, y), size)
        share = _percent(Share(count, figures.rounds.of))
        figure = ui.text(share, (room.right, y - 7), 14, bold=True, anchor="midright")
        ui.text(title_name(title), (x, y - 7), 14, width=figure.x - x - 6)
        charts.bar(ui, FRect(x, y + 6, room.right - x, 6), count / most, theme.GOLD)


def draw_rivals(ui: Ui, cell: FRect, figures: Figures) -> None:
    room = _card(ui, cell, _("Head to head"))
    key = _("Rounds ahead : rounds behind")
    ui.text(key, (room.x, room.bottom - 5), 12, theme.FAINT, width=room.w)
    room.h -= 18
    step = max(_LEAST_ROW, min(58, room.h / max(1, len(figures.rivals))))
    with ui.scrolling("rivals", room, len(figures.rivals) * step) as top:
        for index, rival in enumerate(figures.rivals):
            _draw_rival(ui, FRect(room.x, top + index * step, room.w, step), rival)


def _draw_rival(ui: Ui, row: FRect, rival: Rival) -> None:
    y, ahead = row.centery, rival.ahead
    score = f"{_count(ahead.part)} : {_count(ahead.of - ahead.part)}"
    figure = ui.text(score, (row.right, y - 7), 13, bold=True, anchor="midright")
    ui.icon("bot" if rival.is_bot else "person", (row.x + 8, y - 7), 16, theme.MUTED)
    name = role_name(rival.name) if rival.is_bot else printable(rival.name)
    ui.text(name, (row.x + 22, y - 7), 14, width=figure.x - row.x - 28)
    charts.bar(ui, FRect(row.x, y + 6, row.w, 6), ahead.ratio, theme.GREEN, theme.RED_DEEP)
    ui.box(FRect(row.centerx - 1, y + 4, 2, 10), theme.TEXT, 1)


def _card(ui: Ui, cell: FRect, heading: str, note: str = "") -> FRect:
    ui.box(cell, theme.STRIPE, 12)
    inner, y = cell.inflate(-2 * _PAD, 0), cell.y + 22
    said = ui.text(note, (inner.right, y), 14, theme.GOLD, bold=True, anchor="midright")
    ui.text(heading, (inner.x, y), 15, bold=True, width=said.x - inner.x - 8)
    return FRect(inner.x, cell.y + 40, inner.w, cell.h - 52)


def _draw_share(ui: Ui, cell: FRect, heading: str, share: Share, colour: str) -> None:
    ui.box(cell, theme.STRIPE, 12)
    size, y = min(cell.h - 26, 76), cell.centery
    centre, x = (cell.x + 12 + size / 2, y), cell.x + size + 24
    charts.ring(ui, centre, size, share.ratio, colour)
    ui.text(_percent(share), centre, 16 if size > 66 else 14, bold=True, anchor="center")
    room = cell.right - x - 8
    height = ui.paragraph_height(heading, room, 13, bold=True)
    y += height / 2 - 9
    ui.paragraph(heading, (x, y - 8 - height), room, 13, theme.MUTED, bold=True)
    part, total = _count(share.part), _("of {total}").format(total=_count(share.of))
    fits = ui.text_width(part, 22, True) + ui.text_width(total, 12) + 5 <= room
    size, drop = (22, 10) if fits else (14, 12)
    count = ui.text(part, (x, y + drop), size, colour, bold=True, width=room * 0.6)
    ui.text(total, (count.right + 5, y + 13), 12, theme.MUTED, width=room - count.w - 2)


def _draw_streaks(ui: Ui, cell: FRect, figures: Figures) -> None:
    ui.box(cell, theme.STRIPE, 12)
    inner = cell.inflate(-2 * _PAD, 0)

    def row(line: int, label: str, now: str, best: str) -> None:
        y = inner.centery + line * inner.h * 0.26
        size, colour = (13, theme.MUTED) if line < 0 else (16, theme.TEXT)
        ui.text(label, (inner.x, y), min(size, 14), colour, bold=line < 0, width=inner.w - 96)
        for text, x, tint in ((now, 54, colour), (best, 0, colour if line < 0 else theme.GOLD)):
            ui.text(text, (inner.right - x, y), size, tint, bold=True, anchor="midright", width=46)

    def numbers(streak: Streak) -> tuple[str, str]:
        return _count(streak.current), _count(streak.best)

    row(-1, _("Winning streaks"), _("Now"), _("Best"))
    row(0, _("Matches"), *numbers(figures.match_streak))
    row(1, _("Rounds"), *numbers(figures.round_streak))


def _percent(share: Share) -> str:
    return f"{share.ratio:.0%}" if share.of else "—"


def _count(number: int) -> str:
    """Spaces group the digits, since a comma is a decimal sign in many languages."""
    return f"{number:,}".replace(",", " ") if number > 9999 else str(number)


def _signed(over_par: float) -> str:
    score = round(100 * over_par)
    return f"{score:+}".replace("-", "\N{MINUS SIGN}") if score else "0"
