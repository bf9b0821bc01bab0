"""The box that a pack of cards comes in: one design for each preset, and a home-made one."""

from collections.abc import Callable

from pygame import Surface

from presi_desktop.text.packs import Pack

from .page_pictures import page_picture
from .suits import STAR, pip, suit_sign
from .svg import box, circle, dot, fill, gradient, line, mirrored, mix, place, render

ASPECT = 100 / 76
_CREAM, _GILT, _INK = "#fbf4e2", "#f3d489", "#2e2118"
_RED, _GOLD, _CARDBOARD = "#c42233", "#e0a52e", "#c79f6a"
_CROWN = "M-36 28L-45-22L-21 2L0-36L21 2L45-22L36 28Z"

# Each motif is about 100 across, round the origin, and is given the colour of its box.


def _crown(colour: str) -> str:
    jewels = mirrored(dot(45, -24, 7, colour)) + dot(0, -38, 8, colour)
    band = fill(box(-38, 24, 76, 14, 5), colour)
    return fill(_CROWN, _GOLD) + jewels + band + pip("D", 0, 6, 24, colour)


def _suits(_colour: str) -> str:
    places = (("S", 0, -29, _INK), ("H", 29, 0, _RED), ("C", 0, 29, _INK), ("D", -29, 0, _RED))
    return "".join(pip(suit, x, y, 40, ink) for suit, x, y, ink in places)


def _mountain(colour: str) -> str:
    snow = "M-10-14H10L21 4L11-1L5 8L-2-1L-10 7L-14 0L-21 4Z"
    slopes = fill("M-48 34Q-22 12-10-14H10Q22 12 48 34Q0 52-48 34Z", colour)
    return dot(20, -22, 23, _RED) + slopes + fill(snow, "#ffffff") + line(snow, colour, 2)


def _blossom(colour: str) -> str:
    petal = fill("M0 0C-26-18-22-42-8-50L0-41L8-50C22-42 26-18 0 0Z", mix(colour, _CREAM, 0.4))
    petal += line("M0 0V-20", colour, 3) + dot(0, -22, 4, colour)
    return "".join(place(petal, 0, 2, turn=turn) for turn in range(0, 360, 72)) + dot(
        0, 2, 8, _GOLD
    )


def _tower(colour: str) -> str:
    iron = fill("M0-54L5-36Q8 12 34 44H17Q0 14-17 44H-34Q-8 12-5-36Z", colour)
    return iron + line("M-14-4H14M-24 19H24", colour, 6) + pip("H", 31, -19, 26, _RED)


def _pretzel(_colour: str) -> str:
    dough = "M-27 33L10-14C30-44 56-10 36 18C20 40-20 40-36 18C-56-10-30-44-10-14L27 33"
    salt = mirrored(dot(40, -8, 2, _CREAM) + dot(26, -24, 2, _CREAM) + dot(12, 32, 2, _CREAM))
    return line(dough, "#7c4317", 15) + line(dough, "#c07a2e", 10) + salt


def _gables(colour: str) -> str:
    house = "M-21 38V-10H-15V-21H-9V-32H-4V-41H4V-32H9V-21H15V-10H21V38Z"
    holes = box(-13, -2, 9, 13, 1) + box(4, -2, 9, 13, 1) + box(-5, 20, 10, 18, 1)
    beside = place(fill(house + holes, _GOLD), 33, 13, 0.6)
    return mirrored(beside) + fill(house + holes + circle(0, -17, 4), colour)


def _snowflake(colour: str) -> str:
    arm = line("M0 0V-48M-13-40L0-28L13-40", colour, 7)
    return "".join(place(arm, 0, 0, turn=turn) for turn in range(0, 360, 60))


def _swords(colour: str) -> str:
    sword = fill("M0-60L8-46V22H-8V-46Z", "#8797a6") + line("M0 24V48", colour, 9)
    return mirrored(place(sword + line("M-17 24H17", _GOLD, 8), 0, 2, turn=42))


def _mortarboard(colour: str) -> str:
    cap = fill("M-27 0V24Q0 42 27 24V0Z", mix(colour, _INK, 0.5))
    tassel = line("M0-10L38-2V20", _GOLD, 3.5) + fill(box(33, 18, 10, 17, 4), _GOLD)
    return cap + fill("M0-34L52-10L0 14L-52-10Z", colour) + tassel


def _top_hat(_colour: str) -> str:
    hat = fill("M-29-38Q0-46 29-38L24 24H-24Z", _INK) + line("M-42 22Q0 40 42 22", _INK, 11)
    return hat + fill("M-26 3Q0 10 26 3L25 16Q0 23-25 16Z", _GOLD)


_DESIGNS: dict[str, tuple[str, Callable[[str], str]]] = {
    "el_presi": ("#b3342e", _crown),
    "classic": ("#1f4678", lambda colour: pip("S", 0, -2, 86, colour)),
    "daifugo": ("#403a8c", _mountain),
    "basic": ("#4f8f3a", _suits),
    "french": ("#2d6fc0", _tower),
    "german": ("#3b3b42", _pretzel),
    "spanish": ("#d1861a", lambda _colour: suit_sign("D", 0, 0, 96, "#965a00", Pack.SPANISH)),
    "flemish": ("#a8502a", _gables),
    "norwegian": ("#1b8794", _snowflake),
    "warlords": ("#6b1f2a", _swords),
    "college": ("#7a45ad", _mortarboard),
    "tycoon": ("#a38a2c", _top_hat),
    "daifugo_local": ("#c2457a", _blossom),
}


def _printed(colour: str, motif: str) -> str:
    frame = line(box(6, 16, 54, 75, 3), _GILT, 1.3) + line(box(9, 19, 48, 69, 2), _GILT, 0.5)
    stars = "".join(place(fill(STAR, _GILT), x, y, 0.055) for x in (14, 52) for y in (24.5, 82.5))
    disc = dot(33, 54, 23.5, mix(colour, _INK, 0.4)) + dot(33, 54, 22, _CREAM)
    return frame + stars + disc + place(motif, 33, 54, 0.34)


def _home_made(colour: str, motif: str) -> str:
    """A label that is taped on, and a crown in crayon."""
    label = fill(box(-22, -22, 44, 44, 1), _CREAM) + place(motif, 0, 0, 0.33)
    tape = fill("M-9-3.5H9L8-1L9 1L8 3.5H-9L-8 1L-9-1Z", "#f0dc9a", 0.9)
    label += place(tape, -19, -20, turn=-40) + place(tape, 19, 20, turn=-40)
    scribble = line("M12 88Q17 82 20 87T28 86T37 86T46 85T55 84", colour, 2)
    crown = place(line(_CROWN, colour, 9), 47, 22, 0.17, 14)
    return place(label, 33, 54, turn=-6) + scribble + crown


@page_picture(48)
def pack_box(preset: str, home_made: bool, width: int) -> Surface:
    """A home-made box has the motif of the `preset` that its rules began as."""
    colour, motif = _DESIGNS[preset]
    if home_made:
        return _tuck_box(_CARDBOARD, _home_made(colour, motif(colour)), width)
    return printed_box(colour, motif(colour), width)


def printed_box(colour: str, motif: str, width: int) -> Surface:
    """`motif` is SVG, about 100 across, round the origin."""
    return _tuck_box(colour, _printed(colour, motif), width)


def _tuck_box(card: str, front: str, width: int) -> Surface:
    body = (
        gradient("front", (0, 10), (50, 100), mix(card, _CREAM, 0.14), card, mix(card, _INK, 0.2))
        + fill("M3 99H66L76 91V12H3Z", "#000000", 0.25)
        + fill("M1 9L10 1H74V12H1Z", mix(card, _CREAM, 0.35))
        + fill("M64 9L74 1V89L65 97H60Z", mix(card, _INK, 0.5))
        + fill(box(1, 9, 64, 88, 1.5), "url(#front)")
        + front
        + fill("M26 9A7 5.5 0 0 0 40 9Z", _CREAM)  # the cards, seen through the thumb's notch
    )
    return render(body, (width, round(width * ASPECT)), (76, 100))
