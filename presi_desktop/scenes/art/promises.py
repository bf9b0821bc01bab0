"""A campaign button for each promise, and a wax seal for each incumbent's law."""

from pygame import Surface

from presi_desktop.career.promises import PROMISES

from .page_pictures import page_picture
from .suits import STAR
from .svg import box, circle, dot, fill, gradient, line, mirrored, mix, place, render

_CREAM, _INK, _GOLD, _BROWN = "#fff8e8", "#2b2230", "#f5c84c", "#9a6234"
_RED, _ORANGE, _GREEN, _TEAL = "#cf3b35", "#e07b28", "#2f9160", "#1f8d96"
_BLUE, _NAVY, _PURPLE, _PINK = "#3b82cf", "#2b4478", "#7a4aa8", "#d9588c"
_WAX, _PRESSED = "#8e2222", "#f6cdb8"
# Each is drawn within 12 of the origin.
_SIGNS = {
    "2": "M-6-6C-5-13 8-12 6-4C5 1-6 6-6 11H7",
    "3": "M-6-8C-1-14 9-9 5-3Q3-1-1-1C10-1 8 11 0 11Q-4 11-6 8",
    "4": "M4 11V-11L-7 4H8",
    "5": "M6-11H-4L-5-1C9-6 10 11 0 11Q-4 11-6 9",
    "6": "M5-10C-8-13-10 11 0 11C9 11 9-2 0-2Q-4-2-6 3",
    "7": "M-7-11H7L-2 11",
    "8": "M0-1C-9-3-7-11 0-11S9-3 0-1C-10 1-8 11 0 11S10 1 0-1",
    "9": "M-5 10C8 13 10-11 0-11C-9-11-9 2 0 2Q4 2 6-3",
    "10": "M-13-7L-9-11V11M6-11C-2-11-2 11 6 11S14-11 6-11",
    "J": "M4-11V5C4 13-6 13-6 5",
    "Q": "M0-11C-11-11-11 11 0 11S11-11 0-11M2 5L9 13",
    "K": "M-6-11V11M6-11L-5 1M-1-2L7 11",
    "A": "M-8 11L0-11L8 11M-5 5H5",
    "%": "M7-11L-7 11M-6-7h.1M6 7h.1",
    "C": "M6-6C0-13-8-7-8 0S0 13 6 6",
}


def _sign(name: str, x: float, y: float, scale: float, colour: str = _INK, turn: float = 0) -> str:
    return place(line(_SIGNS[name], colour, 4.6), x, y, scale, turn)


def _card(x: float, y: float, turn: float = 0, sign: str = "", scale: float = 1) -> str:
    outline = box(-11, -15, 22, 30, 3)
    face = _sign(sign, 0, 0, 0.7, _RED) if sign else fill("M0-8L6 0L0 8L-6 0Z", _RED)
    return place(fill(outline, _CREAM) + line(outline, _INK, 1.2, 0.5) + face, x, y, scale, turn)


def _round(outline: str, colour: str, width: float = 3) -> str:
    """A shape with soft corners."""
    return fill(outline, colour) + line(outline, colour, width)


def _crown(x: float, y: float, scale: float, colour: str = _GOLD) -> str:
    return place(_round("M-16 8L-19-10L-8-2L0-14L8-2L19-10L16 8Z", colour), x, y, scale)


def _bubble(x: float, y: float, colour: str) -> str:
    shape = fill(box(-17, -12, 34, 22, 9), colour) + fill("M-10 8L-13 18L0 9Z", colour)
    return place(shape + "".join(dot(each, -1, 2.4, _INK) for each in (-8, 0, 8)), x, y)


def _person(x: float, y: float, colour: str, scale: float = 1) -> str:
    return place(dot(0, -9, 7.5, colour) + fill("M-12 18C-12-4 12-4 12 18Z", colour), x, y, scale)


def _arrow(x: float, y: float, turn: float, colour: str = _GOLD) -> str:
    return place(line("M-9 0H9M3-6L9 0L3 6", colour, 4.5), x, y, 1, turn)


_CLOVER = "".join(
    place(fill("M0 0C-22-12-12-32 0-22C12-32 22-12 0 0Z", "#8fdc8a"), 0, 0, 1.1, turn)
    for turn in (45, 135, 225, 315)
)
_CLOUD = dot(-16, 5, 13, _CREAM) + dot(0, -5, 18, _CREAM) + dot(17, 5, 13, _CREAM)
_CLOUD += fill("M-16 4H17V18H-16Z", _CREAM)
_BAG = _round("M-8-15C-30 2-24 26 0 26S30 2 8-15L12-25H-12Z", "#e8c98f") + line(
    "M-9-15H9", _BROWN, 4
)
_COIN = dot(0, 0, 9, _GOLD) + line(circle(0, 0, 6), "#c8922b", 1.5)
_HAND = _round(
    "M-27 13L-12 8H6C10 8 10 14 6 14H-3H10L24 6C28 5 29 9 26 11L9 23H-14L-25 26Z", "#f5cfa6"
)
_SCISSORS = mirrored(line("M-9 13L13-24", _CREAM, 5) + line(circle(-13, 19, 6.5), _GOLD, 4))
_BROOM = line("M0-31V3", "#e8c98f", 4.5) + _round("M-7 3H7L13 26H-13Z", _GOLD)
_BROOM += line("M-8 6H8", _RED, 4) + line("M-5 16L-6 26M0 16V26M5 16L6 26", "#c8922b", 1.4)
_SPANNER = line("M0-14V27", _CREAM, 7) + line("M-7-28C-15-12 15-12 7-28", _CREAM, 6)
_HAMMER = line("M0-18V27", "#e8c98f", 6) + fill(box(-12, -28, 24, 12, 3), _INK)
_DOG = fill(box(-16, -20, 32, 42, 15), "#f0d2a0") + dot(0, 6, 4.5, _INK)
_DOG += mirrored(
    _round("M-14-18C-27-18-29 6-21 6C-15 4-14-8-14-18Z", _BROWN) + dot(-7, -5, 2.6, _INK)
)
_DOG += line("M-7 13Q-3 16 0 11Q3 16 7 13", _INK, 1.8)
_CAT = mirrored(_round("M0-14H-9L-21-24L-22-2C-24 14-12 21 0 21Z", _CREAM) + dot(-9, 0, 3, _INK))
_CAT += mirrored(line("M-13 9L-29 6M-13 12L-28 16", _INK, 1.4)) + _round("M-2 7H2L0 10Z", _PINK)
_HORN = _round("M-20-6L14-20V20L-20 6Z", _CREAM) + line("M-13 8L-9 21", _INK, 6)
_HORN += line("M14-20V20", _RED, 6) + line("M22-10L27-14M23 0H30M22 10L27 14", _CREAM, 3)
_CRATE = fill(box(-21, 7, 42, 20, 2), "#e8c98f") + line("M-21 14H21M-21 20H21", _BROWN, 1.4)
_SPROUT = line("M0 8V-10", "#b5ee9c", 4) + mirrored(
    fill("M0-6C-4-26-22-26-26-20C-22-4-8-2 0-6Z", "#b5ee9c")
)
_BASKET = line("M-17 2C-17-32 17-32 17 2", "#e8c98f", 4) + _card(-7, -3, -14, scale=0.75)
_BASKET += _card(7, -3, 14, scale=0.75) + _round("M-24 3H24L18 24H-18Z", "#e8c98f")
_BASKET += line("M-20 11H20M-18 18H18M-8 3V24M8 3V24", _BROWN, 1.4)
_TAG = _round("M-27 0L-14-16H25V16H-14Z", _CREAM) + dot(-17, 0, 3, _INK) + _sign("2", 7, 0, 1, _RED)
_DOOR = fill(box(-17, -25, 34, 50, 3), _GOLD) + _round("M-17-24L4-17V29L-17 24Z", _BROWN)
_MICROPHONE = fill(box(-9, -28, 18, 32, 9), _CREAM) + line("M-9-16H9M-9-9H9", _INK, 1.5, 0.5)
_MICROPHONE += line("M-16-5C-16 17 16 17 16-5M0 12V24M-11 25H11", _GOLD, 4)
_MASK = _round("M-13-16Q0-11 13-16V2C13 22-13 22-13 2Z", "{colour}") + mirrored(
    dot(-5.5, -3, 2.6, _INK)
)
_KEY = line(circle(0, -15, 9), _GOLD, 6) + line("M0-5V26M0 24H10M0 15H8", _GOLD, 6)
_BULB = (
    dot(0, -7, 17, _GOLD) + fill(box(-8, 4, 16, 12, 3), _GOLD) + line("M-6 20H6M-3 26H3", _CREAM, 4)
)
_WAGON = fill(box(-25, -1, 50, 16, 3), _CREAM) + line("M-14 0V-27", _CREAM, 3)
_WAGON += _round("M-12-26L12-18L-12-10Z", _GOLD) + mirrored(
    dot(-14, 18, 8, _INK) + dot(-14, 18, 3, _GOLD)
)
_SPIRAL = "M0 0a4 4 0 0 1 7 2a9 9 0 0 1-17 1a14 14 0 0 1 27-6a20 20 0 0 1-38 10a25 25 0 0 1 16-30"
_LIFEBELT = line(circle(0, 0, 19), _CREAM, 13) + "".join(
    place(fill("M-7-24.5Q0-26.5 7-24.5L4-12Q0-13-4-12Z", _RED), 0, 0, 1, turn)
    for turn in (45, 135, 225, 315)
)
_HOURGLASS = _round("M-14-22H14C14-6 3-5 3 0S14 6 14 22H-14C-14 6-3 5-3 0S-14-6-14-22Z", _CREAM)
_HOURGLASS += _round("M-8-12H8L0-3Z", _ORANGE) + _round("M-10 20L0 10L10 20Z", _ORANGE)
_HOURGLASS += line("M-18-25H18M-18 25H18", _GOLD, 5)
_GAVEL = line("M0-8V29", "#e8c98f", 6) + fill(box(-18, -26, 36, 18, 4), _CREAM)
_GAVEL += line("M-10-26V-8M10-26V-8", _GOLD, 4)
# Each button's colour and motif. The motif lies within 32 of the origin.
_BUTTONS = {
    "sevens": (_GREEN, _CLOVER + _sign("7", 0, 1, 1.25)),
    "nines": (_BLUE, _CLOUD + _sign("9", 0, 0, 1.05, _NAVY)),
    "queens": (_PURPLE, _crown(0, -15, 1) + _sign("Q", 0, 12, 1.15, _CREAM)),
    "kings": (_RED, _BAG + _sign("K", 0, 7, 0.95)),
    "aces": (_NAVY, place(fill(STAR, _GOLD), 0, 0, 0.66) + _sign("A", 0, 1, 0.85)),
    "handouts": (_TEAL, _HAND + place(_COIN, 0, -12, 1.75) + _sign("6", 0, -12, 0.66)),
    "red_tape": (_CREAM, line("M-30 20L-10 12M30 20L10 12", _RED, 7) + _sign("8", 0, 0, 2.2, _RED)),
    "tax_cut": (_NAVY, place(_SCISSORS, -7, 3, 0.85, 25) + _sign("4", 17, 5, 1, _GOLD)),
    "spring_clean": (_GREEN, place(_BROOM, -11, 0, 0.92, 20) + _sign("10", 15, 6, 0.8, _CREAM)),
    "jacks": (
        _ORANGE,
        place(_SPANNER, 0, 0, 1, -42) + place(_HAMMER, 0, 0, 1, 42) + _card(0, 6, 0, "J", 0.9),
    ),
    "underdog": (_BLUE, place(_DOG, 0, -6, 0.95) + dot(0, 21, 10, _GOLD) + _sign("5", 0, 21, 0.55)),
    "leaflets": (
        _TEAL,
        _card(-13, 9, -28, scale=0.85)
        + _card(1, 0, -4, scale=0.85)
        + _card(15, -8, 24, scale=0.85),
    ),
    "me_too": (_PINK, _bubble(-9, -11, _CREAM) + _bubble(9, 9, _GOLD)),
    "buck": (_PURPLE, _card(-11, 0, -12, scale=1.25) + _arrow(17, 0, 0)),
    "megaphone": (_ORANGE, place(_HORN, -2, 0, 1, -15)),
    "fast_track": (
        _RED,
        line("M-28-19H2M-20 20H14", _CREAM, 3, 0.7)
        + _sign("7", -11, 0, 1.1, _GOLD, 10)
        + _sign("9", 13, 0, 1.1, _GOLD, 10),
    ),
    "soapbox": (_GREEN, _person(0, -11, _CREAM) + line("M8-7L19-20", _CREAM, 5) + _CRATE),
    "copycat": (_PURPLE, place(_CAT, 0, 2, 1.05)),
    "grass_roots": (_BROWN, place(_SPROUT, 0, -5) + _sign("3", 0, 16, 0.95, _CREAM)),
    "filibuster": (_PURPLE, _HOURGLASS),
    "loophole": (
        _ORANGE,
        line(circle(0, -3, 21) + "M-27 24Q-8 24 0 18Q8 24 27 24", _CREAM, 5)
        + _sign("4", -1, -3, 1, _CREAM),
    ),
    "last_word": (_GREEN, place(_GAVEL, 0, 0, 1, 35)),
    "running_mates": (_BLUE, _person(-12, 0, _CREAM, 1.15) + _person(12, 0, _GOLD, 1.15)),
    "gift_baskets": (_PINK, _BASKET),
    "two_for_one": (_GREEN, place(_TAG, 0, 0, 1, -22)),
    "open_door": (_NAVY, _DOOR + dot(-1, 5, 2.2, _GOLD)),
    "opening_speech": (_RED, _MICROPHONE),
    "double_act": (
        _TEAL,
        "".join(
            place(_MASK.format(colour=colour) + line(mouth, _INK, 2.4), x, y, 1, x)
            for colour, mouth, x, y in (
                (_CREAM, "M-5 10Q0 4 5 10", 12, 7),
                (_GOLD, "M-6 6Q0 13 6 6", -12, -5),
            )
        ),
    ),
    "insider": (_INK, place(_KEY, 0, 0, 1, -40)),
    "think_tank": (_NAVY, _BULB + line("M-8-12Q-5-17 0-17", _CREAM, 3)),
    "bandwagon": (_RED, _WAGON),
    "spin_doctor": (_PINK, line(_SPIRAL, _CREAM, 4.5)),
    "second_chance": (_TEAL, _LIFEBELT),
}
_SEALS = {
    "Vesper": _sign("2", 0, 0, 1.3, _PRESSED)
    + line(circle(0, 0, 24) + "M-17-17L17 17", _PRESSED, 4),
    "Augusto": _crown(0, 8, 1.15, _PRESSED)
    + line("M-13-19C-13-26 13-26 13-19S-13-12-13-19", _PRESSED, 3),
    "Mei": _sign("C", 1, 0, 1.25, _PRESSED) + line(circle(0, 0, 23), _PRESSED, 4.5),
    "Lazlo": _sign("%", 0, 0, 1.9, _PRESSED),
    "Odile": line("M-27 0H27", _PRESSED, 13)
    + fill(box(-11, -13, 22, 26, 5), _WAX)
    + line(box(-9, -12, 18, 24, 4) + "M-2 0H12", _PRESSED, 4),
    "Idris": _round("M5-25L-15 4H-2L-6 25L15-6H2Z", _PRESSED),
}


def _scallops(count: int, reach: float, size: float, colour: str) -> str:
    return "".join(
        place(dot(0, -reach, size, colour), 0, 0, 1, 360 * n / count) for n in range(count)
    )


def _button(key: str) -> str:
    (colour, motif), rare = _BUTTONS[key], PROMISES[key].rare
    rim = (
        _scallops(16, 42, 7.5, "#e2a933") + dot(0, 0, 44, _GOLD)
        if rare
        else dot(0, 1.5, 46, "#9c8a68") + dot(0, 0, 46, "#f1e7d0")
    )
    enamel = gradient(
        "enamel", (-20, -38), (20, 38), mix(colour, "#ffffff", 0.14), mix(colour, "#000000", 0.16)
    )
    gleam = line("M-32-15A35 35 0 0 1-13-33", "#ffffff", 3, 0.45)
    return rim + enamel + dot(0, 0, 40, "url(#enamel)") + gleam + motif


def _seal(name: str) -> str:
    wax = _scallops(9, 33, 15, _WAX) + dot(0, 0, 43, _WAX)
    return wax + line(circle(0, 0, 35), mix(_WAX, "#000000", 0.3), 3) + _SEALS[name]


@page_picture(48)
def promise_picture(key: str, size: int) -> Surface:
    """`key` is a promise's, or an incumbent's name."""
    return render(place(_seal(key) if key in _SEALS else _button(key), 50, 50), (size, size))
