"""Party mode: calls for a sip or a forfeit, and their tally. It changes no rule.

Calls follow from public events and titles alone, so none can give a hand away.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from presi_desktop.rules import Title, View
from presi_desktop.rules import events as ev
from presi_desktop.rules.cards import RANK_NAMED
from presi_desktop.rules.decrees import Call
from presi_desktop.rules.sentences import Effect
from presi_desktop.storage.history.notes import Occasion, PartyCall
from presi_desktop.storage.settings.preferences import Preferences

from .session import Session

# After each trick. Set by feel: a bot in office speaks up once or twice a round.
_BOT_CALLS = 0.1
_BOT_MEETS = 0.02
_PASSES_A_CALL = 3
# Calls queue up while play goes on. These are the seconds for which one shows.
_ALONE, _ON_THE_CURTAIN, _CROWDED = 6.0, 10.0, 3.0
_LONGEST_QUEUE = 5


class _Limits(NamedTuple):
    """The most calls that the game makes by itself in a round. Decreed calls have no limit."""

    on_each: int
    on_everyone: int
    occasions: tuple[Occasion, ...]


_GENTLE = (Occasion.SKIPPED, Occasion.RANK, Occasion.HOUSE_RULE, Occasion.ORDER)
_LIMITS = {
    "gentle": _Limits(1, 1, _GENTLE),
    "normal": _Limits(3, 4, (*_GENTLE, Occasion.PASSED, Occasion.MEETING)),
}
_UNLIMITED = (Occasion.DECREED_CARD, Occasion.DECREED_SET, Occasion.REFILL)


class PartyState(NamedTuple):
    """The party, as far as the round has been presented."""

    kind: str = ""  # "sips" or "forfeits", if it is on
    showing: PartyCall | None = None
    awaited: PartyCall | None = None  # Play stops until it is acknowledged.
    calls: tuple[PartyCall, ...] = ()  # in this round
    counts: tuple[int, ...] = ()  # of that kind, by seat
    president: int | None = None  # if a person is
    just_met: bool = False


def count_of(tally: Sequence[int], person: int) -> int:
    return tally[person] if person < len(tally) else 0


def _counted(tally: Sequence[int], calls: Sequence[PartyCall], amount: int) -> tuple[int, ...]:
    counts = list(tally)
    for person in (person for call in calls for person in call.people):
        if amount > 0:
            counts += [0] * (person + 1 - len(counts))
        if person < len(counts):  # Damaged notes may take back a call that was never counted.
            counts[person] = max(0, counts[person] + amount)
    return tuple(counts)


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
        case ev.Played(seat, combo, sentences=sentences):
            if any(Effect.SIP in each.effects for each in sentences):
                yield PartyCall(Occasion.HOUSE_RULE, by=seat)
            elif (rank := RANK_NAMED.get(style.party_rank, 0)) in (c.rank for c in combo.cards):
                yield PartyCall(Occasion.RANK, by=seat, rank=rank)
            for decree in dict.fromkeys(view.standing.decrees):
                if decree == Call(None) and combo.size >= 2:
                    yield PartyCall(Occasion.DECREED_SET, seat)
                elif isinstance(decree, Call) and decree.card in combo.cards:
                    yield PartyCall(Occasion.DECREED_CARD, by=seat)


class Party:
    """It makes a move's calls at once, so that they are saved with it, and shows each in turn."""

    def __init__(self, session: Session, style: Preferences) -> None:
        self.next_forfeit = 0
        self._session = session
        self._rng = Random()
        self._unannounced: list[PartyCall] = []
        self._queue: deque[PartyCall] = deque(maxlen=_LONGEST_QUEUE)
        self._awaited: list[PartyCall] = []
        self._age = 0.0
        if not (
            session.notes.sips or session.notes.forfeits
        ):  # An older match has a tally of no kind.
            session.note(**{"forfeits" if style.party == "forfeits" else "sips": session.tally})

    @property
    def holds_play(self) -> bool:
        return bool(self._awaited)

    def state(self, public: View, presented: int, style: Preferences) -> PartyState:
        if style.party == "off":
            return PartyState(awaited=next(iter(self._awaited), None))
        notes, president = self._session.notes, holder(public, Title.PRESIDENT)
        early = [call for call in self._unannounced if call.kind == style.party]
        tally = _counted(getattr(notes, style.party), early, -1)
        return PartyState(
            style.party,
            next(iter(self._queue), None),
            next(iter(self._awaited), None) if presented == len(public.log) else None,
            tuple(call for call in notes.calls if call.after <= presented),
            tuple(count_of(tally, person) for person in public.standing.players),
            president if president in self._session.humans else None,
            any(c.occasion is Occasion.MEETING and c.after >= presented for c in notes.calls),
        )

    def update(self, seconds: float, presented: int, on_curtain: bool) -> None:
        while self._unannounced and self._unannounced[0].after <= presented:
            self._announce(self._unannounced.pop(0))
        self._age = self._age + seconds if self._queue else 0
        alone = _ON_THE_CURTAIN if on_curtain else _ALONE
        if self._age > (_CROWDED if len(self._queue) > 1 else alone):
            self._queue.popleft()
            self._age = 0

    def hear(self, public: View, since: int, style: Preferences) -> None:
        """Make the calls that the log brings from index `since` on."""
        for index in range(since, len(public.log)) if style.party != "off" else ():
            calls = [call for call in calls_for(public, index, style) if self._allowed(call, style)]
            if isinstance(public.log[index], ev.Cleared):
                calls += self._bots_speak(public, style)
            self._unannounced += self._make(calls, index + 1, style, automatic=True)

    def call(self, calls: Sequence[PartyCall], presented: int, style: Preferences) -> None:
        """Make a person's calls, which are shown at once."""
        self._queue.clear()
        self._age = 0
        for call in self._make(calls, presented, style, automatic=False):
            self._announce(call)

    def acknowledge(self) -> None:
        self._awaited.pop(0)

    def rewind(self) -> None:
        """Show no more calls, and take back those for events that are no longer in the log."""
        events, calls = len(self._session.view(None).log), self._session.notes.calls
        self._unannounced, self._awaited = [], []
        self._queue.clear()
        kept = tuple(call for call in calls if call.after <= events)
        self._note(kept, [call for call in calls if call.after > events], -1)

    def _announce(self, call: PartyCall) -> None:
        (self._awaited if call.stops_play else self._queue).append(call)

    def _make(
        self, calls: Sequence[PartyCall], after: int, style: Preferences, automatic: bool
    ) -> list[PartyCall]:
        """Count `calls`, and return them as they are noted. Those on bots are left out."""
        session, made = self._session, []
        for call in calls:
            if seats := [seat for seat in session.humans if call.seat in (None, seat)]:
                people = session.view(None).standing.players
                if call.occasion is not Occasion.REFILL:
                    call = call._replace(people=tuple(people[seat] for seat in seats))
                if style.party == "forfeits":
                    call = call._replace(forfeit=self.next_forfeit)
                    self.next_forfeit += not call.stops_play
                made.append(call._replace(after=after, automatic=automatic))
        self._note((*session.notes.calls, *made), made, 1)
        return made

    def _note(self, calls: tuple[PartyCall, ...], changed: list[PartyCall], amount: int) -> None:
        notes = self._session.notes
        self._session.note(
            calls=calls,
            sips=_counted(notes.sips, [c for c in changed if c.kind == "sips"], amount),
            forfeits=_counted(notes.forfeits, [c for c in changed if c.kind == "forfeits"], amount),
        )

    def _allowed(self, call: PartyCall, style: Preferences) -> bool:
        limits = _LIMITS[style.party_strength]
        made = self._session.notes.calls
        limited = (each for each in made if each.automatic and each.occasion not in _UNLIMITED)
        so_far = sum(other.seat == call.seat for other in limited)
        most = limits.on_everyone if call.seat is None else limits.on_each
        return call.occasion in _UNLIMITED or (call.occasion in limits.occasions and so_far < most)

    def _bots_speak(self, view: View, style: Preferences) -> list[PartyCall]:
        """At most one bot speaks after a trick."""
        for title in (Title.PRESIDENT, Title.VICE_PRESIDENT):
            bot, roll = holder(view, title), self._rng.random()
            if bot is None or bot in self._session.humans or roll >= _BOT_CALLS:
                continue
            if roll < _BOT_MEETS and title is Title.PRESIDENT:
                calls = board_meeting(view)
            elif seats := [
                seat for seat in self._session.humans if may_call(view, bot, seat, style)
            ]:
                calls = [PartyCall(Occasion.ORDER, self._rng.choice(seats), bot)]
            else:
                continue
            return calls if self._allowed(calls[0], style) else []
        return []
