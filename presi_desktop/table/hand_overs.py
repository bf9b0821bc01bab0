"""The screen going from person to person, and the delays that keep one's presses from the next.

`HotSeat` says whose cards may be shown. This says when.
"""

import math
from typing import NamedTuple

from presi_desktop.rules import Phase, View

from .curtain import ARMED_AFTER, Curtain
from .hot_seat import HotSeat, cannot_answer
from .session import Session

# Seconds after a person's move at a shared screen, in which they may still be at the keys.
_BEFORE_A_BOT_ANSWERS, _BEFORE_MOVER_LEAVES = 1.6, 2.5


class LastMove(NamedTuple):
    """A person's move at a shared screen, which no other person has yet acted on."""

    seat: int
    moves_before: int


class HandOvers:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.hot_seat = HotSeat(session.humans, session.shared, session.open_hands)
        self.hot_seat.hand_over(session.view(None), new_deal=True)
        self.curtain = Curtain()
        self.open_views: tuple[View, ...] = ()
        self.last_move: LastMove | None = None
        self.last_mover: int | None = None  # the last person to touch the screen
        self._since_move = self._since_hand_over = math.inf

    @property
    def changing_hands(self) -> bool:
        return self._since_hand_over < ARMED_AFTER

    @property
    def take_back_armed(self) -> bool:
        """Not at once, or the rest of a double-click could do it."""
        return self.last_move is not None and self._since_move >= ARMED_AFTER / 2

    @property
    def mover_may_be_at_keys(self) -> bool:
        seat = self.curtain.seat if self.hot_seat.viewer is None else self.hot_seat.viewer
        return seat != self.last_mover and self._since_move < _BEFORE_MOVER_LEAVES

    def holds_play(self, pace: float) -> bool:
        """No bot jumps in while the screen is changing hands, or is lent."""
        may_regret = self.last_move and pace and self._since_move < _BEFORE_A_BOT_ANSWERS
        waiting = self.curtain.seat is not None or self.hot_seat.borrower is not None
        return bool(waiting or self.changing_hands or may_regret)

    def pass_time(self, seconds: float) -> None:
        self.curtain = self.curtain.after(seconds)
        self._since_move += seconds
        self._since_hand_over += seconds

    def note_move(self, seat: int) -> None:
        """That person is about to move."""
        self.last_move = LastMove(seat, self._session.moves_made) if self.hot_seat.shared else None
        self.last_mover, self._since_move = seat, 0.0

    def follow(self, public: View, pass_for_friends: bool) -> None:
        """Cover the viewer's cards as soon as somebody else may need the screen."""
        hot_seat = self.hot_seat
        asks = pass_for_friends and public.turn in hot_seat.humans
        hot_seat.follow(public, asks and cannot_answer(self._session.view(public.turn)))
        if self.curtain.seat not in (None, awaited := hot_seat.awaited(public)):
            self.curtain = self.curtain.waiting_for(awaited)  # It lifts only for whom it names.
        if not (in_round := public.phase in (Phase.EXCHANGE, Phase.PLAY)):
            self.last_move = None
        covered = hot_seat.viewer is None and in_round and bool(hot_seat.holders(public))
        self.curtain = self.curtain.moved(covered)

    def call_next_person(self, public: View) -> None:
        """Once the last move has been presented, the curtain names whoever is needed."""
        self.curtain = self.curtain.waiting_for(self.hot_seat.awaited(public))

    def bring_up_open_hand(self, public: View) -> bool:
        """The same with open hands. Returns whether another is now at the bottom."""
        stale = not self.open_views or self.open_views[0].log != public.log
        if self.hot_seat.open_hands and stale:
            self.open_views = tuple(map(self._session.view, self._session.humans))
        if handed_over := self.hot_seat.hand_over(public):
            self._since_hand_over = 0.0
        return handed_over

    def lift_curtain(self, public: View) -> None:
        self.hot_seat.lift(public)
        self.last_mover = seat = self.hot_seat.viewer
        if self.last_move and self.last_move.seat != seat:
            self.last_move = None
        if seat is not None and seat != public.turn:
            self._session.note_look(seat)
        self.curtain = self.curtain.waiting_for(None)

    def settle_curtain(self) -> None:
        self.curtain = self.curtain.settled()

    def follow_seats(self) -> None:
        session = self._session
        if session.humans != self.hot_seat.humans:
            self.hot_seat = HotSeat(session.humans, session.shared, session.open_hands)
        self.last_mover, self.curtain = None, self.curtain.waiting_for(None)
