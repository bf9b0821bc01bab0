"""Opening and exporting matches."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from presi_desktop.rules import Match, RecordError
from presi_desktop.storage.history import History
from presi_desktop.storage.history.matches import Stored
from presi_desktop.storage.history.unsaved import Unsaved
from presi_desktop.table.match_files import MatchFile, export_text, load_match_file
from presi_desktop.text import _, explain

from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.files import save_file
from ..toolkit.dialogs.messages import Dialog
from ..toolkit.dialogs.waiting import Progress, run_in_background
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Look

_T = TypeVar("_T")


class MatchLoader:
    """Loads matches in the background. It offers to `watch` the start of a damaged one."""

    def __init__(self, stack: Stack, history: History, watch: Callable[[Match], object]) -> None:
        self._stack = stack
        self._history = history
        self._watch = watch

    def replay_then(self, replay: Callable[[Progress], _T], then: Callable[[_T], object]) -> None:
        """Pass the result of `replay` to `then`, if its record is valid."""

        def finish(outcome: Future[_T]) -> None:
            try:
                result = outcome.result()
            except RecordError as error:
                self.offer_valid_prefix(error)
            else:
                then(result)

        run_in_background(self._stack, _("Opening the match…"), replay, finish)

    def open_stored(self, match_id: int, then: Callable[[Stored, Match], object]) -> None:
        try:
            stored = self._history.load(match_id)
        except RecordError as error:
            self.offer_valid_prefix(error)
        else:
            self.replay_then(
                lambda progress: Match.from_record(stored.read_record(), progress),
                partial(then, stored),
            )

    def open_file(self, path: Path) -> None:
        def opened(file: MatchFile) -> None:
            watch = partial(self._watch, file.match)
            if file.unsaved is None:
                watch()
                return
            text = _("It was exported when Presi could not save it. Put it back in History?")
            restore = partial(self._restore, file.unsaved)
            choices = [
                Choice("watch", _("Only watch it"), watch)
                if file.match.rounds_dealt
                else Choice("cancel", _("Cancel"), None),
                Choice("restore", _("Put it back"), restore, Look.PRIMARY),
            ]
            self._stack.push(Dialog(self._stack, _("An unsaved match"), text, choices))

        self.replay_then(partial(load_match_file, path), opened)

    def offer_valid_prefix(self, error: RecordError) -> None:
        """Say what is wrong with a record, and offer to replay the moves before the error."""
        choices = []
        if (valid := error.partial) and valid.rounds_dealt:
            watch = partial(self._watch, valid)
            choices = [
                Choice("cancel", _("Cancel"), None),
                Choice("watch", _("Watch the part before it"), watch, Look.PRIMARY),
            ]
        self._stack.push(
            Dialog(
                self._stack,
                _("This match can't be opened"),
                explain(error, self._stack.terms.pack),
                choices,
            )
        )

    def _restore(self, unsaved: Unsaved) -> None:
        if self._history.restore(unsaved):
            self._stack.notify(_("The match is back in History."))
        else:
            self._stack.notify(_("History already has all of that match."))
        top = self._stack.top
        top.uncovered()  # so that an open History lists it


def export_match(stack: Stack, match: Match, secret: bool = False) -> None:
    """`secret` keeps the deal number out, even of a finished match."""
    label = "unfinished" if match.winner is None else "match" if secret else match.seed
    text = partial(export_text, match, secret)
    save_file(stack, _("Export the match"), f"presi-{label}.json", text)
