"""Pictures of the things that screens stand for, such as a score pad or a medal."""

from collections.abc import Callable

from pygame import Surface

from .page_pictures import page_picture
from .svg import box, circle, dot, fill, gradient, line, mix, place, render

_PAPER, _EDGE, _INK = "#fffdf6", "#b9a478", "#5e4c37"
_RED, _BLUE, _GREEN, _GOLD = "#c0392f", "#2f6ea5", "#2c8a5a", "#f2c14e"
RIBBONS = (_RED, _BLUE, _GREEN, "#7a4aa8", "#d9691e")
_METALS = {
    "gold": ("#ffe9a6", "#d99a2b"),
    "silver": ("#fbfdff", "#93a1ad"),
    "bronze": ("#f0b98c", "#a85f30"),
}


def _leaf(x: float, y: float, width: float, height: float) -> str:
    outline = box(x, y, width, height, 5)
    return place(fill(outline, _EDGE), 0, 3) + fill(outline, _PAPER) + line(outline, _EDGE, 1.5)


def _rings(xs: range, y: float) -> str:
    return "".join(
        dot(x, y + 5, 2.4, _INK) + line(f"M{x} {y - 5}V{y + 4}", "#8b949b", 3) for x in xs
    )


def _score_pad() -> str:
    ruled = line("".join(f"M24 {y}H76" for y in (38, 53, 68, 83)), "#9cc3e0", 1.2)
    tally = line("M31 41V50M36 41V50M41 41V50M46 41V50M28 48L49 43M58 41V50M63 41V50", _INK, 2)
    tally += line("M31 56V65M36 56V65M58 56V65M63 56V65M68 56V65", _INK, 2)
    pencil = fill(box(-3.5, -30, 7, 50, 1.5), _GOLD) + fill(box(-3.5, -34, 7, 8, 2), _RED)
    pencil += fill("M-3.5 20H3.5L0 30Z", "#e8c9a0") + fill("M-1.3 26H1.3L0 30Z", _INK)
    pad = _leaf(18, 12, 64, 80) + ruled + line("M53 26V86", _RED, 1.2) + tally
    return pad + _rings(range(29, 75, 14), 12) + place(pencil, 80, 62, turn=24)


def _chart() -> str:
    bars = ((24, 22, _BLUE), (42, 36, _GREEN), (60, 52, _GOLD))
    drawn = "".join(fill(box(x, 78 - tall, 15, tall, 2.5), colour) for x, tall, colour in bars)
    return _leaf(12, 12, 76, 76) + drawn + line("M20 78H80", _INK, 2.4)


def _book() -> str:
    page = fill("M50 26C40 18 22 18 11 22V76C22 72 40 72 50 80Z", _PAPER)
    page += line(
        "".join(f"M19 {y}C27 {y - 2} 36 {y - 1} 43 {y + 3}" for y in (33, 44, 55)), _EDGE, 2.4
    )
    right = f'<g transform="translate(100 0) scale(-1 1)">{page}</g>'
    cover = fill(box(5, 25, 90, 59, 5), _RED) + fill(
        box(42, 78, 16, 9, 4), mix(_RED, "#000000", 0.3)
    )
    return (
        cover
        + page
        + right
        + line("M50 26V80", _EDGE, 1.6)
        + fill("M66 19V46L72 41L78 46V19Z", _GOLD)
    )


def _puzzle() -> str:
    piece = (
        "M18 30H37C30 12 62 12 55 30H74V49C92 42 92 74 74 67V86H55C62 68 30 68 37 86H18V67"
        "C36 74 36 42 18 49Z"
    )
    under = mix(_BLUE, "#000000", 0.3)
    return place(fill(piece, under) + line(piece, under, 5), 0, 2) + place(
        fill(piece, _BLUE) + line(piece, _BLUE, 5), 0, -2
    )


def _steps() -> str:
    treads = ((10, 66, _GREEN), (37, 50, _BLUE), (64, 34, _GOLD))
    drawn = "".join(fill(box(x, y, 26, 90 - y, 3), colour) for x, y, colour in treads)
    return drawn + line("M73 34V8", _INK, 2.6) + fill("M74 7L92 14L74 22Z", _RED)


def _calendar() -> str:
    """A leaf with no date on it."""
    band = fill(box(12, 12, 76, 24, 5), _RED) + fill("M12 28H88V36H12Z", _RED)
    return _leaf(12, 12, 76, 78) + band + _rings(range(24, 80, 52), 12)


THINGS: dict[str, Callable[[], str]] = {
    "score_pad": _score_pad,
    "chart": _chart,
    "book": _book,
    "puzzle": _puzzle,
    "steps": _steps,
    "calendar": _calendar,
}


@page_picture(16)
def thing(name: str, size: int) -> Surface:
    return render(THINGS[name](), (size, size))


@page_picture(16)
def medal(size: int, ribbon: str | None, metal: str = "gold") -> Surface:
    """A blank medal, with its disc's centre at 62% of the height. With no `ribbon`, it is dull."""
    light, dark = _METALS[metal] if ribbon else ("#e9e0cb", "#c4b89e")
    cloth = ribbon or "#b5aa93"
    band = fill("M22 2H44L60 40H40Z", mix(cloth, "#000000", 0.22)) + fill(
        "M78 2H56L40 40H60Z", cloth
    )
    band += line("M67 4L51 38", _PAPER, 3.4, 0.85)
    rim = "".join(place(dot(0, -30, 6, dark), 50, 62, turn=turn) for turn in range(0, 360, 20))
    disc = gradient("metal", (30, 34), (70, 92), light, dark) + dot(50, 62, 31, "url(#metal)")
    return render(band + rim + disc + line(circle(50, 62, 26), dark, 1.6), (size, size))
