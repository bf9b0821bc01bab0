"""A shared match, every lesson, a puzzle and a mistake, each played to its end with no window."""

import subprocess
import sys
from pathlib import Path

import pytest

from presi_desktop.coach.advice import full_hint
from presi_desktop.coach.lessons import LESSONS
from presi_desktop.coach.puzzles.collection import shipped
from presi_desktop.rules import HUMAN, PASS, Kind, Move, Rules, Seat, legal_moves
from presi_desktop.rules.table_changes import Finished, RulesChanged
from presi_desktop.storage.history.origins import OPEN_HANDS
from presi_desktop.table import Act, Interlude, Reply, Status
from presi_desktop.table.lesson_mode import LessonMode, Tone
from presi_desktop.table.modes import PracticeMode
from presi_desktop.table.quizzes import PuzzleMode
from presi_desktop.text.players import first_form, names_for_player
from tests.coach.lesson_moves import costs, decisions
from tests.table.guests import Guests, match_of, sit
from tests.table.manual import mode_examples

SHORT = "3C | 4C | 5C 6C"


def test_these_tests_import_no_pygame():
    names = [f"tests.table.{path.stem}" for path in Path(__file__).parent.glob("test_*.py")]
    program = f"""import sys; sys.modules["pygame"] = None
import {", ".join(names)}
tests.table.test_whole_games.test_a_puzzle_is_solved_by_its_solution()"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=Path(__file__).parents[2])


@pytest.mark.parametrize("origin", ["", OPEN_HANDS])
def test_a_shared_match_is_played_to_its_result(history, origin):
    match = match_of("human normal human human", decrees=True, target_points=0, max_rounds=6)
    guests, stops = sit(match, history, origin, party="sips"), set()
    while (state := guests.state).interlude is not Interlude.RESULT:
        stops.add(state.interlude)
        if not origin and state.view.seat is not None and state.sharing.holders[1:]:
            assert state.view.seat == match.turn and not state.open_views
        guests.act()
    assert Interlude.SUMMARY in stops and any(guests.session.tally)
    assert history.record(history.entries(1)[0].id) == match.record()
    assert match.winner is not None and Act.CHANGE_TABLE not in state.offers


@pytest.mark.parametrize(("first", "chooses"), [("human", True), ("normal", False)])
def test_a_decree_comes_between_the_summary_and_the_next_deal(first, chooses):
    options = {"decrees": True, "tribute": 0, "vice_tribute": 0, "later_lead": "president"}
    match = match_of(f"{first} human normal", **options)
    for _ in range(3):
        match.deal(SHORT.split("|"))
        match.apply(0, Move.parse("play 3C"))
        match.apply(1, Move.parse("play 4C"))
    guests, stops = sit(match), []
    while not guests.state.in_round:
        stops.append(guests.state.interlude)
        guests.act()
    decree = [Interlude.DECREE] * chooses
    assert [*dict.fromkeys(stops)] == [None, Interlude.SUMMARY, *decree, Interlude.PROCLAMATION]


def test_planned_rules_come_with_the_next_round_and_are_news(history):
    guests = sit(match_of(hands=SHORT), history)
    guests.table.plan_rules(Rules(runs=True))
    guests.play_until(lambda state: state.interlude)
    assert not guests.state.public.rules.runs
    guests.do(Act.GO_ON)
    assert guests.state.public.rules.runs and guests.state.in_round
    assert guests.table.take_news() == [RulesChanged((("runs", True),))]


def test_finishing_in_the_middle_of_a_round_goes_straight_to_the_result():
    guests = sit(match_of(hands=SHORT))
    guests.play_until(lambda state: state.in_round and state.public.standing.results)
    guests.table.change(Finished())
    assert guests.state.interlude is Interlude.RESULT


def test_practice_ends_with_its_round_and_keeps_its_rules():
    guests = Guests(PracticeMode(match_of(hands=SHORT)))
    guests.table.plan_rules(Rules(runs=True))
    guests.play_until(lambda state: state.interlude)
    assert guests.state.interlude is Interlude.RESULT and not guests.session.notes.next_rules


def test_the_manuals_example_of_a_mode_runs():
    headless, _window = mode_examples()
    exec(headless, {})


def steps(guests, mode):
    """Each step, once it is the learner's move."""
    if mode.lesson.exchange:
        guests.wait(5)
        assert mode.coaching(guests.state) == (Tone.EXPLAINING, mode.lesson.exchange)
        guests.do(Act.READ_EXCHANGE)
    for step in mode.lesson.steps:
        guests.wait_for(mode.step)
        assert mode.coaching(guests.state) == (Tone.EXPLAINING, step.say)
        yield step


def wrong_moves(step, view):
    """Every foreseen slip and one other, legal or not. A last card on a lead allows none."""
    singles = [Move(Kind.PLAY, (card,)) for card in view.hand]
    others = [*singles, *legal_moves(view), *[PASS] * (view.top is not None)]
    others = [m for m in others if not step.accepts(m) and step.correction(m) == step.otherwise]
    return [*map(Move.parse, step.slips), *others[:1]]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lesson_plays_to_its_end_after_wrong_moves(lesson):
    guests = Guests(mode := LessonMode(lesson), auto_pass=True, party="sips", always_hint=True)
    for step in steps(guests, mode):
        before = guests.state.view
        for move in wrong_moves(step, before):
            assert guests.move(str(move)) is Reply.REFUSED
            guests.wait(2)
            assert mode.coaching(guests.state) == (Tone.CORRECTING, step.correction(move))
            assert guests.state.view == before
        assert not {Act.HINT, Act.UNDO, Act.STAY_OUT} & set(guests.state.offers)
        assert guests.move(step.accepted[0]) is Reply.DONE
    guests.wait(10)
    assert mode.coaching(guests.state) == (Tone.DONE, lesson.ending)
    assert not (guests.state.interlude or guests.session.tally or guests.state.allows(Act.PLAY))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lesson_goes_on_to_an_ending_after_every_move_that_it_accepts(lesson):
    for _view, step, path in decisions(lesson):
        for move in (*step.accepted[1:], *step.branches):
            guests, moves = Guests(mode := LessonMode(lesson)), [*path, move]
            if lesson.exchange:
                guests.wait_for(lambda state: Act.READ_EXCHANGE in state.offers)
                guests.table.do(Act.READ_EXCHANGE)
            while not mode.finished:
                guests.wait_for(lambda state, mode=mode: mode.step(state) or mode.finished)
                if asked := mode.step(guests.state):
                    assert guests.move(moves.pop(0) if moves else asked.accepted[0]) is Reply.DONE
            guests.wait(10)
            assert not moves and mode.coaching(guests.state)[0] is Tone.DONE


@pytest.mark.long
def test_a_lesson_refuses_only_moves_that_are_worse():
    for lesson in LESSONS:
        for view, step, path in decisions(lesson):
            assert all(cost > 0 for cost in costs(view, step, 300).values()), (lesson.key, path)


def test_the_first_lesson_teaches_the_queen_against_last_cards_and_takes_the_five():
    view, step, _path = list(decisions(LESSONS[0]))[2]
    assert view.counts == (2, 1, 1) and step.accepted == ("play QS",)
    assert step.accepts(Move.parse("play 5D")) and not step.accepts(PASS)


@pytest.mark.parametrize(("name", "label"), [("Ana", "Ana"), ("", "You"), ("carmen", "You")])
def test_the_learner_has_their_own_name_unless_a_rival_has_it(name, label):
    names = names_for_player(Guests(LessonMode(LESSONS[0], name)).state.seats, first_form)
    assert [names.label(seat) for seat in range(3)] == [label, "Carmen", "Hugo"]


def test_a_puzzle_is_solved_by_its_solution():
    puzzle = shipped()[0]
    guests = Guests(PuzzleMode(puzzle, Seat("Ana", HUMAN)))
    assert guests.state.preferences.tracker and Act.HINT not in guests.state.offers
    guests.move(str(puzzle.solution))
    while not guests.state.status.is_over:
        if guests.state.picking.on_turn:
            guests.move(str(full_hint(guests.state.view).advice.move))
        guests.wait()
    guests.wait(10)
    assert guests.state.status is Status.SOLVED and Act.PLAY not in guests.state.offers
