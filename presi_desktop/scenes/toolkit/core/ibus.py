"""IBus, the input method of most Linux desktops, which pygame's SDL is built without.

It is asked over D-Bus. Its X11 bridge would give SDL the text, but also each key that made it.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pygame
from jeepney import DBusAddress, DBusErrorResponse, HeaderFields, MatchRule, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

_PORTAL = DBusAddress(
    "/org/freedesktop/IBus", "org.freedesktop.portal.IBus", "org.freedesktop.IBus.Portal"
)
_CONTEXT = "org.freedesktop.IBus.InputContext"
_SHOWS_COMPOSITION, _HAS_FOCUS = 1, 8  # among a client's capabilities
_RELEASED = 1 << 30
_PATIENCE = 1.0  # seconds
_MODIFIERS = {
    pygame.KMOD_SHIFT: 1,
    pygame.KMOD_CAPS: 2,
    pygame.KMOD_CTRL: 4,
    pygame.KMOD_LALT: 8,
    pygame.KMOD_GUI: 64,
}
# X11's symbol and Linux's code for each key that types nothing, by SDL's scan code.
_KEYS = {
    pygame.KSCAN_BACKSPACE: (0xFF08, 14),
    pygame.KSCAN_TAB: (0xFF09, 15),
    pygame.KSCAN_RETURN: (0xFF0D, 28),
    pygame.KSCAN_KP_ENTER: (0xFF8D, 96),
    pygame.KSCAN_ESCAPE: (0xFF1B, 1),
    pygame.KSCAN_HOME: (0xFF50, 102),
    pygame.KSCAN_LEFT: (0xFF51, 105),
    pygame.KSCAN_UP: (0xFF52, 103),
    pygame.KSCAN_RIGHT: (0xFF53, 106),
    pygame.KSCAN_DOWN: (0xFF54, 108),
    pygame.KSCAN_PAGEUP: (0xFF55, 104),
    pygame.KSCAN_PAGEDOWN: (0xFF56, 109),
    pygame.KSCAN_END: (0xFF57, 107),
    pygame.KSCAN_DELETE: (0xFFFF, 111),
    pygame.KSCAN_LSHIFT: (0xFFE1, 42),
    pygame.KSCAN_RSHIFT: (0xFFE2, 54),
    pygame.KSCAN_INTERNATIONAL2: (0xFF27, 93),  # hiragana or katakana
    pygame.KSCAN_INTERNATIONAL4: (0xFF23, 92),  # henkan
    pygame.KSCAN_INTERNATIONAL5: (0xFF22, 94),  # muhenkan
    pygame.KSCAN_LANG1: (0xFF31, 122),  # hangul
    pygame.KSCAN_LANG2: (0xFF34, 123),  # hanja
    **{pygame.KSCAN_F6 + n: (0xFFC3 + n, 64 + n) for n in range(5)},  # They convert kana.
}
_ZENKAKU_HANKAKU = (0xFF2A, 41)  # where other keyboards have a grave accent
# Linux's code for the keys that type, by which Korean input tells them apart.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_CODES = {
    getattr(pygame, f"KSCAN_{name}"): code
    for first, row in _ROWS.items()
    for code, name in enumerate(row, first)
}


class IBus:
    """One input context. Anything here raises OSError if IBus is absent or has stopped."""

    def __init__(self) -> None:
        try:
            self._bus = open_dbus_connection()
        except (KeyError, ValueError, RuntimeError) as error:  # no session bus, or an odd one
            raise OSError from error
        try:
            (path,) = self._ask(new_method_call(_PORTAL, "CreateInputContext", "s", ("Presi",)))
        except OSError:
            self.close()
            raise
        self._context = DBusAddress(path, _PORTAL.bus_name, _CONTEXT)
        self._signals: deque[Any] = deque()
        self._bus.filter(MatchRule(type="signal", interface=_CONTEXT), queue=self._signals)
        self._taken: list[pygame.Event] = []  # the last key and its text, if IBus used that key
        self._tell("SetCapabilities", "u", _SHOWS_COMPOSITION | _HAS_FOCUS)

    def focus(self, focused: bool) -> None:
        """Any composition is dropped."""
        self._tell("Reset")
        self._tell("FocusIn" if focused else "FocusOut")
        self._taken = []

    def place(self, caret: pygame.Rect) -> None:
        """On the desktop, for the list of candidates."""
        self._tell("SetCursorLocation", "iiii", *caret)

    def takes(self, event: pygame.Event) -> bool:
        """Offer it an event. If it takes that, the game must not."""
        if event.type == pygame.TEXTINPUT and self._taken:
            self._taken[1:] = [event]
            return True
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return False
        pressed, (symbol, code) = event.type == pygame.KEYDOWN, _identify(event)
        state = sum(bit for held, bit in _MODIFIERS.items() if event.mod & held)
        key = symbol, code, state if pressed else state | _RELEASED
        message = new_method_call(self._context, "ProcessKeyEvent", "uuu", key)
        used = bool(symbol) and self._ask(message)[0]
        if pressed:
            self._taken = [event] if used else []
        return pressed and used

    def events(self) -> Iterator[pygame.Event]:
        """What it has composed and typed since the last time."""
        with suppress(TimeoutError):
            while True:
                self._bus.recv_messages(timeout=0)
        while self._signals:
            signal = self._signals.popleft()
            # A text is a variant, whose value has the string as its third field.
            match signal.header.fields[HeaderFields.member], signal.body:
                case "CommitText", ((_, text),):
                    yield pygame.Event(pygame.TEXTINPUT, text=text[2])
                case "UpdatePreeditText", ((_, text), caret, shown):
                    yield pygame.Event(
                        pygame.TEXTEDITING, text=text[2] if shown else "", start=caret
                    )
                case "HidePreeditText", _:
                    yield pygame.Event(pygame.TEXTEDITING, text="", start=0)
                case "ForwardKeyEvent", (_, _, state) if not state & _RELEASED:
                    given_back, self._taken = self._taken, []
                    yield from given_back

    def close(self) -> None:
        self._bus.close()

    def _tell(self, method: str, signature: str | None = None, *arguments: int) -> None:
        self._bus.send(new_method_call(self._context, method, signature, arguments))

    def _ask(self, message: Any) -> Any:
        try:
            return unwrap_msg(self._bus.send_and_get_reply(message, timeout=_PATIENCE))
        except DBusErrorResponse as error:
            raise OSError from error


def _identify(event: pygame.Event) -> tuple[int, int]:
    """A key's symbol and code. A dead key has no symbol here, since SDL puts accents on."""
    if event.scancode in _KEYS:
        return _KEYS[event.scancode]
    if event.scancode == pygame.KSCAN_GRAVE and not event.unicode and event.key > 0xFFFF:
        return _ZENKAKU_HANKAKU
    if len(event.unicode) == 1 and event.unicode.isprintable():
        point = ord(event.unicode)
    else:  # With Ctrl, a letter's key types a control character.
        point = event.key if event.mod & pygame.KMOD_CTRL and 32 <= event.key < 127 else 0
    return point if point < 0x100 else 0x1000000 + point, _CODES.get(event.scancode, 0)
