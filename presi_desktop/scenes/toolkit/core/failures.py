"""Tells the player what the history could not read or save."""

from presi_desktop.rules import Problem
from presi_desktop.storage.history import History
from presi_desktop.storage.system_errors import cause_of
from presi_desktop.text import N_, _

from .stack import Stack


class Failures:
    def __init__(self, stack: Stack, history: History) -> None:
        self._stack = stack
        self._history = history
        self._failing = False

    def report_if_refused(self) -> None:
        """Warn if the change that the player just made to the history could not be saved."""
        if error := self._history.unsaved:
            self._failing = True
            text = N_("That change could not be saved ({cause}).")
            self._stack.report(Problem(text, cause=cause_of(error)))

    def update(self) -> None:
        """Pass on the history's news, and say when saving begins to fail or works again."""
        while self._history.news:
            self._stack.report(self._history.news.pop(0))
        error = self._history.unsaved
        if error and not self._failing:
            text = N_(
                "Presi can't save matches ({cause}). You can play on: your moves are kept "
                "while the game is open, and saved as soon as they can be."
            )
            self._stack.report(Problem(text, cause=cause_of(error)))
        elif self._failing and not error:
            self._stack.notify(_("Presi can save again, and every move is saved."))
        self._failing = error is not None
