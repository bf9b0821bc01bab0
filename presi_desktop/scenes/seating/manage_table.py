"""Manage table. Nothing changes until Done or Finish now."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from presi_desktop.rules import Phase, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.rules.table_changes import Finished, LastRoundSet, RulesChanged, TableChange
from presi_desktop.table import Session
from presi_desktop.table.new_matches import differences, seating_for
from presi_desktop.table.reseating import Place, reseating
from presi_desktop.text import _, explain, join_sentences, join_words, ngettext
from presi_desktop.text.players import goal, seat_name
from presi_desktop.text.rule_sets import rule_phrases

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.messages import confirm
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.labels import CAPTIONED, draw_caption, draw_label, draw_paragraph, draw_warning
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Space,
    align,
    columns,
    cut_top,
    line_height,
    rows,
)
from ..toolkit.ui.page import Choice, draw_page, footer
from ..toolkit.ui.widgets import Look, Ui
from .guests import Guest, Guests
from .people import People
from .seat_editor import SeatEditor

_SIZE = (940, 470)
_MATCH_WIDTH = 260


class ManageTable(Scene):
    opaque = False

    def __init__(
        self,
        stack: Stack,
        people: People,
        session: Session,
        change: Callable[..., None],
        edit_rules: Callback,
    ) -> None:
        super().__init__(stack)
        self._session = session
        self._change = change
        self._edit_rules = edit_rules
        self._view = view = session.view(None)
        self._in_round = view.phase in (Phase.EXCHANGE, Phase.PLAY)
        self.guests = Guests(session.seats, people.profiles, session.last_humans())
        self._seats = self.guests.first
        self.last_round = view.standing.last_round
        expected = [who.name for who in session.people_who_left()]
        self._editor = SeatEditor(self, people, self.guests, self._in_round, expected)

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self._view.rules, self._view.standing.decrees

    def back(self) -> None:
        if self.guests.problem or list(self._changes()):
            text, leave = _("The table will stay as it was."), self.stack.pop
            confirm(self.stack, _("Discard your changes?"), text, _("Discard"), leave)
        else:
            super().back()

    def draw(self, ui: Ui) -> None:
        note = _("Remove somebody to let them sit out. They keep their points.")
        if self._in_round:
            note = _("A seat keeps its cards and points, whoever takes it.")
        body = draw_page(ui, _("Manage table"), *_SIZE, note)
        guests, divider, match = columns(body, FILL, 1, _MATCH_WIDTH, gap=Space.L)
        self._editor.draw(ui, guests, self._scores())
        ui.box(divider, theme.LINE)
        self._draw_match(ui, match)
        problem = self.guests.problem
        done = Choice(
            "done",
            _("Done"),
            Dimmed(explain(problem, ui.pack)) if problem else self._done,
            Look.PRIMARY,
            "check",
        )
        between = footer(ui, body, [Choice("cancel", _("Cancel"), self.stack.pop)], [done])
        line = align(between, between.w - Space.XL, line_height(Font.LABEL))
        if problem:
            draw_warning(ui, line, explain(problem, ui.pack))
        elif {guest.seat for guest in self.guests.all} != set(range(len(self._seats))):
            text = _("Whoever leaves keeps their points, and can come back.")
            draw_label(ui, line, text, Font.LABEL, theme.BLUE, anchor="center")

    def _draw_match(self, ui: Ui, room: FRect) -> None:
        note = 2 * line_height(Font.LABEL) + Space.L
        rules, last, finish = rows(room, CAPTIONED + note, CAPTIONED + note, FILL, gap=Space.S)
        button, words = cut_top(draw_caption(ui, rules, _("Rules")), Height.LARGE, Space.S)
        ui.button("rules", button, _("House rules…"), self._edit_rules, icon="scroll")
        if planned := self._session.notes.next_rules:
            count = len(rule_phrases(self._session.next_rules, dict(planned), ui.terms))
            text = ngettext(
                "{count} change, from the next round.",
                "{count} changes, from the next round.",
                count,
            )
            draw_paragraph(ui, words, text.format(count=count), Font.LABEL, theme.BLUE)
        label = (
            _("Make this the last round") if self._in_round else _("Make the next round the last")
        )
        switch, words = cut_top(draw_caption(ui, last, label), Height.LARGE, Space.S)
        ui.switch(
            "last_round", switch, self.last_round, partial(setattr, self, "last_round"), label=label
        )
        draw_paragraph(
            ui,
            words,
            "" if self.last_round else goal(self._session.next_rules),
            Font.LABEL,
            theme.MUTED,
        )
        button, words = cut_top(finish, Height.LARGE, Space.S)
        played = bool(self._view.standing.results)
        ask = (
            Dimmed(explain(problem, ui.pack))
            if (problem := self.guests.problem)
            else self._ask_to_finish
        )
        too_soon = Dimmed(_("No round has been finished yet."))
        ui.button("finish", button, _("Finish now"), ask if played else too_soon, icon="flag")
        text = _("Whoever has most points wins.") if played else _("Possible once a round is over.")
        draw_paragraph(ui, words, text, Font.LABEL, theme.MUTED)

    def _changes(self) -> Iterator[TableChange]:
        rules = self._view.rules
        if options := differences(rules, seating_for(rules, len(self.guests.all))):
            yield RulesChanged(options)
        # A seat with no name is called by its number, so the name is written out if it may move.
        moved = [guest.seat for guest in self.guests.all] != list(range(len(self._seats)))
        seats = self._session.seats if moved else self._seats
        yield from reseating(seats, list(map(self._place, self.guests.all)))
        if self.last_round != self._view.standing.last_round:
            yield LastRoundSet(self.last_round)

    def _place(self, guest: Guest) -> Place:
        if guest.seat is None:
            return Place(guest.who, None)
        was = self._seats[guest.seat]
        # A profile that is gone under its old name has been given the new one.
        renamed = guest.who.is_human and was.is_human and self.profiles.named(was.name) is None
        is_same = guest.who == was or renamed
        person = self._view.standing.players[guest.seat] if is_same else None
        return Place(guest.who, guest.seat, person)

    def _scores(self) -> list[int]:
        """By row, with the points of those who come back."""
        if not self.guests.problem:
            return self._session.scores_after(*self._changes())
        scores = self._view.standing.scores
        return [0 if guest.seat is None else scores[guest.seat] for guest in self.guests.all]

    def _done(self, *then: TableChange) -> None:
        self._editor.confirm(partial(self._apply, *then))

    def _apply(self, *then: TableChange) -> None:
        self.stack.pop()
        self.stack.top.form.set_focus(None)
        self._change(*self._changes(), *then)
        newcomers = [seat_name(guest.who, 0) for guest in self.guests.all if guest.seat is None]
        if newcomers and not then:
            self.stack.notify(_("Welcome, {names}").format(names=join_words(newcomers)))

    def _ask_to_finish(self) -> None:
        text = _("Whoever has most points wins.")
        if self._in_round:
            text = join_sentences(_("The round in play is dropped."), text)
        confirm(
            self.stack,
            _("Finish the match now?"),
            text,
            _("Finish now"),
            partial(self._done, Finished()),
        )
