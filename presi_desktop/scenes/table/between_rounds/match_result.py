"""The end of a match: the winner is crowned."""

import math
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect

from presi_desktop.i18n import agreeing
from presi_desktop.storage.history.origins import daily_date, is_challenge
from presi_desktop.storage.portraits import Mood
from presi_desktop.table import Session
from presi_desktop.table.best_moment import BestMoment, best_moment
from presi_desktop.table.night import ScoreRow, score_rows
from presi_desktop.text import _, join_words, ngettext
from presi_desktop.text.awards import moment_text
from presi_desktop.text.challenges import origin_name
from presi_desktop.text.players import names_for_player, place_name, seat_name, seat_names

from ...audio.sound import Sounds
from ...stage.tween import ease_out
from ...toolkit.core.scene import Scene
from ...toolkit.core.stack import Stack
from ...toolkit.ui import theme
from ...toolkit.ui.canvas import centred
from ...toolkit.ui.form import Callback
from ...toolkit.ui.labels import draw_label, draw_paragraph
from ...toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_bottom,
    cut_top,
    fitted_rows,
    line_height,
    pad,
    rows,
)
from ...toolkit.ui.page import Choice, draw_page, footer
from ...toolkit.ui.widgets import Look, Ui
from .race import draw_race
from .standings import ROW_HEIGHT, draw_place

_CONFETTI_SECONDS = 5.0
_CONFETTI = (theme.GOLD, theme.TEXT, theme.RED, theme.BLUE, theme.GOLD_HOVER)
_SIZE = (1040, 440)
_WINNER_WIDTH, _RANKING_WIDTH = 230, 310
_POINTS_WIDTH = 36
_WINNER_PICTURE = 196  # the height of the portrait with its crown
_MOMENT_HEIGHT = 76
_WATCH_WIDTH = 120


class ResultActions(NamedTuple):
    rematch: Callback
    review: Callback
    watch: Callable[[BestMoment], object]
    open_challenge: Callable[[str], None]  # by a match's origin
    one_more_round: Callback | None


class MatchResult(Scene):
    guard = 0.4

    def __init__(
        self, stack: Stack, sounds: Sounds, session: Session, actions: ResultActions
    ) -> None:
        super().__init__(stack)
        self._seats = session.seats
        self._names = names = (seat_names if session.shared else names_for_player)(
            session.seats, stack.profiles.form_of
        )
        self._played = session.finished_rounds()
        self._standing = self._played.standing
        self._rows = score_rows(self._played)
        self._moment = None if names.you is None else best_moment(self._played, names.you)
        self._actions = actions
        self._reviews = session.reviews
        winner = self._standing.ranking()[0]
        self._announcement = names.tell(winner, _("{name} wins!"), _("You win!"))
        if len({seat_name(each.who, each.seat) for each in self._rows[0].players}) > 1:
            self._announcement = _("{names} share the win!").format(names=self._name(self._rows[0]))
        self.celebrating = names.you in (None, winner)
        self.exit_message = None if session.humans else self._announcement
        self._origin = session.origin
        deal = _("Deal {number}").format(number=session.deal_number)
        self._deal = origin_name(session.origin) or deal
        sounds.play("win" if self.celebrating else "lose")

    @property
    def _time(self) -> float:
        moves = self.celebrating and not self.preferences.reduced_motion
        return self.age if moves else math.inf

    def update(self, seconds: float) -> bool:
        if self._reviews:
            self._reviews.update()
        return self._time - seconds < _CONFETTI_SECONDS

    def back(self) -> None:
        self.stack.go_home()

    def draw(self, ui: Ui) -> None:
        ranking = self._standing.ranking()
        body = draw_page(ui, self._title(), *_SIZE, self._note())
        self._draw_confetti(ui)  # behind the names, which must stay legible
        strip, top = cut_bottom(body, _MOMENT_HEIGHT, Space.M) if self._moment else (body, body)
        if len(ranking) * (Height.SMALL + 2) > top.h:  # A long ranking takes the whole height.
            strip.w -= _RANKING_WIDTH + Space.L
        winner, race, table = columns(top, _WINNER_WIDTH, FILL, _RANKING_WIDTH, gap=Space.L)
        self._draw_winner(ui, winner, ranking[0])
        ui.box(race, theme.PANEL, Radius.BOX, theme.LINE)
        heading, plot = cut_top(pad(race, Space.M), line_height(Font.LABEL), Space.M)
        draw_label(ui, heading, _("Points, round by round"), Font.LABEL, theme.MUTED, bold=True)
        draw_race(ui, plot, self._rows, self._names.you, self.profiles)
        table.h = body.h if strip.w < body.w else table.h
        for place, row in enumerate(fitted_rows(table, len(ranking), ROW_HEIGHT, 2)):
            self._draw_row(ui, row, place, ranking[place])
        if self._moment:
            self._draw_moment(ui, strip, self._moment)
        self._draw_footer(ui, body)

    def _name(self, row: ScoreRow) -> str:
        """Everybody who shared the row's seat."""
        *earlier, holder = row.players
        own = seat_name(holder.who, holder.seat) if row.left else self._names.label(holder.seat)
        others = {seat_name(each.who, each.seat): None for each in earlier}
        others.pop(seat_name(holder.who, holder.seat), None)  # Format 2 has returns as newcomers.
        return join_words([*others, own])

    def _title(self) -> str:
        if self._names.you is None:
            return _("The match is won")
        if self._standing.conceded == self._names.you:
            return _("You conceded")
        place = self._standing.ranking().index(self._names.you)
        return (
            _("You finished {place}").format(place=place_name(place))
            if place
            else _("The match is yours")
        )

    def _draw_moment(self, ui: Ui, strip: FRect, moment: BestMoment) -> None:
        ui.box(strip, theme.RAISED, Radius.BOX, theme.LINE)
        inner = pad(strip, Space.M)
        emblem, words, button = columns(inner, inner.h, FILL, _WATCH_WIDTH, gap=Space.M)
        ui.icon("full_star", emblem.center, emblem.h * 0.7, theme.GOLD)
        heading, text = cut_top(words, line_height(Font.BODY))
        draw_label(ui, heading, _("Your best moment"), Font.BODY, theme.GOLD, bold=True)
        draw_paragraph(ui, text, moment_text(moment), Font.LABEL)
        watch = partial(self._actions.watch, moment)
        ui.button(
            "moment",
            align(button, height=Height.MEDIUM),
            _("Watch"),
            watch,
            Look.GLASS,
            icon="play",
        )

    def _note(self) -> str:
        count = len(self._standing.results)
        rounds = ngettext("{count} round", "{count} rounds", count).format(count=count)
        scores = self._standing.scores
        ties = [_("Ties go by the last round")] * (len(set(scores)) < len(scores))
        return "  ·  ".join([*ties, rounds, self._deal])

    def _draw_footer(self, ui: Ui, body: FRect) -> None:
        rematch = Choice("rematch", _("Rematch"), self._actions.rematch, Look.PRIMARY, "cards")
        if is_challenge(self._origin):
            label = _("Compare with Expert") if daily_date(self._origin) else _("Back to the map")
            onward = partial(self._actions.open_challenge, self._origin)
            rematch = Choice("onward", label, onward, Look.PRIMARY, "right")
        review = Choice("review", _("Review"), self._actions.review, icon="chart")
        more = Choice("one_more", _("One more round"), self._actions.one_more_round, icon="plus")
        ways_on = [more, rematch] if more.action else [rematch]
        footer(ui, body, [Choice("menu", _("Main menu"), self.back), review], ways_on)

    def _draw_row(self, ui: Ui, row: FRect, place: int, seat: int) -> None:
        ui.box(row, theme.PANEL, Radius.CONTROL)  # or the confetti would show through the stripe
        rest = draw_place(ui, row, place, self._seats, seat, self._names.you, self.profiles)
        name, score = columns(rest, FILL, _POINTS_WIDTH, gap=Space.S)
        scored = next(each for each in self._rows if each.player.seat == seat and not each.left)
        draw_label(ui, name, self._name(scored), Font.LARGE, bold=True)
        points = str(self._standing.scores[seat])
        draw_label(ui, score, points, Font.HEADING, theme.GOLD, bold=True, anchor="midright")

    def _draw_winner(self, ui: Ui, room: FRect, seat: int) -> None:
        heights = (_WINNER_PICTURE, line_height(Font.DISPLAY), 2 * line_height(Font.BODY))
        _above, picture, title, note, _below = rows(room, FILL, *heights, FILL, gap=Space.XS)
        self._draw_crowning(ui, picture, seat)
        size, colour = (Font.DISPLAY, theme.GOLD) if self.celebrating else (Font.TITLE, theme.TEXT)
        draw_label(ui, title, self._announcement, size, colour, bold=True, anchor="center")
        wins, scores = self._standing.wins(seat), self._standing.scores
        text = ngettext("President in {count} round", "President in {count} rounds", wins)
        text = agreeing(text, self._names.form(seat))
        if scores.count(scores[seat]) > 1:
            text = _("Level on points, and ahead in the last round")
        draw_paragraph(ui, note, text.format(count=wins), Font.BODY, theme.MUTED, centre=True)

    def _draw_crowning(self, ui: Ui, room: FRect, seat: int) -> None:
        """The crown drops onto the winner's glowing portrait."""
        x, y = room.centerx, room.bottom - 70
        if self.celebrating:
            ui.halo(centred((x, y), 130, 130), 65, 30, "#e9c06688")
        ui.box(
            centred((x, y), 124, 124), theme.GOLD if self.celebrating else theme.RAISED_HOVER, 62
        )
        self.profiles.draw_portrait(ui, self._seats[seat], seat, (x, y), 116, Mood.GLAD)
        ui.emblem("president", (x, y - 80 - 30 * (1 - ease_out(self._time / 0.7))), 84)

    def _draw_confetti(self, ui: Ui) -> None:
        if self._time >= _CONFETTI_SECONDS:
            return
        rng = Random(0)  # A fixed seed gives the same pieces in every frame.
        for index in range(110):
            x, late, sway = rng.random() * ui.area.w, rng.random() * 2, rng.uniform(2, 6)
            fallen = (self._time - late) / rng.uniform(2, 2.9)
            turn = self._time * sway + index
            centre = pygame.Vector2(x + 24 * math.sin(turn), fallen * (ui.area.h + 20) - 10)
            half = 3.5 * math.cos(turn * 1.7)
            corners = [
                centre + pygame.Vector2(corner).rotate_rad(turn)
                for corner in ((-6, -half), (6, -half), (6, half), (-6, half))
            ]
            ui.polygon(corners, _CONFETTI[index % len(_CONFETTI)])
