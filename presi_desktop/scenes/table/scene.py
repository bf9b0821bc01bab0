"""The table as a scene: it draws its parts in order, and routes input to them."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from presi_desktop.rules import PASS, Kind, Move, Phase, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.table import Session
from presi_desktop.wording import _

from ..core.scene import Scene
from ..core.services import Services
from ..dialogs.messages import Dialog
from ..help.scene import HowToPlay
from ..stage.open_hands import OpenHands
from ..stage.panels import playing_area
from ..ui.actions import Action, Command
from ..ui.canvas import Point
from ..ui.widgets import Button, Ui
from .bar import bar_buttons
from .between_rounds import BetweenRounds, NextMatch
from .coach import Hints
from .controller import TableController
from .exchange_summary import draw_exchange_summary, exchanged_in
from .hand_input import HandInput, picks_cards
from .hand_over import draw_curtain_words
from .hint_panel import draw_hint
from .last_trick import LastTrick, declare_last_trick
from .narration import Narration
from .party import PartyPanel
from .prompts import play_button
from .rival_tips import declare_rivals, focused_rival
from .side_panel import SidePanel
from .top_bar import draw_heading, request_screen, top_buttons
from .tracker import draw_tracker

_FORM_ACTIONS = (Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL, Action.PAGE_UP, Action.PAGE_DOWN)


class TableScene(Scene):
    narrated = ("play", "pass")

    def __init__(
        self, services: Services, session: Session, next_match: NextMatch | None = None
    ) -> None:
        """Without `next_match`, nothing follows the end of a round."""
        super().__init__(services)
        self.controller = TableController(services, session)
        self.stage = self.controller.stage
        self._stack = services.stack
        self.hand_input = HandInput(
            self.stage, services.sounds, self.controller.picking, self._play
        )
        self._narration = Narration(self.controller)
        self._awaited: int | None = None  # the seat that the curtain waits for
        self._pad: int | None = None  # the controller that lifted the curtain
        self._open_hands = OpenHands()
        self._party = PartyPanel(self.controller)
        self._hints = Hints(self.controller, services.scheduler)
        self._side = SidePanel(self.controller, self._party, services.stack)
        self._between_rounds = next_match and BetweenRounds(self, self.controller, next_match)
        self._arrange()
        if not self.controller.view.log and self.controller.view.phase is Phase.DEAL:
            self.controller.deal()

    def update(self, seconds: float) -> bool:
        controller = self.controller
        if controller.session.taken_over:
            self._stack.go_home()
            text = _("It has been continued or deleted in another window, so it stops here.")
            self._stack.push(Dialog(self.services.stack, _("This match has moved"), text))
            return True
        changed = controller.update(seconds) | self._party.update(seconds) | self._hints.update()
        self._arrange()
        if self._between_rounds and self._stack.top is self:
            self._between_rounds.begin_if_due()
        return changed

    def narrate(self, say: Callable[[str], None], opened: bool) -> None:
        self._narration.follow(say, self._bar_buttons(), opened)
        self._narration.follow_panels(say, self._side.showing == "log")

    def prewarm(self) -> bool:
        return self.stage.prewarm()

    def keep_clear(self) -> Sequence[FRect]:
        return [playing_area(self.services.stack.area)]

    def rules_in_force(self) -> tuple[Rules, Sequence[Decree]]:
        view = self.controller.view
        return view.rules, view.standing.decrees

    def close(self) -> None:
        self._hints.drop()
        self._party.close()
        self.controller.session.close()

    def unattended(self) -> None:
        self.controller.hide_cards(at_once=True)
        self._hints.update()
        self._arrange()

    def uncovered(self) -> None:
        if self.controller.hot_seat.shared:
            self.controller.sync()  # The settings may have changed whom the table passes for.

    def back(self) -> None:
        if self.stage.hand.raised:
            self.hand_input.drop_picked()
        else:
            self._pause()

    def act(self, command: Command) -> bool:
        form = self.form
        self._arrange()
        if self._is_another_pad():
            if command is Action.MOVE_OUT_OF_TURN:
                request_screen(self.controller)
            return True
        if answer := self._narration.answer(command):
            self.services.speech.say(answer)
            return True
        if command is Action.BACK or command in _FORM_ACTIONS:
            return False
        if command is Action.TRACKER and not (self.controller.solving or self.controller.learning):
            self.services.prefer(tracker=not self.services.preferences.tracker)
            return True
        if command is Action.LAST_TRICK and self.stage.shown.last_trick:
            self._show_last_trick()
        for button in (*self._bar_buttons(), *self._top_buttons()):
            if button.shortcut is command and button.action:
                button.action()
                if not button.repeats:
                    self._stack.gesture.decide()
                return True
        if self.services.speech.on and not (form.by_keyboard and form.focus in form.controls):
            self.services.speech.say(self._narration.refusal(command, self._bar_buttons()))
        presses = command in (Action.CONFIRM, Action.SELECT)
        if not (presses or picks_cards(command)) or self.controller.changing_hands:
            return True
        if (
            command is Action.CONFIRM
            and self.controller.curtain.down
            and self.controller.mover_may_be_at_keys
        ):
            self.stage.settle()
            return True
        if presses and form.by_keyboard and form.focus in form.controls:
            return False
        form.set_focus(None)
        if presses and self.stage.busy:
            self.stage.settle()
            return not self.stage.hand.raised
        if sorted(self.stage.shown.hand) != list(self.controller.view.hand):
            self.stage.settle()  # Cards can't be picked until they have arrived.
        if self.controller.hand_is_live and self.hand_input.act(command):
            return True
        return not presses

    def _is_another_pad(self) -> bool:
        """Where there is a curtain, a hand on show obeys only the controller that lifted it."""
        controller, stack = self.controller, self._stack
        if not controller.hot_seat.has_curtain or controller.hot_seat.viewer is None:
            self._pad = stack.pad
        return self._pad in stack.pads and stack.pad not in (None, self._pad)

    def mouse_down(self, point: Point, single: bool) -> None:
        if self.stage.busy:
            self.stage.settle()
        if self.controller.hand_is_live and not self.controller.changing_hands:
            self.hand_input.mouse_down(point, single)

    def cancel_drag(self) -> bool:
        return self.hand_input.cancel_drag()

    def mouse_move(self, point: Point) -> bool:
        if self.controller.hand_is_live:
            self.hand_input.mouse_move(point)
        return self.stage.point_at(point)

    def mouse_up(self, point: Point) -> None:
        self.hand_input.mouse_up(point, self.age)

    def draw(self, ui: Ui) -> None:
        controller, stage = self.controller, self.stage
        self._hints.update()
        self._arrange()
        stage.focused = focused_rival(self.form, stage)
        stage.open_seats = controller.session.humans if controller.open_views else ()
        stage.draw_table(ui, self._side.background(ui))
        if views := controller.open_views:
            self._open_hands.draw(ui, stage, views, max(len(each.dealt) for each in views))
        exchange = controller.shows_exchange and bool(
            exchanged_in(controller.view, stage.events_finished)
        )
        if self.services.preferences.tracker:
            draw_tracker(ui, controller, beside_exchange=exchange)
        if not exchange and stage.shown.last_trick:
            declare_last_trick(ui, stage.layout, self._show_last_trick)
        if exchange:
            draw_exchange_summary(ui, stage)
        covered, call, icon = controller.curtain.down, self._party.call, self._party.icon
        if not covered:
            ui.buttons(self._bar_buttons())
        if self._hints.hint and not stage.busy:
            draw_hint(ui, stage, controller.view, self._hints.hint)
        stage.draw_cards(ui)
        controller.curtain.draw(ui, stage.layout, not self.services.preferences.reduced_motion)
        if covered:
            stage.draw_hand_owner(ui)
            draw_curtain_words(ui, controller, call, icon)
            ui.buttons(self._bar_buttons())
        ui.buttons(top := self._top_buttons())
        draw_heading(ui, controller, top, "" if covered else call, icon)
        self._side.draw(ui)
        if ui.form.by_keyboard:
            declare_rivals(ui, stage)

    @property
    def _window(self) -> FRect:
        return self._stack.area

    def _arrange(self) -> None:
        area, controller = self._window, self.controller
        self.stage.covered = self._side.covered
        controller.arrange(area.w - self._side.width, area.h)
        if controller.picking.seat != self.hand_input.picking.seat or not controller.in_round:
            self.hand_input.drop_picked()
        self.hand_input.picking = controller.picking
        if self._awaited != controller.curtain.seat:
            self._awaited = controller.curtain.seat
            self.form.set_focus(None)  # Or Enter would press what the last person left it on.
        self.stage.hand.dimmed = () if self.stage.busy else controller.picking.dimmed

    def _bar_buttons(self) -> list[Button]:
        pick_run = self.hand_input.pick_run
        return list(
            bar_buttons(self.controller, self._hints, self._submit, pick_run, self._stay_out)
        )

    def _top_buttons(self) -> list[Button]:
        controller, keys = self.controller, {button.key for button in self._bar_buttons()}
        crowded_out = "play" in keys and "stay_out" not in keys and not controller.changing_hands
        stay_out = self._stay_out if crowded_out else None
        return top_buttons(self._window, controller, self._side, self._pause, self._help, stay_out)

    def _play(self) -> None:
        _label, move = play_button(
            self.controller.picking, self.stage.hand.picked, self.stage.names
        )
        if move is None or self.controller.exchange_summary_due:
            self.services.sounds.play("refuse")
        else:
            self._submit(move)

    def _submit(self, move: Move) -> None:
        self._make(move, partial(self.controller.submit, move))

    def _stay_out(self) -> None:
        self.hand_input.drop_picked()  # or Pass would ask about them
        self._make(PASS, self.controller.stay_out)

    def _make(self, move: Move, submit: Callable[[], None]) -> None:
        self._stack.gesture.decide()
        if self.controller.query(move):
            self.services.sounds.play("warn")
            return
        submit()
        self.form.set_focus(None)
        self.stage.hand.cursor = None
        if move.kind is Kind.PASS:
            self.hand_input.drop_picked()
        self._arrange()

    def _show_last_trick(self) -> None:
        self._stack.push(LastTrick(self.services, self.stage))

    def _help(self) -> None:
        self._stack.push(HowToPlay(self.services.stack, *self.rules_in_force()))

    def _pause(self) -> None:
        if self._between_rounds:
            self._between_rounds.pause()
