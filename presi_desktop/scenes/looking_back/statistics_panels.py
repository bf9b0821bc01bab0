"""The tiles and charts of the statistics page."""

from collections.abc import Sequence

from pygame import FRect

from presi_desktop.storage.stats import Figures, Rival, Share, Streak
from presi_desktop.storage.typed_text import printable
from presi_desktop.text import N_, _, join_items, labelled, ngettext, pgettext
from presi_desktop.text.dates import short_date
from presi_desktop.text.language import percent
from presi_desktop.text.players import role_name, title_name, with_titles
from presi_desktop.text.spoken import trend_text

from ..toolkit.ui import charts, theme
from ..toolkit.ui.charts import Axis, Tick
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Anchor,
    Font,
    Icon,
    Radius,
    Space,
    align,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    fitted_rows,
    grid,
    left_of,
    line_height,
    pad,
    right_of,
    rows,
)
from ..toolkit.ui.widgets import Ui

_LOWEST_ROW, _TALLEST_ROW = 40, 58
_LARGEST_EMBLEM = 42
_LARGEST_RING = 76
_SMALL_RING = 66  # up to this size, the percentage inside needs smaller text
_BAR = 6
_STREAK_WIDTH = 44
_MOST_UNGROUPED = 9999


def draw_tiles(ui: Ui, cells: Sequence[FRect], figures: Figures) -> None:
    matches, rounds, climbs, streaks = cells
    _draw_share(ui, matches, _("Matches won"), figures.matches, theme.GOLD)
    _draw_share(ui, rounds, _("Rounds won"), figures.rounds, theme.BLUE)
    _draw_share(
        ui, climbs, with_titles(N_("{loser} to President"), ui.terms), figures.climbs, theme.GREEN
    )
    _draw_streaks(ui, streaks, figures)


def draw_form(ui: Ui, cell: FRect, figures: Figures) -> None:
    note = _("Ahead of {share} of opponents").format(share=percent(figures.opponents_beaten))
    room = draw_box(ui, cell, _("Your places"), note)
    form = figures.form
    first, last = Tick(1, pgettext("a place", "First")), Tick(-1, pgettext("a place", "Last"))
    up = Axis(-1, 1, [first, Tick(0, pgettext("a place", "Middle"), strong=True), last])
    values = [(index, point.over_par) for index, point in enumerate(form)]
    legend, chart = cut_bottom(room, line_height(Font.TINY))
    charts.line_chart(ui, chart, values, dates_axis([point.when for point in form]), up)
    ui.describe(trend_text([(1 + point.over_par) / 2 for point in form], percent))
    size = figures.matches_per_point
    text = ngettext(
        "Your average place in each match", "Your average place over every {count} matches", size
    )
    draw_label(ui, legend, text.format(count=size), Font.TINY, theme.FAINT)


def dates_axis(times: Sequence[float]) -> Axis:
    days: dict[str, int] = {}
    for index in (0, len(times) - 1, len(times) // 2):
        days.setdefault(short_date(times[index]), index)
    return Axis(0, len(times) - 1, sorted(Tick(index, day) for day, index in days.items()))


def draw_titles(ui: Ui, cell: FRect, figures: Figures, form: str) -> None:
    room, titles = draw_box(ui, cell, _("Titles")), figures.titles
    cells = fitted_rows(room, len(titles), _TALLEST_ROW)
    size = min(_LARGEST_EMBLEM, cells[0].h - Space.XS)
    for (title, count), row in zip(titles.items(), cells, strict=True):
        emblem, rest = cut_left(row, size, Space.S)
        ui.emblem(title, emblem.center, size)
        line, bar = line_and_bar(rest)
        share = Share(count, figures.rounds.of)
        figure = draw_label(ui, line, _percent(share), Font.LABEL, bold=True, anchor="midright")
        draw_label(
            ui, left_of(figure, line, Space.XS), title_name(title, ui.terms, form), Font.LABEL
        )
        charts.bar(ui, bar, share.ratio, theme.GOLD)


def draw_rivals(ui: Ui, cell: FRect, figures: Figures) -> None:
    legend, room = cut_bottom(draw_box(ui, cell, _("Head to head")), line_height(Font.TINY))
    draw_label(ui, legend, _("Times ahead of one : times behind"), Font.TINY, theme.FAINT)
    count = len(figures.rivals)
    height = max(_LOWEST_ROW, min(_TALLEST_ROW, room.h / max(1, count)))
    with ui.scrolling("rivals", room, count * height) as top:
        for rival, row in zip(
            figures.rivals, grid(room.move_to(y=top), count, height), strict=True
        ):
            _draw_rival(ui, row, rival)


def _draw_rival(ui: Ui, row: FRect, rival: Rival) -> None:
    (line, bar), ahead = line_and_bar(row), rival.ahead
    score = f"{_count(ahead.part)} : {_count(ahead.of - ahead.part)}"
    name = role_name(rival.name) if rival.is_bot else printable(rival.name)
    text = _("Against {name}: {ahead} ahead, {behind} behind")
    ui.describe(text.format(name=name, ahead=ahead.part, behind=ahead.of - ahead.part))
    with ui.unspoken():
        figure = draw_label(ui, line, score, Font.SMALL, bold=True, anchor="midright")
        icon, label = cut_left(left_of(figure, line, Space.XS), Icon.SMALL, Space.S)
        draw_label(ui, label, name, Font.LABEL)
    ui.icon("bot" if rival.is_bot else "person", icon.center, Icon.SMALL, theme.MUTED)
    charts.bar(ui, bar, ahead.ratio, theme.GREEN, theme.RED_DEEP)
    ui.box(align(bar, 2, _BAR + Space.XS), theme.TEXT, 1)  # the mark of an even score


def line_and_bar(row: FRect) -> list[FRect]:
    """A line of text with a bar under it, centred in `row`."""
    line = line_height(Font.LABEL)
    return rows(align(row, height=line + Space.XS + _BAR), line, _BAR, gap=Space.XS)


def draw_box(ui: Ui, cell: FRect, heading: str, note: str = "") -> FRect:
    """Draw a chart's background and heading. Returns the room for the chart."""
    ui.box(cell, theme.STRIPE, Radius.BOX)
    line, room = cut_top(pad(cell, Space.M, Space.S), line_height(Font.SUBTITLE), Space.XS)
    right = draw_label(ui, line, note, Font.LABEL, theme.GOLD, bold=True, anchor="midright")
    draw_label(ui, left_of(right, line, Space.S), heading, bold=True)
    return room


def _draw_share(ui: Ui, cell: FRect, heading: str, share: Share, colour: str) -> None:
    total = _("of {total}").format(total=share.of)
    ui.describe(f"{heading}, {share.part} {total}" + f", {_percent(share)}" * bool(share.of))
    with ui.unspoken():
        _draw_ring_and_count(ui, cell, heading, share, colour)


def _draw_ring_and_count(ui: Ui, cell: FRect, heading: str, share: Share, colour: str) -> None:
    ui.box(cell, theme.STRIPE, Radius.BOX)
    inner = pad(cell, Space.M)
    ring, words = cut_left(inner, min(inner.h, _LARGEST_RING), Space.M)
    charts.ring(ui, ring.center, ring.w, share.ratio, colour)
    inside = Font.LARGE if ring.w > _SMALL_RING else Font.LABEL
    draw_label(ui, ring, _percent(share), inside, bold=True, anchor="center")
    height = ui.paragraph_height(heading, words.w, Font.SMALL, True) + line_height(Font.SUBTITLE)
    words = align(words, height=height)
    line = draw_paragraph(ui, words, heading, Font.SMALL, theme.MUTED, bold=True)
    part, total = _count(share.part), _("of {total}").format(total=_count(share.of))
    needed = ui.text_width(part, Font.SUBTITLE, True) + Space.XS + ui.text_width(total, Font.TINY)
    size = Font.SUBTITLE if needed <= line.w else Font.LABEL
    count = draw_label(ui, line, part, size, colour, bold=True)
    # The smaller text drops to the baseline of the larger.
    beside = right_of(count, line, Space.XS).move(0, (size - Font.TINY) / 3)
    draw_label(ui, beside, total, Font.TINY, theme.MUTED)


def _draw_streaks(ui: Ui, cell: FRect, figures: Figures) -> None:
    ui.box(cell, theme.STRIPE, Radius.BOX)
    header, matches, rounds = (
        columns(row, FILL, _STREAK_WIDTH, _STREAK_WIDTH, gap=Space.XS)
        for row in rows(pad(cell, Space.M), FILL, FILL, FILL)
    )
    anchors: tuple[Anchor, ...] = ("midleft", "midright", "midright")
    headings = (_("Winning streaks"), _("Now"), _("Best"))
    ui.describe(headings[0])
    with ui.unspoken():
        for rect, text, anchor in zip(header, headings, anchors, strict=True):
            draw_label(ui, rect, text, Font.SMALL, theme.MUTED, bold=True, anchor=anchor)
    _draw_streak(ui, matches, _("Matches"), figures.match_streak)
    _draw_streak(ui, rounds, _("Rounds"), figures.round_streak)


def _draw_streak(ui: Ui, cells: Sequence[FRect], label: str, streak: Streak) -> None:
    name, now, best = cells
    current, longest = _count(streak.current), _count(streak.best)
    ui.describe(join_items([label, labelled(_("Now"), current), labelled(_("Best"), longest)]))
    with ui.unspoken():
        draw_label(ui, name, label, Font.LABEL)
        draw_label(ui, now, current, Font.LARGE, bold=True, anchor="midright")
        draw_label(ui, best, longest, Font.LARGE, theme.GOLD, bold=True, anchor="midright")


def _percent(share: Share) -> str:
    return percent(share.ratio) if share.of else "—"


def _count(number: int) -> str:
    """Spaces group the digits, since a comma is a decimal sign in many languages."""
    return f"{number:,}".replace(",", " ") if number > _MOST_UNGROUPED else str(number)
