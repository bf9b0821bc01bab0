"""The colours of the interface."""

INK = "#0e161c"
PANEL = "#16222b"
GLASS = "#0e161cd8"  # a panel that lets the felt show through
WELL = "#0b1217"
RAISED = "#263844"
RAISED_HOVER = "#334a59"
LINE = "#ffffff24"
STRIPE = "#ffffff0b"
TEXT = "#f5f0e3"
MUTED = "#a9b8c0"
FAINT = "#76868f"
GOLD = "#e9c066"
GOLD_HOVER = "#f6d488"
GOLD_WASH = "#e9c06626"
ON_GOLD = "#241a05"
RED = "#f08a7a"
RED_DEEP = "#9c2f2c"
BLUE = "#7cc0ea"
BLUE_DEEP = "#2a5f88"
BLUE_WASH = "#7cc0ea26"
GREEN = "#7ed3a0"
FOCUS = "#ffffff"
CLEAR = "#00000000"

# What each colour becomes in the high-contrast theme.
HIGH_CONTRAST = {
    **dict.fromkeys((INK, PANEL, GLASS, WELL, ON_GOLD), "#000000"),
    **dict.fromkeys((TEXT, MUTED), "#ffffff"),
    **dict.fromkeys((GOLD, GOLD_HOVER), "#ffe14d"),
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


def shown(colour: str, high_contrast: bool) -> str:
    return HIGH_CONTRAST.get(colour, colour) if high_contrast else colour
