"""One-colour line icons, drawn with one stroke width on a grid of 24."""

from functools import lru_cache

from pygame import Surface

from .svg import box, circle, fill, line, paint, render

_PEN = 2
_EYE = "M2 12C7 3.5 17 3.5 22 12C17 20.5 7 20.5 2 12Z"
_TRAY = "M4 15V19Q4 21 6 21H18Q20 21 20 19V15"

_LINES = {
    "left": "M15 5L8 12L15 19",
    "right": "M9 5L16 12L9 19",
    "up": "M5 15L12 8L19 15",
    "down": "M5 9L12 16L19 9",
    "plus": "M12 5V19M5 12H19",
    "minus": "M5 12H19",
    "close": "M6 6L18 18M18 6L6 18",
    "check": "M4.5 13L9.5 18L19.5 6.5",
    "menu": "M4 6H20M4 12H20M4 18H20",
    "log": "M9 6H21M9 12H21M9 18H17",
    "full_screen": "M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15",
    "help": circle(12, 12, 10) + "M9 9.4C9 5.8 15 5.8 15 9.4C15 11.6 12 11.4 12 13.6",
    "info": circle(12, 12, 10) + "M12 11.4V16.8M12 7.3V7.4",
    "settings": "M10.2 2.5H13.8L14.5 5.4L16.5 6.6L19.3 5.7L21.1 8.8L19 10.8V13.2L21.1 15.2"
    "L19.3 18.3L16.5 17.4L14.5 18.6L13.8 21.5H10.2L9.5 18.6L7.5 17.4L4.7 18.3L2.9 15.2L5 13.2"
    "V10.8L2.9 8.8L4.7 5.7L7.5 6.6L9.5 5.4Z" + circle(12, 12, 2.8),
    "step_back": "M6 5V19",
    "step_forward": "M18 5V19",
    "skip": "M3 16C5 5 16 4 20.5 14M21.5 8.5L20.5 14.5L14.7 13",
    "undo": "M8.5 4.5L4 9L8.5 13.5M4 9H14.5C22 9 22 20 14.5 20H9",
    "reset": "M4.2 14A8.2 8.2 0 1 0 5 8M4.4 3.4V8.6H9.6",
    "hint": "M9 17C9 14 5.6 13 5.6 9C5.6 .8 18.4 .8 18.4 9C18.4 13 15 14 15 17ZM10 21H14",
    "eye": _EYE + circle(12, 12, 2.8),
    "eye_off": _EYE + "M4.5 20.5L19.5 3.5",
    "lock": box(5, 10.5, 14, 10.5, 2) + "M8 10.5V7.4C8 1.8 16 1.8 16 7.4V10.5M12 14.8V16.8",
    "reverse": "M7.5 20V4M3.5 8L7.5 4L11.5 8M16.5 4V20M12.5 16L16.5 20L20.5 16",
    "turn": "M4 10C6 2.5 18 2.5 20.4 9M21 4.4V9.6H15.8M20 14C18 21.5 6 21.5 3.6 15M3 19.6V14.4H8.2",
    "give": box(3, 5, 9, 14, 2) + "M12 12H21.5M17.5 8L21.5 12L17.5 16",
    "sweep": "M20.5 3.5L13 11M10 8.5L15.5 14C14 18 12 20 10 21L3 14C6 13.4 8 11.6 10 8.5Z",
    "lower": "M12 4V19M5.5 13L12 19.5L18.5 13",
    "target": circle(12, 12, 9.5) + circle(12, 12, 5) + circle(12, 12, 0.6),
    "equal": "M5 9H19M5 15H19",
    "scroll": "M7 8H2.6V5.4C2.6 2.2 7 2.2 7 5.4V18.4C7 21.8 11.4 21.8 11.4 18.4V16.6H22V18.4"
    "Q22 21 19.4 21H9.4M5 3H16.4Q19 3 19 5.6V16.6M11 8H15.4M11 12H15.4",
    "cup": "M5 8H19L17 21.5H7ZM6 13H18M12 13L13.6 3.4L17.6 2.4",
    "person": circle(12, 7.6, 4.2) + "M4 21C4 13 20 13 20 21",
    "people": circle(9, 8, 3.6) + "M2 20C2 13 16 13 16 20M15.4 4.6A3.6 3.6 0 0 1 15.4 11.4"
    "M18.4 15Q22 16.4 22 20",
    "flag": "M5 21.5V3.5M5 4.5C10 1.5 14 7.5 20 4.5V14C14 17 10 11 5 14",
    "keyboard": box(2, 5.5, 20, 13, 2.5) + "M6.4 10H7M11.7 10H12.3M17 10H17.6M8 14.4H16",
    "sort": "M4 6H13M4 12H10.5M4 18H8M18 5V19M14.5 15.5L18 19L21.5 15.5",
    "dice": box(3.5, 3.5, 17, 17, 4),
    "bot": box(4.5, 8, 15, 12.5, 3) + "M12 8V4.6M1.8 13V16M22.2 13V16M10 17H14",
    "chart": "M3.5 3.5V20.5H21M8.5 16.5V12M13.5 16.5V6M18.5 16.5V9.5",
    "history": "M3.4 13.6A9 9 0 1 0 4.2 8M3.4 3.6V8.4H8.2M12.4 7.6V12.4L15.6 14.4",
    "folder": "M3 6.5Q3 4.5 5 4.5H9L11.5 7.5H19Q21 7.5 21 9.5V17.5Q21 19.5 19 19.5H5"
    "Q3 19.5 3 17.5Z",
    "file": "M5 5Q5 3 7 3H13.5L19 8.5V19Q19 21 17 21H7Q5 21 5 19ZM13 3.4V9H18.6",
    "export": _TRAY + "M12 15V3.5M7.5 8L12 3.5L16.5 8",
    "import": _TRAY + "M12 3.5V15M7.5 10.5L12 15L16.5 10.5",
    "copy": box(9, 9, 12, 12, 2) + "M5 15Q3 15 3 13V5Q3 3 5 3H13Q15 3 15 5",
    "trash": "M4 6.5H20M9 6.5V3H15V6.5M6 6.5L7 21H17L18 6.5M10.3 11V16.6M13.7 11V16.6",
    "merge": "M5.5 21C5.5 14 12 16 12 9.5V3.5M18.5 21C18.5 14 12 16 12 9.5M7.5 8L12 3.5L16.5 8",
    "edit": "M3.6 20.4L4.8 15.2L16.4 3.6Q17.2 2.8 18 3.6L20.4 6Q21.2 6.8 20.4 7.6L8.8 19.2Z"
    "M14 6.2L17.8 10",
    "cards": box(9, 3, 12.5, 17, 2) + "M5.6 6.4L3.4 7Q2 7.5 2.4 9L5.6 20.6Q6 22 7.6 21.6",
    "warning": "M12 3.2L22 20.4H2ZM12 10V13.8",
    "star": "M12 2.8L14.9 8.8L21.4 9.7L16.7 14.3L17.8 20.8L12 17.7L6.2 20.8L7.3 14.3L2.6 9.7"
    "L9.1 8.8Z",
}
# Shapes that are filled as well as outlined.
_SOLIDS = {
    "play": "M7.5 5L19 12L7.5 19Z",
    "full_star": _LINES["star"],
    "points": "M12 2A10 10 0 0 1 12 22A10 10 0 0 1 12 2ZM12 4.5A7.5 7.5 0 0 0 12 19.5"
    "A7.5 7.5 0 0 0 12 4.5ZM12 8.5A3.5 3.5 0 0 1 12 15.5A3.5 3.5 0 0 1 12 8.5Z",  # a chip
    "more": circle(4.5, 12, 1.2) + circle(12, 12, 1.2) + circle(19.5, 12, 1.2),
    "crown": "M4 17L2.8 7.5L8.2 11.6L12 4.6L15.8 11.6L21.2 7.5L20 17ZM4.4 20.6H19.6",
    "pause": "M7 5H9V19H7ZM15 5H17V19H15Z",
    "step_back": "M18 6L10 12L18 18Z",
    "step_forward": "M6 6L14 12L6 18Z",
    "fast_forward": "M3.5 6.5L11 12L3.5 17.5ZM13.5 6.5L21 12L13.5 17.5Z",
    "skip": circle(11.6, 17.6, 1.4),
    "log": circle(4, 6, 0.4) + circle(4, 12, 0.4) + circle(4, 18, 0.4),
    "help": circle(12, 17.2, 0.25),
    "bot": circle(9, 13, 0.5) + circle(15, 13, 0.5) + circle(12, 3.6, 0.6),
    "cards": "M15.25 9L17 11.5L15.25 14L13.5 11.5Z",
    "warning": circle(12, 17.2, 0.2),
    "dice": circle(8.4, 8.4, 0.5) + circle(12, 12, 0.5) + circle(15.6, 15.6, 0.5),
}
ICONS = tuple(_LINES | _SOLIDS)


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: str) -> Surface:
    if name not in ICONS:
        raise KeyError(name)
    ink = paint(colour)
    solid = _SOLIDS.get(name, "")
    body = fill(solid, ink) + line(_LINES.get(name, "") + solid, ink, _PEN)
    return render(body, (size, size), (24, 24))
