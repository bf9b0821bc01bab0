"""New game: the rules, who sits in each seat, and the number of the deal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from presi_desktop.bots.roster import BOT_NAMES, bot_name, style_of
from presi_desktop.history import Profile
from presi_desktop.history.origins import KNOWN
from presi_desktop.history.profiles import name_key, profile_name
from presi_desktop.names import default_name
from presi_desktop.rules import HUMAN, Problem, Rules, Seat
from presi_desktop.rules.decrees import Decree
from presi_desktop.session.new_matches import new_match
from presi_desktop.wording import N_, _, explain, join_sentences, labelled, ngettext
from presi_desktop.wording.players import goal, role_help, role_name
from presi_desktop.wording.rule_sets import listed_label, summaries
from presi_desktop.wording.styles import style_help

from ..core.portraits import draw_portrait, portrait_of
from ..core.scene import Scene
from ..core.services import Services
from ..help.scene import HowToPlay
from ..house_rules import Gallery, HouseRules
from ..house_rules.rule_set_actions import refresh
from ..people.all_bots import draw_all_bots
from ..people.guest_list import ROLES
from ..people.guests import MOST
from ..people.portrait_editor import edit_profile_portrait, portrait_button
from ..table import start_match
from ..ui import theme
from ..ui.form import Dimmed
from ..ui.labels import CAPTIONED, draw_caption, draw_label, draw_paragraph, draw_warning
from ..ui.layout import (
    FILL,
    Font,
    Height,
    Space,
    columns,
    cut_right,
    cut_top,
    fitted_rows,
    line_height,
    rows,
    span,
)
from ..ui.page import Choice, footer, paint_felt, sheet
from ..ui.widgets import Look, Ui
from . import seating_plan
from .last_table import rule_set_or_default, seats_for
from .profiles import Profiles, reseated

_SIZE = (928, 470)
_LONGEST_DEAL_NUMBER = 18  # digits that always fit SQLite's integers
_RULES_WIDTH = 290
_SUMMARY_LINES = 4
_COUNT_WIDTH = 158
_ROLE_WIDTH = 190


def deal_number(typed: str) -> int | None:
    """The seed that `typed` names, or None for a fresh deal."""
    digits = "".join(typed.replace("#", "").split())
    if not digits:
        return None
    if not digits.removeprefix("-").isdecimal():
        raise Problem(N_("A deal number has only digits. Leave it empty for a fresh deal."))
    if len(digits.removeprefix("-")) > _LONGEST_DEAL_NUMBER:
        raise Problem(N_("A deal number has at most {count} digits."), count=_LONGEST_DEAL_NUMBER)
    return int(digits)


def _check_profiles(seats: Sequence[Seat]) -> None:
    first_at: dict[str, int] = {}
    for index, seat in enumerate(seats):
        if seat.is_human:
            first = first_at.setdefault(name_key(profile_name(seat, index)), index)
            if first != index:
                text = N_("Seats {first} and {second} have the same profile. Change one name.")
                raise Problem(text, first=first + 1, second=index + 1)


class NewGame(Scene):
    opaque = True

    def __init__(self, services: Services, rules_name: str | None = None) -> None:
        super().__init__(services)
        refresh(services)
        self.seats = list(services.last_table.seats)
        self.deal = ""
        self.pick(rules_name or services.last_table.rules_name)

    @property
    def rules(self) -> Rules:
        return self.rule_set.rules

    @property
    def problem_with_setup(self) -> Problem | None:
        """Why the match can't start yet."""
        try:
            _check_profiles(self.seats)
            deal_number(self.deal)
        except Problem as problem:
            return problem
        return None

    def pick(self, rules_name: str) -> None:
        self.rule_set = rule_set_or_default(self.services, rules_name)
        self._set_count(len(self.seats))

    def seat_profile(self, profile: Profile) -> None:
        """Give `profile` the first human's seat, unless it has one already."""
        humans = [index for index, seat in enumerate(self.seats) if seat.is_human]
        seated = {name_key(profile_name(self.seats[index], index)) for index in humans}
        if name_key(profile.name) not in seated:
            self.seats[humans[0] if humans else 0] = Seat(profile.name, HUMAN)

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self.rules, ()

    def draw(self, ui: Ui) -> None:
        paint_felt(ui, self.services.preferences.cloth)
        body = sheet(ui, _("New game"), *_SIZE)
        side, divider, seats = columns(body, _RULES_WIDTH, 1, FILL, gap=Space.XL)
        self._draw_count_and_deal(ui, self._draw_rules(ui, side))
        ui.box(divider, theme.LINE)
        self._draw_seats(ui, seats)
        problem = self.problem_with_setup
        begin = Dimmed(explain(problem)) if problem else self._start
        start = Choice("start", _("Deal the cards"), begin, Look.PRIMARY, "cards")
        between = footer(ui, body, [Choice("back", _("Back"), self.back)], [start])
        draw_all_bots(ui, between, tuple(self.seats), self._set_role)

    def _draw_rules(self, ui: Ui, room: FRect) -> FRect:
        """Draw the choice of rules at the top of `room`. Returns the rest of it."""
        line = line_height(Font.LABEL)
        texts = summaries(self.rule_set)
        fitting = (t for t in texts if len(ui.lines(t, room.w, Font.LABEL)) <= _SUMMARY_LINES)
        summary = next(fitting, texts[-1])
        height = max(2 * line, ui.paragraph_height(summary, room.w, Font.LABEL))
        picker, about, target, find, links = rows(
            room, CAPTIONED, height, line, Height.SMALL, Height.SMALL, gap=Space.S
        )
        picker, sets = draw_caption(ui, picker, _("Rules")), self.services.rule_sets
        named = partial(listed_label, sets)
        ui.choice(
            "rules", picker, sets.names, self.rule_set.name, named, self.pick, label=_("Rules")
        )
        draw_paragraph(ui, about, summary, Font.LABEL)
        draw_label(ui, target, goal(self.rules), Font.LABEL, theme.MUTED)
        ui.button("gallery", find, _("Find your game"), self._browse, icon="cards", size=Font.LABEL)
        edit, guide = columns(links, FILL, FILL, gap=Space.S)
        ui.button("edit", edit, _("House rules…"), self._edit, size=Font.LABEL)
        read = partial(self.services.stack.push, HowToPlay(self.services, self.rules))
        ui.button("help", guide, _("How to play"), read, size=Font.LABEL)
        return cut_top(room, guide.bottom - room.y, Space.L)[1]

    def _draw_count_and_deal(self, ui: Ui, room: FRect) -> None:
        controls, note = cut_top(room, CAPTIONED, Space.M)
        picker, field = columns(controls, _COUNT_WIDTH, FILL, gap=Space.S)
        counts = range(self.rules.min_players, self.rules.max_players + 1)
        picker = draw_caption(ui, picker, _("Seats"))
        ui.choice(
            "count",
            picker,
            counts,
            len(self.seats),
            players_name,
            self._set_count,
            label=_("Seats"),
        )
        field = draw_caption(ui, field, _("Deal number"))
        ui.field(
            "deal",
            field,
            self.deal,
            self._set_deal,
            hint=_("Fresh deal"),
            submit=self._start,
            label=_("Deal number"),
        )
        if problem := self.problem_with_setup:
            draw_warning(ui, note, explain(problem))
        else:
            draw_paragraph(ui, note, self._advice(), Font.LABEL, theme.MUTED)

    def _advice(self) -> str:
        active = self.form.active or ""
        if active.startswith("role") and (index := int(active.removeprefix("role"))) < len(
            self.seats
        ):
            who = self.seats[index]
            style = None if who.is_human else style_of(who.name)
            about = join_sentences(role_help(who.role), style_help(style) if style else "")
            return labelled(role_name(who.role), about)
        if active == "deal" or self.form.focus == "deal":
            return _("The same number, rules and count of seats give a friend the same cards.")
        if active.startswith("profile"):
            return _("Each name is a profile with its own statistics. Choose one, or type a name.")
        if len(self.seats) == self.rules.max_players < MOST:
            return _("These rules seat no more. House rules can allow up to ten.")
        humans = sum(seat.is_human for seat in self.seats)
        if humans > 1:
            return _("You will pass the screen round. A curtain hides the cards between turns.")
        if humans:
            return _("Make more seats human to play with friends on this screen.")
        return _("With no human at the table, you watch the bots play.")

    def _draw_seats(self, ui: Ui, room: FRect) -> None:
        seats = tuple(self.seats)
        gap = Space.S if span(len(seats), Height.LARGE, Space.S) <= room.h else Space.XS
        cells = fitted_rows(room, len(seats), Height.LARGE, gap)
        for index, row in enumerate(cells):
            self._draw_seat(ui, row, index)
        _used, rest = cut_top(room, cells[-1].bottom - room.y, Space.M)
        if rest.h >= seating_plan.LEAST_HEIGHT:
            seating_plan.draw(ui, rest, seats, self.services.preferences.cloth)

    def _draw_seat(self, ui: Ui, row: FRect, index: int) -> None:
        seat = self.seats[index]
        portrait, field, picker = columns(row, row.h, FILL, _ROLE_WIDTH, gap=Space.S)
        if seat.is_human:
            edit = partial(edit_profile_portrait, self.services, seat, index)
            portrait_button(ui, f"portrait{index}", portrait, portrait_of(seat, index), edit)
        else:
            draw_portrait(ui, seat, index, portrait.center, portrait.h - 2)
        square, beside_square = cut_right(field, row.h, Space.S)
        field, rename = beside_square if seat.is_human else field, partial(self._set_name, index)
        label = _("Name in seat {number}").format(number=index + 1)
        ui.field(
            f"name{index}", field, seat.name, rename, hint=default_name(index + 1), label=label
        )
        if seat.is_human:
            choose = partial(self._ask_profile, index)
            ui.button(f"profile{index}", square, _("Profiles"), choose, icon="person")
        colour = theme.GOLD if seat.is_human else theme.TEXT
        change = partial(self._set_role, index)
        label = _("Who plays in seat {number}?").format(number=index + 1)
        ui.choice(f"role{index}", picker, ROLES, seat.role, role_name, change, colour, label=label)

    def _ask_profile(self, index: int) -> None:
        def seat(profile: Profile) -> None:
            self._set_name(index, profile.name)

        title = _("Who plays in seat {number}?").format(number=index + 1)
        self.services.stack.push(Profiles(self.services, title, seat, self._follow_rename))

    def _follow_rename(self, old: str, new: str) -> None:
        self.seats = list(reseated(tuple(self.seats), old, new))

    def _set_deal(self, typed: str) -> None:
        self.deal = typed

    def _browse(self) -> None:
        self.services.stack.push(Gallery(self.services, self.rule_set.name, self.pick))

    def _edit(self) -> None:
        self.services.stack.push(HouseRules(self.services, self.rule_set.name, left=self.pick))

    def _set_count(self, count: int) -> None:
        self.seats = seats_for(self.seats, self.rules, count)

    def _set_name(self, index: int, name: str) -> None:
        self.seats[index] = replace(self.seats[index], name=name)

    def _set_role(self, index: int, role: str) -> None:
        name = self.seats[index].name
        if not name or name in BOT_NAMES:  # a name that somebody typed is kept
            others = [seat.name for number, seat in enumerate(self.seats) if number != index]
            name = "" if role == HUMAN else bot_name(role, others)
        self.seats[index] = Seat(name, role)

    def _start(self) -> None:
        if not self.problem_with_setup:
            self.services.remember_table(self.rule_set.name, tuple(self.seats))
            typed = deal_number(self.deal)
            match, origin = new_match(self.rules, self.seats, typed), "" if typed is None else KNOWN
            start_match(self.services, match, self.rule_set.name, origin=origin)


def players_name(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)
