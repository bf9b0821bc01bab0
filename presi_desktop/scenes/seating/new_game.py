"""New game: the people, the bots, the rules and the length."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.bots.roster import seating
from presi_desktop.rules import HUMAN, Problem, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.storage.history import Profile
from presi_desktop.storage.history.origins import KNOWN, OPEN_HANDS
from presi_desktop.storage.settings.last_table import EVERY_PLACE, Friends
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.table.duration import minutes
from presi_desktop.table.extras import extras_for, with_length
from presi_desktop.table.new_matches import StartMatch, new_match, seating_for, usual_rules
from presi_desktop.text import _, explain, labelled, ngettext
from presi_desktop.text.options import own_label
from presi_desktop.text.players import goal
from presi_desktop.text.preferences import choice_label, preference_help, preference_label
from presi_desktop.text.rule_sets import summaries

from ..house_rules.gallery import Gallery
from ..house_rules.pack_box import draw_pack_box
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback, Control, Dimmed, Role
from ..toolkit.ui.labels import draw_caption, draw_label
from ..toolkit.ui.layout import FILL, Font, Height, Space, columns, cut_bottom, line_height, rows
from ..toolkit.ui.page import Choice, On, draw_page, footer
from ..toolkit.ui.widgets import Look, Ui
from .all_bots import draw_all_bots
from .guests import FEWEST, Guests
from .more_options import MoreOptions, deal_number
from .people import People
from .seat_editor import SeatEditor
from .table_options import (
    PAGE_SIZE,
    PARTY_HEIGHT,
    TICK_HEIGHT,
    draw_party,
    draw_rules,
    draw_tick,
    split_page,
)
from .tonight import TonightsRules

_OTHER_POINTS = -1
_LENGTHS = (0, 3, 6, 10, _OTHER_POINTS)  # in rounds; with 0, the rules say when the match ends
_LENGTH_HEIGHT = line_height(Font.LABEL) + Space.XS + Height.SMALL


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
        self._open_party = open_party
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
        return usual_rules(self._settings, self.guests.seats, self.rounds)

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
        guests, title = self.guests, _("Play with friends") if self.shared else _("New game")
        body = draw_page(ui, title, *PAGE_SIZE, self._hidden_choices(), On.FELT)
        table, paper = split_page(ui, body)
        self._editor.draw(ui, table, self._advice())
        self._draw_choices(ui, paper)
        begin = Dimmed(explain(problem, ui.pack)) if (problem := self.problem) else self._start
        label = _("Start") if self.shared else _("Deal the cards")
        more = Choice("more", _("More options…"), self._open_more, Look.QUIET)
        between = footer(
            ui,
            body,
            [Choice("back", _("Back"), self.back), more],
            [Choice("start", label, begin, Look.PRIMARY, "cards")],
        )
        draw_all_bots(
            ui, between, guests.seats, lambda seat, role: guests.set_role(guests.all[seat], role)
        )

    def _open_more(self) -> None:
        self._more.with_party = not self.shared
        self.stack.push(self._more)

    def _hidden_choices(self) -> str:
        """What is set under More options."""
        party, chosen = self.preferences.party, []
        if party != "off" and not self.shared:
            chosen.append(labelled(preference_label("party"), choice_label(party, self.terms.pack)))
        if problem := self._more.problem:
            chosen.append(explain(problem, self.terms.pack))
        elif (seed := deal_number(self._more.typed)) is not None:
            chosen.append(_("Deal {number}").format(number=seed))
        return " · ".join(chosen)

    def _draw_choices(self, ui: Ui, room: FRect) -> None:
        """The rules have all the room that the choices on offer leave."""
        settings, rule_set = self._settings, self._settings.rule_set
        extras = list(extras_for(with_length(rule_set.rules, self.rounds), len(self.guests.all)))
        among_friends = [TICK_HEIGHT, PARTY_HEIGHT] if self.shared else []
        heights = [_LENGTH_HEIGHT, *[TICK_HEIGHT] * len(extras), *among_friends]
        box, edit, length, *rest = rows(room, FILL, Height.SMALL, *heights, gap=Space.XS + 2)
        pack = Control("set", box, _("Rules"), self._browse, self._step_rules)
        pack.role, pack.value = Role.STEPPER, own_label(rule_set)
        about = summaries(rule_set, ui.terms)
        draw_rules(ui, pack, rule_set, about)
        browse, edit = columns(edit, FILL, FILL, gap=Space.XS)
        ui.button("gallery", browse, _("Other games…"), self._browse, size=Font.LABEL)
        ui.button("edit", edit, _("House rules…"), self._edit, size=Font.LABEL)
        self._draw_length(ui, length)
        for extra, row in zip(extras, rest, strict=False):
            label, note = _extra_words(extra)
            on = extra in settings.extras(self.shared)
            draw_tick(ui, extra, row, label, note, on, partial(self._choose_extra, extra))
        if self.shared:
            label, note = _("Open hands"), _("You see each other's cards")
            change = partial(setattr, self, "open_hands")
            draw_tick(ui, "open_hands", rest[-2], label, note, self.open_hands, change)
            draw_party(ui, rest[-1], settings, self._open_party)

    def _draw_length(self, ui: Ui, room: FRect) -> None:
        label, choose = _("Length"), self._choose_length
        picker = draw_caption(ui, room, label)
        ui.choice("length", picker, _LENGTHS, self.rounds, self._length_name, choose, label=label)
        people, count, rules = len(self.guests.people), len(self.guests.all), self.rules
        if self.shared and count >= FEWEST and rules.max_rounds and not rules.target_points:
            one_round = seating_for(rules, count).changed({"max_rounds": 1})
            time = minutes(one_round, people, count - people, rules.max_rounds)
            text = _("About {minutes} minutes").format(minutes=time)
            beside = cut_bottom(room, picker.h, Space.XS)[1]
            draw_label(ui, beside, text, Font.SMALL, theme.MUTED, anchor="midright")

    def _browse(self) -> None:
        settings = self._settings
        self.stack.push(
            Gallery(self.stack, settings, settings.rule_set.name, settings.choose_rules)
        )

    def _step_rules(self, by: int) -> None:
        names, now = self._settings.rule_sets.names, self._settings.rule_set.name
        self._settings.choose_rules(
            names[(names.index(now) + by) % len(names) if now in names else 0]
        )

    def _choose_extra(self, extra: str, on: bool) -> None:
        others = [each for each in self._settings.extras(self.shared) if each != extra]
        self._settings.remember_extras(self.shared, [*others, extra] if on else others)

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
        return goal(usual_rules(self._settings, self.guests.seats))

    def _advice(self) -> str:
        rules = self.rules
        if self.form.active in ("party", "party_settings"):
            return preference_help("party")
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
            title, rule_set = _("Tonight's rules"), self._settings.rule_set
            name, box = own_label(rule_set), partial(draw_pack_box, rule_set=rule_set)
            self.stack.push(TonightsRules(self.stack, title, name, box, self.rules, deal))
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
        self._start_match(match, settings.rule_set.name, party, origin, bool(self.rounds))


def _extra_words(extra: str) -> tuple[str, str]:
    if extra == EVERY_PLACE:
        return _("Points for every place"), _("One for each player that you beat")
    return _("Winners make rules"), _("A decree after every round")
