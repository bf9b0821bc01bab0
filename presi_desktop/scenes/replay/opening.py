"""Opening and exporting matches."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from presi_desktop.history.unsaved import Unsaved
from presi_desktop.rules import Match, RecordError
from presi_desktop.session.match_files import MatchFile, load_match_file
from presi_desktop.session.replay import finished_part
from presi_desktop.wording import _, explain

from ..core.waiting import Progress, run_in_background
from ..dialogs import Dialog
from ..file_dialog import save_file
from ..game import Game
from ..ui.page import Choice
from ..ui.widgets import Look
from .scene import ReplayScene

_T = TypeVar("_T")


def replay_then(game: Game, replay: Callable[[Progress], _T], then: Callable[[_T], object]) -> None:
    """Replay a record without freezing the window, and hand on the result if it is sound."""

    def finish(outcome: Future[_T]) -> None:
        try:
            result = outcome.result()
        except RecordError as error:
            offer_sound_part(game, error)
        else:
            then(result)

    run_in_background(game, _("Opening the match…"), replay, finish)


def open_match_file(game: Game, path: Path) -> None:
    def opened(file: MatchFile) -> None:
        watch = partial(_watch, game, file.match)
        if file.unsaved is None:
            watch()
            return
        text = _("It was exported when Presi could not save it. Put it back in History?")
        restore = partial(_restore, game, file.unsaved)
        choices = [
            Choice("watch", _("Only watch it"), watch),
            Choice("restore", _("Put it back"), restore, Look.PRIMARY),
        ]
        game.stack.push(Dialog(game, _("An unsaved match"), text, choices))

    replay_then(game, partial(load_match_file, path), opened)


def offer_sound_part(game: Game, error: RecordError) -> None:
    """Say what is wrong with a record, and offer what comes before the fault."""
    choices = []
    if (sound := error.partial) and sound.view(None).log:
        watch = partial(_watch, game, sound)
        choices = [
            Choice("cancel", _("Cancel"), None),
            Choice("watch", _("Watch the part before it"), watch, Look.PRIMARY),
        ]
    game.stack.push(Dialog(game, _("This match can't be opened"), explain(error), choices))


def export_match(game: Game, match: Match) -> None:
    """Only finished rounds leave the game, so that a file shows nobody's cards in play."""
    record, name = finished_part(match).record(), f"presi-{match.seed}.json"
    save_file(game, _("Export the match"), name, lambda: record.to_json() + "\n")


def _watch(game: Game, match: Match) -> None:
    game.stack.push(ReplayScene(game, match))


def _restore(game: Game, unsaved: Unsaved) -> None:
    if game.history.restore(unsaved):
        game.notify(_("The match is back in History."))
    else:
        game.notify(_("History already has all of that match."))
    game.stack.top.uncovered()
