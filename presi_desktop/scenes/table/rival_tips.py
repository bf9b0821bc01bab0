"""The bots' descriptions, for the keyboard and controllers. The stage shows them to a pointer."""

from presi_desktop.wording.styles import bot_description

from ..stage.seats import PORTRAIT
from ..stage.stage import Stage
from ..ui.canvas import centred
from ..ui.form import Control
from ..ui.widgets import Ui


def declare_rivals(ui: Ui, stage: Stage) -> None:
    size = PORTRAIT * stage.layout.seat_zoom
    for seat, (who, at) in enumerate(zip(stage.seats, stage.layout.seats, strict=False)):
        if not who.is_human:
            key, rect, text = f"rival{seat}", centred(at, size, size), bot_description(who)
            ui.declare(Control(key, rect, stage.names[seat], value=text), size / 2)
            if ui.form.focus == key:
                ui.tip(text, rect)
