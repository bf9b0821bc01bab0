"""What the table shows at one moment, which during an animation is behind the match."""

from __future__ import annotations

from dataclasses import dataclass, field

from presi_desktop.rules import Cards, View
from presi_desktop.rules.events import Cleared, Discarded, Played, Skipped


@dataclass
class ShownTable:
    view: View  # the last one shown in full, for what changes only between rounds
    counts: list[int]
    hand: Cards = ()
    events_shown: int = 0  # how much of the log has been shown
    turn: int | None = None
    pile: list[Played] = field(default_factory=list)
    last_trick: Played | None = None
    swept: int = 0
    passed: set[int] = field(default_factory=set)
    skipped: int | None = None
    places: dict[int, int] = field(default_factory=dict)  # by seat
    revolution: bool = False
    jacks: bool = False
    lock: str = ""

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
            elif isinstance(event, Skipped):
                shown.skipped = event.seat
        shown.passed = set(view.passed)
        shown.places = {seat: place for place, seat in enumerate(view.places) if seat is not None}
        shown.revolution, shown.jacks, shown.lock = view.revolution, view.jacks, view.lock
        return shown

    def state(self) -> tuple[object, ...]:
        """Equal for as long as the seats and the middle of the table look the same."""
        badges = (self.revolution, self.jacks, self.lock)
        cards = (tuple(self.counts), tuple(self.pile), self.last_trick, self.swept)
        return (self.view.standing, self.turn, badges, cards)

    def lay(self, play: Played) -> None:
        self.pile.append(play)
        self.skipped = None

    def sweep(self) -> None:
        self.last_trick = self.pile[-1]
        self.swept += sum(play.combo.size for play in self.pile)
        self.pile = []
        self.passed.clear()
        self.skipped = None
        self.jacks = False
        self.lock = ""
