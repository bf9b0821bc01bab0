"""The puzzles that ship with the game. build/puzzling/ mines them."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
from operator import attrgetter

from presi_desktop.bots.roster import seating
from presi_desktop.rules import HUMAN, Move, Record, Rules
from presi_desktop.rules.record import RoundRecord

from .ideas import Idea

FILE = "puzzles.json"
EL_PRESI = "el_presi"
# The ideas that have a pack in El Presi, in the order in which they are taught.
COURSE = (
    Idea.TAKE, Idea.WILD, Idea.BLOCK, Idea.WHOLE, Idea.SAVE,
    Idea.SKIP, Idea.SPLIT, Idea.CONTROL, Idea.SACRIFICE, Idea.PASS,
)  # fmt: skip
# The other rules that have a pack, each with the options that set its play apart from El Presi's.
TWISTS = {
    "basic": ("twos", "equal_rank"),
    "classic": ("twos_needed", "last_two_loses", "equal_rank", "four_clears"),
    "german": ("deck", "equal_rank"),
    "spanish": ("deck", "equal_rank", "twos_wild"),
    "warlords": ("bigger_sets", "twos_needed", "passing"),
    "flemish": ("bigger_sets", "low_rank", "passing", "twos", "equal_rank"),
    "norwegian": ("supreme", "passing", "twos", "equal_rank", "four_clears"),
    "french": ("equal_rank", "last_two_loses", "passing", "revolution", "complete_four"),
    "tycoon": ("eight_clears", "revolution", "jokers_wild", "spade_three", "passing", "twos"),
    "daifugo": (
        "runs", "eight_clears", "suit_lock", "revolution", "last_two_loses", "jokers_wild",
        "spade_three", "passing", "twos",
    ),
}  # fmt: skip


@dataclass(frozen=True)
class Puzzle:
    id: str  # stored when it is solved, so it must always name the same position
    preset: str
    deal: tuple[str, ...]
    moves: tuple[str, ...]  # of the first round, up to the position
    seat: int
    solution: Move
    place: int  # to be won, from 1
    grade: int
    idea: Idea  # the most telling one that the proof needs
    twists: tuple[str, ...] = ()  # those of its pack's without which it would have another answer

    @property
    def pack_key(self) -> str:
        return self.idea.value if self.preset == EL_PRESI else self.preset

    @property
    def is_example(self) -> bool:
        """An idea's pack begins with one, which the coach talks the player through."""
        return self.preset == EL_PRESI and self == pack_of(self).puzzles[0]

    @property
    def record(self) -> Record:
        roles = [HUMAN if seat == self.seat else "expert" for seat in range(len(self.deal))]
        played = RoundRecord(self.deal, self.moves)
        return Record(Rules.preset(self.preset), seating(roles), 0, (played,))

    def to_document(self) -> dict[str, object]:
        return vars(self) | {"solution": str(self.solution)}


@dataclass(frozen=True)
class PuzzlePack:
    """The puzzles of one idea in El Presi, or all those of some other rules."""

    key: str
    preset: str
    idea: Idea | None
    puzzles: tuple[Puzzle, ...]  # the easiest first


@cache
def shipped() -> tuple[Puzzle, ...]:
    """Pack by pack, each with the easiest first."""
    text = (files("presi_desktop") / "assets" / FILE).read_text(encoding="utf-8")
    return tuple(
        Puzzle(
            **each
            | {
                "deal": tuple(each["deal"]),
                "moves": tuple(each["moves"]),
                "solution": Move.parse(each["solution"]),
                "idea": Idea(each["idea"]),
                "twists": tuple(each.get("twists", ())),
            }
        )
        for each in json.loads(text)
    )


@cache
def packs() -> dict[str, PuzzlePack]:
    """By key: the course, and then the other rules."""
    kinds = [(idea.value, EL_PRESI, idea) for idea in COURSE]
    members = {key: tuple(each) for key, each in groupby(shipped(), attrgetter("pack_key"))}
    return {
        key: PuzzlePack(key, preset, idea, members[key])
        for key, preset, idea in (*kinds, *((preset, preset, None) for preset in TWISTS))
    }


def pack_of(puzzle: Puzzle) -> PuzzlePack:
    return packs()[puzzle.pack_key]
