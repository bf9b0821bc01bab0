"""The screen that announces a decree."""

from collections.abc import Callable

from presi_desktop.rules.decrees import Change
from presi_desktop.rules.events import Decreed
from presi_desktop.table import Table
from presi_desktop.text import _
from presi_desktop.text.decrees import decree_text
from presi_desktop.text.players import names_for_player
from presi_desktop.text.rule_cards import is_off, rule_card

from ...house_rules.rule_card import draw_rule_card
from ...toolkit.core.portraits import KnownProfiles
from ...toolkit.core.stack import Layer
from ...toolkit.ui import theme
from ...toolkit.ui.form import Callback
from ...toolkit.ui.labels import draw_paragraph
from ...toolkit.ui.layout import FILL, Font, Space, align, cut_left, cut_top, rows
from ...toolkit.ui.page import Choice, On, draw_page, footer
from ...toolkit.ui.widgets import Look, Ui
from .scroll import draw_scroll

_SIZE = (860, 340)
_SCROLL_HEIGHT, _SEAL = 230, 96
_CARD_WIDTH = 540
_PORTRAIT, _CROWN = 110, 70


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
        names, card = names_for_player(seats, self._profiles.form_of), None
        if not isinstance(event, Decreed):
            text = _("{name} is thinking…").format(name=names[seat])
        elif event.decree is None:
            text = names.tell(seat, _("{name} made no decree."), _("You made no decree."))
        else:
            text = decree_text(event.decree, ui.terms)
            if isinstance(event.decree, Change) and not is_off(
                event.decree.option, event.decree.value
            ):
                card = rule_card(view.rules, event.decree.option, ui.terms)
        title = names.tell(seat, _("By order of President {name}"), _("By your order"))
        body = draw_page(ui, title, _SIZE[0], _SIZE[1] if card else _SCROLL_HEIGHT, on=On.FELT)
        scroll, under = cut_top(body, _SCROLL_HEIGHT, Space.L)
        sealed = isinstance(event, Decreed) and event.decree is not None
        picture, words = cut_left(draw_scroll(ui, scroll, _SEAL, sealed), _PORTRAIT, Space.XL)
        _above, crown, portrait, _below = rows(picture, FILL, _CROWN, _PORTRAIT, FILL, gap=-Space.L)
        self._profiles.draw_portrait(ui, seats[seat], seat, portrait.center, _PORTRAIT)
        ui.emblem("president", crown.center, _CROWN)
        fits = ui.paragraph_height(text, words.w, Font.DISPLAY, True) <= words.h
        size = Font.DISPLAY if fits else Font.SUBTITLE
        words = align(words, height=ui.paragraph_height(text, words.w, size, True))
        draw_paragraph(ui, words, text, size, theme.GOLD, bold=True, centre=True)
        if card:
            four_colour = state.preferences.four_colour
            draw_rule_card(ui, align(under, _CARD_WIDTH), card, four_colour)
        onward = self.back if isinstance(event, Decreed) else None
        footer(ui, body, right=[Choice("next", _("Next round"), onward, Look.PRIMARY)])
