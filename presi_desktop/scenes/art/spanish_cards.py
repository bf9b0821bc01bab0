"""What lies between the indices on a card of the Spanish pack."""

from presi_desktop.rules.cards import ACE, JACK, KING, TWO, Card
from presi_desktop.text.packs import Pack

from .courts import FRAME, GOLD, JOKER_COLOUR, OLD_GOLD, jester, outlined
from .spanish_courts import spanish_court
from .spanish_pips import BLUE, CRIMSON, GREEN, spanish_pip
from .suits import suit_colour
from .svg import circle, dot, fill, line, mirrored, mix, place

_PAPER = "#fbf7ee"
# By tradition, the number of breaks in the frame tells the suit.
_BREAKS = {"D": (), "H": (60,), "S": (50, 70), "C": (44, 60, 76)}
# For each number: the pips in each row, their size, and the step between rows. Ranks that the pack
# lacks are here so that any card can be drawn.
_Layouts = dict[int, tuple[tuple[int, ...], float, float]]
_ROUND_PIPS: _Layouts = {
    TWO: ((1, 1), 38, 58),
    3: ((1, 1, 1), 31, 39),
    4: ((2, 2), 22, 58),
    5: ((2, 1, 2), 22, 38),
    6: ((2, 2, 2), 22, 40),
    7: ((2, 1, 2, 2), 21, 30),
    8: ((2, 2, 2, 2), 21, 30),
    9: ((2, 2, 1, 2, 2), 18, 24),
    10: ((2, 2, 2, 2, 2), 18, 24),
}
_LONG_PIPS: _Layouts = {
    TWO: ((2,), 74, 0),
    3: ((1, 2), 60, 58),
    4: ((2, 2), 56, 60),
    5: ((2, 1, 2), 48, 35),
    6: ((3, 3), 47, 58),
    7: ((3, 1, 3), 47, 35),
    8: ((3, 2, 3), 37, 40),
    9: ((3, 3, 3), 37, 40),
    10: ((3, 4, 3), 37, 40),
}


def picture(card: Card) -> str:
    colour = suit_colour(card.suit, four_colour=False, pack=Pack.SPANISH)
    if JACK <= card.rank <= KING:
        sky = fill(FRAME, mix("#f8eed4", colour, 0.05))
        ground = fill(
            "M6.5 121Q36 114 74 120V130.5Q74 133.5 71 133.5H10Q6.5 133.5 6.5 130Z", "#d3cf9c"
        )
        return sky + ground + _frame(card.suit) + spanish_court(card.rank, card.suit)
    return _frame(card.suit) + (_ace(card.suit) if card.rank == ACE else _pips(card))


def joker() -> str:
    """The jester, among the pips that he juggles."""
    pips = (
        ("D", 40, 17, 12, 0),
        ("H", 82, 21, 16, 18),
        ("S", 18, 116, 26, -28),
        ("C", 65, 121, 20, 40),
    )
    return (
        line(FRAME, JOKER_COLOUR, 0.8)
        + place(jester(), 10, 12, 0.8)
        + "".join(spanish_pip(*pip) for pip in pips)
    )


def _frame(suit: str) -> str:
    breaks = "".join(f"M{x - 3} 5.8h6v1.4h-6ZM{97 - x} 132.8h6v1.4h-6Z" for x in _BREAKS[suit])
    frame = line(FRAME, suit_colour(suit, four_colour=False, pack=Pack.SPANISH), 0.8)
    return frame + (fill(breaks, _PAPER) if breaks else "")


def _pips(card: Card) -> str:
    is_long = card.suit in "CS"
    rows, size, step = (_LONG_PIPS if is_long else _ROUND_PIPS)[card.rank]
    if card.suit == "H" and max(rows) > 1:  # A cup is narrower than a coin.
        size *= 1.2
    markup = ""
    for row, count in enumerate(rows):
        y = 70 + (row - (len(rows) - 1) / 2) * step
        across = 15 if count > 2 else 23.2
        # The seventh sword or club lies across, between the two rows.
        turn = 90 if is_long and card.rank == 7 and count == 1 else 0
        for column in range(count):
            x = 50 + (column - (count - 1) / 2) * across
            markup += spanish_pip(card.suit, x, y, size, turn)
    return markup


def _ace(suit: str) -> str:
    """One large pip in a wreath, with a crown over a short pip and a ribbon under it."""
    leaf = outlined("M0 0Q-3.4-4 0-9Q3.4-4 0 0Z", GREEN, 0.35)
    sprig = place(leaf, 28, 0, 0.85, -28) + place(leaf, 28, 0, 0.85, 36) + dot(28, 0, 1, CRIMSON)
    wreath = dot(0, 0, 28, "#f6e9c6") + line(circle(0, 0, 28), OLD_GOLD, 0.7)
    wreath += mirrored("".join(place(sprig, 0, 0, turn=turn) for turn in range(-16, 80, 15)))
    colour = BLUE if suit in "HS" else CRIMSON
    ribbon = mirrored(outlined("M11 1H22L18.6 5L22 9H11Z", mix(colour, "#000000", 0.3)))
    ribbon += outlined("M-15-2Q0 2 15-2V6Q0 10-15 6Z", colour)
    ribbon += "".join(dot(x, 4 - abs(x) / 9, 1, GOLD) for x in (-10, -5, 0, 5, 10))
    if suit in "CS":
        return place(wreath, 50, 66, 0.8) + spanish_pip(suit, 50, 70, 108)
    crown = outlined("M-11 0L-15-13L-7-7L0-17L7-7L15-13L11 0Z", GOLD)
    crown += outlined("M-12 0H12V4H-12Z", colour) + dot(0, -5, 1.8, colour)
    crown += mirrored(outlined(circle(15, -14, 1.6), _PAPER) + dot(6, 2, 1, GOLD))
    crown += outlined(circle(0, -18, 1.8), _PAPER) + dot(0, 2, 1, GOLD)
    return (
        place(wreath, 50, 69, 0.8)
        + place(crown, 50, 36)
        + place(ribbon, 50, 106, 0.9)
        + spanish_pip(suit, 50, 70, 39 if suit == "D" else 42)
    )
