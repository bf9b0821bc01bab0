"""All that lives as long as the window. A screen takes only the parts that it uses."""

from collections.abc import Callable, Collection

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.i18n import SYSTEM, first_spoken, language
from presi_desktop.storage.history import History
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import set_language
from presi_desktop.text.dates import set_country
from presi_desktop.text.forfeits import usual_forfeits

from ..audio.sound import Sounds
from ..seating.people import People
from ..toolkit.core.failures import Failures
from ..toolkit.core.stack import Stack
from ..toolkit.core.system_locale import country, preferred_languages
from ..toolkit.ui import text_rendering


class Services:
    def __init__(
        self, stack: Stack, scheduler: Scheduler, toggle_full_screen: Callable[[], None]
    ) -> None:
        self.stack = stack
        self.scheduler = scheduler
        self.toggle_full_screen = toggle_full_screen
        self.sounds = Sounds()
        self.running = True
        self.country = country()
        set_country(self.country)
        self.settings = SettingsStore(stack.report, self._apply, usual_forfeits)
        self.prefer = self.settings.prefer
        self._apply_language()
        self._apply(())
        self.settings.save()  # what was rescued from a damaged file
        self.history = History(repair_in_background=True)
        self.failures = Failures(stack, self.history)
        self.people = People(stack, self.settings, self.history, self.failures)

    @property
    def preferences(self) -> Preferences:
        return self.settings.preferences

    def update(self, seconds: float) -> None:
        self.stack.speech.update(seconds)
        self.history.catch_up()
        self.failures.update()
        self.settings.update(seconds)

    def _apply(self, changed: Collection[str]) -> None:
        preferences = self.stack.preferences = self.preferences
        self.sounds.volume = preferences.volume / 100
        if list(changed) == ["volume"]:  # Its slider has moved.
            self.sounds.play("turn")
        if "language" in changed:
            self._apply_language()
            self.people.refresh()  # An unnamed player's profile is shown in it.
        self.stack.repaint()

    def _apply_language(self) -> None:
        before, chosen = language(), self.preferences.language
        set_language(first_spoken(preferred_languages()) if chosen == SYSTEM else chosen)
        if language() != before:
            text_rendering.forget()
