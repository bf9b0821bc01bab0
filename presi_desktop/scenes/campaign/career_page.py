"""The career between runs: the map with its stars, and the start of a run for President."""

import re
from functools import partial

from pygame import FRect

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.career.campaign import Campaign
from presi_desktop.career.promises import PROMISES
from presi_desktop.career.rewards import REWARDS
from presi_desktop.career.run import HIGHEST_STAKES, Run
from presi_desktop.career.stars import Star, star_key, stars_of
from presi_desktop.career.venues import VENUES, Venue
from presi_desktop.rules import Problem
from presi_desktop.storage.history.profiles import profile_name
from presi_desktop.text import N_, _, join_sentences
from presi_desktop.text.campaign import how_to_win, stakes_name, stakes_text
from presi_desktop.text.challenges import reward_name, stars_name
from presi_desktop.text.rule_cards import rule_card

from ..art.venues import venue_picture
from ..house_rules.rule_card import draw_rule_card
from ..seating.people import People
from ..solo.solo_page import Foot, Openers, SoloPage
from ..stage.promise_badges import draw_badge
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.messages import Prompt
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import centred
from ..toolkit.ui.form import Control
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Icon,
    Radius,
    Space,
    align,
    columns,
    cut_bottom,
    grid,
    line_height,
    pad,
    rows,
)
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Look, Ui
from .briefing import draw_star_list
from .cards import draw_stars
from .country import draw_country
from .newspaper import Newspaper
from .run_page import RunPage

_SIDE_WIDTH, _STAR_LIST, _ACROSS = 300, 140, 6


class CareerPage(SoloPage):
    title = N_("Career")

    def __init__(self, stack: Stack, people: People, scheduler: Scheduler, opens: Openers) -> None:
        super().__init__(stack, people, scheduler, opens)
        self.venue: Venue | None = None
        self._stakes = self.campaign.open_stakes

    def load(self) -> None:
        self.campaign = Campaign(self._people.history, self._people.profile_id)
        self._stars = stars_of(self._people.history, self._people.profile_id)

    def open_run(self, key: str | None = None) -> None:
        """Open the newspaper of the run with that `key` if it is over, or else the current run."""
        if (run := self.campaign.named(key or "")) and run.is_over:
            self._show_newspaper(run)
        elif self.campaign.current:
            self.stack.push(RunPage(self.stack, self._people, self._opens, self._show_newspaper))

    def draw_body(self, ui: Ui, body: FRect) -> Foot:
        country, side = columns(body, FILL, _SIDE_WIDTH, gap=Space.M)
        for venue, spot in (spots := draw_country(ui, country)).items():
            self._draw_venue(ui, spot, venue)
        if (run := self.campaign.current) and run.visits:
            here = spots[run.visits[-1].stop.venue]
            self.profiles.draw_portrait(ui, self._people.player, 0, here.topright, here.h * 0.6)
        ui.box(side, theme.STRIPE, Radius.BOX)
        room = pad(side, Space.L, Space.M)
        if not self.campaign.current and self.campaign.runs:
            button, room = cut_bottom(room, Height.SMALL, Space.S)
            read = partial(self._show_newspaper, self.campaign.runs[-1])
            ui.button("paper", button, _("Your last run"), read, icon="scroll", size=Font.LABEL)
        if not self.campaign.current and self.campaign.open_stakes > 1:
            picker, room = cut_bottom(room, Height.SMALL, Space.S)
            open_stakes, choose = (
                range(1, self.campaign.open_stakes + 1),
                partial(setattr, self, "_stakes"),
            )
            ui.choice(
                "stakes", picker, open_stakes, self._stakes, stakes_name, choose, label=_("Stakes")
            )
        ui.set_topic(self.venue)
        self._draw_about(ui, room) if self.venue is None else self._draw_goals(ui, room, self.venue)
        ui.set_topic(None)
        if self.campaign.current:
            return Foot(
                self._note(),
                (Choice("play", _("Continue the run"), self.open_run, Look.PRIMARY, "play"),),
            )
        buttons = (
            Choice("number", _("A friend's run…"), self._ask_for_number, Look.QUIET),
            Choice("play", _("Run for President"), self._begin, Look.PRIMARY, "play"),
        )
        return Foot(self._note(), buttons)

    def _draw_venue(self, ui: Ui, rect: FRect, venue: Venue) -> None:
        earned, chosen = (
            sum(star_key(venue, star) in self._stars for star in Star),
            venue is self.venue,
        )
        choose = partial(setattr, self, "venue", None if chosen else venue)
        control = Control(
            f"table:{venue.key}",
            rect,
            _(venue.name),
            choose,
            value=stars_name(earned),
            chosen=chosen,
        )
        if ui.declare(control, rect.h / 2) or chosen:
            ui.box(
                pad(rect, -Space.XS), "#0e161c70", rect.h, theme.GOLD if chosen else theme.TEXT, 3
            )
        ui.picture(venue_picture(venue.key, ui.px(rect.h * 0.86)), (rect.centerx, rect.centery - 3))
        strip = centred((rect.centerx, rect.bottom + 2), 3 * Icon.SMALL + Space.M, Icon.MEDIUM + 1)
        ui.box(strip, theme.INK, strip.h / 2)
        draw_stars(ui, pad(strip, 0, 2.5), venue, self._stars)

    def _draw_about(self, ui: Ui, room: FRect) -> None:
        """What a run is or, for somebody who knows, the promises that they have kept."""
        kept = {key for run in self.campaign.runs if run.is_over for key in run.promises}
        room = draw_paragraph(
            ui, room, _("Run for President"), Font.SUBTITLE, theme.GOLD, bold=True, gap=Space.XS
        )
        about = _(
            "Nine of these twelve tables, in about half an hour. Between them you pick promises, "
            "which bend the rules your way:"
        )
        count = _("Promises kept to the end of a run: {count} of {all}").format(
            count=len(kept), all=len(PROMISES)
        )
        for text in filter(
            None, (stakes_text(self._stakes), count) if kept else (how_to_win(), about)
        ):
            room = draw_paragraph(ui, room, text, Font.LABEL, gap=Space.S)
        size = min(room.w / _ACROSS, room.h * _ACROSS / len(PROMISES))
        for key, cell in zip(PROMISES, grid(room, len(PROMISES), size, _ACROSS), strict=True):
            cell = align(cell, size - Space.XS, size - Space.XS)
            if key in kept or not kept:
                draw_badge(ui, key, cell)
            else:
                ui.box(pad(cell, 2), theme.STRIPE, size, theme.LINE, 2)

    def _draw_goals(self, ui: Ui, room: FRect, venue: Venue) -> None:
        name, rule, stars = rows(room, line_height(Font.SUBTITLE), FILL, _STAR_LIST, gap=Space.S)
        draw_label(ui, name, _(venue.name), Font.SUBTITLE, theme.GOLD, bold=True)
        card = rule_card(venue.rules, venue.rule, ui.terms)
        draw_rule_card(ui, rule, card, self.preferences.four_colour)
        draw_star_list(ui, stars, venue, self._stars)

    def _note(self) -> str:
        total = len(self._stars)
        text = _("{count} of {all} stars.").format(count=total, all=len(VENUES) * len(Star))
        if reward := next((each for each in REWARDS if each.stars > total), None):
            name = reward_name(reward, self.stack.terms.pack)
            return join_sentences(
                text, _("With {count} you get {reward}.").format(count=reward.stars, reward=name)
            )
        return text

    def _ask_for_number(self) -> None:
        def check(text: str) -> str:
            digits = "".join(text.split())
            if not (re.fullmatch(r"\d{6}", digits) and int(digits[0]) <= HIGHEST_STAKES):
                raise Problem(N_("A run's number has six digits, and starts with 0, 1, 2 or 3."))
            return digits

        title, begin = _("The number of a friend's run"), lambda digits: self._begin(int(digits))
        self.stack.push(Prompt(self.stack, title, "", check, begin, 12, _("Start")))

    def _begin(self, number: int | None = None) -> None:
        people = self._people
        if people.profile_id is None:  # A run is kept in a profile, from its first choice on.
            with people.editing():
                people.history.create_profile(profile_name(people.player, 0))
        self.stack.pop_to(self)
        self.load()
        if people.profile_id and not self.campaign.current:
            self.campaign.begin(
                self.campaign.new_number(self._stakes) if number is None else number
            )
            people.failures.report_if_refused()
            self.load()
        self.open_run()

    def _show_newspaper(self, run: Run) -> None:
        self.stack.pop_to(self)
        self.load()
        self._stakes = min(self.campaign.open_stakes, run.stakes + run.is_won)
        self.stack.push(
            Newspaper(self.stack, run, self._people.player, self.campaign.ended(run), self._begin)
        )
