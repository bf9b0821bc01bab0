"""When an unnamed player takes a name, the rounds that they have played go with it."""

from presi_desktop.names import default_number
from presi_desktop.rules import Problem
from presi_desktop.wording import _, explain

from ..core.portraits import profile_named
from ..core.services import Services
from ..dialogs.messages import Dialog
from ..ui.form import Callback
from ..ui.page import Choice
from ..ui.widgets import Look


def take_name(services: Services, unnamed: str, name: str, then: Callback) -> None:
    """Give the profile called `unnamed` to `name`, asking first if that name has one already.

    Then call `then`, unless the question is cancelled.
    """
    history = services.history
    services.refresh_portraits()
    old, known = profile_named(unnamed), profile_named(name)

    def hand_over() -> None:
        try:
            if old and known:
                history.merge_profile(old.id, known.id)
            elif old:
                history.rename_profile(old.id, name)
        except Problem as problem:  # Another window has changed the profiles.
            services.notify(explain(problem), warning=True)
        services.report_if_refused()
        services.refresh_portraits()
        services.follow_rename(unnamed, name)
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
        services.stack.push(Dialog(services, title, text, choices))
