"""Grading one seat's decisions in a finished round, by what that seat could know at the time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from presi_desktop.rules import Kind, Match, Move, Phase, Record, Seat, View, legal_moves
from presi_desktop.rules.listing import distinct_cards, equivalence_key
from presi_desktop.rules.record import parse_line

from ..network.features import tally
from ..network.policy import Choice, policy_for
from ..search.comparison import Effort, compare
from ..search.proofs import Duel, RunOut, proven
from .advice import Advice, justify

# Shared among a round's decisions, so that a long round takes no longer than a short one.
_WORK_A_ROUND = 520_000
_MOST_WORK = 150_000
_CHART_GUESSES = 48
_RIVALS = 2  # moves tried against the one that was made
# A loss is reported from this many places and standard errors. tests/bench/review.py shows what
# that makes of Expert's play and Easy's.
_LEAST_LOSS, _CERTAINTY = 0.12, 2.8


@dataclass(frozen=True)
class Decision:
    round: int  # from 1
    index: int  # moves made in the round before it
    view: View
    move: Move


@dataclass(frozen=True)
class Grade:
    expected: float  # the place to expect after the move, from 1
    better: Advice | None = None  # only if the loss is beyond sampling error
    loss: float = 0.0  # in places


def seats_to_review(seats: Sequence[Seat]) -> list[int]:
    """The people's seats, or every seat at a table of bots."""
    return [seat for seat, who in enumerate(seats) if who.is_human] or list(range(len(seats)))


def decisions(record: Record, number: int, seat: int) -> list[Decision]:
    """The turns of round `number` at which `seat` had a choice."""
    return decisions_in(Match.from_record(record.until(number)), number, seat)


def decisions_in(played: Match, number: int, seat: int) -> list[Decision]:
    """As `decisions`, for a loaded match, whose earlier rounds need not be replayed."""
    found, lines = [], played.record().rounds[number - 1].moves
    for index, (line, match) in enumerate(zip(lines, played.positions(number), strict=False)):
        mover, move = parse_line(line)
        if mover == seat == match.turn and match.phase is Phase.PLAY:
            view = match.view(seat)
            if view.debt is None and len(legal_moves(view)) > 1:
                found.append(Decision(number, index, view, move))
    return found


def grading_jobs(round_of_decisions: list[Decision]) -> list[Callable[[], Grade]]:
    """One job for each decision, which any process can run."""
    work = min(_MOST_WORK, _WORK_A_ROUND // max(1, len(round_of_decisions)))
    return [partial(grade, _recent(each.view), each.move, work) for each in round_of_decisions]


def _recent(view: View) -> View:
    """A view without older results, which don't matter and are slow to send to a worker."""
    return view._replace(standing=replace(view.standing, results=view.standing.results[-1:]))


def grade(view: View, move: Move, work: int = _MOST_WORK) -> Grade:
    ranked = [
        choice for _, choice in policy_for(view).ranked(view, legal_moves(view), tally(view.unseen))
    ]
    rng, best_place = Random(f"{view.hand}/{len(view.log)}"), view.places.index(None) + 1
    if proven(view, [move]):
        return Grade(best_place)
    if winning := proven(view, ranked):
        return _missed_win(view, move, winning, rng, work)
    rivals = [choice for choice in ranked[: _RIVALS + 1] if not _alike(view, choice, move)]
    effort = Effort(
        work, 400, hopeless=1.5, settled=4, worthwhile=_LEAST_LOSS, least=_CHART_GUESSES
    )
    mean, trials = compare(view, [move, *rivals[:_RIVALS]], rng, effort)
    sure = [t for t in trials if t.gain >= max(_LEAST_LOSS, _CERTAINTY * t.error)]
    if not sure or (best := max(sure, key=lambda trial: trial.gain)).choice is None:
        return Grade(mean + 1)
    return Grade(mean + 1, justify(view, best.choice), best.gain)


def _missed_win(view: View, move: Move, winning: Move, rng: Random, work: int) -> Grade:
    """The loss from missing a proved win. Only the move that was made needs sampling."""
    free = [place + 1 for place, seat in enumerate(view.places) if seat is None]
    duel = Duel.of(view)
    if duel and duel.wins(view, move) is False and not RunOut(view).wins(view, move):
        return Grade(free[-1], justify(view, winning), free[-1] - free[0])
    mean, _ = compare(view, [move], rng, Effort(work, 200, 0, 0, least=200))
    loss = mean + 1 - free[0]
    # Even one bad ending among the guesses shows that a sure thing was put at risk.
    return Grade(mean + 1, justify(view, winning), loss) if loss > 0.02 else Grade(mean + 1)


def _alike(view: View, choice: Choice, move: Move) -> bool:
    if choice is None or choice.kind is not move.kind:
        return False
    distinct = distinct_cards(view)
    return choice.kind is Kind.PASS or equivalence_key(choice.cards, distinct) == equivalence_key(
        move.cards, distinct
    )
