"""What has happened since a seat's last turn, and why anybody was skipped. All of it is public."""

from collections.abc import Sequence
from typing import NamedTuple

from presi_desktop.rules import Combo, Event, Rules
from presi_desktop.rules.events import Cleared, Discarded, Passed, Played, Skipped, WentOut
from presi_desktop.rules.sentences import Effect, Sentence

# These have words of their own when they come to anything.
_QUIET = frozenset({Effect.NEVER, Effect.FOUL, Effect.SIP})
_QUIET_IN_A_LEAD = _QUIET | {Effect.ON_ANYTHING, Effect.ON_ANY_RANK, Effect.TRANSPARENT}


class RecentMove(NamedTuple):
    event: Played | Passed | Skipped | Discarded
    swept: bool  # The table has cleared since.


class Skip(NamedTuple):
    seat: int
    by: int
    play: Combo
    matched: bool  # Otherwise the rank itself skips.


def recent_from(log: Sequence[Event], seat: int | None) -> int:
    """Where the log goes on after the seat's last turn.

    For an onlooker, or a seat that is out, that is where the trick began.
    """
    watching = seat is None or any(isinstance(e, WentOut) and e.seat == seat for e in log)
    for index in reversed(range(len(log))):
        event = log[index]
        own_turn = isinstance(event, Played | Passed) and event.seat == seat
        if isinstance(event, Cleared) if watching else own_turn:
            return index + 1
    return 0


def recent_moves(log: Sequence[Event], seat: int | None) -> dict[int, list[RecentMove]]:
    """What each seat has done since the last turn of `seat`, oldest first."""
    moves: dict[int, list[RecentMove]] = {}
    swept = False
    for event in reversed(log[recent_from(log, seat) :]):
        swept |= isinstance(event, Cleared)
        if isinstance(event, Played | Passed | Skipped | Discarded):
            moves.setdefault(event.seat, []).insert(0, RecentMove(event, swept))
    return moves


def recent_skip(log: Sequence[Event], seat: int | None, rules: Rules) -> Skip | None:
    """The skip to explain to `seat`: its own since its last turn, or else anybody's latest."""
    indices = range(recent_from(log, seat), len(log))
    skips = [skip for index in reversed(indices) if (skip := skip_at(log, index, rules))]
    return min(skips, key=lambda skip: skip.seat != seat, default=None)


def skip_at(log: Sequence[Event], index: int, rules: Rules) -> Skip | None:
    """That event with its cause, if it is a skip."""
    event = log[index]
    if not isinstance(event, Skipped):
        return None
    earlier = (each for each in reversed(log[:index]) if isinstance(each, Played | Cleared))
    play = next(earlier)
    under = next((each for each in earlier if not getattr(each, "transparent", False)), None)
    assert isinstance(play, Played)
    same_rank = isinstance(under, Played) and under.combo.rank == play.combo.rank
    matched = same_rank and not play.transparent and rules.equal_rank in ("skips", "skips_each")
    return Skip(event.seat, event.by, play.combo, matched)


def telling_sentences(log: Sequence[Event], index: int) -> list[Sentence]:
    """The table's own rules that did something with that event, if it is a play."""
    event = log[index]
    if not (isinstance(event, Played) and event.sentences):
        return []
    earlier = (each for each in reversed(log[:index]) if isinstance(each, Played | Cleared))
    quiet = _QUIET if isinstance(next(earlier, None), Played) else _QUIET_IN_A_LEAD
    return [each for each in event.sentences if not quiet.issuperset(each.effects)]
