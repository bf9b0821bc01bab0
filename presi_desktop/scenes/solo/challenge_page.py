"""What the tabs of Challenges have in common."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from presi_desktop.career.exercises import OwnMistake
from presi_desktop.coach.puzzles.collection import Puzzle
from presi_desktop.rules import Match, Seat
from presi_desktop.storage.history import Saver
from presi_desktop.table.new_matches import StartMatch

from ..seating.people import People
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Ui


class Openers(NamedTuple):
    """The tables and the replay that the pages lead to."""

    start: StartMatch
    resume: Callable[[int], object]
    saved: Callable[[Match, Saver], object]
    play_now: Callable[[Sequence[Seat]], object]  # Play now then keeps these seats.
    watch: Callable[[Match], object]
    puzzles: Callable[[Sequence[Puzzle]], object]
    mistakes: Callable[[Sequence[OwnMistake]], object]


class Foot(NamedTuple):
    """A page's part of the footer."""

    note: str = ""
    buttons: tuple[Choice, ...] = ()


class Page:
    def __init__(self, people: People, opens: Openers) -> None:
        self._people = people
        self._opens = opens

    def load(self) -> None:
        """Read the history afresh."""

    def update(self) -> bool:
        """Returns whether the page looks different."""
        return False

    def draw(self, ui: Ui, body: FRect) -> Foot:
        raise NotImplementedError
