"""The name and portrait of whoever plays alone: the first person at the last table."""

from functools import partial

from pygame import FRect

from presi_desktop.rules import HUMAN, Seat
from presi_desktop.storage.history.profiles import profile_name, tidy
from presi_desktop.storage.names import default_number
from presi_desktop.storage.portraits import Portrait
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import _

from ..toolkit.core.stack import Stack
from ..toolkit.ui.widgets import Ui
from .first_name import take_name
from .people import People
from .portrait_editor import PortraitEditor


class OwnProfile(PortraitEditor):
    """A first name is given to the unnamed profile. After that, another name is another person."""

    def __init__(self, stack: Stack, settings: SettingsStore, people: People) -> None:
        self._seat, who = settings.last_table.player
        self._old = profile_name(who, self._seat)
        self._first = people.profiles.portrait_of(who, self._seat)
        super().__init__(stack, people.history, self._old, self._first, self._save)
        self._settings = settings
        self._people = people
        self.typed = "" if default_number(self._old) else self._old
        self.form.focus = None if self.typed else "name"

    def _title(self) -> str:
        return _("Who is playing?")

    def _draw_name(self, ui: Ui, row: FRect) -> None:
        label, typed = _("Your name"), partial(setattr, self, "typed")
        ui.field("name", row, self.typed, typed, hint=label, submit=self._done, label=label)

    def _save(self, portrait: Portrait) -> None:
        name = tidy(self.typed) or self._old
        take_name(self.stack, self._people, self._old, name, partial(self._become, name, portrait))

    def _become(self, name: str, portrait: Portrait) -> None:
        known, seats = self.profiles.named(name), [*self._settings.last_table.seats]
        with self._people.editing():
            if portrait != self._first or (known is None and default_number(self._old)):
                self._people.history.set_portrait(name, portrait)
        seats[self._seat] = Seat(known.name if known else name, HUMAN)
        self._settings.remember_seats(seats)
