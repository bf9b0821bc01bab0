"""The puzzles that ship with the game. build/puzzling/ mines them."""

import json
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files

from presi_desktop.bots.roster import seating
from presi_desktop.rules import HUMAN, Move, Record, Rules
from presi_desktop.rules.record import RoundRecord

FILE = "puzzles.json"
GRADES = (1, 2, 3)


class Idea(StrEnum):
    """What a solution turns on. The values are in the file, the most telling first."""

    PASS = "pass"
    REVOLUTION = "revolution"
    SKIP = "skip"
    FOUL = "foul"
    WILD = "wild"
    RUN = "run"
    SPLIT = "split"
    BLOCK = "block"
    SACRIFICE = "sacrifice"
    CONTROL = "control"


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
    ideas: tuple[Idea, ...]

    @property
    def record(self) -> Record:
        roles = [HUMAN if seat == self.seat else "expert" for seat in range(len(self.deal))]
        played = RoundRecord(self.deal, self.moves)
        return Record(Rules.preset(self.preset), seating(roles), 0, (played,))

    def to_document(self) -> dict[str, object]:
        return vars(self) | {"solution": str(self.solution)}


@cache
def shipped() -> tuple[Puzzle, ...]:
    """The easiest first."""
    text = (files("presi_desktop") / "assets" / FILE).read_text(encoding="utf-8")
    return tuple(
        Puzzle(
            **each
            | {
                "deal": tuple(each["deal"]),
                "moves": tuple(each["moves"]),
                "solution": Move.parse(each["solution"]),
                "ideas": tuple(map(Idea, each["ideas"])),
            }
        )
        for each in json.loads(text)
    )
