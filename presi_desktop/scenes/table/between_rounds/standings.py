"""The start of a row in a ranking, which the round's summary and the match's result share."""

from pygame import FRect

from presi_desktop.rules import Seat
from presi_desktop.storage.portraits import Mood
from presi_desktop.text.players import place_name

from ...toolkit.core.portraits import KnownProfiles
from ...toolkit.ui import theme
from ...toolkit.ui.canvas import Canvas
from ...toolkit.ui.labels import draw_label
from ...toolkit.ui.layout import FILL, Font, Radius, Space, columns, pad

ROW_HEIGHT = 52
_PLACE_WIDTH = 36


def mood_in(place: int, players: int) -> Mood:
    return Mood.GLAD if place == 0 else Mood.SAD if place == players - 1 else Mood.CALM


def draw_place(
    canvas: Canvas,
    row: FRect,
    place: int,
    seats: tuple[Seat, ...],
    seat: int,
    you: int | None,
    profiles: KnownProfiles,
) -> FRect:
    """Draw the row's background, the place and the portrait. Returns the rest of the row.

    The row that stands out is that of the seat `you`, or else the first.
    """
    who, players = seats[seat], len(seats)
    if seat == you and place:
        canvas.box(row, theme.BLUE_WASH, Radius.CONTROL, theme.BLUE, 2)
    elif seat == you or (you is None and not place):
        canvas.box(row, theme.GOLD_WASH, Radius.CONTROL, theme.GOLD, 2)
    else:
        canvas.box(row, theme.STRIPE, Radius.CONTROL)
    inner = pad(row, Space.M, Space.XS)
    number, portrait, rest = columns(inner, _PLACE_WIDTH, inner.h, FILL, gap=Space.S)
    draw_label(
        canvas,
        number,
        place_name(place, profiles.form_of(who, seat)),
        Font.BODY,
        theme.TEXT if seat == you else theme.MUTED,
        bold=True,
    )
    profiles.draw_portrait(
        canvas,
        who,
        seat,
        portrait.center,
        portrait.h,
        Mood.CALM if who.is_human else mood_in(place, players),
    )
    return rest
