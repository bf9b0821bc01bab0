"""The bots as controls, so that a keyboard or a controller can have them described."""

from presi_desktop.rules import Seat
from presi_desktop.text.styles import bot_description

from ..stage.seats import PORTRAIT
from ..stage.stage import Stage
from ..toolkit.ui.canvas import centred
from ..toolkit.ui.form import Control, Form
from ..toolkit.ui.widgets import Ui


def declare_rivals(ui: Ui, stage: Stage) -> None:
    size = PORTRAIT * stage.layout.seat_zoom
    for seat, (who, at) in enumerate(zip(stage.seats, stage.layout.seats, strict=False)):
        if not who.is_human:
            rect, text = centred(at, size, size), bot_description(who)
            ui.declare(Control(f"rival{seat}", rect, stage.names[seat], value=text), size / 2)


def focused_rival(form: Form, stage: Stage) -> Seat | None:
    return next(
        (who for seat, who in enumerate(stage.seats) if form.active == f"rival{seat}"), None
    )
