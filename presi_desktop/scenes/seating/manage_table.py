"""Manage table. Nothing changes until Done or Finish now."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from presi_desktop.rules import Phase, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.rules.table_changes import Finished, LastRoundSet, RulesChanged, TableChange
from presi_desktop.storage.settings.rule_files import DEFAULT_PRESET
from presi_desktop.storage.settings.rule_sets import RuleSet, preset_listed_as
from presi_desktop.table import Session
from presi_desktop.table.new_matches import differences, seating_for
from presi_desktop.table.reseating import Place, reseating
from presi_desktop.text import _, explain, join_sentences, join_words, ngettext
from presi_desktop.text.options import rule_set_label
from presi_desktop.text.players import goal, seat_name
from presi_desktop.text.rule_sets import change_phrases

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.messages import confirm
from ..toolkit.ui.form import Callback, Control, Dimmed
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Space,
    rows,
)
from ..toolkit.ui.page import Choice, On, draw_page, footer
from ..toolkit.ui.widgets import Look, Ui
from .guests import Guest, Guests
from .people import People
from .seat_editor import SeatEditor
from .table_options import PAGE_SIZE, TICK_HEIGHT, draw_rules, draw_tick, split_page


class ManageTable(Scene):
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
        number = None if self._session.practice else self._session.deal_number
        deal = "" if number is None else _("Deal {number}").format(number=number)
        body = draw_page(ui, _("Manage table"), *PAGE_SIZE, deal, On.FELT)
        table, paper = split_page(ui, body)
        advice = _("Whoever leaves keeps their points, and can come back.")
        if self._in_round:
            advice = _("To leave now, hand your seat to a bot. Players come and go between rounds.")
        self._editor.draw(ui, table, advice, self._scores())
        stuck = Dimmed(explain(problem, ui.pack)) if (problem := self.guests.problem) else None
        self._draw_match(ui, paper, stuck)
        done = Choice(
            "done", _("Done"), self._done if stuck is None else stuck, Look.PRIMARY, "check"
        )
        footer(ui, body, [Choice("cancel", _("Cancel"), self.stack.pop)], [done])

    def _draw_match(self, ui: Ui, room: FRect, stuck: Dimmed | None) -> None:
        session, sizes = self._session, (FILL, Height.SMALL, TICK_HEIGHT, Height.MEDIUM)
        box, edit, last, finish = rows(room, *sizes, gap=Space.M)
        about = goal(session.next_rules)
        if planned := session.notes.next_rules:
            count = len(change_phrases(self._view.rules, dict(planned), ui.terms))
            about = ngettext(
                "{count} change, from the next round.",
                "{count} changes, from the next round.",
                count,
            ).format(count=count)
        name = session.rules_name
        pack = Control("pack", box, _("Rules"), self._edit_rules, value=rule_set_label(name))
        preset = preset_listed_as(name) or DEFAULT_PRESET
        draw_rules(ui, pack, RuleSet(name, preset, session.next_rules), [about])
        ui.button("rules", edit, _("House rules…"), self._edit_rules, size=Font.LABEL)
        label = (
            _("Make this the last round") if self._in_round else _("Make the next round the last")
        )
        note, change = _("Whoever has most points wins."), partial(setattr, self, "last_round")
        draw_tick(ui, "last_round", last, label, note, self.last_round, change)
        if not self._view.standing.results:
            stuck = Dimmed(_("No round has been finished yet."))
        ask: Callback = partial(
            ask_to_finish, self.stack, self._in_round, partial(self._done, Finished())
        )
        ask = ask if stuck is None else stuck
        ui.button("finish", finish, _("Finish now"), ask, icon="flag")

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


def ask_to_finish(stack: Stack, in_round: bool, finish: Callback) -> None:
    text = _("Whoever has most points wins.")
    if in_round:
        text = join_sentences(_("The round in play is dropped."), text)
    confirm(stack, _("Finish the match now?"), text, _("Finish now"), finish)
