"""How a profile's places and choices have changed, and what the coach would have it work on."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from presi_desktop.coach.lessons import Lesson, lesson_for
from presi_desktop.storage.stats import Figures, Skill
from presi_desktop.text import _, ngettext, pgettext
from presi_desktop.text.coach import lesson_text
from presi_desktop.text.dates import short_date
from presi_desktop.text.language import percent
from presi_desktop.text.review import habit_name, habit_tip
from presi_desktop.text.spoken import trend_text

from ..stage.coach_face import draw_coach
from ..toolkit.ui import charts, theme
from ..toolkit.ui.charts import Axis, Tick
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Flex,
    Font,
    Space,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    fitted_rows,
    pad,
    rows,
)
from ..toolkit.ui.parts import draw_rule
from ..toolkit.ui.widgets import Look, Ui
from .results_tab import draw_sheet

_MOST_HABITS = 3
_FACE, _ROW, _LESSON_HEIGHT, _TIMES_WIDTH = 84, 40, 56, 44


def draw_progress(
    ui: Ui, room: FRect, figures: Figures, skill: Skill | None, learn: Callable[[Lesson], None]
) -> None:
    left, right = columns(room, Flex(1.5), FILL, gap=Space.M)
    places, choices = rows(left, FILL, FILL, gap=Space.M)
    _draw_places(ui, draw_sheet(ui, places if skill else left, _("Your places")), figures)
    if skill:
        _draw_choices(ui, draw_sheet(ui, choices, _("Your choices")), skill)
    ui.paper(right)
    face, words = cut_top(pad(right, Space.XL, Space.L), _FACE, Space.M)
    draw_coach(ui, face.center, _FACE)
    if skill and skill.habits:
        _draw_habits(ui, words, skill, learn)
    elif skill:
        text = _("The reviews of your latest matches found no clear mistake.")
        draw_paragraph(ui, words, text, Font.LARGE, centre=True)
    else:
        text = _("Each round that you play from now on is reviewed, and charted here.")
        draw_paragraph(ui, words, text, Font.LARGE, centre=True)


def _draw_places(ui: Ui, room: FRect, figures: Figures) -> None:
    text = _("In an average round, you finish ahead of {share} of your rivals.")
    first, last = Tick(1, pgettext("a place", "First")), Tick(0, pgettext("a place", "Last"))
    up = Axis(0, 1, [first, Tick(0.5, pgettext("a place", "Middle"), strong=True), last])
    points = [(point.when, (1 + point.over_par) / 2) for point in figures.form]
    _draw_trend(ui, room, text.format(share=percent(figures.opponents_beaten)), points, up)


def _draw_choices(ui: Ui, room: FRect, skill: Skill) -> None:
    text = ngettext(
        "They score {share} over {count} round. The best move always scores 100%.",
        "They score {share} over {count} rounds. The best move always scores 100%.",
        skill.rounds,
    ).format(share=percent(skill.accuracy), count=skill.rounds)
    lowest = min(3, math.floor(5 * min(point.accuracy for point in skill.trend)))
    up = Axis(lowest / 5, 1, [Tick(step / 5, percent(step / 5)) for step in range(lowest, 6)])
    _draw_trend(ui, room, text, skill.trend, up, theme.GREEN)


def _draw_trend(
    ui: Ui,
    room: FRect,
    text: str,
    points: Sequence[tuple[float, float]],
    up: Axis,
    colour: str = theme.GOLD,
) -> None:
    """A sentence over a chart of `points`, each a time and a share."""
    chart = draw_paragraph(ui, room, text, Font.LABEL, theme.MUTED, gap=Space.XS)
    times, shares = zip(*points, strict=True)
    days: dict[str, int] = {}
    for index in (0, len(times) - 1, len(times) // 2):
        days.setdefault(short_date(times[index]), index)
    across = Axis(0, len(times) - 1, sorted(Tick(index, day) for day, index in days.items()))
    charts.line_chart(ui, chart, list(enumerate(shares)), across, up, colour)
    ui.describe(trend_text(shares, percent))


def _draw_habits(ui: Ui, room: FRect, skill: Skill, learn: Callable[[Lesson], None]) -> None:
    heading = _("Your commonest mistakes lately")
    room = draw_paragraph(
        ui, room, heading, Font.HEADING, theme.GOLD, bold=True, centre=True, gap=Space.S
    )
    button, table = cut_bottom(room, _LESSON_HEIGHT, Space.S)
    shown = skill.habits[:_MOST_HABITS]
    advice = habit_tip(shown[0][0])
    tip, table = cut_bottom(table, ui.paragraph_height(advice, table.w, Font.LABEL), Space.S)
    for (habit, count), row in zip(shown, fitted_rows(table, len(shown), _ROW), strict=True):
        times, name = cut_right(row, _TIMES_WIDTH)
        draw_label(ui, name, habit_name(habit), Font.BODY)
        draw_label(ui, times, f"× {count}", Font.LARGE, bold=True, anchor="midright")
        draw_rule(ui, row)
    draw_paragraph(ui, tip, advice, Font.LABEL, centre=True)
    lesson = lesson_for(shown[0][0])
    take, title = partial(learn, lesson), lesson_text(lesson.title, ui.terms)
    ui.button("lesson", button, _("Take the lesson"), take, Look.PRIMARY, icon="hint", note=title)
