"""The services that every scene may use."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.rules import Seat
from presi_desktop.session.live import SPEEDS
from presi_desktop.settings.last_table import LastTable
from presi_desktop.settings.preferences import Preferences
from presi_desktop.wording import _
from presi_desktop.wording.players import set_loser_title

from .stack import Stack
from .stage.sound import Sounds


class Game:
    def __init__(
        self, stack: Stack, scheduler: Scheduler, toggle_full_screen: Callable[[], None]
    ) -> None:
        self.stack = stack
        self.scheduler = scheduler
        self.toggle_full_screen = toggle_full_screen
        self.sounds = Sounds()
        self.running = True
        self._told_unsaved = False
        self.preferences = Preferences()
        self.last_table = LastTable()
        self.prefer()

    @property
    def pace(self) -> float:
        return SPEEDS[self.preferences.speed]

    def prefer(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        self.sounds.volume = self.preferences.volume / 100
        set_loser_title(self.preferences.loser_title)

    def remember_table(self, rules_name: str, seats: Iterable[Seat]) -> None:
        self.last_table = LastTable(rules_name, tuple(seats))

    def notify(self, text: str, warning: bool = False) -> None:
        self.stack.notices.add(text, warning)
        self.stack.dirty = True

    def report_unsaved(self, error: Exception) -> None:
        """Say, once only, that the disk takes no writing. Play goes on."""
        if not self._told_unsaved:
            self._told_unsaved = True
            text = _("Presi can't save ({cause}). You can play on, but changes may not be kept.")
            self.notify(text.format(cause=getattr(error, "strerror", None) or error), warning=True)

    def quit(self) -> None:
        self.running = False
