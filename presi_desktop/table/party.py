"""Party mode: calls for a sip or a forfeit, and their tally. It changes no rule.

Calls follow from public events and titles alone, so none can give a hand away.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import NamedTuple

from presi_desktop.rules import Title, View
from presi_desktop.rules import events as ev
from presi_desktop.rules.cards import RANK_NAMED
from presi_desktop.rules.decrees import Call
from presi_desktop.settings.preferences import Preferences

# After each trick. Set by feel: a bot in office speaks up once or twice a round.
_BOT_CALLS = 0.1
_BOT_MEETS = 0.02
_PASSES_A_CALL = 3


class Occasion(StrEnum):
    PASSED = "passed"
    SKIPPED = "skipped"
    RANK = "rank"
    DECREED_CARD = "decreed_card"
    DECREED_SET = "decreed_set"
    ORDER = "order"
    MEETING = "meeting"
    REFILL = "refill"


class _Limits(NamedTuple):
    """The most calls that the game makes by itself in a round. Decreed calls have no limit."""

    on_each: int
    on_everyone: int
    occasions: tuple[Occasion, ...]


_GENTLE = (Occasion.SKIPPED, Occasion.RANK, Occasion.ORDER)
_LIMITS = {
    "gentle": _Limits(1, 1, _GENTLE),
    "normal": _Limits(3, 4, (*_GENTLE, Occasion.PASSED, Occasion.MEETING)),
}
_UNLIMITED = (Occasion.DECREED_CARD, Occasion.DECREED_SET, Occasion.REFILL)


@dataclass(frozen=True)
class PartyCall:
    occasion: Occasion
    seat: int | None = None  # on whom; None is everyone
    by: int | None = None
    rank: int = 0  # the one that was played
    number: int = 0  # counts the calls, so that each has the next forfeit

    @property
    def stops_play(self) -> bool:
        return self.occasion in (Occasion.MEETING, Occasion.REFILL)


class MadeCall(NamedTuple):
    after: int  # events of the round
    call: PartyCall
    players: tuple[int, ...]  # whose tally it raised
    automatic: bool


def holder(view: View, title: Title) -> int | None:
    return next((seat for seat in range(view.players) if view.title(seat) is title), None)


def may_call(view: View, caller: int, seat: int, style: Preferences) -> bool:
    """The President calls on anybody, and the Vice President on anybody but the President.

    Where the table has chosen so, any title calls on a lower one too.
    """
    own, other = view.title(caller), view.title(seat)
    if own is None or other is None:
        return False
    if own in (Title.PRESIDENT, Title.VICE_PRESIDENT):
        return own is Title.PRESIDENT or other is not Title.PRESIDENT
    return style.party_callers == "any_higher" and list(Title).index(own) < list(Title).index(other)


def board_meeting(view: View) -> list[PartyCall]:
    """The calls of a board meeting: everyone drinks up, and the Scumbag refills."""
    return [
        PartyCall(Occasion.MEETING, by=holder(view, Title.PRESIDENT)),
        PartyCall(Occasion.REFILL, holder(view, Title.SCUMBAG)),
    ]


def calls_for(view: View, index: int, style: Preferences) -> Iterator[PartyCall]:
    """The calls that the event at `index` of the log could bring."""
    match event := view.log[index]:
        case ev.Passed(seat) if view.log[: index + 1].count(event) % _PASSES_A_CALL == 0:
            yield PartyCall(Occasion.PASSED, seat)
        case ev.Skipped(seat):
            yield PartyCall(Occasion.SKIPPED, seat)
        case ev.RoundEnded(places):
            yield PartyCall(Occasion.REFILL, places[-1])
        case ev.Played(seat, combo):
            if (rank := RANK_NAMED.get(style.party_rank, 0)) in (c.rank for c in combo.cards):
                yield PartyCall(Occasion.RANK, by=seat, rank=rank)
            for decree in dict.fromkeys(view.standing.decrees):
                if decree == Call(None) and combo.size >= 2:
                    yield PartyCall(Occasion.DECREED_SET, seat)
                elif isinstance(decree, Call) and decree.card in combo.cards:
                    yield PartyCall(Occasion.DECREED_CARD, by=seat)


class Party:
    def __init__(self, humans: tuple[int, ...]) -> None:
        self.humans = humans
        self.tally: list[int] = []  # by the numbers of `Standing.players`
        self.made: list[MadeCall] = []  # this round
        self.next_number = 0
        self._rng = Random()

    def count_of(self, player: int) -> int:
        return self.tally[player] if player < len(self.tally) else 0

    def hear(self, view: View, index: int, style: Preferences) -> list[PartyCall]:
        """Make and count the calls that the event at `index` of the log brings."""
        calls = [call for call in calls_for(view, index, style) if self._allowed(call, style)]
        if isinstance(view.log[index], ev.Cleared):
            calls += self._bots_speak(view, style)
        return self.make(calls, view, index + 1, automatic=True)

    def make(
        self, calls: Sequence[PartyCall], view: View, after: int, automatic: bool = False
    ) -> list[PartyCall]:
        """Count `calls`, and return them numbered. Those on bots are left out."""
        first = len(self.made)
        for call in calls:
            if seats := [seat for seat in self.humans if call.seat in (None, seat)]:
                counted = call.occasion is not Occasion.REFILL
                players = tuple(view.standing.players[seat] for seat in seats if counted)
                numbered = replace(call, number=self.next_number)
                self.made.append(MadeCall(after, numbered, players, automatic))
                self.next_number += not call.stops_play
                self._add(players, 1)
        return [made.call for made in self.made[first:]]

    def rewind(self, events: int) -> None:
        """Take back the calls made after the round's first `events` events."""
        while self.made and self.made[-1].after > events:
            self._add(self.made.pop().players, -1)

    def _add(self, players: Sequence[int], amount: int) -> None:
        for player in players:
            self.tally += [0] * (player + 1 - len(self.tally))
            self.tally[player] += amount

    def _allowed(self, call: PartyCall, style: Preferences) -> bool:
        limits = _LIMITS[style.party_strength]
        limited = (m.call for m in self.made if m.automatic and m.call.occasion not in _UNLIMITED)
        so_far = sum(other.seat == call.seat for other in limited)
        most = limits.on_everyone if call.seat is None else limits.on_each
        return call.occasion in _UNLIMITED or (call.occasion in limits.occasions and so_far < most)

    def _bots_speak(self, view: View, style: Preferences) -> list[PartyCall]:
        """At most one bot speaks after a trick."""
        for title in (Title.PRESIDENT, Title.VICE_PRESIDENT):
            bot, roll = holder(view, title), self._rng.random()
            if bot is None or bot in self.humans or roll >= _BOT_CALLS:
                continue
            if roll < _BOT_MEETS and title is Title.PRESIDENT:
                calls = board_meeting(view)
            elif seats := [seat for seat in self.humans if may_call(view, bot, seat, style)]:
                calls = [PartyCall(Occasion.ORDER, self._rng.choice(seats), bot)]
            else:
                continue
            return calls if self._allowed(calls[0], style) else []
        return []
