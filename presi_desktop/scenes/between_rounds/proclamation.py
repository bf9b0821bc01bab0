"""The screen that announces a decree."""

from presi_desktop.rules import Phase
from presi_desktop.rules.decrees import (
    Change,
)
from presi_desktop.rules.events import Decreed
from presi_desktop.table import Session
from presi_desktop.wording import _
from presi_desktop.wording.decrees import decree_text
from presi_desktop.wording.options import option_help
from presi_desktop.wording.players import names_for_player

from ..core.portraits import draw_portrait
from ..core.scene import Scene
from ..core.services import Services
from ..ui import theme
from ..ui.form import Callback
from ..ui.labels import draw_paragraph
from ..ui.layout import (
    FILL,
    Font,
    Space,
    align,
    cut_left,
    rows,
)
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Look, Ui

_UNATTENDED = 3.0  # how long a table of bots shows a decree, at normal speed
_SIZE = (700, 210)
_PORTRAIT, _CROWN = 120, 76
_LONG_DECREE = 70  # letters, from which it is set in smaller text


class Proclamation(Scene):
    """Waits for a bot President to decide, and announces any decree."""

    opaque = False
    guard = 0.4

    def __init__(self, services: Services, session: Session, go_on: Callback) -> None:
        super().__init__(services)
        self._session = session
        self._then = go_on

    def update(self, seconds: float) -> bool:
        session = self._session
        if session.taken_over:
            self.services.stack.pop()  # The table scene tells the player why.
            return True
        if session.view(None).phase is Phase.DECREE:
            return session.wait(seconds, self.services.pace)
        if not session.humans and self.age >= _UNATTENDED * self.services.pace:
            self.back()
        return False

    def back(self) -> None:
        if self._session.view(None).phase is Phase.DEAL:
            self.services.stack.pop()
            self._then()

    def draw(self, ui: Ui) -> None:
        view, seats = self._session.view(None), self._session.seats
        event = view.log[-1] if view.log else None
        seat = event.seat if isinstance(event, Decreed) else view.turn or 0
        names, detail = names_for_player(seats), ""
        if not isinstance(event, Decreed):
            text = _("{name} is thinking…").format(name=names[seat])
        elif event.decree is None:
            text = names.tell(seat, _("{name} made no decree."), _("You made no decree."))
        else:
            text = decree_text(event.decree)
            detail = option_help(event.decree.option) if isinstance(event.decree, Change) else ""
        title = names.tell(seat, _("By order of President {name}"), _("By your order"))
        body = sheet(ui, title, *_SIZE)
        picture, words = cut_left(body, _PORTRAIT + Space.XL, Space.XL)
        _above, crown, portrait, _below = rows(picture, FILL, _CROWN, _PORTRAIT, FILL, gap=-Space.L)
        draw_portrait(ui, seats[seat], seat, portrait.center, _PORTRAIT)
        ui.emblem("president", crown.center, _CROWN)
        size = Font.TITLE if len(text) < _LONG_DECREE else Font.HEADING
        height = ui.paragraph_height(text, words.w, size, True)
        words = align(words, height=height + ui.paragraph_height(detail, words.w, Font.BODY))
        words = draw_paragraph(ui, words, text, size, bold=True, gap=Space.XS)
        draw_paragraph(ui, words, detail, Font.BODY, theme.MUTED)
        onward = self.back if isinstance(event, Decreed) else None
        footer(ui, body, right=[Choice("next", _("Next round"), onward, Look.PRIMARY)])
