"""New game: the people, the bots, the rules and the length."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.bots.roster import seating, style_of
from presi_desktop.rules import HUMAN, Problem, Rules, Seat
from presi_desktop.rules.decrees import Decree
from presi_desktop.storage.history import Profile
from presi_desktop.storage.history.origins import KNOWN, OPEN_HANDS
from presi_desktop.storage.settings.last_table import Friends
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.table.duration import minutes
from presi_desktop.table.new_matches import StartMatch, new_match, seating_for
from presi_desktop.text import _, explain, join_sentences, labelled, ngettext
from presi_desktop.text.players import goal, role_help, role_name
from presi_desktop.text.preferences import choice_label, preference_label
from presi_desktop.text.rule_sets import summaries
from presi_desktop.text.styles import style_help

from ..house_rules.controls import draw_set_picker
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.labels import CAPTIONED, draw_caption, draw_label, draw_paragraph, draw_warning
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Space,
    columns,
    cut_right,
    cut_top,
    line_height,
    rows,
)
from ..toolkit.ui.page import Choice, draw_page, footer
from ..toolkit.ui.widgets import Look, Ui
from .all_bots import draw_all_bots
from .guests import FEWEST, Guests
from .more_options import MoreOptions, deal_number
from .people import People
from .seat_editor import SeatEditor
from .tonight import TonightsRules

_SIZE = (1000, 500)
_CHOICES_WIDTH, _SWITCH_WIDTH = 300, 120
_SUMMARY_LINES = 3
_OTHER_POINTS = -1
_LENGTHS = (0, 3, 6, 10, _OTHER_POINTS)  # in rounds; with 0, the rules say when the match ends


class NewGame(Scene):
    """It opens on the table of Play now or, `with_friends`, on the last group's."""

    def __init__(
        self,
        stack: Stack,
        settings: SettingsStore,
        people: People,
        start: StartMatch,
        open_rules: Callable[[int], None],
        open_party: Callback,
        with_friends: bool = False,
    ) -> None:
        super().__init__(stack)
        self._settings = settings
        self._start_match = start
        self._open_rules = open_rules
        settings.reload_rules()
        group, seats = settings.friends, settings.last_table.seats
        self._usual_party = stack.preferences.party
        if with_friends:
            seats = group.friends or (people.player, *seating([HUMAN, "normal", "normal"]))
            settings.party_for_now(group.friends_party if group.friends else "")
        self.guests = Guests(seats, people.profiles)
        self.rounds = 0
        self.open_hands = group.open_hands
        self._more = MoreOptions(stack, settings, open_party)
        self._editor = SeatEditor(self, people, self.guests)
        if with_friends and not group.friends:
            self._editor.focus_unnamed()

    @property
    def shared(self) -> bool:
        return len(self.guests.people) > 1

    @property
    def rules(self) -> Rules:
        return self._rules_for(self.rounds)

    @property
    def problem(self) -> Problem | None:
        """Why the match can't start yet."""
        return self.guests.problem or self._more.problem

    def seat_profile(self, profile: Profile) -> None:
        """Give `profile` the first person's seat, unless it has one already."""
        if not self.guests.has(profile.name):
            guest = next(iter(self.guests.people), None) or self.guests.all[0]
            guest.name, guest.role, guest.seat = profile.name, HUMAN, None

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self.rules, ()

    def draw(self, ui: Ui) -> None:
        guests = self.guests
        body = draw_page(ui, _("New game"), *_SIZE, self._hidden_choices())
        seats, divider, choices = columns(body, FILL, 1, _CHOICES_WIDTH, gap=Space.L)
        self._editor.draw(ui, seats)
        ui.box(divider, theme.LINE)
        note = self._draw_open_hands(ui, self._draw_length(ui, self._draw_rules(ui, choices)))
        if problem := self.problem:
            draw_warning(ui, note, explain(problem, ui.pack))
        else:
            draw_paragraph(ui, note, self._advice(), Font.SMALL, theme.MUTED)
        begin = Dimmed(explain(problem, ui.pack)) if problem else self._start
        label = _("Start") if self.shared else _("Deal the cards")
        more = Choice("more", _("More options…"), partial(self.stack.push, self._more))
        between = footer(
            ui,
            body,
            [Choice("back", _("Back"), self.back), more],
            [Choice("start", label, begin, Look.PRIMARY, "cards")],
        )
        draw_all_bots(
            ui, between, guests.seats, lambda seat, role: guests.set_role(guests.all[seat], role)
        )

    def _hidden_choices(self) -> str:
        """What is set under More options."""
        party, chosen = self.preferences.party, []
        if party != "off":
            chosen.append(labelled(preference_label("party"), choice_label(party, self.terms.pack)))
        if not self._more.problem and (seed := deal_number(self._more.typed)) is not None:
            chosen.append(_("Deal {number}").format(number=seed))
        return " · ".join(chosen)

    def _draw_rules(self, ui: Ui, room: FRect) -> FRect:
        """Each part is drawn at the top of `room`, and returns the rest of it."""
        settings, texts = self._settings, summaries(self._settings.rule_set, ui.terms)
        fitting = (t for t in texts if len(ui.lines(t, room.w, Font.SMALL)) <= _SUMMARY_LINES)
        summary = next(fitting, texts[-1])
        height = ui.paragraph_height(summary, room.w, Font.SMALL)
        picker, about, edit, rest = rows(room, CAPTIONED, height, Height.SMALL, FILL, gap=Space.S)
        picker = draw_caption(ui, picker, _("Rules"))
        draw_set_picker(ui, picker, self.stack, settings, settings.choose_rules)
        draw_paragraph(ui, about, summary, Font.SMALL)
        ui.button("edit", edit, _("House rules…"), self._edit, icon="scroll", size=Font.BODY)
        return cut_top(rest, Space.S)[1]

    def _draw_length(self, ui: Ui, room: FRect) -> FRect:
        picker, estimate, rest = rows(room, CAPTIONED, line_height(Font.SMALL), FILL, gap=Space.XS)
        label, choose = _("Length"), self._choose_length
        picker = draw_caption(ui, picker, label)
        ui.choice("length", picker, _LENGTHS, self.rounds, self._length_name, choose, label=label)
        people, count = len(self.guests.people), len(self.guests.all)
        if self.shared and count >= FEWEST and not self.rules.target_points:
            rules = seating_for(self.rules, count)
            if rules.max_rounds:
                one_round = rules.changed({"max_rounds": 1})
                time = minutes(one_round, people, count - people, rules.max_rounds)
                text = _("About {minutes} minutes").format(minutes=time)
                draw_label(ui, estimate, text, Font.SMALL, theme.MUTED)
        return rest

    def _draw_open_hands(self, ui: Ui, room: FRect) -> FRect:
        if not self.shared:
            return room
        row, rest = cut_top(room, Height.SMALL, Space.S)
        switch, words = cut_right(row, _SWITCH_WIDTH, Space.S)
        label, change = _("Open hands"), partial(setattr, self, "open_hands")
        with ui.unspoken():
            draw_label(ui, words, label, bold=True)
        ui.switch("open_hands", switch, self.open_hands, change, label=label)
        return rest

    def _rules_for(self, rounds: int) -> Rules:
        rules = self._settings.rule_set.rules
        return rules.changed({"target_points": 0, "max_rounds": rounds}) if rounds else rules

    def _choose_length(self, rounds: int) -> None:
        self.rounds = max(0, rounds)
        if rounds == _OTHER_POINTS:
            self._edit()
            self.stack.top.form.focus = "target_points"

    def _length_name(self, rounds: int) -> str:
        if rounds == _OTHER_POINTS:
            return _("Other points to win…")
        if rounds:
            return ngettext("{count} round", "{count} rounds", rounds).format(count=rounds)
        return goal(self._rules_for(0))

    def _advice(self) -> str:
        roles = {f"role{index}": guest.who for index, guest in enumerate(self.guests.all)}
        rules, who = self.rules, roles.get(self.form.active or "", Seat("", HUMAN))
        if not who.is_human:
            style = style_of(who.name)
            about = join_sentences(role_help(who.role), style_help(style) if style else "")
            return labelled(role_name(who.role), about)
        if len(self.guests.all) < rules.min_players:
            text = _("These rules are meant for at least {count} players.")
            return text.format(count=rules.min_players)
        if len(self.guests.all) > rules.max_players:
            text = _("These rules are meant for at most {count} players.")
            return text.format(count=rules.max_players)
        if self.shared and self.open_hands:
            return _("No curtain: you see each other's cards. Good for a child, or for teaching.")
        if self.shared:
            return _("You will pass the screen round. A curtain hides the cards between turns.")
        if self.guests.people:
            return _("Add a person to play with friends on this screen.")
        return _("With no human at the table, you watch the bots play.")

    def _edit(self) -> None:
        players = max(FEWEST, len(self.guests.all))
        self._open_rules(players)

    def _start(self) -> None:
        deal = partial(self._editor.confirm, self._deal)
        if self.shared:
            self.stack.push(TonightsRules(self.stack, self._settings.rule_set, self.rules, deal))
        else:
            deal()

    def _deal(self) -> None:
        settings, seats = self._settings, self.guests.seats
        party, seed = self.preferences.party, deal_number(self._more.typed)
        origin = "" if seed is None else KNOWN
        if self.shared:
            settings.remember_friends(Friends(seats, party, self.open_hands, settings.extras(True)))
            origin = OPEN_HANDS if self.open_hands else origin
        elif self.guests.people:
            settings.remember_seats(seats)
        if not self.shared and party == self._usual_party:
            party = ""  # The match then follows the setting.
        match = new_match(self.rules, seats, seed)
        self._start_match(match, settings.rule_set.name, party, origin)
