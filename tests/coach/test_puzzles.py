import json
from math import factorial, prod
from pathlib import Path
from random import Random
from zlib import crc32

import pytest
from puzzling.labels import difficulty, labelled, view_of
from puzzling.mining import mine

from presi_desktop.bots import make_bot
from presi_desktop.cli import main
from presi_desktop.coach.puzzles.collection import COURSE, EL_PRESI, TWISTS, packs, shipped
from presi_desktop.coach.puzzles.ideas import Idea
from presi_desktop.coach.puzzles.solver import Ending, Solver
from presi_desktop.rules import HUMAN, Match, Move, Rules, Seat, legal_moves
from presi_desktop.table import Reply, Status
from presi_desktop.table.quizzes import PuzzleMode
from tests.coach.second_solver import is_sure, layouts, moved
from tests.table.guests import Guests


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
    assert {each["grade"] for each in printed} == {1, 2, 3}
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
    assert puzzle in mine(int(puzzle.id.split("-")[1]))


def test_every_released_puzzle_keeps_its_id_position_and_answer():
    released = (Path(__file__).parent / "released_puzzles.txt").read_text().splitlines()
    texts = {each.id: " ".join([*each.deal, *each.moves, str(each.solution)]) for each in shipped()}
    assert len(released) == 330
    assert set(released) <= {f"{id} {crc32(text.encode()):08x}" for id, text in texts.items()}


def test_every_puzzle_is_in_one_pack_and_each_pack_gets_harder():
    assert [each for pack in packs().values() for each in pack.puzzles] == list(shipped())
    assert list(packs()) == [*COURSE, *TWISTS]
    for pack in packs().values():
        first, *rest = pack.puzzles
        assert len(rest) >= 19 and {each.preset for each in pack.puzzles} == {pack.preset}
        assert first.is_example == (pack.preset == EL_PRESI)
        assert not any(each.is_example for each in rest)
        ranked = [difficulty(view_of(each), each.solution) for each in rest]
        assert ranked == sorted(ranked) and first.grade < rest[-1].grade


def test_a_packs_twists_are_not_el_presis():
    for preset, options in TWISTS.items():
        assert all(getattr(Rules.preset(preset), o) != getattr(Rules(), o) for o in options)


def test_the_stored_labels_are_what_the_recipe_gives():
    for puzzle in shipped()[::9]:
        assert labelled(puzzle) == puzzle


def played_out(puzzle, choose):
    guests = Guests(PuzzleMode(puzzle, Seat("Ana", HUMAN)))
    while not (state := guests.state).status.is_over:
        if state.picking.on_turn and state.takes_moves:
            move = choose(state.view)
            while guests.table.move(move) is Reply.QUERIED:
                pass
        guests.wait()
    return state


@pytest.mark.parametrize("start", range(4))
def test_any_sure_line_solves_it_and_any_other_first_move_is_beaten(start):
    rng = Random(start)
    for puzzle in shipped()[start::40]:
        solver = Solver(puzzle.place - 1)

        def sure(view, solver=solver):
            return rng.choice(solver.sure_moves(Ending.of(view)))

        assert played_out(puzzle, sure).status is Status.SOLVED
        for wrong in set(Match.from_record(puzzle.record).legal_moves(puzzle.seat)) - {
            puzzle.solution
        }:
            state = played_out(puzzle, lambda _view, wrong=wrong: wrong)
            assert state.status is Status.FAILED


def test_a_later_slip_fails_at_once_and_is_the_one_explained():
    slips = 0
    for puzzle in shipped()[10::20]:
        mode, solver, made = PuzzleMode(puzzle, Seat("Ana", HUMAN)), Solver(puzzle.place - 1), []
        guests = Guests(mode)
        while not (state := guests.state).status.is_over:
            if state.picking.on_turn and state.takes_moves:
                sure = solver.sure_moves(Ending.of(state.view))
                assert mode.next_move in sure
                failing = [move for move in legal_moves(state.view) if move not in sure]
                made.append(failing[0] if made and failing else sure[0])
                while guests.table.move(made[-1]) is Reply.QUERIED:
                    pass
            guests.wait()
        why = mode.explanation(state.status)
        if state.status is Status.FAILED:
            slips += 1
            assert why.wrong == made[-1] and why.view.log != mode.start.log
        else:
            assert why.right == puzzle.solution
    assert slips >= 10
