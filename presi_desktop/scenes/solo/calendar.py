"""A month of daily deals, as a wall calendar."""

from calendar import Calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from presi_desktop.career.daily import DayResult
from presi_desktop.text import _
from presi_desktop.text.dates import date_name, first_weekday, month_name, weekday_name
from presi_desktop.text.language import capitalised
from presi_desktop.text.players import points_name

from ..toolkit.ui import theme
from ..toolkit.ui.form import Control, Dimmed
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_top,
    line_height,
    pad,
    rows,
)
from ..toolkit.ui.page import draw_binding
from ..toolkit.ui.widgets import Look, Ui

_WEEKS, _BAND = 6, 60


def draw_calendar(
    ui: Ui,
    room: FRect,
    chosen: date,
    today: date,
    results: Mapping[date, DayResult],
    choose: Callable[[date], None],
) -> None:
    """Days after `today` can be chosen only if they were played, before the clock went back."""
    ui.paper(room)
    band, leaf = cut_top(room, _BAND, Space.S)
    with ui.clipped(band):
        ui.box(band.move_to(h=2 * band.h), theme.RED_DEEP, Space.M + 2)
    draw_binding(ui, room)
    top = align(pad(band, Space.M, Space.S), height=Height.SMALL, anchor="midbottom")
    names, *weeks, _margin = rows(
        pad(leaf, Space.M, 0), line_height(Font.SMALL), *[FILL] * _WEEKS, Space.S, gap=Space.XS
    )
    earlier, title, later = columns(top, top.h, FILL, top.h)
    first, latest = chosen.replace(day=1), max([today, *results])
    previous, following = first - timedelta(1), (first + timedelta(31)).replace(day=1)
    ui.button(
        "earlier",
        earlier,
        _("Earlier"),
        partial(choose, previous),
        Look.QUIET,
        icon="left",
        repeats=True,
    )
    draw_label(ui, title, capitalised(month_name(chosen)), Font.TITLE, bold=True, anchor="center")
    onward = partial(choose, today if today.replace(day=1) == following else following)
    action = onward if following <= latest else Dimmed(_("That day has not come yet."))
    ui.button("later", later, _("Later"), action, Look.QUIET, icon="right", repeats=True)
    calendar = Calendar(first_weekday())
    for weekday, cell in zip(calendar.iterweekdays(), _days(names), strict=True):
        name = weekday_name(weekday)
        with ui.unspoken():
            draw_label(ui, cell, name, Font.SMALL, theme.MUTED, anchor="center")
    for week, row in zip(calendar.monthdatescalendar(first.year, first.month), weeks, strict=False):
        for day, cell in zip(week, _days(row), strict=True):
            if day.month == first.month and (day <= today or day in results):
                _draw_day(ui, cell, day, results.get(day), partial(choose, day), day == chosen)
            elif day.month == first.month:
                with ui.unspoken():
                    draw_label(ui, cell, str(day.day), Font.BODY, theme.FAINT, anchor="center")


def _days(row: FRect) -> list[FRect]:
    return columns(row, *[FILL] * 7, gap=Space.XS)


def _draw_day(
    ui: Ui,
    cell: FRect,
    day: date,
    result: DayResult | None,
    press: Callable[[], None],
    chosen: bool,
) -> None:
    done = result is not None and result.complete
    state = points_name(result.points) if result and done else _("Unfinished") if result else ""
    hovered = ui.declare(
        Control(f"day{day.day}", cell, date_name(day), press, value=state, chosen=chosen)
    )
    fill = theme.GOLD if done else theme.RAISED if hovered else theme.STRIPE
    ui.box(cell, fill, Radius.SMALL, theme.GOLD if chosen else None, 2)
    if result is None:
        draw_label(ui, cell, str(day.day), Font.HEADING, bold=True, anchor="center")
        return
    number, figure = rows(pad(cell, 2, Space.XS), FILL, FILL)
    ink = theme.ON_GOLD if done else theme.TEXT
    draw_label(ui, number, str(day.day), Font.HEADING, ink, bold=True, anchor="center")
    if done:
        ui.pill(
            str(result.points), figure.center, Font.TINY, theme.CLEAR, theme.ON_GOLD, icon="points"
        )
    else:
        ui.icon("pause", figure.center, Font.LABEL, theme.MUTED)
