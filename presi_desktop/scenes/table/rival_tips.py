"""The bots as controls, so that a keyboard or a controller can have them described."""

from presi_desktop.rules import Seat
from presi_desktop.text.styles import bot_description

from ..stage.stage import Stage
from ..toolkit.ui.form import Control, Form
from ..toolkit.ui.layout import Radius
from ..toolkit.ui.widgets import Ui


def declare_rivals(ui: Ui, stage: Stage) -> None:
    for seat in stage.layout.seated:
        if not (who := stage.seats[seat]).is_human:
            rect, text = stage.layout.plate(seat), bot_description(who)
            ui.declare(Control(f"rival{seat}", rect, stage.names[seat], value=text), Radius.CONTROL)


def focused_rival(form: Form, stage: Stage) -> Seat | None:
    return next(
        (who for seat, who in enumerate(stage.seats) if form.active == f"rival{seat}"), None
    )
