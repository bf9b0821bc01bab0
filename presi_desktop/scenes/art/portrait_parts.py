"""Hair, hats, whiskers, eyewear and clothes for the portraits.

Parts are drawn round a head whose centre line is x = 0. Its crown is at y = 22, its eyes at y = 48
and its chin at y = 72, and the picture ends at y = 100.
"""

from .svg import box, circle, dot, fill, line, mirrored, mix

INK = "#26202a"
WHITE = "#fbf7ee"
GOLD = "#f0c455"

_PARTED = "M-21 48C-27 10 27 10 21 48C17 38 6 37 0 28C-6 37-17 38-21 48Z"
_SWEPT = "M-21 50C-28 9 28 9 21 48C18 42 13 38 10 30C3 39-14 37-21 50Z"
_CROPPED = "M-20 47C-26 11 26 11 20 47L17 44L15 33Q0 29-15 33L-17 44Z"
_LONG = "M0 17C-30 17-26 50-30 84Q0 94 30 84C26 50 30 17 0 17Z"


def _curls(*spots: tuple[float, float, float]) -> tuple[str, ...]:
    return tuple(circle(side * x, y, radius) for x, y, radius in spots for side in (-1, 1))


# The outlines behind the head, and those in front of it.
HAIR: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "long": ((_LONG,), (_SWEPT,)),
    "straight": ((_LONG,), (_PARTED,)),
    "bob": (
        ("M0 16C-28 16-29 44-28 66Q-27 73-16 73H16Q27 73 28 66C29 44 28 16 0 16Z",),
        ("M-22 50C-27 8 27 8 22 50L17 39H-17Z",),
    ),
    "bun": ((circle(0, 15, 10.5),), (_PARTED,)),
    "buns": (_curls((20, 21, 10.5)), (_PARTED,)),
    "afro": (
        (circle(0, 39, 29), *_curls((8, 18, 11), (22, 27, 11), (26, 42, 10), (22, 56, 10))),
        ("M-20 44C-24 12 24 12 20 44C14 28-14 28-20 44Z",),
    ),
    "waves": (
        (circle(0, 42, 25), *_curls((22, 42, 8), (24, 55, 9), (24, 68, 10), (15, 72, 9))),
        (_SWEPT,),
    ),
    "braids": ((), (_PARTED, *_curls((21, 59, 5), (21, 67, 5.4), (22, 75, 5.4), (23, 83, 5)))),
    "ponytail": (("M8 22C26 4 40 24 33 46C31 56 33 62 36 67C20 64 22 48 20 36Z",), (_SWEPT,)),
    "pixie": ((), ("M-21 52C-30 8 28 6 21 50L15 34C8 42-6 42-12 38Q-17 44-21 52Z",)),
    "short": ((), (_CROPPED,)),
    "quiff": (
        (),
        (
            "M-20 47C-24 34-22 24-15 22C-12 10 10 16 20 11Q23 18 19 24Q24 32 20 47"
            "L15 33Q0 36-15 32Z",
        ),
    ),
    "side": ((), ("M-20 47C-28 24-14 14 2 16C22 16 24 32 20 47L16 36L11 30Q0 38-16 35Z",)),
    "curly": ((), (_CROPPED, *_curls((5, 22, 8), (14, 26, 7.5), (19, 34, 5.5), (6, 29, 6)))),
    "spiky": (
        (),
        (
            "M-20 47L-25 29L-19 29L-20 17L-11 21L-7 10L0 18L9 10L11 20L21 17L19 28"
            "L25 30L20 47L15 34L7 37L3 33L-5 37L-15 34Z",
        ),
    ),
    "fringe": (_curls((19, 41, 6.5)), ()),
    "bald": ((), ()),
    "scarf": (
        ("M0 15C-28 15-28 46-26 62Q-25 72-30 84Q0 104 30 84Q25 72 26 62C28 46 28 15 0 15Z",),
        ("M-24 58C-30 6 30 6 24 58L18.6 58C20 40 12 31 0 30C-12 31-20 40-18.6 58Z",),
    ),
}

WHISKERS = {
    "beard": "M-19.5 48C-22 70-11 80 0 80C11 80 22 70 19.5 48C17 60 9 56 0 56.6"
    "C-9 56-17 60-19.5 48Z",
    "long beard": "M-19.5 48C-24 74-10 86 0 93C10 86 24 74 19.5 48C17 60 9 56 0 56.6"
    "C-9 56-17 60-19.5 48Z",
    "moustache": "M0 57C5 54 9 60 15 56C14 64 4 63 0 60C-4 63-14 64-15 56C-9 60-5 54 0 57Z",
    "goatee": "M-10 62C-10 55 10 55 10 62C10 71 5 75 0 75C-5 75-10 71-10 62Z",
}


def hat(kind: str, colour: str) -> str:
    dark = mix(colour, "#000000", 0.3)
    return {
        "beret": line("M2 16L4 11", dark, 3)
        + fill("M-21 36C-38 24-14 12 5 15C28 18 29 32 20 34Q0 27-21 36Z", colour),
        "beanie": dot(0, 12, 5.5, WHITE)
        + fill("M-21 34C-22 8 22 8 21 34Z", colour)
        + fill(box(-23, 29, 46, 10, 4), dark),
        "fedora": fill("M-19 33L-16 14Q-8 9 0 13Q8 9 16 14L19 33Z", colour)
        + fill("M-18 25H18L19 33H-19Z", "#b8323f")
        + fill("M-33 32Q0 29 33 32Q30 39 0 38Q-30 39-33 32Z", dark),
        "captain": fill("M-20 31L-27 20Q0 4 27 20L20 31Z", colour)
        + fill("M-20 28H20L22 36Q0 44-22 36Z", "#1b2740")
        + line("M-19 33H19", GOLD, 1.6)
        + dot(0, 21, 4, GOLD),
        "cap": fill("M-21 37C-23 8 23 8 21 37Z", colour)
        + fill("M-22 35Q0 28 22 35L25 41Q0 35-25 41Z", dark)
        + dot(0, 24, 3.6, WHITE),
        "sun hat": fill("M-39 38C-30 22 30 22 39 38Q34 43 22 41Q0 29-22 41Q-34 43-39 38Z", colour)
        + fill("M-18 29C-19 6 19 6 18 29Z", colour)
        + fill("M-17.4 22Q0 18 17.4 22L18.4 29Q0 25-18.4 29Z", "#c23b4b"),
        "chef": "".join(dot(x, y, 10, WHITE) for x, y in ((-14, 16), (0, 12), (14, 16)))
        + fill(box(-19, 18, 38, 16, 2), WHITE)
        + fill(box(-20, 29, 40, 6, 2), colour),
        "top hat": fill("M-16 31L-18 3H18L16 31Z", INK)
        + fill("M-16.6 22H16.6L16 30H-16Z", colour)
        + fill("M-28 29Q0 33 28 29Q28 37 0 37Q-28 37-28 29Z", INK),
        "crown": fill("M-17 30C-20 6 20 6 17 30Z", colour)
        + fill("M-20 34L-24 12L-11 22L0 6L11 22L24 12L20 34Q0 30-20 34Z", GOLD)
        + dot(0, 25, 3, colour)
        + mirrored(dot(24, 11, 2.4, WHITE))
        + dot(0, 6, 2.6, WHITE),
        "band": line("M-20 34Q0 15 20 34", colour, 4.6),
        "flower": "".join(
            dot(18 + x, 30 + y, 3.9, colour)
            for x, y in ((0, -4.5), (4.3, -1.4), (2.6, 3.6), (-2.6, 3.6), (-4.3, -1.4))
        )
        + dot(18, 30, 2.4, GOLD),
    }[kind]


def eyewear(kind: str) -> str:
    arms = "M0 47H2M16 47L19.5 46"
    return {
        "round": mirrored(dot(9, 48, 6.8, WHITE, 0.2) + line(circle(9, 48, 6.8) + arms, INK, 1.6)),
        "square": mirrored(line(box(2.2, 43, 14, 10.4, 3) + arms, INK, 2)),
        "cat": mirrored(line("M0 47H2Q6 42 19 42C17 57 3 56 2 47", "#b02346", 2)),
        "shades": mirrored(
            fill("M1.5 43H18C18 58 2 58 1.5 43Z", INK)
            + line("M0 44.4H19.5", INK, 2.4)
            + line("M6 49L9 46", WHITE, 1.2, 0.5)
        ),
        "stars": mirrored(
            fill("M10 38L13 44L20 45L15 50L16 57L10 53.6L4 57L5 50L0 45L7 44Z", GOLD)
            + dot(10, 48.4, 3.8, INK)
        ),
        "monocle": line(circle(8.6, 48, 6.4), GOLD, 1.8) + line("M15 50Q21 64 16 78", GOLD, 1),
    }[kind]


def clothes(kind: str, colour: str, skin: str) -> str:
    dark = mix(colour, "#000000", 0.28)
    body = fill("M-38 102C-38 84-22 80-9 77H9C22 80 38 84 38 102Z", colour)
    neck = fill("M-8 64H8V77Q8 84 0 84Q-8 84-8 77Z", skin)
    scoop = fill("M-7 64H7V75L13 78Q0 96-13 78L-7 75Z", skin)
    shirt = fill("M-11 76H11L4 102H-4Z", WHITE) + neck
    lapels = mirrored(fill("M10 76L18 80L15 88L17 91L4 102Z", dark))
    beads = mirrored(dot(8.4, 79, 2, WHITE) + dot(5.6, 82.4, 2, WHITE) + dot(2, 84, 2, WHITE))
    return (
        body
        + {
            "crew": line("M-10 78Q0 92 10 78", dark, 4) + neck,
            "scoop": scoop,
            "pearls": scoop + beads,
            "roll": neck + fill(box(-11, 73, 22, 12, 4), dark),
            "tie": shirt + lapels + fill("M-3.4 84H3.4L2 88L4 102H-4L-2 88Z", "#c23b4b"),
            "bow": shirt + lapels + mirrored(fill("M-1 84L9 80V90L-1 86Z", "#c23b4b")),
            "sash": shirt
            + lapels
            + line("M-22 82L14 106", "#c23b4b", 9)
            + line("M-22 82L14 106", WHITE, 2.6)
            + dot(20, 91, 3.6, GOLD),
            "collar": neck + mirrored(fill("M0 84L9 74L15 79L9 90Z", WHITE)),
        }[kind]
    )
