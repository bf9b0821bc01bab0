"""The daily deal: the calendar, and the chosen day's result beside Expert's."""

from datetime import date
from functools import partial

from pygame import FRect

from presi_desktop.bots.roster import seating
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.career import daily
from presi_desktop.career.catching_up import scanning_job
from presi_desktop.career.daily import Day, DayResult
from presi_desktop.career.expert_games import ExpertGames
from presi_desktop.storage.history import origins
from presi_desktop.text import N_, _, join_items, labelled, ngettext, pgettext
from presi_desktop.text.daily import day_verdict, help_note, medal_name
from presi_desktop.text.dates import date_name
from presi_desktop.text.players import place_name, points_name

from ..seating.people import People
from ..stage.day_medal import draw_day_medal
from ..table.between_rounds.day_result import copy_result
from ..table.between_rounds.milestones import announce_milestones
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.form import Dimmed
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Flex,
    Font,
    Height,
    Space,
    columns,
    line_height,
    pad,
    rows,
)
from ..toolkit.ui.page import Choice, On, draw_binding, whole
from ..toolkit.ui.parts import draw_rule
from ..toolkit.ui.widgets import Look, Ui
from .calendar import draw_calendar
from .solo_page import Foot, Openers, SoloPage

_SIDE_WIDTH, _FACE = 400, 56


class DailyPage(SoloPage):
    title = N_("Daily deal")
    lies_on = On.FELT

    def __init__(
        self, stack: Stack, people: People, scheduler: Scheduler, opens: Openers, day: date | None
    ) -> None:
        self._today = date.today()
        self.day = day or self._today
        self._games = ExpertGames(people.history, scheduler, people.profile_id)
        self._requested: set[date] = set()
        super().__init__(stack, people, scheduler, opens)

    def load(self) -> None:
        self._read_days()
        self._choose(self.day)

    def _read_days(self) -> None:
        self._days = daily.days(self._people.history, self._people.profile_id)
        for day in self._without_expert():  # Its game may have been played and not stored.
            self._days[day] = Day(self._days[day].own, self._games.result(day))

    def _choose(self, day: date) -> None:
        self.day, history = day, self._people.history
        if uids := history.progress.unscanned(origins.of_daily(day)):  # left before its summary
            for uid in uids:
                history.progress.save(scanning_job(history, uid)())
            self._read_days()
        if self._is_done:
            self._games.request(day, urgent=True)

    @property
    def _own(self) -> DayResult | None:
        return self._days[self.day].own if self.day in self._days else None

    @property
    def _is_done(self) -> bool:
        return self._own is not None and self._own.complete

    def update(self, seconds: float) -> bool:
        was, self._today = self._today, date.today()
        if ended := self._games.update():
            self._read_days()
            announce_milestones(self.stack, self._people.history, self._people.profile_id)
        # One at a time, so that a replay's review never waits behind a year of them.
        if not self._games.busy and (left := self._without_expert() - self._requested):
            nearest = min(left, key=lambda day: abs(day - self.day))
            self._requested.add(nearest)
            self._games.request(nearest)
        return super().update(seconds) or ended or was != self._today

    def _without_expert(self) -> set[date]:
        return {day for day, (own, expert) in self._days.items() if own.complete and not expert}

    def draw_body(self, ui: Ui, body: FRect) -> Foot:
        month, side = columns(whole(body), FILL, _SIDE_WIDTH, gap=Space.L)
        draw_calendar(ui, month, self.day, self._today, self._days, self._choose)
        ui.set_topic(self.day)
        ui.paper(side)
        draw_binding(ui, side)
        title, words, table, tools = rows(
            pad(side, Space.XL, Space.L).move(0, Space.XS),
            line_height(Font.SUBTITLE),
            4 * line_height(Font.LABEL),
            FILL,
            Height.MEDIUM,
            gap=Space.S,
        )
        draw_label(ui, title, date_name(self.day), Font.SUBTITLE, theme.GOLD, bold=True)
        own, expert = self._days.get(self.day, (None, None))
        if own and expert:
            self._draw_medal(ui, words, own, expert)
        else:
            draw_paragraph(ui, words, self._status(), Font.LABEL)
        with ui.unspoken():
            self._draw_results(ui, table, own, expert)
        for name, result in zip(_player_names(), (own, expert), strict=True):
            if result and result.places:
                facts = [*map(place_name, result.places), points_name(result.points)]
                ui.describe(labelled(name, join_items(facts)))
        ui.set_topic(None)
        if own and expert:
            copy, watch = columns(tools, FILL, FILL, gap=Space.S)
            share = partial(copy_result, self.stack, self.day, Day(own, expert))
            ui.button("copy", copy, _("Copy for a friend"), share, icon="copy", size=Font.LABEL)
            ui.button("watch", watch, _("Watch Expert"), self._watch, icon="eye", size=Font.LABEL)
        return Foot(self._streak_text(), (self._button(),))

    def _draw_medal(self, ui: Ui, room: FRect, own: DayResult, expert: DayResult) -> None:
        medal = Day(own, expert).medal
        picture, words = columns(room, room.h, FILL, gap=Space.XS)
        draw_day_medal(ui, picture, medal)
        name, verdict, note = rows(words, line_height(Font.TITLE), FILL, FILL)
        draw_label(ui, name, medal_name(medal), Font.TITLE, bold=True)
        draw_label(ui, verdict, day_verdict(own, expert), Font.LARGE, bold=True)
        if own.assisted:
            held_back = Day(own, expert).is_held_back
            text = help_note() if held_back else _("You had a hint, an undo or a second start.")
            draw_label(ui, note, text, Font.SMALL, theme.MUTED)

    def _draw_results(self, ui: Ui, room: FRect, *results: DayResult | None) -> None:
        """A column for the player and one for Expert, each under a face."""
        faces, names, *lines = rows(
            room, _FACE, line_height(Font.LARGE), *[FILL] * (daily.ROUNDS + 1)
        )
        labels = [
            *(_("Round {number}").format(number=n + 1) for n in range(daily.ROUNDS)),
            _("Points"),
        ]
        for label, row in zip(labels, lines, strict=True):
            draw_rule(ui, row.move(0, -row.h))
            draw_label(ui, _cells(row)[0], label, Font.BODY, theme.MUTED)
        players = self._people.player, *seating(["expert"])
        for column, (who, name, result) in enumerate(
            zip(players, _player_names(), results, strict=True), 1
        ):
            self.profiles.draw_portrait(ui, who, 0, _cells(faces)[column].center, _FACE)
            texts = [name, *map(place_name, result.places if result else ())]
            for text, row in zip(texts, (names, *lines), strict=False):
                draw_label(ui, _cells(row)[column], text, Font.LARGE, bold=True, anchor="center")
            if result:
                total, cell = str(result.points), _cells(lines[-1])[column]
                draw_label(ui, cell, total, Font.TITLE, theme.GOLD, bold=True, anchor="center")

    def _status(self) -> str:
        if self._games.is_playing(self.day):
            return _("Expert is playing your cards…")
        return _(
            "Three rounds, with the same cards for everybody. Our best bot, Expert, plays your "
            "cards too. Your first try earns a medal by how you compare."
        )

    def _streak_text(self) -> str:
        now, best = daily.streaks({day: each.own for day, each in self._days.items()}, self._today)
        if not best:
            return _("Play a deal each day to build a streak. Earlier days count too.")
        text = ngettext(
            "Streak: {count} day. Your longest: {best}.",
            "Streak: {count} days. Your longest: {best}.",
            now,
        )
        return text.format(count=now, best=best)

    def _button(self) -> Choice:
        if self._is_done:
            return Choice("play", _("Play again, for fun"), partial(self._deal, first_try=False))
        if self._own:
            return Choice("continue", _("Continue"), self._play, Look.PRIMARY, "play")
        start = self._play if self.day <= self._today else Dimmed(_("That day has not come yet."))
        return Choice("play", _("Deal the cards"), start, Look.PRIMARY, "cards")

    def _play(self) -> None:
        """Begin or continue the first try, which another window may have played meanwhile."""
        people, history = self._people, self._people.history
        people.refresh()
        self.load()
        unfinished = history.progress.unfinished(people.profile_id, origins.of_daily(self.day))
        if self._is_done:
            self.stack.notify(_("You have finished this deal in another window."))
        elif unfinished is not None:
            self._opens.resume(unfinished)
        elif self._own:
            match, saver = daily.put_back(history, people.profile_id, self.day, people.player)
            self._opens.saved(match, saver)
        else:
            self._deal(first_try=True)

    def _deal(self, first_try: bool) -> None:
        match = daily.daily_match(self.day, self._people.player)
        origin = origins.of_daily(self.day, first_try)
        self._opens.start(match, origins.DAILY_RULES, origin=origin)

    def _watch(self) -> None:
        if played := self._games.match(self.day):
            self._opens.watch(played)


def _player_names() -> tuple[str, str]:
    return _("You"), pgettext("the level", "Expert")


def _cells(row: FRect) -> list[FRect]:
    return columns(row, Flex(1.2), FILL, FILL)
