"""The box of each idea's pack of puzzles."""

from collections.abc import Callable

from pygame import Surface

from presi_desktop.coach.puzzles.ideas import Idea

from .pack_boxes import printed_box
from .page_pictures import page_picture
from .suits import STAR, pip
from .svg import box, circle, dot, fill, line, mirrored, mix, place

_CREAM, _INK, _GOLD, _STEEL = "#fbf4e2", "#2e2118", "#e0a52e", "#8797a6"


def _bolt(colour: str) -> str:
    bolt = "M14-52L-32 8H-4L-14 52L32-12H4Z"
    return fill(bolt, _GOLD) + line(bolt, colour, 6)


def _wand(colour: str) -> str:
    stars = ((14, -14, 0.72, _GOLD), (-30, -26, 0.24, colour), (32, 30, 0.22, colour))
    wand = line("M-34 36L8-8", colour, 11)
    return wand + "".join(place(fill(STAR, ink), x, y, size, 14) for x, y, size, ink in stars)


def _wall(colour: str) -> str:
    courses = {-44: (-14,), -24: (-30, 2), -4: (-46, -14, 18), 16: (-30, 2)}
    return "".join(
        fill(box(x, y + 4, 29, 17, 2), _GOLD if y == min(courses) else colour)
        for y, row in courses.items()
        for x in row
    )


def _rings(colour: str) -> str:
    rings = line(circle(-18, 0, 28), colour, 11) + line(circle(18, 0, 28), _GOLD, 11)
    return rings + line("M-10-26.8A28 28 0 0 1 7-12.6", colour, 11)


def _piggy_bank(colour: str) -> str:
    body = "M-44 10C-44-26 26-32 36-4H47V18H35Q32 26 24 31V44H11V36H-16V44H-29V31Q-44 24-44 10Z"
    ear = "M12-14L28-28L30-6Z"
    coin = dot(-8, -36, 14, _GOLD) + line(circle(-8, -36, 8), mix(_GOLD, _INK, 0.3), 2.5)
    return (
        coin
        + fill(ear, colour)
        + fill(body, colour)
        + dot(23, 2, 4, _CREAM)
        + line("M-20-8H2", _CREAM, 4)
    )


def _leap(colour: str) -> str:
    arc = line("M-38 12C-36-48 30-48 35-4", colour, 9) + fill("M19-8L38 16L51-12Z", colour)
    return (
        arc
        + dot(-34, 29, 11, colour)
        + dot(34, 29, 11, colour)
        + dot(0, 4, 11, _GOLD)
        + fill("M-17 40C-17 10 17 10 17 40Z", _GOLD)
    )


def _scissors(colour: str) -> str:
    half = fill("M-6 14L-8-8L0-56Q12-26 6 14Z", _STEEL) + line(circle(0, 32, 13), colour, 8)
    half += line("M0 8V18", colour, 10)
    return mirrored(place(half, 0, 0, turn=27)) + dot(0, 0, 4.5, _GOLD)


def _cup(colour: str) -> str:
    handles = mirrored(line("M24-28H41Q42-2 18 2", colour, 6))
    bowl = fill("M-28-40H28V-16Q26 10 6 16V30H-6V16Q-26 10-28-16Z", _GOLD)
    return handles + bowl + fill(box(-22, 29, 44, 13, 3), colour) + pip("S", 0, -16, 32, colour)


def _boomerang(colour: str) -> str:
    wood = (
        "M-46 22Q-30-16-10-32Q0-39 10-32Q30-16 46 22Q46 36 34 30Q14 2 0-6Q-14 2-34 30Q-46 36-46 22Z"
    )
    stripes = mirrored(line("M19-18L9-6M31-1L21 9", _GOLD, 5))
    return place(fill(wood, colour) + stripes, 3, -3, turn=35) + line(
        "M-38 14Q-34 38-8 44", _GOLD, 5
    )


def _hourglass(colour: str) -> str:
    glass = "M-23-38Q-24-12-4 0Q-24 12-23 38H23Q24 12 4 0Q24-12 23-38Z"
    sand = fill("M-16-19H16L0-2ZM-21 37Q0 6 21 37Z", _GOLD) + line("M0-2V24", _GOLD, 2.5)
    return sand + line(glass, colour, 5) + line("M-29-41H29M-29 41H29", colour, 9)


_DESIGNS: dict[Idea, tuple[str, Callable[[str], str]]] = {
    Idea.TAKE: ("#b3342e", _bolt),
    Idea.WILD: ("#7a45ad", _wand),
    Idea.BLOCK: ("#c0622a", _wall),
    Idea.WHOLE: ("#2d6fc0", _rings),
    Idea.SAVE: ("#c2457a", _piggy_bank),
    Idea.SKIP: ("#1b8794", _leap),
    Idea.SPLIT: ("#6b1f2a", _scissors),
    Idea.CONTROL: ("#1f4678", _cup),
    Idea.SACRIFICE: ("#a3782c", _boomerang),
    Idea.PASS: ("#403a8c", _hourglass),
}


@page_picture(24)
def idea_box(idea: Idea, width: int) -> Surface:
    colour, motif = _DESIGNS[idea]
    return printed_box(colour, motif(colour), width)
