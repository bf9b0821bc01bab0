"""Facts in the past tense. Every event is public: none names a card that is still hidden."""

from dataclasses import dataclass
from enum import StrEnum

from .cards import Cards
from .combos import Combo
from .decrees import Decree
from .sentences import Sentence


class Payment(StrEnum):
    TRIBUTE = "tribute"
    RETURN = "return"
    TRADE = "trade"
    EFFECT = "effect"  # owed after a play


class ClearCause(StrEnum):
    UNANSWERED = "unanswered"
    TWOS = "twos"
    EIGHTS = "eights"
    FOUR_IN_A_ROW = "four_in_a_row"
    SPADE_THREE = "spade_three"
    GOING_OUT = "going_out"
    THREES = "threes"
    SUPREME = "supreme"
    EFFECT = "effect"  # for an effect that has no words of its own


class OutCause(StrEnum):
    EMPTIED = "emptied"
    LAST_TWO = "last_two"
    FOUL = "foul"  # on a losing card other than a 2
    FELL = "fell"
    LEFT_OVER = "left_over"


@dataclass(frozen=True, slots=True)
class Dealt:
    round: int
    first: int  # the seat that got the first card
    counts: tuple[int, ...]
    order: tuple[int, ...] = ()  # as in `View.order`


@dataclass(frozen=True, slots=True)
class SetAside:
    """The cards that were left over from an even deal."""

    count: int
    cards: Cards  # none if they are face down


@dataclass(frozen=True, slots=True)
class Gave:
    """Cards changed hands. Which ones is in the `transfers` of those two seats' views."""

    giver: int
    receiver: int
    count: int
    cause: Payment
    earlier: int = 0  # gifts from this giver to this receiver in the round so far


@dataclass(frozen=True, slots=True)
class Asked:
    """In the exchange, `seat` asked `payer` for a rank. If they `had` it, a `Gave` follows."""

    seat: int
    payer: int
    rank: int
    had: bool


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    combo: Combo
    jumped_in: bool = False
    transparent: bool = False  # The play under it is still the one to answer.
    lower: bool = False  # It must be followed by a weaker rank.
    sentences: tuple[Sentence, ...] = ()  # those of the table's own that applied to it


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int
    by: int


@dataclass(frozen=True, slots=True)
class Bound:
    """This seat must match the pile, or miss its turn."""

    seat: int


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Cleared:
    cause: ClearCause
    leader: int


@dataclass(frozen=True, slots=True)
class Reversed:
    by_revolution: bool  # otherwise until the table clears, as by jacks
    now_reversed: bool


@dataclass(frozen=True, slots=True)
class TurnOrderReversed:
    order: tuple[int, ...]  # as in `View.order`


@dataclass(frozen=True, slots=True)
class SuitsLocked:
    suits: str


@dataclass(frozen=True, slots=True)
class LockBroken:
    """A play that went on anything has ended the suit lock."""


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int
    place: int  # 0 is first
    cause: OutCause


@dataclass(frozen=True, slots=True)
class RoundEnded:
    places: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MatchEnded:
    winner: int


@dataclass(frozen=True, slots=True)
class Decreed:
    seat: int
    decree: Decree | None  # None: the President declined


Event = (
    Dealt
    | SetAside
    | Gave
    | Asked
    | Played
    | Passed
    | Skipped
    | Bound
    | Discarded
    | Cleared
    | Reversed
    | TurnOrderReversed
    | SuitsLocked
    | LockBroken
    | WentOut
    | RoundEnded
    | MatchEnded
    | Decreed
)
