"""The settings and rule sets while the game runs. Changes hold at once, and are saved soon."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import Any

from presi_desktop.rules import Seat
from presi_desktop.rules.errors import N_, Problem

from ..system_errors import cause_of
from .last_table import Friends, LastTable
from .preferences import PREFERENCES
from .rule_files import DEFAULT_PRESET
from .rule_sets import RuleSet, RuleSets
from .settings_file import SettingsFile
from .settings_format import MOST_FORFEITS, Forfeits, Tutorial, Window

# Seconds without a change before saving, so that a drag is written once.
_SAVE_AFTER = 0.5
_RETRY_AFTER = 3.0


class SettingsStore:
    """`report` hears of each failure once, and `changed` gets the names of changed preferences."""

    def __init__(
        self,
        report: Callable[[Problem], object],
        changed: Callable[[Collection[str]], object] = lambda names: None,
        usual_forfeits: Callable[[], tuple[str, ...]] = tuple,
    ) -> None:
        self._report = report
        self._changed = changed
        self._usual_forfeits = usual_forfeits
        self._file = SettingsFile()
        self._settings = self._file.loaded
        self._save_in: float | None = None
        self._failing = False
        self._reported = 0  # of the rule sets' problems
        self.preferences = self._settings.preferences
        self.rule_sets = RuleSets()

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

    def prefer(self, **changes: Any) -> None:
        self.prefer_for_now(**changes)
        self._save_soon(preferences=replace(self._settings.preferences, **changes))

    def prefer_for_now(self, **changes: Any) -> None:
        """Change preferences for this run only."""
        self.preferences = replace(self.preferences, **changes)
        self._changed(changes.keys())

    def party_for_now(self, mode: str = "") -> None:
        """Use a match's own party mode or, with none, the player's setting again."""
        mode = mode if mode in PREFERENCES["party"].values else self._settings.preferences.party
        if mode != self.preferences.party:
            self.prefer_for_now(party=mode)

    def choose_rules(self, name: str) -> None:
        self._save_soon(last_table=replace(self.last_table, rules_name=name))

    def keep_rules(self, rule_set: RuleSet, replacing: str | None = None) -> None:
        """Raises Problem for a bad name."""
        try:
            self.rule_sets.keep(rule_set, replacing)
        except OSError:
            self.save()  # This reports the failure and schedules a retry.

    def delete_rules(self, name: str) -> None:
        try:
            self.rule_sets.delete(name)
        except OSError:
            self.save()

    def reload_rules(self) -> None:
        """Another window may have changed the rule sets."""
        self.rule_sets.refresh()
        self._report_damage()

    def remember_seats(self, seats: Iterable[Seat]) -> None:
        """Those that Play now deals to."""
        self._save_soon(last_table=replace(self.last_table, seats=tuple(seats)))

    def extras(self, shared: bool) -> tuple[str, ...]:
        """Those that the group, or else the lone player, has chosen."""
        return self.friends.friends_extras if shared else self.last_table.extras

    def remember_extras(self, shared: bool, extras: Iterable[str]) -> None:
        if shared:
            self.remember_friends(replace(self.friends, friends_extras=tuple(extras)))
        else:
            self._save_soon(last_table=replace(self.last_table, extras=tuple(extras)))

    def remember_friends(self, friends: Friends) -> None:
        self._save_soon(friends=friends)

    def remember_forfeits(self, texts: Iterable[str], called: int) -> None:
        if (forfeits := Forfeits(tuple(texts), called % MOST_FORFEITS)) != self.forfeits:
            self._save_soon(forfeits=forfeits)

    def remember_window(self, window: Window) -> None:
        if window != self._settings.window:
            self._save_soon(window=window)

    def remember_offer(self) -> None:
        """Record that the player has accepted or declined the tutorial."""
        self._save_soon(tutorial=replace(self.tutorial, tutorial_offered=True))

    def remember_lesson(self, key: str) -> None:
        if key not in (done := self.tutorial.lessons_done):
            self._save_soon(tutorial=Tutorial(True, (*done, key)))

    def update(self, seconds: float) -> None:
        if self._save_in is not None:
            self._save_in -= seconds
            if self._save_in <= 0:
                self.save()

    def save(self) -> None:
        """Write the settings and the rule sets. A failure is reported once, and retried."""
        try:
            self._file.save(self._settings, self._usual_forfeits())
            self.rule_sets.flush()
        except OSError as error:
            if not self._failing:
                text = N_(
                    "Presi can't save your settings and rules ({cause}). It will keep trying."
                )
                self._report(Problem(text, cause=cause_of(error)))
            self._failing, self._save_in = True, _RETRY_AFTER
        else:
            self._failing, self._save_in = False, None
        self._report_damage()

    def _save_soon(self, **parts: Any) -> None:
        self._settings, self._save_in = replace(self._settings, **parts), _SAVE_AFTER

    def _report_damage(self) -> None:
        for problem in (*self._file.news, *self.rule_sets.problems[self._reported :]):
            self._report(problem)
        self._file.news.clear()
        self._reported = len(self.rule_sets.problems)
