"""Stored reviews with mistakes of a known kind, which do not depend on how well the bots judge."""

from presi_desktop.coach.reasons import Advice, Why
from presi_desktop.coach.report import Graded, Report
from presi_desktop.coach.review import Grade, decisions_in
from presi_desktop.rules import PASS
from presi_desktop.rules.cards import TWO, by_rank
from presi_desktop.storage.history.reviews import ReviewKey, digest_of
from tests.career.playing import ordinary, store


def breaks_a_set(view, move):
    held = by_rank(view.hand)
    plain = view.top and move.cards and move.cards[-1].rank != TWO and view.seat == view.turn
    return plain and len(move.cards) < len(held[move.cards[0].rank])


def store_reviewed(history, seed, rounds, name="Ana", faulty=True):
    """If it is `faulty`, each answer that broke a set should have been a pass."""
    match = ordinary(seed, name, level="greedy", rounds=rounds)
    uid = store(history, match, level="greedy").heading.uid
    for number in range(1, rounds + 1):
        better, choices = Advice(PASS, Why.KEEPS_SET), []
        for each in decisions_in(match, number, 0):
            wrong = faulty and breaks_a_set(each.view, each.move)
            choices.append(
                Graded(each.index, each.move, Grade(2, better, 0.2, better) if wrong else Grade(2))
            )
        report = Report(number, 0, 4, 2.5, tuple(choices), 2, 60)
        history.save_review(ReviewKey(uid, number, 0, digest_of(match, number, 0)), report)
