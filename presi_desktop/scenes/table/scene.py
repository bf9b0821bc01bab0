"""The table's buttons and keys, and the overlays that it opens."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from presi_desktop.rules import PASS, Kind, Match, Move, Phase
from presi_desktop.rules.events import Played
from presi_desktop.session import Session
from presi_desktop.session.cast import new_match
from presi_desktop.wording import _
from presi_desktop.wording.players import goal

from ..game import Game
from ..how_to_play import HowToPlay
from ..match_result import MatchResult
from ..round_summary import RoundSummary
from ..stack import Scene
from ..stage import log
from ..ui import theme
from ..ui.canvas import Point, centred
from ..ui.form import ENTER, Action
from ..ui.widgets import Look, Ui
from .borrow import Borrow
from .flow import Flow
from .grip import Grip
from .pause import Pause
from .prompts import move_label, play_button
from .receipt import draw_receipt

# From this width the log has a column of its own; in a narrower window it lies on the table.
_WIDE = 1230
# The last play stays in sight for this long before the summary, at normal speed and at least.
_LAST_LOOK = (1.0, 0.6)
_SHORTCUTS = {
    pygame.K_p: "pass",
    pygame.K_d: "aside",
    pygame.K_f: "hurry",
    pygame.K_l: "log",
    pygame.K_s: "borrow",
    pygame.K_F1: "help",
}


def sit_down(game: Game, match: Match) -> None:
    """Open a table for `match`, with only the menu under it."""
    game.stack.go_home()
    game.stack.push(TableScene(game, Session(match, game.scheduler)))


class TableScene(Scene):
    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game)
        self.flow = Flow(game, session)
        self.stage = self.flow.stage
        self.grip = Grip(self.stage, self.flow.picking, self._play)
        self._log = log.Log(self.stage)
        self._log_wanted: bool | None = None  # None: if there is room
        self._arrange()
        if not self.flow.view.log:
            self.flow.deal()

    def update(self, seconds: float) -> bool:
        flow = self.flow
        changed = flow.update(seconds)
        self._arrange()
        last_look = max(_LAST_LOOK[0] * flow.pace, _LAST_LOOK[1] if flow.session.humans else 0)
        if not flow.in_round and not self.stage.busy and flow.still_for >= last_look:
            self.game.stack.push(RoundSummary(self.game, flow.session, self._after_summary))
        return changed

    def close(self) -> None:
        self.flow.session.close()

    def back(self) -> None:
        if self.stage.hand.raised:
            self.grip.let_go()
        else:
            self._pause()

    def key(self, key: int, modifiers: int) -> bool:
        form = self.form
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
        if self._hand_is_live() and self.grip.key(key, modifiers):
            return True
        return not presses

    def mouse_down(self, point: Point, button: int) -> None:
        if self.stage.busy:
            self.stage.settle()
        if not self._docked():
            self.flow.recap_from = None
        if self._hand_is_live():
            modified = pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
            self.grip.mouse_down(point, bool(modified) or button == pygame.BUTTON_RIGHT)

    def mouse_move(self, point: Point) -> bool:
        if self._hand_is_live():
            self.grip.mouse_move(point)
        return False

    def mouse_up(self, point: Point) -> None:
        self.grip.mouse_up(point, self.age)

    def draw(self, ui: Ui) -> None:
        flow, stage = self.flow, self.stage
        self._arrange()
        stage.draw_table(ui)
        choosing = flow.picking.owed and flow.view.transfers
        if (flow.receipt_due or choosing) and not stage.busy:
            draw_receipt(ui, stage.layout, flow.view, stage.names, self.game.preferences)
        if flow.curtain.seat is None:
            self._draw_bar(ui)
        stage.draw_cards(ui)
        name = stage.names[flow.anchor]
        borrowed = flow.sofa.borrower is not None
        reason = (
            _("They asked for it out of turn.") if borrowed else _("Everybody else, look away.")
        )
        flow.curtain.draw(ui, stage.layout, name, reason, flow.lift_curtain)
        self._draw_top(ui)
        self._draw_log(ui)

    def _hand_is_live(self) -> bool:
        flow = self.flow
        return flow.view.seat is not None and flow.in_round and not flow.curtain.lifting

    def _log_open(self) -> bool:
        wide = self.game.stack.area.w >= _WIDE
        return wide if self._log_wanted is None else self._log_wanted

    def _docked(self) -> bool:
        return self._log_open() and self.game.stack.area.w >= _WIDE

    def _arrange(self) -> None:
        area, flow = self.game.stack.area, self.flow
        self.stage.arrange(area.w - (log.WIDTH + 8 if self._docked() else 0), area.h, flow.anchor)
        if flow.picking.view.seat != self.grip.picking.view.seat or not flow.in_round:
            self.grip.let_go()
        self.grip.picking = flow.picking
        self.stage.hand.dimmed = () if self.stage.busy else flow.picking.dimmed

    def _draw_top(self, ui: Ui) -> None:
        flow, view = self.flow, self.flow.view
        ui.button(
            "menu", FRect(10, 8, 38, 36), _("Menu (Esc)"), self._pause, Look.GLASS, icon="menu"
        )
        number = len(view.standing.results) + flow.in_round
        title = ui.text(_("Round {number}").format(number=number), (60, 26), 17, bold=True)
        ui.text(goal(view.rules), (title.right + 12, 27), 13, theme.MUTED, width=250)
        buttons: list[tuple[str, str, Action, str, float]] = [
            ("log", _("Log (L)"), self._toggle_log, "log", 38),
            ("help", _("How to play (F1)"), self._help, "help", 38),
        ]
        out_of_turn_moves = view.rules.discard_fours or view.rules.complete_four
        playing = view.phase is Phase.PLAY and not flow.humans_are_out
        if flow.sofa.shared and out_of_turn_moves and playing:
            buttons.append(("borrow", _("Ask for the screen"), self._borrow, "person", 190))
        x = ui.area.w - 4
        for key, label, action, icon, width in buttons:
            x -= width + 6
            ui.button(key, FRect(x, 8, width, 36), label, action, Look.GLASS, icon=icon, size=14)

    def _draw_bar(self, ui: Ui) -> None:
        flow, view, bar = self.flow, self.flow.view, self.stage.layout.bar
        main = centred((bar.centerx + 56, bar.centery), 330, bar.h)
        if flow.humans_are_out and not flow.hurrying:
            rect = centred(bar.center, 260, bar.h)
            ui.button(
                "hurry", rect, _("Fast-forward"), self._hurry, icon="fast_forward", default=True
            )
        dealing = self.stage.busy and not any(isinstance(e, Played) for e in view.log)
        if not self._hand_is_live() or not view.hand or dealing:
            return
        if flow.receipt_due:
            rect = centred(bar.center, 220, bar.h)
            ui.button("seen", rect, _("Got it"), flow.read_receipt, Look.PRIMARY, default=True)
            return
        label, move = play_button(flow.picking, self.stage.hand.picked, self.stage.names)
        side = FRect(main.x - 122, bar.y, 112, bar.h)
        if flow.sofa.borrower is not None:
            ui.button("pass", side, _("Done"), partial(flow.lend_screen, None), default=True)
        else:
            may_pass = flow.picking.on_turn and view.top is not None
            forced = may_pass and not flow.picking.plays and not self.stage.busy
            action = partial(self._submit, PASS) if may_pass else None
            look = Look.PRIMARY if forced else Look.PLAIN
            ui.button("pass", side, _("Pass"), action, look, default=forced)
        if move:
            ui.button("play", main, label, self._play, Look.PRIMARY, default=True)
        else:
            look = Look.PROMPT if flow.picking.on_turn else Look.DISABLED
            ui.button("play", main, label, None, look, size=15)
        if aside := self._aside():
            rect = FRect(main.right + 10, bar.y, min(220, bar.right - main.right - 10), bar.h)
            action = partial(self._submit, aside)
            ui.button("aside", rect, move_label(view, aside), action, Look.SPECIAL, size=15)

    def _draw_log(self, ui: Ui) -> None:
        since = self.flow.recap_from
        if self._log_open() or since is not None:
            beside = self._docked() and self.flow.curtain.seat is None
            bottom = ui.area.h - 10 if beside else self.stage.layout.bar.top - 22
            rect = FRect(ui.area.w - log.WIDTH - 10, 52, log.WIDTH, bottom - 52)
            self._log.draw(ui, rect, since)

    def _aside(self) -> Move | None:
        """The move on offer that needs no turn: jumping in, or else a discard."""
        picking = self.flow.picking
        jumps: Sequence[Move] = [Move(Kind.PLAY, cards) for cards in picking.plays]
        moves = [*([] if picking.on_turn else jumps), *picking.discards]
        picked = {card.rank for card in self.stage.hand.picked}
        return min(moves, key=lambda move: {move.cards[0].rank} != picked, default=None)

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

    def _hurry(self) -> None:
        self.flow.hurrying = True

    def _toggle_log(self) -> None:
        self._log_wanted = not self._log_open() and self.flow.recap_from is None
        self.flow.recap_from = None

    def _help(self) -> None:
        view = self.flow.view
        self.game.stack.push(HowToPlay(self.game, view.rules, view.standing.decrees))

    def _pause(self) -> None:
        self.game.stack.push(Pause(self.game, self.flow.view, self._help))

    def _borrow(self) -> None:
        flow = self.flow
        flow.sofa.cover()  # whoever asks is about to look at the screen
        flow.lend_screen(None)
        people = {seat: self.stage.names[seat] for seat in flow.sofa.holders(flow.table)}
        self.game.stack.push(Borrow(self.game, people, flow.lend_screen))

    def _after_summary(self) -> None:
        session = self.flow.session
        if self.flow.view.phase is Phase.OVER:
            self.game.stack.push(MatchResult(self.game, session, self._rematch))
        else:
            self.flow.deal()

    def _rematch(self) -> None:
        record = self.flow.session.record()
        sit_down(self.game, new_match(record.rules, record.seats))
