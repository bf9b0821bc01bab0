"""What the table shows at one moment, which during an animation is behind the match."""

from __future__ import annotations

from dataclasses import dataclass, field

from presi_desktop.rules import Cards, View
from presi_desktop.rules.events import (
    Cleared,
    Dealt,
    Discarded,
    OutCause,
    Played,
    SetAside,
    TurnOrderReversed,
    WentOut,
)


def chairs_of(view: View) -> tuple[int, ...]:
    """The seats as they sit this round, clockwise from seat 0; empty for their usual order."""
    dealt = view.log[0] if view.log else None
    order = dealt.order if isinstance(dealt, Dealt) else ()
    first = order.index(0) if order else 0
    chairs = order[first:] + order[:first]
    return () if chairs == tuple(sorted(chairs)) else chairs


@dataclass
class ShownTable:
    view: View  # the last one shown in full, for what changes only between rounds
    counts: list[int]
    hand: Cards = ()
    events_shown: int = 0  # how much of the log has been shown
    turn: int | None = None
    pile: list[Played] = field(default_factory=list)
    arriving: Played | None = None  # The pile has made room for it.
    pile_in_flight: bool = False
    last_trick: Played | None = None
    swept: int = 0
    passed: set[int] = field(default_factory=set)
    places: dict[int, int] = field(default_factory=dict)  # by seat
    fouled: dict[int, OutCause] = field(default_factory=dict)  # or fell, by seat
    crown_in_flight: bool = False
    revolution: bool = False
    jacks: bool = False
    lock: str = ""
    bound: int | None = None
    clockwise: bool = True  # as the players sit
    leftovers: SetAside | None = None
    last_chairs: tuple[int, ...] | None = None  # until the players have moved to their new ones

    @classmethod
    def of(cls, view: View) -> ShownTable:
        """The table once everything in `view` has happened."""
        shown = cls(view, list(view.counts), view.hand, len(view.log), view.turn)
        for event in view.log:
            if isinstance(event, Played):
                shown.lay(event)
            elif isinstance(event, Cleared):
                shown.sweep()
            elif isinstance(event, Discarded):
                shown.swept += len(event.cards)
            elif isinstance(event, TurnOrderReversed):
                shown.clockwise = not shown.clockwise
            elif isinstance(event, SetAside):
                shown.leftovers = event
            elif isinstance(event, WentOut):
                shown.go_out(event)
        shown.passed, shown.bound = set(view.passed), view.bound
        shown.revolution, shown.jacks, shown.lock = view.revolution, view.jacks, view.lock
        return shown

    @property
    def president(self) -> int | None:
        """Who has the crown: the first player out or, until then, the last round's."""
        if self.crown_in_flight:
            return None
        first = (seat for seat, place in self.places.items() if place == 0)
        return next(first, next(iter(self.view.standing.last_places), None))

    @property
    def to_beat(self) -> Played | None:
        return next((play for play in reversed(self.pile) if not play.transparent), None)

    def go_out(self, event: WentOut) -> None:
        self.places[event.seat] = event.place
        if event.cause not in (OutCause.EMPTIED, OutCause.LEFT_OVER):
            self.fouled[event.seat] = event.cause

    def lay(self, play: Played) -> None:
        self.pile.append(play)
        self.bound = None

    def sweep(self) -> None:
        self.last_trick = self.pile[-1]
        self.swept += sum(play.combo.size for play in self.pile)
        self.pile = []
        self.passed.clear()
        self.bound = None
        self.jacks = False
        self.lock = ""
