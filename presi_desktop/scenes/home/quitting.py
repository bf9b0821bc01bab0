"""Quitting, with a warning if any moves could not be saved."""

from collections.abc import Sequence
from functools import partial

from presi_desktop.storage.history import History
from presi_desktop.storage.history.matches import Stored
from presi_desktop.storage.history.unsaved import file_text
from presi_desktop.text import _, ngettext

from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.files import save_file
from ..toolkit.dialogs.messages import Dialog
from ..toolkit.ui.form import Callback
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Look


class UnsavedWarning(Dialog):
    def __init__(self, stack: Stack, matches: Sequence[Stored], stop: Callback) -> None:
        text = ngettext(
            "Presi could not save the latest moves of {count} match. Export it to another disk or "
            "folder, and open that file from History later to get it back.",
            "Presi could not save the latest moves of {count} matches. Export them to another disk "
            "or folder, and open those files from History later to get them back.",
            len(matches),
        )
        choices = [
            Choice("quit", _("Quit anyway"), stop, Look.DANGER),
            Choice("cancel", _("Cancel"), None),
            Choice("export", _("Export…"), partial(_export, stack, matches, stop), Look.PRIMARY),
        ]
        super().__init__(
            stack, _("Some play is not saved"), text.format(count=len(matches)), choices
        )


def quit_or_warn(stack: Stack, history: History, stop: Callback) -> None:
    if any(isinstance(scene, UnsavedWarning) for scene in stack.scenes):
        return
    if matches := history.unsaved_matches():
        stack.push(UnsavedWarning(stack, matches, stop))
    else:
        stop()


def _export(stack: Stack, matches: Sequence[Stored], stop: Callback) -> None:
    """Ask where to save each match, and then quit."""
    if not matches:
        stop()
        return
    first, *rest = matches
    name, then = f"presi-unsaved-{first.uid[:6]}.json", partial(_export, stack, rest, stop)
    save_file(stack, _("Export before quitting"), name, partial(file_text, first), then)
