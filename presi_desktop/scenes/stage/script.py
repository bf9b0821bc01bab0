"""The animation of each event: a few steps, with the shown table updated between them.

Times are seconds at normal speed, and were set by eye.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import assert_never

from presi_desktop.career.incumbents import incumbent_behind
from presi_desktop.career.promises import promise_of
from presi_desktop.rules import Card, Cards, Event, Title, View
from presi_desktop.rules import events as ev
from presi_desktop.rules.cards import without
from presi_desktop.rules.past import past_outcomes
from presi_desktop.rules.plays import FOUR
from presi_desktop.rules.sentences import Effect
from presi_desktop.table.recent import telling_sentences
from presi_desktop.text import _
from presi_desktop.text.cards import combo_name
from presi_desktop.text.events import clear_reason, sentence
from presi_desktop.text.language import capitalised
from presi_desktop.text.players import Names
from presi_desktop.text.sentences import effect_icon, short_name
from presi_desktop.text.terms import Terms

from .hand import Hand
from .layout import Layout, fan, laid_aside
from .moments import Kind, Moment
from .pile import cards_on, places_of
from .shown import ShownTable
from .tween import Flight, Pose, ease_in_out

_MOST_SWEPT = 8  # cards that are seen to fly
_MOST_RULES = 2  # that one play announces; the log names them all


@dataclass(frozen=True)
class Step:
    seconds: float
    flights: Sequence[Flight] = ()
    sound: str = ""
    banner: str = ""
    spotlight: int | None = None  # the seat that the step is about
    moment: Moment | None = None  # which makes the banner large, too
    sound_after: float = 0


@dataclass
class Script:
    shown: ShownTable
    view: View
    layout: Layout
    hand: Hand
    names: Names
    terms: Terms

    def next_steps(self) -> Iterator[Step]:
        """The steps of the first event that has not been shown, which now counts as shown."""
        self.shown.events_shown += 1
        return self._steps(self.view.log[self.shown.events_shown - 1])

    def _steps(self, event: Event) -> Iterator[Step]:
        shown = self.shown
        match event:
            case ev.Dealt():
                yield from self._deal(event)
            case ev.Gave():
                yield from self._give(event)
            case ev.Played():
                yield from self._play(event)
            case ev.Discarded():
                yield from self._discard(event)
            case ev.Cleared():
                yield from self._clear(event)
            case ev.WentOut():
                yield from self._go_out(event)
            case ev.SetAside():
                yield from self._set_aside(event)
            case ev.Bound(seat):
                shown.bound = seat
                yield Step(0.8, sound="skip", banner=self._say(event), spotlight=seat)
            case ev.Passed(seat):
                shown.passed.add(seat)
                yield Step(0.3, sound="pass", spotlight=seat)
                if shown.bound is not None:  # That was a missed turn, which locks nobody out.
                    shown.passed.discard(seat)
                    shown.bound = None
            case ev.Skipped(seat, by):
                yield Step(0.8, sound="skip", spotlight=seat, moment=Moment(Kind.SKIP, seat, by))
            case ev.Reversed(by_revolution=True):
                shown.revolution = not shown.revolution
                sound, moment = (
                    "revolution" if shown.revolution else "restore",
                    Moment(Kind.REVOLUTION),
                )
                yield Step(2.1, sound=sound, banner=self._say(event), moment=moment)
            case ev.Reversed():
                shown.jacks = not shown.jacks
                yield Step(1.4, sound="effect", banner=self._say(event))
            case ev.Asked(seat, payer, _rank, had):
                yield Step(1.2, (), "give" if had else "pass", self._say(event), payer)
            case ev.SuitsLocked() | ev.LockBroken():
                shown.lock = event.suits if isinstance(event, ev.SuitsLocked) else ""
                yield Step(0.9, sound="effect", banner=self._say(event))
            case ev.TurnOrderReversed():
                shown.clockwise = not shown.clockwise
                yield Step(1.1, sound="effect", banner=self._say(event))
            case ev.RoundEnded():
                yield from self._end_round(event)
            case ev.MatchEnded() | ev.Decreed():
                pass  # Each has a screen of its own.
            case _:
                assert_never(event)

    def _say(self, event: Event) -> str:
        return sentence(event, self.names, self.view, self.terms)

    def _take(self, seat: int, cards: Cards, count: int) -> list[Pose]:
        """Take cards from a seat. Returns where each starts from."""
        self.shown.counts[seat] -= count
        held = self.layout.held_by(seat)
        if seat != self.view.seat:
            return [held] * count
        poses = self.hand.poses_of(cards)
        self.shown.hand = without(self.shown.hand, cards)
        return [pose or held for pose in poses]

    def _receive(self, seat: int, card: Card | None) -> None:
        self.shown.counts[seat] += 1
        if seat == self.view.seat and card is not None:
            self.shown.hand += (card,)

    def _deal(self, event: ev.Dealt) -> Iterator[Step]:
        if self.shown.last_chairs is not None:
            yield Step(1.5, sound="give", banner=_("Everybody changes seats"))
            self.shown.last_chairs = None
        layout, players = self.layout, len(event.counts)
        own = Random(event.round).sample(self.view.dealt, len(self.view.dealt))
        order = [
            (seat, lap)
            for lap in range(max(event.counts))
            for step in range(players)
            if lap < event.counts[seat := (event.first + step) % players]
        ]
        deck, gap = Pose(*layout.centre, layout.pile_width * 0.8), min(0.08, 1.3 / len(order))
        flights = [Flight(None, deck, deck, len(order) * gap, land=lambda: None)]
        for index, (seat, lap) in enumerate(order):
            card = own[lap] if seat == self.view.seat else None
            land = partial(self._receive, seat, card)
            flights.append(Flight(None, deck, layout.held_by(seat), 0.26, index * gap, land=land))
        yield Step(len(order) * gap + 0.5, flights, "deal")

    def _set_aside(self, event: ev.SetAside) -> Iterator[Step]:
        deck = Pose(*self.layout.centre, self.layout.pile_width * 0.8)
        flights = [Flight(card, deck, end, 0.4) for card, end in laid_aside(self.layout, event)]
        yield Step(0.9, flights, "discard", self._say(event))
        self.shown.leftovers = event

    def _give(self, event: ev.Gave) -> Iterator[Step]:
        layout = self.layout
        seen = self.view.given(event.giver, event.receiver, event.earlier)
        cards: Sequence[Card | None] = seen or (None,) * event.count
        starts = self._take(event.giver, seen, event.count)
        middle = layout.spread(event.count, layout.centre, layout.pile_width, layout.flank)
        end = layout.held_by(event.receiver)
        if seen or event.cause is ev.Payment.EFFECT:
            there = [Flight(*step, 0.25) for step in zip(cards, starts, middle, strict=True)]
            yield Step(0.6, there, "give", self._say(event), event.giver)
            yield Step(0.2, [Flight(f.card, f.end, end, 0.2, easing=ease_in_out) for f in there])
        else:  # the exchange between two others
            flights = [
                Flight(None, at, end, 0.3, 0.04 * n, ease_in_out) for n, at in enumerate(starts)
            ]
            yield Step(0.38, flights, "give", spotlight=event.giver)
        for card in cards:
            self._receive(event.receiver, card)

    def _play(self, event: ev.Played) -> Iterator[Step]:
        cards = event.combo.cards
        starts = self._take(event.seat, cards, len(cards))
        ends = places_of(self.layout, [*self.shown.pile, event]).latest
        self.shown.turn, self.shown.arriving = event.seat, event
        flights = [Flight(*step, 0.36) for step in zip(cards, starts, ends, strict=True)]
        flights[:0] = self._make_way(event)
        yield Step(0.36, flights, "play", spotlight=event.seat, sound_after=0.2)
        self.shown.arriving = None
        self.shown.lay(event)
        if result := dict(past_outcomes(self.view)).get(self.shown.events_shown - 1):
            self.shown.passed = set(result.passed)
        if event.jumped_in:
            banner = self.names.tell(event.seat, _("{name} jumps in!"), _("You jump in!"))
            yield Step(0.8, sound="skip", banner=banner, spotlight=event.seat)
        for rule in telling_sentences(self.view.log, self.shown.events_shown - 1)[:_MOST_RULES]:
            icon = effect_icon(Effect.TRANSPARENT if event.transparent else rule.effects[-1])
            moment = Moment(Kind.HOUSE_RULE, icon=icon)
            if incumbent := incumbent_behind(rule):
                moment = Moment(Kind.BADGE, event.seat, icon=incumbent.name)
            elif promise := promise_of(rule):
                moment = Moment(Kind.BADGE, event.seat, icon=promise.key)
            yield Step(0.85, (), "effect", short_name(rule, self.terms), event.seat, moment)
        # A revolution, or four that clear, has a moment of its own next.
        outdone = result is not None and (
            result.revolution != result.before.revolution or result.clear_cause
        )
        if len(cards) >= FOUR and not event.combo.is_run and not outdone:
            banner = _("{cards}!").format(
                cards=capitalised(combo_name(event.combo, self.terms.pack))
            )
            yield Step(1.0, sound="four", banner=banner, moment=Moment(Kind.FOUR))
        yield from self._last_card(event.seat)

    def _make_way(self, play: ev.Played) -> list[Flight]:
        """The cards on the pile slide aside. Tiles just take their new places."""
        shown, plays = self.shown, [*self.shown.pile, play]
        if (
            not shown.pile
            or play.transparent
            or any(places_of(self.layout, p).tiled for p in (shown.pile, plays))
        ):
            return []
        shown.pile_in_flight, land = True, partial(setattr, shown, "pile_in_flight", False)
        moves = zip(cards_on(self.layout, shown.pile), cards_on(self.layout, plays), strict=False)
        return [
            Flight(card, start, end, 0.16, land=land, earlier=True)
            for (card, start), (_card, end) in moves
        ]

    def _last_card(self, seat: int) -> Iterator[Step]:
        if self.shown.counts[seat] == 1:
            banner = self.names.tell(seat, _("{name} has one card left!"), _("Your last card!"))
            yield Step(0.8, (), "last_card", banner, seat, Moment(Kind.LAST_CARD, seat))

    def _discard(self, event: ev.Discarded) -> Iterator[Step]:
        layout, cards = self.layout, event.cards
        starts = self._take(event.seat, cards, len(cards))
        beside = (layout.swept.x + 30, layout.swept.y) if self.shown.pile else layout.centre
        shown = layout.spread(len(cards), beside, layout.pile_width * 0.8, layout.flank * 0.75)
        there = [Flight(*step, 0.35) for step in zip(cards, starts, shown, strict=True)]
        four = Moment(Kind.FOUR) if len(cards) == FOUR and cards[0].rank == cards[-1].rank else None
        yield Step(1.0, there, "four" if four else "discard", self._say(event), event.seat, four)
        yield Step(0.25, [Flight(flight.card, flight.end, layout.swept, 0.25) for flight in there])
        self.shown.swept += len(cards)
        yield from self._last_card(event.seat)

    def _clear(self, event: ev.Cleared) -> Iterator[Step]:
        shown, layout = self.shown, self.layout
        winner = shown.pile[-1].seat
        shown.turn = winner if shown.counts[winner] else None
        if event.cause is ev.ClearCause.UNANSWERED:
            texts = _("{name} wins the trick"), _("You win the trick")
            yield Step(0.75, banner=self.names.tell(winner, *texts))
        else:
            four = event.cause is ev.ClearCause.FOUR_IN_A_ROW
            sound, kind = ("four", Kind.FOUR) if four else ("two", Kind.SLAM)
            yield Step(
                0.95, (), sound, clear_reason(event.cause, self.terms.pack), moment=Moment(kind)
            )
        flights = [
            Flight(card, pose, layout.swept, 0.38, easing=ease_in_out)
            for card, pose in cards_on(layout, shown.pile)[-_MOST_SWEPT:]
        ]
        pile, shown.pile = shown.pile, []
        yield Step(0.38, flights, "clear")
        shown.pile = pile
        shown.sweep()

    def _go_out(self, event: ev.WentOut) -> Iterator[Step]:
        shown, seat, cause = self.shown, event.seat, event.cause
        president = shown.president
        if shown.bound == seat:
            shown.bound = None
        if event.place == 0:
            shown.crown_in_flight = True
            banner = self.names.tell(seat, _("{name} is President!"), _("You are President!"))
            yield Step(1.6, (), "crown", banner, seat, Moment(Kind.CROWN, seat, president), 0.9)
            shown.crown_in_flight = False
        shown.go_out(event)
        if cause is ev.OutCause.FELL:  # Those cards leave the round unseen.
            count, shown.counts[seat] = shown.counts[seat], 0
            starts: Sequence[Pose] = [self.layout.held_by(seat)]
            if seat == self.view.seat:
                starts, shown.hand = fan(self.layout, count), ()
            flights = [Flight(None, at, self.layout.swept, 0.5, land=lambda: None) for at in starts]
            yield Step(1.6, flights, "fall", self._say(event), seat, Moment(Kind.FALL, seat))
        elif seat in shown.fouled:
            yield Step(1.7, (), "foul", self._say(event), seat, Moment(Kind.FOUL, seat))
        elif cause is ev.OutCause.EMPTIED and event.place:
            yield Step(1.1, (), "out", self._say(event), seat)

    def _end_round(self, event: ev.RoundEnded) -> Iterator[Step]:
        last, shown = event.places[-1], self.shown
        fell = any(isinstance(e, ev.WentOut) and e.cause is ev.OutCause.FELL for e in self.view.log)
        if shown.view.title(last) is Title.PRESIDENT and not fell:
            texts = _("{name} falls from President to last"), _("You fall from President to last")
            banner = self.names.tell(last, *texts)
            yield Step(1.5, (), "fall", banner, last, Moment(Kind.FALL, last))
        banner = self.names.tell(last, _("{name} gets the broom"), _("You get the broom"))
        yield Step(1.4, (), "broom", banner, last, Moment(Kind.BROOM, last))
