"""Card faces and the shadow under a card, drawn on a card 100 wide and 140 high."""

from functools import lru_cache

import pygame
from pygame import Surface

from presi_desktop.rules.cards import ACE, JACK, JOKER, KING, TWO, Card
from presi_desktop.text.cards import rank_sign
from presi_desktop.text.packs import Pack

from . import spanish_cards
from .courts import JOKER_COLOUR, court, jester
from .suits import OUTLINES, STAR, pip, suit_colour, suit_sign
from .svg import box, circle, dot, fill, line, mirrored, place, render

ASPECT = 1.4
VIEW = (100, 140)
CORNER = 7.5
IVORY = "#fbf7ee"
_GOLD = "#c9993a"

# Pen strokes 13 wide and 20 high: narrower than a font's, so that an index can be tall and still
# show in a tightly fanned hand.
_GLYPHS = {
    "2": "M.6 5C.6-1.6 12.4-1.8 12.4 5.2C12.4 10.6 .6 13 .6 20H12.8",
    "3": "M1 0H12L5.4 7.8C15.2 7 15 20.2 6.3 20.2C3.4 20.2 1.3 19 .3 16.6",
    "4": "M10 20V0H9.2L-.3 14.2H13.4",
    "5": "M11.8 0H2.2L1.2 9C6 5.4 12.8 7.4 12.8 13.5C12.8 21.4 2.8 22 .4 16.8",
    "6": "M11.2 1.4C5.5-2.4 .3 1.4 .3 11V13.6C.3 22.4 12.8 22.4 12.8 13.8C12.8 5.8 1.4 5.8 .3 13",
    "7": "M.3 0H12.7C8 6 5.4 12 4.8 20",
    "8": "M6.5 9.2C-.6 9.2-.6-.2 6.5-.2C13.6-.2 13.6 9.2 6.5 9.2C-1.8 9.2-1.8 20.2 6.5 20.2"
    "C14.8 20.2 14.8 9.2 6.5 9.2Z",
    "9": "M1.8 18.6C7.5 22.4 12.7 18.6 12.7 9V6.4C12.7-2.4 .2-2.4 .2 6.2C.2 14.2 11.6 14.2 12.7 7",
    "10": "M-1.6 1.6L.6 0V20M6.2 4.4C6.2-1.6 14.8-1.6 14.8 4.4V15.6C14.8 21.6 6.2 21.6 6.2 15.6Z",
    "11": "M-.4 2.4L3 0V20M8 2.4L11.4 0V20",
    "12": "M-1.6 1.6L.6 0V20M6 4.4C6-1.4 14.6-1.6 14.6 4.8C14.6 10.4 6 13.4 6 20H14.8",
    "J": "M6 0H13M10.4 0V14.6C10.4 22 .6 22 .6 14.8",
    "Q": "M.2 6.4C.2-2.4 12.8-2.4 12.8 6.4V13.4C12.8 22.2 .2 22.2 .2 13.4ZM7.2 14.4L13.8 21.6",
    "K": "M1 0V20M12.2 0L1.4 12.4M5.6 8.2L12.8 20",
    "V": "M-.2 0L6.1 20H6.9L13.2 0",
    "D": "M1 0V20H4.6C15.4 20 15.4 0 4.6 0Z",
    "R": "M1 20V0H6C14.4 0 14.4 10.8 6 10.8H1M6.4 10.8L12.8 20",
    "B": "M1 20V0H6C13.4 0 13.4 9.2 6 9.2H1H6.4C15 9.2 15 20 6.4 20Z",
    "A": "M-.2 20L6.1 0H6.9L13.2 20M2 14H11",
}

_LEFT, _MIDDLE, _RIGHT = 35.0, 50.0, 65.0
_TOP = ((_LEFT, 25.0), (_RIGHT, 25.0))
_MIDDLE_ROW = ((_LEFT, 70.0), (_RIGHT, 70.0))
_SECOND_ROW = ((_LEFT, 55.0), (_RIGHT, 55.0))
_CENTRE = ((_MIDDLE, 70.0),)
_Spots = tuple[tuple[float, float], ...]
# For each rank, the pips that are repeated upside down, and those that are drawn once.
_LAYOUTS: dict[int, tuple[_Spots, _Spots]] = {
    TWO: (((_MIDDLE, 32),), ()),
    3: (((_MIDDLE, 30),), _CENTRE),
    4: (_TOP, ()),
    5: (_TOP, _CENTRE),
    6: (_TOP, _MIDDLE_ROW),
    7: (_TOP, (*_MIDDLE_ROW, (_MIDDLE, 47.5))),
    8: ((*_TOP, (_MIDDLE, 47.5)), _MIDDLE_ROW),
    9: (_TOP + _SECOND_ROW, _CENTRE),
    10: ((*_TOP, *_SECOND_ROW, (_MIDDLE, 40)), ()),
}


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * ASPECT)


def blank(width: int) -> str:
    """Markup for bare card stock, with an edge that stays a whole pixel wide at any size."""
    edge = max(100 / max(width, 1), 0.55)
    inner = box(edge, edge, 100 - 2 * edge, 140 - 2 * edge, max(CORNER - edge, 0))
    return fill(box(0, 0, *VIEW, CORNER), "#a39b8a") + fill(inner, IVORY)


def face(card: Card, width: int, four_colour: bool, pack: Pack) -> Surface:
    if card.rank == JOKER:
        index = place(fill(STAR, JOKER_COLOUR), 13.2, 17, 0.205)
        index += place(fill(STAR, _GOLD), 13.2, 34, 0.11) + place(fill(STAR, _GOLD), 13.2, 45, 0.07)
        picture = spanish_cards.joker() if pack is Pack.SPANISH else jester()
    else:
        colour, sign = suit_colour(card.suit, four_colour, pack), rank_sign(card.rank, pack)
        index = place(line(_GLYPHS[sign], colour, 3.2 if len(sign) > 1 else 3.6), 6.6, 8.6)
        index += suit_sign(card.suit, 13.1, 42, 17, colour, pack)
        if pack is Pack.SPANISH:
            picture = spanish_cards.picture(card)
        elif JACK <= card.rank <= KING:
            return _double_headed(blank(width) + court(card.rank, card.suit, colour) + index, width)
        else:
            picture = _picture(card, colour)
    return render(blank(width) + picture + _with_half_turn(index), card_size(width), VIEW)


def large_face(card: Card, width: int, four_colour: bool, pack: Pack) -> Surface:
    """A face for low vision: black on white, with an index in the left third and one large pip."""
    edge = max(150 / max(width, 1), 1.2)
    stock = fill(box(0, 0, *VIEW, CORNER), "#000000")
    stock += fill(box(edge, edge, 100 - 2 * edge, 140 - 2 * edge, CORNER - edge), "#ffffff")
    if card.rank == JOKER:
        star = fill(STAR, JOKER_COLOUR)
        signs = place(star, 18, 22, 0.3) + place(star, 18, 54, 0.3) + place(star, 66, 100, 0.6)
    else:
        colour, sign = suit_colour(card.suit, four_colour, pack), rank_sign(card.rank, pack)
        signs = place(line(_GLYPHS[sign], colour, 3.5), 8, 9, 1.5 if len(sign) > 1 else 1.7)
        signs += suit_sign(card.suit, 19, 65, 28, colour, pack)
        signs += suit_sign(card.suit, 67, 104, 52, colour, pack)
    return render(stock + signs, card_size(width), VIEW)


@lru_cache(maxsize=32)
def shadow(width: int) -> Surface:
    """A soft shadow, larger than the card, to be centred under it."""
    blur = max(round(width * 0.045), 1)
    card = pygame.Rect((2 * blur, 2 * blur), card_size(width))
    surface = Surface(card.inflate(4 * blur, 4 * blur).size, pygame.SRCALPHA, 32)
    pygame.draw.rect(surface, (0, 0, 0, 120), card, border_radius=round(width * CORNER / 100))
    # Two box blurs look like a Gaussian one, and their cost doesn't grow with the radius.
    return pygame.transform.box_blur(pygame.transform.box_blur(surface, blur), blur)


def _double_headed(upper: str, width: int) -> Surface:
    """`upper` and a copy rotated by 180 degrees, which is faster than drawing both halves."""
    surface = Surface(card_size(width), pygame.SRCALPHA, 32)
    rows = (surface.height + 1) // 2
    half = render(upper, (width, rows), (VIEW[0], VIEW[1] * rows / surface.height))
    surface.blit(half, (0, 0))
    surface.blit(pygame.transform.flip(half, True, True), (0, surface.height - rows))
    return surface


def _with_half_turn(body: str) -> str:
    return body + place(body, *VIEW, turn=180)


def _picture(card: Card, colour: str) -> str:
    if card.rank == ACE:
        return place(_ace(card.suit, colour), 50, 70)
    twinned, single = _LAYOUTS[card.rank]
    size = {TWO: 27, 3: 26, 9: 18.5, 10: 18.5}.get(card.rank, 21)
    upper = "".join(pip(card.suit, x, y, size, colour) for x, y in twinned)
    return _with_half_turn(upper) + "".join(pip(card.suit, x, y, size, colour) for x, y in single)


def _ace(suit: str, colour: str) -> str:
    scroll = line("M0 0C5-7 15-8 19-3C21 1 16 4 14 1M0 0C4 3 8 2 10-1", _GOLD, 0.9)
    flourish = mirrored(scroll) + pip("D", 0, -7, 8, _GOLD) + dot(0, 0, 1.4, _GOLD)
    if suit != "S":
        return (
            line(circle(0, 0, 23.5), _GOLD, 0.8)
            + "".join(place(dot(0, 25.6, 0.6, _GOLD), 0, 0, turn=a) for a in range(0, 360, 10))
            + place(flourish, 0, -30, 0.8)
            + place(flourish, 0, 30, 0.8, 180)
            + pip(suit, 0, 1.5 if suit == "H" else -1.5 if suit == "C" else 0, 34, colour)
        )
    body = "M0-38C12-22 38-8 38 11C38 28 11 31 3 11"
    curls = line(
        "M0 8C2-6 14-8 23 0C33 10 25 21 18 17C12 13 17 6 21 10M0-8C2-14 8-16 11-12", _GOLD, 1.7
    )
    spade = (
        place(line(OUTLINES["S"], _GOLD, 1.3), 0, 0.5, 1.1)
        + fill(OUTLINES["S"], colour)
        + mirrored(line(body, _GOLD, 1.5) + curls + dot(21, 10, 2.2, _GOLD))
        + pip("D", 0, -19, 15, IVORY)
        + pip("D", 0, 2, 21, _GOLD)
    )
    return place(spade, 0, 0, 0.6) + place(flourish, 0, -41, 0.8) + place(flourish, 0, 42, 1, 180)
