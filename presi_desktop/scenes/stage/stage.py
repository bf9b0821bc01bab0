"""Draws and animates the table for a view. It takes no input and changes no match."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Surface

from presi_desktop.rules import Card, Event, Seat, View
from presi_desktop.rules.events import SetAside
from presi_desktop.rules.powers import has_effect
from presi_desktop.rules.sentences import Effect
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.table.recent import recent_moves, recent_skip
from presi_desktop.text import _, labelled
from presi_desktop.text.events import skip_sentence
from presi_desktop.text.packs import Pack
from presi_desktop.text.players import Names, names_for_player, seat_names
from presi_desktop.text.sentences import card_powers, sentence_label
from presi_desktop.text.styles import bot_description
from presi_desktop.text.terms import Terms

from ..art.felt import drop_other_felts, in_revolution, table
from ..art.page_pictures import drop_page_pictures
from ..toolkit.core.stack import Stack
from ..toolkit.ui.background_cache import BackgroundCache, Painter
from ..toolkit.ui.canvas import Canvas, Point
from ..toolkit.ui.layout import Font
from . import sprites
from .badges import demands_weaker, draw_badges
from .centre import (
    caption,
    draw_advice,
    draw_banner,
    draw_leftovers,
    draw_skip,
    draw_swept,
    draw_turn_order,
    draw_venue,
)
from .director import Director
from .hand import Hand, HandLook, in_order
from .layout import INDEX_SHARE, LARGE_INDEX_SHARE, Layout
from .moments import draw_moment
from .pile import draw_pile
from .rivals import Rivals, draw_bubble
from .seats import SeatLook, draw_own_seat, draw_seat, prewarm_seat
from .shown import ShownTable, chairs_of
from .sprites import draw_card, draw_earlier_card, draw_flying, draw_landing
from .tags import SeatTags, draw_tags
from .tween import clamp, ease_in_out

_WALKING = 0.75  # of the step in which players change seats
_CAPTION_WIDTH = 2.2  # in flanks, so that it ends short of the seats


def felt(canvas: Canvas, layout: Layout, style: Preferences, revolution: bool = False) -> Surface:
    area, cloth = (
        canvas.pixels(layout.table),
        in_revolution(style.cloth) if revolution else style.cloth,
    )
    return table(canvas.surface.size, (*area.topleft, *area.size), cloth)


class Staging(NamedTuple):
    """All that a stage is to show. Its scene derives this in one place."""

    view: View
    seats: tuple[Seat, ...]
    preferences: Preferences
    size: tuple[float, float]
    anchor: int | None  # the seat whose hand is at the bottom
    hand: HandLook
    animated: bool = True  # Otherwise it jumps to the view.
    fixed: bool = False  # see `Layout.fixed`
    covered: float = 0.0  # see `Layout.covered`
    reserved: float = 0.0  # see `Layout.reserved`
    venue: str = ""  # of the career
    advice: str = ""  # shown in place of the caption
    has_caption: bool = True  # The scene may need its room.
    open_seats: Collection[int] = ()  # whose hands the scene draws in place of portraits
    staying_out: Collection[int] = ()
    tallies: tuple[tuple[str, int] | None, ...] = ()  # the party's icon and count, by seat
    has_swept: bool = True  # The scene may need the room of the swept and leftover cards.
    next_person: int | None = None  # at a shared screen
    focused: Seat | None = None  # a bot that is described as if it were pointed at


class Stage:
    def __init__(
        self,
        stack: Stack,
        sound: Callable[[str, float], None],
        staging: Staging,
        live: bool = False,
    ) -> None:
        """At a `live` table, a lone human is "you", the bots speak and there may be a tracker."""
        self._stack = stack
        self.profiles = stack.profiles
        self._sound = sound
        self._staging = staging
        self._live = live
        self._name = names_for_player if live else seat_names
        self.names = self._name(staging.seats, self.profiles.form_of)
        self.rivals = Rivals(staging.seats, staging.view.log)
        self._earlier_names: list[tuple[tuple[Event, ...], Names]] = []  # with the log until then
        self._pointed_at: Seat | None = None
        self._prewarmed_for: object = None
        self._prewarming: Iterator[None] = iter(())
        self.hand = Hand()
        self._last_advice = ""  # that was drawn
        self._background = BackgroundCache()
        self._painters: tuple[object, list[Painter]] = None, []  # and what they depend on
        self.director = Director(staging.view, self._layout(), self.hand, self.names, sound)

    @property
    def preferences(self) -> Preferences:
        return self._staging.preferences

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._staging.seats

    @property
    def terms(self) -> Terms:
        return Terms.of(self.view.rules, self._stack.preferences, self.names.addressed)

    @property
    def pack(self) -> Pack:
        return self.terms.pack

    @property
    def layout(self) -> Layout:
        return self.director.layout

    @property
    def view(self) -> View:
        """The latest view, which the animation may not have reached yet."""
        return self.director.view

    @property
    def shown(self) -> ShownTable:
        return self.director.shown

    @property
    def reader(self) -> int | None:
        """The seat since whose last turn the tags tell what has happened."""
        return self._staging.next_person if self.view.seat is None else self.view.seat

    @property
    def events_finished(self) -> tuple[Event, ...]:
        """The log, without what is being animated or has yet to be."""
        return self.view.log[: self.shown.events_shown - bool(self.director.step)]

    @property
    def elapsed(self) -> float:
        """Seconds into the animation's current step, at normal speed."""
        return self.director.time

    @property
    def busy(self) -> bool:
        return self.director.busy

    def present(self, staging: Staging) -> None:
        if staging == self._staging and (staging.animated or not self.busy):
            return
        before, self._staging, director = self._staging, staging, self.director
        if staging.seats != before.seats:
            if self._live:
                self._earlier_names.append((self.view.log, self.names))
            self.rivals.seats = staging.seats
            self.names = director.names = self._name(staging.seats, self.profiles.form_of)
        if moved := staging.view != before.view:
            director.follow(staging.view)
        if not staging.animated and (moved or self.busy):
            director.settle()
        if rearranged := (layout := self._layout()) != self.layout:
            director.layout = layout
            if director.step:
                director.settle()
        self._update_hand(math.inf if rearranged else 0)
        if self._live and before.view.seat not in (None, staging.view.seat):
            self.hand.lower()  # An open hand rises in place of another.

    def names_at(self, index: int) -> Names:
        """Who sat where at that event of the log."""
        deal = self.view.log[:1]
        earlier = (
            names for log, names in self._earlier_names if log[:1] == deal and index < len(log)
        )
        return next(earlier, self.names)

    def point_at(self, point: Point) -> bool:
        """A bot under the pointer is described. Returns whether that has changed."""
        layout, before = self.layout, self._pointed_at
        areas = ((s, layout.figure(s).union(layout.plate(s))) for s in layout.seated)
        near = (self.seats[seat] for seat, area in areas if area.collidepoint(point))
        self._pointed_at = next((who for who in near if not who.is_human), None)
        return self._pointed_at != before

    def settle(self) -> None:
        self.director.settle()
        self._update_hand(0)

    def update(self, seconds: float, pace: float) -> bool:
        """Returns whether anything moved."""
        was_busy = self.busy
        self.director.update(seconds, pace, self.terms)
        self._follow_log()
        turn = self.shown.turn if self.shown.turn in self.layout.seated else None
        reacted = self.rivals.update(seconds, turn, self.preferences.reduced_motion)
        return reacted | self._update_hand(seconds) or was_busy

    def draw_table(self, canvas: Canvas, beside: Painter | None = None) -> None:
        """Draw everything under the buttons. `beside` paints into the same cached background."""
        layout, shown, style = self.layout, self.shown, self.preferences
        self._follow_log()
        cloth = felt(canvas, layout, style, shown.revolution)
        advice, has_caption = self._staging.advice, self._staging.has_caption
        advising = self._is_advising()
        with canvas.unspoken():  # `Commentary` speaks for the table.
            log = self.view.log[: shown.events_shown]
            painters = [*filter(None, [beside]), *self._painters_for(canvas, log)]
            self._background.draw(canvas, cloth, self._stack.repaints, painters)
            if has_caption and not advising:
                self._draw_caption(canvas)
                self._draw_skip(canvas, log)
            if advising:
                draw_advice(canvas, layout, advice)
                self._last_advice = advice
        if advice and advice == self._last_advice:  # once, though moves hide it
            canvas.describe(advice)
        for seat, who in enumerate(self.seats if canvas.transcript else ()):
            if not who.is_human:
                canvas.describe(f"{self.names[seat]}, {bot_description(who)}", live=False)

    def _painters_for(self, canvas: Canvas, log: tuple[Event, ...]) -> list[Painter]:
        """Within a step of the animation little changes, so most frames reuse the last one's."""
        shown, step = self.shown, self.director.step
        timed = self._swell(), shown.last_chairs is not None and self.elapsed, self.rivals.blinking
        landed = tuple(shown.counts), shown.pile_in_flight
        key = (self._stack.repaints, self._staging, shown, len(log), step, timed, landed)
        if self._painters[0] != (
            wanted := (*key, self.rivals.speaking, canvas.terms, sprites.sharpened)
        ):
            self._painters = wanted, [*self._parts(canvas), *self._tags(canvas, log)]
        return self._painters[1]

    def _is_advising(self) -> bool:
        """Whether advice stands in the caption's place, which it leaves while a move is shown."""
        return (
            bool(self._staging.has_caption and self._staging.advice) and self.director.step is None
        )

    def _swell(self) -> float:
        """The size of the tags in the spotlight. It changes in steps, as each is a font to load."""
        step = self.director.step
        if step is None or step.spotlight is None or self.preferences.reduced_motion:
            return 1
        return 1 + round(2 * math.sin(math.pi * clamp(self.elapsed / step.seconds))) / 6

    def _draw_caption(self, canvas: Canvas) -> None:
        layout, shown, step = self.layout, self.shown, self.director.step
        text = ""
        if (bot := self._staging.focused or self._pointed_at) and step is None:
            text = bot_description(bot)
        elif step is None or (shown.pile and not step.banner and not shown.arriving):
            text = self._powers_pointed_at() or caption(shown, self.names, self.terms)
        if text:
            canvas.pill(text, layout.caption, Font.BODY, width=layout.flank * _CAPTION_WIDTH)

    def _draw_skip(self, canvas: Canvas, log: tuple[Event, ...]) -> None:
        """Its room is taken by a banner, by the curtain, and by a panel on the table."""
        step, seat = self.director.step, self.view.seat
        has_room = seat is not None and not self.layout.covered and not (step and step.banner)
        if has_room and (skip := recent_skip(log, seat, self.view.rules)):
            text, pile = skip_sentence(skip, self.names, canvas.pack), self.shown.pile
            if not pile or pile[-1].combo is not skip.play or self.shown.turn == skip.seat:
                text = labelled(_("Earlier"), text)
            draw_skip(canvas, self.layout, text, skip.seat == seat)

    def draw_cards(self, canvas: Canvas) -> None:
        """Draw the hand, the cards in flight and the banner."""
        with canvas.unspoken():
            self._draw_cards(canvas)

    def _draw_cards(self, canvas: Canvas) -> None:
        director, layout, style = self.director, self.layout, self.preferences
        self._update_hand(0)
        self.hand.draw(canvas, style, self.view)
        flights = director.flights
        for flight in flights:
            pose = flight.pose(director.time)
            if flight.earlier and flight.card:
                pose = flight.end if style.reduced_motion else pose
                draw_earlier_card(canvas, flight.card, pose, flight.end.width, style)
                continue
            if style.reduced_motion and (flight.land or flight.end.width < layout.swept.width + 1):
                continue  # With reduced motion, a card that leaves the table just vanishes.
            if style.reduced_motion or pose.near(flight.end):
                draw_card(canvas, flight.card, flight.end, style)
            elif flight.card is not None and flight.end.width == layout.pile_width:
                draw_landing(canvas, flight.card, pose, flight.end, style)
            else:
                draw_flying(canvas, flight.card, pose, layout.pile_width, style, len(flights) <= 2)
        if (step := director.step) and step.moment:
            draw_moment(
                canvas, layout, step.moment, director.time / step.seconds, style.reduced_motion
            )
        if step and step.banner:
            draw_banner(canvas, layout, step, director.time, style, self._staging.has_caption)

    def prewarm(self) -> bool:
        """Draw one thing that a big moment would otherwise wait for."""
        stack = self._stack
        key = (
            self.layout.table,
            self.layout.figure_unit,
            stack.scale,
            self.preferences.cloth,
            self.seats,
            self.view.rules,
            stack.closed,
        )
        if key != self._prewarmed_for:
            self._prewarmed_for, self._prewarming = (
                key,
                self._prewarm(Canvas(stack.surface, stack.scale, self.terms)),
            )
        return next(self._prewarming, False) is None

    def _prewarm(self, canvas: Canvas) -> Iterator[None]:
        layout = self.layout
        drop_page_pictures()
        turns = has_effect(self.view.rules, Effect.REVOLUTION)
        drop_other_felts([felt(canvas, layout, self.preferences, each) for each in {False, turns}])
        yield
        for seat in layout.seated:
            portrait = self.profiles.portrait_of(self.seats[seat], seat)
            yield from prewarm_seat(portrait, layout.figure_unit * canvas.scale, self.preferences)

    def draw_hand_owner(self, canvas: Canvas) -> None:
        """The seat beside the hand with its count, for drawing over the curtain."""
        if (seat := self.layout.anchor) is not None:
            with canvas.unspoken():
                draw_own_seat(canvas, self._look(seat), self.layout.beside_hand)

    def _layout(self) -> Layout:
        staging, style = self._staging, self.preferences
        return Layout(
            *staging.size,
            len(staging.seats),
            staging.anchor,
            LARGE_INDEX_SHARE if style.high_contrast else INDEX_SHARE,
            chairs_of(staging.view),
            any(isinstance(event, SetAside) for event in staging.view.log[:2]),
            self._live and style.tracker,
            staging.fixed,
            staging.covered,
            staging.reserved,
        )

    def _follow_log(self) -> None:
        talk = self.preferences.bot_lines and self._live
        if (
            self.rivals.follow(self.view.log[: self.shown.events_shown], talk)
            and self.rivals.speaking
        ):
            self._sound("line", self.layout.pan(self.rivals.speaking.seat))

    def _powers_pointed_at(self) -> str:
        """What the icons mean on the card under the pointer or the keyboard's cursor."""
        card, _copy = self.hand.look.hovered or self.hand.look.pick.cursor or (None, 0)
        powers = card_powers(self.view, card) if card else ()
        return " · ".join(sentence_label(each, self.terms) for each in powers)

    def _parts(self, canvas: Canvas) -> Iterator[Painter]:
        """What lies on the cloth, each with all that its picture depends on."""
        layout, shown, style = self.layout, self.shown, self.preferences
        pile, rules, sharp = tuple(shown.pile), shown.view.rules, sprites.sharpened
        if self._staging.venue and not style.high_contrast:
            yield layout, partial(draw_venue, canvas, layout, self._staging.venue)
        has_swept, has_caption = self._staging.has_swept, self._staging.has_caption
        for state, draw, wanted in (
            ((shown.clockwise, rules.turn_rank, rules.powers), draw_turn_order, True),
            ((shown.leftovers, sharp), draw_leftovers, has_swept and not layout.reserved),
            (
                (
                    shown.swept,
                    shown.last_trick,
                    has_caption,
                    bool(pile and shown.last_trick),
                    sharp,
                ),
                partial(draw_swept, labelled=has_caption),
                has_swept,
            ),
            (
                (shown.revolution, shown.jacks, shown.lock, shown.bound, demands_weaker(shown)),
                draw_badges,
                True,
            ),
            ((pile, shown.arriving, shown.pile_in_flight, sharp), draw_pile, True),
        ):
            if wanted:
                yield (layout, state), partial(draw, canvas, layout, shown, style)
        bubble, speaking = self.rivals.bubble(canvas, layout), self.rivals.speaking
        positions = self._seat_positions()
        for seat in layout.seated:
            look, at = self._look(seat), positions[seat]
            is_open = seat in self._staging.open_seats and seat != layout.anchor and look.cards > 0
            look = look._replace(
                mood=self.rivals.mood_of(seat, look.on_turn),
                has_figure=not is_open,
                has_plate=not (bubble and bubble.on_plate and speaking and speaking.seat == seat),
            )
            yield (layout, look, at), partial(draw_seat, canvas, layout, look, at, style)
        if layout.anchor is not None:
            look, at = self._look(layout.anchor)._replace(cards=0), layout.beside_hand
            yield (look, at), partial(draw_own_seat, canvas, look, at)
        yield bubble, partial(draw_bubble, canvas, bubble)

    def _tags(self, canvas: Canvas, log: tuple[Event, ...]) -> Iterator[Painter]:
        layout, step, moves = self.layout, self.director.step, recent_moves(log, self.reader)
        # What takes the caption's room takes that of the bottom seat's tags too.
        has_room = self._staging.has_caption and not self._is_advising()
        for seat in range(layout.players) if has_room else layout.seated:
            swell = self._swell() if step and step.spotlight == seat else None
            own, form = seat == layout.bottom_seat, self.names.form(seat)
            made, out = moves.get(seat, ()), seat in self._staging.staying_out
            colours = self.preferences.four_colour
            tags = SeatTags.of(self.shown, seat, own, made, form, canvas.pack, colours, out, swell)
            yield (layout, tags), partial(draw_tags, canvas, layout, seat, tags)

    def _look(self, seat: int) -> SeatLook:
        portrait, tallies = self.profiles.portrait_of(self.seats[seat], seat), self._staging.tallies
        look = SeatLook.of(self.shown, seat, portrait, self.names.label(seat), self.terms)
        return look._replace(tally=tallies[seat]) if seat < len(tallies) else look

    def _seat_positions(self) -> tuple[Point, ...]:
        """Where each player is, which is between two chairs while they change seats."""
        layout, last_chairs, step = self.layout, self.shown.last_chairs, self.director.step
        if last_chairs is None or self.preferences.reduced_motion:
            return layout.seats
        share = ease_in_out(clamp(self.elapsed / (step.seconds * _WALKING))) if step else 0
        moves = zip(replace(layout, chairs=last_chairs).seats, layout.seats, strict=True)
        return tuple(
            (x + (to_x - x) * share, y + (to_y - y) * share) for (x, y), (to_x, to_y) in moves
        )

    def _update_hand(self, seconds: float) -> bool:
        shown, view, anchor = self.shown, self.director.view, self.layout.anchor
        cards: Sequence[Card | None]
        if anchor is None or anchor >= len(shown.counts):
            cards = []
        elif view.seat == anchor:
            cards = in_order(shown.hand, view.rules, shown.revolution, self.preferences.sort)
        else:
            cards = [None] * shown.counts[anchor]
        self.hand.hold(cards, self._staging.hand)
        return self.hand.update(
            self.layout, math.inf if self.preferences.reduced_motion else seconds
        )
