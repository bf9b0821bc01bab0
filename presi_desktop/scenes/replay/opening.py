"""Opening and exporting the file of a match."""

from pathlib import Path

from presi_desktop.rules import Record, RecordError
from presi_desktop.session.match_files import read_match_file
from presi_desktop.session.replay import finished_part
from presi_desktop.wording import _, explain

from ..dialogs import Dialog
from ..file_dialog import save_file
from ..game import Game
from ..ui.page import Choice
from ..ui.widgets import Look
from .scene import ReplayScene


def open_match_file(game: Game, path: Path) -> None:
    try:
        game.stack.push(ReplayScene(game, read_match_file(path).record()))
    except RecordError as error:
        offer_sound_part(game, error)


def offer_sound_part(game: Game, error: RecordError) -> None:
    """Say what is wrong with a record, and offer what comes before the fault."""
    choices = []
    if (partial := error.partial) and partial.view(None).log:

        def watch() -> None:
            game.stack.push(ReplayScene(game, partial.record()))

        choices = [
            Choice("cancel", _("Cancel"), None),
            Choice("watch", _("Watch the part before it"), watch, Look.PRIMARY),
        ]
    game.stack.push(Dialog(game, _("This match can't be opened"), explain(error), choices))


def export_match(game: Game, record: Record) -> None:
    """Only finished rounds leave the game, so that a file shows nobody's cards in play."""
    text = finished_part(record).to_json() + "\n"
    save_file(game, _("Export the match"), f"presi-{record.seed}.json", text)
