"""The review of one seat's round: a chart of its expected place, and its worst mistakes."""

from functools import partial

from pygame import FRect

from presi_desktop.bots.coach.review import (
    Decision,
    Grade,
    decisions_in,
    grading_jobs,
    seats_to_review,
)
from presi_desktop.bots.scheduler import Ticket
from presi_desktop.rules import Match, Move, Rules, View
from presi_desktop.rules.attendance import Attendance
from presi_desktop.rules.decrees import Decree
from presi_desktop.session.practice import Exercise, Practise
from presi_desktop.wording import _, decimal, pgettext
from presi_desktop.wording.cards import combo_name
from presi_desktop.wording.coach import move_label, reason
from presi_desktop.wording.players import place_name, seat_names

from ..art.cards import ASPECT
from ..core.scene import Scene
from ..core.services import Services
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..ui import charts, theme
from ..ui.canvas import centred
from ..ui.form import Control
from ..ui.labels import draw_label, draw_paragraph
from ..ui.layout import (
    FILL,
    Font,
    Icon,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    cut_right,
    cut_top,
    left_of,
    line_height,
    pad,
    right_of,
    rows,
    span,
    text_rows,
)
from ..ui.page import Choice, footer, header_row, paint_felt, sheet
from ..ui.widgets import Look, Ui
from . import ReplayScene

_MOST_MISTAKES = 3
_SIZE = (920, 432)
_PICKER_WIDTH = 210
_CHART_WIDTH = 390
_CARD_WIDTH, _CARD_OVERLAP, _MOST_CARDS = 34, 22, 4
_TROPHY = 76
_PROGRESS_BAR = (300, 10)


class Review(Scene):
    def __init__(self, services: Services, match: Match, practise: Practise) -> None:
        """`match` has only finished rounds. The review opens at the last of them."""
        super().__init__(services)
        self._match = match
        self._practise = practise
        self._attendance = Attendance.of(match.record())
        self._results = match.standing.results
        self._tickets: list[Ticket[Grade | None]] = []
        self._graded = 0
        self._start(len(self._results))

    @property
    def done(self) -> bool:
        return self._graded == len(self._tickets)

    def update(self, seconds: float) -> bool:
        self.services.scheduler.poll()
        before, self._graded = self._graded, sum(ticket.done for ticket in self._tickets)
        return self._graded != before

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self._round_start.rules, self._round_start.standing.decrees

    def close(self) -> None:
        for ticket in self._tickets:
            self.services.scheduler.cancel(ticket)

    def draw(self, ui: Ui) -> None:
        paint_felt(ui, self.services.preferences.cloth)
        body = sheet(ui, pgettext("title", "Review"), *_SIZE)
        _title, seat_picker, picker = columns(
            header_row(body), FILL, _PICKER_WIDTH, _PICKER_WIDTH, gap=Space.S
        )
        count = len(self._results)

        def round_name(number: int) -> str:
            return _("Round {number} of {count}").format(number=number, count=count)

        turn_to = partial(self._start, seat=self._seat)
        ui.choice(
            "round", picker, range(1, count + 1), self._round, round_name, turn_to, label=_("Round")
        )
        if len(self._seats) > 1:
            name, sit = self._names.__getitem__, partial(self._start, self._round)
            ui.choice("seat", seat_picker, self._seats, self._seat, name, sit, label=_("Seat"))
        graded, mistakes = self._grades(), self._mistakes()
        chart, room = cut_left(body, _CHART_WIDTH, Space.L)
        self._draw_chart(ui, chart, graded, [d for d, _grade in mistakes])
        cells = rows(room, *[FILL] * _MOST_MISTAKES, gap=Space.S)
        for index, pair in enumerate(mistakes):
            self._draw_mistake(ui, cells[index], index, *pair)
        if not mistakes:
            self._draw_status(ui, room, len(graded))
        leave = Choice("back", _("Back") if self.done else _("Cancel"), self.back, Look.PRIMARY)
        beside = footer(ui, body, right=[leave])
        note = _("Judged by what you could know at the time, not by how the cards lay.")
        draw_label(ui, beside, note, Font.LABEL, theme.MUTED)

    def _grades(self) -> list[tuple[Decision, Grade]]:
        pairs = zip(self._decisions, self._tickets, strict=True)
        return [(decision, ticket.result) for decision, ticket in pairs if ticket.result]

    def _mistakes(self) -> list[tuple[Decision, Grade]]:
        """The costliest, once every decision has been graded."""
        flagged = [pair for pair in self._grades() if pair[1].better and self.done]
        return sorted(flagged, key=lambda pair: -pair[1].loss)[:_MOST_MISTAKES]

    def _draw_chart(
        self, ui: Ui, room: FRect, graded: list[tuple[Decision, Grade]], mistakes: list[Decision]
    ) -> None:
        players, place = len(self._names), self._results[self._round - 1].places.index(self._seat)
        ui.box(room, theme.STRIPE, Radius.BOX)
        title = _("Expected place of {name}").format(name=self._names[self._seat])
        heading, plot = cut_top(pad(room, Space.L, Space.M), line_height(Font.BODY), Space.L)
        draw_label(ui, heading, title, bold=True)
        steps = max(1, len(self._decisions))
        values = [(float(self._decisions.index(d)), grade.expected) for d, grade in graded]
        values += [(float(len(self._decisions)), place + 1.0)] * self.done
        ends = [charts.Tick(0, _("First choice")), charts.Tick(steps, _("Finish"))]
        ticks = [charts.Tick(index + 1, place_name(index)) for index in range(players)]
        across, up = charts.Axis(0, steps, ends), charts.Axis(players, 1, ticks)
        points = charts.line_chart(ui, plot, values, across, up, theme.GOLD)
        for (decision, _grade), point in zip(graded, points, strict=False):
            if decision in mistakes:
                _draw_number(ui, mistakes.index(decision), point)

    def _draw_mistake(
        self, ui: Ui, rect: FRect, index: int, decision: Decision, grade: Grade
    ) -> None:
        assert grade.better is not None
        view, better, show = decision.view, grade.better, partial(self._show, decision, grade)
        hovered = ui.declare(Control(f"flag{index}", rect, _("Show it"), show), Radius.BOX)
        ui.box(rect, theme.RAISED_HOVER if hovered else theme.RAISED, Radius.BOX, theme.LINE)
        header, moves, explanation = rows(
            pad(rect, Space.M, Space.S),
            Icon.LARGE + Space.XS,
            _CARD_WIDTH * ASPECT,
            FILL,
            gap=Space.XS,
        )
        number, line = cut_left(header, Icon.LARGE, Space.S)
        _draw_number(ui, index, number.center)
        if view.top is None:
            moment = _("On your lead")
        else:
            moment = _("Facing {cards}").format(cards=combo_name(view.top))
        loss = _("Cost {loss} places").format(loss=decimal(grade.loss))
        cost = draw_label(ui, line, loss, Font.LABEL, theme.RED, bold=True, anchor="midright")
        draw_label(ui, left_of(cost, line, Space.S), moment, bold=True)
        left, right = columns(moves, FILL, FILL, gap=Space.S)
        self._draw_move(ui, left, _("You chose"), theme.MUTED, view, decision.move)
        self._draw_move(ui, right, _("Better"), theme.GREEN, view, better.move)
        arrow, words = cut_right(explanation, Icon.SMALL, Space.S)
        draw_paragraph(ui, words, reason(better, self._names), Font.SMALL, theme.MUTED)
        ui.icon("right", arrow.center, Icon.SMALL, theme.GOLD)

    def _draw_move(
        self, ui: Ui, cell: FRect, heading: str, colour: str, view: View, move: Move
    ) -> None:
        """A move in words, followed by its cards."""
        cards = move.cards[:_MOST_CARDS]
        _cards, words = cut_right(cell, span(len(cards), _CARD_WIDTH, -_CARD_OVERLAP), Space.S)
        top, bottom = text_rows(words, Font.TINY, Font.LABEL)
        written = draw_label(ui, top, heading, Font.TINY, colour, bold=True)
        written.union_ip(draw_label(ui, bottom, move_label(view, move), Font.LABEL))
        beside = right_of(written, cell, Space.S)
        places = columns(beside, *[_CARD_WIDTH] * len(cards), gap=-_CARD_OVERLAP)
        for card, place in zip(cards, places, strict=True):
            draw_card(ui, card, Pose(*place.center, _CARD_WIDTH), self.services.preferences)

    def _draw_status(self, ui: Ui, room: FRect, graded: int) -> None:
        heights = (_TROPHY, line_height(Font.SUBTITLE), _TROPHY)
        _above, trophy, title, under, _below = rows(
            pad(room, Space.XL), FILL, *heights, FILL, gap=Space.M
        )
        if not self.done:
            heading, text = _("Playing your decisions out…"), ""
            share = self._graded / len(self._tickets)
            charts.bar(ui, align(under, *_PROGRESS_BAR, "midtop"), share, theme.GOLD)
        elif graded < len(self._tickets):
            heading, text = (
                _("The review stopped early"),
                _("Choose the round again to try once more."),
            )
        else:
            ui.emblem("trophy", trophy.center, _TROPHY)
            heading = _("Well played")
            text = _("No decision in this round was clearly a mistake.")
        draw_label(ui, title, heading, Font.SUBTITLE, theme.GOLD, bold=True, anchor="center")
        draw_paragraph(ui, under, text, Font.BODY, theme.MUTED, centre=True)

    def _start(self, number: int, seat: int | None = None) -> None:
        self.close()
        seats = self._attendance.seats_in(number)
        self._names, self._seats = seat_names(seats), seats_to_review(seats)
        seat = seat if seat is not None and seat in self._seats else self._seats[0]
        self._round, self._seat, self._graded = number, seat, 0
        self._round_start = self._match.until(number, 0)
        self._decisions = decisions_in(self._match, number, seat)
        # Grading in this process would freeze the window, so a failed job is left ungraded.
        self._tickets = [
            self.services.scheduler.submit(job, _ungraded) for job in grading_jobs(self._decisions)
        ]

    def _show(self, decision: Decision, grade: Grade) -> None:
        assert grade.better is not None
        mistakes = [
            Exercise(self._match, d.round, d.index, self._seat) for d, _g in self._mistakes()
        ]
        viewer = ReplayScene(self.services, self._match, self._practise, mistakes)
        move = grade.better.move
        better = move_label(decision.view, move)
        viewer.go_to(decision.round, decision.index, self._seat)
        viewer.highlight(move.cards, f"{better}. {reason(grade.better, self._names)}")
        self.services.stack.push(viewer)


def _ungraded() -> Grade | None:
    return None


def _draw_number(ui: Ui, index: int, at: tuple[float, float]) -> None:
    ui.box(centred(at, Icon.LARGE, Icon.LARGE), theme.RED, Icon.LARGE / 2, theme.INK)
    ui.text(str(index + 1), at, Font.LABEL, theme.INK, bold=True, anchor="center")
