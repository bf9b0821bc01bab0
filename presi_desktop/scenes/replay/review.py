"""The review of one seat's round: how its prospects went, and the decisions that cost most."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.bots.coach.review import Decision, Grade, decisions_in, grading_jobs
from presi_desktop.bots.scheduler import Ticket
from presi_desktop.rules import Match, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.wording import _, decimal, pgettext
from presi_desktop.wording.cards import combo_name
from presi_desktop.wording.coach import move_label, reason
from presi_desktop.wording.players import place_name, seat_names

from ..core.scene import Scene
from ..core.services import Services
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..ui import charts, theme
from ..ui.canvas import centred
from ..ui.form import Control
from ..ui.page import Choice, footer, paint_felt, sheet
from ..ui.widgets import Look, Ui
from . import ReplayScene

_MOST_FLAGS = 3


class Review(Scene):
    def __init__(self, services: Services, match: Match, practise: Callable[[Match], None]) -> None:
        """`match` has only finished rounds. The last of them comes up first."""
        super().__init__(services)
        self._match = match
        self._practise = practise
        self._names = seat_names(match.seats)
        self._results = match.standing.results
        humans = [seat for seat, who in enumerate(match.seats) if who.is_human]
        self._seats = humans or list(range(match.players))
        self._tickets: list[Ticket[Grade | None]] = []
        self._graded = 0
        self._start(len(self._results), self._seats[0])

    @property
    def done(self) -> bool:
        return self._graded == len(self._tickets)

    def update(self, seconds: float) -> bool:
        self.services.scheduler.poll()
        before, self._graded = self._graded, sum(ticket.done for ticket in self._tickets)
        return self._graded != before

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        start = self._match.until(self._round, 0)
        return start.rules, start.standing.decrees

    def close(self) -> None:
        for ticket in self._tickets:
            self.services.scheduler.cancel(ticket)

    def draw(self, ui: Ui) -> None:
        paint_felt(ui, self.services.preferences.cloth)
        body = sheet(ui, pgettext("title", "Review"), 920, 430)
        picker, count = FRect(body.right - 210, body.y - 52, 210, 40), len(self._results)

        def round_name(number: int) -> str:
            return _("Round {number} of {count}").format(number=number, count=count)

        turn_to = partial(self._start, seat=self._seat)
        ui.choice("round", picker, range(1, count + 1), self._round, round_name, turn_to)
        if len(self._seats) > 1:
            name, sit = self._names.__getitem__, partial(self._start, self._round)
            ui.choice("seat", picker.move(-220, 0), self._seats, self._seat, name, sit)
        graded = [
            (d, t.result) for d, t in zip(self._decisions, self._tickets, strict=True) if t.result
        ]
        flagged = sorted(
            (pair for pair in graded if pair[1].better), key=lambda pair: -pair[1].loss
        )
        flagged = flagged[:_MOST_FLAGS] if self.done else []
        self._draw_chart(
            ui, FRect(*body.topleft, 390, body.h), graded, [d for d, _grade in flagged]
        )
        room = FRect(body.x + 406, body.y, body.w - 406, body.h)
        for index, pair in enumerate(flagged):
            step = (room.h + 10) / _MOST_FLAGS
            self._draw_flag(
                ui, FRect(room.x, room.y + index * step, room.w, step - 10), index, *pair
            )
        if not flagged:
            self._draw_status(ui, room, len(graded))
        leave = Choice("back", _("Back") if self.done else _("Cancel"), self.back, Look.PRIMARY)
        footer(ui, body, right=[leave])
        note = _("Judged by what you could know at the time, not by how the cards lay.")
        ui.text(note, (body.x, body.bottom + 38), 14, theme.MUTED, width=body.w - 160)

    def _draw_chart(
        self, ui: Ui, room: FRect, graded: list[tuple[Decision, Grade]], flagged: list[Decision]
    ) -> None:
        players, place = len(self._names), self._results[self._round - 1].places.index(self._seat)
        ui.box(room, theme.STRIPE, 12)
        title = _("Expected place of {name}").format(name=self._names[self._seat])
        ui.text(title, (room.x + 14, room.y + 22), 15, bold=True, width=room.w - 28)
        steps = max(1, len(self._decisions))
        values = [(float(self._decisions.index(d)), grade.expected) for d, grade in graded]
        values += [(float(len(self._decisions)), place + 1.0)] * self.done
        ends = [charts.Tick(0, _("First choice")), charts.Tick(steps, _("Finish"))]
        ticks = [charts.Tick(index + 1, place_name(index)) for index in range(players)]
        plot = FRect(room.x + 8, room.y + 50, room.w - 28, room.h - 62)
        across, up = charts.Axis(0, steps, ends), charts.Axis(players, 1, ticks)
        points = charts.line_chart(ui, plot, values, across, up, theme.GOLD)
        for (decision, _grade), point in zip(graded, points, strict=False):
            if decision in flagged:
                _draw_number(ui, flagged.index(decision), point)

    def _draw_flag(self, ui: Ui, rect: FRect, index: int, decision: Decision, grade: Grade) -> None:
        assert grade.better is not None
        view, better, show = decision.view, grade.better, partial(self._show, decision, grade)
        hovered = ui.declare(Control(f"flag{index}", rect, _("Show it"), show), 12)
        ui.box(rect, theme.RAISED_HOVER if hovered else theme.RAISED, 12, theme.LINE)
        _draw_number(ui, index, (rect.x + 24, rect.y + 23))
        if view.top is None:
            moment = _("On your lead")
        else:
            moment = _("Facing {cards}").format(cards=combo_name(view.top))
        loss = _("Cost {loss} places").format(loss=decimal(grade.loss))
        cost = ui.text(
            loss, (rect.right - 14, rect.y + 23), 14, theme.RED, bold=True, anchor="midright"
        )
        ui.text(moment, (rect.x + 44, rect.y + 23), 15, bold=True, width=cost.x - rect.x - 54)
        half = (rect.w - 28) / 2
        sides = (
            (_("You chose"), decision.move, theme.MUTED),
            (_("Better"), better.move, theme.GREEN),
        )
        for column, (heading, move, colour) in enumerate(sides):
            x, cards = rect.x + 14 + column * half, move.cards[:4]
            room = half - 44 - 12 * len(cards)
            above = ui.text(heading, (x, rect.y + 56), 12, colour, bold=True, width=room)
            label = ui.text(move_label(view, move), (x, rect.y + 75), 14, width=room)
            for number, card in enumerate(cards):
                pose = Pose(max(above.right, label.right) + 28 + 12 * number, rect.y + 66, 34)
                draw_card(ui, card, pose, self.services.preferences)
        ui.paragraph(
            reason(better, self._names), (rect.x + 14, rect.y + 96), rect.w - 50, 13, theme.MUTED
        )
        ui.icon("right", (rect.right - 20, rect.bottom - 20), 16, theme.GOLD)

    def _draw_status(self, ui: Ui, room: FRect, graded: int) -> None:
        x, y = room.center
        if not self.done:
            heading, text = _("Playing your decisions out…"), ""
            share = self._graded / len(self._tickets)
            charts.bar(ui, centred((x, y + 30), 300, 10), share, theme.GOLD)
        elif graded < len(self._tickets):
            heading, text = (
                _("The review stopped early"),
                _("Choose the round again to try once more."),
            )
        else:
            ui.emblem("trophy", (x, y - 70), 76)
            heading = _("Well played")
            text = _("No decision in this round was clearly a mistake.")
        ui.text(heading, (x, y - 4), 20, theme.GOLD, bold=True, anchor="center", width=room.w)
        ui.paragraph(text, (room.x + 30, y + 20), room.w - 60, 15, theme.MUTED, centre=True)

    def _start(self, number: int, seat: int) -> None:
        self.close()
        self._round, self._seat, self._graded = number, seat, 0
        self._decisions = decisions_in(self._match, number, seat)
        # Grading in this process would freeze the window, so a failed job is left ungraded.
        self._tickets = [
            self.services.scheduler.submit(job, _nothing) for job in grading_jobs(self._decisions)
        ]

    def _show(self, decision: Decision, grade: Grade) -> None:
        assert grade.better is not None
        viewer = ReplayScene(self.services, self._match, self._seat, self._practise)
        better = move_label(decision.view, grade.better.move)
        viewer.go_to(decision.round, decision.index)
        viewer.point_out(grade.better.move.cards, f"{better}. {reason(grade.better, self._names)}")
        self.services.stack.push(viewer)


def _nothing() -> Grade | None:
    return None


def _draw_number(ui: Ui, index: int, at: tuple[float, float]) -> None:
    ui.box(centred(at, 24, 24), theme.RED, 12, theme.INK)
    ui.text(str(index + 1), at, 14, theme.INK, bold=True, anchor="center")
