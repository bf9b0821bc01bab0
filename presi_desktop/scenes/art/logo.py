"""The game's name, in letters drawn as strokes, with a crown for the dot of the i."""

from pygame import Surface

from .emblems import emblem
from .page_pictures import page_picture
from .svg import gradient, line, place, render

VIEW = (420, 200)
_LETTERS = (
    "M32 160V42H62C112 42 112 110 62 110H32"
    "M128 160V92M128 124C130 98 146 88 164 92"
    "M192 126H250C252 80 190 76 190 126C190 166 232 168 248 152"
    "M328 98C314 84 280 86 280 106C280 130 330 118 330 142C330 166 290 166 276 152"
    "M370 160V98"
)
_PEN = 25
_DEPTH = 10
_OUTLINE, _SIDE = "#07160f", "#9a6418"
_CROWN = (374, 46, 84)  # its centre and its size


@page_picture(2)
def logo(width: int) -> Surface:
    layers: list[tuple[float, str, float]] = [
        (drop, _OUTLINE, _PEN + 11) for drop in range(0, _DEPTH + 5, 2)
    ]
    layers += [(drop, _SIDE, _PEN) for drop in range(_DEPTH, 0, -2)]
    layers += [(0, "#fff3c9", _PEN), (1.4, "url(#gold)", _PEN - 2.4)]
    body = gradient("gold", (0, 30), (0, 172), "#ffe9a6", "#f0c455", "#dd9c2e")
    body += "".join(place(line(_LETTERS, colour, pen), 0, drop) for drop, colour, pen in layers)
    scale = width / VIEW[0]
    picture = render(body, (width, round(VIEW[1] * scale)), VIEW)
    x, y, size = (round(each * scale) for each in _CROWN)
    crown = emblem("president", size)
    picture.blit(crown, crown.get_rect(center=(x, y)))
    return picture
