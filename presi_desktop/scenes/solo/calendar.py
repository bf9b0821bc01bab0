"""A month of daily deals."""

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
from ..toolkit.ui.layout import FILL, Font, Height, Radius, Space, columns, line_height, pad, rows
from ..toolkit.ui.widgets import Ui

_WEEKS = 6


def draw_calendar(
    ui: Ui,
    room: FRect,
    chosen: date,
    today: date,
    results: Mapping[date, DayResult],
    choose: Callable[[date], None],
) -> None:
    """Days after `today` can be chosen only if they were played, before the clock went back."""
    top, names, *weeks = rows(
        room, Height.SMALL, line_height(Font.SMALL), *[FILL] * _WEEKS, gap=Space.XS
    )
    earlier, title, later = columns(top, top.h, FILL, top.h)
    first, latest = chosen.replace(day=1), max([today, *results])
    previous, following = first - timedelta(1), (first + timedelta(31)).replace(day=1)
    ui.button(
        "earlier", earlier, _("Earlier"), partial(choose, previous), icon="left", repeats=True
    )
    draw_label(ui, title, capitalised(month_name(chosen)), Font.HEADING, bold=True, anchor="center")
    onward = partial(choose, today if today.replace(day=1) == following else following)
    action = onward if following <= latest else Dimmed(_("That day has not come yet."))
    ui.button("later", later, _("Later"), action, icon="right", repeats=True)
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
    fill = theme.RAISED_HOVER if hovered else theme.GOLD_WASH if done else theme.RAISED
    ui.box(cell, fill, Radius.SMALL, theme.GOLD if chosen else None, 2)
    if result is None:
        draw_label(ui, cell, str(day.day), Font.BODY, bold=True, anchor="center")
        return
    number, figure = rows(pad(cell, 2, Space.XS), FILL, FILL)
    draw_label(ui, number, str(day.day), Font.BODY, bold=True, anchor="center")
    if done:
        ui.pill(
            str(result.points), figure.center, Font.TINY, theme.CLEAR, theme.GOLD, icon="points"
        )
    else:
        ui.icon("pause", figure.center, Font.LABEL, theme.MUTED)
