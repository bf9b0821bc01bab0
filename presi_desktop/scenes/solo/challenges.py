"""Challenges: a tab for each, all for whoever plays alone."""

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.storage.history import origins
from presi_desktop.text import N_, _
from presi_desktop.text.language import percent

from ..seating.people import People
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import Font, Height, Space, align, cut_left, pad, text_rows
from ..toolkit.ui.page import Choice, draw_page, footer, header_row
from ..toolkit.ui.widgets import Ui
from .achievements import AchievementsPage
from .career import CareerPage
from .catch_up_bar import CatchUpBar
from .challenge_page import Openers, Page
from .daily import DailyPage
from .puzzles import PuzzlesPage
from .rating import RatingPage

_SIZE = (1120, 540)
_TABS_WIDTH = 660
_CAREER, _DAILY = N_("Career"), N_("Daily deal")


class Challenges(Scene):
    def __init__(
        self, stack: Stack, people: People, scheduler: Scheduler, opens: Openers, origin: str = ""
    ) -> None:
        """It opens at the table or the day of a match's `origin`."""
        super().__init__(stack)
        self._people = people
        day = origins.daily_date(origin)
        self._pages: dict[str, Page] = {
            _CAREER: CareerPage(stack, people, opens, origins.career_key(origin)),
            _DAILY: DailyPage(stack, people, opens, scheduler, day),
            N_("Puzzles"): PuzzlesPage(people, opens),
            N_("Rating"): RatingPage(people, opens),
            N_("Achievements"): AchievementsPage(people, opens),
        }
        self._catching_up = CatchUpBar(stack, people.history, scheduler, delay=0)
        self._show(_DAILY if day else _CAREER)

    @property
    def page(self) -> Page:
        return self._pages[self._tab]

    def uncovered(self) -> None:
        self.page.load()
        self.form.set_focus(None)

    def unattended(self) -> None:
        self._catching_up.stop()

    def update(self, seconds: float) -> bool:
        further = self._catching_up.update(seconds)
        if further and not self._catching_up.running:
            self.page.load()
        return self.page.update() or further

    def draw(self, ui: Ui) -> None:
        body, title = draw_page(ui, _("Challenges"), *_SIZE), _("Challenges")
        tabs = header_row(body, _TABS_WIDTH)
        ui.tabs("tab", tabs, list(self._pages), self._tab, _, self._show, label=title)
        note, buttons = self.page.draw(ui, body)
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

    def _show(self, tab: str) -> None:
        self._tab = tab
        self.page.load()
