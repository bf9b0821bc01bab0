"""All that the person at the screen may know and do. Screens, speech and tests only read it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from presi_desktop.coach.advice import Hint
from presi_desktop.rules import Cards, Move, Phase, Seat, View
from presi_desktop.rules.events import Played
from presi_desktop.rules.legal import has_out_of_turn_moves, may_pass_blind
from presi_desktop.storage.settings.preferences import Preferences

from .actions import Act, Obstacle
from .curtain import Curtain
from .hot_seat import Sharing
from .modes import Interlude, Status
from .party import PartyState
from .picking import Picking
from .prompts import Prompt, prompt_for
from .staying_out import may_stay_out

_Offers = Iterator[tuple[Act, Obstacle | None]]


@dataclass(frozen=True)
class TableState:
    seats: tuple[Seat, ...]
    picking: Picking  # the viewer's view, with the moves that it has
    public: View  # an onlooker's
    preferences: Preferences  # the player's, with those that the mode fixes
    fixed: Collection[str]  # the names of those
    withheld: Collection[Act]
    venue: str
    teaches: bool
    whole_match: bool
    solo: bool  # One person is playing, and there have never been more.
    takes_moves: bool
    status: Status  # as far as it has been presented
    presenting: bool  # Some of the log has yet to be.
    pace: float
    fast_forwarding: bool
    interlude: Interlude | None
    taken_over: bool  # by another window
    sharing: Sharing
    curtain: Curtain
    open_views: tuple[View, ...]  # every person's with open hands, as far as is presented
    changing_hands: bool  # An open hand is so new that a press must be the last person's.
    mover_may_be_at_keys: bool  # A press may come from whoever has just moved.
    same_person_again: bool  # The curtain waits for whoever touched the screen last.
    take_back_for: int | None  # whose move can be taken back
    take_back_armed: bool
    can_undo: bool
    exchange_unread: bool
    suggests_auto_pass: bool
    queried: tuple[Move, Cards] | None  # with the cards that were picked
    help_queried: bool
    hint: Hint | None
    hint_awaited: bool
    looks: tuple[tuple[int, int], ...]  # out of turn: after how many events, and whose
    party: PartyState

    @property
    def view(self) -> View:
        return self.picking.view

    @property
    def in_round(self) -> bool:
        return self.public.phase in (Phase.EXCHANGE, Phase.PLAY)

    @property
    def hand_is_live(self) -> bool:
        return self.view.seat is not None and self.in_round and not self.curtain.lifting

    @property
    def prompt(self) -> Prompt:
        return prompt_for(self.picking)

    @cached_property
    def offers(self) -> Mapping[Act, Obstacle | None]:
        """Each action that is worth showing, with None or with why it can't be done now."""
        playing = self._on_curtain() if self.curtain.down else self._in_hand()
        offers = (*playing, *self._around_the_table(), *self._between_rounds(), *self._endings())
        return {act: obstacle for act, obstacle in offers if act not in self.withheld}

    def allows(self, act: Act) -> bool:
        return act in self.offers and self.offers[act] is None

    def _on_curtain(self) -> _Offers:
        """These depend only on what the whole table knows."""
        if self.curtain.seat is not None:
            yield Act.LIFT_CURTAIN, None if self.curtain.armed else Obstacle.TOO_SOON
        if self.curtain.armed and self.sharing.borrower is None:
            if may_pass_blind(self.public):
                yield Act.PASS, None
            if may_stay_out(self.public):
                yield Act.STAY_OUT, None
        if self.take_back_armed:
            yield Act.TAKE_BACK, None

    def _in_hand(self) -> _Offers:
        view, people = self.view, any(who.is_human for who in self.seats)
        dealing = self.presenting and not any(isinstance(event, Played) for event in view.log)
        if view.phase is Phase.PLAY and not self.sharing.holders and not self.fast_forwarding:
            yield Act.FAST_FORWARD, None
        elif not (self.hand_is_live and view.hand and self.takes_moves) or dealing:
            return
        elif self.exchange_unread:
            yield Act.READ_EXCHANGE, None
        else:
            for act, obstacle in self._moves():
                yield act, obstacle or (Obstacle.TOO_SOON if self.changing_hands else None)
        if people:
            yield from self._help()

    def _moves(self) -> _Offers:
        picking = self.picking
        yield Act.PLAY, None
        if picking.may_pass:
            yield Act.PASS, None
        elif not picking.on_turn:
            yield Act.PASS, Obstacle.NOT_YOUR_TURN
        else:
            must_play = self.view.top and not picking.owed
            yield Act.PASS, Obstacle.MUST_PLAY if must_play else Obstacle.CANNOT_PASS
        if self.view.seat in self.sharing.staying_out:
            yield Act.COME_BACK, None
        elif picking.on_turn and may_stay_out(self.view) and not self.presenting:
            yield Act.STAY_OUT, None

    def _help(self) -> _Offers:
        picking = self.picking
        has_move = self.hand_is_live and (picking.on_turn or picking.plays or picking.discards)
        yield Act.HINT, None if has_move else Obstacle.NO_MOVE
        if self.take_back_for is not None:
            yield Act.TAKE_BACK, None if self.take_back_armed else Obstacle.TOO_SOON
        elif not self.sharing.has_curtain:
            yield Act.UNDO, None if self.can_undo else Obstacle.NOTHING_TO_UNDO

    def _around_the_table(self) -> _Offers:
        sharing, acts = self.sharing, has_out_of_turn_moves(self.public.rules)
        if self.in_round and sharing.holders:
            if sharing.has_curtain or (sharing.open_hands and acts):
                yield Act.BORROW_SCREEN, None
            if sharing.has_curtain and self.view.seat is not None:
                yield Act.HIDE_CARDS, None
        if sharing.borrower is not None and (self.curtain.armed or not self.curtain.down):
            yield Act.RETURN_SCREEN, Obstacle.TOO_SOON if self.changing_hands else None
        if self.help_queried:
            yield Act.ACCEPT_COST, None
        if self.party.president is not None:
            yield Act.BOARD_MEETING, Obstacle.JUST_MET if self.party.just_met else None
        if self.party.awaited:
            yield Act.ACKNOWLEDGE, None
        if self.public.phase is not Phase.OVER:
            yield Act.CHANGE_TABLE, None

    def _between_rounds(self) -> _Offers:
        proclaimed = self.interlude is Interlude.PROCLAMATION and self.public.turn is None
        if proclaimed or self.interlude is Interlude.SUMMARY:
            yield Act.GO_ON, None
        if self.interlude is Interlude.DECREE:
            yield Act.BACK_TO_SUMMARY, None

    def _endings(self) -> _Offers:
        """Among friends nobody concedes for the whole table: they hand their seat to a bot."""
        if not self.whole_match:
            return
        if self.public.phase is not Phase.OVER:
            yield Act.RESTART, None
            if self.solo:
                yield Act.CONCEDE, None
        elif self.interlude is Interlude.RESULT and self.public.standing.conceded is None:
            yield Act.ONE_MORE_ROUND, None
