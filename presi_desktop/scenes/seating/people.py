"""Who plays here. It keeps the history's profiles, the portraits and the tables in step."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from presi_desktop.rules import Problem, Seat
from presi_desktop.storage.history import History
from presi_desktop.storage.history.marks import Mark
from presi_desktop.storage.history.profiles import profile_name, reseated
from presi_desktop.storage.settings.store import SettingsStore

from ..toolkit.core.failures import Failures
from ..toolkit.core.stack import Stack

_TOLD = "told"


class People:
    def __init__(
        self, stack: Stack, settings: SettingsStore, history: History, failures: Failures
    ) -> None:
        self.history = history
        self.profiles = stack.profiles
        self._stack = stack
        self._settings = settings
        self.failures = failures

    @property
    def player(self) -> Seat:
        """Whoever plays alone, as they are in the first seat."""
        seat, who = self._settings.last_table.player
        return Seat(profile_name(who, seat), who.role) if seat else who

    @property
    def profile_id(self) -> int | None:
        """That of `player`, who has none before their first match."""
        profile = self.profiles.named(profile_name(self.player, 0))
        return profile.id if profile else None

    def tell_once(self, seats: Sequence[Seat], topic: str) -> bool:
        """Whether `topic` is new to a person in `seats`. From now on it is not."""
        progress = self.history.progress
        names = (profile_name(who, seat) for seat, who in enumerate(seats) if who.is_human)
        profiles = filter(None, map(self.profiles.named, names))
        untold = [each for each in profiles if not progress.marks(each.id, _TOLD, topic)]
        for profile in untold:
            progress.set_mark(profile.id, Mark(_TOLD, topic, time.time()))
        return bool(untold)

    def refresh(self) -> None:
        """Read the profiles again."""
        self.profiles.replace(self.history.profiles())
        self._stack.repaint()

    @contextmanager
    def editing(self) -> Iterator[None]:
        """Around a change to a profile, which the disk or another window's change may defeat."""
        try:
            yield
        except Problem as problem:
            self._stack.report(problem)
        self.failures.report_if_refused()
        self.refresh()

    def follow_rename(self, old: str, new: str) -> None:
        """Rename a person at both remembered tables. With an empty name, their seat is unnamed."""
        settings, group = self._settings, self._settings.friends
        settings.remember_seats(reseated(settings.last_table.seats, old, new))
        settings.remember_friends(replace(group, friends=reseated(group.friends, old, new)))
