"""New game: the rules, who sits in each seat, and the number of the deal."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from pygame import BLEND_RGBA_MIN, SRCALPHA, FRect, Surface

from presi_desktop.bots import LEVELS
from presi_desktop.bots.roster import BOT_NAMES, bot_name
from presi_desktop.history import Profile
from presi_desktop.history.profiles import name_key, profile_name
from presi_desktop.names import default_name
from presi_desktop.rules import HUMAN, Problem, Rules, Seat
from presi_desktop.rules.decrees import Decree
from presi_desktop.session.new_matches import new_match
from presi_desktop.wording import N_, _, explain, ngettext
from presi_desktop.wording.options import rule_set_help, rule_set_label
from presi_desktop.wording.players import goal, role_help, role_name, seat_names

from ..art.felt import table
from ..core.scene import Scene
from ..core.services import Services
from ..help.scene import HowToPlay
from ..house_rules import HouseRules
from ..house_rules.rule_set_actions import refresh
from ..stage.seats import draw_portrait
from ..table import start_match
from ..ui import shapes, theme
from ..ui.page import Choice, footer, paint_felt, sheet
from ..ui.widgets import Look, Ui
from .last_table import rule_set_or_default, seats_for
from .profiles import Profiles, reseated

ROLES = (HUMAN, *LEVELS)
_SIDE = 290
_LONGEST_DEAL_NUMBER = 18  # digits that always fit SQLite's integers
_LEAST_PICTURE = 120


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
        body = sheet(ui, _("New game"), 928, 470)
        self._draw_rules(ui, FRect(*body.topleft, _SIDE, body.h))
        ui.box(FRect(body.x + _SIDE + 22, body.y, 1, body.h), theme.LINE)
        self._draw_seats(ui, FRect(body.x + _SIDE + 44, body.y, body.w - _SIDE - 44, body.h))
        begin = None if self.problem_with_setup else self._start
        start = Choice("start", _("Deal the cards"), begin, Look.PRIMARY, "cards")
        footer(ui, body, [Choice("back", _("Back"), self.back)], [start])

    def _draw_rules(self, ui: Ui, room: FRect) -> None:
        rules, x, y = self.rules, room.x, room.y
        ui.text(_("Rules"), (x, y + 10), 14, theme.MUTED, bold=True)
        picker = FRect(x, y + 26, room.w, 44)
        names = self.services.rule_sets.names
        ui.choice("rules", picker, names, self.rule_set.name, rule_set_label, self.pick)
        ui.paragraph(rule_set_help(self.rule_set), (x, y + 80), room.w, 14)
        ui.text(goal(rules), (x, y + 136), 14, theme.MUTED, width=room.w)
        button = FRect(x, y + 158, room.w, 38)
        ui.button("edit", button, _("House rules…"), self._edit, icon="edit", size=14)
        read = partial(self.services.stack.push, HowToPlay(self.services, rules))
        ui.button("help", button.move(0, 46), _("How to play"), read, icon="help", size=14)
        ui.text(_("Seats"), (x, y + 274), 14, theme.MUTED, bold=True)
        counts = range(rules.min_players, rules.max_players + 1)
        picker = FRect(x, y + 290, 158, 44)
        ui.choice("count", picker, counts, len(self.seats), players_name, self._set_count)
        field = FRect(picker.right + 10, picker.y, room.right - picker.right - 10, picker.h)
        ui.text(_("Deal number"), (field.x, y + 274), 14, theme.MUTED, bold=True, width=field.w)
        ui.field("deal", field, self.deal, self._set_deal, hint=_("Fresh deal"), submit=self._start)
        if problem_with_setup := self.problem_with_setup:
            ui.icon("warning", (x + 9, y + 356), 18, theme.RED)
            ui.paragraph(explain(problem_with_setup), (x + 26, y + 346), room.w - 26, 14, theme.RED)
        else:
            ui.paragraph(self._advice(), (x, y + 346), room.w, 14, theme.MUTED)

    def _advice(self) -> str:
        active = self.form.active or ""
        if active.startswith("role") and (index := int(active[4:])) < len(self.seats):
            role = self.seats[index].role
            return f"{role_name(role)}: {role_help(role)}"
        if active == "deal" or self.form.focus == "deal":
            return _("The same number, rules and count of seats give a friend the same cards.")
        if active.startswith("profile"):
            return _("Each name is a profile with its own statistics. Choose one, or type a name.")
        humans = sum(seat.is_human for seat in self.seats)
        if humans > 1:
            return _("You will pass the screen round. A curtain hides the cards between turns.")
        if humans:
            return _("Make more seats human to play with friends on this screen.")
        return _("With no human at the table, you watch the bots play.")

    def _draw_seats(self, ui: Ui, room: FRect) -> None:
        step = min(52, room.h / len(self.seats))
        names = seat_names(tuple(self.seats))
        for index, seat in enumerate(self.seats):
            row = FRect(room.x, room.y + index * step, room.w, min(44, step - 5))
            draw_portrait(ui, seat, names[index], index, (row.x + 20, row.centery), row.h - 2)
            field = FRect(row.x + 52, row.y, row.w - 52 - 200, row.h)
            field.w -= row.h + 6 if seat.is_human else 0
            rename = partial(self._set_name, index)
            ui.field(f"name{index}", field, seat.name, rename, hint=default_name(index + 1))
            if seat.is_human:
                square = FRect(field.right + 6, row.y, row.h, row.h)
                choose = partial(self._ask_profile, index)
                ui.button(f"profile{index}", square, _("Profiles"), choose, icon="person")
            picker = FRect(row.right - 190, row.y, 190, row.h)
            colour = theme.GOLD if seat.is_human else theme.TEXT
            change = partial(self._set_role, index)
            ui.choice(f"role{index}", picker, ROLES, seat.role, role_name, change, colour)
        used = len(self.seats) * step + 6
        if room.h - used >= _LEAST_PICTURE:
            self._draw_table(ui, FRect(room.x, room.y + used, room.w, room.h - used))

    def _draw_table(self, ui: Ui, room: FRect) -> None:
        """Who sits beside whom, in the room that a short list of seats leaves."""
        top = room.inflate(0, -64)
        top = top.inflate(min(top.h * 2.3, room.w - 220) - top.w, 0)
        ui.halo(top.move(0, 5), top.h / 2, 12)
        ui.picture(_small_table(ui.pixels(top).size, self.services.preferences.cloth), top.center)
        ui.emblem("president", top.center, top.h * 0.36)
        names, size = seat_names(tuple(self.seats)), min(50, top.h * 0.5)
        for index, seat in enumerate(self.seats):
            turn = math.tau * index / len(self.seats)
            x, y = (
                top.centerx - top.w / 2 * math.sin(turn),
                top.centery + top.h / 2 * math.cos(turn),
            )
            draw_portrait(ui, seat, names[index], index, (x, y), size)
            if abs(x - top.centerx) > 1:
                side, anchor = (1, "midleft") if x > top.centerx else (-1, "midright")
                at = (x + side * (size / 2 + 8), y + 12 * math.cos(turn))
                width = room.w / 2 - abs(at[0] - room.centerx)
                ui.text(names[index], at, 14, theme.MUTED, bold=True, anchor=anchor, width=width)
            else:
                at = (x + size / 2 + 8, y + 16 * math.cos(turn))
                ui.text(names[index], at, 14, theme.MUTED, bold=True, width=top.w / 3)

    def _ask_profile(self, index: int) -> None:
        def seat(profile: Profile) -> None:
            self._set_name(index, profile.name)

        title = _("Who plays in seat {number}?").format(number=index + 1)
        self.services.stack.push(Profiles(self.services, title, seat, self._follow_rename))

    def _follow_rename(self, old: str, new: str) -> None:
        self.seats = list(reseated(tuple(self.seats), old, new))

    def _set_deal(self, typed: str) -> None:
        self.deal = typed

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
            match = new_match(self.rules, self.seats, deal_number(self.deal))
            start_match(self.services, match, self.rule_set.name)


def players_name(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


@lru_cache(maxsize=4)
def _small_table(size: tuple[int, int], felt: str) -> Surface:
    """The card table, cut out of its room."""
    cut = Surface(size, SRCALPHA)
    cut.blit(table(size, (0, 0, *size), felt))
    outline = shapes.box(size, int(min(size) * 0.46), "#ffffff", None, 1)
    cut.blit(outline, special_flags=BLEND_RGBA_MIN)
    return cut
