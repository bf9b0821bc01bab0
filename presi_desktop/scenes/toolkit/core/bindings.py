"""The one place where keys and mouse buttons get their meaning."""

import sys
from string import ascii_lowercase

import pygame

from presi_desktop.rules.cards import ACE, JACK, JOKER, KING, QUEEN, TWO

from ..ui.actions import (
    DIRECTIONS,
    Action,
    Command,
    Composing,
    Input,
    KeyPress,
    PickRank,
    PointerDown,
    PointerLost,
    PointerMove,
    PointerUp,
    Scroll,
    Typed,
)

_RANKS = {
    **{str(rank): rank for rank in range(3, 10)},
    **dict.fromkeys("10t", 10),
    **dict(zip("jqka2x", (JACK, QUEEN, KING, ACE, TWO, JOKER), strict=True)),
}
# Shift changes nothing here unless the key is in the next table, since AZERTY's digits need it.
_PLAIN: dict[int, Command] = {
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_SPACE: Action.SELECT,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_F1: Action.HELP,
    pygame.K_F2: Action.TOGGLE_SPEECH,
    pygame.K_F3: Action.READ_PREVIOUS,
    pygame.K_F4: Action.READ_NEXT,
    pygame.K_F5: Action.READ_ALL,
    pygame.K_m: Action.SAY_HAND,
    pygame.K_i: Action.SAY_PILE,
    pygame.K_n: Action.SAY_COUNTS,
    pygame.K_g: Action.SAY_SCORES,
    pygame.K_e: Action.SAY_LAST_TRICK,
    pygame.K_w: Action.SAY_PLAYS,
    pygame.K_F11: Action.FULL_SCREEN,
    pygame.K_TAB: Action.NEXT_CONTROL,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_PAGEUP: Action.PAGE_UP,
    pygame.K_PAGEDOWN: Action.PAGE_DOWN,
    pygame.K_HOME: Action.HOME,
    pygame.K_END: Action.END,
    pygame.K_BACKSPACE: Action.BACKSPACE,
    pygame.K_DELETE: Action.DELETE,
    pygame.K_p: Action.PASS,
    pygame.K_d: Action.MOVE_OUT_OF_TURN,
    pygame.K_f: Action.FAST_FORWARD,
    pygame.K_h: Action.HINT,
    pygame.K_u: Action.UNDO,
    pygame.K_l: Action.LOG,
    pygame.K_c: Action.TRACKER,
    pygame.K_s: Action.ASK_FOR_SCREEN,
    pygame.K_v: Action.HIDE_CARDS,
    pygame.K_o: Action.STAY_OUT,
    pygame.K_r: Action.NEXT_RUN,
    pygame.K_z: Action.SORT,
    pygame.K_b: Action.LAST_TRICK,
    **{ord(sign): PickRank(rank) for sign, rank in _RANKS.items()},
}
_WITH_SHIFT: dict[int, Command] = {
    **_PLAIN,
    pygame.K_TAB: Action.PREVIOUS_CONTROL,
    pygame.K_LEFT: Action.EXTEND_LEFT,
    pygame.K_RIGHT: Action.EXTEND_RIGHT,
    pygame.K_HOME: Action.EXTEND_HOME,
    pygame.K_END: Action.EXTEND_END,
}
# With Ctrl, or a Mac's Cmd. Any other chord is the system's.
_WITH_COMMAND: dict[int, Command] = {
    pygame.K_z: Action.UNDO,
    pygame.K_f: Action.SEARCH,
    pygame.K_a: Action.SELECT_ALL,
    pygame.K_c: Action.COPY,
    pygame.K_x: Action.CUT,
    pygame.K_v: Action.PASTE,
}
_WITH_ALT: dict[int, Command] = {pygame.K_RETURN: Action.FULL_SCREEN}
# With Ctrl, or a Mac's Option.
_BY_WORD: dict[int, Command] = {
    pygame.K_LEFT: Action.WORD_LEFT,
    pygame.K_RIGHT: Action.WORD_RIGHT,
    pygame.K_BACKSPACE: Action.BACKSPACE_WORD,
}
_BY_WORD_WITH_SHIFT: dict[int, Command] = {
    pygame.K_LEFT: Action.EXTEND_WORD_LEFT,
    pygame.K_RIGHT: Action.EXTEND_WORD_RIGHT,
}

_KEYPAD_DIGITS = {getattr(pygame, f"K_KP{digit}"): ord(str(digit)) for digit in range(10)}
_KEYPAD_UNLOCKED = {
    pygame.K_KP1: pygame.K_END,
    pygame.K_KP2: pygame.K_DOWN,
    pygame.K_KP3: pygame.K_PAGEDOWN,
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP7: pygame.K_HOME,
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
_LETTER_AT = {getattr(pygame, f"KSCAN_{c.upper()}"): ord(c) for c in ascii_lowercase}
_DIGIT_AT = {getattr(pygame, f"KSCAN_{digit}"): ord(str(digit)) for digit in range(10)}
_OTHER_SCRIPTS = range(0x370, sys.maxunicode)  # from Greek on
_SIGNS_AT_Q = (pygame.K_SEMICOLON, pygame.K_SLASH)  # on Greek and Hebrew keyboards

_REPEATING = {
    *DIRECTIONS,
    *_BY_WORD.values(),
    *_BY_WORD_WITH_SHIFT.values(),
    *(Action.EXTEND_LEFT, Action.EXTEND_RIGHT, Action.BACKSPACE, Action.DELETE),
    *(Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL, Action.PAGE_UP, Action.PAGE_DOWN),
}
_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI


class Bindings:
    """Turns pygame's events into inputs."""

    def __init__(self) -> None:
        self._keys_down: set[int] = set()

    def read(self, event: pygame.Event, zoom: float) -> Input | None:
        """`zoom` turns the window's coordinates into those of the scenes."""
        x, y = getattr(event, "pos", (0, 0))
        at = (x * zoom, y * zoom)
        match event.type:
            case pygame.KEYDOWN:
                return self._key_press(event)
            case pygame.KEYUP:
                self._keys_down.discard(_key_id(event))
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.TEXTEDITING:
                return Composing(event.text, event.start)
            case pygame.MOUSEMOTION:
                return PointerMove(at)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                held = pygame.key.get_mods() & (_COMMAND_KEYS | pygame.KMOD_SHIFT)
                return PointerDown(at, single=bool(held), touch=getattr(event, "touch", False))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return PointerDown(at, secondary=True, single=True)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return PointerUp(at)
            case pygame.MOUSEWHEEL:
                return Scroll(getattr(event, "precise_y", None) or event.y)
            case pygame.WINDOWLEAVE:
                return PointerLost()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._keys_down.clear()
                return PointerLost(with_focus=True)
        return None

    def is_new_key(self, event: pygame.Event) -> bool:
        """Whether any key has gone down, and is not just being held. Ask before `read`."""
        return event.type == pygame.KEYDOWN and _key_id(event) not in self._keys_down

    def _key_press(self, event: pygame.Event) -> KeyPress | None:
        key = event.key, getattr(event, "scancode", 0), event.mod
        commands, letter = commands_of(*key), _letter_of(*key)
        if _key_id(event) in self._keys_down:  # A held Enter must not press button after button.
            commands = tuple(command for command in commands if command in _REPEATING)
        self._keys_down.add(_key_id(event))
        return KeyPress(commands, letter) if commands or letter else None


def commands_of(key: int, scancode: int, modifiers: int) -> tuple[Command, ...]:
    keys = [_KEYPAD_DIGITS.get(key) or _latin(key, scancode)]
    # A Mac has no Num Lock. Elsewhere, an unlocked keypad navigates unless it picks a card.
    if key in _KEYPAD_UNLOCKED and not modifiers & pygame.KMOD_NUM and sys.platform != "darwin":
        keys.append(_KEYPAD_UNLOCKED[key])
    table = _table_for(modifiers)
    return tuple(table[each] for each in keys if each in table)


def _letter_of(key: int, scancode: int, modifiers: int) -> str:
    """The letter or digit on a key, in the player's own layout."""
    if modifiers & (_COMMAND_KEYS | pygame.KMOD_ALT | pygame.KMOD_MODE):
        return ""
    if key in _KEYPAD_DIGITS and (modifiers & pygame.KMOD_NUM or sys.platform == "darwin"):
        key = _KEYPAD_DIGITS[key]
    elif scancode in _DIGIT_AT:
        key = _latin(key, scancode)
    return chr(key) if key <= sys.maxunicode and chr(key).isalnum() else ""


def _table_for(modifiers: int) -> dict[int, Command]:
    shift, command = modifiers & pygame.KMOD_SHIFT, modifiers & _COMMAND_KEYS
    alt = modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE)
    if command:
        table = {} if shift or alt else _WITH_COMMAND
    else:
        table = _WITH_ALT if alt else _WITH_SHIFT if shift else _PLAIN
    if modifiers & (pygame.KMOD_ALT if sys.platform == "darwin" else pygame.KMOD_CTRL):
        return table if command and alt else table | (_BY_WORD_WITH_SHIFT if shift else _BY_WORD)
    return table


def _latin(key: int, scancode: int) -> int:
    """A key means what its layout says, or else what it would on an American keyboard."""
    if scancode in _DIGIT_AT and not (key < 128 and chr(key).isalnum()):
        return _DIGIT_AT[scancode]
    sign_at_q = scancode == pygame.KSCAN_Q and key in _SIGNS_AT_Q
    if key in _OTHER_SCRIPTS or key == pygame.K_UNKNOWN or sign_at_q:
        return _LETTER_AT.get(scancode, key)
    return key


def _key_id(event: pygame.Event) -> int:
    """Identifies a key by its position, since the layout may change while a key is down."""
    scancode: int = getattr(event, "scancode", 0)
    return -scancode or int(event.key)
