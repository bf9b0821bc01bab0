"""One round with every hand in it. Only the referee has the real one; a search makes its own."""

from collections.abc import Hashable, Sequence
from copy import copy
from itertools import chain

from .cards import RANK_NAMED, Cards, without
from .combos import weakest_first
from .events import Payment
from .exchange import forced_order
from .moves import ASKING, Move
from .outcomes import Outcome
from .plays import opening_card
from .public import PublicState
from .view import IN_PLAY, Debt, Transfer, View, position_key


class Round:
    def __init__(self, public: PublicState, hands: Sequence[Cards]) -> None:
        self.public = public
        self.dealt = tuple(hands)
        self.hands = list(hands)
        self.transfers: list[tuple[Transfer, ...]] = [()] * len(hands)

    @classmethod
    def from_view(cls, view: View, hands: Sequence[Cards]) -> "Round":
        """The round in play as it would be if the seats held `hands`. Its log starts empty."""
        public = PublicState(view)
        public.log = ()
        return cls(public, hands)

    def copy(self) -> "Round":
        twin = copy(self)
        twin.public = PublicState(self.view(None))
        twin.hands, twin.transfers = list(self.hands), list(self.transfers)
        return twin

    def key(self) -> Hashable:
        """Equal for two states of one round from which play goes on in the same way."""
        return position_key(self.public.view(None)), *self.hands

    def view(self, seat: int | None) -> View:
        if seat is None:
            return self.public.view(None)
        return self.public.view(seat, self.hands[seat], self.dealt[seat], self.transfers[seat])

    def advance(self, before: View, move: Move) -> None:
        """Make `move`, which is trusted to be legal, for the seat whose view is `before`."""
        if move.kind is ASKING:
            self._ask(before, move)
            return
        result = self.public
        if isinstance(result, Outcome):
            result.advance(before, move)  # Quicker than making another.
        else:
            self.public = result = Outcome(before, move)
        if not move.cards:
            return
        seat = before.seat
        assert seat is not None
        if before.debt is not None and (transfer := result.transfer):
            self.move_cards(transfer)
            if before.phase is not IN_PLAY:
                self.go_on_exchanging(result.forced)
        else:
            self.hands[seat] = without(self.hands[seat], move.cards)
        if result.fallen is not None:
            self.hands[result.fallen] = ()

    def go_on_exchanging(self, forced: Sequence[Debt]) -> None:
        """Move the cards of payments that left no choice, and find the opener if that was all."""
        for debt in forced:
            # A tribute is of the cards that were dealt, even if its return has come first.
            held = self.dealt if debt.cause is Payment.TRIBUTE else self.hands
            order = forced_order(held[debt.giver], self.public.rules, debt.cause)
            assert order is not None and debt.receiver is not None
            cards = tuple(sorted(order[: debt.count]))
            self.move_cards(Transfer(debt.giver, debt.receiver, cards, debt.cause))
        if self.public.phase is IN_PLAY:
            self.find_opener()

    def _ask(self, before: View, move: Move) -> None:
        assert before.asking is not None and before.seat is not None
        payer, rank = before.asking.payer, RANK_NAMED[move.text]
        held = tuple(card for card in self.hands[payer] if card.rank == rank)
        self.public = result = Outcome(before, move, refused=not held)
        if held:
            worst = weakest_first(held, before.rules)[:1]
            self.move_cards(Transfer(payer, before.seat, worst, Payment.TRIBUTE))
        self.go_on_exchanging(result.forced)

    def find_opener(self) -> None:
        """Give the first lead to whoever holds the opening card, if this round has one."""
        public = self.public
        if public.standing.last_places and public.rules.later_lead != "opener":
            return
        card = opening_card(public.rules, tuple(chain(*self.hands)))
        holders = [seat for seat, hand in enumerate(self.hands) if card in hand]
        public.lead(holders[0] if holders else public.first_dealt)
        public.opening = bool(holders) and public.rules.opening != "leads"

    def move_cards(self, transfer: Transfer) -> None:
        giver, receiver = transfer.giver, transfer.receiver
        self.hands[giver] = without(self.hands[giver], transfer.cards)
        self.hands[receiver] = tuple(sorted(self.hands[receiver] + transfer.cards))
        self.transfers[giver] += (transfer,)
        self.transfers[receiver] += (transfer,)
