"""The end of a run, as the next day's front page."""

from datetime import date, timedelta

from pygame import FRect

from presi_desktop.career.run import EVERYBODY, HIGHEST_STAKES, MAJORITY, START, STOPS, Run
from presi_desktop.rules import Seat
from presi_desktop.storage.names import default_number
from presi_desktop.storage.portraits import Mood
from presi_desktop.text import _, join_items, labelled
from presi_desktop.text.campaign import (
    headline,
    run_number,
    share,
    stakes_name,
    story,
)
from presi_desktop.text.dates import date_name
from presi_desktop.text.players import seat_name

from ..art.venues import venue_picture
from ..stage.promise_badges import draw_badges
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.messages import copy_text
from ..toolkit.ui import charts, theme
from ..toolkit.ui.form import Callback
from ..toolkit.ui.labels import draw_caption, draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Flex,
    Font,
    Radius,
    Space,
    align,
    columns,
    line_height,
    pad,
    rows,
)
from ..toolkit.ui.page import Choice, On, draw_page, footer, header_row, whole
from ..toolkit.ui.widgets import Look, Ui

_SIZE = (980, 470)
_HEADLINE, _BADGE = 44, 48
_SKY = {True: "#bfe0f2", False: "#b9bcc2"}


class Newspaper(Scene):
    guard = 0.4

    def __init__(self, stack: Stack, run: Run, player: Seat, ended: float, again: Callback) -> None:
        super().__init__(stack)
        self._run, self._player, self._again = run, player, again
        name = seat_name(player, 0)
        self._name = _("A newcomer") if default_number(name) else name
        self._day = date.fromtimestamp(ended) + timedelta(1)

    def draw(self, ui: Ui) -> None:
        run, body = self._run, draw_page(ui, "", *_SIZE, on=On.FELT)
        paper = whole(body).union(header_row(body))
        ui.paper(paper, 3)
        masthead, dateline, head, columns_ = rows(
            pad(paper, Space.XL, Space.M),
            line_height(Font.DISPLAY),
            line_height(Font.LARGE),
            _HEADLINE + Space.XL,
            FILL,
        )
        draw_label(
            ui,
            masthead,
            _("The Morning Trick"),
            Font.DISPLAY,
            theme.GOLD,
            bold=True,
            anchor="center",
        )
        for y, thickness in ((dateline.top, 2), (dateline.bottom, 1)):
            ui.box(FRect(dateline.x, y, dateline.w, thickness), theme.TEXT, 0, alpha=0.9)
        number = _("Run {number}").format(number=run_number(run))
        left, middle, right = columns(dateline, FILL, FILL, FILL)
        draw_label(ui, left, date_name(self._day), Font.TINY, theme.MUTED)
        draw_label(ui, middle, stakes_name(run.stakes), Font.TINY, theme.MUTED, anchor="center")
        draw_label(ui, right, number, Font.TINY, theme.MUTED, anchor="midright")
        with ui.spoken(first=True):
            draw_label(
                ui,
                head,
                headline(run, self._name),
                _HEADLINE,
                bold=True,
                anchor="center",
            )
        photo, words, polls = columns(
            pad(columns_, 0, Space.XS), FILL, Flex(1.25), FILL, gap=Space.XL
        )
        self._draw_photo(ui, photo)
        self._draw_story(ui, words)
        self._draw_polls(ui, polls)
        line = _("Presi, run {number}: {headline}").format(
            number=run_number(run), headline=headline(run, self._name)
        )
        left_buttons = [
            Choice("back", _("Back to the map"), self.back),
            Choice(
                "copy",
                _("Copy for a friend"),
                lambda: copy_text(self.stack, line),
                Look.QUIET,
                "copy",
            ),
        ]
        footer(
            ui,
            body,
            left_buttons,
            [Choice("again", _("Run again"), self._again, Look.PRIMARY, "play")],
        )

    def _draw_photo(self, ui: Ui, frame: FRect) -> None:
        run = self._run
        venue = run.visits[-1].stop.venue_key if run.visits else "kitchen"
        ui.box(frame, _SKY[run.is_won], Radius.SMALL, theme.LINE)
        size = min(frame.w, frame.h) * 0.86
        ui.picture(
            venue_picture(venue, ui.px(size), grey=not run.is_won),
            (frame.centerx, frame.y + size * 0.54),
        )
        face = align(pad(frame, Space.M), 0.6 * size, 0.6 * size, "midbottom")
        ui.box(pad(face, -3), theme.FOCUS, face.w)
        self.profiles.draw_portrait(
            ui, self._player, 0, face.center, face.w, Mood.GLAD if run.is_won else Mood.SAD
        )
        ui.emblem(
            "president" if run.is_won else "scumbag",
            face.midtop if run.is_won else face.move(-Space.M, -Space.XL).bottomright,
            0.5 * face.w,
        )

    def _draw_story(self, ui: Ui, room: FRect) -> None:
        run, paragraphs = self._run, story(self._run)
        higher = (
            labelled(_("Now open"), stakes_name(run.stakes + 1))
            if run.is_won and run.stakes < HIGHEST_STAKES
            else ""
        )
        for size in (Font.LARGE, Font.LABEL, Font.TINY):
            if (
                sum(
                    ui.paragraph_height(text, room.w, size) + Space.S
                    for text in (*paragraphs, higher)
                )
                <= room.h
            ):
                break
        for text in paragraphs:
            room = draw_paragraph(ui, room, text, size, gap=Space.S)
        draw_paragraph(ui, room, higher, size, theme.GOLD, bold=True)

    def _draw_polls(self, ui: Ui, room: FRect) -> None:
        run, caption = self._run, line_height(Font.LABEL) + Space.XS
        chart, promises = rows(
            room, FILL, caption + min(_BADGE, room.w / 5 - Space.XS), gap=Space.S
        )
        polls = list(enumerate((START, *(visit.support for visit in run.visits))))
        ticks = [
            charts.Tick(each, share(each), each == MAJORITY) for each in (0, MAJORITY, EVERYBODY)
        ]
        chart = draw_caption(ui, chart, _("The polls"))
        charts.line_chart(ui, chart, polls, charts.Axis(0, STOPS), charts.Axis(0, EVERYBODY, ticks))
        ui.describe(join_items(share(support) for _stop, support in polls))
        if run.promises:
            draw_badges(ui, draw_caption(ui, promises, _("Promises made")), run.promises)
