"""The table as a picture that follows a view. It takes no input and decides nothing."""

import math
from functools import partial

from pygame import Surface

from presi_desktop.rules import Seat, View
from presi_desktop.settings.preferences import Preferences
from presi_desktop.wording.players import seat_names

from ..art.felt import table
from ..core.services import Services
from ..ui import theme
from ..ui.background_cache import BackgroundCache, Painter
from ..ui.canvas import Canvas
from .centre import caption, draw_advice, draw_badges, draw_pile, draw_swept
from .director import Director
from .hand import Hand, in_order
from .layout import INDEX_SHARE, LARGE_INDEX_SHARE, Layout
from .seats import draw_seat, draw_tag
from .shown import ShownTable
from .sprites import draw_card, draw_flying
from .tween import clamp, ease_out


def felt(canvas: Canvas, layout: Layout, style: Preferences) -> Surface:
    area = canvas.pixels(layout.table)
    return table(canvas.surface.size, (*area.topleft, *area.size), style.cloth)


class Stage:
    def __init__(
        self, services: Services, seats: tuple[Seat, ...], view: View, anchor: int
    ) -> None:
        self.services = services
        self.seats = seats
        self.names = seat_names(seats)
        self.hand = Hand()
        self.advice = ""  # shown in place of the caption
        self.open_hands = False  # whether the scene lays the hands where the portraits were
        self._felt = BackgroundCache()
        layout = Layout(*services.stack.area.size, len(seats), anchor)
        self.director = Director(view, layout, self.hand, self.names, services.sounds.play)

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
    def elapsed(self) -> float:
        """Seconds into the animation's current step, at normal speed."""
        return self.director.time

    @property
    def busy(self) -> bool:
        return self.director.busy

    def arrange(self, width: float, height: float, anchor: int) -> None:
        share = LARGE_INDEX_SHARE if self.services.preferences.high_contrast else INDEX_SHARE
        layout = Layout(width, height, len(self.seats), anchor, share)
        if layout != self.layout:
            self.director.layout = layout
            if self.director.step:
                self.director.settle()
            self._hold(math.inf)

    def follow(self, view: View) -> None:
        self.director.follow(view)
        self._hold(0)

    def show(self, view: View) -> None:
        """Jump to any view, earlier or later, with no animation."""
        self.director.view = view
        self.settle()

    def settle(self) -> None:
        self.director.settle()
        self._hold(0)

    def update(self, seconds: float, pace: float) -> bool:
        """Returns whether anything moved."""
        was_busy = self.busy
        self.director.update(seconds, pace)
        return self._hold(seconds) or was_busy

    def draw_table(self, canvas: Canvas, beside: Painter | None = None) -> None:
        """All that lies under the buttons. What lies `beside` the table is kept along with it."""
        layout, shown, step = self.layout, self.shown, self.director.step
        style = self.services.preferences
        state = (
            layout,
            self.services.stack.repaints,
            self.open_hands,
            shown.state(),
            beside and beside[0],
        )
        self._felt.draw(canvas, state, partial(self._paint_table, canvas, beside))
        for seat in range(layout.players):
            lit = step is not None and step.spotlight == seat and not style.reduced_motion
            swell = clamp(self.director.time / step.seconds) if step and lit else 0
            draw_tag(canvas, layout, shown, seat, swell)
        captioned = step is None or (shown.pile and not step.banner)
        if self.advice and step is None:
            draw_advice(canvas, layout, self.advice)
        elif captioned and (text := caption(shown, self.names)):
            canvas.pill(text, layout.caption, 15, width=layout.flank * 1.9)

    def draw_cards(self, canvas: Canvas) -> None:
        """The hand, the cards in the air and the banner."""
        director, layout, style = self.director, self.layout, self.services.preferences
        self._hold(0)
        self.hand.draw(canvas, style)
        flights = director.flights
        for flight in flights:
            pose = flight.pose(director.time)
            if style.reduced_motion and (flight.land or flight.end.width < layout.swept.width + 1):
                continue  # It is only leaving.
            if style.reduced_motion or pose.near(flight.end):
                draw_card(canvas, flight.card, flight.end, style)
            else:
                draw_flying(canvas, flight.card, pose, layout.pile_width, style, len(flights) <= 2)
        if director.step and director.step.banner:
            x, y = layout.caption
            rise = 0 if style.reduced_motion else 10 * (1 - ease_out(director.time / 0.2))
            text, room = director.step.banner, layout.table.w - 240
            canvas.pill(
                text, (x, y + rise), 19, theme.INK, theme.GOLD, width=room, border=theme.GOLD
            )

    def _paint_table(self, canvas: Canvas, beside: Painter | None) -> None:
        layout, shown, style = self.layout, self.shown, self.services.preferences
        canvas.surface.blit(felt(canvas, layout, style))
        if beside:
            beside[1]()
        draw_swept(canvas, layout, shown, style)
        draw_badges(canvas, layout, shown, style)
        draw_pile(canvas, layout, shown, style)
        for seat, (who, name) in enumerate(zip(self.seats, self.names, strict=True)):
            draw_seat(canvas, layout, shown, seat, who, name, style, self.open_hands)

    def _hold(self, seconds: float) -> bool:
        shown, view, anchor = self.shown, self.director.view, self.layout.anchor
        if view.seat == anchor:
            sort = self.services.preferences.sort
            self.hand.hold(in_order(shown.hand, view.rules, shown.revolution, sort))
        else:
            self.hand.hold([None] * shown.counts[anchor])
        return self.hand.update(
            self.layout, math.inf if self.services.preferences.reduced_motion else seconds
        )
