"""A player in a ranking: a face over a card with a name, for the line-up and the podium."""

from typing import NamedTuple

from pygame import FRect, Vector2

from presi_desktop.storage.portraits import Mood, Portrait

from ...art.svg import mix
from ...toolkit.core.portraits import draw_face
from ...toolkit.ui import theme
from ...toolkit.ui.canvas import Canvas, centred
from ...toolkit.ui.labels import draw_label
from ...toolkit.ui.layout import Font, Radius, Space, cut_top, line_height, pad

NAME_HEIGHT = 56  # of a card with only a name and a caption
WORN = 0.36  # how far a crown rises above a face, in faces
_RING = 3


class Ranked(NamedTuple):
    portrait: Portrait
    mood: Mood
    name: str
    caption: str
    badge: str = ""  # on the card's top edge
    is_you: bool = False
    is_penalty: bool = False  # the badge
    is_crowded: bool = False  # which makes the words smaller
    tally: tuple[str, int] | None = None  # the party's icon and count, beside the badge


def face_over(card: FRect, size: float) -> FRect:
    return centred((card.centerx, card.y - size / 2 - Space.XS), size, size)


def draw_ranked(
    canvas: Canvas, card: FRect, size: float, who: Ranked, fill: str = theme.PAPER
) -> FRect:
    """`size` is that of the face. Returns what is left of the card."""
    face = face_over(card, size)
    canvas.box(pad(face, -_RING), theme.GOLD if who.is_you else theme.GLASS, size)
    draw_face(canvas, who.portrait, face.center, size, who.mood)
    if who.is_you:
        canvas.box(pad(card, -_RING), theme.GOLD, Radius.BOX + _RING)
    canvas.paper(card, Radius.BOX)
    if fill != theme.PAPER and not canvas.high_contrast:
        canvas.raised(card, fill, Radius.BOX, mix(fill, theme.INK, 0.35))
    if who.badge:
        _draw_badges(canvas, card, who)
    large, small = (Font.LARGE, Font.TINY) if who.is_crowded else (Font.SUBTITLE, Font.LABEL)
    name, rest = cut_top(cut_top(pad(card, Space.XS, 0), 10)[1], 24)
    caption, rest = cut_top(rest, line_height(Font.SMALL))
    draw_label(canvas, name, who.name, large, bold=True, anchor="center")
    ink = theme.MUTED if fill == theme.PAPER else theme.TEXT
    draw_label(canvas, caption, who.caption, small, ink, anchor="center")
    return rest


def _draw_badges(canvas: Canvas, card: FRect, who: Ranked) -> None:
    icon, count = who.tally or ("", 0)
    beside = canvas.pill_width(str(count), Font.TINY, icon) if icon else 0
    ground, width = theme.RED_DEEP if who.is_penalty else theme.INK, card.w + Space.XS - beside
    at = card.centerx - beside / 2, card.y
    badge = canvas.pill(who.badge, at, Font.TINY, ground, width=width)
    if icon:
        at = badge.right + beside / 2 + 1, card.y
        canvas.pill(str(count), at, Font.TINY, theme.BLUE_DEEP, icon=icon)


def emblem_spot(emblem: str, face: FRect) -> FRect:
    """The crown is worn, and anything else is held."""
    size = face.w * (0.62 if emblem == "president" else 0.36 if emblem == "citizen" else 0.56)
    way = Vector2(0, -0.55) if emblem == "president" else Vector2(0.42, 0.5 - size / face.w / 2)
    x, y = face.center + way * face.w
    return centred((x, y), size, size)
