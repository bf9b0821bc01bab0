"""What kind of game a table has: who answers, what may be done, and what ends it."""

from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import Any

from presi_desktop.bots.roster import BOT_NAMES
from presi_desktop.career.stars import Star, star_key
from presi_desktop.career.venues import venue_named
from presi_desktop.coach.demonstration import Demonstration
from presi_desktop.rules import Match, Move, Seat, View
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.seats import HUMAN
from presi_desktop.storage.history import origins

from .actions import Act, Stake
from .picking import Picking
from .session import SeatMove, Session


class Interlude(Enum):
    """What the table has stopped for, after a round."""

    SUMMARY = auto()
    DECREE = auto()  # A person is choosing one.
    PROCLAMATION = auto()  # It waits for a bot's decree, and announces any.
    RESULT = auto()  # Nothing follows.


class Status(Enum):
    """How a game with a right answer stands."""

    OPEN = auto()
    FAILED = auto()
    SOLVED = auto()

    @property
    def is_over(self) -> bool:
        return self in (Status.FAILED, Status.SOLVED)


class Mode:
    """Rounds against the bots, with everything on offer. A mode overrides what differs."""

    fixed: Mapping[str, Any] = {}  # preferences that hold here, whatever the player's are
    withheld: Collection[Act] = ()
    hands: tuple[str, ...] = ()  # dealt in place of shuffled ones
    after_round: Interlude | None = Interlude.SUMMARY
    teaches = False  # Any cards may be tried at one press, and play waits for the exchange.
    whole_match = False  # It can be conceded, restarted, or have one more round.
    stake: Stake | None = None
    venue = ""

    def __init__(self, match: Match) -> None:
        self.match = match  # as the table finds it

    def takes_moves(self, session: Session, picking: Picking) -> bool:
        """Whether the viewer may move at all."""
        return True

    def accepts(self, view: View, move: Move) -> bool:
        """Judge a move that the viewer tries."""
        return refusal(view, move) is None

    def make(self, session: Session, seat: int, move: Move) -> None:
        session.submit(seat, move)

    def answer(self, session: Session) -> SeatMove | None:
        """The next move that is no person's, once it is known. It is polled, and must not wait."""
        return session.bot_move()

    def status(self, session: Session) -> Status:
        return Status.OPEN


class MatchMode(Mode):
    """A whole match. Its origin may make it a challenge, whose rules and rivals are fixed."""

    whole_match = True

    def __init__(self, match: Match, origin: str = "", stars: Collection[str] = ()) -> None:
        """`stars` are the keys of those that the player has already."""
        super().__init__(match)
        if origins.is_challenge(origin):
            self.withheld = (Act.CHANGE_TABLE, Act.ONE_MORE_ROUND)
        if origins.daily_date(origin):  # A day has one set of cards, which is played to the end.
            self.withheld = (*self.withheld, Act.CONCEDE, Act.RESTART)
        if origins.first_try_date(origin):
            self.stake = Stake.DAILY_RESULT
        if venue := venue_named(origins.career_key(origin)):
            self.venue, self.fixed = venue.key, {"felt": venue.key, "card_back": venue.card_back}
            self.withheld = (*self.withheld, Act.RESTART)
            if match.rules.max_rounds == 1:  # A summary would say the same as the result.
                self.after_round = Interlude.RESULT
            self.stake = None if star_key(venue, Star.UNASSISTED) in stars else Stake.STAR


class PracticeMode(Mode):
    """The rest of one round."""

    withheld: Collection[Act] = (Act.CHANGE_TABLE,)
    after_round: Interlude | None = Interlude.RESULT


class TrialMode(PracticeMode):
    """A tiny hand in which a rule comes up at once."""

    def __init__(self, shown: Demonstration) -> None:
        seats = [Seat(name, "normal") for name in BOT_NAMES[: len(shown.hands)]]
        seats[shown.seat] = Seat("", HUMAN)
        super().__init__(shown.match(tuple(seats)))


class QuizMode(Mode):
    """Positions with a right answer, which the player must find with no hint or undo."""

    fixed: Mapping[str, Any] = {
        "tracker": True,
        "auto_pass": True,
        "party": "off",
        "bot_lines": False,
    }
    withheld = (Act.HINT, Act.UNDO, Act.STAY_OUT, Act.CHANGE_TABLE)
    after_round = None

    def takes_moves(self, session: Session, picking: Picking) -> bool:
        return not self.status(session).is_over
