"""Manage table. Nothing changes until Done or Finish now."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from presi_desktop.history.profiles import profile_name
from presi_desktop.rules import Phase, Rules, Seat
from presi_desktop.rules.decrees import Decree
from presi_desktop.rules.table_changes import (
    Finished,
    LastRoundSet,
    Rearranged,
    RulesChanged,
    SeatReplaced,
    TableChange,
)
from presi_desktop.session import Session
from presi_desktop.session.new_matches import seating_for
from presi_desktop.wording import _, explain, join_sentences, join_words, ngettext
from presi_desktop.wording.players import goal, seat_name
from presi_desktop.wording.rule_sets import rule_phrase

from ..core.scene import Scene
from ..core.services import Services
from ..dialogs.messages import confirm
from ..people.guest_list import GuestList
from ..people.guests import Guests
from ..ui import theme
from ..ui.form import Dimmed
from ..ui.labels import CAPTIONED, draw_caption, draw_label, draw_paragraph, draw_warning
from ..ui.layout import FILL, Font, Height, Space, align, columns, cut_top, line_height, rows
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Look, Ui
from .rules import ChangeRules

_SIZE = (940, 470)
_MATCH_WIDTH = 260
_MOST_NEWS = 3


class ManageTable(Scene):
    opaque = False

    def __init__(self, services: Services, session: Session, change: Callable[..., None]) -> None:
        super().__init__(services)
        self._session = session
        self._change = change
        self._view = view = session.view(None)
        self._in_round = view.phase in (Phase.EXCHANGE, Phase.PLAY)
        # A seat with no name is called by its number, which must not change if it moves.
        self._seats = [
            Seat(profile_name(who, seat), who.role) for seat, who in enumerate(session.seats)
        ]
        self.guests = Guests(self._seats, session.last_humans())
        self.rules = view.rules
        self.last_round = view.standing.last_round
        self._list = GuestList(
            services, self.form, self.guests, view.standing.scores, self._in_round
        )

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self.rules, self._view.standing.decrees

    def back(self) -> None:
        if self.guests.problem or list(self._changes()):
            text, leave = _("The table will stay as it was."), self.services.stack.pop
            confirm(self.services, _("Discard your changes?"), text, _("Discard"), leave)
        else:
            super().back()

    def draw(self, ui: Ui) -> None:
        body = sheet(
            ui, _("Manage table"), *_SIZE, _("A seat keeps its cards and points, whoever takes it.")
        )
        guests, divider, match = columns(body, FILL, 1, _MATCH_WIDTH, gap=Space.L)
        self._list.draw(ui, guests)
        ui.box(divider, theme.LINE)
        self._draw_match(ui, match)
        problem = self.guests.problem
        done = Choice(
            "done",
            _("Done"),
            Dimmed(explain(problem)) if problem else self._done,
            Look.PRIMARY,
            "check",
        )
        between = footer(ui, body, [Choice("cancel", _("Cancel"), self.services.stack.pop)], [done])
        line = align(between, between.w - Space.XL, line_height(Font.LABEL))
        if problem:
            draw_warning(ui, line, explain(problem))
        elif {guest.seat for guest in self.guests.all} != set(range(len(self._seats))):
            text = _("The next round starts as a first round, with no titles.")
            draw_label(ui, line, text, Font.LABEL, theme.BLUE, anchor="center")

    def _draw_match(self, ui: Ui, room: FRect) -> None:
        note = 2 * line_height(Font.LABEL) + Space.L
        rules, last, finish = rows(room, CAPTIONED + note, CAPTIONED + note, FILL, gap=Space.S)
        button, words = cut_top(draw_caption(ui, rules, _("Rules")), Height.LARGE, Space.S)
        ui.button(
            "rules",
            button,
            _("Change the rules"),
            Dimmed(_("Only between rounds.")) if self._in_round else self._edit_rules,
            icon="scroll",
        )
        count = len(_differences(self._view.rules, self.rules))
        text = ngettext(
            "{count} change, from the next round.", "{count} changes, from the next round.", count
        )
        text = text.format(count=count) if count else _("Only between rounds.") * self._in_round
        draw_paragraph(ui, words, text, Font.LABEL, theme.BLUE if count else theme.MUTED)
        label = (
            _("Make this the last round") if self._in_round else _("Make the next round the last")
        )
        switch, words = cut_top(draw_caption(ui, last, label), Height.LARGE, Space.S)
        ui.switch(
            "last_round", switch, self.last_round, partial(setattr, self, "last_round"), label=label
        )
        draw_paragraph(
            ui, words, "" if self.last_round else goal(self.rules), Font.LABEL, theme.MUTED
        )
        button, words = cut_top(finish, Height.LARGE, Space.S)
        played = bool(self._view.standing.results)
        ui.button(
            "finish",
            button,
            _("Finish now"),
            self._ask_to_finish if played else Dimmed(_("No round has been finished yet.")),
            icon="flag",
        )
        text = _("Whoever has most points wins.") if played else _("Possible once a round is over.")
        draw_paragraph(ui, words, text, Font.LABEL, theme.MUTED)

    def _changes(self) -> Iterator[TableChange]:
        guests, rules = self.guests.all, self._view.rules
        order = tuple(guest.who if guest.seat is None else guest.seat for guest in guests)
        moved = order != tuple(range(len(self._seats)))
        for guest in guests:
            if (
                guest.seat is not None
                and guest.who != (self._session.seats if moved else self._seats)[guest.seat]
            ):
                yield SeatReplaced(guest.seat, guest.who)
        if options := _differences(rules, seating_for(self.rules, len(self._seats), len(guests))):
            yield RulesChanged(options)
        if moved:
            yield Rearranged(order)
        if self.last_round != self._view.standing.last_round:
            yield LastRoundSet(self.last_round)

    def _edit_rules(self) -> None:
        keep = partial(setattr, self, "rules")
        self.services.stack.push(
            ChangeRules(self.services, self._session.rules_name, self.rules, keep)
        )

    def _done(self) -> None:
        self._list.add_typed()
        self.guests.save_portraits(self.services.history)
        self.services.stack.pop()
        self.services.stack.top.form.set_focus(None)
        self._change(*self._changes())
        newcomers = [seat_name(guest.who, 0) for guest in self.guests.all if guest.seat is None]
        news = [_("Welcome, {names}").format(names=join_words(newcomers))] * bool(newcomers)
        news += [
            rule_phrase(self.rules, name)
            for name, _value in _differences(self._view.rules, self.rules)
        ]
        if news:
            self.services.notify(" · ".join(news[:_MOST_NEWS]))

    def _ask_to_finish(self) -> None:
        text = _("Whoever has most points wins.")
        if self._in_round:
            text = join_sentences(_("The round in play is dropped."), text)
        confirm(
            self.services,
            _("Finish the match now?"),
            text,
            _("Finish now"),
            partial(self._change, Finished()),
        )


def _differences(old: Rules, new: Rules) -> tuple[tuple[str, str | int | bool], ...]:
    return tuple(
        (name, value) for name, value in new.as_dict().items() if value != getattr(old, name)
    )
