"""The sota, the caballo and the rey, at full length, each holding up the pip of their suit.

They are drawn in the card's own coordinates, and stand on the ground at y = 127.
"""

from presi_desktop.rules.cards import JACK, KING, QUEEN

from .courts import GOLD, INK, OLD_GOLD, STEEL, WHITE, Costume, jack_head, king_head, outlined
from .spanish_pips import BLUE, CRIMSON, spanish_pip
from .svg import box, circle, dot, fill, line, mirrored, mix, place

_LEATHER = "#6b4228"
# Robe, lining, skin, and the hair of the sota, caballo and rey.
_SUIT_COLOURS = {
    "C": ("#2c7448", "#c8503a", "#d9a273", ("#3b2a24", "#3b2a24", "#5b4034")),
    "D": ("#dd8a22", "#1e6570", "#f3cba5", ("#6d3f22", "#a6532a", "#8a5530")),
    "H": (CRIMSON, "#27406e", "#f7d6b8", ("#d9a441", "#5a3a28", "#e9e4da")),
    "S": (BLUE, "#b52a3a", "#efc7a3", ("#5a3a28", "#2f2b3d", "#aeb3bb")),
}
# Coat and mane.
_HORSES = {
    "C": ("#c99658", "#4a3024"),
    "D": ("#9a5632", "#33262a"),
    "H": ("#fbf8f0", "#c9a566"),
    "S": ("#b4bcc6", "#474b5c"),
}
# A held pip's size, and how far above the hand its centre is.
_HELD = {"C": (46, 16), "D": (26, 14), "H": (31, 7), "S": (48, 17)}


def spanish_court(rank: int, suit: str) -> str:
    robe, lining, skin, hairs = _SUIT_COLOURS[suit]
    costume = Costume(suit, robe, robe, lining, skin, hairs[rank - JACK])
    return {JACK: _sota, QUEEN: _caballo, KING: _rey}[rank](costume)


def _limb(path: str, colour: str, width: float) -> str:
    return line(path, INK, width + 1.1) + line(path, colour, width)


def _hand_with_pip(costume: Costume, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    size, lift = _HELD[costume.suit]
    fist = outlined(box(-3, -2.6, 6, 5.4, 2.2), costume.skin) + line("M0-.8H3M0 1H3", INK, 0.35)
    return place(spanish_pip(costume.suit, 0, -lift, size) + fist, x, y, scale, turn)


def _sota(costume: Costume) -> str:
    robe, lining = costume.robe, costume.lining
    leg = outlined("M1 88H11C11 98 9 102 9.4 107L8.4 116H3.4L2.6 106Z", WHITE)
    leg += outlined("M2.6 111H9.4L8.4 121Q11 124 15.4 125V127.4H3Q2.4 124 3.4 121Z", _LEATHER)
    leg += outlined("M1.6 108H10.6L10 112.6H2.2Z", lining)
    puff = outlined("M9 47C17 44 22 51 19 57Q14 61 10 57Z", robe)
    puff += line("M13 48.6Q15 52 13.4 57M16.4 49Q18.4 52 16.8 56.4", GOLD, 0.9)
    body = (
        outlined(
            "M-12 48C-22 62-27 84-29 104Q-20 100-13 105Q2 99 17 102L12 48Z", mix(lining, INK, 0.3)
        )
        + mirrored(leg)
        + _limb("M-15 56L-21 66L-12 72", lining, 5)
        + _limb("M15 55L22 65L28 58", lining, 5)
        + outlined("M-9 72H9L16 91Q0 97-16 91Z", robe)
        + mirrored(fill("M2 74H4.6L8 92L3 93Z", lining) + fill("M7 74H8.6L14 90L11 91Z", lining))
        + outlined("M-15 88.4Q0 94 15 88.4L16 91.6Q0 97.6-16 91.6Z", GOLD)
        + outlined("M-12 47L-5 44H5L12 47L9 73H-9Z", robe)
        + mirrored(line("M8 49L5 70", GOLD, 1.1) + puff)
        + "".join(dot(0, y, 1, WHITE) for y in (54, 58.5, 63, 67.5))
        + outlined(box(-10, 71, 20, 3.8, 1), _LEATHER)
        + outlined(box(-2.4, 70.4, 4.8, 5, 1), GOLD)
        + outlined(circle(-10.6, 72, 2.7), costume.skin)
        + place(jack_head(costume), 0, 5, 0.82)
    )
    return place(body, 48, 0) + _hand_with_pip(costume, 77, 55, turn=4)


def _rey(costume: Costume) -> str:
    robe, lining = costume.robe, costume.lining
    spots = ((9, 57), (10, 68), (11, 79), (12, 90), (13.2, 101), (14.4, 112), (15, 120))
    mantle = outlined("M6 44L17 48C22 68 22 100 24.4 124Q18 127 12 125Z", robe)
    mantle += line("M19 82L21 121", GOLD, 1)
    mantle += outlined("M5 46H11L18 125.4Q14 126.4 11 125Z", WHITE)
    mantle += fill("".join(f"M{x} {y - 1.4}l.9 2.6h-1.8Z" for x, y in spots), INK)
    cape = outlined("M0 43L10 43Q19 46 20.4 55Q10 62 0 56Z", WHITE)
    cape += fill("M11 48l.9 2.4h-1.8ZM16 51l.9 2.4h-1.8ZM10 54l.9 2.4h-1.8Z", INK)
    body = (
        mirrored(outlined("M2 121H8L12 126V127.6H2Z", _LEATHER))
        + outlined("M-8 46H8L13 123Q0 125-13 123Z", lining)
        + outlined("M-12.4 116Q0 118 12.4 116L13 122Q0 124.4-13 122Z", GOLD)
        + outlined("M-2 76H2L3 108L0 112L-3 108Z", GOLD)
        + "".join(dot(0, y, 1, robe) for y in (84, 91, 98, 105))
        + outlined(box(-8, 73, 16, 4, 1), GOLD)
        + mirrored(mantle)
        + outlined("M15 53L22 63L26 57L32 61Q30 76 23 79Q16 72 13 62Z", robe)
        + _limb("M26 58L31 61.4", GOLD, 2)
        + outlined("M-17 52Q-25 64-22 74Q-17 82-9 82L-8 70L-14 67Z", robe)
        + _limb("M-9 70.6L-9.6 81", GOLD, 2)
        + outlined(box(-8, 72, 6.4, 5.6, 2.4), costume.skin)
        + mirrored(cape)
        + line("M-6 57Q0 69 6 57", GOLD, 1.3)
        + outlined(circle(0, 64.4, 2.8), GOLD)
        + dot(0, 64.4, 1.3, robe)
        + place(king_head(costume), 0, 3.6, 0.86)
    )
    return place(body, 47.6, 0) + _hand_with_pip(costume, 78, 55, turn=3)


def _horse(costume: Costume) -> str:
    coat, mane = _HORSES[costume.suit]
    shade = mix(coat, INK, 0.22)
    body = (
        "M52 76C57 68 60 53 72 48L77 48C81 52 85 59 89 64C90.4 67 88 70.4 85 69.4"
        "C82 68 80 66.4 77 65.4Q74.6 64.6 73.6 62.4C72 68 75 74 73.6 82C72 92 64 97 56 99"
        "Q46 101 38 99C37 104 33 108 29.6 111L30.6 121L32.6 124H27.4L26.4 120L24 111"
        "C26 107 23 103 20.6 99C15 90 19 80 29 79C37 78 45 81 52 76Z"
    )
    hoof = outlined("M-2.6 0H2.4L4 3.6H-2.8Z", "#3a3038")
    return (
        outlined(
            "M24 81C12 77 9 88 11 98C12 105 11 110 9 115C19 111 18 100 18 94Q18 87 22 86Z", mane
        )
        + line("M18 83C12 87 16 100 13 109", WHITE, 0.45, 0.45)
        + outlined(
            "M35 96L46 98Q44 106 39 111L42 121L44 124H39L37.6 120L33.6 111Q36 104 35 96Z", shade
        )
        + outlined("M58 94L68 90L66.6 109L66 120L67.6 124H62.6L62.4 110Z", shade)
        + place(hoof, 41.6, 123.6)
        + place(hoof, 65.2, 123.6)
        + outlined("M74 49L76.6 42L78.4 50Z", shade)
        + outlined(body, coat)
        + place(hoof, 30, 123.6)
        + outlined("M66 80Q74 74 84 72.4Q86.6 72.4 87 75L88 80L84.6 81L83 77Q78 82 70 88", coat)
        + place(hoof, 86.2, 79.8, 0.85, 12)
        + line("M38 99Q39 93 35 88M73.6 62.4Q73 59 75 57", INK, 0.45, 0.7)
        + outlined(
            "M74 47C63 45 57 56 55 62L56.6 62L52 69L54 69L50 76Q58 75 60 69L61 70Q62 63 65 60"
            "L66 61Q68 54 74 51Z",
            mane,
        )
        + outlined("M71.6 50L72 42L76 48.6Z", coat)
        + outlined("M75 47.4Q80 47 81 53Q77 52 75 47.4Z", mane)
        + dot(79.4, 55.8, 1.15, INK)
        + dot(79.7, 55.5, 0.35, WHITE)
        + dot(87.2, 65, 0.7, INK)
        + line("M74.4 51.4L77.6 60L83 66.6M82.4 67.6L85.6 60.2", costume.lining, 1.1)
        + _limb("M56 80Q64 88 72.6 86", costume.lining, 2.2)
        + "".join(dot(x, y, 0.8, GOLD) for x, y in ((61, 83.8), (65.4, 85.6), (70, 86.2)))
        + outlined("M32 78.6Q44 80 55 74L58 94Q46 99 34 95Z", costume.lining)
        + line("M34.4 81L36 93.4Q46 96.6 55.8 92.6L54 79", GOLD, 1.1)
    )


def _caballo(costume: Costume) -> str:
    robe = costume.robe
    return (
        outlined(
            "M39 46C33 56 24 62 13 65Q19 68 19 74Q27 71 31 77L42 72Z", mix(costume.lining, INK, 0.3)
        )
        + _horse(costume)
        + _limb("M50 51L59 47L64 38", STEEL, 4)
        + _limb("M44 75L53 83", WHITE, 6.4)
        + outlined("M49.6 85H56L53 97L58.4 100V102H47.6Z", _LEATHER)
        + outlined("M49 83.4L57 84L56.4 87.4L48.8 86.8Z", GOLD)
        + line("M51 103H55.6L53.6 98", OLD_GOLD, 1)
        + outlined("M37 68H50L53 76Q44 82 34 79Z", robe)
        + line("M35.4 77.8Q44 80.4 51.8 75.4", GOLD, 1.2)
        + outlined("M35 48L40 44H48L53 48L50 69H37Z", robe)
        + _limb("M50.6 48L38.6 66", GOLD, 2)
        + outlined(box(36.4, 67, 14.2, 3, 1), _LEATHER)
        + line("M48 65Q66 76 82.6 66.4", _LEATHER, 0.9)
        + _limb("M36 51L35 61L45 64", STEEL, 4)
        + outlined(circle(36, 50, 4), robe)
        + outlined(circle(47.4, 64.6, 2.5), costume.skin)
        + dot(82.6, 66.2, 1.1, GOLD)
        + place(jack_head(costume), 44, 12.4, 0.7)
        + _hand_with_pip(costume, 65, 36, 0.76, 36 if costume.suit in "CS" else 8)
    )
