"""Scans the stored matches in the background while its screen is on top, and shows how far."""

from typing import TYPE_CHECKING

from pygame import FRect

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.storage.history import History
from presi_desktop.text import ngettext

from ..toolkit.core.stack import Stack
from ..toolkit.ui import charts, theme
from ..toolkit.ui.canvas import Canvas

if TYPE_CHECKING:
    from presi_desktop.career.catching_up import CatchingUp


class CatchUpBar:
    def __init__(
        self, stack: Stack, history: History, scheduler: Scheduler, delay: float = 1.0
    ) -> None:
        """It begins after `delay` seconds, so that it slows neither a launch nor a quick click."""
        self._stack = stack
        self._history = history
        self._scheduler = scheduler
        self._delay = delay
        self._work: CatchingUp | None = None

    @property
    def running(self) -> bool:
        return self._work is not None and not self._work.done

    @property
    def share(self) -> float:
        return round(self._work.share, 2) if self._work else 0

    def update(self, seconds: float) -> bool:
        """Returns whether the bar looks different."""
        self._delay -= seconds
        if self._delay > 0:
            return False
        from presi_desktop.career.catching_up import CatchingUp
        from presi_desktop.career.feats import ACHIEVEMENT

        before = (self.running, self.share)
        self._work = work = self._work or CatchingUp(self._history, self._scheduler)
        ended = work.update() and work.done
        if ended and (count := sum(mark.kind == ACHIEVEMENT for _owner, mark in work.found)):
            text = ngettext(
                "{count} achievement was found in earlier matches.",
                "{count} achievements were found in earlier matches.",
                count,
            )
            self._stack.notify(text.format(count=count))
        return ended or before != (self.running, self.share)

    def stop(self) -> None:
        if self._work:
            self._work.stop()

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        if self.running:
            charts.bar(canvas, rect, self.share, theme.GOLD)
