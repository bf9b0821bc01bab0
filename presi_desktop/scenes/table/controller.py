"""Runs a match at the table: whose view is shown, and when the next move is made."""

import math
from typing import NamedTuple

from presi_desktop.history.origins import career_key
from presi_desktop.progress.venues import venue_named
from presi_desktop.rules import PASS, Cards, Event, Kind, Move, Phase, View
from presi_desktop.rules.events import Discarded, Gave, Passed, Played
from presi_desktop.rules.table_changes import TableChange
from presi_desktop.settings.preferences import Preferences
from presi_desktop.table import HotSeat, Session
from presi_desktop.table.hot_seat import cannot_answer
from presi_desktop.table.second_press import needs_second_press
from presi_desktop.table.staying_out import may_stay_out
from presi_desktop.wording import _

from ..core.services import Services
from ..stage.stage import Stage
from .curtain import ARMED_AFTER, Curtain
from .exchange_summary import exchanged
from .picking import Picking

_AUTO_PASS_AFTER = 0.8
_FAST_FORWARD = 0.12
_THINK_AFTER = 0.04
# Seconds after a person's move at a shared screen, in which they may still be at the keys.
_BEFORE_A_BOT_ANSWERS, _BEFORE_MOVER_LEAVES = 1.6, 2.5

# Seconds from the last play to the summary at normal speed, and the least if a person is playing.
_SUMMARY_DELAY, _LEAST_SUMMARY_DELAY = 1.0, 0.6


class LastMove(NamedTuple):
    """A person's move at a shared screen, which nobody has yet acted on."""

    seat: int
    moves_before: int


class TableController:
    def __init__(self, services: Services, session: Session) -> None:
        self.services = services
        self._gesture = services.stack.gesture
        self.session = session
        self.hot_seat = HotSeat(session.humans, session.shared, session.open_hands)
        self.hot_seat.hand_over(self.table, new_deal=True)
        self.view = session.view(self.hot_seat.viewer)
        self.open_views: list[View] = []  # every person's with open hands, as far as is shown
        self.picking = Picking(self.view)
        self.curtain = Curtain()
        self._last_anchor = (*session.humans, 0)[0]
        self.stage = Stage(
            services.stack,
            services.sounds,
            session.seats,
            self.view,
            self.anchor,
            self.seats_are_fixed,
            live=True,
        )
        self.stage.venue = venue_named(career_key(session.origin))
        self.last_move: LastMove | None = None
        self.last_mover: int | None = None  # the last person to touch the screen
        self._since_move = self._since_hand_over = math.inf
        self._queried: tuple[Move, Cards] | None = None  # with the cards that were picked
        self.forced_passes = 0  # that a lone human has had to press
        self.fast_forwarding = False
        self.offers_help = True  # whether hints and undo are on offer
        self.learning = False  # In a lesson there is no auto-pass, and illegal moves can be tried.
        self.solving = False  # A puzzle always has the tracker and auto-pass, and no table talk.
        self.idle_for = 0.0  # seconds since anything happened
        self._summaries_seen: set[int | None] = set()
        self.sync()
        self.curtain.settle()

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
    def changing_hands(self) -> bool:
        """With open hands, whether the hand is so new that a press must be the last person's."""
        return self._since_hand_over < ARMED_AFTER

    @property
    def offers_staying_out(self) -> bool:
        scripted = self.learning or self.solving
        return self.picking.on_turn and may_stay_out(self.view) and not scripted

    @property
    def is_staying_out(self) -> bool:
        return self.hot_seat.staying_out.has(self.view.seat, self.view)

    @property
    def summary_due(self) -> bool:
        """Whether the round is over, and its end has been on show for long enough."""
        delay = max(_SUMMARY_DELAY * self.pace, _LEAST_SUMMARY_DELAY if self.session.humans else 0)
        busy = self.stage.busy or self.services.speech.busy
        return not self.in_round and not busy and self.idle_for >= delay

    @property
    def shows_exchange(self) -> bool:
        """Whether the viewer has exchanged cards, and has not yet had a turn since."""
        return bool(exchanged(self.view) and self.view.hand) and not self._has_moved()

    @property
    def exchange_summary_due(self) -> bool:
        """Only a lesson waits until the exchange has been read."""
        unread = self.learning and self.view.seat not in self._summaries_seen
        return unread and self.view.phase is Phase.PLAY and self.shows_exchange

    @property
    def seats_are_fixed(self) -> bool:
        return self.hot_seat.shared and not self.preferences.turn_table

    @property
    def anchor(self) -> int | None:
        """The seat whose hand is at the bottom of the table."""
        if self.hot_seat.viewer is not None or self.seats_are_fixed:
            return self.hot_seat.viewer
        return self._last_anchor if self.curtain.seat is None else self.curtain.seat

    @property
    def may_take_back(self) -> bool:
        """Not at once, or the rest of a double-click could do it."""
        return self.last_move is not None and self._since_move >= ARMED_AFTER / 2

    @property
    def mover_may_be_at_keys(self) -> bool:
        """Whether a press may come from whoever has just moved, and not from the next person."""
        seat = self.curtain.seat if self.view.seat is None else self.view.seat
        return seat != self.last_mover and self._since_move < _BEFORE_MOVER_LEAVES

    def arrange(self, width: float, height: float) -> None:
        if (anchor := self.anchor) is not None:
            self._last_anchor = anchor
        self.stage.quiet = self.learning or self.solving
        self.stage.has_tracker = (self.preferences.tracker or self.solving) and not self.learning
        self.stage.arrange(width, height, anchor, self.seats_are_fixed)

    def deal(self) -> None:
        self.session.deal()
        self._summaries_seen.clear()
        self.fast_forwarding, self.open_views = False, []
        self.hot_seat.hand_over(self.table, new_deal=True)
        self.sync()

    def submit(self, move: Move) -> None:
        assert self.view.seat is not None
        self.forced_passes += move == PASS and not self.picking.plays and not self.hot_seat.shared
        self._submit_for(self.view.seat, move)

    def is_queried(self, move: Move) -> bool:
        return self._queried == (move, self.picked)

    def query(self, move: Move) -> bool:
        """Whether `move` needs a second press first."""
        if self.learning or self.is_queried(move):
            return False
        hasty = self.hot_seat.open_hands and self.mover_may_be_at_keys
        slip = needs_second_press(self.view, move, self.picked, hasty)
        self._queried = (move, self.picked) if slip else None
        return slip

    def stay_out(self) -> None:
        """Pass for the viewer, now and until the table clears."""
        assert self.view.seat is not None
        self.hot_seat.staying_out.add(self.view.seat, self.view)
        self.submit(PASS)

    def come_back(self) -> None:
        assert self.view.seat is not None
        self.hot_seat.staying_out.come_back(self.view.seat)
        self.services.speech.say(_("You are back in this trick."))
        self.sync()

    def pass_unseen(self, stay_out: bool = False) -> None:
        """Pass for the person whom the curtain waits for."""
        assert self.curtain.seat is not None
        if stay_out:
            self.hot_seat.staying_out.add(self.curtain.seat, self.table)
        self._submit_for(self.curtain.seat, PASS)

    def undo(self) -> None:
        self.session.undo()
        for seat in self.session.humans:
            self.hot_seat.staying_out.come_back(seat)
        self.services.speech.say(_("The move is taken back."))
        self._jump()

    def take_back(self) -> None:
        assert self.last_move is not None
        self.session.rewind(self.last_move.moves_before)
        self.hot_seat.staying_out.come_back(self.last_move.seat)
        self.hot_seat.borrower = None
        self.services.speech.say(_("The move is taken back."))
        self._jump()

    def change_table(self, *changes: TableChange) -> None:
        """Raises ValueError, and changes nothing, if the rules refuse any of `changes`."""
        session, layout = self.session, self.stage.layout
        session.change(*changes)
        if session.humans != self.hot_seat.humans:
            self.hot_seat = HotSeat(session.humans, session.shared, session.open_hands)
        if len(session.seats) != layout.players or not self.hot_seat.shared:
            self._last_anchor = (*session.humans, 0)[0]
        self.stage.seat(session.seats)
        self.last_mover = None
        self.curtain.wait_for(None)
        self._jump()
        self.curtain.settle()

    def hide_cards(self, at_once: bool = False) -> None:
        """Bring the curtain down, at a shared screen."""
        self.hot_seat.cover()
        if self.hot_seat.viewer != self.view.seat:
            self.sync()
            self.stage.settle()
        if at_once:
            self.curtain.settle()

    def fast_forward(self) -> None:
        self.fast_forwarding = True

    def dismiss_exchange_summary(self) -> None:
        self._summaries_seen.add(self.view.seat)

    def lift_curtain(self) -> None:
        self.hot_seat.lift(self.table)
        self.last_mover = self.hot_seat.viewer
        if self.last_move and self.last_move.seat != self.hot_seat.viewer:
            self.last_move = None
        self.curtain.wait_for(None)
        self.sync()

    def lend_screen(self, seat: int | None) -> None:
        self.hot_seat.lend(seat, self.table)
        self.sync()
        self.stage.settle()
        self._follow_open_hands()

    def update(self, seconds: float) -> bool:
        """Returns whether the table looks different."""
        if self.session.reviews:
            self.session.reviews.update()
        was_armed, changed = self.curtain.armed, self.curtain.update(seconds)
        changed |= self.last_move is not None and not self.may_take_back
        changed |= (was_changing := self.changing_hands)
        self._since_move += seconds
        self._since_hand_over += seconds
        if (self.curtain.armed and not was_armed) or (was_changing and not self.changing_hands):
            self._gesture.decide()  # Ignore the rest of the previous player's taps.
        if self.session.stood_in:
            self.session.stood_in = False
            text = _(
                "The bots' process failed twice, so Normal stands in. This round is not rated."
            )
            self.services.notify(text, warning=True)
        was_busy = self.stage.busy
        changed |= self.stage.update(seconds, self.pace)
        if self.stage.busy:
            # Bots think during an animation, but not in a step's first frames, which are slow.
            if self.stage.elapsed > _THINK_AFTER:
                self.session.think(seconds)
            return changed
        handed_over = self._follow_open_hands()
        changed |= handed_over
        if (was_busy or handed_over) and self.picking.on_turn and self.in_round:
            self.services.sounds.play("turn")
        self.idle_for += seconds
        if (awaited := self.hot_seat.awaited(self.table)) != self.curtain.seat:
            self.curtain.wait_for(awaited)
            changed = True
        # No bot jumps in while the screen is changing hands.
        held = (
            awaited is not None or self.hot_seat.borrower is not None or self.services.speech.busy
        )
        held |= self.changing_hands
        held |= bool(self.last_move and self.pace) and self._since_move < _BEFORE_A_BOT_ANSWERS
        if not self.in_round or self.exchange_summary_due or held:
            return changed
        if self.session.wait(seconds, self.pace):
            self.last_move = None
            self.sync()
            return True
        seat = self._passing_unasked()
        if seat is not None and self.idle_for >= _AUTO_PASS_AFTER * self.pace:
            if self.hot_seat.has_curtain and not self.hot_seat.passes_openly(self.table):
                self.last_move = None  # The pass has told the last player something.
            self.session.submit(seat, PASS)
            self.sync()
            return True
        return changed

    def sync(self) -> None:
        """Take a fresh view of the match, and update the curtain and the stage."""
        hot_seat, table = self.hot_seat, self.table
        asks = self.preferences.pass_for_friends and table.turn in hot_seat.humans
        hot_seat.follow(table, asks and cannot_answer(self.session.view(table.turn)))
        if self.curtain.seat not in (None, awaited := hot_seat.awaited(table)):
            self.curtain.wait_for(awaited)  # It must lift only for the player that it names.
        self.view = self.session.view(hot_seat.viewer)
        if not self.in_round:
            self.last_move = None
        self.curtain.move(
            hot_seat.viewer is None and self.in_round and bool(hot_seat.holders(table))
        )
        self.picking = Picking(self.view)
        self.stage.next_person = hot_seat.next_person(table)
        self.stage.follow(self.view)
        self.arrange(self.stage.layout.width, self.stage.layout.height)
        self.stage.hand.fresh = self._fresh_cards()
        self.stage.hand.giving = bool(self.picking.owed)
        self.idle_for, self._queried = 0.0, None

    def _follow_open_hands(self) -> bool:
        """Once the last move has been shown. Returns whether another hand is now at the bottom."""
        if not self.hot_seat.open_hands:
            self.open_views = []
            return False
        if not self.open_views or self.open_views[0].log != self.view.log:
            self.open_views = list(map(self.session.view, self.session.humans))
        if not self.hot_seat.hand_over(self.table):
            return False
        self._since_hand_over = 0.0
        self.sync()
        self.stage.hand.lower()
        return True

    def _submit_for(self, seat: int, move: Move) -> None:
        self.stage.settle()
        if move.kind is Kind.PLAY:  # Jumping in ends staying out.
            self.hot_seat.staying_out.come_back(seat)
        last_move = LastMove(seat, self.session.moves_made) if self.hot_seat.shared else None
        self.session.submit(seat, move)
        self.last_move, self._since_move = last_move, 0.0
        self.last_mover = seat
        self.sync()

    def _jump(self) -> None:
        """Show a position that no animation leads to."""
        self.last_move, self.fast_forwarding = None, False
        self.stage.hand.raised.clear()
        self.open_views = []
        self.hot_seat.follow(self.table)
        self.stage.director.view = self.session.view(self.hot_seat.viewer)
        self.stage.director.settle()
        self.sync()
        self._follow_open_hands()

    def _passing_unasked(self) -> int | None:
        """The seat on turn, if the table is to pass for it."""
        if self.hot_seat.shared:
            return self.hot_seat.passing
        if self.hot_seat.staying_out.passes_now(self.view):
            return self.view.seat
        wanted = (self.preferences.auto_pass or self.solving) and not self.learning
        return (
            self.view.seat if wanted and self.picking.may_pass and not self.picking.plays else None
        )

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
