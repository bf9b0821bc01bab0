"""The table's buttons and keys, and the overlays that it opens."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from presi_desktop.rules import Kind, Match, Move, Phase, RecordError, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.session import Session
from presi_desktop.session.cast import new_match, practice_match
from presi_desktop.wording import _
from presi_desktop.wording.events import decree_text
from presi_desktop.wording.players import goal

from ..decree import DecreeScene, Proclamation
from ..dialogs import Dialog
from ..game import Game
from ..how_to_play import HowToPlay
from ..match_result import MatchResult
from ..replay import offer_sound_part
from ..review import Review
from ..round_summary import RoundSummary
from ..stack import Scene
from ..ui import theme
from ..ui.canvas import Point
from ..ui.form import ENTER, Action
from ..ui.widgets import Look, Ui
from .bar import draw_bar
from .borrow import Borrow
from .coach import Hints, draw_tracker
from .flow import Flow
from .grip import Grip
from .party import PartyCorner
from .pause import Pause
from .prompts import play_button
from .receipt import draw_receipt
from .side import Side

# The last play stays in sight for this long before the summary, at normal speed and at least.
_LAST_LOOK = (1.0, 0.6)
_SHORTCUTS = {
    pygame.K_p: "pass",
    pygame.K_d: "aside",
    pygame.K_f: "hurry",
    pygame.K_h: "hint",
    pygame.K_u: "undo",
    pygame.K_l: "log",
    pygame.K_s: "borrow",
}


def sit_down(game: Game, match: Match, rules_name: str = "", practice: bool = False) -> None:
    """Store a new match and open a table for it, with only the menu under it."""
    saver = game.history.begin(match, rules_name, practice)
    _open_table(game, Session(match, game.scheduler, saver, rules_name, practice))


def practise(game: Game, rules_name: str, match: Match) -> None:
    sit_down(game, match, rules_name, practice=True)
    game.notify(_("This is practice, and counts for nothing. The real match is in History."))


def resume(game: Game, match_id: int) -> None:
    """Go on with a stored match, which no other window can then advance."""
    try:
        kept = game.history.resume(match_id)
    except RecordError as error:
        offer_sound_part(game, error)
        return
    session = Session(kept.match, game.scheduler, kept.saver, kept.rules_name, kept.practice)
    session.assisted = kept.assisted
    session.party.tally = list(kept.tally) or session.party.tally
    _open_table(game, session)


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
        last_look = max(_LAST_LOOK[0] * flow.pace, _LAST_LOOK[1] if flow.session.humans else 0)
        if not flow.in_round and not self.stage.busy and flow.still_for >= last_look:
            self.game.stack.push(
                RoundSummary(
                    self.game, flow.session, self._after_summary, self._deal_again, self._review
                )
            )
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

    def key(self, key: int, modifiers: int) -> bool:
        form = self.form
        if key == pygame.K_c:
            self.game.prefer(tracker=not self.game.preferences.tracker)
            return True
        if key in _SHORTCUTS:
            control = form.controls.get(_SHORTCUTS[key])
            if control and control.press:
                control.press()
            return True
        if key in (pygame.K_TAB, pygame.K_ESCAPE, pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            return False
        presses = key in (*ENTER, pygame.K_SPACE)
        if presses and form.by_keyboard and form.focus in form.controls:
            return False
        form.set_focus(None)
        if presses and self.stage.busy:
            self.stage.settle()
            return not self.stage.hand.raised
        if sorted(self.stage.director.shown.hand) != list(self.flow.view.hand):
            self.stage.settle()  # Cards can't be picked until they have arrived.
        if self.flow.hand_is_live and self.grip.key(key, modifiers):
            return True
        return not presses

    def mouse_down(self, point: Point, button: int) -> None:
        if self.stage.busy:
            self.stage.settle()
        if not self._side.width:
            self.flow.recap_from = None
        if self.flow.hand_is_live:
            modified = pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
            self.grip.mouse_down(point, bool(modified) or button == pygame.BUTTON_RIGHT)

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
        stage.draw_table(ui)
        if self.game.preferences.tracker:
            draw_tracker(ui, flow)
        choosing = flow.picking.owed and flow.view.transfers
        if (flow.receipt_due or choosing) and not stage.busy:
            draw_receipt(ui, stage.layout, flow.view, stage.names, self.game.preferences)
        if flow.curtain.seat is None:
            draw_bar(ui, flow, self._hints, self._submit)
        stage.draw_cards(ui)
        self._party.draw_call(ui)
        name = stage.names[flow.anchor]
        borrowed = flow.sofa.borrower is not None
        reason = (
            _("They asked for it out of turn.") if borrowed else _("Everybody else, look away.")
        )
        flow.curtain.draw(
            ui,
            stage.layout,
            name,
            reason,
            flow.lift_curtain,
            not self.game.preferences.reduced_motion,
        )
        self._draw_top(ui)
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

    def _draw_top(self, ui: Ui) -> None:
        flow, view = self.flow, self.flow.view
        menu = FRect(10, 8, 38, 36)
        ui.button("menu", menu, _("Menu (Esc)"), self._pause, Look.GLASS, icon="menu")
        buttons: list[tuple[str, str, Action, str, float]] = [
            ("log", _("Log (L)"), partial(self._side.toggle, "log"), "log", 38),
            ("help", _("How to play"), self._help, "help", 38),
        ]
        if self._party.on:
            buttons.append(
                ("party", _("Party tally"), partial(self._side.toggle, "party"), "cup", 38)
            )
        out_of_turn_moves = view.rules.discard_fours or view.rules.complete_four
        playing = view.phase is Phase.PLAY and not flow.humans_are_out
        if flow.sofa.shared and out_of_turn_moves and playing:
            buttons.append(("borrow", _("Ask for the screen"), self._borrow, "person", 190))
        x = ui.area.w - 4
        for key, label, action, icon, width in buttons:
            x -= width + 6
            ui.button(key, FRect(x, 8, width, 36), label, action, Look.GLASS, icon=icon, size=14)
        number = len(view.standing.results) + flow.in_round
        title = ui.text(_("Round {number}").format(number=number), (60, 26), 17, bold=True)
        notes = [_("Practice") if flow.session.practice else goal(view.rules)]
        if not view.standing.decrees and not flow.session.practice:
            notes.append(_("Deal {number}").format(number=flow.session.deal_number))
        room = 200 if view.standing.decrees else x - title.right - 24
        left = ui.text(
            "  ·  ".join(notes), (title.right + 12, 27), 13, theme.MUTED, width=room
        ).right
        if decrees := view.standing.decrees:
            label = decree_text(decrees[-1]) + (f"  +{len(decrees) - 1}" if decrees[1:] else "")
            width = min(ui.text_width(label, 14, True) + 56, x - left - 24)
            rect = FRect(left + 16, 8, width, 36)
            ui.button("decrees", rect, label, self._decrees, Look.CHOSEN, icon="scroll", size=14)

    def _play(self) -> None:
        _label, move = play_button(self.flow.picking, self.stage.hand.picked, self.stage.names)
        if move is None or self.flow.receipt_due:
            self.game.sounds.play("refuse")
        else:
            self._submit(move)

    def _submit(self, move: Move) -> None:
        self.flow.submit(move)
        self.form.set_focus(None)
        self.stage.hand.cursor = None
        if move.kind is Kind.PASS:
            self.grip.let_go()
        self._arrange()

    def _decrees(self) -> None:
        text = "\n".join(map(decree_text, self.flow.view.standing.decrees))
        self.game.stack.push(Dialog(self.game, _("Decrees in force"), text))

    def _help(self) -> None:
        self.game.stack.push(HowToPlay(self.game, *self.rules_in_force()))

    def _pause(self) -> None:
        self.game.stack.push(Pause(self.game, self.flow.session.deal_number, self._help))

    def _borrow(self) -> None:
        flow = self.flow
        flow.sofa.cover()  # whoever asks is about to look at the screen
        flow.lend_screen(None)
        people = {seat: self.stage.names[seat] for seat in flow.sofa.holders(flow.table)}
        self.game.stack.push(Borrow(self.game, people, flow.lend_screen))

    def _after_summary(self) -> None:
        game, session, table = self.game, self.flow.session, self.flow.table
        if table.phase is Phase.OVER:
            game.stack.push(MatchResult(game, session, self._rematch))
        elif table.turn is None:
            self.flow.deal()
        elif table.turn in session.humans:
            name, proclaim = self.stage.names[table.turn], partial(self._proclaim, table.turn)
            game.stack.push(DecreeScene(game, session.view(table.turn), name, proclaim))
        else:
            game.stack.push(Proclamation(game, session, self.flow.deal))

    def _proclaim(self, seat: int, move: Move) -> None:
        self.flow.session.submit(seat, move)
        self.game.stack.replace(Proclamation(self.game, self.flow.session, self.flow.deal))

    def _rematch(self) -> None:
        record = self.flow.session.record()
        sit_down(self.game, new_match(record.rules, record.seats), self.flow.session.rules_name)

    def _deal_again(self) -> None:
        record = self.flow.session.record()
        again = practice_match(record.until(len(record.rounds), 0))
        practise(self.game, self.flow.session.rules_name, again)

    def _review(self) -> None:
        play_on = partial(practise, self.game, self.flow.session.rules_name)
        self.game.stack.push(Review(self.game, self.flow.session.record(), play_on))
