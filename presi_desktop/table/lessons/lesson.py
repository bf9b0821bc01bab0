"""What a lesson is made of, and a session whose bots follow its script."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from presi_desktop.bots.roster import seating
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.rules import HUMAN, Kind, Match, Move, Rules
from presi_desktop.rules.record import parse_line

from ..live import Session

LEARNER = 0
# Carmen and Hugo, whom the coach names. A table of three leaves its side free for her.
_SEATS = seating((HUMAN, "normal", "normal"))

# A round that is played before a lesson opens: the hands, then the moves.
EarlierRound = tuple[tuple[str, ...], tuple[str, ...]]
# The shortest rounds that give the learner a title.
AS_PRESIDENT = ((("4C", "5C", "6C"), ("0 play 4C", "1 play 5C")),)
AS_SCUMBAG = ((("4C", "3C", "5C"), ("1 play 3C", "2 play 5C")),)
_PAIRS = ("2 play 3C 3D", "0 play 5C 5D", "1 play 6C 6D")
_FIRST_AGAIN = (("3C 3D", "6C 6D", "3H 5C 5D"), _PAIRS)
_SECOND = (
    ("3C 3D 4C", "6C 6D", "3H 3S 5C 5D"),
    (*_PAIRS, "2 pass", "0 pass", "2 play 3H", "0 play 4C"),
)
ON_NINE_POINTS = (*AS_PRESIDENT, *[_FIRST_AGAIN] * 3, _SECOND)


@dataclass(frozen=True)
class Step:
    """One decision in a lesson. A move matches any legal cards of the same ranks."""

    say: str
    accepted: tuple[str, ...]
    otherwise: str  # for a wrong move that isn't one of `slips`
    slips: Mapping[str, str] = field(default_factory=dict)
    replies: tuple[str, ...] = ()  # each with its seat, as in a record

    def accepts(self, move: Move) -> bool:
        return any(_same_ranks(move, notation) for notation in self.accepted)

    def correction(self, move: Move) -> str:
        found = (text for notation, text in self.slips.items() if _same_ranks(move, notation))
        return next(found, self.otherwise)


@dataclass(frozen=True)
class Lesson:
    """A scripted deal. In its texts, {scumbag} is the player's own word for last place."""

    key: str  # kept in the settings file
    title: str
    hands: tuple[str, str, str]
    steps: tuple[Step, ...]
    ending: str
    opening: tuple[str, ...] = ()  # the moves before the first step
    rules: Rules = field(default_factory=lambda: Rules.preset("el_presi"))
    earlier: tuple[EarlierRound, ...] = ()
    exchange: str = ""  # said while the exchange is on show
    shows_points: bool = False  # in place of the order of ranks


def _same_ranks(move: Move, notation: str) -> bool:
    def shape(of: Move) -> tuple[Kind, list[int]]:
        return of.kind, sorted(card.rank for card in of.cards)

    return shape(move) == shape(Move.parse(notation))


class LessonSession(Session):
    """A session for one lesson. It is not saved in the history."""

    def __init__(self, lesson: Lesson, scheduler: Scheduler, name: str = "") -> None:
        """`name` is the learner's. It is not used if a rival has it, since the coach names them."""
        named = name and all(name.casefold() != who.name.casefold() for who in _SEATS)
        seats = (replace(_SEATS[LEARNER], name=name), *_SEATS[1:]) if named else _SEATS
        match = Match(lesson.rules, len(seats), seats=seats)
        for hands, moves in lesson.earlier:
            match.deal(hands)
            for line in moves:
                match.apply(*parse_line(line))
        super().__init__(match, scheduler, practice=True)
        self.lesson = lesson
        self.steps_done = 0
        self.correction = ""  # of the last try, if it was wrong
        self._replies = list(lesson.opening)

    @property
    def replying(self) -> bool:
        return bool(self._replies)

    @property
    def finished(self) -> bool:
        return self.steps_done == len(self.lesson.steps) and not self.replying

    @property
    def step(self) -> Step | None:
        """The decision that the learner faces, if it is their move."""
        return None if self.replying or self.finished else self.lesson.steps[self.steps_done]

    def deal(self) -> None:
        self._match.deal(self.lesson.hands)

    def think(self, seconds: float = 0.0) -> None:
        self._decision = parse_line(self._replies[0]) if self._replies else None

    def submit(self, seat: int, move: Move) -> None:
        """Make the learner's move if it is right. A wrong one only sets `correction`."""
        if seat != LEARNER:
            self._replies.pop(0)
            super().submit(seat, move)
        elif step := self.step:
            right = step.accepts(move) and self._match.is_legal(seat, move)
            self.correction = "" if right else step.correction(move)
            if right:
                super().submit(seat, move)
                self.steps_done += 1
                self._replies = list(step.replies)
