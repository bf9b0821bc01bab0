"""The statistics that come from reviews: accuracy over time, and the commonest mistakes."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.coach.lessons import Lesson, lesson_for
from presi_desktop.storage.stats import Skill
from presi_desktop.text import _, join_sentences, ngettext
from presi_desktop.text.coach import lesson_text
from presi_desktop.text.language import percent
from presi_desktop.text.review import habit_name
from presi_desktop.text.spoken import trend_text

from ..toolkit.ui import charts, theme
from ..toolkit.ui.charts import Axis, Tick
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Flex,
    Font,
    Space,
    align,
    columns,
    cut_bottom,
    fitted_rows,
    left_of,
    line_height,
)
from ..toolkit.ui.widgets import Look, Ui
from .statistics_panels import dates_axis, draw_box, line_and_bar

_MOST_HABITS = 4
_ROW, _LESSON_HEIGHT = 50, 56


def draw_skill(ui: Ui, room: FRect, skill: Skill, learn: Callable[[Lesson], None]) -> None:
    chart, habits = columns(room, Flex(1.6), FILL, gap=Space.S)
    _draw_accuracy(ui, chart, skill)
    _draw_habits(ui, habits, skill, learn)


def _draw_accuracy(ui: Ui, cell: FRect, skill: Skill) -> None:
    note = ngettext("{share} over {count} round", "{share} over {count} rounds", skill.rounds)
    note = note.format(share=percent(skill.accuracy), count=skill.rounds)
    legend, chart = cut_bottom(draw_box(ui, cell, _("Accuracy"), note), line_height(Font.TINY))
    lowest = min(5, math.floor(10 * min(point.accuracy for point in skill.trend)))
    up = Axis(lowest / 10, 1, [Tick(step / 10, percent(step / 10)) for step in range(lowest, 11)])
    values = [(index, point.accuracy) for index, point in enumerate(skill.trend)]
    across = dates_axis([point.when for point in skill.trend])
    charts.line_chart(ui, chart, values, across, up, theme.GREEN)
    ui.describe(trend_text([point.accuracy for point in skill.trend], percent))
    count = skill.per_point
    if skill.by_round:
        points = ngettext("Each point is {count} round.", "Each point is {count} rounds.", count)
    else:
        points = ngettext("Each point is {count} match.", "Each point is {count} matches.", count)
    text = join_sentences(_("How near your choices came to the best."), points.format(count=count))
    draw_label(ui, legend, text, Font.TINY, theme.FAINT)


def _draw_habits(ui: Ui, cell: FRect, skill: Skill, learn: Callable[[Lesson], None]) -> None:
    room = draw_box(ui, cell, _("Your commonest mistakes lately"))
    if not skill.habits:
        text = _("The reviews of your latest matches found no clear mistake.")
        draw_paragraph(ui, align(room, height=_ROW), text, Font.BODY, theme.MUTED, centre=True)
        return
    button, table = cut_bottom(room.inflate(0, -Space.S), _LESSON_HEIGHT, Space.S)
    shown, (commonest, most) = skill.habits[:_MOST_HABITS], skill.habits[0]
    for (habit, count), row in zip(shown, fitted_rows(table, len(shown), _ROW), strict=True):
        (line, bar), first = line_and_bar(row), habit is commonest
        figure = draw_label(ui, line, str(count), Font.LABEL, bold=True, anchor="midright")
        draw_label(ui, left_of(figure, line, Space.S), habit_name(habit), Font.LABEL, bold=first)
        charts.bar(ui, bar, count / most, theme.RED if first else theme.FAINT)
    lesson = lesson_for(commonest)
    take, title = partial(learn, lesson), lesson_text(lesson.title, ui.terms)
    ui.button("lesson", button, _("Take the lesson"), take, Look.SUGGESTED, icon="hint", note=title)
