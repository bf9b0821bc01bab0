"""The players round the table."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules import Title
from presi_desktop.storage.portraits import Mood, Portrait
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text import ngettext
from presi_desktop.text.players import title_name
from presi_desktop.text.terms import Terms

from ..art import figures
from ..toolkit.core.portraits import draw_face
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, Point, centred
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Radius, Space, align, columns, pad, rows
from .layout import Layout
from .shown import ShownTable

_OWN_PORTRAIT, _OWN_PLATE = 50, (178, 42)
_FEW_CARDS = 2


class SeatLook(NamedTuple):
    """Everything that decides how a seat looks, apart from its tags. It is the caches' key."""

    portrait: Portrait
    name: str
    title: str
    emblem: Title | None
    points: int
    cards: int
    on_turn: bool
    mood: Mood = Mood.CALM
    has_figure: bool = True  # An open hand takes its place.
    has_plate: bool = True  # A speech bubble may take its place.
    tally: tuple[str, int] | None = None  # the party's icon and count

    @classmethod
    def of(
        cls, shown: ShownTable, seat: int, portrait: Portrait, name: str, terms: Terms
    ) -> "SeatLook":
        title = shown.view.title(seat)
        if seat == shown.president:  # The title goes with the crown, to the first player out.
            title = Title.PRESIDENT
        elif title is Title.PRESIDENT:
            title = None
        return cls(
            portrait,
            name,
            title_name(title, terms, portrait.form) if title else "",
            title,
            shown.view.standing.scores[seat],
            shown.counts[seat],
            shown.turn == seat,
        )


def draw_seat(
    canvas: Canvas, layout: Layout, look: SeatLook, at: Point, style: Preferences
) -> None:
    """Draw a player whose eyes are at `at`."""
    (x, y), unit, plate = at, layout.figure_unit, layout.plate_at(at)
    size = Font.TINY * max(layout.seat_zoom, min(unit, 1.3))
    if look.has_figure:
        for picture, (dx, dy) in _layers(look, unit * canvas.scale, style):
            where = picture.get_rect(topleft=(canvas.px(x) + dx, canvas.px(y) + dy))
            canvas.picture(picture, (where.centerx / canvas.scale, where.centery / canvas.scale))
        if look.emblem is Title.PRESIDENT:  # The crown is worn, and the others hang on the chair.
            canvas.emblem(look.emblem, (x - 17 * unit, y - 27 * unit), 34 * unit)
        elif look.emblem:
            canvas.emblem(look.emblem, (x - 36 * unit, y - 16 * unit), 30 * unit)
        if look.cards:
            _draw_count(canvas, look.cards, (x + 37 * unit, plate.top - size * 1.2), size)
    if look.has_plate:
        _draw_plate(canvas, plate, pad(plate, Space.S, 0), look, layout.seat_zoom)
    if look.tally and look.has_figure:
        _draw_tally(canvas, look.tally, (x - 28 * unit - size * 1.2, plate.top - size * 1.2), size)


def draw_own_seat(canvas: Canvas, look: SeatLook, at: Point) -> None:
    """The seat beside the hand: a round portrait, with its plate to the right."""
    (x, y), size = at, _OWN_PORTRAIT
    plate = FRect((0, 0), _OWN_PLATE).move_to(midleft=at)
    if look.on_turn:
        canvas.halo(centred(at, size + 16, size + 16), size, 14, theme.GOLD)
    _draw_plate(canvas, plate, plate.inflate(-38, 0).move(11, 0), look, 1)
    fill, border = (theme.GOLD, None) if look.on_turn else (theme.INK, theme.LINE)
    canvas.box(centred(at, size + 6, size + 6), fill, size, border)
    draw_face(canvas, look.portrait, at, size)
    if look.emblem:
        canvas.emblem(look.emblem, (x - 24, y - 13), 27)
    if look.cards:
        _draw_count(canvas, look.cards, (plate.right + 2, plate.bottom - 2), Font.TINY)
    if look.tally:
        _draw_tally(canvas, look.tally, (x, plate.bottom + Space.M), Font.TINY)


def prewarm_seat(portrait: Portrait, unit: float, style: Preferences) -> Iterator[None]:
    """Each step draws one layer that the seat may need. `unit` is in pixels."""
    figures.glow(unit, theme.GOLD)
    for mood in Mood:
        figures.expression(portrait, unit, mood)
        yield
    for count in range(1, figures.MOST_CARDS + 1):
        figures.held_cards(count, unit, style.card_back)
        yield


def _layers(look: SeatLook, unit: float, style: Preferences) -> Iterator[figures.Layer]:
    if look.on_turn:
        yield figures.glow(unit, theme.GOLD)
    yield figures.seated(look.portrait, unit)
    if look.mood is not Mood.CALM:
        yield figures.expression(look.portrait, unit, look.mood)
    if look.cards:
        yield figures.held_cards(min(look.cards, figures.MOST_CARDS), unit, style.card_back)
    yield figures.hands(look.portrait, unit)


def _draw_count(canvas: Canvas, cards: int, at: Point, size: float) -> None:
    canvas.pill(str(cards), at, size, theme.GOLD if cards <= _FEW_CARDS else theme.TEXT, theme.INK)


def _draw_tally(canvas: Canvas, tally: tuple[str, int], at: Point, size: float) -> None:
    canvas.pill(str(tally[1]), at, size, theme.BLUE, theme.INK, icon=tally[0])


def _draw_plate(canvas: Canvas, plate: FRect, inner: FRect, look: SeatLook, zoom: float) -> None:
    """The name plate, with its text inside `inner`."""
    on_turn, large, small = look.on_turn, Font.LABEL * zoom, Font.TINY * zoom
    fill, border = (theme.GOLD, None) if on_turn else (theme.PANEL, theme.LINE)
    canvas.box(plate, fill, Radius.CONTROL, border)
    first, second = (theme.ON_GOLD,) * 2 if on_turn else (theme.TEXT, theme.MUTED)
    top, bottom = rows(pad(inner, 0, 3 * zoom), FILL, FILL)
    top = pad(top, Space.S * on_turn, 0)
    name = draw_label(canvas, top, look.name, large, first, bold=True, anchor="center")
    if on_turn:  # An arrow, so that colour is not the only sign of the turn.
        canvas.icon("play", (name.x - large / 2, name.centery), small, first)
    points, colour = str(look.points), first if on_turn else theme.GOLD
    if not look.title:  # which leaves room to say what the number is
        points = ngettext("{count} point", "{count} points", look.points).format(count=points)
    title = canvas.text_width(look.title, small) + Space.XS if look.title else 0
    score_width = canvas.text_width(points, small, True) + 1
    line = align(bottom, min(bottom.w + Space.S, title + small + score_width + 4))
    below, chip, score = columns(line, FILL, small, score_width, gap=2)
    draw_label(canvas, below, look.title, small, second)
    canvas.icon("points", chip.center, small * 0.85, colour)
    draw_label(canvas, score, points, small, colour, bold=True)
