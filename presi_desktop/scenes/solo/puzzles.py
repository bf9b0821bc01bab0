"""The packs of puzzles, what the player has learned, and their own mistakes that have come back."""

import time
from functools import cached_property, partial

from pygame import FRect

from presi_desktop.career.exercises import MOST_DUE, due_mistakes
from presi_desktop.career.habits import HabitSearch
from presi_desktop.career.puzzle_progress import (
    RECENT_TRIES,
    TO_LEARN,
    NextPuzzle,
    PuzzleProgress,
    from_pack,
)
from presi_desktop.coach.puzzles.collection import COURSE, TWISTS, PuzzlePack, pack_of, packs
from presi_desktop.coach.puzzles.ideas import Idea
from presi_desktop.rules import Rules
from presi_desktop.text import N_, _
from presi_desktop.text import puzzles as words
from presi_desktop.text.rule_cards import rule_card
from presi_desktop.text.terms import Terms

from ..house_rules.rule_card import draw_rule_card
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Icon,
    Space,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    fitted_rows,
    grid,
    line_height,
    pad,
)
from ..toolkit.ui.page import Choice, On, draw_binding, header_row, whole
from ..toolkit.ui.parts import draw_rule
from ..toolkit.ui.widgets import Look, Ui
from .puzzle_packs import draw_pack, pack_control
from .solo_page import Foot, SoloPage

_SIDE_WIDTH, _TABS_WIDTH, _TALLEST_CARD = 260, 320, 150
_IDEA_HEIGHT = 124
_ACROSS, _DOWN, _MOST_TWISTS = 5, 2, 3


class PuzzlesPage(SoloPage):
    title = N_("Puzzles")
    lies_on = On.FELT

    _other_rules = False
    pointed_at: PuzzlePack | None = None

    @cached_property
    def search(self) -> HabitSearch:
        return HabitSearch(self._people.history, self._scheduler, self._people.profile_id)

    def load(self) -> None:
        history, profile = self._people.history, self._people.profile_id
        self._progress = PuzzleProgress.of(history, profile)
        self._mistakes = due_mistakes(history, profile, time.time())
        self.pointed_at = None
        self._choose()

    def update(self, seconds: float) -> bool:
        if found := self.search.update():
            self._choose()
        return super().update(seconds) or found

    def close(self) -> None:
        self.search.cancel()

    def _choose(self) -> None:
        self._next = self._suited(self._progress)

    def _suited(self, progress: PuzzleProgress) -> NextPuzzle:
        habit = self.search.habits.costliest
        return progress.suited(time.time(), habit.idea if habit else None, self._opens.preset())

    def draw_body(self, ui: Ui, body: FRect) -> Foot:
        names = {False: _("Ideas"), True: _("Other rules")}
        turn, row = partial(setattr, self, "_other_rules"), header_row(body, _TABS_WIDTH)
        ui.tabs(
            "kind", row, [*names], self._other_rules, names.__getitem__, turn, label=_("Puzzles")
        )
        side, felt = cut_right(whole(body), _SIDE_WIDTH, Space.M)
        shown = [packs()[key] for key in (TWISTS if self._other_rules else COURSE)]
        cells = grid(felt, len(shown), (felt.h - Space.XS) / _DOWN, _ACROSS, Space.XS)
        upcoming = None if self._next.is_mixed else pack_of(self._next.puzzle)
        for pack, cell in zip(shown, cells, strict=True):
            is_next = pack is upcoming
            press = partial(self._opens.puzzles, from_pack(pack))
            draw_pack(ui, cell, pack, self._progress, press, is_next, self.preferences.four_colour)
        pointed_at = (each for each in shown if ui.form.active == pack_control(each))
        self.pointed_at = next(pointed_at, self.pointed_at)
        about = next(
            (pack for pack in (self.pointed_at, upcoming) if pack and pack in shown), shown[0]
        )
        if about.idea:
            self._draw_progress(ui, cut_top(side, Space.S)[1], about.idea)
        else:
            self._draw_twists(ui, side, about)
        start = partial(self._opens.puzzles, self._suited)
        buttons = [Choice("play", _("Next puzzle"), start, Look.PRIMARY, "play")]
        return Foot(words.purpose_text(self._next), tuple(buttons))

    def _draw_twists(self, ui: Ui, room: FRect, pack: PuzzlePack) -> None:
        rules, options = Rules.preset(pack.preset), TWISTS[pack.preset][:_MOST_TWISTS]
        terms = Terms.of(rules, self.preferences)
        name, room = cut_top(room, line_height(Font.TITLE), Space.S)
        ui.heading(words.pack_name(pack), name.center, Font.TITLE, anchor="center", width=name.w)
        cells = fitted_rows(room, len(options), _TALLEST_CARD, Space.S)
        for option, cell in zip(options, cells, strict=True):
            card = rule_card(rules, option, terms)
            draw_rule_card(ui, cell, card, self.preferences.four_colour, pack=terms.pack)

    def _draw_progress(self, ui: Ui, paper: FRect, idea: Idea) -> None:
        """What has been learned, the habits and, where there is room, what `idea` means."""
        ui.paper(paper)
        draw_binding(ui, paper)
        room = cut_top(pad(paper, Space.L, Space.M), Space.S)[1]
        if self._mistakes:
            button, room = cut_bottom(room, Height.MEDIUM, Space.S)
        progress, habits = self._progress, self.search.habits
        if len(progress.tries) >= TO_LEARN or progress.learned:
            room = self._draw_learned(ui, room)
        else:
            text = _(
                "Each puzzle is the end of a round. You must be out before your rivals, and just "
                "one first move makes sure of it."
            )
            room = _draw_entry(ui, room, _("Empty your hand first"), "", text)
        if habit := habits.costliest:
            count = words.habit_count(habit, habits.rounds)
            room = _draw_entry(ui, room, _("Costs you most"), words.habit_name(habit.idea), count)
        if habit := habits.mended:
            name, count = words.habit_name(habit.idea), words.mended_count(habit, habits.rounds)
            room = _draw_entry(ui, room, _("Getting better"), name, count, theme.GREEN)
        if room.h >= _IDEA_HEIGHT:
            card, room = cut_bottom(room, _IDEA_HEIGHT, Space.S)
            with ui.unspoken():  # Its box says as much.
                draw_rule_card(
                    ui, pad(card, -Space.XS, 0), words.idea_card(idea), self.preferences.four_colour
                )
        if not progress.learned:
            text = _("Solve {count} of a pack at the first try, and its idea is yours.")
            _draw_entry(ui, room, _("Earn the stars"), "", text.format(count=TO_LEARN))
        if count_due := len(self._mistakes):
            label = _("Your own mistakes ({count})")
            label = label.format(count=f"{count_due}+" if count_due == MOST_DUE else count_due)
            start = partial(self._opens.mistakes, self._mistakes)
            ui.button("mistakes", button, label, start, Look.SUGGESTED, size=Font.LABEL)

    def _draw_learned(self, ui: Ui, room: FRect) -> FRect:
        learned, results = self._progress.learned, self._progress.results()
        recent, earlier = results[-RECENT_TRIES:], results[-2 * RECENT_TRIES : -RECENT_TRIES]
        heading = _("Ideas learned: {count} of {all}").format(count=len(learned), all=len(COURSE))
        row, room = cut_top(room, line_height(Font.HEADING), Space.XS)
        draw_label(ui, row, heading, Font.HEADING, theme.GOLD, bold=True)
        if not recent:  # The pack was finished before first tries were kept.
            return room
        text = _("Right first time: {count} of your last {all}.")
        if len(earlier) == RECENT_TRIES and sum(recent) > sum(earlier):
            text = _("Right first time: {count} of your last {all}, up from {before}.")
        text = text.format(count=sum(recent), all=len(recent), before=sum(earlier))
        room = draw_paragraph(ui, room, text, Font.SMALL, theme.MUTED, gap=Space.XS)
        row, room = cut_top(room, Icon.MEDIUM + Space.S, Space.S)
        for right, cell in zip(recent, columns(row, *[FILL] * RECENT_TRIES), strict=False):
            at = cell.centerx, cell.y + Icon.MEDIUM / 2
            ui.icon(
                "check" if right else "close", at, Icon.SMALL, theme.GREEN if right else theme.RED
            )
        draw_rule(ui, row)
        return room


def _draw_entry(
    ui: Ui, room: FRect, heading: str, name: str, text: str, colour: str = theme.GOLD
) -> FRect:
    """Draw it if it fits. Returns the room that is left."""
    height = line_height(Font.LARGE) + ui.paragraph_height(text, room.w, Font.SMALL)
    height += ui.paragraph_height(name, room.w, Font.LABEL, True) if name else 0
    if height > room.h:
        return room
    row, room = cut_top(room, line_height(Font.LARGE))
    draw_label(ui, row, heading, Font.LARGE, colour, bold=True)
    if name:
        room = draw_paragraph(ui, room, name, Font.LABEL, bold=True)
    return draw_paragraph(ui, room, text, Font.SMALL, theme.MUTED, gap=Space.M)
