"""Hints and the card tracker. Both work from the viewer's own view."""

from collections import Counter
from functools import partial

from pygame import FRect

from presi_desktop.bots.advice import Advice, hint
from presi_desktop.bots.scheduler import QUICK_LEVEL, Ticket
from presi_desktop.rules import Kind, View
from presi_desktop.rules.cards import JOKER, RANK_SIGNS
from presi_desktop.rules.combos import ladder
from presi_desktop.wording import _
from presi_desktop.wording.coach import move_label, reason

from ..art.cards import ASPECT
from ..ui import theme
from ..ui.canvas import Canvas, centred
from .flow import Flow


class Hints:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._ticket: Ticket[Advice] | None = None
        self._asked_of: View | None = None
        self.advice: Advice | None = None

    @property
    def available(self) -> bool:
        flow = self._flow
        return flow.hand_is_live and flow.picking.on_turn and not flow.receipt_due

    @property
    def suggests_passing(self) -> bool:
        picked = self._flow.stage.hand.picked
        return self.advice is not None and self.advice.move.kind is Kind.PASS and not picked

    def ask(self) -> None:
        flow = self._flow
        self.drop()
        flow.stage.settle()
        flow.session.mark_assisted()
        self._asked_of = view = flow.view
        flow.stage.advice = _("Thinking…")
        self._ticket = flow.game.scheduler.submit(
            partial(hint, view), partial(hint, view, QUICK_LEVEL)
        )

    def drop(self) -> None:
        if self._ticket:
            self._flow.game.scheduler.cancel(self._ticket)
        self._ticket = self._asked_of = self.advice = None
        self._flow.stage.advice = ""

    def update(self) -> bool:
        """Returns whether a hint has come or gone."""
        if self._asked_of is not None and self._asked_of is not self._flow.view:
            self.drop()
            return True
        if self._ticket is None:
            return False
        self._flow.game.scheduler.poll()
        if self._ticket.result is None:
            return False
        self.advice, self._ticket = self._ticket.result, None
        stage, move = self._flow.stage, self.advice.move
        stage.hand.pick(move.cards)
        stage.advice = f"{move_label(self._flow.view, move)}. {reason(self.advice, stage.names)}"
        return True


def draw_tracker(canvas: Canvas, flow: Flow) -> None:
    """How many cards of each rank the viewer has not seen."""
    layout, view = flow.stage.layout, flow.stage.director.shown.view
    if (
        view.seat != flow.view.seat
        or not flow.hand_is_live
        or not any(flow.stage.director.shown.counts)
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
