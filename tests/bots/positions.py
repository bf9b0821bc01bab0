from dataclasses import replace

from presi_desktop.bots import make_bot
from presi_desktop.bots.search import analysis, comparison
from presi_desktop.coach.report import ReviewPlan
from presi_desktop.rules import Match, Move, Rules


def position(hands, *moves, preset="el_presi", **options):
    """A set deal after `moves`, each made by the seat on turn."""
    match = Match(Rules.preset(preset, **options), len(hands))
    match.deal(hands)
    for move in moves:
        match.apply(match.turn, Move.parse(move))
    return match


def choice(level, match, seat=None):
    move = make_bot(level).choose(match.view(match.turn if seat is None else seat))
    return move and str(move)


def shorten_searches(monkeypatch, guesses=2):
    monkeypatch.setattr(comparison, "_BATCH", guesses)
    monkeypatch.setattr(analysis, "_MOST_GUESSES", 2 * guesses)
    for name in ("_OPENING", "_MIDDLE", "_ENDING", "_OUT_OF_TURN"):
        effort = replace(getattr(analysis, name), least=guesses, most=guesses)
        monkeypatch.setattr(analysis, name, effort)


def review_round(played, number, seat):
    """The whole review, done in this process."""
    plan = ReviewPlan(played, number, seat)
    return plan.report([job() for job in plan.jobs])
