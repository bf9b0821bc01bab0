"""The end of a match: the winner is crowned."""

import math
from random import Random

import pygame
from pygame import FRect

from presi_desktop.session import Session
from presi_desktop.wording import _, ngettext
from presi_desktop.wording.players import points_name, seat_names

from ..core.portraits import draw_portrait
from ..core.scene import Scene
from ..core.services import Services
from ..stage.tween import ease_out
from ..ui import theme
from ..ui.canvas import centred
from ..ui.form import Callback
from ..ui.labels import draw_label
from ..ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    fitted_rows,
    line_height,
    rows,
    span,
)
from ..ui.page import Choice, footer, paint_felt, sheet
from ..ui.widgets import Look, Ui
from .standings import ROW_HEIGHT, draw_place

_CONFETTI_SECONDS = 5.0
_CONFETTI = (theme.GOLD, theme.TEXT, theme.RED, theme.BLUE, theme.GOLD_HOVER)
_WIDTH, _LEAST_HEIGHT = 820, 340
_WINNER_WIDTH = 366
_POINTS_WIDTH = 88
_WINNER_PICTURE = 240  # the height of the portrait with its crown


class MatchResult(Scene):
    guard = 0.4

    def __init__(self, services: Services, session: Session, rematch: Callback) -> None:
        super().__init__(services)
        self._seats = session.seats
        self._names = seat_names(session.seats)
        self._standing = session.view(None).standing
        self._rematch = rematch
        self._announcement = _("{name} wins!").format(name=self._names[self._standing.ranking()[0]])
        self.exit_message = None if session.humans else self._announcement
        self._deal = _("Deal {number}").format(number=session.deal_number)
        services.sounds.play("win")

    @property
    def _time(self) -> float:
        return math.inf if self.services.preferences.reduced_motion else self.age

    def update(self, seconds: float) -> bool:
        return self._time - seconds < _CONFETTI_SECONDS

    def back(self) -> None:
        self.services.stack.go_home()

    def draw(self, ui: Ui) -> None:
        paint_felt(ui, self.services.preferences.cloth)
        ranking = self._standing.ranking()
        height = max(_LEAST_HEIGHT, span(len(ranking), Height.SMALL, Space.XS))
        body = sheet(ui, _("The match is won"), _WIDTH, height, self._note())
        self._draw_confetti(ui)  # behind the names, which must stay legible
        winner, table = cut_left(body, _WINNER_WIDTH, Space.XL)
        self._draw_winner(ui, winner, ranking[0])
        table = align(table, height=min(table.h, span(len(ranking), ROW_HEIGHT, Space.XS)))
        for place, row in enumerate(fitted_rows(table, len(ranking), ROW_HEIGHT, Space.XS)):
            self._draw_row(ui, row, place, ranking[place])
        self._draw_footer(ui, body)

    def _note(self) -> str:
        count = len(self._standing.results)
        rounds = ngettext("{count} round", "{count} rounds", count).format(count=count)
        return f"{rounds}  ·  {self._deal}"

    def _draw_footer(self, ui: Ui, body: FRect) -> None:
        rematch = Choice("rematch", _("Rematch"), self._rematch, Look.PRIMARY, "cards")
        footer(ui, body, [Choice("menu", _("Main menu"), self.back)], [rematch])

    def _draw_row(self, ui: Ui, row: FRect, place: int, seat: int) -> None:
        ui.box(row, theme.PANEL, Radius.CONTROL)  # or the confetti would show through the stripe
        rest = draw_place(ui, row, place, self._seats[seat], seat)
        name, score = columns(rest, FILL, _POINTS_WIDTH, gap=Space.S)
        draw_label(ui, name, self._names[seat], Font.LARGE, bold=True)
        points = points_name(self._standing.scores[seat])
        draw_label(ui, score, points, Font.BODY, theme.GOLD, anchor="midright")

    def _draw_winner(self, ui: Ui, room: FRect, seat: int) -> None:
        heights = (_WINNER_PICTURE, line_height(Font.DISPLAY), line_height(Font.BODY))
        _above, picture, title, note, _below = rows(room, FILL, *heights, FILL, gap=Space.XS)
        self._draw_crowning(ui, picture, seat)
        text = self._announcement
        draw_label(ui, title, text, Font.DISPLAY, theme.GOLD, bold=True, anchor="center")
        wins, scores = self._standing.wins(seat), self._standing.scores
        text = ngettext("President in {count} round", "President in {count} rounds", wins)
        if scores.count(scores[seat]) > 1:
            text = _("Level on points, and ahead in the last round")
        draw_label(ui, note, text.format(count=wins), Font.BODY, theme.MUTED, anchor="center")

    def _draw_crowning(self, ui: Ui, room: FRect, seat: int) -> None:
        """The crown drops onto the winner's glowing portrait."""
        x, y = room.centerx, room.bottom - 88
        ui.halo(centred((x, y), 160, 160), 80, 36, "#e9c06688")
        ui.box(centred((x, y), 150, 150), theme.GOLD, 75)
        draw_portrait(ui, self._seats[seat], seat, (x, y), 140)
        ui.emblem("president", (x, y - 98 - 40 * (1 - ease_out(self._time / 0.7))), 104)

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
                (centre + pygame.Vector2(corner).rotate_rad(turn)) * ui.scale
                for corner in ((-6, -half), (6, -half), (6, half), (-6, half))
            ]
            pygame.draw.polygon(ui.surface, _CONFETTI[index % len(_CONFETTI)], corners)
