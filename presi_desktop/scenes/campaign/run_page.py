"""A run between its tables: the support, the incumbent ahead, and the choice that is due."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.career.campaign import Campaign, origin_of
from presi_desktop.career.incumbents import INCUMBENTS
from presi_desktop.career.offers import incumbent_of, promises_on_offer, tables_on_offer
from presi_desktop.career.run import EVERYBODY, MAJORITY, MOST_PROMISES, STOPS, Run, Stop
from presi_desktop.career.stars import stars_of
from presi_desktop.career.venues import DISTRICTS
from presi_desktop.rules import Rules, Seat
from presi_desktop.rules.decrees import Decree
from presi_desktop.storage.history import origins
from presi_desktop.storage.portraits import Mood
from presi_desktop.text import _
from presi_desktop.text.campaign import (
    how_to_win,
    law_text,
    promise_name,
    run_number,
    share,
    support_text,
)

from ..art.venues import venue_picture
from ..seating.people import People
from ..solo.solo_page import Openers
from ..stage.promise_badges import badges_width, draw_badge, draw_badges
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.messages import confirm, copy_text
from ..toolkit.ui import charts, theme
from ..toolkit.ui.form import Control
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Space,
    align,
    columns,
    cut_left,
    cut_top,
    line_height,
    pad,
    rows,
    text_rows,
)
from ..toolkit.ui.page import Choice, On, draw_page, footer, header_row, sheet, whole
from ..toolkit.ui.parts import draw_card_face
from ..toolkit.ui.widgets import Look, Ui
from .briefing import Briefing
from .cards import draw_promise_card, draw_table_card
from .country import ASPECT, draw_country

_SIZE = (1120, 470)
_SIDE_SHARE, _WIDEST_CARD, _POLL_WIDTH, _FACE = 0.27, 320, 430, 52


class RunPage(Scene):
    guard = 0.4

    def __init__(
        self, stack: Stack, people: People, opens: Openers, ended: Callable[[Run], object]
    ) -> None:
        super().__init__(stack)
        self._people, self._opens, self._ended = people, opens, ended
        self._campaign = Campaign(people.history, people.profile_id)
        assert self._campaign.current is not None
        self.run = self._campaign.current
        self._stars = stars_of(people.history, people.profile_id)
        self._match = self._campaign.match_to_continue(self.run) if self.run.seated else None

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self.run.rules_at(self.run.seated or tables_on_offer(self.run)[0]), ()

    def draw(self, ui: Ui) -> None:
        run = self.run
        body = draw_page(ui, _(DISTRICTS[run.district].name), *_SIZE, on=On.FELT)
        self._draw_poll(ui, header_row(body, _POLL_WIDTH))
        side, room = columns(whole(body), _SIDE_SHARE * whole(body).w, FILL, gap=Space.L)
        heading, cards = cut_top(room, line_height(Font.HEADING), Space.M)
        ui.set_topic((len(run.visits), run.picks))
        right = (self._draw_promises if run.picks else self._draw_tables)(ui, heading, cards)
        ui.set_topic(None)
        country, incumbent = rows(side, side.w * ASPECT, FILL, gap=Space.M)
        self._draw_country(ui, country)
        self._draw_incumbent(ui, incumbent)
        left = [
            Choice("back", _("Back"), self.back),
            Choice("resign", _("End the run"), self._ask_to_resign, Look.QUIET),
        ]
        self.form.default = "continue"  # so that the footer marks no other button
        between = footer(ui, body, left, right)
        held = align(
            pad(between, Space.S, 0), badges_width(MOST_PROMISES, between.h), anchor="midright"
        )
        draw_badges(ui, held, run.promises, self._show_promises, slots=True)
        self.form.default = "continue" if self._match else None  # Nothing is chosen by accident.

    def _draw_poll(self, ui: Ui, row: FRect) -> None:
        text = support_text(self.run)
        ui.declare(Control("support", row, text, value=how_to_win()))
        words, poll = cut_left(row, 0.42 * row.w, Space.M)
        poll = align(poll, height=Space.L)
        charts.bar(ui, poll, self.run.support / EVERYBODY, theme.GOLD, theme.GLASS)
        ui.emblem("president", (poll.x + poll.w * MAJORITY / EVERYBODY, poll.centery - 3), 30)
        with ui.unspoken():
            draw_label(ui, words, text, Font.SUBTITLE, bold=True, anchor="midright")
        if ui.form.active == "support":
            ui.tip(how_to_win(), row)

    def _draw_country(self, ui: Ui, rect: FRect) -> None:
        run, spots = self.run, draw_country(ui, rect)
        visited = [visit.stop.venue for visit in run.visits]
        ahead = [stop.venue for stop in ([run.seated] if run.seated else tables_on_offer(run))]
        for venue, spot in spots.items():
            if venue in ahead:
                ui.box(pad(spot, -2), "#0e161c70", spot.h, theme.GOLD, 2)
            picture = venue_picture(
                venue.key, ui.px(spot.h * 0.86), grey=venue not in visited + ahead
            )
            ui.picture(picture, spot.center)
        for venue in visited[-1:]:
            self.profiles.draw_portrait(
                ui, self._people.player, 0, spots[venue].center, spots[venue].h
            )

    def _draw_incumbent(self, ui: Ui, card: FRect) -> None:
        district = self.run.district
        name, venue = incumbent_of(self.run, district).name, DISTRICTS[district].venues[-1]
        draw_card_face(ui, card)
        text, room = law_text(name, ui.terms), pad(card, Space.M)
        words_height = ui.paragraph_height(text, room.w, Font.LABEL)
        head, law, room = rows(room, FILL, _FACE, words_height, gap=Space.XS)
        size = min(head.h, 0.42 * head.w)
        face, words = cut_left(head, size, Space.S)
        self.profiles.draw_portrait(ui, Seat(name, "hard"), 1, face.center, size, Mood.SMUG)
        above, middle, below = text_rows(words, Font.SMALL, Font.TITLE, Font.SMALL)
        draw_label(ui, above, _("The incumbent"), Font.SMALL, theme.MUTED)
        draw_label(ui, middle, name, Font.TITLE, bold=True)
        draw_label(ui, below, _(venue.name), Font.SMALL, theme.MUTED)
        seal, words = cut_left(law, _FACE, Space.S)
        draw_badge(ui, name, pad(seal, 2))
        above, below = text_rows(words, Font.SMALL, Font.LARGE)
        draw_label(ui, above, _("Their law, at their table"), Font.SMALL, theme.MUTED)
        draw_label(ui, below, _(INCUMBENTS[name].law_name), Font.LARGE, theme.RED, bold=True)
        draw_paragraph(ui, room, text, Font.LABEL)

    def _draw_promises(self, ui: Ui, heading: FRect, room: FRect) -> list[Choice]:
        run, keys = self.run, promises_on_offer(self.run)
        title = _("Make two promises") if run.picks > 1 else _("Make a promise")
        _draw_heading(ui, heading, title, _("It holds for you alone, for the rest of the run."))
        for key, cell in zip(keys, _cells(room, len(keys)), strict=True):
            draw_promise_card(
                ui, cell, key, run.promises, partial(self._take, key), self.preferences.four_colour
            )
        modest = run.decline()
        gain = modest.support - run.support
        label = _("None: {share} more support") if gain else _("No thanks")
        return [Choice("decline", label.format(share=share(gain)), partial(self._step, modest))]

    def _draw_tables(self, ui: Ui, heading: FRect, room: FRect) -> list[Choice]:
        run = self.run
        stops = [run.seated] if run.seated else tables_on_offer(run)
        title = _("Table {number} of {all}").format(number=len(run.visits) + 1, all=STOPS)
        note = _("Choose where to play.") if len(stops) > 1 else ""
        if run.seated and not self._match:
            note = _("This match is no longer in History.")
        _draw_heading(ui, heading, title, note if run.visits or run.seated else how_to_win())
        for index, (stop, cell) in enumerate(zip(stops, _cells(room, len(stops)), strict=True)):
            press = self._go_on if run.seated else partial(self._brief, stop)
            draw_table_card(ui, f"table{index}", cell, stop, self._stars, self.profiles, press)
        if run.seated:
            return [Choice("continue", _("Continue"), self._go_on, Look.PRIMARY, "play")]
        label = _("Run {number}").format(number=run_number(run))
        copy = partial(copy_text, self.stack, str(run_number(run)))
        return [Choice("number", label, copy, Look.QUIET)]

    def _take(self, key: str) -> None:
        run = self.run
        if not run.can_afford(key):
            self.stack.notify(_("You don't have the support to pay for that."))
        elif len(run.promises) < MOST_PROMISES:
            self._step(run.take(key))
        else:
            title = _("Which promise makes way for {name}?").format(name=promise_name(key))
            self.stack.push(
                HeldPromises(
                    self.stack, title, run.promises, lambda old: self._step(run.take(key, old))
                )
            )

    def _show_promises(self) -> None:
        self.stack.push(HeldPromises(self.stack, _("Your promises"), self.run.promises))

    def _brief(self, stop: Stop) -> None:
        def deal() -> None:
            if self._is_up_to_date():
                run = self.run.sit(stop)
                match = self.run.match_at(stop, self._people.player)
                saver = self._people.history.begin(
                    match, origins.CAREER_RULES, origin=origin_of(run)
                )
                self._campaign.keep(run)
                self._opens.saved(match, saver)

        self.stack.push(
            Briefing(self.stack, self.run, stop, self._stars, self._campaign.head_to_head, deal)
        )

    def _go_on(self) -> None:
        def give_up() -> None:
            self._step(self._campaign.without_table(self.run))

        if self._match:
            self._opens.resume(self._match)
        else:
            text = _("The rounds that you did not finish count as lost.")
            confirm(self.stack, _("Go on without this table?"), text, _("Continue"), give_up)

    def _ask_to_resign(self) -> None:
        text = _("You keep your stars, and the next run starts afresh.")
        resign = partial(self._step, self.run.resign())
        confirm(self.stack, _("End this run?"), text, _("End the run"), resign)

    def _is_up_to_date(self) -> bool:
        """If another window has moved the run on, this one shows it as it now is."""
        self._campaign = Campaign(self._people.history, self._people.profile_id)
        stored = self._campaign.named(self.run.key) or self.run
        if not (same := stored == self.run):
            self.stack.pop_to(self)
            self.stack.notify(_("This run has gone on in another window."))
            self._show(stored)
        return same

    def _step(self, run: Run) -> None:
        if self._is_up_to_date():
            self._campaign.keep(run)
            self._people.failures.report_if_refused()
            self._show(run)

    def _show(self, run: Run) -> None:
        self.run, self.age = run, 0  # A double-click must not make the next choice too.
        self._match = self._campaign.match_to_continue(run) if run.seated else None
        self.form.set_focus(None)
        if run.is_over:
            self._ended(run)


class HeldPromises(Scene):
    """With `drop`, one of them is to be chosen."""

    opaque = False
    guard = 0.4

    def __init__(
        self,
        stack: Stack,
        title: str,
        keys: tuple[str, ...],
        drop: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(stack)
        self._title, self._keys, self._drop = title, keys, drop

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, self._title, max(460, 190 * len(self._keys)), 330)
        for key, cell in zip(self._keys, _cells(body, len(self._keys)), strict=True):
            draw_promise_card(
                ui,
                cell,
                key,
                self._keys,
                partial(self._choose, key) if self._drop else None,
                self.preferences.four_colour,
            )
        footer(
            ui, body, right=[Choice("back", _("Cancel") if self._drop else _("Close"), self.back)]
        )

    def _choose(self, key: str) -> None:
        assert self._drop is not None
        self.back()
        self._drop(key)


def _cells(room: FRect, count: int) -> list[FRect]:
    return columns(align(room, min(room.w, count * _WIDEST_CARD)), *[FILL] * count, gap=Space.M)


def _draw_heading(ui: Ui, row: FRect, title: str, note: str) -> None:
    written = draw_label(ui, row, title, Font.HEADING, bold=True)
    rest = cut_left(row, written.w, Space.M)[1]
    draw_label(ui, rest.move(0, 1), note, Font.SMALL, theme.MUTED)
