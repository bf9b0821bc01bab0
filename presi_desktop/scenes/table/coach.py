"""Hints and the card tracker. Both use only what the viewer can see."""

from collections import Counter
from functools import partial

from pygame import FRect

from presi_desktop.bots.coach.advice import Advice, hint
from presi_desktop.bots.scheduler import QUICK_LEVEL, Scheduler, Ticket
from presi_desktop.rules import Kind, View
from presi_desktop.rules.cards import JOKER
from presi_desktop.rules.combos import ranks_in_play
from presi_desktop.wording import _
from presi_desktop.wording.cards import rank_sign
from presi_desktop.wording.coach import move_label, reason

from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.labels import draw_label
from ..ui.layout import FILL, Font, Height, Icon, Radius, Space, columns, pad, rows
from .controller import TableController

_TRACKER_CELL = 24


class Hints:
    def __init__(self, controller: TableController, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._controller = controller
        self._ticket: Ticket[Advice] | None = None
        self._asked_of: View | None = None
        self.advice: Advice | None = None

    @property
    def available(self) -> bool:
        controller = self._controller
        return (
            controller.hand_is_live
            and controller.picking.on_turn
            and not controller.exchange_summary_due
        )

    @property
    def suggests_passing(self) -> bool:
        picked = self._controller.picked
        return self.advice is not None and self.advice.move.kind is Kind.PASS and not picked

    def ask(self) -> None:
        controller = self._controller
        self.drop()
        controller.stage.settle()
        controller.session.mark_assisted()
        self._asked_of = view = controller.view
        controller.stage.advice = _("Thinking…")
        self._ticket = self._scheduler.submit(partial(hint, view), partial(hint, view, QUICK_LEVEL))

    def drop(self) -> None:
        if self._ticket:
            self._scheduler.cancel(self._ticket)
        self._ticket = self._asked_of = self.advice = None
        self._controller.stage.advice = ""

    def update(self) -> bool:
        """Returns whether a hint has come or gone."""
        if self._asked_of is not None and self._asked_of is not self._controller.view:
            self.drop()
            return True
        if self._ticket is None:
            return False
        self._scheduler.poll()
        if self._ticket.result is None:
            return False
        self.advice, self._ticket = self._ticket.result, None
        stage, move = self._controller.stage, self.advice.move
        stage.hand.pick(move.cards)
        stage.advice = (
            f"{move_label(self._controller.view, move)}. {reason(self.advice, stage.names)}"
        )
        return True


def draw_tracker(canvas: Canvas, controller: TableController) -> None:
    """Draw how many cards of each rank the viewer has not seen."""
    layout, shown = controller.stage.layout, controller.stage.shown
    view = shown.view
    if view.seat != controller.view.seat or not controller.hand_is_live or not any(shown.counts):
        return
    unseen = Counter(card.rank for card in view.unseen)
    ranks = [*ranks_in_play(view.rules), *[JOKER] * bool(view.deck[1])]
    strip = FRect(0, 0, _TRACKER_CELL * (len(ranks) + 1) + 2 * Space.S, Height.SMALL)
    strip.midbottom = (layout.centre[0], layout.pile_top - Space.S * (1 + layout.roominess))
    canvas.box(strip, theme.GLASS, Radius.CONTROL)
    icon, *cells = columns(pad(strip, Space.S, 2), *[FILL] * (len(ranks) + 1))
    canvas.icon("eye_off", icon.center, Icon.SMALL, theme.MUTED)
    for rank, cell in zip(ranks, cells, strict=True):
        count, (top, bottom) = unseen[rank], rows(cell, FILL, FILL)
        sign, number = (theme.TEXT, theme.GOLD) if count else (theme.FAINT, theme.FAINT)
        draw_label(canvas, top, rank_sign(rank), Font.SMALL, sign, bold=True, anchor="center")
        draw_label(
            canvas, bottom, f"×{count}" if count else "–", Font.TINY, number, anchor="center"
        )
