"""Play with friends: the group, its rules, the length of the night and party mode."""

from functools import partial

from pygame import FRect

from presi_desktop.rules import Problem, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.session.duration import minutes
from presi_desktop.session.new_matches import new_match, seating_for
from presi_desktop.settings.last_table import LENGTHS, Friends
from presi_desktop.settings.preferences import PREFERENCES, Tab
from presi_desktop.wording import N_, _, explain, ngettext
from presi_desktop.wording.preferences import choice_label, preference_help, preference_label
from presi_desktop.wording.rule_sets import listed_label

from ..core.scene import Scene
from ..core.services import Services
from ..house_rules import Gallery
from ..house_rules.rule_set_actions import refresh
from ..people.all_bots import draw_all_bots
from ..people.guest_list import NEW_NAME, GuestList
from ..people.guests import FEWEST, Guests
from ..table import start_match
from ..table_settings.scene import TableSettings
from ..ui import theme
from ..ui.form import Dimmed
from ..ui.labels import CAPTIONED, draw_caption, draw_label, draw_paragraph, draw_warning
from ..ui.layout import FILL, Font, Height, Space, align, columns, cut_right, line_height, rows
from ..ui.page import Choice, footer, paint_felt, sheet
from ..ui.widgets import Look, Ui
from .last_table import rule_set_or_default
from .tonight import TonightsRules

_SIZE = (940, 470)
_CHOICES_WIDTH = 310
_LENGTH_NAMES = {"short": N_("Short"), "normal": N_("Normal"), "long": N_("Long")}
_NO_PEOPLE = Problem(N_("Type the name of each person who is playing."))


class PlayWithFriends(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        refresh(services)
        last = services.friends
        self.guests = Guests(last.friends)
        self.length = last.friends_length
        self._list = GuestList(services, self.form, self.guests)
        self.pick(last.friends_rules)
        services.party_for_now(last.friends_party if last.friends else "")
        self.form.focus = None if last.friends else NEW_NAME

    @property
    def rules(self) -> Rules:
        """The chosen rules, for this many players and this length."""
        rules = seating_for(self.rule_set.rules, max(FEWEST, len(self.guests.all)))
        return rules.changed({"target_points": 0, "max_rounds": LENGTHS[self.length]})

    def pick(self, rules_name: str) -> None:
        self.rule_set = rule_set_or_default(self.services, rules_name)

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self.rules, ()

    def draw(self, ui: Ui) -> None:
        paint_felt(ui, self.services.preferences.cloth)
        body = sheet(
            ui, _("Play with friends"), *_SIZE, _("List everybody in the order that they sit.")
        )
        guests, divider, choices = columns(body, FILL, 1, _CHOICES_WIDTH, gap=Space.L)
        self._list.draw(ui, guests)
        ui.box(divider, theme.LINE)
        self._draw_choices(ui, choices)
        problem = self._problem()
        # A name that has been typed but not yet added may be all that is missing.
        start = (
            self._start if problem is None or self._list.typed.strip() else Dimmed(explain(problem))
        )
        back = Choice("back", _("Back"), self.back)
        between = footer(
            ui, body, [back], [Choice("start", _("Start"), start, Look.PRIMARY, "cards")]
        )
        if problem and len(self.guests.all) >= FEWEST:
            draw_warning(
                ui, align(between, between.w - Space.XL, line_height(Font.LABEL)), explain(problem)
            )
        elif problem:
            draw_label(ui, between, explain(problem), Font.LABEL, theme.MUTED, anchor="center")
        else:
            everybody = self.guests.all
            draw_all_bots(
                ui,
                between,
                self.guests.seats,
                lambda seat, role: self.guests.set_role(everybody[seat], role),
            )

    def _problem(self) -> Problem | None:
        return self.guests.problem if self.guests.people else _NO_PEOPLE

    def _draw_choices(self, ui: Ui, room: FRect) -> None:
        services, line = self.services, line_height(Font.LABEL)
        rules, length, estimate, party, passing, warning = rows(
            room, CAPTIONED, CAPTIONED, line + Space.S, CAPTIONED, CAPTIONED, FILL, gap=Space.S
        )
        gallery, picker = cut_right(draw_caption(ui, rules, _("Rules")), Height.LARGE, Space.S)
        names, named = services.rule_sets.names, partial(listed_label, services.rule_sets)
        ui.choice("rules", picker, names, self.rule_set.name, named, self.pick, label=_("Rules"))
        ui.button("gallery", gallery, _("Find your game"), self._browse, icon="cards")
        tabs, choose = draw_caption(ui, length, _("Length")), partial(setattr, self, "length")
        ui.tabs(
            "length",
            tabs,
            list(LENGTHS),
            self.length,
            lambda key: _(_LENGTH_NAMES[key]),
            choose,
            label=_("Length"),
        )
        ui.set_topic(None)  # These tabs turn no page.
        draw_label(
            ui,
            align(estimate, height=line, anchor="midtop"),
            self._estimate(),
            Font.LABEL,
            theme.MUTED,
        )
        label, modes = preference_label("party"), list(map(str, PREFERENCES["party"].values))
        more, tabs = cut_right(draw_caption(ui, party, label), Height.LARGE, Space.S)
        mode = services.preferences.party
        ui.tabs("party", tabs, modes, mode, choice_label, services.party_for_now, label=label)
        ui.set_topic(None)
        ui.button(
            "party_settings", more, _("Party settings"), self._party_settings, icon="settings"
        )
        label, on = preference_label("pass_for_friends"), services.preferences.pass_for_friends
        switch = draw_caption(ui, passing, label)
        ui.switch(
            "pass_for_friends",
            switch,
            on,
            lambda on: services.prefer(pass_for_friends=on),
            label=label,
        )
        draw_paragraph(ui, warning, preference_help("pass_for_friends"), Font.SMALL, theme.MUTED)

    def _estimate(self) -> str:
        count, people = LENGTHS[self.length], max(1, len(self.guests.people))
        rounds = ngettext("{count} round", "{count} rounds", count).format(count=count)
        if len(self.guests.all) < FEWEST:
            return rounds
        rules = self.rules.changed({"max_rounds": 1})
        time = minutes(rules, people, len(self.guests.all) - people, count)
        return _("{rounds}, about {minutes} minutes").format(rounds=rounds, minutes=time)

    def _browse(self) -> None:
        self.services.stack.push(Gallery(self.services, self.rule_set.name, self.pick))

    def _party_settings(self) -> None:
        self.services.stack.push(TableSettings(self.services, shared=True, tab=Tab.PARTY))

    def _start(self) -> None:
        self._list.add_typed()
        if self._problem() is None:
            self.services.stack.push(
                TonightsRules(self.services, self.rule_set, self.rules, self._deal)
            )

    def _deal(self) -> None:
        services, seats, name = self.services, self.guests.seats, self.rule_set.name
        party = services.preferences.party
        self.guests.save_portraits(services.history)
        services.remember_friends(Friends(seats, name, self.length, party))
        start_match(services, new_match(self.rules, seats), name, party=party)
