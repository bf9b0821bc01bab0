"""What a seat can tell about the other hands, from the exchange and from how they were played.

The result is a factor for each rival, rank and number of cards of that rank: how much less likely
it has become that they hold so many. Habits give milder factors, because people differ, and only
what the rules guarantee gives a factor of nearly nothing.
"""

from collections import Counter
from collections.abc import Iterator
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
_GIVEN_BACK = 0.1  # A rank that was asked for is seldom among the cards that are returned.


@dataclass(frozen=True)
class Evidence:
    known: list[Cards]  # by seat: cards that they must hold
    factors: list[dict[int, list[float]]]  # by seat, rank and count


def gather(view: View) -> Evidence:
    reader = _Reader(view)
    reader.read_habits()
    reader.read_exchange()
    reader.read_questions()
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
            elif transfer.giver == seat and not self._is_as_dealt(transfer.cause):
                held -= Counter(transfer.cards)
        if any(gift.giver == seat and gift.receiver != view.seat for gift in self.gifts):
            return ()  # They may have passed the cards on.
        return tuple((held - Counter(self.shown[seat])).elements())

    def _is_as_dealt(self, cause: ev.Payment) -> bool:
        """Whether such a payment is taken from the cards that were dealt, after its return."""
        return cause is ev.Payment.TRIBUTE and self.view.rules.exchange == "at_once"

    def read_habits(self) -> None:
        for seat, rank, rows in habit_rows(self.view):
            self.factors[seat][rank] = _habit_factors(log_odds(rows))

    def read_exchange(self) -> None:
        view, one_of_each = self.view, tuple(map(plain_card, self._ranks()))
        for gift in self.gifts:
            forced = forced_order(one_of_each, view.rules, gift.cause)
            if forced and gift.receiver == view.seat:
                self._rule_out_better_cards(gift, [card.rank for card in forced])

    def read_questions(self) -> None:
        """A miss shows that the payer had none of a rank, and a hit that the asker got one."""
        view = self.view
        asked = [event for event in view.log if isinstance(event, ev.Asked)]
        for payer, rank in {(each.payer, each.rank) for each in asked if not each.had}:
            known = sum(card.rank == rank for card in self._given_to(payer))
            from_others = any(g.receiver == payer and g.giver != view.seat for g in self.gifts)
            for count in range(known + 1, _MOST):
                if from_others:
                    self._doubt(payer, rank, count)
                else:
                    self.factors[payer][rank][count] = _IMPOSSIBLE ** (count - known)
        for (asker, rank), got in Counter((e.seat, e.rank) for e in asked if e.had).items():
            for count in range(got - sum(card.rank == rank for card in self.shown[asker])):
                self._doubt(asker, rank, count)

    def _given_to(self, seat: int) -> Iterator[Card]:
        """The cards that this seat gave to `seat`, less those that it has shown."""
        given = (
            card for each in self.view.transfers if each.receiver == seat for card in each.cards
        )
        return (Counter(given) - Counter(self.shown[seat])).elements()

    def _doubt(self, seat: int, rank: int, count: int) -> None:
        factors = self.factors[seat][rank]
        factors[count] = min(factors[count], max(_LEAST_BY_HABIT, factors[count] * _GIVEN_BACK))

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
