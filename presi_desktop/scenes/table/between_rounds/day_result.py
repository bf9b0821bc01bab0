"""A daily deal's medal, on the match's result. Expert plays the same cards in the meantime."""

from datetime import date
from functools import partial

from pygame import FRect

from presi_desktop.career import daily
from presi_desktop.career.daily import Day, DayResult, Medal
from presi_desktop.career.expert_games import ExpertGames
from presi_desktop.storage.history import History, origins
from presi_desktop.table.reviews import Reviews
from presi_desktop.text import _, join_items, labelled, pgettext, with_note
from presi_desktop.text.daily import day_verdict, help_note, medal_name, shared_line, streak_name
from presi_desktop.text.players import place_name, points_name

from ...looking_back.replay import ReplayScene
from ...stage.day_medal import draw_day_medal
from ...stage.tween import ease_out
from ...toolkit.core.stack import Stack
from ...toolkit.dialogs.messages import copy_text
from ...toolkit.ui import theme
from ...toolkit.ui.canvas import Canvas
from ...toolkit.ui.labels import draw_label, draw_paragraph
from ...toolkit.ui.layout import FILL, Font, Space, align, cut_left, line_height, pad, rows
from ...toolkit.ui.page import Choice
from ...toolkit.ui.widgets import Look
from ..tabletop import Tabletop
from .milestones import announce_milestones

DAY_HEIGHT = 122
_DROPPING = 0.8  # seconds


class DayPanel:
    """It is made with the table, and shows nothing until `reveal`."""

    def __init__(self, tabletop: Tabletop, history: History, day: date) -> None:
        self._tabletop, self._session = tabletop, tabletop.table.session
        self._history, self._date = history, day
        self._profile_id = next(iter(history.progress.profiles_in(self._session.uid)), None)
        self._games = ExpertGames(history, self._session.scheduler, self._profile_id)
        self._games.request(day)
        self._day: Day | None = None
        self._counts, self._streak = False, 0

    @property
    def is_gold(self) -> bool:
        return self._counts and self._day is not None and self._day.medal is Medal.GOLD

    def update(self) -> bool:
        ended = self._games.busy and self._games.update()
        if ended and self._day:
            self._read()
        return ended

    def reveal(self) -> None:
        """The match is over, and has been scanned."""
        self._games.update()
        self._games.request(self._date, urgent=True)
        self._games.update()
        self._read()

    def _read(self) -> None:
        session, results = self._session, daily.results(self._history, self._profile_id)
        own = DayResult.of(session.finished_rounds(), bool(session.notes.helped))
        # After a merge, the day may have the result of another first try.
        stored = results.get(self._date, own)
        is_other = stored.complete and stored.places != own.places
        self._counts = not (origins.is_for_fun(session.origin) or is_other)
        own = stored if self._counts and stored.complete else own
        self._day = Day(own, self._games.result(self._date))
        self._streak = daily.streaks(results, date.today())[0]
        announce_milestones(self._tabletop.stack, self._history, self._profile_id)

    def choices(self) -> list[Choice]:
        if self._day is None or self._day.expert is None:
            return []
        watch = Choice("watch", _("Watch Expert"), self._watch, Look.QUIET)
        copy = partial(copy_result, self._tabletop.stack, self._date, self._day)
        share = Choice("copy", _("Copy for a friend"), copy, Look.QUIET)
        return [watch, share] if self._counts else [watch]

    def draw(self, canvas: Canvas, room: FRect, time: float) -> None:
        assert self._day is not None
        own, expert = self._day
        medal = self._day.medal if self._counts else None
        canvas.paper(room)
        picture, words = cut_left(pad(room, Space.M, Space.S), room.h - Space.XL, Space.S)
        draw_day_medal(canvas, picture.move(0, -Space.L * (1 - ease_out(time / _DROPPING))), medal)
        if expert is None:
            text = _("Expert is playing your cards…")
            if not self._games.is_playing(self._date):
                text = _("Expert could not play. The calendar will try again.")
            height = canvas.paragraph_height(text, words.w, Font.BODY)
            draw_paragraph(canvas, align(words, height=height), text, Font.BODY)
            return
        top, verdict, places, note = rows(
            words, line_height(Font.TITLE), line_height(Font.HEADING), FILL, FILL
        )
        title = medal_name(medal) if self._counts else _("Practice")
        draw_label(canvas, top, title, Font.TITLE, theme.GOLD, bold=True)
        draw_label(canvas, verdict, day_verdict(own, expert), Font.HEADING, bold=True)
        facts = with_note(join_items(map(place_name, expert.places)), points_name(expert.points))
        draw_label(canvas, places, labelled(pgettext("the level", "Expert"), facts), Font.LABEL)
        draw_label(canvas, note, self._note(self._day), Font.LABEL, theme.MUTED)

    def _note(self, day: Day) -> str:
        if not self._counts:
            return _("Only your first try earns a medal.")
        if day.is_held_back:
            return help_note()
        return streak_name(self._streak) if self._streak else ""

    def _watch(self) -> None:
        if played := self._games.match(self._date):
            stack, reviews = self._tabletop.stack, Reviews(self._session.scheduler)
            viewer = ReplayScene(stack, self._tabletop.sounds, played, reviews)
            viewer.playing = True
            stack.push(viewer)


def copy_result(stack: Stack, day: date, result: Day) -> None:
    assert result.expert is not None
    copy_text(stack, shared_line(day, result.own, result.expert))
