"""What a profile has won, the titles that it has held, and how it stands with its rivals."""

from collections.abc import Sequence

from pygame import FRect

from presi_desktop.rules import HUMAN, Seat
from presi_desktop.storage.stats import Figures, Rival, Share, Streak
from presi_desktop.storage.typed_text import printable
from presi_desktop.text import N_, _, join_sentences, labelled, ngettext
from presi_desktop.text.players import role_name, title_name, with_titles

from ..toolkit.core.portraits import KnownProfiles
from ..toolkit.ui import charts, theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Space,
    align,
    columns,
    cut_left,
    cut_right,
    cut_top,
    grid,
    line_height,
    pad,
    rows,
    text_rows,
)
from ..toolkit.ui.parts import Row, draw_row, scrolling_rows
from ..toolkit.ui.widgets import Ui

_FACT_SHARE = 0.3  # of the page's height
_FACT_PICTURE, _LARGEST_EMBLEM = 84, 120
_RIVAL, _BAR = 60, (64, 10)
_MOST_ACROSS = 4
_MOST_UNGROUPED = 9999


def draw_results(ui: Ui, room: FRect, figures: Figures, form: str, profiles: KnownProfiles) -> None:
    top, rest = cut_top(room, room.h * _FACT_SHARE, Space.M)
    climb = with_titles(N_("{loser} to President"), ui.terms)
    facts = [
        ("trophy", figures.matches, _("Matches won"), _streak_text(figures.match_streak)),
        ("president", figures.rounds, _("Rounds won"), _streak_text(figures.round_streak)),
        ("scumbag", figures.climbs, climb, _("In a single round")),
    ]
    for fact, cell in zip(facts, columns(top, FILL, FILL, FILL, gap=Space.M), strict=True):
        _draw_fact(ui, cell, *fact)
    titles, rivals = columns(rest, FILL, FILL, gap=Space.M)
    _draw_titles(ui, draw_sheet(ui, titles, _("Your titles")), figures, form)
    _draw_rivals(ui, draw_sheet(ui, rivals, _("Your rivals")), figures.rivals, profiles)


def draw_sheet(ui: Ui, cell: FRect, heading: str) -> FRect:
    """A piece of paper with a heading. Returns the room under that."""
    ui.paper(cell)
    line, room = cut_top(pad(cell, Space.XL, Space.M), line_height(Font.SUBTITLE), Space.XS)
    draw_label(ui, line, heading, Font.SUBTITLE, theme.GOLD, bold=True)
    return room


def _draw_fact(ui: Ui, cell: FRect, emblem: str, share: Share, name: str, note: str) -> None:
    ui.paper(cell)
    picture, words = cut_left(pad(cell, Space.M), _FACT_PICTURE, Space.M)
    ui.emblem(emblem, picture.center, _FACT_PICTURE)
    figure = _("{part} of {total}").format(part=_count(share.part), total=_count(share.of))
    figure = figure if share.of else _("Not yet")
    ui.describe(join_sentences(f"{labelled(name, figure)}.", note))
    heights = (
        line_height(Font.DISPLAY),
        ui.paragraph_height(name, words.w, Font.LARGE, True),
        ui.paragraph_height(note, words.w, Font.SMALL),
    )
    large, middle, small = rows(align(words, height=sum(heights)), *heights)
    with ui.unspoken():
        draw_label(ui, large, figure, Font.DISPLAY, theme.GOLD, bold=True)
        draw_paragraph(ui, middle, name, Font.LARGE, bold=True)
        draw_paragraph(ui, small, note, Font.SMALL, theme.MUTED)


def _streak_text(streak: Streak) -> str:
    """A single win is no run."""
    best = _("Best run: {count} in a row").format(count=streak.best)
    now = _("Now on {count} in a row").format(count=streak.current)
    return "\n".join([best] * (streak.best > 1) + [now] * (streak.current > 1))


def _draw_titles(ui: Ui, room: FRect, figures: Figures, form: str) -> None:
    count = len(figures.titles)
    down = -(-count // _MOST_ACROSS)
    cells = grid(room, count, room.h / down, -(-count // down))
    words = line_height(Font.SUBTITLE) + line_height(Font.SMALL)
    size = min(_LARGEST_EMBLEM, cells[0].w - Space.L, cells[0].h - words - Space.S)
    for (title, times), cell in zip(figures.titles.items(), cells, strict=True):
        emblem, rest = cut_top(align(cell, height=size + words), size)
        figure, line = text_rows(rest, Font.SUBTITLE, Font.SMALL)
        name = title_name(title, ui.terms, form)
        ui.emblem(title, emblem.center, size)
        ui.describe(labelled(name, str(times)))
        with ui.unspoken():
            draw_label(ui, figure, f"× {_count(times)}", Font.SUBTITLE, bold=True, anchor="center")
            draw_label(ui, pad(line, 2, 0), name, Font.SMALL, theme.MUTED, anchor="center")


def _draw_rivals(ui: Ui, room: FRect, rivals: Sequence[Rival], profiles: KnownProfiles) -> None:
    if not rivals:
        text = _("Play another round, and you will see here how often you beat each rival.")
        draw_paragraph(ui, room, text, Font.BODY, theme.MUTED)
    with scrolling_rows(ui, "rivals", room, len(rivals), _RIVAL) as cells:
        for rival, cell in zip(rivals, cells, strict=True):
            _draw_rival(ui, cell, rival, profiles)


def _draw_rival(ui: Ui, cell: FRect, rival: Rival, profiles: KnownProfiles) -> None:
    name, ahead = role_name(rival.name) if rival.is_bot else printable(rival.name), rival.ahead
    text = ngettext(
        "You were ahead {count} time out of {total}",
        "You were ahead {count} times out of {total}",
        ahead.part,
    ).format(count=_count(ahead.part), total=_count(ahead.of))

    def face(room: FRect) -> None:
        if rival.is_bot:  # It stands for all of that level.
            ui.icon("bot", room.center, 0.8 * room.h, theme.GOLD)
        else:
            profiles.draw_portrait(ui, Seat(rival.name, HUMAN), 0, room.center, room.h)

    bar, row = cut_right(cell, _BAR[0])
    ui.describe(labelled(name, text))
    with ui.unspoken():
        draw_row(ui, row.move(-Space.S, 0), Row(name, text, face))
    charts.bar(ui, align(bar, *_BAR), ahead.ratio, theme.GREEN, theme.RAISED)


def _count(number: int) -> str:
    """Spaces group the digits, since a comma is a decimal sign in many languages."""
    return f"{number:,}".replace(",", " ") if number > _MOST_UNGROUPED else str(number)
