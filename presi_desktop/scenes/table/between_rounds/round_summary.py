"""The places, titles and points of a round, and each player's progress to the target."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from presi_desktop.i18n import agreeing
from presi_desktop.rules import Phase, View
from presi_desktop.rules.events import WentOut
from presi_desktop.table import Session
from presi_desktop.table.night import score_rows
from presi_desktop.text import N_, _, join_items, labelled, with_note
from presi_desktop.text.events import penalty_name
from presi_desktop.text.language import percent
from presi_desktop.text.players import (
    goal_now,
    names_for_player,
    place_name,
    points_name,
    seat_name,
    seat_names,
    title_name,
)
from presi_desktop.text.review import verdict
from presi_desktop.text.rule_sets import planned_text

from ...audio.sound import Sounds
from ...looking_back.accuracy import draw_accuracy
from ...stage.tween import ease_out
from ...toolkit.core.scene import Scene
from ...toolkit.core.stack import Stack
from ...toolkit.ui import theme
from ...toolkit.ui.form import Callback
from ...toolkit.ui.labels import draw_label, draw_paragraph
from ...toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Space,
    align,
    columns,
    cut_bottom,
    cut_left,
    fitted_rows,
    left_of,
    pad,
    span,
)
from ...toolkit.ui.page import Choice, footer, sheet
from ...toolkit.ui.widgets import Look, Ui
from .standings import ROW_HEIGHT, draw_place

_ONWARD = {
    Phase.DEAL: N_("Next round"),
    Phase.DECREE: N_("On to the decree"),
    Phase.OVER: N_("See who won"),
}
_GROWING = 0.9  # seconds in which the bars grow
_WIDTH = 928
_NAME_WIDTH = 156
_TITLE_WIDTH = 168
_GAIN_WIDTH = 48
_PENALTY_WIDTH = 84
_SCORE_WIDTH = 58
_LARGEST_EMBLEM = 32
_BAR = 12
_EARLIER_POINTS = "#a9853c"
_FEWEST_WITH_CABINET = 6
_CABINET_PLACES = slice(2, 4)


class SummaryActions(NamedTuple):
    go_on: Callback
    wait: Callable[[float], bool]  # for so many seconds
    again: Callback
    review: Callback
    manage: Callback | None
    pause: Callback


class RoundSummary(Scene):
    opaque = False
    guard = 0.4

    def __init__(
        self, stack: Stack, sounds: Sounds, session: Session, actions: SummaryActions
    ) -> None:
        super().__init__(stack)
        self._session = session
        self._actions = actions
        results = session.view(None).standing.results
        self._result = results[-1]
        self._seats = session.last_round_seats()
        self._ways_out = {e.place: e.cause for e in self._view.log if isinstance(e, WentOut)}
        self._names = names_for_player(self._seats, stack.profiles.form_of)
        self._your_place = (
            None if self._names.you is None else self._result.places.index(self._names.you)
        )
        # As the round ended, since the seats may change under the summary.
        ended = session.finished_rounds().end_of(len(results))
        self._scores = ended.scores
        self._away = [row for row in score_rows(ended) if row.left and row.player.who.is_human]
        self._reviewed = session.review_last_round()
        tunes = {0: "round_won", len(self._seats) - 1: "round_lost"}
        sounds.play("round" if self._your_place is None else tunes.get(self._your_place, "round"))

    @property
    def _view(self) -> View:
        return self._session.view(None)

    def update(self, seconds: float) -> bool:
        reviews = self._session.reviews
        reviewed = bool(reviews and reviews.update())
        return self._actions.wait(seconds) or reviewed or self.age - seconds < _GROWING

    def back(self) -> None:
        self._actions.pause()

    def draw(self, ui: Ui) -> None:
        view, count, actions = self._view, len(self._result.places), self._actions
        below = (Height.LARGE + Space.M) * bool(self._reviewed)
        height = span(count, ROW_HEIGHT, Space.XS) + below
        body = sheet(ui, self._title(), _WIDTH, height, self._note())
        strip, table = cut_bottom(body, below)
        if self._reviewed:
            self._draw_reviews(ui, align(strip, height=Height.LARGE, anchor="midbottom"))
        for place, row in enumerate(fitted_rows(table, count, ROW_HEIGHT, Space.XS)):
            self._draw_row(ui, row, place)
        choices = [
            Choice("leave", _("Save and leave"), self.stack.go_home),
            Choice("again", _("Play this deal again"), actions.again),
            Choice("review", _("Review"), actions.review, icon="chart"),
        ]
        if view.phase is not Phase.OVER and actions.manage:
            choices.append(Choice("manage", _("Manage table"), actions.manage, icon="people"))
        footer(
            ui, body, choices, [Choice("next", _(_ONWARD[view.phase]), actions.go_on, Look.PRIMARY)]
        )

    def _title(self) -> str:
        place, number = self._your_place, len(self._view.standing.results)
        if place is None:
            return _("Round {number}").format(number=number)
        text = (
            _("Round {number}: you finished {place}")
            if place
            else _("Round {number}: you are President!")
        )
        text = agreeing(text, self._names.form(self._result.places[place]))
        return text.format(number=number, place=place_name(place))

    def _note(self) -> str:
        view, places = self._view, self._view.standing.last_places
        if (planned := self._session.notes.next_rules) and view.phase is not Phase.OVER:
            return planned_text(view.rules, planned, self.terms)
        if self._away:
            away = (with_note(seat_name(r.player.who, 0), points_name(r.total)) for r in self._away)
            return "  ·  ".join([labelled(_("Sitting out"), join_items(away)), goal_now(view)])
        has_cabinet = len(places) >= _FEWEST_WITH_CABINET
        if view.rules.cabinet == "trade" and has_cabinet and view.phase is not Phase.OVER:
            trade, names = (
                _("{treasurer} and {secretary} trade a card"),
                seat_names(self._session.seats, self.profiles.form_of),
            )
            treasurer, secretary = (names[seat] for seat in places[_CABINET_PLACES])
            return f"{trade.format(treasurer=treasurer, secretary=secretary)}  ·  {goal_now(view)}"
        return goal_now(view)

    def _draw_reviews(self, ui: Ui, row: FRect) -> None:
        reviews, number = self._session.reviews, len(self._view.standing.results)
        assert reviews is not None
        reports = [report for seat in self._reviewed if (report := reviews.report(number, seat))]
        row = pad(row, Space.M, 0)
        if len(reports) < len(self._reviewed):
            if not any(reviews.has_failed(number, seat) for seat in self._reviewed):
                with ui.spoken(live=False):
                    draw_label(ui, row, _("Playing your decisions out…"), Font.LABEL, theme.MUTED)
        elif len(reports) == 1:
            draw_accuracy(ui, row, reports[0].accuracy, verdict(reports[0]))
        else:
            figures = [
                f"{self._names[each.seat]} {percent(each.accuracy)}"
                for each in sorted(reports, key=lambda each: -(each.accuracy or 0))
                if each.accuracy is not None
            ]
            text = _("Accuracy: {people}").format(people="  ·  ".join(figures))
            height = ui.paragraph_height(text, row.w, Font.LABEL)
            draw_paragraph(ui, align(row, height=height), text, Font.LABEL, theme.MUTED)

    def _draw_row(self, ui: Ui, row: FRect, place: int) -> None:
        result = self._result
        seat, title, won = result.places[place], result.titles[place], result.points[place]
        rest = draw_place(ui, row, place, self._seats, seat, self._names.you, self.profiles)
        name, office, gain, progress = columns(
            rest, _NAME_WIDTH, _TITLE_WIDTH, _GAIN_WIDTH, FILL, gap=Space.S
        )
        draw_label(ui, name, self._names.label(seat), Font.LARGE, bold=True)
        emblem, label = cut_left(office, _LARGEST_EMBLEM, Space.S)
        ui.emblem(title, emblem.center, min(emblem.size))
        draw_label(
            ui,
            label,
            title_name(title, ui.terms, self._names.form(seat)),
            Font.BODY,
            theme.TEXT if place else theme.GOLD,
        )
        penalties = {at: penalty_name(cause) for at, cause in self._ways_out.items()}
        if any(penalties.values()):
            cell, progress = cut_left(progress, _PENALTY_WIDTH, Space.S)
            if text := penalties.get(place):
                ui.pill(text, cell.center, Font.SMALL, theme.RED, theme.INK)
        if won:
            ui.pill(f"+{won}", gain.center, Font.LABEL, theme.GOLD, theme.ON_GOLD)
        score = self._scores[seat]
        ui.describe(points_name(score), beside=progress)
        with ui.unspoken():
            self._draw_score(ui, progress, score, won)

    def _draw_score(self, ui: Ui, rect: FRect, score: int, won: int) -> None:
        """A bar that grows by the points just won, and the score beside it."""
        target = self._view.rules.target_points
        most = max(target, *self._scores)
        track, figures = columns(rect, FILL, _SCORE_WIDTH, gap=Space.S)
        track = align(track, height=_BAR)
        growing = not self.preferences.reduced_motion
        grown = score - growing * won * (1 - ease_out(self.age / _GROWING))
        ui.box(track, theme.WELL, _BAR / 2, theme.LINE)
        for points, fill in ((grown, theme.GOLD), (score - won, _EARLIER_POINTS)):
            with ui.clipped(align(track, track.w * points / most, anchor="midleft")):
                ui.box(track, fill, _BAR / 2)
        text = f" / {target}" if target else ""
        out_of = draw_label(ui, figures, text, Font.SMALL, theme.MUTED, anchor="midright")
        figures = left_of(out_of, figures)
        draw_label(ui, figures, str(score), Font.HEADING, bold=True, anchor="midright")
