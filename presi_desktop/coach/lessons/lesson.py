"""What a lesson is made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from presi_desktop.rules import Kind, Move, Rules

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
class Branch:
    """How a lesson goes on after a move."""

    replies: tuple[str, ...] = ()
    steps: tuple["Step", ...] | None = None  # in place of the remaining ones
    ending: str = ""  # in place of the lesson's


@dataclass(frozen=True)
class Step:
    """One decision in a lesson. A move matches any legal cards of the same ranks."""

    say: str
    accepted: tuple[str, ...]  # The first is the one that is taught.
    otherwise: str  # for a wrong move that isn't one of `slips`
    slips: Mapping[str, str] = field(default_factory=dict)
    replies: tuple[str, ...] = ()  # each with its seat, as in a record
    # Other moves that are as good, and that the lesson can't go on from in the same way.
    branches: Mapping[str, Branch] = field(default_factory=dict)

    def accepts(self, move: Move) -> bool:
        return any(_same_ranks(move, notation) for notation in (*self.accepted, *self.branches))

    def teaches(self, move: Move) -> bool:
        return _same_ranks(move, self.accepted[0])

    def after(self, move: Move) -> Branch:
        found = (each for notation, each in self.branches.items() if _same_ranks(move, notation))
        return next(found, Branch(self.replies))

    def correction(self, move: Move) -> str:
        found = (text for notation, text in self.slips.items() if _same_ranks(move, notation))
        return next(found, self.otherwise)


@dataclass(frozen=True)
class Lesson:
    """A scripted deal. In its texts, {scumbag} is the player's own word for last place."""

    key: str  # kept in the settings file
    title: str
    picture: str  # an emblem's name, or plays with > between them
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
