"""How the players take what happens. It is worked out from the log alone, which is public."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from presi_desktop.rules import Event
from presi_desktop.rules import events as ev
from presi_desktop.rules.cards import KING
from presi_desktop.storage.portraits import Mood

_MOOD_LASTS = 4  # events
# Set by feel, for two or three lines in a round.
_QUIET_AFTER_A_LINE = 18  # events
_CHANCE_OF_A_LINE = 0.3


class Cue(StrEnum):
    SKIPPED = "skipped"
    SKIPS = "skips"
    CLEARS = "clears"
    WINS_TRICK = "wins_trick"
    UPSET = "upset"  # by somebody else's revolution
    REVOLTS = "revolts"
    PAYS = "pays"
    FIRST = "first"
    OUT = "out"
    DISGRACED = "disgraced"
    LAST = "last"
    BEATEN = "beaten"  # with a play that looked like winning
    PAID = "paid"
    NEARLY_OUT = "nearly_out"
    THREATENED = "threatened"  # by somebody else's last card


_MOODS = {
    Cue.SKIPPED: Mood.CROSS,
    Cue.SKIPS: Mood.SMUG,
    Cue.CLEARS: Mood.SMUG,
    Cue.WINS_TRICK: Mood.GLAD,
    Cue.UPSET: Mood.SHOCKED,
    Cue.REVOLTS: Mood.GLAD,
    Cue.PAYS: Mood.CROSS,
    Cue.FIRST: Mood.GLAD,
    Cue.OUT: Mood.GLAD,
    Cue.DISGRACED: Mood.SHOCKED,
    Cue.LAST: Mood.SAD,
    Cue.BEATEN: Mood.SAD,
    Cue.PAID: Mood.SMUG,
    Cue.NEARLY_OUT: Mood.SMUG,
    Cue.THREATENED: Mood.WORRIED,
}
SILENT = (Cue.BEATEN, Cue.PAID, Cue.NEARLY_OUT, Cue.THREATENED)


class Line(NamedTuple):
    event: int  # its place in the log
    seat: int
    cue: Cue
    pick: int  # a random number, for choosing the words


def moods(log: Sequence[Event]) -> dict[int, Mood]:
    """The faces that the last few events leave, by seat. That of going out lasts the round."""
    recent = range(max(0, len(log) - _MOOD_LASTS), len(log))
    exits = (index for index, event in enumerate(log) if isinstance(event, ev.WentOut))
    return {seat: _MOODS[cue] for index in (*recent, *exits) for seat, cue in _cues(log, index)}


def mood_for(cue: Cue) -> Mood:
    return _MOODS[cue]


def line_after(log: Sequence[Event], speakers: Sequence[int], last: Line | None) -> Line | None:
    """What one of `speakers` says about the last event of `log`. `last` was said before."""
    index = len(log) - 1
    cues = [
        (seat, cue) for seat, cue in _cues(log, index) if seat in speakers and cue not in SILENT
    ]
    if not cues or (last and index < last.event + _QUIET_AFTER_A_LINE):
        return None
    rng = Random(f"{index} {log[0]} {log[index - 1]}")
    if rng.random() >= _CHANCE_OF_A_LINE:
        return None
    return Line(index, *rng.choice(cues), rng.randrange(1000))


def _cues(log: Sequence[Event], index: int) -> Iterator[tuple[int, Cue]]:
    players = len(log[0].counts) if isinstance(log[0], ev.Dealt) else 0
    match log[index]:
        case ev.Skipped(seat, by):
            yield from ((seat, Cue.SKIPPED), (by, Cue.SKIPS))
        case ev.Cleared(cause, leader) if leader == _last_to_play(log, index):
            yield leader, Cue.WINS_TRICK if cause is ev.ClearCause.UNANSWERED else Cue.CLEARS
        case ev.Reversed(by_revolution=True):
            rebel = _last_to_play(log, index)
            yield from ((s, Cue.REVOLTS if s == rebel else Cue.UPSET) for s in range(players))
        case ev.Gave(giver, receiver, cause=ev.Payment.TRIBUTE):
            yield from ((giver, Cue.PAYS), (receiver, Cue.PAID))
        case ev.Played(seat) | ev.Discarded(seat):
            if _cards_left(log[: index + 1], seat) == 1:
                for other in range(players):
                    yield other, Cue.NEARLY_OUT if other == seat else Cue.THREATENED
            if (loser := _disappointed(log, index)) is not None and loser != seat:
                yield loser, Cue.BEATEN
        case ev.WentOut(seat, place, ev.OutCause.EMPTIED):
            yield seat, Cue.OUT if place else Cue.FIRST
        case ev.WentOut(seat, place, ev.OutCause.LEFT_OVER):
            yield seat, Cue.LAST if place == players - 1 else Cue.OUT
        case ev.WentOut(seat):
            yield seat, Cue.DISGRACED


def _disappointed(log: Sequence[Event], index: int) -> int | None:
    """Who has just been beaten, if they had played a top card or seen somebody pass on it."""
    play, passed = log[index], False
    for event in reversed(log[:index]):
        passed |= isinstance(event, ev.Passed)
        if isinstance(event, ev.Cleared) or not isinstance(play, ev.Played):
            break
        if isinstance(event, ev.Played):
            return event.seat if passed or KING <= event.combo.rank <= play.combo.rank else None
    return None


def _cards_left(log: Sequence[Event], seat: int) -> int:
    count = 0
    for event in log:
        if isinstance(event, ev.Played):
            count -= event.combo.size * (event.seat == seat)
        elif isinstance(event, ev.Discarded):
            count -= len(event.cards) * (event.seat == seat)
        elif isinstance(event, ev.Gave):
            count += event.count * ((event.receiver == seat) - (event.giver == seat))
        elif isinstance(event, ev.Dealt):
            count = event.counts[seat]
    return count


def _last_to_play(log: Sequence[Event], index: int) -> int:
    return next(e.seat for e in reversed(log[:index]) if isinstance(e, ev.Played))
