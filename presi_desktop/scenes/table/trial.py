"""A tiny hand for trying a rule. It opens over the rule's builder, and is not stored."""

from functools import partial

from presi_desktop.coach.demonstration import Demonstration
from presi_desktop.text import _
from presi_desktop.text.cards import cards_name

from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Button
from .one_round import OneRoundSurround
from .pause import Options
from .tabletop import Extras, Tabletop


class TrialSurround(OneRoundSurround):
    def __init__(self, tabletop: Tabletop, options: Options, shown: Demonstration) -> None:
        super().__init__(tabletop, options)
        self._play = shown.play
        self._home = self.stack.top
        self._first_view = self.state.view

    def extras(self) -> Extras:
        task = _("To see your rule, play: {cards}").format(
            cards=cards_name(self._play, self.stage.pack)
        )
        return super().extras()._replace(advice=task * (self.state.view is self._first_view))

    def top_buttons(self, stay_out: Button | None) -> list[Button]:
        return self.with_leaving(super().top_buttons(stay_out))

    def back(self) -> None:
        self.stack.pop_to(self._home)

    def leaving(self) -> Choice:
        return Choice("leave", _("Back to the rule"), partial(self.stack.pop_to, self._home))
