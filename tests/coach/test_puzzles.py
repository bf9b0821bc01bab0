import json
from math import factorial, prod
from random import Random

import pytest
from puzzling.mining import mine

from presi_desktop.bots import make_bot
from presi_desktop.cli import main
from presi_desktop.coach.puzzles.collection import GRADES, Idea, shipped
from presi_desktop.coach.puzzles.solver import Ending, Solver
from presi_desktop.rules import HUMAN, Match, Move, Seat
from presi_desktop.table import Reply, Status
from presi_desktop.table.quizzes import PuzzleMode
from tests.coach.second_solver import is_sure, layouts, moved
from tests.table.guests import Guests


def view_of(puzzle):
    return Match.from_record(puzzle.record).view(puzzle.seat)


def layout_count(puzzle):
    counts = [n for seat, n in enumerate(view_of(puzzle).counts) if seat != puzzle.seat]
    return factorial(sum(counts)) // prod(map(factorial, counts))


def reprove(puzzle):
    matches, seat, prize = list(layouts(puzzle.record, puzzle.seat)), puzzle.seat, puzzle.place - 1
    known = {}
    assert is_sure(moved(matches, seat, puzzle.solution), seat, prize, known), puzzle.id
    for move in set(matches[0].legal_moves(seat)) - {puzzle.solution}:
        # One layout must beat it, even if the seat could then see the cards.
        beaten = (not is_sure(moved([each], seat, move), seat, prize, known) for each in matches)
        assert any(beaten), (puzzle.id, move)


def test_a_second_solver_proves_a_sample_again():
    sample = [each for each in shipped()[::11] if layout_count(each) <= 60]
    assert len(sample) >= 15 and any(layout_count(each) > 1 for each in sample)
    for puzzle in sample:
        reprove(puzzle)


@pytest.mark.long
def test_a_second_solver_proves_some_with_many_layouts():
    for puzzle in [each for each in shipped() if 60 < layout_count(each) <= 500][::6]:
        reprove(puzzle)


def test_the_command_prints_a_varied_collection(capsys):
    assert main(["puzzles", "--json"]) == 0
    printed, fooled = json.loads(capsys.readouterr().out), 0
    assert len({each["id"] for each in printed}) == len(printed) >= 300
    assert {each["grade"] for each in printed} == set(GRADES)
    assert {idea for each in printed for idea in each["ideas"]} == set(Idea)
    assert len({each["preset"] for each in printed}) >= 8
    for each in printed:
        match, solution = Match.from_json(json.dumps(each["record"])), Move.parse(each["solution"])
        view = match.view(each["seat"])
        assert match.turn == each["seat"] and match.places.index(None) == each["place"] - 1
        assert match.is_legal(each["seat"], solution) and len(solution.cards) < len(view.hand)
        assert make_bot("greedy").choose(view) != solution
        fooled += make_bot("normal").choose(view) != solution
    assert fooled > len(printed) / 3


def test_the_recipe_finds_a_shipped_puzzle_again():
    puzzle = shipped()[0]
    found = mine(puzzle.preset, int(puzzle.id.split("-")[1]))
    assert (found.id, found.solution, found.moves) == (puzzle.id, puzzle.solution, puzzle.moves)


def played_out(puzzle, choose):
    guests = Guests(PuzzleMode(puzzle, Seat("Ana", HUMAN)))
    while not (state := guests.state).status.is_over:
        if state.picking.on_turn:
            move = choose(state.view)
            while guests.table.move(move) is Reply.QUERIED:
                pass
        guests.wait()
    return state


@pytest.mark.parametrize("start", range(4))
def test_any_sure_line_solves_it_and_any_other_first_move_is_beaten(start):
    rng = Random(start)
    for puzzle in shipped()[start::40]:
        first, prize = view_of(puzzle), puzzle.place - 1
        solver = Solver(prize)

        def sure(view, solver=solver):
            return rng.choice(solver.sure_moves(Ending.of(view)))

        assert played_out(puzzle, sure).status is Status.SOLVED
        for wrong in set(Match.from_record(puzzle.record).legal_moves(puzzle.seat)) - {
            puzzle.solution
        }:

            def slipping(view, wrong=wrong, first=first):
                return wrong if view.log == first.log else make_bot("hard").choose(view)

            state = played_out(puzzle, slipping)
            assert state.status is Status.FAILED
            assert state.public.places[prize] != puzzle.seat
