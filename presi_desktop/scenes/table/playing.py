"""The surround of a round that is played out: the top bar, the curtain, hints and the panels."""

from collections.abc import Callable
from functools import partial

from presi_desktop.table.exchange import exchange_is_news, exchanged_in

from ..stage.open_hands import OpenHands
from ..toolkit.ui.actions import Action, Command
from ..toolkit.ui.canvas import centred
from ..toolkit.ui.layout import Height, Space
from ..toolkit.ui.widgets import Button, Ui
from .curtain import draw_curtain, draw_curtain_words
from .exchange_summary import draw_exchange_summary
from .hint_panel import HINT_HEIGHT, advice_in_view, draw_hint, shows_at_a_press
from .last_trick import declare_last_trick, show_last_trick
from .party import PartyCalls, draw_call
from .pause import Options
from .rival_tips import declare_rivals
from .side_panel import SidePanel
from .surround import Surround
from .tabletop import Extras, Tabletop
from .top_bar import TopBar
from .tracker import draw_tracker


class PlayingSurround(Surround):
    def __init__(self, tabletop: Tabletop, options: Options) -> None:
        super().__init__(tabletop)
        self.options = options
        self._party = PartyCalls(tabletop, options.settings)
        self.side = SidePanel(tabletop, self._party)
        self.top_bar = TopBar(tabletop, self.side, options.settings.prefer)
        self._open_hands = OpenHands()

    def extras(self) -> Extras:
        return Extras(
            docked=self.side.width,
            covered=self.side.covered,
            reserved=HINT_HEIGHT if self.state.hint and self.state.hint.options else 0,
            call=self._call_is_on_felt,
            exchange=self._shows_exchange,
        )

    @property
    def _call_is_on_felt(self) -> bool:
        """Otherwise a call is on the curtain or, beside a hint, in the top bar."""
        state = self.state
        return state.party.showing is not None and not (state.hint or state.curtain.down)

    @property
    def _shows_exchange(self) -> bool:
        view, told = self.state.view, self.stage.events_finished
        has_room = not (self.state.hint or self._call_is_on_felt)
        return has_room and exchange_is_news(view) and bool(exchanged_in(view, told))

    def top_buttons(self, stay_out: Button | None) -> list[Button]:
        return self.top_bar.buttons(self.back, self.how_to_play, stay_out)

    def update(self, seconds: float) -> bool:
        self._party.update()
        return False

    def act(self, command: Command) -> bool:
        if shows := command is Action.HINT and shows_at_a_press(self.tabletop):
            self._show_the_hint()
        return shows

    def _show_the_hint(self) -> None:
        if hint := self.state.hint:
            self.show_why(self.state.view, advice_in_view(self.tabletop, hint))

    def narrate(self, say: Callable[[str], None], opened: bool) -> None:
        self.side.narrate(say)

    def close(self) -> None:
        self._party.close()

    def draw(self, ui: Ui, bar: list[Button], top: list[Button]) -> None:
        state, stage, stack = self.state, self.stage, self.stack
        stage.draw_table(ui, self.side.background(ui))
        if views := state.open_views:
            self._open_hands.draw(ui, stage, views, max(len(each.dealt) for each in views))
        if state.preferences.tracker:
            draw_tracker(ui, state, stage)
        if self._shows_exchange:
            draw_exchange_summary(ui, stage)
        elif stage.shown.last_trick and not state.hint:
            declare_last_trick(ui, stage.layout, partial(show_last_trick, stack, stage))
        covered, (call, icon) = state.curtain.down, self._party.showing
        if not covered:
            ui.buttons(bar)
        if state.hint and not stage.busy:
            draw_hint(ui, self.tabletop, state.hint, self._show_the_hint)
        if on_felt := self._call_is_on_felt:
            layout = stage.layout
            row = centred(layout.centre, 2 * layout.flank + 120, Height.LARGE + Space.XS)
            draw_call(ui, row.move_to(bottom=layout.bar.top - Space.S), call, icon)
        stage.draw_cards(ui)
        draw_curtain(ui, stage.layout, state.curtain, not state.preferences.reduced_motion)
        if covered:
            stage.draw_hand_owner(ui)
            draw_curtain_words(ui, self.tabletop, call, icon)
            ui.buttons(bar)
        ui.buttons(top)
        self.top_bar.draw_heading(ui, top, "" if covered or on_felt else call, icon)
        self.side.draw(ui)
        if ui.form.by_keyboard:
            declare_rivals(ui, stage)
