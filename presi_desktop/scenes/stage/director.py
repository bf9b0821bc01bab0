"""Animates a view's new events in order, and then shows the view itself."""

from collections.abc import Callable, Iterator

from presi_desktop.rules import View
from presi_desktop.text.players import Names
from presi_desktop.text.terms import Terms

from .hand import Hand
from .layout import Layout
from .script import Script, Step
from .shown import ShownTable, chairs_of
from .tween import Flight


class Director:
    def __init__(
        self,
        view: View,
        layout: Layout,
        hand: Hand,
        names: Names,
        sound: Callable[[str, float], None],
    ) -> None:
        self.view = view
        self.layout = layout
        self._hand = hand
        self.names = names
        self._sound = sound
        self.settle()

    @property
    def busy(self) -> bool:
        return self.step is not None or self.shown.events_shown < len(self.view.log)

    @property
    def flights(self) -> list[Flight]:
        """The cards that are in flight."""
        return [f for f in self._flights if f.land is None or f.delay <= self.time]

    def settle(self) -> None:
        """End any animation and show the latest view. Skipping, resizing and resuming use this."""
        self.shown = ShownTable.of(self.view)
        self.step: Step | None = None
        self.time = 0.0
        self._sounded = False
        self._flights: list[Flight] = []
        self._steps: Iterator[Step] = iter(())

    def follow(self, view: View) -> None:
        """Start animating towards a later view, which may be another seat's."""
        before, self.view = self.view, view
        if view.log[:1] != before.log[:1]:  # a new deal
            self.settle()
            self.shown = ShownTable(view, [0] * view.players)
            if (
                before.standing.players == view.standing.players
                and before.log
                and chairs_of(before) != chairs_of(view)
            ):
                self.shown.last_chairs = chairs_of(before)
        elif view.seat != before.seat:
            # The previous viewer's cards must vanish at once, even those in flight.
            if view.seat is None and self.step is None:
                self.shown.hand = ()
            else:
                self.settle()
        elif not self.busy:
            self.settle()

    def update(self, seconds: float, pace: float, terms: Terms) -> None:
        if not self.busy:
            return
        if not pace:
            self.settle()
            return
        self.time += seconds / pace
        self._sound_if_due()
        for flight in list(self._flights):
            if flight.land and self.time >= flight.delay + flight.seconds:
                self._flights.remove(flight)
                flight.land()
        if self.step is None or self.time >= self.step.seconds:
            self._next_step(terms)

    def _next_step(self, terms: Terms) -> None:
        while (step := next(self._steps, None)) is None:
            if self.shown.events_shown == len(self.view.log):
                self.settle()
                return
            script = Script(self.shown, self.view, self.layout, self._hand, self.names, terms)
            self._steps = script.next_steps()
        self.step, self.time, self._flights = step, 0.0, list(step.flights)
        self._sounded = False
        self._sound_if_due()

    def _sound_if_due(self) -> None:
        if (
            (step := self.step)
            and step.sound
            and not self._sounded
            and self.time >= step.sound_after
        ):
            self._sounded = True
            self._sound(step.sound, self.layout.pan(step.spotlight))
