"""Runs a match at the table: whose view is shown, and when the next move is made."""

from presi_desktop.rules import PASS, Cards, Event, Move, Phase, View
from presi_desktop.rules.events import Discarded, Gave, Passed, Played
from presi_desktop.session import HotSeat, Session
from presi_desktop.settings.preferences import Preferences

from ..core.services import Services
from ..stage.stage import Stage
from .curtain import Curtain
from .exchange_summary import exchanged
from .picking import Picking

_AUTO_PASS_AFTER = 0.8
_FAST_FORWARD = 0.12
_THINK_AFTER = 0.04


class TableController:
    def __init__(self, services: Services, session: Session) -> None:
        self.services = services
        self._gesture = services.stack.gesture
        self.session = session
        self.hot_seat = HotSeat(session.humans)
        self.view = session.view(self.hot_seat.viewer)
        self.picking = Picking(self.view)
        self.stage = Stage(services, session.seats, self.view, (*session.humans, 0)[0])
        self.curtain = Curtain()
        self.recap_from: int | None = None
        self.fast_forwarding = False
        self.offers_help = True  # whether hints and undo are on offer
        self.learning = False  # In a lesson there is no auto-pass, and illegal moves can be tried.
        self.idle_for = 0.0  # seconds since anything happened
        self._summaries_seen: set[int | None] = set()

    @property
    def table(self) -> View:
        return self.session.view(None)

    @property
    def preferences(self) -> Preferences:
        return self.services.preferences

    @property
    def picked(self) -> Cards:
        """The cards that the viewer has raised."""
        return self.stage.hand.picked

    @property
    def in_round(self) -> bool:
        return self.view.phase in (Phase.EXCHANGE, Phase.PLAY)

    @property
    def pace(self) -> float:
        return (
            min(self.services.pace, _FAST_FORWARD) if self.fast_forwarding else self.services.pace
        )

    @property
    def humans_are_out(self) -> bool:
        return self.view.phase is Phase.PLAY and not self.hot_seat.holders(self.view)

    @property
    def hand_is_live(self) -> bool:
        return self.view.seat is not None and self.in_round and not self.curtain.lifting

    @property
    def exchange_summary_due(self) -> bool:
        """Whether the exchange is over and the viewer has not dismissed its summary."""
        view = self.view
        unread = bool(exchanged(view)) and view.seat not in self._summaries_seen
        return unread and view.phase is Phase.PLAY and bool(view.hand) and not self._has_moved()

    @property
    def anchor(self) -> int:
        """The seat at the bottom of the table."""
        seats = (self.hot_seat.viewer, self.curtain.seat, self.stage.layout.anchor)
        return next(seat for seat in seats if seat is not None)

    def deal(self) -> None:
        self.session.deal()
        self._summaries_seen.clear()
        self.fast_forwarding = False
        self.sync()

    def submit(self, move: Move) -> None:
        assert self.view.seat is not None
        self.stage.settle()
        self.session.submit(self.view.seat, move)
        self.recap_from = None
        self.sync()

    def undo(self) -> None:
        self.session.undo()
        self.stage.hand.raised.clear()
        self.fast_forwarding = False
        self.stage.show(self.session.view(self.hot_seat.viewer))
        self.sync()

    def fast_forward(self) -> None:
        self.fast_forwarding = True

    def dismiss_exchange_summary(self) -> None:
        self._summaries_seen.add(self.view.seat)

    def lift_curtain(self) -> None:
        seen = max(1, self.hot_seat.lift(self.table))  # A recap leaves out the deal.
        self.curtain.wait_for(None)
        self.sync()
        self.recap_from = seen if seen < len(self.view.log) else None

    def lend_screen(self, seat: int | None) -> None:
        self.hot_seat.lend(seat, self.table)
        self.sync()
        self.stage.settle()

    def update(self, seconds: float) -> bool:
        """Returns whether the table looks different."""
        was_armed, changed = self.curtain.armed, self.curtain.update(seconds)
        if self.curtain.armed and not was_armed:
            self._gesture.decide()  # Ignore the rest of the previous player's taps.
        was_busy = self.stage.busy
        changed |= self.stage.update(seconds, self.pace)
        if self.stage.busy:
            # Bots think during an animation, but not in a step's first frames, which are slow.
            if self.stage.elapsed > _THINK_AFTER:
                self.session.think(seconds)
            return changed
        if was_busy and self.picking.on_turn and self.in_round:
            self.services.sounds.play("turn")
        self.idle_for += seconds
        if (awaited := self.hot_seat.awaited(self.table)) != self.curtain.seat:
            self.curtain.wait_for(awaited)
            changed = True
        if not self.in_round or self.exchange_summary_due or self.hot_seat.borrower is not None:
            return changed
        if self.session.wait(seconds, self.pace):
            self.sync()
            return True
        if self._must_pass() and self.idle_for >= _AUTO_PASS_AFTER * self.pace:
            self.submit(PASS)
            return True
        return changed

    def sync(self) -> None:
        """Take a fresh view of the match, and update the curtain and the stage."""
        self.hot_seat.follow(self.table)
        if self.curtain.seat not in (None, awaited := self.hot_seat.awaited(self.table)):
            self.curtain.wait_for(awaited)  # It must lift only for the player that it names.
        viewer_before, self.view = self.view.seat, self.session.view(self.hot_seat.viewer)
        if self.view.seat != viewer_before:
            self.recap_from = None
        self.picking = Picking(self.view)
        self.stage.follow(self.view)
        self.stage.hand.fresh = self._fresh_cards()
        self.idle_for = 0.0

    def _must_pass(self) -> bool:
        # At a shared screen, an automatic pass would reveal that the player had no legal play.
        wanted = self.preferences.auto_pass and not self.hot_seat.shared and not self.learning
        return wanted and self.picking.may_pass and not self.picking.plays

    def _has_moved(self) -> bool:
        return any(map(self._is_own_move, self.view.log))

    def _is_own_move(self, event: Event) -> bool:
        return isinstance(event, Played | Passed | Discarded) and event.seat == self.view.seat

    def _fresh_cards(self) -> Cards:
        """The cards that the viewer has been given since they last moved."""
        view = self.view
        cards: Cards = ()
        for event in reversed(view.log):
            if self._is_own_move(event):
                break
            if isinstance(event, Gave) and event.receiver == view.seat:
                cards += view.given(event.giver, event.receiver, event.earlier)
        return cards
