"""The review of one seat's round or match: how much was luck, and its worst mistakes."""

from functools import partial

from pygame import FRect

from presi_desktop.coach.report import Report, Step
from presi_desktop.coach.review import seats_to_review
from presi_desktop.rules import Match, Rules
from presi_desktop.rules.attendance import Attendance
from presi_desktop.rules.decrees import Decree
from presi_desktop.table.practice import Exercise, Practise
from presi_desktop.table.reviews import Reviews
from presi_desktop.text import _, join_sentences, labelled, pgettext
from presi_desktop.text.coach import move_label, reason
from presi_desktop.text.players import seat_names
from presi_desktop.text.review import step_text

from ..audio.sound import Sounds
from ..stage.coach_face import draw_coach
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import charts, theme
from ..toolkit.ui.canvas import Point
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Flex,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_top,
    line_height,
    pad,
    rows,
    text_rows,
)
from ..toolkit.ui.page import Choice, draw_page, footer, header_row
from ..toolkit.ui.widgets import Look, Ui
from .accuracy import draw_accuracy
from .mistakes import draw_mistake
from .replay import ReplayScene
from .review_pages import MOST_MISTAKES, Page, match_page, round_page
from .steps_chart import draw_legend

WHOLE_MATCH = 0  # in place of a round's number
_MOST_ROUNDS = 30  # the latest ones, in the review of a whole match
_SIZE = (1160, 520)
_PICKER_WIDTH = 210
_TOTAL_WIDTH = 76  # A wider figure takes room from the others.
_FACE = 76
_PROGRESS_BAR = (300, 10)


class Review(Scene):
    def __init__(
        self,
        stack: Stack,
        sounds: Sounds,
        match: Match,
        practise: Practise | None,
        reviews: Reviews,
        whole: bool = False,
    ) -> None:
        """`match` has only finished rounds. It opens at the last of them, or at the `whole`."""
        super().__init__(stack)
        self._sounds = sounds
        self._match = match
        self._practise = practise
        self._reviews = reviews
        self._attendance = Attendance.of(match.record())
        self._count = len(match.standing.results)
        self._wanted: list[tuple[int, int]] = []  # rounds, each with the seat in it
        self._person = -1
        self._progress = 0.0
        self.page: Page | None = None
        self._start(WHOLE_MATCH if whole and self._count > 1 else self._count)

    @property
    def done(self) -> bool:
        return self.page is not None or self._has_failed

    @property
    def _has_failed(self) -> bool:
        return any(self._reviews.has_failed(*which) for which in self._wanted)

    def update(self, seconds: float) -> bool:
        if self.done:
            return False
        self._reviews.update()
        before = self._progress
        self._go_on()
        return self.done or self._progress != before

    def mouse_move(self, point: Point) -> bool:
        return bool(self.page and not self.form.open_list and self.page.chart.point_at(point))

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self._round_start.rules, self._round_start.standing.decrees

    def close(self) -> None:
        for which in self._wanted:
            self._reviews.cancel(*which)

    def draw(self, ui: Ui) -> None:
        body = draw_page(ui, pgettext("title", "Review"), *_SIZE)
        self._draw_pickers(ui, header_row(body))
        if page := self.page:
            left, right = columns(body, Flex(1.2), FILL, gap=Space.M)
            self._draw_account(ui, left, page)
            cells = rows(right, *[FILL] * MOST_MISTAKES, gap=Space.S)
            for index, mistake in enumerate(page.mistakes):
                draw_mistake(ui, cells[index], index, mistake, self.preferences)
            if not page.mistakes:
                _draw_message(ui, right, _("No clear mistakes"), _without_mistakes(page))
        elif self._has_failed:
            _draw_message(ui, body, _("The review stopped early"), "")
        else:
            under = _draw_message(ui, body, _("Playing your decisions out…"), "")
            charts.bar(ui, align(under, *_PROGRESS_BAR, "midtop"), self._progress, theme.GOLD)
        leave = Choice("back", _("Back") if self.done else _("Cancel"), self.back, Look.PRIMARY)
        choices = [leave]
        if page and page.mistakes and self._practise:
            practise = partial(self._practise, self._exercises())
            choices.insert(0, Choice("practise", _("Practise the mistakes"), practise, icon="undo"))
        elif not page and self._has_failed:
            again = partial(self._start, self._round, self._seat)
            choices.insert(0, Choice("again", _("Try again"), again))
        note = _("Judged by what you could know at the time, not by how the cards lay.")
        draw_label(ui, footer(ui, body, right=choices), note, Font.LABEL, theme.MUTED)

    def _draw_pickers(self, ui: Ui, row: FRect) -> None:
        _title, seat_picker, picker = columns(row, FILL, _PICKER_WIDTH, _PICKER_WIDTH, gap=Space.S)

        def round_name(number: int) -> str:
            text = _("Round {number} of {count}") if number else _("The whole match")
            return text.format(number=number, count=self._count)

        numbers = range(WHOLE_MATCH if self._count > 1 else 1, self._count + 1)
        ui.choice("round", picker, numbers, self._round, round_name, self._start, label=_("Round"))
        if len(self._seats) > 1:
            name, sit = self._names.__getitem__, partial(self._start, self._round)
            ui.choice("seat", seat_picker, self._seats, self._seat, name, sit, label=_("Seat"))

    def _draw_account(self, ui: Ui, room: FRect, page: Page) -> None:
        ui.box(room, theme.STRIPE, Radius.BOX)
        heights = (Height.LARGE, Height.LARGE, FILL)
        top, totals, rest = rows(pad(room, Space.M), *heights, gap=Space.S)
        draw_accuracy(ui, top, page.accuracy, page.verdict)
        ui.describe(page.title)  # It says what the totals count.
        widths = (ui.text_width(figure, Font.LABEL, bold=True) for _h, figure, _l in page.totals)
        cells = columns(totals, *(Flex(max(_TOTAL_WIDTH, each)) for each in widths), gap=Space.XS)
        for (heading, figure, lost), cell in zip(page.totals, cells, strict=True):
            ui.box(cell, theme.WELL, Radius.SMALL)
            above, below = text_rows(pad(cell, Space.XS, 0), Font.TINY, Font.LABEL)
            colour = theme.RED if lost > 0 else theme.GREEN if lost else theme.TEXT
            with ui.unspoken():
                draw_label(ui, above, heading, Font.TINY, theme.MUTED, anchor="center")
                draw_label(ui, below, figure, Font.LABEL, colour, bold=True, anchor="center")
            ui.describe(labelled(heading, figure))
        heading_row, plot = cut_top(rest, line_height(Font.BODY), Space.S)
        with ui.unspoken():
            draw_label(ui, draw_legend(ui, heading_row), page.title, Font.LABEL, bold=True)
        page.chart.draw(ui, plot, page.title)

    def _start(self, number: int, seat: int | None = None) -> None:
        """Without a `seat`, it stays with the same person if they played in that round."""
        self.close()
        shown, rounds = number or self._count, self._attendance.rounds
        seats, people = self._attendance.seats_in(shown), rounds[shown - 1]
        self._names, self._seats = seat_names(seats, self.profiles.form_of), seats_to_review(seats)
        if seat is None:
            seat = next((s for s in self._seats if people[s] == self._person), self._seats[0])
        self._round, self._seat, self._person = number, seat, people[seat]
        self._round_start = self._match.until(shown, 0)
        self._wanted = [
            (each, rounds[each - 1].index(self._person))
            for each in ([number] if number else range(1, self._count + 1))
            if self._person in rounds[each - 1]
        ][-_MOST_ROUNDS:]
        self.page, self._asked = None, 0
        self._go_on()

    def _go_on(self) -> None:
        """Ask for one round after another, and make the page once all have come."""
        reviews, wanted = self._reviews, self._wanted
        while self._asked < len(wanted) and all(reviews.report(*w) for w in wanted[: self._asked]):
            reviews.request(self._match, *wanted[self._asked], urgent=True)
            self._asked += 1
        self._progress = sum(reviews.progress(*which) for which in wanted) / len(wanted)
        reports = [report for which in wanted if (report := reviews.report(*which))]
        if len(reports) == len(wanted) and self._round:
            self.page = round_page(
                self._match, reports[0], self._show, self.terms.pack, self.profiles
            )
        elif len(reports) == len(wanted):
            self.page = match_page(
                self._match, reports, self._show, self._turn_to, self.terms.pack, self.profiles
            )

    def _turn_to(self, report: Report) -> None:
        self._start(report.round, report.seat)

    def _exercises(self) -> list[Exercise]:
        """Every mistake on the page, the costliest first."""
        assert self.page is not None
        found = [(report, each) for report in self.page.reports for each in report.mistakes]
        found.sort(key=lambda pair: -pair[1].grade.loss)
        return [Exercise(self._match, r.round, each.index, r.seat) for r, each in found]

    def _show(self, report: Report, step: Step) -> None:
        viewer = ReplayScene(
            self.stack, self._sounds, self._match, self._practise, self._exercises()
        )
        viewer.go_to(report.round, step.moves, report.seat)
        view = viewer.frame.view(report.seat)
        if advice := step.choice and step.choice.grade.advice:
            better = _("Better: {move}.").format(
                move=move_label(view, advice.move, self.terms.pack)
            )
            viewer.highlight(
                advice.move.cards,
                join_sentences(better, reason(advice, viewer.stage.names, self.terms.pack)),
            )
        else:
            cards = step.choice.move.cards if step.choice else ()
            viewer.highlight(cards, step_text(step, report, self.terms.pack, view))
        self.stack.push(viewer)


def _without_mistakes(page: Page) -> str:
    if any(each.grade.loss for report in page.reports for each in report.choices):
        return _("The small losses are the red steps of the chart. The rest was luck.")
    return _("No move was better than yours, so the cards decided the result.")


def _draw_message(ui: Ui, room: FRect, heading: str, text: str) -> FRect:
    """Returns the room under the heading."""
    heights = (_FACE, line_height(Font.SUBTITLE), _FACE)
    _above, face, title, under, _below = rows(
        pad(room, Space.XL), FILL, *heights, FILL, gap=Space.M
    )
    draw_coach(ui, face.center, _FACE)
    draw_label(ui, title, heading, Font.SUBTITLE, theme.GOLD, bold=True, anchor="center")
    draw_paragraph(ui, under, text, Font.BODY, theme.MUTED, centre=True)
    return under
