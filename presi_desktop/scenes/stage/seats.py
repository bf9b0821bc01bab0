"""The players round the table."""

import math
from functools import lru_cache

import pygame
from pygame import FRect

from presi_desktop.rules import Seat
from presi_desktop.session.cast import face_of
from presi_desktop.wording import _
from presi_desktop.wording.players import place_name, role_name, title_name

from ..art.avatars import avatar, disc
from ..art.backs import back
from ..ui import theme
from ..ui.canvas import Canvas, Point, centred
from .layout import Layout
from .tableau import Tableau

_MOST_BACKS = 7


def draw_portrait(canvas: Canvas, who: Seat, name: str, seat: int, at: Point, size: float) -> None:
    if who.role and not who.is_human:
        canvas.picture(avatar(face_of(who.name or name), canvas.px(size)), at)
    else:
        canvas.picture(disc(seat, canvas.px(size)), at)
        initial = name[:1].upper() if who.name.strip() else str(seat + 1)
        canvas.text(initial, at, size * 0.42, "#ffffff", bold=True, anchor="center")


@lru_cache(maxsize=32)
def _fan_of_backs(count: int, width: int, design: str) -> pygame.Surface:
    fan = pygame.Surface((width * 5, width * 5), pygame.SRCALPHA)
    for index in range(count):
        angle = 14 + (index - (count - 1) / 2) * 9
        card = pygame.transform.rotozoom(back(width * 2, design), -angle, 1)
        centre = pygame.Vector2(0, -1.5 * width).rotate(angle) + (2.2 * width, 4 * width)  # noqa: RUF005
        fan.blit(card, card.get_rect(center=centre))
    return pygame.transform.smoothscale_by(fan, 0.5)


def draw_seat(
    canvas: Canvas,
    layout: Layout,
    shown: Tableau,
    seat: int,
    who: Seat,
    name: str,
    design: str,
) -> None:
    (x, y), own = layout.seats[seat], seat == layout.anchor
    zoom = 1 if own else layout.seat_zoom
    size, count, on_turn = (50 if own else 56) * zoom, shown.counts[seat], shown.turn == seat
    plate = FRect(x, y - 21, 178, 42) if own else centred((x, y + 43 * zoom), 128 * zoom, 40 * zoom)
    if on_turn:
        canvas.halo(centred((x, y), size + 16, size + 16), size, 14, theme.GOLD)
    if count and not own:
        backs = _fan_of_backs(min(count, _MOST_BACKS), canvas.px(26 * zoom), design)
        canvas.picture(backs, (x + 41 * zoom, y - 4 * zoom))
    if own:
        _draw_plate(canvas, plate, plate.inflate(-38, 0).move(11, 0), shown, seat, who, name, 1)
    ring = centred((x, y), size + 6, size + 6)
    canvas.box(ring, theme.GOLD if on_turn else theme.INK, size, None if on_turn else theme.LINE)
    draw_portrait(canvas, who, name, seat, (x, y), size)
    if not own:
        _draw_plate(canvas, plate, plate.inflate(-12, 0), shown, seat, who, name, zoom)
    if title := shown.view.title(seat):
        canvas.emblem(title, (x - 20 * zoom, y - 22 * zoom), 27 * zoom)
    points_at = (plate.right - 26, plate.top - 3) if own else (x - 47 * zoom, y + 10 * zoom)
    points = str(shown.view.standing.scores[seat])
    canvas.pill(
        points, points_at, 11.5 * zoom, theme.INK, theme.GOLD, icon="star", border=theme.LINE
    )
    if count and not own:
        fill = theme.GOLD if count <= 2 else theme.TEXT
        canvas.pill(str(count), (x + 47 * zoom, y + 10 * zoom), 12.5 * zoom, fill, theme.INK)


def _draw_plate(
    canvas: Canvas,
    plate: FRect,
    inner: FRect,
    shown: Tableau,
    seat: int,
    who: Seat,
    name: str,
    zoom: float,
) -> None:
    on_turn, title = shown.turn == seat, shown.view.title(seat)
    canvas.box(plate, theme.GOLD if on_turn else theme.PANEL, 10, None if on_turn else theme.LINE)
    first, second = (theme.ON_GOLD,) * 2 if on_turn else (theme.TEXT, theme.MUTED)
    x, y = inner.center
    canvas.text(
        name,
        (x, y - 8 * zoom),
        14 * zoom,
        first,
        bold=True,
        anchor="center",
        width=inner.w - 18 * on_turn,
    )
    if on_turn:  # so that it isn't told by colour alone
        canvas.icon("play", (inner.x + 3, y - 8 * zoom), 11 * zoom, first)
    below = title_name(title) if title else role_name(who.role)
    canvas.text(below, (x, y + 9 * zoom), 11.5 * zoom, second, anchor="center", width=inner.w)


def draw_news(canvas: Canvas, layout: Layout, shown: Tableau, seat: int, spotlight: float) -> None:
    """The tag at a seat. It swells as `spotlight` runs from 0 to 1."""
    (x, y), own = layout.seats[seat], seat == layout.anchor
    zoom = 1 if own else layout.seat_zoom
    at = (x + 79, y - 35) if own else (x, y + 72 * zoom)
    size = 12 * zoom * (1 + round(2 * math.sin(math.pi * spotlight)) / 6)  # few sizes, few fonts
    if seat in shown.places:
        text = _("Out {place}").format(place=place_name(shown.places[seat]))
        canvas.pill(text, at, size, theme.GREEN, theme.INK, icon="check")
    elif seat == shown.skipped:
        canvas.pill(_("Skipped"), at, size, theme.RED, theme.INK, icon="skip")
    elif seat in shown.passed:
        canvas.pill(_("Passed"), at, size, theme.MUTED, theme.INK)
