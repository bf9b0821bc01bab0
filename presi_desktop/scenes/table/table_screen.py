"""The table as a scene. It shows a `Table`'s state, and turns input into its actions."""

from collections.abc import Callable, Sequence
from functools import partial

from presi_desktop.rules import Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.rules.moves import ask_for
from presi_desktop.rules.table_changes import RulesChanged
from presi_desktop.table import Act, TableState
from presi_desktop.table.actions import News, Remark, Stake
from presi_desktop.text import _, labelled
from presi_desktop.text.rule_sets import changes_text
from presi_desktop.text.table import remark_text, stake_text

from ..toolkit.core.scene import Scene
from ..toolkit.dialogs.messages import Dialog, confirm
from ..toolkit.ui.actions import Action, Command, PickRank
from ..toolkit.ui.canvas import Point
from ..toolkit.ui.widgets import Button, Ui
from .bar import bar_buttons, stay_out_button
from .hand_input import HandInput, picks_cards
from .last_trick import show_last_trick
from .narration import Narration
from .request_screen import request_screen
from .rival_tips import focused_rival
from .surround import Surround

_FORM_ACTIONS = (Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL, Action.PAGE_UP, Action.PAGE_DOWN)


class TableScene(Scene):
    slides = False
    narrated = ("play", "pass")

    def __init__(self, surround: Surround, prefer: Callable[..., None]) -> None:
        super().__init__(surround.stack)
        self.surround, surround.scene = surround, self
        self.table, self.tabletop, self.stage = surround.table, surround.tabletop, surround.stage
        self._prefer = prefer
        self._input = HandInput(self.tabletop, self.form)
        self._narration = Narration(self.tabletop)
        self._pad: int | None = None  # the controller that lifted the curtain
        self.table.start()
        self._follow()

    @property
    def state(self) -> TableState:
        return self.tabletop.state

    def update(self, seconds: float) -> bool:
        drawn, before = self.state, self._follow()
        if before.taken_over:
            self.stack.go_home()
            text = _("It has been continued or deleted in another window, so it stops here.")
            self.stack.push(Dialog(self.stack, _("This match has moved"), text))
            return True
        moved = self.stage.update(seconds, before.pace)
        self.tabletop.report()
        self.table.update(seconds)
        self._greet(before, self._follow())
        for each in (news := self.table.take_news()):
            self._tell(each)
        return self.surround.update(seconds) or moved or bool(news) or self.state != drawn

    def draw(self, ui: Ui) -> None:
        self._follow()
        bar = self.bar_buttons()
        self.surround.draw(ui, bar, self._top_buttons(bar))

    def narrate(self, say: Callable[[str], None], opened: bool) -> None:
        self.surround.narrate(say, opened)
        self._narration.follow(say, self.bar_buttons(), opened)

    def prewarm(self) -> bool:
        return self.stage.prewarm()

    def rules_in_force(self) -> tuple[Rules, Sequence[Decree]]:
        view = self.state.view
        return view.rules, view.standing.decrees

    def seat_names(self) -> tuple[str, ...]:
        return self.stage.names.addressed

    def close(self) -> None:
        self.surround.close()
        self.table.close()

    def unattended(self) -> None:
        if not self.surround.stays_attended:
            self.table.leave_unattended()
            self._follow()

    def back(self) -> None:
        if self.tabletop.picked:
            self.tabletop.drop_pick()
        else:
            self.surround.back()

    def act(self, command: Command) -> bool:
        state, speech = self._follow(), self.stack.speech
        if self._is_another_pad():
            if command is Action.MOVE_OUT_OF_TURN:
                request_screen(self.tabletop)
            return True
        if answer := self._narration.answer(command):
            speech.say(answer)
            return True
        if command is Action.BACK or command in _FORM_ACTIONS:
            return False
        if self.surround.act(command):
            return True
        if command is Action.TRACKER and "tracker" not in state.fixed:
            self._prefer(tracker=not state.preferences.tracker)
            return True
        if command is Action.LAST_TRICK and self.stage.shown.last_trick:
            show_last_trick(self.stack, self.stage)
        bar = self.bar_buttons()
        for button in (*bar, *self._top_buttons(bar)):
            if button.shortcut is command and button.action:
                self._press(button)
                return True
        on_a_control = self.form.by_keyboard and self.form.focus in self.form.controls
        if speech.on and not on_a_control:
            speech.say(self._narration.refusal(command, bar))
        return self._act_on_cards(command, on_a_control)

    def mouse_down(self, point: Point, single: bool) -> None:
        self._skip_animation()
        if self.state.hand_is_live and not self.state.changing_hands:
            self._input.mouse_down(point, single)

    def cancel_drag(self) -> bool:
        return self._input.cancel_drag()

    def mouse_move(self, point: Point) -> bool:
        changed = self.state.hand_is_live and self._input.mouse_move(point)
        return self.stage.point_at(point) or changed

    def mouse_up(self, point: Point) -> None:
        self._input.mouse_up(point, self.age)

    def bar_buttons(self) -> list[Button]:
        always_pass = partial(self._prefer, auto_pass=True)
        return self.surround.endings() or [*bar_buttons(self.tabletop, self._input, always_pass)]

    def _top_buttons(self, bar: Sequence[Button]) -> list[Button]:
        keys = {button.key for button in bar}
        crowded_out = "play" in keys and "stay_out" not in keys and not self.state.changing_hands
        stay_out = stay_out_button(self.tabletop, self._input) if crowded_out else None
        return self.surround.top_buttons(stay_out)

    def _follow(self) -> TableState:
        awaited = self.state.curtain.seat
        focused = focused_rival(self.form, self.stage)
        self.tabletop.follow(self.surround.extras, focused)
        if awaited != self.state.curtain.seat:
            self.form.set_focus(None)  # Or Enter would press what the last person left it on.
        return self.state

    def _skip_animation(self) -> None:
        self.stage.settle()
        self._follow()

    def _press(self, button: Button) -> None:
        assert button.action is not None
        button.action()
        if not button.repeats:
            self.stack.gesture.decide()

    def _act_on_cards(self, command: Command, on_a_control: bool) -> bool:
        """Returns False for a press that a control should get."""
        state, presses = self.state, command in (Action.CONFIRM, Action.SELECT)
        if not (presses or picks_cards(command)) or state.changing_hands:
            return True
        if state.picking.questions and Act.PLAY in state.offers:
            if isinstance(command, PickRank):
                self._input.move(ask_for(command.rank))
            return isinstance(command, PickRank)  # The arrows go from rank to rank.
        if command is Action.CONFIRM and state.curtain.down and state.mover_may_be_at_keys:
            self._skip_animation()
            return True
        if presses and on_a_control:
            return False
        self.form.set_focus(None)
        if presses and self.stage.busy:
            self._skip_animation()
            return not self.tabletop.picked
        if sorted(self.stage.shown.hand) != list(state.view.hand):
            self._skip_animation()  # Cards can't be picked until they have arrived.
        return (state.hand_is_live and self._input.act(command)) or not presses

    def _is_another_pad(self) -> bool:
        """Where there is a curtain, a hand on show obeys only the controller that lifted it."""
        stack = self.stack
        if not self.state.sharing.has_curtain or self.state.view.seat is None:
            self._pad = stack.pad
        return self._pad in stack.pads and stack.pad not in (None, self._pad)

    def _greet(self, before: TableState, now: TableState) -> None:
        """Meet whoever the table has just come to."""
        armed = now.curtain.armed and not before.curtain.armed
        if armed or (before.changing_hands and not now.changing_hands):
            self.stack.gesture.decide()  # Ignore the rest of the previous player's taps.
        arrived = before.presenting or before.view.seat != now.view.seat
        if arrived and not now.presenting and now.picking.on_turn and now.in_round:
            self.tabletop.sounds.play("turn")

    def _tell(self, news: News) -> None:
        match news:
            case Stake():
                accept = partial(self.table.do, Act.ACCEPT_COST)
                confirm(self.stack, _("Take help?"), stake_text(news), _("Take help"), accept)
            case RulesChanged(options):
                self.stack.notify(
                    labelled(
                        _("New rules"), changes_text(self.state.view.rules, options, self.terms)
                    )
                )
            case Remark.HINT_READY:
                if hint := self.state.hint:
                    self._skip_animation()
                    self.tabletop.pick_cards(hint.advice.move.cards)
            case Remark.TAKEN_BACK:
                self.tabletop.drop_pick()
                # Behind a curtain, the cards are not seen to come back.
                tell = self.stack.notify if self.state.sharing.shared else self.stack.speech.say
                tell(remark_text(news))
            case Remark.BACK_IN_THE_TRICK:
                self.stack.speech.say(remark_text(news))
            case _:
                self.stack.notify(remark_text(news), warning=news is not Remark.ROUND_ASSISTED)
