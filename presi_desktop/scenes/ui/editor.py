"""Editing one line of plain text."""

from collections.abc import Callable
from contextlib import suppress

import pygame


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

    def press(self, key: int, modifiers: int) -> bool:
        """Returns whether the key belongs to the field. Those that leave it don't."""
        start, end = self.selection
        extend = bool(modifiers & pygame.KMOD_SHIFT)
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META) and not modifiers & pygame.KMOD_ALT:
            self._shortcut(key)
        elif key == pygame.K_LEFT:
            self.move(self.caret - 1 if extend or start == end else start, extend)
        elif key == pygame.K_RIGHT:
            self.move(self.caret + 1 if extend or start == end else end, extend)
        elif key in (pygame.K_HOME, pygame.K_END):
            self.move(0 if key == pygame.K_HOME else len(self.text), extend)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if start == end:
                self.move(start + (1 if key == pygame.K_DELETE else -1), extend=True)
            self.type("")
        return key not in _LEAVING

    def _shortcut(self, key: int) -> None:
        start, end = self.selection
        with suppress(pygame.error, UnicodeError):  # there may be no clipboard, or junk in it
            if key == pygame.K_a:
                self.anchor, self.caret = 0, len(self.text)
            elif key == pygame.K_v:
                self.type(pygame.scrap.get_text())
            elif key in (pygame.K_c, pygame.K_x) and start < end:
                pygame.scrap.put_text(self.text[start:end])
                if key == pygame.K_x:
                    self.type("")


_LEAVING = (
    pygame.K_TAB,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_RETURN,
    pygame.K_KP_ENTER,
    pygame.K_ESCAPE,
    pygame.K_F1,
)
