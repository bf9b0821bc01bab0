"""What the pages of one person's career, puzzles, level and achievements have in common."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.career.exercises import OwnMistake
from presi_desktop.career.puzzle_progress import Chooser
from presi_desktop.rules import Match, Seat
from presi_desktop.storage.history import Saver
from presi_desktop.table.new_matches import StartMatch
from presi_desktop.text import _
from presi_desktop.text.language import percent

from ..seating.people import People
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import Font, Height, Space, align, cut_left, pad, text_rows
from ..toolkit.ui.page import Choice, On, draw_page, footer
from ..toolkit.ui.widgets import Ui
from .catch_up_bar import CatchUpBar

_SIZE = (1120, 540)


class Openers(NamedTuple):
    """The tables and the replay that the pages lead to."""

    start: StartMatch
    resume: Callable[[int], object]
    saved: Callable[[Match, Saver], object]
    play_now: Callable[[Sequence[Seat]], object]  # Play now then keeps these seats.
    watch: Callable[[Match], object]
    puzzles: Callable[[Chooser], object]
    preset: Callable[[], str]  # that the current rules are, or began as
    mistakes: Callable[[Sequence[OwnMistake]], object]


class Foot(NamedTuple):
    """A page's part of the footer."""

    note: str = ""
    buttons: tuple[Choice, ...] = ()


class SoloPage(Scene):
    """While it is open, matches that have not been counted yet are read in the background."""

    title: str  # not yet translated
    lies_on = On.PAPER

    def __init__(self, stack: Stack, people: People, scheduler: Scheduler, opens: Openers) -> None:
        super().__init__(stack)
        self._people = people
        self._scheduler = scheduler
        self._opens = opens
        self._catching_up = CatchUpBar(stack, people.history, scheduler, delay=0)
        self.load()

    def load(self) -> None:
        """Read the history afresh."""
        raise NotImplementedError

    def draw_body(self, ui: Ui, body: FRect) -> Foot:
        raise NotImplementedError

    def uncovered(self) -> None:
        self.load()
        self.form.set_focus(None)

    def unattended(self) -> None:
        self._catching_up.stop()

    def update(self, seconds: float) -> bool:
        further = self._catching_up.update(seconds)
        if further and not self._catching_up.running:
            self.load()
        return further

    def draw(self, ui: Ui) -> None:
        body = draw_page(ui, _(self.title), *_SIZE, on=self.lies_on)
        note, buttons = self.draw_body(ui, body)
        room = footer(ui, body, [Choice("back", _("Back"), self.back)], buttons)
        face, room = cut_left(pad(room, Space.S, 0), Height.SMALL, Space.M)
        self.profiles.draw_portrait(ui, self._people.player, 0, face.center, Height.SMALL)
        if self._catching_up.running:
            words, bar = text_rows(room, Font.LABEL, Font.TINY)
            text = _("Reading your earlier matches: {share}")
            text = text.format(share=percent(self._catching_up.share))
            with ui.unspoken():
                draw_label(ui, words, text, Font.LABEL, theme.MUTED)
            ui.describe(text, live=False)
            self._catching_up.draw(ui, align(bar, height=Space.S))
        else:
            room = align(room, height=ui.paragraph_height(note, room.w, Font.LABEL))
            draw_paragraph(ui, room, note, Font.LABEL, theme.MUTED)
