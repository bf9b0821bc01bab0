"""When an unnamed player takes a name, the rounds that they have played go with it."""

from presi_desktop.storage.names import default_number
from presi_desktop.text import _

from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.messages import Dialog
from ..toolkit.ui.form import Callback
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Look
from .people import People


def take_name(stack: Stack, people: People, unnamed: str, name: str, then: Callback) -> None:
    """Give the profile called `unnamed` to `name`, asking first if that name has one already.

    Then call `then`, unless the question is cancelled.
    """
    history = people.history
    people.refresh()
    old, known = people.profiles.named(unnamed), people.profiles.named(name)

    def hand_over() -> None:
        with people.editing():
            if old and known:
                history.merge_profile(old.id, known.id)
            elif old:
                history.rename_profile(old.id, name)
        people.follow_rename(unnamed, name)
        then()

    if not default_number(unnamed) or default_number(name):
        then()
    elif not (old and known):
        hand_over()
    elif known.id in history.opponents(old.id):
        then()
    else:
        names = {"unnamed": unnamed, "name": known.name}
        title = _("Is {unnamed} {name}?").format(**names)
        text = _("The rounds played as {unnamed} can be added to those of {name}.").format(**names)
        choices = [
            Choice("apart", _("No, keep them apart"), then),
            Choice("merge", _("Yes, add them"), hand_over, Look.PRIMARY),
        ]
        stack.push(Dialog(stack, title, text, choices))
