"""What the review shows of a round, or of a whole match."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from presi_desktop.coach.report import Cause, Graded, Report, Step, accuracy_of
from presi_desktop.coach.review import decisions_in
from presi_desktop.rules import Match
from presi_desktop.text import _, decimal, join_sentences
from presi_desktop.text.language import as_sentence
from presi_desktop.text.packs import Pack
from presi_desktop.text.players import place_name, seat_names
from presi_desktop.text.review import change_text, match_verdict, moment, step_text, verdict

from ..toolkit.core.portraits import KnownProfiles
from ..toolkit.ui.charts import Axis, Tick
from .mistakes import Mistake
from .steps_chart import ChartStep, StepsChart

MOST_MISTAKES = 3
_MOST_TICKS = 6


@dataclass(frozen=True)
class Page:
    reports: Sequence[Report]
    accuracy: float | None
    verdict: str
    title: str  # of the chart
    chart: StepsChart
    totals: Sequence[tuple[str, str, float]]  # a heading, a figure, and the places that it lost
    mistakes: Sequence[Mistake]


def round_page(
    played: Match,
    report: Report,
    show: Callable[[Report, Step], None],
    pack: Pack,
    profiles: KnownProfiles,
) -> Page:
    views = {each.index: each.view for each in decisions_in(played, report.round, report.seat)}
    listed = report.mistakes[:MOST_MISTAKES]
    steps = [
        ChartStep(
            step.before,
            step.after,
            step.choice is None,
            step_text(step, report, pack, views.get(step.moves)),
            partial(show, report, step),
            listed.index(step.choice) if step.choice in listed else None,
        )
        for step in report.steps
    ]
    places = [Tick(place + 1, place_name(place)) for place in range(report.players)]
    ends = [Tick(0, _("The deal")), Tick(len(steps), _("Finish"))]
    chart = StepsChart(steps, Axis(report.players, 1, places), ends)
    totals = _totals([report], place_name(report.place - 1))
    mistakes = [_mistake(played, report, each, show, pack, profiles) for each in listed]
    return Page(
        [report], report.accuracy, verdict(report), _("Expected place"), chart, totals, mistakes
    )


def match_page(
    played: Match,
    reports: Sequence[Report],
    show: Callable[[Report, Step], None],
    turn_to: Callable[[Report], None],
    pack: Pack,
    profiles: KnownProfiles,
) -> Page:
    """Its chart adds up the places gained on an average player, round by round."""
    steps: list[ChartStep] = []
    ticks, gained = [], 0.0
    for report in reports:
        ticks.append(Tick(len(steps) + 1, str(report.round)))
        choices, number = report.total(Cause.CHOICE), report.round
        luck = report.place - report.par - choices
        texts = (_("Round {number}, luck: {change}."), _("Round {number}, your choices: {change}."))
        for is_luck, lost, text in zip((True, False), (luck, choices), texts, strict=True):
            words = text.format(number=number, change=change_text(lost))
            words = join_sentences(words, as_sentence(verdict(report)))
            steps.append(ChartStep(gained, gained - lost, is_luck, words, partial(turn_to, report)))
            gained -= lost
    values = [0, *(step.after for step in steps)]
    low, high = min(-1, math.floor(min(values))), max(1, math.ceil(max(values)))
    every = math.ceil((high - low) / _MOST_TICKS)
    marks = [
        Tick(at, f"{at:+d}" if at else "0", not at) for at in range(low, high + 1) if not at % every
    ]
    chart = StepsChart(steps, Axis(low, high, marks), ticks)
    worst = sorted(
        ((report, each) for report in reports for each in report.mistakes),
        key=lambda pair: -pair[1].grade.loss,
    )
    mistakes = [
        _mistake(played, *pair, show, dated=True, pack=pack, profiles=profiles)
        for pair in worst[:MOST_MISTAKES]
    ]
    totals = _totals(reports, decimal(sum(each.place for each in reports) / len(reports)))
    title = _("Places gained, by round")
    return Page(
        reports, accuracy_of(reports), match_verdict(reports), title, chart, totals, mistakes
    )


def _totals(reports: Sequence[Report], result: str) -> list[tuple[str, str, float]]:
    """For an average round. Later luck takes the rounding, so that the figures add up."""

    def mean(figure: Callable[[Report], float]) -> float:
        return round(sum(map(figure, reports)) / len(reports), 1)

    par, deal = mean(lambda each: each.par), mean(lambda each: each.total(Cause.DEAL))
    choices = mean(lambda each: each.total(Cause.CHOICE))
    luck = round(mean(lambda each: each.place) - par - deal - choices, 1)
    parts = ((_("The deal"), deal), (_("Later luck"), luck), (_("Your choices"), choices))
    return [
        (_("Average"), decimal(par), 0),
        *((heading, change_text(lost), lost) for heading, lost in parts),
        (_("Your average") if reports[1:] else _("Result"), result, 0),
    ]


def _mistake(
    played: Match,
    report: Report,
    choice: Graded,
    show: Callable[[Report, Step], None],
    pack: Pack,
    profiles: KnownProfiles,
    dated: bool = False,
) -> Mistake:
    then = played.until(report.round, choice.index)
    view, step = then.view(report.seat), next(s for s in report.steps if s.choice is choice)
    parts = [_("Round {number}").format(number=report.round)] * dated + [moment(view, pack)]
    return Mistake(
        choice,
        view,
        seat_names(then.seats, profiles.form_of),
        " · ".join(parts),
        partial(show, report, step),
    )
