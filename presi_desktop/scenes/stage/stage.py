"""The table as a picture that follows a view. It takes no input and decides nothing."""

import math
from dataclasses import replace

from presi_desktop.rules import Seat, View
from presi_desktop.wording.players import seat_names

from ..art.felt import table
from ..game import Game
from ..ui import theme
from ..ui.canvas import Canvas
from .centre import caption, draw_advice, draw_badges, draw_pile, draw_swept
from .director import Director
from .hand import Hand, in_order
from .layout import Layout
from .seats import draw_seat
from .sprites import draw_card, draw_flying
from .tween import clamp, ease_out


class Stage:
    def __init__(self, game: Game, seats: tuple[Seat, ...], view: View, anchor: int) -> None:
        self.game = game
        self.seats = seats
        self.names = seat_names(seats)
        self.hand = Hand()
        self.advice = ""  # shown in place of the caption
        layout = Layout(*game.stack.area.size, len(seats), anchor)
        self.director = Director(view, layout, self.hand, self.names, game.sounds.play)

    @property
    def layout(self) -> Layout:
        return self.director.layout

    @property
    def busy(self) -> bool:
        return self.director.busy

    def arrange(self, width: float, height: float, anchor: int) -> None:
        layout = replace(self.layout, width=width, height=height, anchor=anchor)
        if layout != self.layout:
            self.director.layout = layout
            if self.director.beat:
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

    def draw_table(self, canvas: Canvas) -> None:
        """All that lies under the buttons."""
        layout, shown, style = self.layout, self.director.shown, self.game.preferences
        area = canvas.pixels(layout.table)
        canvas.surface.blit(table(canvas.surface.size, (*area.topleft, *area.size), style.felt))
        draw_swept(canvas, layout, shown, style)
        draw_badges(canvas, layout, shown, style)
        draw_pile(canvas, layout, shown, style)
        beat = self.director.beat
        captioned = beat is None or (shown.pile and not beat.banner)
        if self.advice and beat is None:
            draw_advice(canvas, layout, self.advice)
        elif captioned and (text := caption(shown, self.names)):
            canvas.pill(text, layout.caption, 15, width=layout.flank * 1.9)
        for seat, (who, name) in enumerate(zip(self.seats, self.names, strict=True)):
            lit = clamp(self.director.time / beat.seconds) if beat and beat.spotlight == seat else 0
            draw_seat(canvas, layout, shown, seat, who, name, style.card_back, lit)

    def draw_cards(self, canvas: Canvas) -> None:
        """The hand, the cards in the air and the banner."""
        director, layout, style = self.director, self.layout, self.game.preferences
        self._hold(0)
        self.hand.draw(canvas, style)
        for flight in director.flights:
            pose = flight.pose(director.time)
            if pose.near(flight.end):
                draw_card(canvas, flight.card, flight.end, style)
            else:
                draw_flying(canvas, flight.card, pose, layout.pile_width, style)
        if director.beat and director.beat.banner:
            x, y = layout.caption
            at = (x, y + 10 * (1 - ease_out(director.time / 0.2)))
            room = layout.table.w - 240
            canvas.pill(
                director.beat.banner, at, 19, theme.INK, theme.GOLD, width=room, border=theme.GOLD
            )

    def _hold(self, seconds: float) -> bool:
        shown, view, anchor = self.director.shown, self.director.view, self.layout.anchor
        if view.seat == anchor:
            sort = self.game.preferences.sort
            self.hand.hold(in_order(shown.hand, view.rules, shown.revolution, sort))
        else:
            self.hand.hold([None] * shown.counts[anchor])
        return self.hand.update(self.layout, seconds)
