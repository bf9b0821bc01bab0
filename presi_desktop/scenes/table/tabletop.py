"""The table as the window has it: its latest state, the stage that shows it, and the pick."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from presi_desktop.rules import Cards, Seat
from presi_desktop.table import Act, Table
from presi_desktop.table.exchange import fresh_cards
from presi_desktop.table.pick import NO_PICK, Slot, slots_of
from presi_desktop.text import _
from presi_desktop.text.table import obstacle_text

from ..audio.sound import Sounds
from ..stage.hand import HandLook, in_order
from ..stage.stage import Stage, Staging
from ..toolkit.core.stack import Stack
from ..toolkit.ui.canvas import Point
from ..toolkit.ui.form import Callback, Dimmed

PARTY_ICONS = {"sips": "cup", "forfeits": "star"}


class Extras(NamedTuple):
    """What the rest of the screen asks of the stage."""

    advice: str = ""
    docked: float = 0  # the width that a panel takes from the table
    covered: float = 0  # the width that one lies on
    reserved: float = 0  # the height above the bar that a hint takes
    call: bool = False  # The party's is in the caption's place.
    exchange: bool = False  # Its summary is on the table.


class Tabletop:
    def __init__(self, table: Table, stack: Stack, sounds: Sounds) -> None:
        self.table = table
        self.state = table.state
        self.pick = NO_PICK
        self.hovered: Slot | None = None
        self.dragged_to: Point | None = None
        self.stack, self.sounds = stack, sounds
        self.stage = Stage(stack, sounds.play, self._staging(Extras(), None, None), live=True)

    @property
    def picked(self) -> Cards:
        return self.pick.cards

    @property
    def hand(self) -> list[Slot]:
        """The viewer's cards, in the order in which they are shown."""
        view, sort = self.state.view, self.state.preferences.sort
        return slots_of(in_order(view.hand, view.rules, self.stage.shown.revolution, sort))

    def pick_cards(self, cards: Cards) -> None:
        self.pick = self.pick.of(cards)

    def drop_pick(self) -> None:
        self.pick, self.hovered, self.dragged_to = NO_PICK, None, None

    def action(self, act: Act) -> Callback:
        """For the button of something that is on offer."""
        obstacle = self.state.offers[act]
        return Dimmed(obstacle_text(obstacle)) if obstacle else partial(self.table.do, act)

    def report(self) -> None:
        """Tell the table how far the stage and the voice have come."""
        self.table.note_presented(self.stage.events_finished, self.stack.speech.busy)

    def follow(self, extras: Callable[[], Extras], focused: Seat | None) -> None:
        """Take the table's state, and give the stage its picture."""
        self.table.prefer(self.stack.preferences)
        self.report()
        before, self.state = self.state, self.table.state
        if self.state.view is not before.view:
            keeps_cards = self.state.view.seat == before.view.seat and self.state.in_round
            if keeps_cards:
                self.pick = self.pick.within(self.hand)
            else:
                self.drop_pick()
        same_seats = len(self.state.seats) == len(before.seats)
        last_anchor = self.stage.layout.anchor if same_seats else None
        self.stage.present(self._staging(extras(), focused, last_anchor))

    def _staging(self, extras: Extras, focused: Seat | None, last_anchor: int | None) -> Staging:
        state, window = self.state, self.stack.area
        fixed = state.sharing.shared and not state.preferences.turn_table
        hand = HandLook(
            self.pick,
            self.hovered,
            self.dragged_to,
            dimmed=() if state.presenting else state.picking.dimmed,
            giving=bool(state.picking.owed),
            fresh=fresh_cards(state.view),
        )
        return Staging(
            state.view,
            state.seats,
            state.preferences,
            (window.w - extras.docked, window.h),
            state.view.seat if fixed else self._anchor(last_anchor),
            hand,
            animated=state.presenting,
            fixed=fixed,
            covered=extras.covered,
            venue=state.venue,
            advice=self._advice() or extras.advice,
            reserved=extras.reserved,
            has_caption=state.hint is None and not extras.call,
            tallies=self._tallies(),
            open_seats=[view.seat for view in state.open_views if view.seat is not None],
            staying_out=state.sharing.staying_out,
            has_swept=not extras.exchange,
            next_person=state.sharing.next_person,
            focused=focused,
        )

    def _advice(self) -> str:
        if self.state.hint_awaited:
            return _("Thinking…")
        has_a_choice = len(self.state.picking.readings(self.picked)) > 1
        return _("Play the joker as which card?") if has_a_choice else ""

    def _tallies(self) -> tuple[tuple[str, int] | None, ...]:
        party = self.state.party
        counts = zip(self.state.seats, party.counts, strict=False)
        return tuple((PARTY_ICONS[party.kind], n) if who.is_human else None for who, n in counts)

    def _anchor(self, last: int | None) -> int:
        """The seat at the bottom of a table that turns."""
        state = self.state
        people = (seat for seat, who in enumerate(state.seats) if who.is_human)
        choices = state.view.seat, state.curtain.seat, last if state.sharing.shared else None
        return next((seat for seat in (*choices, *people) if seat is not None), 0)
