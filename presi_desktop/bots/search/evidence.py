"""What a seat can tell about the other hands, from the exchange and from how they were played.

The result is a factor for each rival, rank and number of cards of that rank: how much less likely
it has become that they hold so many. Habits give milder factors, because people differ, and only
what the rules guarantee gives a factor of nearly nothing.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from presi_desktop.rules import Card, Cards, Combo, Kind, Outcome, View
from presi_desktop.rules import events as ev
from presi_desktop.rules.cards import RANKS, card_named
from presi_desktop.rules.combos import strengths, weakest_first
from presi_desktop.rules.exchange import forced_order
from presi_desktop.rules.past import past_outcomes
from presi_desktop.rules.ranks import can_follow, plain_card

_MOST = 9  # of a rank, and one more
_IMPOSSIBLE = 1e-9
# The odds that a player acts so while holding those cards. tests/bench/tune_evidence.py fitted them
# to bots, and they were rounded toward 1 because people vary more. The payment's are a judgement.
_PASSED_WITH_A_FIT = 0.09
_PASSED_WITH_MORE = 0.6  # which would break a set
_PASSED_WITH_A_HIGH_FIT = 0.4
_PASSED_WITH_MORE_HIGH = 0.6
_PASSED_WITH_A_TOP_FIT = 0.85
_PASSED_WITH_MORE_TOP = 0.85
_KEPT_PART_OF_A_LEAD = 0.05
_KEPT_PART_OF_AN_ANSWER = 0.2
_KEPT_PART_OF_A_MATCH = 0.6
_LED_OVER_ANOTHER_SIZE = 0.4
_LED_OVER_A_FIT = 0.3
_WENT_HIGH_OVER_A_FIT = 0.17
_ANSWERED_OVER_A_FIT = 0.12
_PAID_BUT_KEPT = (0.15, 0.35, 0.7)  # the first ranks that an unseen payment would have taken
_LEAST_BY_HABIT = 0.02  # One habit shown twice is not twice the proof.
_TOP_CARDS = 11  # the strength from which cards are often saved


@dataclass(frozen=True)
class Evidence:
    known: list[Cards]  # by seat: cards that they must hold
    factors: list[dict[int, list[float]]]  # by seat, rank and count


def gather(view: View) -> Evidence:
    reader = _Reader(view)
    reader.read_play()
    reader.read_exchange()
    return Evidence([reader.known(seat) for seat in range(view.players)], reader.factors)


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

    def read_play(self) -> None:
        view = self.view
        # What each seat has shown since the event at hand, and so still held then.
        later = [Counter(card.rank for card in cards) for cards in self.shown]
        for _index, result in past_outcomes(view):
            before, move, seat = result.before, result.move, result.before.seat
            assert seat is not None
            later[seat].subtract(card.rank for card in move.cards)
            if before.lock or before.bound is not None or before.owner == seat:
                continue
            if move.kind is Kind.PASS and before.top and not before.top.is_run:
                self._passed(before, seat, later[seat])
            elif result.play and _is_usual(result, result.play) and view.counts[seat]:
                self._played(before, seat, result.play, later[seat])

    def read_exchange(self) -> None:
        view, one_of_each = self.view, tuple(map(plain_card, self._ranks()))
        for gift in self.gifts:
            if gift.cause is ev.Payment.EFFECT:
                continue
            forced = forced_order(one_of_each, view.rules, gift.cause)
            order = [card.rank for card in forced or weakest_first(one_of_each, view.rules)]
            if forced and gift.receiver == view.seat:
                self._rule_out_better_cards(gift, order)
            else:
                for rank, factor in zip(order, _PAID_BUT_KEPT[: gift.count + 1], strict=False):
                    self._doubt(
                        gift.giver, rank, range(1, _MOST), factor if forced else factor**0.5
                    )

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

    def _doubt(self, seat: int, rank: int, counts: range, factor: float, later: int = 0) -> None:
        """Make it less likely that `seat` held `counts` cards of `rank`, `later` played since."""
        factors = self.factors[seat][rank]
        for count in counts:
            if count >= later and (now := factors[count - later]) > _LEAST_BY_HABIT:
                factors[count - later] = max(_LEAST_BY_HABIT, now * factor)

    def _passed(self, before: View, seat: int, later: Counter[int]) -> None:
        top, strength = before.top, strengths(before.rules, before.reversed)
        assert top is not None
        fit, more = range(top.size, min(top.size + 1, _MOST)), range(top.size + 1, _MOST)
        for rank in _following(before):
            if strength[rank] < _TOP_CARDS:
                factors = _PASSED_WITH_A_FIT, _PASSED_WITH_MORE
            elif strength[rank] == _TOP_CARDS:
                factors = _PASSED_WITH_A_HIGH_FIT, _PASSED_WITH_MORE_HIGH
            else:
                factors = _PASSED_WITH_A_TOP_FIT, _PASSED_WITH_MORE_TOP
            self._doubt(seat, rank, fit, factors[0], later[rank])
            self._doubt(seat, rank, more, factors[1], later[rank])

    def _played(self, before: View, seat: int, play: Combo, later: Counter[int]) -> None:
        top, strength = before.top, strengths(before.rules, before.reversed)
        step, some = strength[play.rank], range(1, _MOST)
        if step < _TOP_CARDS:
            kept = _KEPT_PART_OF_AN_ANSWER if top else _KEPT_PART_OF_A_LEAD
            if top and top.rank == play.rank:
                kept = _KEPT_PART_OF_A_MATCH
            self._doubt(seat, play.rank, some, kept, later[play.rank])
        fit = range(play.size, min(play.size + 1, _MOST))
        other = _LED_OVER_ANOTHER_SIZE if step < _TOP_CARDS else 1
        for rank in _following(before):
            if strength[rank] >= step:
                continue
            if top:
                over = _ANSWERED_OVER_A_FIT if step < _TOP_CARDS else _WENT_HIGH_OVER_A_FIT
                self._doubt(seat, rank, fit, over, later[rank])
            else:
                self._doubt(seat, rank, some, other, later[rank])
                self._doubt(seat, rank, fit, _LED_OVER_A_FIT, later[rank])


def _is_usual(result: Outcome, play: Combo) -> bool:
    """Whether a play is a set that was chosen as any other would be."""
    return not play.is_run and result.clear_cause is not ev.ClearCause.SUPREME


def _following(before: View) -> Sequence[int]:
    """The ranks that could be played on the pile, as a set of its size."""
    top = before.top
    return RANKS if top is None else [r for r in RANKS if can_follow(before, r, top.size)]
