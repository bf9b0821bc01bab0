"""The system's text input, which is on only while a text field has the focus.

While it is on, an input method takes the letter keys for itself, and P would not pass at the table.
"""

from collections.abc import Iterator

import pygame

from ..ui.form import Form


class TextInput:
    def __init__(self) -> None:
        self._field: object = None
        self._caret: pygame.Rect | None = None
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
