"""``presi review``: the decisions of a match that cost most."""

import json
from argparse import ArgumentParser, Namespace

from ..bots.coach.review import Decision, Grade, decisions_in, grading_jobs, seats_to_review
from ..bots.pool import run_all
from ..rules.attendance import Attendance
from ..rules.errors import N_, Problem
from ..session.match_files import read_match_file
from ..wording.coach import reason
from ..wording.players import seat_names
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
    rounds = {
        (number, seat): decisions_in(match, number, seat)
        for number in range(1, len(match.standing.results) + 1)
        for seat in seats_to_review(attendance.seats_in(number))
    }
    jobs = [job for made in rounds.values() for job in grading_jobs(made)]
    with progress_bar() as progress:
        grades = iter(run_all(jobs, progress))
    graded = {key: [(each, next(grades)) for each in made] for key, made in rounds.items()}
    if arguments.json:
        flagged = [_as_json(*pair) for pairs in graded.values() for pair in pairs if pair[1].better]
        print(json.dumps(flagged, indent=2))
        return 0
    for (number, seat), pairs in graded.items():
        names = seat_names(attendance.seats_in(number))
        place = match.standing.results[number - 1].places.index(seat) + 1
        print(f"Round {number}, {names[seat]} (seat {seat}): place {place} of {len(names)}")
        print("  Expected place:", " ".join(f"{grade.expected:.1f}" for _, grade in pairs) or "-")
        for decision, grade in sorted(pairs, key=lambda pair: -pair[1].loss):
            if grade.better:
                print(
                    f"  Move {decision.index + 1}: {decision.move} lost {grade.loss:.2f} places. "
                    f"Better: {grade.better.move}. {reason(grade.better, names)}"
                )
        if not any(grade.better for _, grade in pairs):
            print("  No decision was clearly a mistake.")
    return 0


def _as_json(decision: Decision, grade: Grade) -> dict[str, object]:
    assert grade.better is not None
    return {
        "round": decision.round,
        "seat": decision.view.seat,
        "index": decision.index,
        "move": str(decision.move),
        "better": str(grade.better.move),
        "loss": round(grade.loss, 2),
    }
