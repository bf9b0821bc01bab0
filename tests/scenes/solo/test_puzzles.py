import time

import pytest

from presi_desktop.career.puzzle_progress import PUZZLE, NextPuzzle, Purpose, PuzzleProgress
from presi_desktop.coach.lines import Basis
from presi_desktop.coach.puzzles.collection import COURSE, packs
from presi_desktop.coach.puzzles.ideas import Idea
from presi_desktop.rules import legal_moves
from presi_desktop.scenes.home import wiring
from presi_desktop.storage.history.marks import Mark
from presi_desktop.table import Status

FIRST = packs()[COURSE[0]]


@pytest.fixture(autouse=True)
def quick(player):
    player.services.prefer(speed="instant")


def progress(player):
    return PuzzleProgress.of(player.services.history, player.services.people.profile_id)


def solve(player, by_the_pick=False):
    table = player.scene
    while not table.state.status.is_over:
        player.wait(0.2)
        state = table.state
        if state.takes_moves and state.picking.on_turn and len(legal_moves(state.view)) > 1:
            move = table.surround.mode.next_move
            if by_the_pick:
                player.wait_for(
                    lambda move=move: table.surround.tabletop.picked == move.cards, seconds=5
                )
            player.make(move)
        elif state.takes_moves and state.picking.on_turn:
            player.make(legal_moves(state.view)[0])
    player.wait()
    assert table.state.status is Status.SOLVED


def slip(player):
    table = player.scene
    player.make(
        next(m for m in legal_moves(table.state.view) if m != table.surround.puzzle.solution)
    )
    player.wait_for(lambda: player.reads("They can beat that"))


def shown(player, key):
    player.click(key)
    player.wait_for(lambda: player.scene.player.lines)
    bases = [line.basis for line in player.scene.player.lines]
    player.click("back")
    return bases


def test_a_newcomer_is_talked_through_an_example_and_learns_its_idea(player):
    player.open("puzzles")
    assert player.reads("Each puzzle is the end of a round")
    player.click("play")
    assert player.reads("Worked example") and player.reads("This move is sure to win the trick")
    assert shown(player, "show_me") == [Basis.PROOF, Basis.REFUTATION]
    solve(player, by_the_pick=True)
    for _ in range(3):
        assert not player.reads("Learned")
        player.click("onward")
        solve(player)
    assert player.reads("Learned: Take the trick") and player.reads("Your first move ")
    player.click("back")
    assert player.reads("Ideas learned: 1 of 10") and player.reads("Next to learn: Use a wild 2")
    assert not player.services.history.count()


def test_a_wrong_try_is_explained_shown_and_tried_again(player):
    wiring.puzzles(player.services, lambda _progress: NextPuzzle(FIRST.puzzles[5]))
    slip(player)
    assert player.reads("The right move ") and not progress(player).solved
    assert shown(player, "show_me") == [Basis.REFUTATION]
    assert shown(player, "answer") == [Basis.PROOF, Basis.REFUTATION]
    wrong = player.scene.surround.mode.explanation(Status.FAILED).wrong
    player.click("retry")
    solve(player)
    assert player.scene.surround.mode.explanation(Status.SOLVED).wrong == wrong
    assert set(progress(player).solved) == {FIRST.puzzles[5].id}
    assert progress(player).results() == [False]


def test_being_shown_the_move_earns_no_star(player):
    wiring.puzzles(player.services, lambda _progress: NextPuzzle(FIRST.puzzles[5]))
    player.click("tip")
    player.click("answer")
    solve(player, by_the_pick=True)
    assert progress(player).results() == [False]


def test_a_mixed_puzzle_names_its_idea_only_once_it_is_solved(player):
    puzzle = packs()[Idea.SAVE].puzzles[2]
    wiring.puzzles(player.services, lambda _progress: NextPuzzle(puzzle, Purpose.MIXED))
    assert player.reads("Which idea fits?") and not player.reads("Save the 2")
    solve(player)
    assert player.reads("Save the 2")


def test_other_rules_keep_their_solved_marks_and_show_their_twist(player):
    services, (solved, following, *_rest) = player.services, packs()["daifugo"].puzzles
    profile = services.history.create_profile("Player 1")
    services.people.refresh()
    services.history.progress.set_mark(profile.id, Mark(PUZZLE, solved.id, time.time()))
    player.open("puzzles")
    player.change("kind")
    assert player.controls["pack:daifugo"].value == "1 of 28 solved"
    player.click("pack:daifugo")
    assert player.scene.surround.puzzle == following and player.reads("8s clear")
    slip(player)
    player.click("onward")
    assert player.scene.surround.puzzle == packs()["daifugo"].puzzles[2]
