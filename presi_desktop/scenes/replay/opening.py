"""Opening and exporting matches."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from presi_desktop.history.matches import Entry
from presi_desktop.history.unsaved import Unsaved
from presi_desktop.rules import Match, RecordError
from presi_desktop.table.match_files import MatchFile, export_text, load_match_file
from presi_desktop.wording import _, explain

from ..core.services import Services
from ..dialogs.files import save_file
from ..dialogs.messages import Dialog
from ..dialogs.waiting import Progress, run_in_background
from ..ui.page import Choice
from ..ui.widgets import Look
from .scene import ReplayScene

_T = TypeVar("_T")


def replay_then(
    services: Services, replay: Callable[[Progress], _T], then: Callable[[_T], object]
) -> None:
    """Replay a record in the background, and pass the result to `then` if the record is valid."""

    def finish(outcome: Future[_T]) -> None:
        try:
            result = outcome.result()
        except RecordError as error:
            offer_valid_prefix(services, error)
        else:
            then(result)

    run_in_background(services, _("Opening the match…"), replay, finish)


def open_stored(services: Services, match_id: int, then: Callable[[Entry, Match], object]) -> None:
    try:
        stored = services.history.load(match_id)
    except RecordError as error:
        offer_valid_prefix(services, error)
    else:
        replay_then(
            services,
            lambda progress: Match.from_record(stored.read_record(), progress),
            partial(then, stored.entry),
        )


def open_match_file(services: Services, path: Path) -> None:
    def opened(file: MatchFile) -> None:
        watch = partial(_watch, services, file.match)
        if file.unsaved is None:
            watch()
            return
        text = _("It was exported when Presi could not save it. Put it back in History?")
        restore = partial(_restore, services, file.unsaved)
        choices = [
            Choice("watch", _("Only watch it"), watch)
            if file.match.rounds_dealt
            else Choice("cancel", _("Cancel"), None),
            Choice("restore", _("Put it back"), restore, Look.PRIMARY),
        ]
        services.stack.push(Dialog(services, _("An unsaved match"), text, choices))

    replay_then(services, partial(load_match_file, path), opened)


def offer_valid_prefix(services: Services, error: RecordError) -> None:
    """Say what is wrong with a record, and offer to replay the moves before the error."""
    choices = []
    if (valid := error.partial) and valid.rounds_dealt:
        watch = partial(_watch, services, valid)
        choices = [
            Choice("cancel", _("Cancel"), None),
            Choice("watch", _("Watch the part before it"), watch, Look.PRIMARY),
        ]
    services.stack.push(Dialog(services, _("This match can't be opened"), explain(error), choices))


def export_match(services: Services, match: Match, secret: bool = False) -> None:
    """`secret` keeps the deal number out, even of a finished match."""
    label = "unfinished" if match.winner is None else "match" if secret else match.seed
    text = partial(export_text, match, secret)
    save_file(services, _("Export the match"), f"presi-{label}.json", text)


def _watch(services: Services, match: Match) -> None:
    services.stack.push(ReplayScene(services, match))


def _restore(services: Services, unsaved: Unsaved) -> None:
    if services.history.restore(unsaved):
        services.notify(_("The match is back in History."))
    else:
        services.notify(_("History already has all of that match."))
    top = services.stack.top
    top.uncovered()  # so that an open History lists it
