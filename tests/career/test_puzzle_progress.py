from random import Random

from presi_desktop.career.puzzle_progress import (
    FIRST_TRY,
    MISSED,
    PUZZLE,
    TO_LEARN,
    Purpose,
    PuzzleProgress,
)
from presi_desktop.coach.puzzles.collection import COURSE, packs, shipped
from presi_desktop.coach.puzzles.ideas import Idea
from presi_desktop.storage.history.marks import Mark

DAY = 24 * 3600
FIRST = packs()[COURSE[0]]


class Learner:
    def __init__(self):
        self.marks, self.now = {PUZZLE: {}, FIRST_TRY: {}, MISSED: {}}, 100.0 * DAY
        self.progress = PuzzleProgress(*self.marks.values())

    def tries(self, puzzle, right=True):
        self.now += 30
        for mark in self.progress.marks_for(puzzle, right, self.now):
            self.marks[mark.kind][mark.key] = mark
        return puzzle

    def goes_on(self, right=True, **known):
        chosen = self.progress.suited(self.now, **known)
        self.tries(chosen.puzzle, right)
        return chosen


def test_a_newcomer_gets_an_example_and_learns_one_idea_before_the_next():
    ana = Learner()
    example, *own, following = [ana.goes_on().puzzle for _ in range(TO_LEARN + 2)]
    assert example == FIRST.puzzles[0] and {each.pack_key for each in own} == {FIRST.key}
    assert following == packs()[COURSE[1]].puzzles[0]
    assert ana.progress.learned == [FIRST] and ana.progress.results() == [True] * TO_LEARN


def test_a_pack_gets_harder_after_two_right_answers_and_easier_after_a_miss():
    ana = Learner()
    answers = (True, True, True, True, True, False, True)
    grades = [ana.tries(ana.progress.next_in(FIRST), right).grade for right in answers]
    assert grades == [1, 1, 1, 2, 2, 3, 1]


def test_only_the_first_try_counts_and_a_miss_comes_back_the_next_day():
    ana = Learner()
    ana.goes_on()
    missed = ana.goes_on(right=False).puzzle
    assert missed not in [ana.goes_on().puzzle for _ in range(10)]
    ana.now += DAY
    assert ana.goes_on(right=False) == (missed, Purpose.AGAIN)
    assert ana.goes_on().puzzle != missed
    ana.now += DAY
    assert ana.goes_on().puzzle == missed
    assert ana.progress.results()[0] is False and missed.id in ana.progress.solved


def test_the_costliest_habit_gets_a_few_puzzles_each_day():
    ana = Learner()
    for count in (4, 3):  # The first day has the example too.
        chosen = [ana.goes_on(habit=Idea.SAVE) for _ in range(8)]
        trained = [each.puzzle.idea for each in chosen if each.purpose is Purpose.HABIT]
        assert trained == [Idea.SAVE] * count and chosen[0].purpose is Purpose.HABIT
        ana.now += 2 * DAY


def test_learned_ideas_are_mixed_in_and_so_are_the_players_own_rules():
    ana = Learner()
    for _ in range(80):
        learned = ana.progress.learned
        chosen = ana.goes_on(preset="daifugo")
        assert chosen.is_mixed == (packs()[chosen.puzzle.pack_key] in learned)
    assert len(ana.progress.learned) == len(COURSE) and ana.progress.count_solved(
        packs()["daifugo"]
    )
    assert not ana.progress.count_solved(packs()["german"])


def test_every_puzzle_comes_up_before_any_solved_one_comes_again():
    ana, rng = Learner(), Random(1)
    for pack in packs().values():  # as a player of the release has them, with no first try
        for puzzle in pack.puzzles[4:]:
            ana.marks[PUZZLE][puzzle.id] = Mark(PUZZLE, puzzle.id, 1.0)
    while len(ana.progress.solved) < len(shipped()):
        solved = set(ana.progress.solved)
        assert ana.goes_on(right=rng.random() < 0.7).puzzle.id not in solved
    assert len({ana.goes_on().puzzle for _ in range(20)}) == 20
