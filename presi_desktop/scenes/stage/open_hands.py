"""Hands that lie face up at their seats.

A whole table has more cards than the stage's cache of sprites holds. So each hand is kept here as
one picture, and is drawn again only when it changes.
"""

from collections.abc import Sequence

from pygame import SRCALPHA, FRect, Surface

from presi_desktop.rules import Card, Cards, View
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text import labelled
from presi_desktop.text.spoken import cards_in_full

from ..art.cards import face, large_face, shadow
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas
from .hand import in_order
from .racks import Rack, rack
from .stage import Stage

_RAIL = 4  # the height of the rack's edge, behind which the cards stand


class OpenHands:
    def __init__(self) -> None:
        self._look: object = None
        self._faces: dict[Card, Surface] = {}
        self._pictures: dict[int, tuple[Cards, Surface]] = {}  # by seat

    def draw(self, canvas: Canvas, stage: Stage, views: Sequence[View], most: int) -> None:
        """`most` is the round's largest hand, so that the cards keep one size throughout."""
        layout, style = stage.layout, stage.preferences
        look = (layout, most, canvas.scale, style.four_colour, style.high_contrast, canvas.pack)
        if look != self._look:
            self._look, self._faces, self._pictures = look, {}, {}
        for view in views:
            seat = view.seat
            assert seat is not None
            if canvas.transcript:
                held = cards_in_full(view.hand, view, canvas.pack)
                canvas.describe(labelled(stage.names[seat], held), live=False)
            if seat == layout.anchor or not view.hand:
                continue
            cards = in_order(view.hand, view.rules, view.revolution, style.sort)
            place = rack(layout, seat, len(cards), most)
            if seat not in self._pictures or self._pictures[seat][0] != cards:
                self._pictures[seat] = cards, self._paint(canvas, cards, place, style)
            canvas.picture(self._pictures[seat][1], place.rect.center)
            rail = FRect(place.rect.x - 1, place.rect.bottom - 1, place.rect.w + 2, _RAIL)
            canvas.box(rail, theme.RAISED_HOVER, _RAIL / 2, theme.LINE)

    def _paint(self, canvas: Canvas, cards: Cards, place: Rack, style: Preferences) -> Surface:
        picture = Surface(canvas.pixels(place.rect).size, SRCALPHA)
        width, draw = canvas.px(place.card_width), large_face if style.high_contrast else face
        for card, (x, y) in zip(cards, place.corners, strict=True):
            if card not in self._faces:
                self._faces[card] = draw(card, width, style.four_colour, canvas.pack)
            where = self._faces[card].get_rect(topleft=(canvas.px(x), canvas.px(y)))
            picture.blit(shadow(width), shadow(width).get_rect(center=where.center))
            picture.blit(self._faces[card], where)
        return picture
