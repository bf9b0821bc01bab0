"""How far a profile has come in the puzzles, and which one suits it next."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ..coach.puzzles.collection import COURSE, Puzzle, PuzzlePack, packs
from ..coach.puzzles.ideas import Idea
from ..storage.history import History
from ..storage.history.marks import Mark
from .exercises import PUZZLE, RIGHT

# Kinds of mark, by a puzzle's id as `PUZZLE` is: how its first try went, and its latest miss.
FIRST_TRY, MISSED = "puzzle_try", "puzzle_missed"
TO_LEARN = 3  # puzzles of a pack to solve at the first try
RECENT_TRIES = 10
_DAY = 24 * 3600
_FOR_A_HABIT = 3  # puzzles a day
_MIXED_EVERY = 4  # puzzles


class Purpose(Enum):
    """Why a puzzle is next."""

    LEARN = auto()
    HABIT = auto()
    AGAIN = auto()  # It was missed on an earlier day.
    MIXED = auto()  # Its idea has been learned, so the player is not told which it is.
    PACK = auto()  # It is the next of its pack.


class NextPuzzle(NamedTuple):
    puzzle: Puzzle
    purpose: Purpose = Purpose.PACK

    @property
    def is_mixed(self) -> bool:
        return self.purpose is Purpose.MIXED


@dataclass(frozen=True)
class PuzzleProgress:
    solved: Mapping[str, Mark]
    tries: Mapping[str, Mark]  # An example has none, nor has what was solved before they were kept.
    missed: Mapping[str, Mark]

    @classmethod
    def of(cls, history: History, profile_id: int | None) -> "PuzzleProgress":
        kinds = PUZZLE, FIRST_TRY, MISSED
        return cls(*(history.progress.marks(profile_id, kind) for kind in kinds))

    def marks_for(self, puzzle: Puzzle, solved: bool, now: float) -> list[Mark]:
        """What to keep of a try. Asking for the answer counts as a miss."""
        marks = [Mark(PUZZLE if solved else MISSED, puzzle.id, now)]
        if self.is_new(puzzle) and not puzzle.is_example:
            marks.append(Mark(FIRST_TRY, puzzle.id, now, RIGHT if solved else ""))
        return marks

    def is_new(self, puzzle: Puzzle) -> bool:
        return all(puzzle.id not in marks for marks in (self.solved, self.tries, self.missed))

    def count_solved(self, pack: PuzzlePack) -> int:
        return sum(puzzle.id in self.solved for puzzle in pack.puzzles)

    def results(self, pack: PuzzlePack | None = None) -> list[bool]:
        """Whether each first try was right, from the oldest."""
        ids = self.tries if pack is None else (puzzle.id for puzzle in pack.puzzles)
        tried = (self.tries[each] for each in ids if each in self.tries)
        return [mark.value == RIGHT for mark in sorted(tried, key=lambda mark: mark.time)]

    def has_learned(self, pack: PuzzlePack) -> bool:
        return sum(self.results(pack)) >= TO_LEARN or self.count_solved(pack) == len(pack.puzzles)

    @property
    def learned(self) -> list[PuzzlePack]:
        return [packs()[idea] for idea in COURSE if self.has_learned(packs()[idea])]

    def next_in(self, pack: PuzzlePack) -> Puzzle:
        """The easiest new one, or one of a higher grade after two right answers in a row."""
        example = pack.puzzles[0]
        if example.is_example and self.is_new(example):
            return example
        if new := list(filter(self.is_new, pack.puzzles)):
            tried = [each for each in pack.puzzles if each.id in self.tries]
            tried.sort(key=lambda each: self.tries[each.id].time)
            return next((each for each in new if each.grade >= self._grade_after(tried)), new[0])
        unsolved = [each for each in pack.puzzles if each.id not in self.solved]
        return min(unsolved or pack.puzzles, key=self._last_seen)

    def suited(self, now: float, habit: Idea | None = None, preset: str = "") -> NextPuzzle:
        """`habit` is the idea that costs the player most, and `preset` the rules that they play."""
        course = [packs()[idea] for idea in COURSE]
        if habit and self._has_new(pack := packs()[habit]):
            seen_today = [each for each in pack.puzzles if abs(now - self._last_seen(each)) < _DAY]
            if sum(not each.is_example for each in seen_today) < _FOR_A_HABIT:
                return NextPuzzle(self.next_in(pack), Purpose.HABIT)
        everything = (puzzle for pack in packs().values() for puzzle in pack.puzzles)
        if missed := [each for each in everything if self._is_due(each, now)]:
            return NextPuzzle(min(missed, key=self._last_seen), Purpose.AGAIN)
        known = list(filter(self._has_new, self.learned))
        to_learn = [pack for pack in course if self._has_new(pack) and pack not in known]
        is_time_to_mix = len(known) > 1 and len(self.tries) % _MIXED_EVERY == _MIXED_EVERY - 1
        if to_learn and not is_time_to_mix:
            return NextPuzzle(self.next_in(to_learn[0]), Purpose.LEARN)
        own = [pack for pack in packs().values() if pack.key == preset and self._has_new(pack)]
        if known:
            pack = min([*known, *own], key=self._last_tried)
            puzzle = self.next_in(pack)
            is_mixed = pack.idea and not puzzle.is_example
            return NextPuzzle(puzzle, Purpose.MIXED if is_mixed else Purpose.PACK)
        unfinished = [p for p in packs().values() if self.count_solved(p) < len(p.puzzles)]
        others = own or list(filter(self._has_new, unfinished))
        pack = others[0] if others else min(unfinished or packs().values(), key=self._last_tried)
        return NextPuzzle(self.next_in(pack))

    def _grade_after(self, tried: list[Puzzle]) -> int:
        latest = [self.tries[each.id].value == RIGHT for each in tried[-2:]]
        if not latest or not latest[-1]:
            return 0
        steps_up = latest == [True, True] and tried[-2].grade == tried[-1].grade
        return tried[-1].grade + steps_up

    def _has_new(self, pack: PuzzlePack) -> bool:
        return any(map(self.is_new, pack.puzzles))

    def _is_due(self, puzzle: Puzzle, now: float) -> bool:
        """A time in the future is from before the clock was put back."""
        is_missed = puzzle.id in self.missed and puzzle.id not in self.solved
        return is_missed and abs(now - self._last_seen(puzzle)) >= _DAY

    def _last_seen(self, puzzle: Puzzle) -> float:
        marks = (each.get(puzzle.id) for each in (self.solved, self.tries, self.missed))
        return max((mark.time for mark in marks if mark), default=0)

    def _last_tried(self, pack: PuzzlePack) -> float:
        return max(map(self._last_seen, pack.puzzles))


Chooser = Callable[[PuzzleProgress], NextPuzzle]


def from_pack(pack: PuzzlePack) -> Chooser:
    return lambda progress: NextPuzzle(progress.next_in(pack))
