"""The services that every scene may use."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.history import History
from presi_desktop.history.profiles import profile_name, reseated
from presi_desktop.i18n import SYSTEM, first_spoken, language
from presi_desktop.rules import Seat
from presi_desktop.settings.last_table import Friends, LastTable
from presi_desktop.settings.preferences import PREFERENCES
from presi_desktop.settings.rule_files import DEFAULT_PRESET
from presi_desktop.settings.rule_sets import RuleSet, RuleSets
from presi_desktop.settings.settings_file import SettingsFile
from presi_desktop.settings.settings_format import (
    MOST_FORFEITS,
    Forfeits,
    Settings,
    Tutorial,
    Window,
)
from presi_desktop.settings.system_errors import cause_of
from presi_desktop.table.pacing import SPEEDS
from presi_desktop.wording import _, explain, set_language
from presi_desktop.wording.dates import set_country
from presi_desktop.wording.forfeits import usual_forfeits
from presi_desktop.wording.players import set_loser_title

from ..audio.sound import Sounds
from ..audio.speech import Speech
from ..ui import text_rendering
from .portraits import profile_named, set_profiles
from .stack import Stack
from .system_locale import country, preferred_languages

# Seconds without a change before saving, so that a drag is written once.
_SAVE_AFTER = 0.5
_RETRY_AFTER = 3.0


class Services:
    def __init__(
        self,
        stack: Stack,
        scheduler: Scheduler,
        toggle_full_screen: Callable[[], None],
        settings_file: SettingsFile,
    ) -> None:
        self.stack = stack
        self.scheduler = scheduler
        self.toggle_full_screen = toggle_full_screen
        self.sounds = Sounds()
        self.speech = Speech()
        self.country = country()
        set_country(self.country)
        self.running = True
        # The menu sets this. It opens the career or the daily deal that a match's origin names.
        self.open_challenge: Callable[[str], None] = lambda origin: stack.go_home()
        self._history_failing = self._settings_failing = False
        self._file = settings_file
        self._settings = settings_file.loaded
        self._save_in: float | None = None
        self.preferences = self._settings.preferences
        self.prefer_for_now()
        self.rule_sets = RuleSets()
        self.save_settings()  # what was rescued from a damaged file
        self.history = History(repair_in_background=True)
        for problem in self.rule_sets.problems:
            self.notify(explain(problem), warning=True)

    @property
    def pace(self) -> float:
        return SPEEDS[self.preferences.speed]

    @property
    def last_table(self) -> LastTable:
        return self._settings.last_table

    @property
    def rule_set(self) -> RuleSet:
        """The current rules, which every ordinary match starts with."""
        return self.rule_sets.get(self.last_table.rules_name) or RuleSet.of_preset(DEFAULT_PRESET)

    @property
    def tutorial(self) -> Tutorial:
        return self._settings.tutorial

    @property
    def friends(self) -> Friends:
        return self._settings.friends

    @property
    def forfeits(self) -> Forfeits:
        return self._settings.forfeits

    @property
    def player(self) -> Seat:
        """Whoever plays alone, as they are in the first seat."""
        seat, who = self.last_table.player
        return Seat(profile_name(who, seat), who.role) if seat else who

    @property
    def profile_id(self) -> int | None:
        """That of `player`, who has none before their first match."""
        profile = profile_named(profile_name(self.player, 0))
        return profile.id if profile else None

    def refresh_portraits(self) -> None:
        """Call this after a change to the profiles."""
        set_profiles(self.history.profiles())
        self.stack.repaint()

    def party_for_now(self, mode: str = "") -> None:
        """Use a match's own party mode or, with none, the player's setting again."""
        mode = mode if mode in PREFERENCES["party"].values else self._settings.preferences.party
        if mode != self.preferences.party:
            self.prefer_for_now(party=mode)

    def prefer(self, **changes: Any) -> None:
        self.prefer_for_now(**changes)
        if "language" in changes:  # An unnamed player's profile is shown in it.
            self.refresh_portraits()
        preferences = replace(self._settings.preferences, **changes)
        self._save_soon(replace(self._settings, preferences=preferences))

    def prefer_for_now(self, **changes: Any) -> None:
        """Change preferences for this run only."""
        self.preferences = replace(self.preferences, **changes)
        self.sounds.volume = self.preferences.volume / 100
        set_loser_title(self.preferences.loser_title)
        if not changes or "language" in changes:
            before, chosen = language(), self.preferences.language
            set_language(first_spoken(preferred_languages()) if chosen == SYSTEM else chosen)
            if language() != before:
                text_rendering.forget()
        self.stack.high_contrast = self.preferences.high_contrast
        self.stack.spanish_suits = self.preferences.spanish_suits
        self.stack.repaint()

    def choose_rules(self, name: str) -> None:
        table = replace(self.last_table, rules_name=name)
        self._save_soon(replace(self._settings, last_table=table))

    def remember_seats(self, seats: Iterable[Seat]) -> None:
        """Those that Play now deals to."""
        table = replace(self.last_table, seats=tuple(seats))
        self._save_soon(replace(self._settings, last_table=table))

    def follow_rename(self, old: str, new: str) -> None:
        """Rename a person at both remembered tables. With an empty name, their seat is unnamed."""
        self.remember_seats(reseated(self.last_table.seats, old, new))
        group = reseated(self.friends.friends, old, new)
        self.remember_friends(replace(self.friends, friends=group))

    def remember_friends(self, friends: Friends) -> None:
        self._save_soon(replace(self._settings, friends=friends))

    def remember_forfeits(self, texts: Iterable[str], called: int) -> None:
        if (forfeits := Forfeits(tuple(texts), called % MOST_FORFEITS)) != self.forfeits:
            self._save_soon(replace(self._settings, forfeits=forfeits))

    def remember_window(self, window: Window) -> None:
        if window != self._settings.window:
            self._save_soon(replace(self._settings, window=window))

    def remember_offer(self) -> None:
        """Record that the player has accepted or declined the tutorial."""
        self._save_soon(
            replace(self._settings, tutorial=replace(self.tutorial, tutorial_offered=True))
        )

    def remember_lesson(self, key: str) -> None:
        if key not in (done := self.tutorial.lessons_done):
            self._save_soon(replace(self._settings, tutorial=Tutorial(True, (*done, key))))

    def update(self, seconds: float) -> None:
        self.speech.update(seconds)
        self.history.catch_up()
        while self.history.news:
            self.notify(explain(self.history.news.pop(0)), warning=True)
        if self._history_failing != (self.history.unsaved is not None):
            self._report_history()
        if self._save_in is not None:
            self._save_in -= seconds
            if self._save_in <= 0:
                self.save_settings()

    def save_settings(self) -> None:
        """Write the settings and the rule sets. A failure is reported once, and retried."""
        try:
            self._file.save(self._settings, usual_forfeits())
            self.rule_sets.flush()
        except OSError as error:
            if not self._settings_failing:
                text = _("Presi can't save your settings and rules ({cause}). It will keep trying.")
                self.notify(text.format(cause=explain(cause_of(error))), warning=True)
            self._settings_failing, self._save_in = True, _RETRY_AFTER
        else:
            self._settings_failing, self._save_in = False, None
        while self._file.news:
            self.notify(explain(self._file.news.pop(0)), warning=True)

    def _save_soon(self, settings: Settings) -> None:
        self._settings, self._save_in = settings, _SAVE_AFTER

    def notify(self, text: str, warning: bool = False) -> None:
        self.stack.notices.add(text, warning)
        self.stack.dirty = True

    def report_if_refused(self) -> None:
        """Warn if the change that the player just made to the history could not be saved."""
        if error := self.history.unsaved:
            self._history_failing = True
            text = _("That change could not be saved ({cause}).")
            self.notify(text.format(cause=explain(cause_of(error))), warning=True)

    def _report_history(self) -> None:
        """Tell the player that saving matches has begun to fail, or works again."""
        error = self.history.unsaved
        self._history_failing = error is not None
        if error is None:
            self.notify(_("Presi can save again, and every move is saved."))
        else:
            text = _(
                "Presi can't save matches ({cause}). You can play on: your moves are kept "
                "while the game is open, and saved as soon as they can be."
            )
            self.notify(text.format(cause=explain(cause_of(error))), warning=True)
