"""Eyes, brows and mouths for each mood, in the coordinates of `portrait_parts`."""

from presi_desktop.storage.portraits import Mood

from .portrait_parts import INK, WHITE
from .svg import dot, fill, line, mirrored

_THROAT, _LIPS, _LIPS_IN_A_BEARD, _TONGUE = "#5d2026", "#bf2e44", "#c9756b", "#e8737a"
# The right one. The left mirrors it.
_BROWS = {
    Mood.CALM: "M4.6 42.4Q8.6 40.2 12.6 42.4",
    Mood.GLAD: "M4.6 41.4Q8.6 38.6 12.6 41.4",
    Mood.SMUG: "M4.6 43Q9 40.4 13 41.4",
    Mood.CROSS: "M3.6 45.4L13.4 41",
    Mood.SHOCKED: "M4.6 40Q8.6 36.6 12.8 40",
    Mood.SAD: "M4 40.6Q8 43.6 13.2 44.4",
    Mood.WORRIED: "M3.8 39Q8 42.4 13 42",
    Mood.THINKING: "M4.2 43.6Q8.6 41.4 12.8 42.6",
    Mood.BLINKING: "M4.2 44.2Q8.6 42.2 12.8 43.4",
}
_CLOSED_MOUTHS = {
    Mood.SMUG: "M-5.6 63.4Q2.4 66.4 8 59.8",
    Mood.CROSS: "M-6 65Q0 61.4 6 65",
    Mood.SAD: "M-6 66.4Q0 59.6 6 66.4",
    Mood.WORRIED: "M-6.6 64.6Q-4.4 61.6-2.2 63.8T2.2 63.8T6.6 64.6",
    Mood.THINKING: "M-3.4 64Q1 64.8 5 63",
    Mood.BLINKING: "M-3.4 64Q1 64.8 5 63",
}


def eyes(mood: Mood, brow_colour: str, lashes: bool) -> str:
    brow = line(_BROWS[mood], brow_colour, 1.4 if lashes and mood is Mood.CALM else 2.3)
    if mood is Mood.GLAD:
        return mirrored(brow + line("M5 49.6Q8.4 44.4 11.8 49.6", INK, 2.2))
    if mood is Mood.SMUG:
        return mirrored(
            brow
            + fill("M5.4 47.6H11.4C11.4 52 5.4 52 5.4 47.6Z", INK)
            + line("M4.6 47.4H12.6", INK, 1.4)
        )
    if mood is Mood.SHOCKED:
        return mirrored(brow + dot(8.4, 48, 4.6, WHITE) + dot(8, 48, 1.9, INK))
    if mood is Mood.WORRIED:
        sweat = fill("M-14 36C-10 42-18 42-14 36Z", "#8fd3f7")
        return mirrored(brow + dot(8.4, 48, 3.8, WHITE) + dot(8, 48.4, 2, INK)) + sweat
    if mood is Mood.THINKING:
        lid = line("M5 48.6Q8.4 47.4 11.8 48.8", INK, 1.5)
        return mirrored(brow + fill("M5.6 48.4H10.6C10.6 53.2 5.6 53.2 5.6 48.4Z", INK) + lid)
    if mood is Mood.BLINKING:
        return mirrored(brow + line("M5 49.4Q8.4 52.2 11.8 49.4", INK, 1.8))
    eye = dot(8.4, 48.4, 2.5, INK) + line("M9 47.2L12.6 46", INK, 1.3) * lashes
    tear = fill("M11.6 51.4C16.6 58.6 6.6 58.6 11.6 51.4Z", "#6fc3f2") * (mood is Mood.SAD)
    return mirrored(brow + eye) + dot(7.6, 47.5, 0.8, WHITE) + dot(-9.2, 47.5, 0.8, WHITE) + tear


def mouth(mood: Mood, lipstick: bool, bearded: bool) -> str:
    if mood in _CLOSED_MOUTHS:
        return line(
            _CLOSED_MOUTHS[mood],
            _LIPS if lipstick else _LIPS_IN_A_BEARD if bearded else _THROAT,
            2.6,
        )
    if mood is Mood.SHOCKED:
        return dot(0, 64.4, 5, _LIPS) * lipstick + dot(0, 64.4, 3.8, _THROAT)
    if mood is Mood.GLAD:
        outline = "M-8.6 59.4H8.6C7 72.6-7 72.6-8.6 59.4Z"
        teeth = fill("M-7.6 59.8H7.6L6.8 62.6H-6.8Z", WHITE)
        tongue = fill("M-4 67.6Q0 63.6 4 67.6Q0 70.4-4 67.6Z", _TONGUE)
        return fill(outline, _THROAT) + teeth + tongue + line(outline, _LIPS, 1.3) * lipstick
    if lipstick:
        lips = fill("M-7 60.4Q-3 59 0 59.8Q3 59 7 60.4C4 68.4-4 68.4-7 60.4Z", _LIPS)
        return lips + fill("M-4.8 61.2H4.8Q0 65.6-4.8 61.2Z", WHITE)
    return fill("M-7 61H7C4.6 68.4-4.6 68.4-7 61Z", _THROAT) + fill(
        "M-6 61.4H6L4.8 64H-4.8Z", WHITE
    )
