"""Each puzzle's idea and each explanation, held to definitions that are written again here."""

from collections import Counter
from functools import cache

import pytest
from puzzling.labels import view_of

from presi_desktop.bots import make_bot
from presi_desktop.coach.lines import Basis
from presi_desktop.coach.puzzles.collection import COURSE, EL_PRESI, packs, shipped
from presi_desktop.coach.puzzles.explaining import explain, played_out
from presi_desktop.coach.puzzles.ideas import Idea
from presi_desktop.coach.puzzles.solver import Ending, Solver
from presi_desktop.rules import PASS, Outcome, legal_moves
from presi_desktop.rules.combos import ranks_in_play, strengths
from presi_desktop.rules.legal import refusal
from presi_desktop.text.packs import Pack
from presi_desktop.text.puzzles import why_text

position = cache(view_of)


def after(view, move):
    return Ending.of(view).after(view.seat, move)


def wins(view, move, banned=lambda at, move: False, **rules):
    view = view._replace(rules=view.rules.changed(rules))
    return Solver(view.places.index(None), is_banned=banned).is_sure(after(view, move))


def answers(view, move):
    """Each play that a rival could make on `move`, as the others pass in turn."""
    ending, found = after(view, move), []
    while ending.view.top and ending.view.turn not in (None, view.seat):
        found += [(seat, reply) for seat, reply in ending.replies() if reply.cards]
        ending = ending.after(ending.view.turn, PASS)
    return found


def stands(view, move):
    return bool(move.cards) and not answers(view, move)


def strength(view, card):
    return (
        99 if str(card) == view.rules.supreme else strengths(view.rules, view.reversed)[card.rank]
    )


def sets(view):
    """From the weakest."""
    ranked = sorted({strength(view, card) for card in view.hand})
    return [tuple(c for c in view.hand if strength(view, c) == each) for each in ranked]


def spends(move, cards):
    return not set(cards).isdisjoint(move.cards)


def splits(move, cards):
    return 0 < sum(card in cards for card in move.cards) < len(cards)


def is_true(idea, view, move, cards=(), seat=None):
    """What the idea's sentence says of a move."""
    result = Outcome(view, move)
    beatable = bool(move.cards) and not stands(view, move)
    return {
        Idea.REVOLUTION: lambda: result.revolution != view.revolution,
        Idea.RUN: lambda: bool(result.play and result.play.is_run),
        Idea.SKIP: lambda: seat in result.to_skip,
        Idea.SPLIT: lambda: splits(move, cards),
        Idea.BLOCK: lambda: (
            not view.top
            and bool(result.top)
            and len(move.cards) > view.counts[seat]
            and seat not in dict(answers(view, move))
        ),
        Idea.WILD: lambda: bool(result.play and result.play.wilds),
        Idea.SAVE: lambda: cards == sets(view)[-1] and not spends(move, cards),
        Idea.WHOLE: lambda: len(cards) > 1 and not splits(move, cards),
        Idea.PASS: lambda: move == PASS,
        Idea.TAKE: lambda: bool(view.top) and stands(view, move),
        Idea.CONTROL: lambda: not view.top and stands(view, move),
        Idea.SACRIFICE: lambda: (
            beatable and all(strength(view, c) < strength(view, cards[0]) for c in move.cards)
        ),
        Idea.FORCE: lambda: beatable and spends(move, sets(view)[-1]),
    }[idea]()


def is_needed(idea, view, move, cards, seat):
    """That the proof fails without it. Other tests show that any other first move fails."""
    others = [each for each in legal_moves(view) if each != move]
    if idea is Idea.SKIP:
        return not wins(view, move, equal_rank="allowed")
    if idea is Idea.BLOCK:
        held = view.counts[seat]
        longer = view._replace(
            counts=tuple(9 if s == seat else n for s, n in enumerate(view.counts))
        )
        way_out = any(len(each.cards) == held and answers(view, each) for each in others)
        return way_out or bool(answers(longer, move))
    if idea is Idea.SAVE:
        highest = ranks_in_play(view.rules)[0 if view.reversed else -1]
        top = strength(view, cards[0]) >= strengths(view.rules, view.reversed)[highest]

        def before_the_end(at, later):
            return spends(later, cards) and not (at.top is None and set(at.hand) <= set(cards))

        now = any(spends(each, cards) for each in others)
        return (
            top and now and bool(view.top and move.cards) and not wins(view, move, before_the_end)
        )
    if idea is Idea.SACRIFICE:
        return not wins(view, move, lambda at, later: bool(at.top) and spends(later, cards))
    if idea is Idea.WHOLE:
        apart = wins(view, move, lambda _at, later: set(cards) <= set(later.cards))
        return splits(make_bot("greedy").choose(view), cards) and not apart
    return not all(is_true(idea, view, each, cards, seat) for each in others)


@pytest.mark.parametrize("idea", Idea)
def test_each_puzzles_proof_needs_its_idea(idea):
    tagged = [each for each in shipped() if each.idea is idea]
    assert tagged
    for puzzle in tagged:
        view, move = position(puzzle), puzzle.solution
        rivals = [seat for seat, held in enumerate(view.counts) if held and seat != view.seat]
        assert any(
            is_true(idea, view, move, cards, seat) and is_needed(idea, view, move, cards, seat)
            for cards in sets(view)
            for seat in rivals
        ), puzzle.id


def test_no_idea_has_over_a_fifth_of_them():
    for puzzles in (shipped(), [each for each in shipped() if each.preset == EL_PRESI]):
        assert max(Counter(each.idea for each in puzzles).values()) <= len(puzzles) / 5


def test_an_example_is_explained_by_its_own_idea():
    for idea in COURSE:
        example = packs()[idea].puzzles[0]
        why = explain(position(example), example.solution, idea)
        assert (why.reply and idea is Idea.PASS) or why.fact.idea is idea


def explanations(puzzles):
    for puzzle in puzzles:
        for move in legal_moves(view := position(puzzle)):
            why = explain(view, move, puzzle.idea)
            assert why.right == puzzle.solution != why.wrong and move in (why.right, why.wrong)
            yield why


def check_reasons(puzzles):
    kinds = Counter()
    for why in explanations(puzzles):
        view, right, wrong, fact, reply = why
        if fact:
            assert is_true(fact.idea, view, right, fact.cards, fact.seat), why
            assert not is_true(fact.idea, view, wrong, fact.cards, fact.seat), why
        elif reply:
            assert reply in answers(view, wrong) and reply not in answers(view, right), why
        assert wins(view, right) and not wins(view, wrong)
        text = why_text(why, ["Ana", "Ben", "Cy", "Di"], Pack.USUAL)
        assert text.count(".") == 1 and "{" not in text
        kinds[bool(fact or reply)] += 1
    assert kinds[True] > 9 * kinds[False]


def test_a_reason_is_true_of_the_right_move_and_false_of_the_wrong_one():
    check_reasons(shipped()[::6])


@pytest.mark.long
def test_every_reason_is():
    check_reasons(shipped())


def test_show_me_has_legal_lines_that_win_and_lose():
    for why in explanations(shipped()[::25]):
        proof, refutation = lines = played_out(why, with_the_answer=True)
        assert played_out(why, with_the_answer=False) == (refutation,)
        assert (proof.basis, proof.choice) == (Basis.PROOF, why.right)
        assert (refutation.basis, refutation.choice) == (Basis.REFUTATION, why.wrong)
        for line in lines:
            *before, last = line.positions()
            for views, (seat, move) in zip(before, line.moves, strict=True):
                assert refusal(views[seat], move) is None
            winner = last[0].places[why.view.places.index(None)]
            assert (winner == why.view.seat) == (line is proof)
