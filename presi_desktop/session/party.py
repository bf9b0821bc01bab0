"""Party mode: calls for a sip or a forfeit, and their tally. It changes no rule.

Calls follow from public events and titles alone, so none can give a hand away.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from presi_desktop.rules import Event, Title, View
from presi_desktop.rules import events as ev
from presi_desktop.rules.cards import TWO
from presi_desktop.rules.decrees import Call

# After each trick. Set by feel: a bot in office speaks up once or twice a round.
_BOT_CALLS = 0.1
_BOT_MEETS = 0.02


class Occasion(StrEnum):
    PASSED = "passed"
    SKIPPED = "skipped"
    TWO = "two"
    DECREED_CARD = "decreed_card"
    DECREED_SET = "decreed_set"
    ORDER = "order"
    MEETING = "meeting"
    REFILL = "refill"


@dataclass(frozen=True)
class PartyCall:
    occasion: Occasion
    seat: int | None = None  # on whom; None is everyone
    by: int | None = None


def holder(view: View, title: Title) -> int | None:
    return next((seat for seat in range(view.players) if view.title(seat) is title), None)


def may_call(view: View, caller: int, seat: int) -> bool:
    """The President calls on anybody, and the Vice President on anybody but the President."""
    if view.title(caller) is Title.VICE_PRESIDENT:
        return view.title(seat) is not Title.PRESIDENT
    return view.title(caller) is Title.PRESIDENT


def board_meeting(view: View) -> list[PartyCall]:
    """The calls of a board meeting: everyone drinks up, and the Scumbag refills."""
    return [
        PartyCall(Occasion.MEETING, by=holder(view, Title.PRESIDENT)),
        PartyCall(Occasion.REFILL, holder(view, Title.SCUMBAG)),
    ]


def calls_for(event: Event, view: View) -> Iterator[PartyCall]:
    match event:
        case ev.Passed(seat):
            yield PartyCall(Occasion.PASSED, seat)
        case ev.Skipped(seat):
            yield PartyCall(Occasion.SKIPPED, seat)
        case ev.RoundEnded(places):
            yield PartyCall(Occasion.REFILL, places[-1])
        case ev.Played(seat, combo):
            if any(card.rank == TWO for card in combo.cards):
                yield PartyCall(Occasion.TWO, by=seat)
            for decree in dict.fromkeys(view.standing.decrees):
                if decree == Call(None) and combo.size >= 2:
                    yield PartyCall(Occasion.DECREED_SET, seat)
                elif isinstance(decree, Call) and decree.card in combo.cards:
                    yield PartyCall(Occasion.DECREED_CARD, by=seat)


class Party:
    def __init__(self, players: int, humans: tuple[int, ...]) -> None:
        self.tally = [0] * players
        self._humans = humans
        self._rng = Random()

    def hear(self, event: Event, view: View) -> list[PartyCall]:
        """Make and count the calls that `event` brings."""
        calls = list(calls_for(event, view))
        if isinstance(event, ev.Cleared):
            calls += self._bots_speak(view)
        self.count(calls)
        return calls

    def count(self, calls: list[PartyCall]) -> None:
        for call in calls:
            if call.occasion is not Occasion.REFILL:
                for seat in range(len(self.tally)) if call.seat is None else [call.seat]:
                    self.tally[seat] += 1

    def _bots_speak(self, view: View) -> Iterator[PartyCall]:
        for title in (Title.PRESIDENT, Title.VICE_PRESIDENT):
            bot, roll = holder(view, title), self._rng.random()
            if bot is None or bot in self._humans:
                continue
            if roll < _BOT_MEETS and title is Title.PRESIDENT:
                yield from board_meeting(view)
            elif roll < _BOT_CALLS:
                seats = [s for s in range(view.players) if s != bot and may_call(view, bot, s)]
                yield PartyCall(Occasion.ORDER, self._rng.choice(seats), bot)
