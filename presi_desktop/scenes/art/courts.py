"""The double-headed jack, queen and king, and the joker's jester.

A figure is drawn round the card's upright centre line, at x = 0, from the top down to the belt at
y = 70.
"""

from dataclasses import dataclass

from presi_desktop.rules.cards import JACK, KING, QUEEN

from .suits import RED, STAR, pip
from .svg import box, circle, dot, fill, line, mirrored, mix, place

JOKER_COLOUR = "#6b2fa0"

INK = "#262230"
GOLD = "#e6b548"
OLD_GOLD = "#b9862c"
WHITE = "#fffdf6"
STEEL = "#d5dee6"
_LIPS = "#c2303c"
_LEAF = "#3c8655"
# The notches keep clear of the corner indices.
FRAME = (
    "M29 6.5H90Q93.5 6.5 93.5 10V82Q93.5 85 90.5 85H80Q74 85 74 91V130.5Q74 133.5 71 133.5H10"
    "Q6.5 133.5 6.5 130V58Q6.5 55 9.5 55H20Q26 55 26 49V9.5Q26 6.5 29 6.5Z"
)
_ROBE = "M-36 70C-35 58-24 52-9 48H9C24 52 35 58 36 70Z"
_HEAD = "M-9.6 25H9.6V35C9.6 42 5 47 0 47C-5 47-9.6 42-9.6 35Z"


@dataclass(frozen=True)
class Costume:
    suit: str
    sign: str
    robe: str
    lining: str
    skin: str
    hair: str


# Robe, lining, skin, and the hair of the jack, queen and king.
_SUIT_COLOURS = {
    "C": ("#1f5c4a", "#c8503a", "#d9a273", ("#3b2a24", "#3b2a24", "#5b4034")),
    "D": ("#d0452f", "#1e6570", "#f3cba5", ("#a6532a", "#b9552a", "#b06a32")),
    "H": ("#bb2034", "#27406e", "#f7d6b8", ("#d9a441", "#e0ab45", "#e9e4da")),
    "S": ("#263a66", "#b52a3a", "#efc7a3", ("#5a3a28", "#2f2b3d", "#aeb3bb")),
}


def court(rank: int, suit: str, colour: str) -> str:
    """Markup for the upper half of a court card whose index is in `colour`."""
    robe, lining, skin, hairs = _SUIT_COLOURS[suit]
    if suit == "D" and colour != RED:
        # A blue diamond in a red robe would be taken for a heart.
        robe, lining = colour, "#e08a2e"
    costume = Costume(suit, colour, robe, lining, skin, hairs[rank - JACK])
    figure = {JACK: _jack, QUEEN: _queen, KING: _king}[rank](costume)
    belt = outlined(box(13, 67.6, 74, 4.8, 2.4), GOLD)
    belt += "".join(dot(50 + x, 70, 0.9, robe) for x in (-31, -24, -17, -10, 10, 17, 24, 31))
    return (
        fill(FRAME, mix("#f6ebcf", robe, 0.06))
        + line(FRAME, OLD_GOLD, 0.8)
        + place(figure, 50, 0)
        + belt
        + outlined("M50 64.6L55.4 70L50 75.4L44.6 70Z", GOLD)
        + dot(50, 70, 1.9, lining)
    )


def jester() -> str:
    red, teal = "#cf2f45", "#1c8586"
    bells = "".join(_bell(x, y) for x, y in ((-24, 57), (24, 57), (15, 20)))
    hat = (
        outlined("M-8 53C-10 38-7 20 13 19C5 25 5 38 8 53Z", teal)
        + outlined("M-13 60C-13 49-19 46-24 55C-28 32-4 33 0 56Z", red)
        + outlined("M13 60C13 49 19 46 24 55C28 32 4 33 0 56Z", JOKER_COLOUR)
        + outlined("M-14 57Q0 50 14 57V62Q0 55-14 62Z", GOLD)
    )
    points = (
        ("M-6 82L-15 82Q-22 86-28 95Q-12 96-2 86Z", JOKER_COLOUR),
        ("M6 82L15 82Q22 86 28 95Q12 96 2 86Z", red),
        ("M-11 84Q-17 94-15 106Q-3 99 0 86Z", red),
        ("M11 84Q17 94 15 106Q3 99 0 86Z", JOKER_COLOUR),
        ("M-6 85Q-8 99 0 112Q8 99 6 85Z", teal),
    )
    collar = "".join(outlined(*point) for point in points)
    collar += mirrored(_bell(28, 96) + _bell(15, 107)) + _bell(0, 113)
    head = (
        mirrored(outlined(circle(13, 69, 2.8), "#f7d6b8"))
        + outlined("M-13 57H13V70C13 80 6 88 0 88C-6 88-13 80-13 70Z", "#f7d6b8")
        + mirrored(
            line("M3 68Q5.8 64.4 8.6 68", INK, 1.1)
            + line("M3 63.4Q6 60.6 9.4 63.4", INK, 0.6)
            + dot(8.8, 72.4, 2.6, red, 0.3)
        )
        + outlined("M-7.4 75.4Q0 78 7.4 75.4C5 85-5 85-7.4 75.4Z", "#8c1c2c")
        + fill("M-6.4 76.2Q0 78.6 6.4 76.2L5.4 78.6Q0 80.4-5.4 78.6Z", WHITE)
        + dot(0, 72, 2.3, red)
    )
    stars = "".join(
        place(fill(STAR, OLD_GOLD), x, y, size)
        for x, y, size in ((29, 28, 0.07), (34, 43, 0.045), (-29, 114, 0.07), (-18, 124, 0.045))
    )
    halo = dot(0, 72, 31, "#f3e6c6") + line(circle(0, 72, 31), OLD_GOLD, 0.7)
    return place(halo + stars + collar + head + hat + bells, 50, 2, 0.97)


def outlined(outline: str, colour: str, pen: float = 0.55) -> str:
    return (
        f'<path d="{outline}" fill="{colour}" stroke="{INK}" stroke-width="{pen:.2f}" '
        'stroke-linejoin="bevel"/>'
    )


def _bell(x: float, y: float) -> str:
    return outlined(circle(x, y, 2.7), GOLD) + dot(x - 0.8, y - 0.8, 0.8, WHITE)


def _features(brows: str) -> str:
    eye = fill("M2 33.4Q4.6 30.6 7.2 33.4Q4.6 35.2 2 33.4Z", WHITE) + dot(4.7, 33, 1.2, INK)
    eye += line("M1.9 33.3Q4.6 30.4 7.4 33.3", INK, 0.6) + line(brows, INK, 0.6)
    return mirrored(eye + dot(6, 37.8, 2, _LIPS, 0.16)) + line(
        "M.4 34L1.5 38.2H-.6", "#9a5f42", 0.6
    )


def _hand(costume: Costume) -> str:
    return (
        outlined("M22 70L25 61H33L35 70Z", costume.lining)
        + outlined(box(24.4, 60, 9.2, 2.8, 1), WHITE)
        + outlined(box(25, 53, 8, 7.4, 2.8), costume.skin)
        + line("M29 55.5H33M29 57.8H33", INK, 0.4)
    )


def _sleeves() -> str:
    return mirrored(line("M21 54.5Q23 60 22 68M26.5 57.5Q28.5 62 28 68", GOLD, 1))


def _king(costume: Costume) -> str:
    spots = "".join(
        f"M{x} {y - 1.5}l.9 2.4h-1.8Z" for x, y in ((13, 52), (17, 55.5), (12.6, 59), (14.6, 64))
    )
    ermine = outlined("M7 46L20 51C20 58 18 64 17 70H9Z", WHITE) + fill(spots, INK)
    if costume.suit in "HS":
        prop = (
            outlined("M26.6 49V17L29 10.5L31.4 17V49Z", STEEL)
            + line("M29 17V48", "#8b98a6", 0.6)
            + outlined(box(21, 48.6, 16, 3, 1.5), GOLD)
            + outlined("M27.6 51.6h2.8v4h-2.8Z", OLD_GOLD)
        )
    else:
        prop = (
            outlined("M27.8 26h2.4v30h-2.4Z", GOLD)
            + outlined(box(25.4, 28, 7.2, 2.4, 1.2), GOLD)
            + outlined("M29 10L31.4 14L29 18L26.6 14Z", GOLD)
            + outlined(circle(29, 22, 5.6), GOLD)
            + dot(29, 22, 3.2, costume.lining)
        )
    return (
        outlined(_ROBE, costume.robe)
        + _sleeves()
        + outlined("M-10 48H10V70H-10Z", GOLD)
        + mirrored(ermine)
        + pip(costume.suit, 0, 60.4, 7.6, costume.sign)
        + king_head(costume)
        + prop
        + _hand(costume)
    )


def king_head(costume: Costume) -> str:
    crown = "M-11 25L-15 12.5L-7 18L0 9.5L7 18L15 12.5L11 25Z"
    return (
        outlined(
            "M-11 24C-15 31-13 36-16 42C-17 48-9 49-7 45H7C9 49 17 48 16 42C13 36 15 31 11 24Z",
            costume.hair,
        )
        + outlined(_HEAD, costume.skin)
        + outlined(
            "M-9.6 35C-11 46-6 52 0 55.5C6 52 11 46 9.6 35C8 41 4 40 0 40C-4 40-8 41-9.6 35Z",
            costume.hair,
        )
        + line("M0 47V52M-4 46L-3 50M4 46L3 50", INK, 0.4, 0.6)
        + fill("M-2.6 42H2.6Q0 46.4-2.6 42Z", _LIPS)
        + mirrored(outlined("M0 39.6C3 38 5 42 8.4 40.4C7 44.6 2 43.4 0 41.6Z", costume.hair))
        + _features("M1.8 30.2Q5 28.2 7.8 29.8")
        + fill("M-11 23C-13 10 13 10 11 23Z", costume.robe)
        + outlined(crown, GOLD)
        + outlined(box(-11.8, 23, 23.6, 3.8, 1.2), OLD_GOLD)
        + mirrored(outlined(circle(15, 12, 1.5), WHITE) + dot(7, 24.9, 1, WHITE))
        + dot(0, 24.9, 1, WHITE)
        + pip("D", 0, 18.4, 6.4, costume.lining)
    )


def _queen(costume: Costume) -> str:
    petals = "".join(
        place(
            outlined(circle(0, -3.8, 3.1), _LIPS if costume.suit in "HS" else WHITE),
            29,
            30,
            turn=a,
        )
        for a in range(0, 360, 72)
    )
    flower = (
        line("M29 34Q30.5 44 29 54", _LEAF, 1.2)
        + outlined(
            "M29.8 47Q31 40 38 39.6Q37 46.6 29.8 47ZM29.4 44Q23 44 22 38Q28 38 29.4 44Z", _LEAF
        )
        + petals
        + outlined(circle(29, 30, 2.2), GOLD)
    )
    pearls = mirrored(dot(4.4, 50.2, 0.95, WHITE) + dot(2.4, 51.6, 0.95, WHITE))
    tresses = "M0 19C-14 19-14 30-14.5 36C-15 42-20 45-18 51C-16 56-9 55-6 50H6C9 55 16 56 18 51"
    return (
        outlined(_ROBE, costume.robe)
        + _sleeves()
        + outlined("M-17 50H17L12 70H-12Z", mix(costume.robe, INK, 0.25))
        + mirrored(line("M17 52L12.4 68", GOLD, 1.6))
        + outlined(tresses + "C20 45 15 42 14.5 36C14 30 14 19 0 19Z", costume.hair)
        + mirrored(line("M12 36C12 43 17 46 15 51", INK, 0.4, 0.6))
        + outlined("M-11 51Q0 66 11 51L9 49H-9Z", GOLD)
        + outlined("M-3.6 43V47.6L-9 50Q0 61 9 50L3.6 47.6V43Z", costume.skin)
        + pearls
        + dot(0, 52.4, 1.3, costume.robe)
        + pip(costume.suit, 0, 61.8, 5.4, WHITE)
        + outlined("M-9.2 25H9.2V34C9.2 41 4 46 0 46C-4 46-9.2 41-9.2 34Z", costume.skin)
        + _features("M2.2 29.9Q5 28.2 7.4 30")
        + fill("M-3 41.2Q-1.2 39.4 0 40.4Q1.2 39.4 3 41.2Q0 44.4-3 41.2Z", _LIPS)
        + mirrored(
            outlined("M0 23C1 27 7 26.6 9.4 34C13 29 12 23 8 22Z", costume.hair)
            + dot(10, 39, 1.4, GOLD)
        )
        + outlined(
            "M-10 24L-13 15L-7.6 18.4L-6 12.6L-2.6 17L0 10.6L2.6 17L6 12.6L7.6 18.4"
            "L13 15L10 24Q0 21-10 24Z",
            GOLD,
        )
        + mirrored(outlined(circle(13, 14.4, 1.3), WHITE) + outlined(circle(6, 12, 1.3), WHITE))
        + outlined(circle(0, 10, 1.5), WHITE)
        + dot(0, 19.6, 1.5, costume.robe)
        + flower
        + _hand(costume)
    )


def _jack(costume: Costume) -> str:
    if costume.suit in "HD":
        blade = outlined(
            "M30 21Q34 21 36.6 17Q42 26 36.6 35Q34 30 30 30ZM28 23L22 25.6L28 28Z", STEEL
        )
    else:
        blade = outlined("M30 25H41L37 29.4L41 34H30Z", costume.lining)
    pole = outlined("M28 20h2v36h-2Z", "#8a5a34") + outlined("M29 9L32 17L29 22L26 17Z", STEEL)
    return (
        outlined(_ROBE, costume.lining)
        + _sleeves()
        + outlined("M-18 50.6L-9 48H9L18 50.6L15 70H-15Z", costume.robe)
        + mirrored(line("M17 52L14.6 68", GOLD, 1.6))
        + pip(costume.suit, 0, 59.6, 8.4, WHITE)
        + jack_head(costume)
        + blade
        + pole
        + _hand(costume)
    )


def jack_head(costume: Costume) -> str:
    return (
        outlined(
            "M-11 24C-14 31-12 36-15 41C-14 46-8 46-6 43H6C8 46 14 46 15 41C12 36 14 31 11 24Z",
            costume.hair,
        )
        + outlined("M-4.4 43H4.4V50L0 53L-4.4 50Z", costume.skin)
        + mirrored(outlined("M0 52L5 46.6L11.6 49L7 56Z", WHITE))
        + outlined(_HEAD, costume.skin)
        + _features("M2 30Q5 28.6 7.6 29.8")
        + line("M-2.8 41.4Q.4 43.2 3.2 41", "#a8403c", 0.9)
        + outlined("M-13 24C-21 15-3 11 7 13.6C19 16 18 24 12 26Z", costume.robe)
        + outlined("M-11.6 22.6Q0 21 12 24.4L11.4 28Q0 24.6-11.2 26.2Z", GOLD)
        + outlined("M-5 23C-4 13-12 7.6-21 10C-18 12-19 13-16.6 14.6C-14 21-9 20-5 23Z", WHITE)
        + line("M-5 23Q-9 14-17 11.6", INK, 0.4)
        + outlined(circle(-5, 23.6, 2), costume.lining)
    )
