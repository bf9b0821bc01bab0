"""The table's buttons and keys, and the overlays that it opens."""

from collections.abc import Sequence
from functools import partial

from presi_desktop.history import Resumed
from presi_desktop.rules import Kind, Match, Move, RecordError, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.session import Session
from presi_desktop.wording import _

from ..dialogs import Dialog
from ..game import Game
from ..how_to_play import HowToPlay
from ..replay import offer_sound_part, replay_then
from ..stack import Scene
from ..ui.actions import Action, Command
from ..ui.canvas import Point
from ..ui.widgets import Button, Ui
from .bar import bar_buttons
from .coach import Hints, draw_tracker
from .flow import Flow
from .grip import Grip, picks_cards
from .interlude import Interlude
from .party import PartyCorner
from .pause import Pause
from .prompts import play_button
from .receipt import draw_receipt
from .side import Side
from .top_bar import draw_heading, top_buttons

_FOR_THE_FORM = (Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL, Action.PAGE_UP, Action.PAGE_DOWN)


def sit_down(game: Game, match: Match, rules_name: str = "", practice: bool = False) -> None:
    """Store a new match and open a table for it, with only the menu under it."""
    saver = game.history.begin(match, rules_name, practice)
    _open_table(game, Session(match, game.scheduler, saver, rules_name, practice))


def practise(game: Game, rules_name: str, match: Match) -> None:
    sit_down(game, match, rules_name, practice=True)
    game.notify(_("This is practice, and counts for nothing. The real match is in History."))


def resume(game: Game, match_id: int) -> None:
    """Go on with a stored match, which no other window can then advance."""

    def go_on(kept: Resumed) -> None:
        session = Session(kept.match, game.scheduler, kept.saver, kept.rules_name, kept.practice)
        session.assisted = kept.assisted
        session.party.tally = list(kept.tally) or session.party.tally
        _open_table(game, session)

    try:
        replay_then(game, game.history.claim(match_id), go_on)
    except RecordError as error:
        offer_sound_part(game, error)


def _open_table(game: Game, session: Session) -> None:
    game.stack.go_home()
    game.stack.push(TableScene(game, session))


class TableScene(Scene):
    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game)
        self.flow = Flow(game, session)
        self.stage = self.flow.stage
        self.grip = Grip(self.stage, self.flow.picking, self._play)
        self._party = PartyCorner(self.stage, session.party, session.humans)
        self._hints = Hints(self.flow)
        self._side = Side(self.flow, self._party)
        rematch = partial(sit_down, game, rules_name=session.rules_name)
        self._interlude = Interlude(self.flow, rematch, partial(practise, game, session.rules_name))
        self._arrange()
        if not self.flow.view.log:
            self.flow.deal()

    def update(self, seconds: float) -> bool:
        flow = self.flow
        if flow.session.taken_over:
            self.game.stack.go_home()
            text = _("It has been continued or deleted in another window, so it stops here.")
            self.game.stack.push(Dialog(self.game, _("This match has moved"), text))
            return True
        changed = flow.update(seconds) | self._party.update(seconds) | self._hints.update()
        self._arrange()
        self._interlude.begin_if_due()
        return changed

    def rules_in_force(self) -> tuple[Rules, Sequence[Decree]]:
        return self.flow.view.rules, self.flow.view.standing.decrees

    def close(self) -> None:
        self._hints.drop()
        self.flow.session.close()

    def back(self) -> None:
        if self.stage.hand.raised:
            self.grip.let_go()
        else:
            self._pause()

    def act(self, command: Command) -> bool:
        form = self.form
        self._arrange()
        if command is Action.BACK or command in _FOR_THE_FORM:
            return False
        if command is Action.TRACKER:
            self.game.prefer(tracker=not self.game.preferences.tracker)
            return True
        for button in (*self._bar_buttons(), *self._top_buttons()):
            if button.shortcut is command and button.action:
                button.action()
                if not button.repeats:
                    self.game.stack.gesture.decide()
                return True
        presses = command in (Action.CONFIRM, Action.SELECT)
        if not (presses or picks_cards(command)):
            return True
        if presses and form.by_keyboard and form.focus in form.controls:
            return False
        form.set_focus(None)
        if presses and self.stage.busy:
            self.stage.settle()
            return not self.stage.hand.raised
        if sorted(self.stage.director.shown.hand) != list(self.flow.view.hand):
            self.stage.settle()  # Cards can't be picked until they have arrived.
        if self.flow.hand_is_live and self.grip.act(command):
            return True
        return not presses

    def mouse_down(self, point: Point, single: bool) -> None:
        if self.stage.busy:
            self.stage.settle()
        if not self._side.width:
            self.flow.recap_from = None
        if self.flow.hand_is_live:
            self.grip.mouse_down(point, single)

    def cancel_drag(self) -> None:
        self.grip.cancel_drag()

    def mouse_move(self, point: Point) -> bool:
        if self.flow.hand_is_live:
            self.grip.mouse_move(point)
        return False

    def mouse_up(self, point: Point) -> None:
        self.grip.mouse_up(point, self.age)

    def draw(self, ui: Ui) -> None:
        flow, stage = self.flow, self.stage
        self._hints.update()
        self._arrange()
        stage.draw_table(ui, self._side.background(ui))
        if self.game.preferences.tracker:
            draw_tracker(ui, flow)
        choosing = flow.picking.owed and flow.view.transfers
        if (flow.receipt_due or choosing) and not stage.busy:
            draw_receipt(ui, stage.layout, flow.view, stage.names, self.game.preferences)
        ui.buttons(self._bar_buttons())
        stage.draw_cards(ui)
        self._party.draw_call(ui)
        self._draw_curtain(ui)
        ui.buttons(top := self._top_buttons())
        draw_heading(ui, flow, top[-1].rect.x)
        self._side.draw(ui)

    def _table_width(self) -> float:
        return self.game.stack.area.w - self._side.width

    def _arrange(self) -> None:
        area, flow = self.game.stack.area, self.flow
        self.stage.arrange(self._table_width(), area.h, flow.anchor)
        if flow.picking.view.seat != self.grip.picking.view.seat or not flow.in_round:
            self.grip.let_go()
        self.grip.picking = flow.picking
        self.stage.hand.dimmed = () if self.stage.busy else flow.picking.dimmed

    def _draw_curtain(self, ui: Ui) -> None:
        flow, slides = self.flow, not self.game.preferences.reduced_motion
        borrowed, name = flow.sofa.borrower is not None, self.stage.names[flow.anchor]
        why = _("They asked for it out of turn.") if borrowed else _("Everybody else, look away.")
        flow.curtain.draw(ui, self.stage.layout, name, why, flow.lift_curtain, slides)

    def _bar_buttons(self) -> list[Button]:
        return list(bar_buttons(self.flow, self._hints, self._submit))

    def _top_buttons(self) -> list[Button]:
        return top_buttons(self.flow, self._side, self._pause, self._help)

    def _play(self) -> None:
        _label, move = play_button(self.flow.picking, self.stage.hand.picked, self.stage.names)
        if move is None or self.flow.receipt_due:
            self.game.sounds.play("refuse")
        else:
            self._submit(move)

    def _submit(self, move: Move) -> None:
        self.flow.submit(move)
        self.game.stack.gesture.decide()
        self.form.set_focus(None)
        self.stage.hand.cursor = None
        if move.kind is Kind.PASS:
            self.grip.let_go()
        self._arrange()

    def _help(self) -> None:
        self.game.stack.push(HowToPlay(self.game, *self.rules_in_force()))

    def _pause(self) -> None:
        self.game.stack.push(Pause(self.game, self.flow.session.deal_number, self._help))
