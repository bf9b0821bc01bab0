"""Quitting, with a warning if any moves could not be saved."""

from collections.abc import Sequence
from functools import partial

from presi_desktop.history.matches import Stored
from presi_desktop.history.unsaved import file_text
from presi_desktop.wording import _, ngettext

from ..core.services import Services
from ..dialogs.files import save_file
from ..dialogs.messages import Dialog
from ..ui.page import Choice
from ..ui.widgets import Look


class UnsavedWarning(Dialog):
    def __init__(self, services: Services, matches: Sequence[Stored]) -> None:
        text = ngettext(
            "Presi could not save the latest moves of {count} match. Export it to another disk or "
            "folder, and open that file from History later to get it back.",
            "Presi could not save the latest moves of {count} matches. Export them to another disk "
            "or folder, and open those files from History later to get them back.",
            len(matches),
        )
        choices = [
            Choice("quit", _("Quit anyway"), partial(_stop, services), Look.DANGER),
            Choice("cancel", _("Cancel"), None),
            Choice("export", _("Export…"), partial(_export, services, matches), Look.PRIMARY),
        ]
        super().__init__(
            services, _("Some play is not saved"), text.format(count=len(matches)), choices
        )


def quit_or_warn(services: Services) -> None:
    if any(isinstance(scene, UnsavedWarning) for scene in services.stack.scenes):
        return
    if matches := services.history.unsaved_matches():
        services.stack.push(UnsavedWarning(services, matches))
    else:
        _stop(services)


def _export(services: Services, matches: Sequence[Stored]) -> None:
    """Ask where to save each match, and then quit."""
    if not matches:
        _stop(services)
        return
    first, *rest = matches
    name, then = f"presi-unsaved-{first.uid[:6]}.json", partial(_export, services, rest)
    save_file(services, _("Export before quitting"), name, partial(file_text, first), then)


def _stop(services: Services) -> None:
    services.running = False
