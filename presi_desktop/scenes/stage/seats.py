"""The players round the table."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect

from presi_desktop.i18n import agreeing
from presi_desktop.rules import Seat, Title
from presi_desktop.storage.portraits import Mood, Portrait
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text import _
from presi_desktop.text.players import title_name
from presi_desktop.text.styles import bot_label
from presi_desktop.text.terms import Terms

from ..art.backs import back
from ..toolkit.core.portraits import KnownProfiles, draw_face
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, Point, centred
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Radius, Space, align, columns, pad, rows
from .shown import ShownTable

PORTRAIT = 56
_MOST_BACKS = 7


@lru_cache(maxsize=32)
def _fan_of_backs(count: int, width: int, design: str) -> pygame.Surface:
    fan = pygame.Surface((width * 5, width * 5), pygame.SRCALPHA)
    for index in range(count):
        angle = 14 + (index - (count - 1) / 2) * 9
        card = pygame.transform.rotozoom(back(width * 2, design), -angle, 1)
        centre = pygame.Vector2(0, -1.5 * width).rotate(angle) + (2.2 * width, 4 * width)  # noqa: RUF005
        fan.blit(card, card.get_rect(center=centre))
    return pygame.transform.smoothscale_by(fan, 0.5)


class SeatLook(NamedTuple):
    """Everything that decides how a seat looks, apart from its tags. It is the caches' key."""

    portrait: Portrait
    mood: Mood
    name: str
    below: str  # the line under the name
    emblem: Title | None
    points: int
    cards: int
    on_turn: bool
    own: bool = False  # the bottom seat, which has no card backs and its plate beside the portrait
    zoom: float = 1
    plate_only: bool = False  # to leave room for an open hand

    @classmethod
    def of(
        cls,
        shown: ShownTable,
        seat: int,
        who: Seat,
        name: str,
        mood: Mood,
        terms: Terms,
        profiles: KnownProfiles,
    ) -> "SeatLook":
        title, points = shown.view.title(seat), shown.view.standing.scores[seat]
        form = profiles.portrait_of(who, seat).form
        untitled = agreeing(_("Candidate"), form) if who.is_human else bot_label(who)
        below = title_name(title, terms, form) if title else untitled
        emblem = (
            Title.PRESIDENT
            if seat == shown.president
            else None
            if title is Title.PRESIDENT
            else title
        )
        return cls(
            profiles.portrait_of(who, seat),
            mood,
            name,
            below,
            emblem,
            points,
            shown.counts[seat],
            shown.turn == seat,
        )


def draw_seat(canvas: Canvas, look: SeatLook, at: Point, style: Preferences) -> None:
    image, centre = _picture(look, canvas.scale, canvas.terms, style.card_back, style.high_contrast)
    where = image.get_rect(topleft=(canvas.px(at[0]) - centre[0], canvas.px(at[1]) - centre[1]))
    canvas.surface.blit(image, where)
    canvas.touched.append(where)


@lru_cache(maxsize=24)
def _picture(
    look: SeatLook, scale: float, terms: Terms, design: str, high_contrast: bool
) -> tuple[pygame.Surface, tuple[int, int]]:
    """The seat on a transparent surface, and the position of the portrait's centre in it."""
    zoom, own = look.zoom, look.own
    left, right, above, below = (50, 182, 50, 50) if own else (80, 80, 54, 66)
    pixels = (round((left + right) * zoom * scale), round((above + below) * zoom * scale))
    canvas = Canvas(pygame.Surface(pixels, pygame.SRCALPHA), scale, terms, high_contrast)
    x, y, size = left * zoom, above * zoom, (50 if own else PORTRAIT) * zoom
    plate = FRect(x, y - 21, 178, 42) if own else centred((x, y + 43 * zoom), 128 * zoom, 40 * zoom)
    centre = canvas.px(x), canvas.px(y)
    if look.plate_only:
        _draw_plate(canvas, plate, pad(plate, Space.S, 0), look)
        return canvas.surface, centre
    if look.on_turn:
        canvas.halo(centred((x, y), size + 16, size + 16), size, 14, theme.GOLD)
    if look.cards and not own:
        backs = _fan_of_backs(min(look.cards, _MOST_BACKS), canvas.px(26 * zoom), design)
        canvas.picture(backs, (x + 41 * zoom, y - 4 * zoom))
    if own:
        _draw_plate(canvas, plate, plate.inflate(-38, 0).move(11, 0), look)
    fill, border = (theme.GOLD, None) if look.on_turn else (theme.INK, theme.LINE)
    canvas.box(centred((x, y), size + 6, size + 6), fill, size, border)
    draw_face(canvas, look.portrait, (x, y), size, look.mood)
    if not own:
        _draw_plate(canvas, plate, pad(plate, Space.S, 0), look)
    if look.emblem:
        canvas.emblem(look.emblem, (x - 20 * zoom, y - 22 * zoom), 27 * zoom)
    if look.cards:
        at = (plate.right - 20, plate.top - 5) if own else (x + 47 * zoom, y + 10 * zoom)
        fill = theme.GOLD if look.cards <= 2 else theme.TEXT
        canvas.pill(str(look.cards), at, Font.TINY * zoom, fill, theme.INK)
    return canvas.surface, centre


def _draw_plate(canvas: Canvas, plate: FRect, inner: FRect, look: SeatLook) -> None:
    """The name plate, with its text inside `inner`."""
    on_turn, large, small = look.on_turn, Font.LABEL * look.zoom, Font.TINY * look.zoom
    fill, border = (theme.GOLD, None) if on_turn else (theme.PANEL, theme.LINE)
    canvas.box(plate, fill, Radius.CONTROL, border)
    first, second = (theme.ON_GOLD,) * 2 if on_turn else (theme.TEXT, theme.MUTED)
    top, bottom = rows(pad(inner, 0, Space.XS * look.zoom), FILL, FILL)
    top = pad(top, Space.S * on_turn, 0)
    name = draw_label(canvas, top, look.name, large, first, bold=True, anchor="center")
    if on_turn:  # An arrow, so that colour is not the only sign of the turn.
        canvas.icon("play", (name.x - large / 2, name.centery), small, first)
    points, colour = str(look.points), first if on_turn else theme.GOLD
    widths = canvas.text_width(look.below, small) + Space.XS, canvas.text_width(points, small, True)
    line = align(bottom, min(bottom.w + Space.S, sum(widths) + small + 3))
    below, chip, score = columns(line, FILL, small, widths[1] + 1, gap=1)
    draw_label(canvas, below, look.below, small, second)
    canvas.icon("points", chip.center, small * 0.85, colour)
    draw_label(canvas, score, points, small, colour, bold=True)
