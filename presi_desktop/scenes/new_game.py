"""New game: the rules, the number of seats, and who sits in each."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from presi_desktop.bots import LEVELS
from presi_desktop.rules import HUMAN, Match, Rules, Seat
from presi_desktop.session.cast import CAST, bot_name, new_match, seating
from presi_desktop.settings.rule_files import DEFAULT_PRESET
from presi_desktop.settings.rule_sets import RuleSet
from presi_desktop.wording import _, ngettext
from presi_desktop.wording.options import rule_set_help, rule_set_label
from presi_desktop.wording.players import default_name, goal, role_help, role_name, seat_names

from .game import Game
from .house_rules import HouseRules
from .house_rules.keeping import refresh
from .how_to_play import HowToPlay
from .stack import Scene
from .stage.seats import draw_portrait
from .table import sit_down
from .ui import theme
from .ui.page import Choice, footer, paint_felt, sheet
from .ui.widgets import Look, Ui

ROLES = (HUMAN, *LEVELS)
FIRST_SEATING = seating([HUMAN, "normal", "normal", "normal"])
_SIDE = 270


def quick_match(game: Game) -> Match:
    """A match at the last table, or the nearest to it that can still be had."""
    rules = _rule_set(game, game.last_table.rules_name).rules
    return new_match(rules, _seated(game.last_table.seats, rules))


def _rule_set(game: Game, name: str) -> RuleSet:
    return game.rule_sets.get(name) or RuleSet.of_preset(DEFAULT_PRESET)


def _seated(seats: Sequence[Seat], rules: Rules, count: int | None = None) -> list[Seat]:
    """`seats`, made `count` or as near as the rules allow. Bots leave before people do."""
    count = max(rules.min_players, min(rules.max_players, count or len(seats)))
    level = next((seat.role for seat in reversed(seats) if not seat.is_human), "normal")
    seated = list(seats)
    while len(seated) > count:
        bots = [index for index, seat in enumerate(seated) if not seat.is_human]
        del seated[bots[-1] if bots else -1]
    while len(seated) < count:
        seated.append(Seat(bot_name(level, (seat.name for seat in seated)), level))
    return seated


class NewGame(Scene):
    opaque = True

    def __init__(self, game: Game, rules_name: str | None = None) -> None:
        super().__init__(game)
        refresh(game)
        self.seats = list(game.last_table.seats)
        self.pick(rules_name or game.last_table.rules_name)

    @property
    def rules(self) -> Rules:
        return self.rule_set.rules

    def pick(self, rules_name: str) -> None:
        self.rule_set = _rule_set(self.game, rules_name)
        self._set_count(len(self.seats))

    def draw(self, ui: Ui) -> None:
        paint_felt(ui, self.game.preferences.felt)
        body = sheet(ui, _("New game"), 900, 470)
        self._draw_rules(ui, FRect(*body.topleft, _SIDE, body.h))
        ui.box(FRect(body.x + _SIDE + 22, body.y, 1, body.h), theme.LINE)
        self._draw_seats(ui, FRect(body.x + _SIDE + 44, body.y, body.w - _SIDE - 44, body.h))
        start = Choice("start", _("Deal the cards"), self._start, Look.PRIMARY, "cards")
        footer(ui, body, [Choice("back", _("Back"), self.back)], [start])

    def _draw_rules(self, ui: Ui, room: FRect) -> None:
        rules, x, y = self.rules, room.x, room.y
        ui.text(_("Rules"), (x, y + 10), 14, theme.MUTED, bold=True)
        picker = FRect(x, y + 26, room.w, 44)
        names = self.game.rule_sets.names
        ui.cycler("rules", picker, names, self.rule_set.name, rule_set_label, self.pick)
        ui.paragraph(rule_set_help(self.rule_set), (x, y + 80), room.w, 14)
        ui.text(goal(rules), (x, y + 136), 14, theme.MUTED, width=room.w)
        button = FRect(x, y + 158, room.w, 38)
        ui.button("edit", button, _("House rules…"), self._edit, icon="edit", size=14)
        read = partial(self.game.stack.push, HowToPlay(self.game, rules))
        ui.button("help", button.move(0, 46), _("How to play"), read, icon="help", size=14)
        ui.text(_("Seats"), (x, y + 274), 14, theme.MUTED, bold=True)
        counts = range(rules.min_players, rules.max_players + 1)
        picker = FRect(x, y + 290, room.w, 44)
        ui.cycler("count", picker, counts, len(self.seats), _players, self._set_count)
        ui.paragraph(self._advice(), (x, y + 346), room.w, 14, theme.MUTED)

    def _advice(self) -> str:
        attended = self.form.attended or ""
        if attended.startswith("role") and (index := int(attended[4:])) < len(self.seats):
            role = self.seats[index].role
            return f"{role_name(role)}: {role_help(role)}"
        humans = sum(seat.is_human for seat in self.seats)
        if humans > 1:
            return _("You will pass the screen round. A curtain hides the cards between turns.")
        if humans:
            return _("Make more seats human to play with friends on this screen.")
        return _("With no human at the table, you watch the bots play.")

    def _draw_seats(self, ui: Ui, room: FRect) -> None:
        step = min(56, room.h / len(self.seats))
        names = seat_names(tuple(self.seats))
        for index, seat in enumerate(self.seats):
            row = FRect(room.x, room.y + index * step, room.w, min(44, step - 5))
            draw_portrait(ui, seat, names[index], index, (row.x + 20, row.centery), row.h - 2)
            field = FRect(row.x + 52, row.y, row.w - 52 - 200, row.h)
            rename = partial(self._set_name, index)
            ui.field(f"name{index}", field, seat.name, rename, hint=default_name(index + 1))
            picker = FRect(row.right - 190, row.y, 190, row.h)
            colour = theme.GOLD if seat.is_human else theme.TEXT
            change = partial(self._set_role, index)
            ui.cycler(f"role{index}", picker, ROLES, seat.role, role_name, change, colour)

    def _edit(self) -> None:
        self.game.stack.push(HouseRules(self.game, self.rule_set.name, self.pick))

    def _set_count(self, count: int) -> None:
        self.seats = _seated(self.seats, self.rules, count)

    def _set_name(self, index: int, name: str) -> None:
        self.seats[index] = replace(self.seats[index], name=name)

    def _set_role(self, index: int, role: str) -> None:
        name = self.seats[index].name
        if not name or name in CAST:  # a name that somebody typed is kept
            others = [seat.name for number, seat in enumerate(self.seats) if number != index]
            name = "" if role == HUMAN else bot_name(role, others)
        self.seats[index] = Seat(name, role)

    def _start(self) -> None:
        self.game.remember_table(self.rule_set.name, tuple(self.seats))
        sit_down(self.game, new_match(self.rules, self.seats))


def _players(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)
