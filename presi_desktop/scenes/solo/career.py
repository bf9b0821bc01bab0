"""The career's map, and the chosen table beside it."""

from functools import partial

from pygame import FRect

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.career.career import CareerProgress, Star
from presi_desktop.career.venues import VENUES, Venue, venue_named
from presi_desktop.storage.history import origins
from presi_desktop.text import N_, _, join_sentences, join_words, labelled, ngettext
from presi_desktop.text.challenges import reward_name, star_text, stars_name
from presi_desktop.text.options import rule_set_label
from presi_desktop.text.players import role_name, with_titles
from presi_desktop.text.rule_cards import rule_name

from ..art.career_map import STOPS, VIEW, career_map
from ..art.venues import venue_picture
from ..seating.people import People
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import centred
from ..toolkit.ui.form import Control, Dimmed
from ..toolkit.ui.labels import draw_caption, draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Icon,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    line_height,
    pad,
    rows,
)
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Look, Ui
from .briefing import Briefing
from .solo_page import Foot, Openers, SoloPage

_SIDE_WIDTH = 300
_STOP = 74  # the size of a table's picture on the smallest map
_FACE = 44
_STAR_ROW = 44


class CareerPage(SoloPage):
    title = N_("Career")

    def __init__(
        self,
        stack: Stack,
        people: People,
        scheduler: Scheduler,
        opens: Openers,
        just_played: str | None,
    ) -> None:
        super().__init__(stack, people, scheduler, opens)
        played = venue_named(just_played)
        unbeaten = played and not self.progress.has(played, Star.WIN)
        self._choose(played if played and unbeaten else self.progress.next_venue)

    def load(self) -> None:
        self.progress = CareerProgress.of(self._people.history, self._people.profile_id)

    def _choose(self, venue: Venue) -> None:
        self.venue, store = venue, self._people.history.progress
        self._unfinished = store.unfinished(self._people.profile_id, origins.of_career(venue.key))

    def draw_body(self, ui: Ui, body: FRect) -> Foot:
        country, side = columns(body, FILL, _SIDE_WIDTH, gap=Space.M)
        ui.picture(career_map(ui.pixels(country).size, ui.px(Radius.BOX)), country.center)
        if ui.high_contrast:
            ui.box(country, "#000000", Radius.BOX, theme.LINE, alpha=0.7)
        size = _STOP * country.h / VIEW[1]
        for venue, (x, y) in zip(VENUES, STOPS, strict=True):
            at = (country.x + x * country.w / VIEW[0], country.y + y * country.h / VIEW[1])
            self._draw_stop(ui, centred(at, size, size), venue)
        self._draw_side(ui, side)
        return Foot(self._note(), self._buttons())

    def _draw_stop(self, ui: Ui, rect: FRect, venue: Venue) -> None:
        progress, key = self.progress, f"table:{venue.key}"
        earned = [progress.has(venue, star) for star in Star]
        state = stars_name(sum(earned)) if progress.is_open(venue) else self._why_closed(venue)
        control = Control(key, rect, _(venue.name), partial(self._choose, venue), value=state)
        control.chosen = venue is self.venue
        hovered = ui.declare(control, rect.h / 2)
        if venue is self.venue or hovered:
            ring = theme.GOLD if venue is self.venue else theme.TEXT
            ui.box(pad(rect, -Space.XS), "#0e161c70", rect.h, ring, 3)
        picture = venue_picture(venue.key, ui.px(rect.h * 0.86), grey=not progress.is_open(venue))
        ui.picture(picture, (rect.centerx, rect.centery - 3))
        under = (rect.centerx, rect.bottom + 2)
        if not progress.is_open(venue):
            with ui.unspoken():
                ui.pill(
                    str(venue.stars_to_open), under, Font.TINY, theme.INK, theme.MUTED, icon="lock"
                )
            return
        strip = centred(under, 3 * Icon.SMALL + Space.M, Icon.MEDIUM + 1)
        ui.box(strip, theme.INK, strip.h / 2)
        for has, cell in zip(earned, columns(pad(strip, 6, 0), FILL, FILL, FILL), strict=True):
            _draw_star(ui, cell, has, Icon.SMALL - 2)

    def _draw_side(self, ui: Ui, side: FRect) -> None:
        venue = self.venue
        ui.set_topic(venue.key)
        ui.box(side, theme.STRIPE, Radius.BOX)
        heading, caption = line_height(Font.SUBTITLE), line_height(Font.LABEL) + Space.XS
        name, about, _gap, rule, _gap, rivals, _gap, stars = rows(
            pad(side, Space.L, Space.M),
            heading,
            line_height(Font.SMALL),
            FILL,
            caption + line_height(Font.LARGE),
            FILL,
            caption + _FACE + line_height(Font.TINY),
            FILL,
            caption + len(Star) * _STAR_ROW,
        )
        draw_label(ui, name, _(venue.name), Font.SUBTITLE, theme.GOLD, bold=True)
        length = ngettext("{count} round", "{count} rounds", venue.rounds).format(
            count=venue.rounds
        )
        draw_label(ui, about, f"{rule_set_label(venue.preset)} · {length}", Font.SMALL, theme.MUTED)
        rule = draw_caption(ui, rule, _("New rule"))
        draw_label(ui, rule, rule_name(venue.rules, venue.rule, ui.terms), Font.LARGE, bold=True)
        with ui.unspoken():
            rivals = draw_caption(ui, rivals, _("Rivals"))
        ui.describe(labelled(_("Rivals"), join_words([who.name for who in venue.rivals])))
        self._draw_rivals(ui, rivals)
        cells = rows(draw_caption(ui, stars, _("Stars")), *[FILL] * len(Star))
        for star, row in zip(Star, cells, strict=True):
            icon, words = cut_left(row, Icon.LARGE, Space.S)
            has, text = self.progress.has(venue, star), star_text(venue, star, ui.terms)
            _draw_star(ui, icon, has, Icon.LARGE)
            words = align(words, height=ui.paragraph_height(text, words.w, Font.LABEL))
            with ui.unspoken():
                draw_paragraph(ui, words, text, Font.LABEL, theme.GOLD if has else theme.TEXT)
            ui.describe(labelled(_("Earned"), text) if has else text)
        ui.set_topic(None)

    def _draw_rivals(self, ui: Ui, row: FRect) -> None:
        most = max(len(venue.rivals) for venue in VENUES)
        cells = columns(row, *[FILL] * most, gap=2)
        for seat, (who, cell) in enumerate(zip(self.venue.rivals, cells, strict=False), 1):
            face, name = rows(cell, _FACE, FILL)
            ui.declare(Control(f"rival{seat}", cell, who.name, value=role_name(who.role)))
            self._people.profiles.draw_portrait(ui, who, seat, face.center, _FACE)
            draw_label(ui, name, who.name, Font.TINY, anchor="center")
            if ui.form.active == f"rival{seat}":
                ui.tip(role_name(who.role), cell)

    def _why_closed(self, venue: Venue) -> str:
        return _("Opens at {stars}").format(stars=stars_name(venue.stars_to_open))

    def _note(self) -> str:
        total, reward = self.progress.total, self.progress.next_reward
        if not total:
            return with_titles(
                N_("From {loser} to President. Stars open the tables ahead."), self.stack.terms
            )
        text = _("{count} of {all} stars.").format(count=total, all=len(VENUES) * len(Star))
        if reward:
            promise = _("With {count} you get {reward}.")
            return join_sentences(
                text,
                promise.format(
                    count=reward.stars, reward=reward_name(reward, self.stack.terms.pack)
                ),
            )
        return text

    def _buttons(self) -> tuple[Choice, ...]:
        stack, venue = self.stack, self.venue
        if not self.progress.is_open(venue):
            return (
                Choice(
                    "play",
                    self._why_closed(venue),
                    Dimmed(_("Stars open the tables ahead.")),
                    Look.PRIMARY,
                    "lock",
                ),
            )
        brief = partial(stack.push, Briefing(stack, venue, self._people.player, self._opens.start))
        if self._unfinished is None:
            return (Choice("play", _("Take a seat"), brief, Look.PRIMARY, "play"),)
        go_on = partial(self._opens.resume, self._unfinished)
        return (
            Choice("play", _("Start again"), brief),
            Choice("continue", _("Continue"), go_on, Look.PRIMARY, "play"),
        )


def _draw_star(ui: Ui, cell: FRect, earned: bool, size: float) -> None:
    ui.icon(
        "full_star" if earned else "star", cell.center, size, theme.GOLD if earned else theme.FAINT
    )
