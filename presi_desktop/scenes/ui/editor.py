"""Editing one line of plain text."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from .actions import Action, Command


class Editor:
    """The caret and selection of the field that has the focus. It begins with all selected."""

    def __init__(self, key: str, text: str, limit: int, changed: Callable[[str], None]) -> None:
        self.key = key
        self.text = text
        self.limit = limit
        self.changed = changed
        self.anchor, self.caret = 0, len(text)

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def type(self, typed: str) -> None:
        start, end = self.selection
        # Joiners hold emoji together; all else that can't be printed becomes a space or goes.
        kept = "".join(
            " " if c.isspace() else c
            for c in typed
            if c.isprintable() or c.isspace() or c == "\u200d"
        )
        kept = kept[: max(0, self.limit - len(self.text) + end - start)]
        self.text = self.text[:start] + kept + self.text[end:]
        self.anchor = self.caret = start + len(kept)
        self.changed(self.text)

    def move(self, to: int, extend: bool = False) -> None:
        self.caret = max(0, min(len(self.text), to))
        if not extend:
            self.anchor = self.caret

    def act(self, command: Command) -> bool:
        """Returns whether the command belongs to the field."""
        start, end = self.selection
        match command:
            case Action.LEFT:
                self.move(self.caret - 1 if start == end else start)
            case Action.RIGHT:
                self.move(self.caret + 1 if start == end else end)
            case Action.EXTEND_LEFT | Action.EXTEND_RIGHT:
                self.move(self.caret + (1 if command is Action.EXTEND_RIGHT else -1), extend=True)
            case Action.HOME | Action.EXTEND_HOME:
                self.move(0, extend=command is Action.EXTEND_HOME)
            case Action.END | Action.EXTEND_END:
                self.move(len(self.text), extend=command is Action.EXTEND_END)
            case Action.BACKSPACE | Action.DELETE:
                if start == end:
                    self.move(start + (1 if command is Action.DELETE else -1), extend=True)
                self.type("")
            case Action.SELECT_ALL:
                self.anchor, self.caret = 0, len(self.text)
            case Action.COPY | Action.CUT | Action.PASTE:
                self._use_clipboard(command)
            case _:
                return command is Action.SELECT  # The space comes as text.
        return True

    def _use_clipboard(self, action: Action) -> None:
        start, end = self.selection
        with suppress(pygame.error, UnicodeError):  # there may be no clipboard, or junk in it
            if action is Action.PASTE:
                self.type(pygame.scrap.get_text())
            elif start < end:
                pygame.scrap.put_text(self.text[start:end])
                if action is Action.CUT:
                    self.type("")
