"""What a portrait is made of, and the ready-made ones for people. `scenes/art` draws them."""

import json
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from itertools import count

from ..i18n import FORMS

PALE, FAIR, TAN, BROWN, DEEP = "#f9dcc4", "#f1c39c", "#d9a070", "#b0744a", "#835236"
BLACK, CHESTNUT, GINGER, BLOND, SILVER = "#28222b", "#60391f", "#c9562a", "#eec45f", "#e2e2e6"
_OLIVE, _DARK = "#e3b887", "#69412c"
_COFFEE, _AUBURN, _HONEY, _GREY = "#3c241c", "#8a3a22", "#c1914a", "#a9abb5"
_PINK, _BLUE, _PURPLE, _TEAL = "#f078ad", "#3f7fd4", "#8556c2", "#1d7b80"
_RED, _ORANGE, _YELLOW, _GREEN = "#c42f45", "#e9803c", "#f3c64f", "#2f7a55"
_NAVY, _CREAM, _CHARCOAL, _TWEED = "#293757", "#ece3d0", "#33384a", "#8d6c43"
_CLOTHS = (
    _RED, _ORANGE, _YELLOW, _GREEN, _TEAL, _BLUE,
    _NAVY, _PURPLE, _PINK, _CREAM, _TWEED, _CHARCOAL,
)  # fmt: skip
_GROUNDS = (
    "#e9967a", "#5aa9dd", "#86c06c", "#b48ad8", "#f0bd55", "#49b3a6",
    "#e583a6", "#7c8ce0", "#c9d36a", "#d8645c", "#a7bac8", "#e6cfa5",
)  # fmt: skip


class Mood(StrEnum):
    CALM = "calm"
    GLAD = "glad"
    SMUG = "smug"
    CROSS = "cross"
    SHOCKED = "shocked"
    SAD = "sad"
    WORRIED = "worried"
    THINKING = "thinking"
    BLINKING = "blinking"


@dataclass(frozen=True, slots=True)
class Portrait:
    ground: str
    skin: str
    hair: str
    hair_colour: str
    clothes: str
    clothes_colour: str
    whiskers: str = ""
    eyewear: str = ""
    hat: str = ""
    hat_colour: str = _RED
    face: str = "plain"
    form: str = "neutral"  # of the person's titles. It is not drawn.

    def to_text(self) -> str:
        return json.dumps(asdict(self))


# What a person can choose for each field.
PARTS: dict[str, tuple[str, ...]] = {
    "skin": (PALE, FAIR, _OLIVE, TAN, BROWN, DEEP, _DARK),
    "face": ("plain", "lashes", "lipstick", "freckles", "rosy"),
    "hair": (
        "short", "side", "quiff", "spiky", "curly", "afro", "pixie", "bob", "long",
        "straight", "waves", "ponytail", "braids", "bun", "buns", "scarf", "fringe", "bald",
    ),
    "hair_colour": (
        BLACK, _COFFEE, CHESTNUT, _AUBURN, GINGER, _HONEY, BLOND, _GREY, SILVER,
        _PINK, _PURPLE, _BLUE, _TEAL,
    ),
    "whiskers": ("", "moustache", "goatee", "beard", "long beard"),
    "eyewear": ("", "round", "square", "cat", "shades", "monocle", "stars"),
    "hat": (
        "", "cap", "beanie", "beret", "fedora", "captain", "sun hat", "band", "flower",
        "chef", "top hat", "crown",
    ),
    "hat_colour": _CLOTHS,
    "clothes": ("crew", "scoop", "collar", "roll", "tie", "bow", "pearls", "sash"),
    "clothes_colour": _CLOTHS,
    "ground": _GROUNDS,
}  # fmt: skip

# Skin, hair and its colour, clothes and their colour, and any other parts.
_LOOKS: tuple[tuple[str, str, str, str, str, dict[str, str]], ...] = (
    (_OLIVE, "pixie", CHESTNUT, "crew", _NAVY, {"face": "rosy"}),
    (BROWN, "curly", _COFFEE, "collar", _YELLOW, {"face": "rosy"}),
    (PALE, "bob", GINGER, "roll", _PURPLE, {"face": "freckles"}),
    (TAN, "short", BLACK, "crew", _GREEN, {"hat": "beanie", "hat_colour": _ORANGE}),
    (_DARK, "buns", BLACK, "crew", _TEAL, {"face": "lashes"}),
    (FAIR, "quiff", _COFFEE, "crew", _RED, {"eyewear": "round"}),
    (FAIR, "waves", BLOND, "scoop", _BLUE, {"face": "lipstick"}),
    (DEEP, "short", BLACK, "collar", _CREAM, {"whiskers": "beard"}),
    (_OLIVE, "straight", BLACK, "crew", _RED, {"face": "lashes"}),
    (PALE, "spiky", BLOND, "roll", _NAVY, {"face": "freckles"}),
    (BROWN, "afro", _AUBURN, "crew", _GREEN, {"eyewear": "round", "face": "lashes"}),
    (TAN, "side", _GREY, "collar", _TEAL, {"whiskers": "moustache"}),
    (TAN, "scarf", _PURPLE, "crew", _NAVY, {"face": "lashes"}),
    (FAIR, "bald", CHESTNUT, "crew", _CHARCOAL, {"whiskers": "beard", "eyewear": "square"}),
    (PALE, "braids", _HONEY, "collar", _RED, {"face": "freckles"}),
    (_DARK, "curly", BLACK, "bow", _BLUE, {}),
    (_OLIVE, "ponytail", _COFFEE, "scoop", _TEAL, {"face": "lipstick", "eyewear": "square"}),
    (FAIR, "short", _AUBURN, "crew", _YELLOW, {"hat": "cap", "hat_colour": _GREEN}),
    (DEEP, "bun", _GREY, "pearls", _PURPLE, {"face": "lipstick"}),
    (PALE, "pixie", _BLUE, "crew", _CHARCOAL, {"face": "lashes"}),
    (
        BROWN,
        "long",
        BLACK,
        "scoop",
        _PINK,
        {"face": "lipstick", "hat": "band", "hat_colour": _CREAM},
    ),
    (_OLIVE, "long", CHESTNUT, "crew", _CREAM, {"whiskers": "goatee"}),
    (FAIR, "waves", SILVER, "roll", _RED, {"face": "lipstick", "eyewear": "cat"}),
    (PALE, "fringe", SILVER, "tie", _TWEED, {"eyewear": "square", "face": "rosy"}),
)
READY_MADE = len(_LOOKS)


def ready_made(number: int) -> Portrait:
    """Portrait `number`, from 0. After the first `READY_MADE`, the colours change."""
    lap, index = divmod(number, READY_MADE)
    skin, hair, hair_colour, clothes, cloth, others = _LOOKS[index]
    ground = _GROUNDS[(index + index // len(_GROUNDS) * 5 + lap) % len(_GROUNDS)]
    cloth = _CLOTHS[(_CLOTHS.index(cloth) + lap + lap // len(_GROUNDS)) % len(_CLOTHS)]
    return Portrait(ground, skin, hair, hair_colour, clothes, cloth, **others)


def unused(taken: Collection[Portrait]) -> Iterator[Portrait]:
    """The ready-made portraits that are not `taken`, in order."""
    different = READY_MADE * len(_GROUNDS) * len(_CLOTHS)
    looks = {replace(each, form="neutral") for each in taken}
    return (ready_made(n) for n in count() if n >= different or ready_made(n) not in looks)


def read_portrait(text: str, default: Portrait) -> Portrait:
    """`default`, with each part of `text` that is valid."""
    with suppress(ValueError, RecursionError):
        if isinstance(parts := json.loads(text), dict):
            known = {
                name: parts[name]
                for name, values in (PARTS | {"form": FORMS}).items()
                if parts.get(name) in values
            }
            return replace(default, **known)
    return default
