"""A month of daily deals, as a wall calendar."""

from calendar import Calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from presi_desktop.career.daily import Day, Medal
from presi_desktop.text import _, labelled
from presi_desktop.text.daily import day_state, medal_meaning, medal_name
from presi_desktop.text.dates import date_name, first_weekday, month_name, weekday_name
from presi_desktop.text.language import capitalised

from ..stage.day_medal import draw_day_medal
from ..toolkit.ui import theme
from ..toolkit.ui.form import Control, Dimmed
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    cut_top,
    line_height,
    pad,
    rows,
)
from ..toolkit.ui.page import draw_binding
from ..toolkit.ui.widgets import Look, Ui

_BAND, _KEY = 60, 44


def draw_calendar(
    ui: Ui,
    room: FRect,
    chosen: date,
    today: date,
    results: Mapping[date, Day],
    choose: Callable[[date], None],
) -> None:
    """Days after `today` can be chosen only if they were played, before the clock went back."""
    ui.paper(room)
    band, leaf = cut_top(room, _BAND, Space.S)
    with ui.clipped(band):
        ui.box(band.move_to(h=2 * band.h), theme.RED_DEEP, Space.M + 2)
    draw_binding(ui, room)
    top = align(pad(band, Space.M, Space.S), height=Height.SMALL, anchor="midbottom")
    calendar = Calendar(first_weekday())
    dates = calendar.monthdatescalendar(chosen.year, chosen.month)
    names, *weeks, key, _margin = rows(
        pad(leaf, Space.M, 0), line_height(Font.SMALL), *[FILL] * len(dates), _KEY, 2, gap=Space.XS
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
    for weekday, cell in zip(calendar.iterweekdays(), _days(names), strict=True):
        name = weekday_name(weekday)
        with ui.unspoken():
            draw_label(ui, cell, name, Font.SMALL, theme.MUTED, anchor="center")
    for week, row in zip(dates, weeks, strict=True):
        for day, cell in zip(week, _days(row), strict=True):
            if day.month == first.month and (day <= today or day in results):
                _draw_day(ui, cell, day, results.get(day), partial(choose, day), day == chosen)
            elif day.month == first.month:
                with ui.unspoken():
                    draw_label(ui, cell, str(day.day), Font.BODY, theme.FAINT, anchor="center")
    _draw_key(ui, key)


def _draw_key(ui: Ui, row: FRect) -> None:
    """What each medal takes."""
    for medal, cell in zip(Medal, columns(row, FILL, FILL, FILL, gap=Space.XS), strict=True):
        picture, words = cut_left(cell, Height.SMALL)
        draw_day_medal(ui, picture, medal)
        text = medal_meaning(medal)
        words = align(words, height=ui.paragraph_height(text, words.w, Font.TINY))
        with ui.unspoken():
            draw_paragraph(ui, words, text, Font.TINY, theme.MUTED)
        ui.describe(labelled(medal_name(medal), text), live=False)


def _days(row: FRect) -> list[FRect]:
    return columns(row, *[FILL] * 7, gap=Space.XS)


def _draw_day(
    ui: Ui,
    cell: FRect,
    day: date,
    result: Day | None,
    press: Callable[[], None],
    chosen: bool,
) -> None:
    state = day_state(result) if result else ""
    hovered = ui.declare(
        Control(f"day{day.day}", cell, date_name(day), press, value=state, chosen=chosen)
    )
    done = result is not None and result.own.complete
    fill = theme.RAISED if hovered else theme.GOLD_WASH if done else theme.STRIPE
    ui.box(cell, fill, Radius.SMALL, theme.GOLD if chosen else None, 2)
    if result is None:
        draw_label(ui, cell, str(day.day), Font.HEADING, bold=True, anchor="center")
        return
    number, badge = columns(pad(cell, 2), FILL, min(cell.h, 0.55 * cell.w))
    draw_label(ui, number, str(day.day), Font.LARGE, bold=True, anchor="center")
    if result.medal:
        draw_day_medal(ui, pad(badge, -2), result.medal)
    else:
        ui.icon("check" if done else "pause", badge.center, Font.HEADING, theme.MUTED)
