"""The services that every scene may use."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.session.live import SPEEDS
from presi_desktop.settings.preferences import Preferences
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
        self.preferences = Preferences()
        self.prefer()

    @property
    def pace(self) -> float:
        return SPEEDS[self.preferences.speed]

    def prefer(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        self.sounds.volume = self.preferences.volume / 100
        set_loser_title(self.preferences.loser_title)

    def quit(self) -> None:
        self.running = False
