"""``presi review``: the decisions of a match that cost most."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from presi_desktop.text.packs import Pack
from presi_desktop.text.players import first_form

from ..bots.pool import run_all
from ..coach.report import Cause, Graded, Report, ReviewPlan
from ..coach.review import seats_to_review
from ..rules.attendance import Attendance
from ..rules.errors import N_, Problem
from ..table.match_files import read_match_file
from ..text.coach import reason
from ..text.players import seat_names
from ..text.review import verdict
from .progress import progress_bar

HELP = "grade the decisions in a match's file"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a match, as History exports it")
    parser.add_argument("--json", action="store_true", help="print the flagged decisions as JSON")


def run(arguments: Namespace) -> int:
    match = read_match_file(arguments.file)
    if not match.standing.results:
        raise Problem(N_("{file}: No round of this match is over yet."), file=arguments.file)
    attendance = Attendance.of(match.record())
    plans = [
        ReviewPlan(match, number, seat)
        for number in range(1, len(match.standing.results) + 1)
        for seat in seats_to_review(attendance.seats_in(number))
    ]
    with progress_bar() as progress:
        grades = iter(run_all([job for plan in plans for job in plan.jobs], progress))
    reports = [plan.report([next(grades) for _job in plan.jobs]) for plan in plans]
    if arguments.json:
        flagged = [_as_json(r, each) for r in reports for each in r.choices if each.grade.better]
        print(json.dumps(flagged, indent=2))
        return 0
    for report in reports:
        _print(report, seat_names(attendance.seats_in(report.round), first_form))
    return 0


def _print(report: Report, names: Sequence[str]) -> None:
    who = f"{names[report.seat]} (seat {report.seat})"
    print(f"Round {report.round}, {who}: place {report.place} of {report.players}")
    accuracy = "" if report.accuracy is None else f" Accuracy {report.accuracy:.0%}."
    print(f"  {verdict(report)}.{accuracy}")
    deal, luck, choices = map(report.total, Cause)
    print(f"  From {report.par}: deal {deal:+.2f}, later luck {luck:+.2f}, choices {choices:+.2f}")
    expected = " ".join(f"{each.grade.expected:.1f}" for each in report.choices)
    print("  Expected place:", expected or "-")
    for each in report.mistakes:
        assert each.grade.better is not None
        print(
            f"  Move {each.index + 1}: {each.move} lost {each.grade.loss:.2f} places. "
            f"Better: {each.grade.better.move}. {reason(each.grade.better, names, Pack.USUAL)}"
        )
    if not report.mistakes:
        print("  No decision was clearly a mistake.")


def _as_json(report: Report, choice: Graded) -> dict[str, object]:
    assert choice.grade.better is not None
    return {
        "round": report.round,
        "seat": report.seat,
        "index": choice.index,
        "move": str(choice.move),
        "better": str(choice.grade.better.move),
        "loss": round(choice.grade.loss, 2),
    }
