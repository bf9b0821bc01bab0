"""One puzzle, at the real table: its task, the rules that matter, and why a move is right."""

import time
from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.career.puzzle_progress import PuzzleProgress
from presi_desktop.coach.puzzles.collection import TWISTS, pack_of
from presi_desktop.coach.puzzles.explaining import Explanation, explain, played_out
from presi_desktop.rules import Move, View
from presi_desktop.storage.history.profiles import profile_name
from presi_desktop.table import Status
from presi_desktop.table.quizzes import PuzzleMode
from presi_desktop.text import _, as_sentence, join_sentences
from presi_desktop.text import puzzles as words
from presi_desktop.text.coach import move_label
from presi_desktop.text.rule_cards import rule_card, twists

from ..house_rules.rule_card import draw_rule_card
from ..seating.people import People
from ..stage.panels import draw_title, top_bar
from ..table.between_rounds.milestones import announce_milestones
from ..table.surround import Surround
from ..table.tabletop import Extras, Tabletop
from ..table.tracker import draw_tracker
from ..toolkit.ui import theme
from ..toolkit.ui.actions import Action
from ..toolkit.ui.labels import draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    cut_right,
    left_of,
    pad,
    right_of,
)
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Button, Look, Ui

_BACK_WIDTH, _TOOL_WIDTH, _ANSWER_WIDTH = 110, 160, 164
_HALF_A_HAND = 2.1  # in card widths, for the seven cards that a puzzle has at most
_CARD_SIZE = (340, 124)  # at most
_BRIEFED_UNTIL = 4  # puzzles have been solved


class PuzzleSurround(Surround):
    def __init__(
        self,
        tabletop: Tabletop,
        people: People,
        mode: PuzzleMode,
        hides_idea: bool,
        again: Callable[[Move | None], None],
        onward: Callable[[], None],
    ) -> None:
        """`again` opens this puzzle, given any first move that failed, and `onward` another."""
        super().__init__(tabletop)
        if people.profile_id is None:
            people.history.create_profile(profile_name(people.player, 0))
            people.refresh()
        self.mode, self.puzzle, self.pack = mode, mode.puzzle, pack_of(mode.puzzle)
        self._people, self._again, self._onward = people, again, onward
        self._hides_idea = hides_idea
        self._progress = PuzzleProgress.of(people.history, people.profile_id)
        self._start = self.state.view
        self._tipped = self._ended = self._just_learned = False
        self._guided = self.puzzle.is_example  # The coach picks the cards for each move.
        self._picked_at: View | None = None
        self._advice_why: Explanation | None = None  # of the move that was picked there

    @property
    def _why(self) -> Explanation | None:
        return self.mode.explanation(self.state.status)

    @property
    def _is_solved(self) -> bool:
        return self.state.status is Status.SOLVED

    @property
    def _advised(self) -> Move | None:
        return self.mode.next_move if self._guided and self.state.picking.on_turn else None

    @property
    def _shows_idea(self) -> bool:
        is_told = self._tipped or self._guided or self._is_solved
        return self.pack.idea is not None and (is_told or not self._hides_idea)

    def update(self, seconds: float) -> bool:
        status, view = self.state.status, self.state.view
        if status.is_over and not self._ended:
            self._ended = True
            self.tabletop.sounds.play("round_won" if status is Status.SOLVED else "warn")
            self._keep(status is Status.SOLVED)
            return True
        if (move := self._advised) and self._picked_at is not view:
            self._picked_at, self._advice_why = view, explain(view, move, self.puzzle.idea)
            self.tabletop.pick_cards(move.cards)
            return True
        return False

    def _keep(self, solved: bool) -> None:
        people, knew = self._people, self._progress.has_learned(self.pack)
        if (profile := people.profile_id) is not None:
            for mark in self._progress.marks_for(self.puzzle, solved, time.time()):
                people.history.progress.set_mark(profile, mark)
            announce_milestones(self.stack, people.history, profile)
        people.failures.report_if_refused()
        self._progress = PuzzleProgress.of(people.history, profile)
        self._just_learned = self._progress.has_learned(self.pack) and not knew

    def extras(self) -> Extras:
        return Extras(self._message())

    def _message(self) -> str:
        view, names, pack = self.state.view, self.stage.names, self.stage.pack
        if why := self._why:
            return words.why_text(why, names, pack, _("Your first move") if self._is_solved else "")
        if move := self._advised:
            why = self._advice_why if view is self._picked_at else None
            reason = words.why_text(why, names, pack, _("This move")) if why else ""
            return join_sentences(as_sentence(move_label(view, move, pack)), reason)
        if view is not self._start:
            return ""
        if self._tipped:
            return words.idea_tip(self.puzzle.idea)
        return words.briefing(view, names) if len(self._progress.solved) < _BRIEFED_UNTIL else ""

    def draw(self, ui: Ui, bar: list[Button], top: list[Button]) -> None:
        self.stage.draw_table(ui)
        draw_tracker(ui, self.state, self.stage)
        ui.buttons(bar)
        self._draw_rules(ui)
        self.stage.draw_cards(ui)
        ui.buttons(top)
        room = right_of(top[0].rect, left_of(top[-1].rect, top_bar(ui.area), Space.S), Space.M)
        if ui.offer_to_notice(room):
            return
        rest = draw_title(ui, room, *self._title())
        text, colour, icon = self._task()
        with ui.spoken(first=True):
            ui.pill(text, rest.center, Font.LARGE, colour, theme.INK, icon=icon, width=rest.w)

    def _task(self) -> tuple[str, str, str]:
        """Or how it went: the words, their colour and their icon."""
        if self._just_learned:
            text = _("Learned: {pack}").format(pack=words.pack_name(self.pack))
            return text, theme.GOLD, "full_star"
        if self._is_solved:
            return _("Solved!"), theme.GREEN, "check"
        if self.state.status is Status.FAILED:
            return _("They can beat that"), theme.RED, "close"
        return words.task_text(self._start, self.stage.names), theme.BLUE, "target"

    def _title(self) -> tuple[str, str]:
        if self.puzzle.is_example:
            return _("Worked example"), ""
        if self.pack.idea and not self._shows_idea:
            return _("Which idea fits?"), ""
        number = f"{self.pack.puzzles.index(self.puzzle) + 1}/{len(self.pack.puzzles)}"
        return _("Puzzle") if self.pack.idea else words.pack_name(self.pack), number

    def _draw_rules(self, ui: Ui) -> None:
        """Beside the short hand: a note and the idea, or else two of the other rules' twists."""
        layout, rules = self.stage.layout, self.state.view.rules
        width = layout.width / 2 - _HALF_A_HAND * layout.card_width - 2 * Space.S
        top = layout.bar.bottom + Space.M
        row = pad(FRect(0, top, layout.width, layout.height - top), Space.S)
        row = align(row, height=min(row.h, _CARD_SIZE[1]), anchor="midbottom")
        width = min(width, _CARD_SIZE[0])
        left, _hand, right = columns(row, width, FILL, width)
        if self.pack.idea:
            self._draw_note(ui, left)
            cards = [words.idea_card(self.pack.idea)] * self._shows_idea
        else:
            options = dict.fromkeys((*self.puzzle.twists, *TWISTS[self.puzzle.preset]))
            cards = [rule_card(rules, option, ui.terms) for option in [*options][:2]]
        for card, cell in zip(cards, (right, left), strict=False):
            draw_rule_card(ui, cell, card, self.state.preferences.four_colour)

    def _draw_note(self, ui: Ui, room: FRect) -> None:
        """The names of the twists or, in an example, what the rivals hold."""
        text = " · ".join(twist.name for twist in twists(self._start.rules, ui.terms))
        size = Font.TINY
        if self.puzzle.is_example and not self.state.status.is_over:
            text, size = words.briefing(self._start, self.stage.names), Font.LABEL
        height = ui.paragraph_height(text, room.w - 2 * Space.S, size)
        box = align(room, height=height + 2 * Space.S, anchor="midbottom")
        ui.box(box, theme.PANEL, Radius.BOX, theme.LINE)
        draw_paragraph(ui, pad(box, Space.S), text, size, theme.MUTED)

    def endings(self) -> list[Button]:
        if not self.state.status.is_over:
            return []
        solved = self._is_solved
        choices = [Choice("onward", _("Next puzzle"), self._next)]
        if self._why:
            show = Choice("show_me", _("Show me"), partial(self._show, solved), icon="eye")
            choices.insert(0 if solved else 1, show)
        if not solved:
            choices.append(Choice("retry", _("Try again"), self._try_again, icon="undo"))
        sizes = [_ANSWER_WIDTH] * len(choices)
        _left, *cells, _right = columns(self.stage.layout.bar, FILL, *sizes, FILL, gap=Space.S)
        buttons = [
            Button(c.key, cell, c.label, c.action, icon=c.icon)
            for c, cell in zip(choices, cells, strict=True)
        ]
        return [*buttons[:-1], buttons[-1]._replace(look=Look.PRIMARY, default=True)]

    def top_buttons(self, stay_out: Button | None) -> list[Button]:
        back, room = cut_left(top_bar(self.stack.area), _BACK_WIDTH)
        guide, room = cut_right(room, room.h, Space.S)
        buttons = [
            Button("back", back, _("Back"), self.back, Look.GLASS, "left", Font.LABEL),
            Button("help", guide, _("How to play"), self.how_to_play, Look.GLASS, "help"),
        ]
        if tool := self._tool():
            rect = cut_right(room, _TOOL_WIDTH)[0]
            button = Button(
                tool.key, rect, tool.label, tool.action, Look.GLASS, tool.icon, Font.LABEL
            )
            buttons.append(button._replace(shortcut=Action.HINT))
        return buttons

    def _tool(self) -> Choice | None:
        status = self.state.status
        if status is Status.FAILED and self._why:
            return Choice("answer", _("Show the answer"), partial(self._show, True), icon="eye")
        if status.is_over:
            return None
        if self._guided:
            why = self._advice_why if self.state.view is self._picked_at else None
            return why and Choice(
                "show_me", _("Show me"), partial(self._play_out, why, True), icon="eye"
            )
        if self._tipped or self.state.view is not self._start:
            return Choice("answer", _("Show the move"), self._guide, icon="eye")
        return Choice(
            "tip", _("Give me a tip"), partial(setattr, self, "_tipped", True), icon="hint"
        )

    def _guide(self) -> None:
        self._guided = True
        self._keep(solved=False)

    def _show(self, with_the_answer: bool) -> None:
        self._play_out(self._why, with_the_answer)

    def _play_out(self, why: Explanation | None, with_the_answer: bool) -> None:
        if why:
            text = words.why_text(why, self.stage.names, self.stage.pack)
            self.show_me(why.view, partial(played_out, why, with_the_answer), text)

    def _try_again(self) -> None:
        why = self._why
        self.stack.pop()
        self._again(why.wrong if why and why.view.log == self.mode.start.log else None)

    def _next(self) -> None:
        self.stack.pop()
        self._onward()
