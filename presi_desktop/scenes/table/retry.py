"""A mistake, tried again at the table, with the coach beside it."""

from presi_desktop.rules import PASS
from presi_desktop.rules.legal import refusal
from presi_desktop.table import Status
from presi_desktop.table.practice import Exercise
from presi_desktop.table.retry import Judgement, RetryMode
from presi_desktop.text import _, join_sentences, pgettext
from presi_desktop.text.coach import reason
from presi_desktop.text.review import judgement_name

from ..looking_back.coach_note import Note, draw_note, note_panel
from ..stage.layout import OWN_SEAT_WIDTH
from ..stage.panels import covered_width, docked_width
from ..toolkit.ui import theme
from ..toolkit.ui.actions import Action
from ..toolkit.ui.layout import FILL, Font, Height, Space, align, columns, cut_bottom, cut_left, pad
from ..toolkit.ui.widgets import Button, Look, Ui
from .pause import Options
from .practice import PracticeSurround, PracticeWays
from .tabletop import Extras, Tabletop

_WIDEST_ROW = 680


class RetrySurround(PracticeSurround):
    def __init__(
        self,
        tabletop: Tabletop,
        options: Options,
        exercise: Exercise,
        ways: PracticeWays,
        mode: RetryMode,
    ) -> None:
        super().__init__(tabletop, options, exercise, ways)
        self.mode = mode
        self._told = False
        if not refusal(mode.position, PASS):  # It takes no picking, so nothing else foretells it.
            mode.foresee(PASS)

    @property
    def _has_coach(self) -> bool:
        return not (self.mode.playing_on or self.side.showing)

    @property
    def _is_judged(self) -> bool:
        return self.state.status.is_over and not self.mode.playing_on

    def extras(self) -> Extras:
        extras, window = super().extras(), self.stack.area
        if self._has_coach:
            return extras._replace(docked=docked_width(window), covered=covered_width(window))
        return extras

    def update(self, seconds: float) -> bool:
        mode, picked = self.mode, self.tabletop.picked
        if mode.is_open and picked:
            move = self.state.picking.move(picked)
            if not refusal(mode.position, move):
                mode.foresee(move)
        if self._is_judged and not self._told:
            self._told, self.side.showing = True, False
            right = self.state.status is Status.SOLVED
            self.tabletop.drop_pick()
            self.stack.gesture.decide()  # The rest of a double press must not skip the verdict.
            if mode.tried:
                self.tabletop.sounds.play("round_won" if right else "warn")
            if self.exercise.judged:
                self.exercise.judged(right)
        return super().update(seconds)

    def close(self) -> None:
        self.mode.drop_unfinished()
        super().close()

    def endings(self) -> list[Button]:
        if not self._is_judged:
            return []
        room = cut_left(self.stage.layout.bar, OWN_SEAT_WIDTH, Space.S)[1]
        row = align(room, min(room.w, _WIDEST_ROW))
        play_on, show, last = columns(row, FILL, FILL, FILL, gap=Space.S)
        onward = self.next_mistake() or self.leaving()
        buttons = [
            Button("play_on", play_on, _("Play on from here"), self.mode.play_on),
            Button("onward", last, onward.label, onward.action, Look.PRIMARY, default=True),
        ]
        if (advice := self.mode.answer_given) and advice.can_be_shown:
            button = Button("show_me", show, _("Show me"), self._show, Look.SUGGESTED, "eye")
            buttons.insert(1, button._replace(shortcut=Action.HINT))
        return buttons

    def draw(self, ui: Ui, bar: list[Button], top: list[Button]) -> None:
        super().draw(ui, bar, top)
        if not self._has_coach:
            return
        mode, panel = self.mode, note_panel(ui.area, self.stage.layout)
        ui.paper(panel)
        room = pad(panel, Space.M)
        ways = [("answer", _("Show the answer"), mode.give_up, Look.QUIET)]
        if mode.position.seat != mode.position.turn:
            ways.append(("wait", _("Wait"), mode.wait, Look.PLAIN))
        for key, label, action, look in ways if mode.is_open else ():
            row, room = cut_bottom(room, Height.SMALL, Space.XS)
            ui.button(key, row, label, action, look, size=Font.LABEL)
        style = self.state.preferences
        draw_note(ui, room, self._note(), "", mode.position, style, self._is_judged)
        if any(button.key == "show_me" for button in bar):
            ui.describe(_("Press H, and I will show you."))

    def _show(self) -> None:
        if advice := self.mode.answer_given:
            self.show_why(self.mode.position, advice)

    def _note(self) -> Note:
        mode, last_time = self.mode, (_("Last time"), self.mode.mistake)
        if mode.is_open:
            return Note(_("Try again"), _("There is a better move. Make it."), moves=[last_time])
        tried = (_("Your try"), mode.tried) if mode.tried else last_time
        judgement, advice = mode.judgement, mode.answer_given
        if not (self._is_judged and judgement and advice):
            return Note(_("One moment…"), moves=[tried], live=False)
        why = reason(advice, self.stage.names, self.stage.pack)
        if self.exercise.comes_back:
            again = _("You will get this position again in two days.")
            why = join_sentences(
                why, _("This one won't come back.") if judgement.is_right else again
            )
        shown = [tried, (pgettext("the best move", "Best"), advice.move)]
        if judgement is Judgement.BEST:
            shown = [last_time, tried]
        colour = theme.GREEN if judgement.is_right else theme.RED if mode.tried else theme.GOLD
        return Note(judgement_name(judgement), why, colour, shown)
