"""The pictures on the menu's cards."""

from collections.abc import Sequence

from pygame import FRect

from presi_desktop.career.daily import Day
from presi_desktop.rules import Seat
from presi_desktop.storage.portraits import Mood, ready_made

from ..art.venues import venue_picture
from ..stage.day_medal import draw_day_medal
from ..toolkit.core.portraits import KnownProfiles, draw_face
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, centred
from ..toolkit.ui.pictures import draw_thing

_MOST_FACES, _ON_THE_SOFA = 5, 3
_SOFA, _CUSHION = "#9c2f2c", "#c0463c"
_TICK = "#2c8a5a"


def draw_company(
    canvas: Canvas, profiles: KnownProfiles, seats: Sequence[Seat], room: FRect
) -> None:
    """The faces at a table, side by side."""
    shown = seats[:_MOST_FACES]
    size = min(0.8 * room.h, room.w / (0.8 * len(shown) + 0.2))
    for seat, who in reversed(list(enumerate(shown))):
        off = seat - (len(shown) - 1) / 2
        at = room.centerx + 0.8 * size * off, room.centery + size * (0.05 * off**2 - 0.05)
        canvas.box(centred(at, size, size), theme.PAPER, size / 2)
        profiles.draw_portrait(canvas, who, seat, at, 0.92 * size)


def draw_sofa(canvas: Canvas, profiles: KnownProfiles, seats: Sequence[Seat], room: FRect) -> None:
    """The people among `seats`, or some who could be."""
    people = [profiles.portrait_of(who, seat) for seat, who in enumerate(seats) if who.is_human]
    people = people[:_ON_THE_SOFA] or [ready_made(number) for number in (3, 6, 9)]
    unit, (x, y) = min(room.w / 15, room.h / 10), room.center
    canvas.box(centred((x, y + 0.6 * unit), 13 * unit, 5 * unit), _SOFA, 1.5 * unit)
    for index, portrait in enumerate(people):
        at = x + 4 * unit * (index - (len(people) - 1) / 2), y - 0.7 * unit
        draw_face(canvas, portrait, at, 4.4 * unit, Mood.CALM)
    for side in (-1, 1):
        canvas.box(centred((x + side * 5.4 * unit, y + 4.1 * unit), unit, 1.4 * unit), theme.INK, 2)
    canvas.box(centred((x, y + 2.6 * unit), 13 * unit, 2.6 * unit), _CUSHION, 0.8 * unit)
    for side in (-1, 1):
        canvas.box(centred((x + side * 6.5 * unit, y + 2 * unit), 2 * unit, 4 * unit), _SOFA, unit)


def draw_palace(canvas: Canvas, room: FRect) -> None:
    size = min(room.size)
    canvas.box(centred(room.center, size, size), theme.BLUE_DEEP, size / 2)
    canvas.picture(
        venue_picture("palace", canvas.px(0.76 * size)), room.move(0, -0.04 * size).center
    )


def draw_date(canvas: Canvas, day: int, played: Day | None, room: FRect) -> None:
    """A leaf of a calendar. Once the day is played, it has its medal or a tick."""
    size, (x, y) = min(room.size), room.center
    draw_thing(canvas, "calendar", room)
    canvas.icon("crown", (x, y - 0.25 * size), 0.17 * size, "#ffffff")
    canvas.text(str(day), (x, y + 0.12 * size), 0.42 * size, theme.INK, bold=True, anchor="center")
    corner = x + 0.42 * size, y + 0.22 * size
    if played and played.medal:
        draw_day_medal(canvas, centred(corner, 0.62 * size, 0.62 * size), played.medal)
    elif played and played.own.complete:
        canvas.box(centred(corner, 0.34 * size, 0.34 * size), _TICK, size)
        canvas.icon("check", corner, 0.22 * size, "#ffffff")
