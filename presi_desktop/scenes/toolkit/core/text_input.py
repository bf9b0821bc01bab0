"""The system's text input, which is on only while a text field has the focus.

While it is on, an input method takes the letter keys for itself, and P would not pass at the table.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import pygame

from ..ui.form import Form
from . import sdl

if TYPE_CHECKING:
    from .ibus import IBus


class TextInput:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._field: object = None
        self._caret: pygame.Rect | None = None
        self._ibus: IBus | None = None
        sdl.allow_long_compositions()
        pygame.key.stop_text_input()  # SDL begins with it on.

    def follow(self, form: Form, scale: float, density: float) -> None:
        """`scale` is pixels to one of the form's points, and `density` to one of the desktop's."""
        field = form.focused_field
        if field is not self._field:
            pygame.key.stop_text_input()  # This also ends a composition begun in another field.
            self._caret = None
            self._focus_ibus(field is not None)
        # On Windows SDL takes this one rectangle in pixels.
        zoom = scale if sys.platform == "win32" else scale / density
        # The place of the candidate window is set first, since some systems read it only once.
        if field and self._caret != (caret := pygame.Rect([s * zoom for s in field.caret_rect])):
            self._caret = caret
            pygame.key.set_text_input_rect(caret)
            with self._unless_ibus_fails():
                if self._ibus:
                    self._ibus.place(caret.move(self._window.position))
        if field and field is not self._field:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect(caret)  # Windows takes it only while input is on.
        self._field = field

    def events(self) -> Iterator[pygame.Event]:
        """pygame's waiting events, and the input method's.

        A key that was pressed just before text input came on brought no text, so that is added.
        """
        was_off = self._field is None
        for event in sdl.events():
            missed = was_off and self._field is not None and event.type == pygame.KEYDOWN
            yield from self._through_ibus(event)
            if missed and event.unicode.isprintable() and event.unicode:
                yield from self._through_ibus(pygame.Event(pygame.TEXTINPUT, text=event.unicode))
        yield from self._through_ibus(None)

    def close(self) -> None:
        if self._ibus:
            self._ibus.close()
        self._ibus = None

    def _through_ibus(self, event: pygame.Event | None) -> list[pygame.Event]:
        """What IBus has to say, and then the event, unless IBus took it."""
        own = [] if event is None else [event]
        if self._ibus is None:
            return own
        if (
            event
            and self._field
            and event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST)
        ):
            self._focus_ibus(event.type == pygame.WINDOWFOCUSGAINED)
            self._caret = None
        with self._unless_ibus_fails():
            if self._ibus:
                taken = event and self._field and self._ibus.takes(event)
                return [*self._ibus.events(), *([] if taken else own)]
        return [pygame.Event(pygame.TEXTEDITING, text="", start=0), *own]  # It has just failed.

    def _focus_ibus(self, focused: bool) -> None:
        with self._unless_ibus_fails():
            if focused and self._ibus is None and _uses_ibus():
                from .ibus import IBus  # Only Linux has its library.

                self._ibus = IBus()
            if self._ibus:
                self._ibus.focus(focused)

    @contextmanager
    def _unless_ibus_fails(self) -> Iterator[None]:
        """Then keys type their own letters, and the next field tries IBus again."""
        try:
            yield
        except OSError:
            self.close()


def _uses_ibus() -> bool:
    """Under Wayland the desktop itself stands between SDL and the input method."""
    chosen = "@im=ibus" in os.environ.get("XMODIFIERS", "")
    return chosen and sys.platform == "linux" and pygame.display.get_driver() == "x11"
