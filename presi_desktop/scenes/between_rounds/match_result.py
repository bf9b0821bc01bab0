"""The end of a match: the winner is crowned."""

import math
from random import Random

import pygame
from pygame import FRect

from presi_desktop.session import Session
from presi_desktop.wording import _, ngettext
from presi_desktop.wording.players import place_name, points_name, seat_names

from ..core.scene import Scene
from ..core.services import Services
from ..stage.seats import draw_portrait
from ..stage.tween import ease_out
from ..ui import theme
from ..ui.canvas import centred
from ..ui.form import Callback
from ..ui.page import Choice, footer, paint_felt, sheet
from ..ui.widgets import Look, Ui

_CONFETTI_SECONDS = 5.0
_CONFETTI = (theme.GOLD, theme.TEXT, theme.RED, theme.BLUE, theme.GOLD_HOVER)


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
        ranking, count = self._standing.ranking(), len(self._standing.results)
        rounds = ngettext("{count} round", "{count} rounds", count).format(count=count)
        body = sheet(
            ui,
            _("The match is won"),
            820,
            max(340, 40 * len(ranking)),
            f"{rounds}  ·  {self._deal}",
        )
        self._draw_confetti(ui)  # behind the names, which must stay legible
        self._draw_winner(ui, FRect(*body.topleft, 370, body.h), ranking[0])
        step = min(54, body.h / len(ranking))
        top = body.centery - step * len(ranking) / 2
        for place, seat in enumerate(ranking):
            row = FRect(body.x + 390, top + place * step, body.w - 390, step - 4)
            y, name = row.centery, self._names[seat]
            ui.box(row, theme.PANEL, 10)  # the confetti would show through the stripe
            ui.box(row, theme.STRIPE if place else theme.GOLD_WASH, 10)
            ui.text(place_name(place), (row.x + 12, y), 15, theme.MUTED, bold=True, width=38)
            draw_portrait(ui, self._seats[seat], name, seat, (row.x + 74, y), row.h - 8)
            ui.text(name, (row.x + 104, y), 16, bold=True, width=row.w - 210)
            points = points_name(self._standing.scores[seat])
            ui.text(points, (row.right - 12, y), 15, theme.GOLD, anchor="midright", width=88)
        rematch = Choice("rematch", _("Rematch"), self._rematch, Look.PRIMARY, "cards")
        footer(ui, body, [Choice("menu", _("Main menu"), self.back)], [rematch])

    def _draw_winner(self, ui: Ui, room: FRect, seat: int) -> None:
        x, y = room.centerx, room.centery - 10
        ui.halo(centred((x, y), 160, 160), 80, 36, "#e9c06688")
        ui.box(centred((x, y), 150, 150), theme.GOLD, 75)
        draw_portrait(ui, self._seats[seat], self._names[seat], seat, (x, y), 140)
        ui.emblem("president", (x, y - 98 - 40 * (1 - ease_out(self._time / 0.7))), 104)
        ui.text(
            self._announcement,
            (x, y + 112),
            32,
            theme.GOLD,
            bold=True,
            anchor="center",
            width=room.w,
        )
        wins = self._standing.wins(seat)
        text = ngettext("President in {count} round", "President in {count} rounds", wins)
        if self._standing.scores.count(self._standing.scores[seat]) > 1:
            text = _("Level on points, and ahead in the last round")
        ui.text(
            text.format(count=wins), (x, y + 148), 15, theme.MUTED, anchor="center", width=room.w
        )

    def _draw_confetti(self, ui: Ui) -> None:
        if self._time >= _CONFETTI_SECONDS:
            return
        rng = Random(0)  # the same scraps in every frame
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
