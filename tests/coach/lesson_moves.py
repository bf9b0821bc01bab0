"""Every way through a lesson, and what each move on the way is worth."""

from itertools import islice
from random import Random
from statistics import fmean

from presi_desktop.bots.search.playout import Playouts
from presi_desktop.rules import Move, legal_moves
from presi_desktop.rules.record import parse_line
from presi_desktop.table.lesson_mode import LessonMode


def decisions(lesson):
    """The learner's view at each step of each branch, with the step and the moves so far."""

    def follow(match, replies, steps, path):
        for line in replies:
            match.apply(*parse_line(line))
        for step in islice(steps, 1):
            yield match.view(0), step, path
            for notation in (*step.accepted, *step.branches):
                branch, going_on = step.after(move := Move.parse(notation)), match.copy()
                going_on.apply(0, move)
                later = steps[1:] if branch.steps is None else branch.steps
                yield from follow(going_on, branch.replies, later, (*path, notation))

    match = LessonMode(lesson).match
    match.deal(lesson.hands)
    return follow(match, lesson.opening, lesson.steps, ())


def costs(view, step, guesses):
    """In places, of each move that the step refuses, beside the one that it teaches.

    A learner is not told that the deal is from a few cards, so any card may be out.
    """
    playouts = Playouts(view._replace(absent=()), Random(0))

    def place(move):
        endings = (playouts.ending(move, guess).chances for guess in range(guesses))
        return fmean(chances.index(1) for chances in endings)

    shapes = {(m.kind, *(card.rank for card in m.cards)): m for m in legal_moves(view)}
    refused = [move for move in shapes.values() if not step.accepts(move)]
    taught = place(Move.parse(step.accepted[0])) if refused else 0
    return {str(move): place(move) - taught for move in refused}
