"""The system's text input, which is on only while a text field has the focus.

While it is on, an input method takes the letter keys for itself, and P would not pass at the table.
"""

from collections.abc import Iterator
from contextlib import suppress

import pygame

from ..ui.form import Form, Role


class TextInput:
    def __init__(self) -> None:
        self._field: object = None
        self._caret: pygame.Rect | None = None
        self._over_field = False
        pygame.key.stop_text_input()  # SDL begins with it on.

    def follow(self, form: Form, zoom: float) -> None:
        """`zoom` turns the form's points into the window's coordinates."""
        field = form.focused_field
        if field is not self._field:
            pygame.key.stop_text_input()  # This also ends a composition begun in another field.
            self._caret = None
        # The place of the candidate window is set first, since some systems read it only once.
        if field and self._caret != (caret := pygame.Rect([s * zoom for s in field.caret_rect])):
            self._caret = caret
            pygame.key.set_text_input_rect(caret)
        if field and field is not self._field:
            pygame.key.start_text_input()
        self._field = field
        self._show_mouse_cursor(form)

    def events(self) -> Iterator[pygame.Event]:
        """pygame's waiting events.

        A key that was pressed just before text input came on brought no text, so that is added.
        """
        was_off = self._field is None
        for event in pygame.event.get():
            missed = was_off and self._field is not None and event.type == pygame.KEYDOWN
            yield event
            if missed and event.unicode.isprintable() and event.unicode:
                yield pygame.Event(pygame.TEXTINPUT, text=event.unicode)

    def _show_mouse_cursor(self, form: Form) -> None:
        hovered = form.controls.get(form.hover or "")
        over_field = hovered is not None and hovered.role is Role.TEXT_FIELD
        if over_field != self._over_field:
            self._over_field = over_field
            cursor = pygame.SYSTEM_CURSOR_IBEAM if over_field else pygame.SYSTEM_CURSOR_ARROW
            with suppress(pygame.error):  # Some video drivers have no cursors.
                pygame.mouse.set_cursor(cursor)
