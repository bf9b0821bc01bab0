"""The colours of the interface.

A colour is named as it is on the felt. On paper, and in high contrast, the canvas exchanges it for
its counterpart, so a screen uses the same names everywhere.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

PAPER = "#fbf4e2"  # What is drawn on it takes the colours of `ON_PAPER`.
PAPER_EDGE = "#bfab82"
INK = "#1d140e"
PANEL = "#2a1c14"
GLASS = "#1a120dd8"  # a panel that lets the felt show through
DIMMED = "#1a120db0"  # under a button that can't be pressed
WELL = "#150e0a"
RAISED = "#4d3322"
RAISED_HOVER = "#60412b"
EDGE = "#24160d"  # the thickness of a raised thing, seen under it
LINE = "#ffeccc2c"
STRIPE = "#0000002e"
TEXT = "#fdf6e4"
MUTED = "#e3dcc6"
FAINT = "#cfc9b6"
GOLD = "#f7d277"
GOLD_HOVER = "#fde09a"
GOLD_EDGE = "#a87820"
GOLD_WASH = "#f7d27720"
ON_GOLD = "#2b1c05"
RED = "#ffc1b4"
RED_DEEP = "#9c2f2c"
BLUE = "#aedcf8"
BLUE_DEEP = "#2a5f88"
BLUE_WASH = "#7cc0ea26"
SELECTION = "#2b5a80"
GREEN = "#a4e8be"
FOCUS = "#fffffe"  # not pure white, which would change with it
SHADOW = "#00000070"
CLEAR = "#00000000"

_LIGHT_FROM = 140  # of 255, in perceived brightness
_OPAQUE_FROM = 0xC0


class Palette(NamedTuple):
    """What colours become: as the fill of a shape, and as text, an icon or an outline."""

    fills: Mapping[str, str]
    inks: Mapping[str, str]

    def fill(self, colour: str) -> str:
        return self.fills.get(colour, colour)

    def ink(self, colour: str) -> str:
        return self.inks.get(colour, colour)


ON_FELT = Palette({}, {})
ON_PAPER = Palette(
    {
        PANEL: PAPER,
        DIMMED: CLEAR,
        WELL: "#fffdf6",
        RAISED: "#f0e2c0",
        RAISED_HOVER: "#f8edd0",
        EDGE: "#c9b488",
        LINE: "#6b4a1e38",
        STRIPE: "#a8791f18",
        GOLD: "#f2c14e",
        GOLD_WASH: "#f2c14e48",
        BLUE_WASH: "#7cc0ea38",
        SELECTION: "#bfdff5",
        MUTED: "#7a6850",
        FAINT: "#a8977a",
        RED: "#ef8b78",
        BLUE: "#6fb4e2",
        GREEN: "#5dba85",
        SHADOW: "#5a3c1030",
    },
    {
        PANEL: PAPER,
        RAISED: "#e2d2aa",
        LINE: "#6b4a1e48",
        TEXT: "#2e2118",
        MUTED: "#5e4c37",
        FAINT: "#6c5b46",
        GOLD: "#8c3d0c",
        GOLD_HOVER: "#8c3d0c",
        RED: "#a3221b",
        BLUE: "#1b5686",
        GREEN: "#15613a",
        FOCUS: "#1b5686",
    },
)
_CONTRASTING = {
    **dict.fromkeys((PAPER, INK, PANEL, GLASS, DIMMED, WELL, ON_GOLD), "#000000"),
    **dict.fromkeys((TEXT, MUTED), "#ffffff"),
    **dict.fromkeys((GOLD, GOLD_HOVER), "#ffe14d"),
    **dict.fromkeys((PAPER_EDGE, EDGE, GOLD_EDGE), CLEAR),
    RAISED: "#1a1a1a",
    RAISED_HOVER: "#404040",
    LINE: "#ffffffd0",
    STRIPE: "#ffffff1c",
    FAINT: "#bdbdbd",
    RED: "#ffab9e",
    RED_DEEP: "#7a0f0c",
    BLUE: "#9edbff",
    BLUE_DEEP: "#0a3a60",
    GREEN: "#8dffb8",
    FOCUS: "#4dffff",
}
HIGH_CONTRAST = Palette(_CONTRASTING, _CONTRASTING)


@lru_cache(maxsize=256)
def palette_on(fill: str) -> Palette | None:
    """The palette for what is drawn on a `fill`, or None if that lets too much show through."""
    red, green, blue, *alpha = bytes.fromhex(fill[1:])
    if alpha and alpha[0] < _OPAQUE_FROM:
        return None
    return ON_PAPER if 0.3 * red + 0.59 * green + 0.11 * blue >= _LIGHT_FROM else ON_FELT
