"""Court figures."""

from presi_desktop.scenes.art.suits import STAR, pip
from presi_desktop.scenes.art.svg import fill, place

JOKER_COLOUR = "#6b2fa0"


def court(rank: int, suit: str, colour: str) -> str:
    return pip(suit, 50, 70, 40, colour)


def jester() -> str:
    return place(fill(STAR, JOKER_COLOUR), 50, 70, 0.5)
