"""What a player can ask for, whatever key, button or device they ask with."""

from enum import Enum, auto
from typing import NamedTuple

from .canvas import Point


class Action(Enum):
    # On any screen
    CONFIRM = auto()
    SELECT = auto()
    BACK = auto()
    HELP = auto()
    FULL_SCREEN = auto()
    NEXT_CONTROL = auto()
    PREVIOUS_CONTROL = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    # Speech
    TOGGLE_SPEECH = auto()
    READ_PREVIOUS = auto()
    READ_NEXT = auto()
    READ_ALL = auto()
    SAY_HAND = auto()
    SAY_PILE = auto()
    SAY_COUNTS = auto()
    SAY_SCORES = auto()
    SAY_LAST_TRICK = auto()
    SAY_PLAYS = auto()
    # In a text field. The first two also point at single cards.
    EXTEND_LEFT = auto()
    EXTEND_RIGHT = auto()
    HOME = auto()
    END = auto()
    EXTEND_HOME = auto()
    EXTEND_END = auto()
    WORD_LEFT = auto()
    WORD_RIGHT = auto()
    EXTEND_WORD_LEFT = auto()
    EXTEND_WORD_RIGHT = auto()
    BACKSPACE = auto()
    BACKSPACE_WORD = auto()
    DELETE = auto()
    SELECT_ALL = auto()
    COPY = auto()
    CUT = auto()
    PASTE = auto()
    # At the table
    PASS = auto()
    MOVE_OUT_OF_TURN = auto()
    FAST_FORWARD = auto()
    HINT = auto()
    UNDO = auto()
    SEARCH = auto()
    LOG = auto()
    TRACKER = auto()
    ASK_FOR_SCREEN = auto()
    HIDE_CARDS = auto()
    STAY_OUT = auto()
    NEXT_RUN = auto()
    SORT = auto()
    LAST_TRICK = auto()


class PickRank(NamedTuple):
    rank: int


Command = Action | PickRank
DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}


class KeyPress(NamedTuple):
    """A key may have several meanings. The first that the screen has a use for is taken."""

    commands: tuple[Command, ...]
    letter: str = ""  # what is printed on the key, for searching a list while text input is off
    pad: int | None = None  # the controller that it came from, if it did


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """The text that an input method has not yet committed. It is empty once that has ended."""

    text: str
    caret: int


class PointerDown(NamedTuple):
    at: Point
    secondary: bool = False  # the right button, which controls ignore
    single: bool = False  # It asks for one card, not its whole set.
    touch: bool = False


class PointerMove(NamedTuple):
    at: Point


class PointerUp(NamedTuple):
    at: Point


class PointerLost(NamedTuple):
    """A press has ended where the game could not see it, so it must do nothing."""

    with_focus: bool = False  # The window has lost the focus too, or has been minimised.


class Scroll(NamedTuple):
    notches: float  # upward; a trackpad gives fractions


Input = KeyPress | Typed | Composing | PointerDown | PointerMove | PointerUp | PointerLost | Scroll
