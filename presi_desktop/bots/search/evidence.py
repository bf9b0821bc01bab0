"""What a seat can tell about the other hands, from the exchange and from how they were played.

The result is a factor for each rival, rank and number of cards of that rank: how much less likely
it has become that they hold so many. Habits give milder factors, because people differ, and only
what the rules guarantee gives a factor of nearly nothing.
"""

from collections import Counter
from dataclasses import dataclass
from math import exp

from presi_desktop.rules import Card, Cards, View
from presi_desktop.rules import events as ev
from presi_desktop.rules.cards import RANKS, card_named
from presi_desktop.rules.exchange import forced_order
from presi_desktop.rules.ranks import plain_card

from ..network.habits import MOST_HELD, habit_rows, log_odds

_MOST = 9  # of a rank, and one more
_IMPOSSIBLE = 1e-9
_LEAST_BY_HABIT = 0.011  # Anybody may act out of character.


@dataclass(frozen=True)
class Evidence:
    known: list[Cards]  # by seat: cards that they must hold
    factors: list[dict[int, list[float]]]  # by seat, rank and count


def gather(view: View) -> Evidence:
    reader = _Reader(view)
    reader.read_habits()
    reader.read_exchange()
    return Evidence([reader.known(seat) for seat in range(view.players)], reader.factors)


def _habit_factors(odds: list[float]) -> list[float]:
    # Two decks allow more of a rank than the network tells apart. Each adds the mean log-odds.
    odds += [odds[-1] * count / MOST_HELD for count in range(MOST_HELD + 1, _MOST)]
    likeliest = max(odds)
    return [max(_LEAST_BY_HABIT, exp(each - likeliest)) for each in odds]


def _shown(event: ev.Event) -> Cards:
    if isinstance(event, ev.Played):
        return event.combo.cards
    return event.cards if isinstance(event, ev.Discarded) else ()


class _Reader:
    def __init__(self, view: View) -> None:
        self.view = view
        self.factors = [{rank: [1.0] * _MOST for rank in RANKS} for _ in view.counts]
        self.shown: list[list[Card]] = [[] for _ in view.counts]
        for event in view.log:
            if isinstance(event, ev.Played | ev.Discarded):
                self.shown[event.seat] += _shown(event)
        self.gifts = [event for event in view.log if isinstance(event, ev.Gave)]

    def known(self, seat: int) -> Cards:
        view, traced = self.view, self._traced(seat)
        owes = view.opening and seat == view.turn != view.seat
        opener = card_named(view.rules.opener) if owes else None
        return (*traced, opener) if opener and opener not in traced else traced

    def _traced(self, seat: int) -> Cards:
        """The cards that the seat was seen to get, and has not played."""
        view = self.view
        if seat == view.seat or not view.counts[seat]:
            return ()
        held: Counter[Card] = Counter()
        opener = card_named(view.rules.opener)
        if opener and not view.standing.last_places and seat == self._first_leader(opener):
            held[opener] += 1
        for transfer in view.transfers:
            if transfer.receiver == seat:
                held += Counter(transfer.cards)
            elif transfer.giver == seat:
                held -= Counter(transfer.cards)
        if any(gift.giver == seat and gift.receiver != view.seat for gift in self.gifts):
            return ()  # They may have passed the cards on.
        return tuple((held - Counter(self.shown[seat])).elements())

    def read_habits(self) -> None:
        for seat, rank, rows in habit_rows(self.view):
            self.factors[seat][rank] = _habit_factors(log_odds(rows))

    def read_exchange(self) -> None:
        view, one_of_each = self.view, tuple(map(plain_card, self._ranks()))
        for gift in self.gifts:
            forced = forced_order(one_of_each, view.rules, gift.cause)
            if forced and gift.receiver == view.seat:
                self._rule_out_better_cards(gift, [card.rank for card in forced])

    def _rule_out_better_cards(self, gift: ev.Gave, order: list[int]) -> None:
        """A forced payment to this seat shows that its giver had nothing earlier in `order`."""
        view, giver = self.view, gift.giver
        since = self.gifts[self.gifts.index(gift) :]
        if any(later.receiver == giver and later.giver != view.seat for later in since):
            return
        supreme = card_named(view.rules.supreme)  # It is paid out of its rank's order.
        paid = view.given(giver, gift.receiver)
        last = max((order.index(card.rank) for card in paid if card != supreme), default=0)
        mine = Counter(c.rank for t in view.transfers if t.receiver == giver for c in t.cards)
        if not any(other.giver == giver and other.receiver != view.seat for other in since):
            mine = Counter(card.rank for card in self.known(giver))
        for rank in set(order[:last]) - {supreme and supreme.rank}:
            for count in range(mine[rank] + 1, _MOST):
                self.factors[giver][rank][count] = _IMPOSSIBLE ** (count - mine[rank])

    def _ranks(self) -> range:
        return RANKS if self.view.deck[1] else RANKS[:-1]

    def _first_leader(self, opener: Card) -> int | None:
        """Who is known to have been dealt the opening card."""
        view = self.view
        if view.absent.count(opener) == view.deck[0]:
            return None
        for event in view.log:
            if isinstance(event, ev.SetAside) and not event.cards:  # It may be among these.
                return None
            if isinstance(event, ev.WentOut):  # The lead may have moved on.
                return None
            if isinstance(event, ev.Played):
                return event.seat
        return view.turn
