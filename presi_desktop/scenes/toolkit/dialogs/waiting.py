"""Work that may take longer than a frame, such as replaying a very long match."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Generic, TypeVar

from presi_desktop.text import _

from ..core.scene import Scene
from ..core.stack import Stack
from ..ui import charts, theme
from ..ui.layout import Space, align
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Ui

_T = TypeVar("_T")
Progress = Callable[[float], None]
# Work that ends within this many seconds shows no dialog. An ordinary match loads in a third of it.
AT_ONCE = 0.08
_EACH_FRAME = 0.025
_WIDTH = 460
_BAR = 10


def run_in_background(
    stack: Stack,
    title: str,
    work: Callable[[Progress], _T],
    then: Callable[[Future[_T]], object],
) -> None:
    """Run `work` in a thread, behind a dialog that can cancel it, and hand `then` its outcome."""
    waiting = Waiting(stack, title, work, then)
    waiting.work_for(AT_ONCE)
    if waiting.outcome.done():
        then(waiting.outcome)
    else:
        stack.push(waiting)


class Waiting(Scene, Generic[_T]):
    opaque = False

    def __init__(
        self,
        stack: Stack,
        title: str,
        work: Callable[[Progress], _T],
        then: Callable[[Future[_T]], object],
    ) -> None:
        super().__init__(stack)
        self._title = title
        self._then = then
        self._done_share = 0.0
        self._cancelled = False
        self._may_work = threading.Event()
        self.outcome: Future[_T] = Future()
        self.thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self.thread.start()

    def work_for(self, seconds: float) -> None:
        """Let the thread run for `seconds`. It pauses between calls, or it would slow drawing."""
        self._may_work.set()
        self.thread.join(seconds)
        self._may_work.clear()

    def update(self, seconds: float) -> bool:
        self.work_for(_EACH_FRAME)
        if self.outcome.done():
            self.stack.pop()
            self._then(self.outcome)
        return True

    def close(self) -> None:
        self._cancelled = True
        self._may_work.set()

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, self._title, _WIDTH, _BAR + 2 * Space.S)
        charts.bar(ui, align(body, height=_BAR), round(self._done_share, 2), theme.GOLD)
        footer(ui, body, right=[Choice("cancel", _("Cancel"), self.back)])

    def _run(self, work: Callable[[Progress], _T]) -> None:
        try:
            self.outcome.set_result(work(self._progress))
        except Exception as error:
            self.outcome.set_exception(error)

    def _progress(self, share: float) -> None:
        self._may_work.wait()
        if self._cancelled:
            raise CancelledError
        self._done_share = share
