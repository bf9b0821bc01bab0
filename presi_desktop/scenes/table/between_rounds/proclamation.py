"""The screen that announces a decree."""

from collections.abc import Callable

from presi_desktop.rules.decrees import Change
from presi_desktop.rules.events import Decreed
from presi_desktop.table import Table
from presi_desktop.text import _
from presi_desktop.text.decrees import decree_text
from presi_desktop.text.options import option_help
from presi_desktop.text.players import names_for_player

from ...toolkit.core.portraits import KnownProfiles
from ...toolkit.core.stack import Layer
from ...toolkit.ui import theme
from ...toolkit.ui.form import Callback
from ...toolkit.ui.labels import draw_paragraph
from ...toolkit.ui.layout import FILL, Font, Space, align, cut_left, rows
from ...toolkit.ui.page import Choice, footer, sheet
from ...toolkit.ui.widgets import Look, Ui

_SIZE = (700, 210)
_PORTRAIT, _CROWN = 120, 76
_LONG_DECREE = 70  # letters, from which it is set in smaller text


class Proclamation(Layer):
    """Waits for a bot President to decide, and announces any decree."""

    opaque = False
    guard = 0.4

    def __init__(
        self, table: Table, profiles: KnownProfiles, go_on: Callback, wait: Callable[[float], bool]
    ) -> None:
        super().__init__()
        self._table = table
        self._profiles = profiles
        self._go_on = go_on
        self._wait = wait

    def update(self, seconds: float) -> bool:
        return self._wait(seconds)

    def back(self) -> None:
        self._go_on()

    def draw(self, ui: Ui) -> None:
        state = self._table.state
        view, seats = state.public, state.seats
        event = view.log[-1] if view.log else None
        seat = event.seat if isinstance(event, Decreed) else view.turn or 0
        names, detail = names_for_player(seats, self._profiles.form_of), ""
        if not isinstance(event, Decreed):
            text = _("{name} is thinking…").format(name=names[seat])
        elif event.decree is None:
            text = names.tell(seat, _("{name} made no decree."), _("You made no decree."))
        else:
            text = decree_text(event.decree, ui.terms)
            if isinstance(event.decree, Change):
                detail = option_help(event.decree.option, ui.terms)
        title = names.tell(seat, _("By order of President {name}"), _("By your order"))
        body = sheet(ui, title, *_SIZE)
        picture, words = cut_left(body, _PORTRAIT + Space.XL, Space.XL)
        _above, crown, portrait, _below = rows(picture, FILL, _CROWN, _PORTRAIT, FILL, gap=-Space.L)
        self._profiles.draw_portrait(ui, seats[seat], seat, portrait.center, _PORTRAIT)
        ui.emblem("president", crown.center, _CROWN)
        size = Font.TITLE if len(text) < _LONG_DECREE else Font.HEADING
        height = ui.paragraph_height(text, words.w, size, True)
        words = align(words, height=height + ui.paragraph_height(detail, words.w, Font.BODY))
        words = draw_paragraph(ui, words, text, size, bold=True, gap=Space.XS)
        draw_paragraph(ui, words, detail, Font.BODY, theme.MUTED)
        onward = self.back if isinstance(event, Decreed) else None
        footer(ui, body, right=[Choice("next", _("Next round"), onward, Look.PRIMARY)])
