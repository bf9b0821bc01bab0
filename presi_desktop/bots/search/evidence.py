"""What a seat can tell about the other hands, from the exchange and from how they were played.

The result is a factor for each rival, rank and number of cards of that rank: how much less likely
it has become that they hold so many. Habits give milder factors, because people differ, and only
what the rules guarantee gives a factor of nearly nothing.
"""

from collections import Counter
from dataclasses import dataclass

from presi_desktop.rules import Card, Cards, Combo, View
from presi_desktop.rules import events as ev
from presi_desktop.rules.cards import JOKER, RANKS, THREE_OF_CLUBS
from presi_desktop.rules.combos import strengths
from presi_desktop.rules.exchange import tribute_order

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
        held = self._from_me(seat)
        if not view.standing.results and seat == self._first_leader():
            held[THREE_OF_CLUBS] += 1
        if any(gift.giver == seat and gift.receiver != view.seat for gift in self.gifts):
            return ()  # They may have passed the cards on.
        return tuple((held - Counter(self.shown[seat])).elements())

    def read_play(self) -> None:
        view = self.view
        # What each seat has shown since the event at hand, and so still held then.
        later = [Counter(card.rank for card in cards) for cards in self.shown]
        top: Combo | None = None
        revolution = jacks = locked = False
        for event in view.log:
            strength = strengths(view.rules, revolution != jacks)
            if isinstance(event, ev.Played | ev.Discarded):
                later[event.seat].subtract(card.rank for card in _shown(event))
            match event:
                case ev.Passed(seat) if top and not top.is_run and not locked:
                    self._passed(seat, top, strength, later[seat])
                case ev.Played(seat, play):
                    if not play.is_run and not locked and view.counts[seat]:
                        self._played(seat, play, top, strength, later[seat])
                    top = play
                case ev.Cleared():
                    top, jacks, locked = None, False, False
                case ev.Reversed(by_revolution):
                    revolution, jacks = revolution ^ by_revolution, jacks ^ (not by_revolution)
                case ev.SuitsLocked():
                    locked = True

    def read_exchange(self) -> None:
        view, rules = self.view, self.view.rules
        paid_first = [c.rank for c in tribute_order(tuple(map(plain_card, self._ranks())), rules)]
        lowest_first = sorted(self._ranks(), key=strengths(rules).__getitem__)
        for gift in self.gifts:
            forced = gift.cause is ev.Payment.TRIBUTE or (
                gift.cause is ev.Payment.RETURN and rules.returns == "worst"
            )
            order = paid_first if gift.cause is ev.Payment.TRIBUTE else lowest_first
            if forced and gift.receiver == view.seat:
                last = max(order.index(c.rank) for c in view.given(gift.giver, gift.receiver))
                mine = Counter(card.rank for card in self.known(gift.giver))
                traded = any(g.receiver == gift.giver and g.giver != view.seat for g in self.gifts)
                for rank in order[:last] if gift.cause is ev.Payment.RETURN or not traded else ():
                    factors = self.factors[gift.giver][rank]
                    for count in range(mine[rank] + 1, _MOST):
                        factors[count] = _IMPOSSIBLE ** (count - mine[rank])
            else:
                for rank, factor in zip(order, _PAID_BUT_KEPT[: gift.count + 1], strict=False):
                    self._doubt(
                        gift.giver, rank, range(1, _MOST), factor if forced else factor**0.5
                    )

    def _ranks(self) -> range:
        return RANKS if self.view.deck[1] else RANKS[:-1]

    def _from_me(self, seat: int) -> Counter[Card]:
        held: Counter[Card] = Counter()
        for transfer in self.view.transfers:
            if transfer.receiver == seat:
                held += Counter(transfer.cards)
            elif transfer.giver == seat:
                held -= Counter(transfer.cards)
        return held

    def _first_leader(self) -> int | None:
        """Who is known to have been dealt the 3 of clubs."""
        view = self.view
        if view.absent.count(THREE_OF_CLUBS) == view.deck[0]:
            return None
        for event in view.log:
            if isinstance(event, ev.WentOut):  # The lead may have moved on.
                return None
            if isinstance(event, ev.Played):
                return event.seat
        return view.turn

    def _doubt(self, seat: int, rank: int, counts: range, factor: float, later: int = 0) -> None:
        """Doubt that `seat` held any of `counts` cards of `rank`, of which `later` have gone."""
        factors = self.factors[seat][rank]
        for count in counts:
            if count >= later and (now := factors[count - later]) > _LEAST_BY_HABIT:
                factors[count - later] = max(_LEAST_BY_HABIT, now * factor)

    def _following(self, top: Combo, strength: tuple[int, ...]) -> list[int]:
        weakest = strength[top.rank] + (self.view.rules.equal_rank == "no")
        return [rank for rank in RANKS if strength[rank] >= weakest]

    def _passed(
        self, seat: int, top: Combo, strength: tuple[int, ...], later: Counter[int]
    ) -> None:
        fit, more = range(top.size, min(top.size + 1, _MOST)), range(top.size + 1, _MOST)
        for rank in self._following(top, strength):
            if strength[rank] < _TOP_CARDS:
                factors = _PASSED_WITH_A_FIT, _PASSED_WITH_MORE
            elif strength[rank] == _TOP_CARDS:
                factors = _PASSED_WITH_A_HIGH_FIT, _PASSED_WITH_MORE_HIGH
            else:
                factors = _PASSED_WITH_A_TOP_FIT, _PASSED_WITH_MORE_TOP
            self._doubt(seat, rank, fit, factors[0], later[rank])
            self._doubt(seat, rank, more, factors[1], later[rank])

    def _played(
        self,
        seat: int,
        play: Combo,
        top: Combo | None,
        strength: tuple[int, ...],
        later: Counter[int],
    ) -> None:
        step, some = strength[play.rank], range(1, _MOST)
        if step < _TOP_CARDS:
            kept = _KEPT_PART_OF_AN_ANSWER if top else _KEPT_PART_OF_A_LEAD
            if top and top.rank == play.rank:
                kept = _KEPT_PART_OF_A_MATCH
            self._doubt(seat, play.rank, some, kept, later[play.rank])
        fit = range(play.size, min(play.size + 1, _MOST))
        other = _LED_OVER_ANOTHER_SIZE if step < _TOP_CARDS else 1
        for rank in self._following(top, strength) if top else RANKS:
            if strength[rank] >= step:
                continue
            if top:
                over = _ANSWERED_OVER_A_FIT if step < _TOP_CARDS else _WENT_HIGH_OVER_A_FIT
                self._doubt(seat, rank, fit, over, later[rank])
            else:
                self._doubt(seat, rank, some, other, later[rank])
                self._doubt(seat, rank, fit, _LED_OVER_A_FIT, later[rank])


def plain_card(rank: int) -> Card:
    """A card to stand for its rank where suits mean nothing."""
    return Card(rank, "" if rank == JOKER else "D")
