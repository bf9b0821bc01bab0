"""Asking for the screen out of turn. Everybody with cards is offered it, whatever they hold."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.wording import _

from ..core.scene import Scene
from ..core.services import Services
from ..ui import theme
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Ui


class RequestScreenDialog(Scene):
    opaque = False

    def __init__(
        self, services: Services, people: dict[int, str], lend: Callable[[int], None]
    ) -> None:
        super().__init__(services)
        self._people = people
        self._lend = lend

    def draw(self, ui: Ui) -> None:
        rows = (len(self._people) + 1) // 2
        body = sheet(ui, _("Who wants the screen?"), 520, 52 + rows * 54)
        text = _(
            "The game waits while they look at their cards, and discard or jump in if they can."
        )
        ui.paragraph(text, body.topleft, body.w, 14, theme.MUTED)
        for index, (seat, name) in enumerate(self._people.items()):
            row, column = divmod(index, 2)
            rect = FRect(
                body.x + column * (body.w + 10) / 2, body.y + 56 + row * 54, body.w / 2 - 5, 44
            )
            ui.button(f"seat{seat}", rect, name, partial(self._choose, seat), icon="person")
        footer(ui, body, right=[Choice("cancel", _("Cancel"), self.back)])

    def _choose(self, seat: int) -> None:
        self.back()
        self._lend(seat)
