"""Hints and the card tracker. Both work from the viewer's own view."""

from collections import Counter
from functools import partial

from pygame import FRect

from presi_desktop.bots.coach.advice import Advice, hint
from presi_desktop.bots.scheduler import QUICK_LEVEL, Ticket
from presi_desktop.rules import Kind, View
from presi_desktop.rules.cards import JOKER, RANK_SIGNS
from presi_desktop.rules.combos import ladder
from presi_desktop.wording import _
from presi_desktop.wording.coach import move_label, reason

from ..art.cards import ASPECT
from ..ui import theme
from ..ui.canvas import Canvas, centred
from .controller import TableController


class Hints:
    def __init__(self, controller: TableController) -> None:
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
        picked = self._controller.stage.hand.picked
        return self.advice is not None and self.advice.move.kind is Kind.PASS and not picked

    def ask(self) -> None:
        controller = self._controller
        self.drop()
        controller.stage.settle()
        controller.session.mark_assisted()
        self._asked_of = view = controller.view
        controller.stage.advice = _("Thinking…")
        self._ticket = controller.services.scheduler.submit(
            partial(hint, view), partial(hint, view, QUICK_LEVEL)
        )

    def drop(self) -> None:
        if self._ticket:
            self._controller.services.scheduler.cancel(self._ticket)
        self._ticket = self._asked_of = self.advice = None
        self._controller.stage.advice = ""

    def update(self) -> bool:
        """Returns whether a hint has come or gone."""
        if self._asked_of is not None and self._asked_of is not self._controller.view:
            self.drop()
            return True
        if self._ticket is None:
            return False
        self._controller.services.scheduler.poll()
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
    """How many cards of each rank the viewer has not seen."""
    layout, view = controller.stage.layout, controller.stage.shown.view
    if (
        view.seat != controller.view.seat
        or not controller.hand_is_live
        or not any(controller.stage.shown.counts)
    ):
        return
    unseen = Counter(card.rank for card in view.unseen)
    ranks = [*ladder(view.rules.twos == "low"), *[JOKER] * bool(view.deck[1])]
    y = layout.centre[1] - layout.pile_width * ASPECT / 2 - 25 - 10 * layout.roominess
    strip = centred((layout.centre[0], y), 24 * len(ranks) + 36, 36)
    canvas.box(strip, theme.GLASS, 10)
    canvas.icon("eye_off", (strip.x + 18, y), 16, theme.MUTED)
    for index, rank in enumerate(ranks):
        cell = FRect(strip.x + 32 + 24 * index, strip.y, 24, strip.h)
        count = unseen[rank]
        sign, number = (theme.TEXT, theme.GOLD) if count else (theme.FAINT, theme.FAINT)
        canvas.text(RANK_SIGNS[rank], (cell.centerx, y - 8), 13, sign, bold=True, anchor="center")
        canvas.text(
            f"×{count}" if count else "–", (cell.centerx, y + 8), 12, number, anchor="center"
        )
