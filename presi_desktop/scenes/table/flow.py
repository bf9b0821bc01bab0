"""A match at the table, apart from the screen's buttons: whose view is up, and when things move."""

from presi_desktop.rules import PASS, Cards, Move, Phase, View
from presi_desktop.rules.events import Discarded, Passed, Played
from presi_desktop.session import Session, Sofa

from ..game import Game
from ..stage.stage import Stage
from .curtain import Curtain
from .picking import Picking

_AUTO_PASS_AFTER = 0.8
_FAST_FORWARD = 0.12
_SETTLING = 0.04


class Flow:
    def __init__(self, game: Game, session: Session) -> None:
        self.game = game
        self.session = session
        self.sofa = Sofa(session.humans)
        self.view = session.view(self.sofa.viewer)
        self.picking = Picking(self.view)
        self.stage = Stage(game, session.seats, self.view, (*session.humans, 0)[0])
        self.curtain = Curtain()
        self.recap_from: int | None = None
        self.hurrying = False
        self.coached = True  # whether hints and undo are on offer
        self.learning = False  # A learner makes every move by hand, and may try an illegal one.
        self.still_for = 0.0  # seconds since anything happened
        self._receipts_read: set[int | None] = set()

    @property
    def table(self) -> View:
        return self.session.view(None)

    @property
    def in_round(self) -> bool:
        return self.view.phase in (Phase.EXCHANGE, Phase.PLAY)

    @property
    def pace(self) -> float:
        return min(self.game.pace, _FAST_FORWARD) if self.hurrying else self.game.pace

    @property
    def humans_are_out(self) -> bool:
        return self.view.phase is Phase.PLAY and not self.sofa.holders(self.view)

    @property
    def hand_is_live(self) -> bool:
        return self.view.seat is not None and self.in_round and not self.curtain.lifting

    @property
    def receipt_due(self) -> bool:
        """The exchange is over, and the viewer has yet to say that they have seen it."""
        view = self.view
        unread = bool(view.transfers) and view.seat not in self._receipts_read
        return unread and view.phase is Phase.PLAY and bool(view.hand) and not self._has_moved()

    @property
    def anchor(self) -> int:
        """The seat at the bottom of the table."""
        seats = (self.sofa.viewer, self.curtain.seat, self.stage.layout.anchor)
        return next(seat for seat in seats if seat is not None)

    def deal(self) -> None:
        self.session.deal()
        self._receipts_read.clear()
        self.hurrying = False
        self.sync()

    def submit(self, move: Move) -> None:
        assert self.view.seat is not None
        self.stage.settle()
        self.session.submit(self.view.seat, move)
        self.recap_from = None
        self.sync()

    def undo(self) -> None:
        self.session.undo()
        self.hurrying = False
        self.stage.show(self.session.view(self.sofa.viewer))
        self.sync()

    def hurry(self) -> None:
        self.hurrying = True

    def read_receipt(self) -> None:
        self._receipts_read.add(self.view.seat)

    def lift_curtain(self) -> None:
        seen = max(1, self.sofa.lift(self.table))  # The deal is no news.
        self.curtain.wait_for(None)
        self.sync()
        self.recap_from = seen if seen < len(self.view.log) else None

    def lend_screen(self, seat: int | None) -> None:
        self.sofa.lend(seat, self.table)
        self.sync()
        self.stage.settle()

    def update(self, seconds: float) -> bool:
        """Returns whether the table looks different."""
        was_armed, changed = self.curtain.armed, self.curtain.update(seconds)
        if self.curtain.armed and not was_armed:
            self.game.stack.gesture.decide()  # Taps that began before now are the last player's.
        was_busy = self.stage.busy
        changed |= self.stage.update(seconds, self.pace)
        if self.stage.busy:
            # The animation hides the wait. A beat's first frames have enough to do without it.
            if self.stage.director.time > _SETTLING:
                self.session.think(seconds)
            return changed
        if was_busy and self.picking.on_turn and self.in_round:
            self.game.sounds.play("turn")
        self.still_for += seconds
        if (awaited := self.sofa.awaited(self.table)) != self.curtain.seat:
            self.curtain.wait_for(awaited)
            changed = True
        if not self.in_round or self.receipt_due or self.sofa.borrower is not None:
            return changed
        if self.session.wait(seconds, self.pace):
            self.sync()
            return True
        if self._must_pass() and self.still_for >= _AUTO_PASS_AFTER * self.pace:
            self.submit(PASS)
            return True
        return changed

    def sync(self) -> None:
        """Catch up with the match."""
        self.sofa.follow(self.table)
        if self.curtain.seat not in (None, awaited := self.sofa.awaited(self.table)):
            self.curtain.wait_for(awaited)  # It must never lift for another than the one it names.
        viewer_before, self.view = self.view.seat, self.session.view(self.sofa.viewer)
        if self.view.seat != viewer_before:
            self.recap_from = None
        self.picking = Picking(self.view)
        self.stage.follow(self.view)
        self.stage.hand.fresh = self._fresh_cards()
        self.still_for = 0.0

    def _must_pass(self) -> bool:
        # Among friends, a pass that needed no look at the cards would tell them what they are.
        wanted = self.game.preferences.auto_pass and not self.sofa.shared and not self.learning
        return (
            wanted and self.picking.on_turn and self.view.top is not None and not self.picking.plays
        )

    def _has_moved(self) -> bool:
        return any(
            isinstance(e, Played | Passed | Discarded) and e.seat == self.view.seat
            for e in self.view.log
        )

    def _fresh_cards(self) -> Cards:
        view = self.view
        came = (card for t in view.transfers if t.receiver == view.seat for card in t.cards)
        return () if self._has_moved() else tuple(came)
