"""Past and unfinished matches."""

import math
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from presi_desktop.career.catching_up import scanning_job
from presi_desktop.rules import Match
from presi_desktop.storage.history import Entry, History
from presi_desktop.storage.history.origins import first_try_date
from presi_desktop.storage.history.progress import Findings
from presi_desktop.text import N_, _, join_sentences, labelled
from presi_desktop.text.dates import short_date

from ..toolkit.core.failures import Failures
from ..toolkit.core.portraits import KnownProfiles
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.files import choose_file
from ..toolkit.dialogs.messages import confirm
from ..toolkit.ui import theme
from ..toolkit.ui.form import Dimmed
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Icon,
    Radius,
    Space,
    align,
    columns,
    cut_bottom,
    cut_right,
    fitted_rows,
    line_height,
    pad,
    rows,
    span,
    text_rows,
)
from ..toolkit.ui.page import Choice, draw_page, footer, footer_row, header_row
from ..toolkit.ui.widgets import Look, Ui
from .match_summary import bots_level, details, headlines, won_by_a_person
from .opening import MatchLoader, export_match

_ALL, _UNFINISHED = N_("All"), N_("Unfinished")
_PER_PAGE = 7
_MOST_PORTRAITS = 5
_WIDTH = 920
_ROW = 58
_TABS_WIDTH = 300
_PAGER_WIDTH = 220
_DATE_WIDTH = 84
_CONTINUE_WIDTH = 116
_PORTRAIT, _PORTRAIT_OVERLAP = 32, 4
_EMPTY_ICON = 64


class MatchActions(NamedTuple):
    resume: Callable[[int], object]
    watch: Callable[[Match], object]
    review: Callable[[Entry, Match], object]


class HistoryList(Scene):
    def __init__(
        self,
        stack: Stack,
        history: History,
        failures: Failures,
        loader: MatchLoader,
        actions: MatchActions,
    ) -> None:
        super().__init__(stack)
        self._history = history
        self._failures = failures
        self._loader = loader
        self._actions = actions
        self._tab = _ALL
        self._show_page(0)

    def uncovered(self) -> None:
        self._show_page(self._page)

    def draw(self, ui: Ui) -> None:
        body = draw_page(ui, _("History"), _WIDTH, span(_PER_PAGE, _ROW, Space.XS))
        tabs = header_row(body, _TABS_WIDTH)
        ui.tabs("tab", tabs, (_ALL, _UNFINISHED), self._tab, _, self._show_tab, label=_("Matches"))
        for entry, row in zip(
            self._entries, fitted_rows(body, _PER_PAGE, _ROW, Space.XS), strict=False
        ):
            self._draw_row(ui, row, entry)
        if not self._entries:
            _draw_empty(ui, body)
        if self._pages > 1:
            label = _("Page {number} of {count}")
            ui.choice(
                "page",
                align(footer_row(body), _PAGER_WIDTH),
                range(self._pages),
                self._page,
                lambda page: label.format(number=page + 1, count=self._pages),
                self._show_page,
                label=_("Page"),
            )
        browse = partial(choose_file, self.stack, _("Open a match"), self._loader.open_file)
        back = Choice("back", _("Back"), self.back)
        footer(ui, body, [back], [Choice("open", _("Open a file…"), browse, icon="folder")])

    def _draw_row(self, ui: Ui, row: FRect, entry: Entry) -> None:
        ui.box(row, theme.STRIPE, Radius.CONTROL)
        facts = (_name(entry, self.profiles), bots_level(entry), details(entry)[0])
        ui.describe(" · ".join(filter(None, facts)))
        portraits_width = span(_MOST_PORTRAITS, _PORTRAIT, -_PORTRAIT_OVERLAP)
        inner = align(pad(row, Space.M), height=Height.SMALL)
        date, portraits, rest = columns(inner, _DATE_WIDTH, portraits_width, FILL, gap=Space.M)
        words = self._draw_buttons(ui, rest, entry)
        with ui.unspoken():
            _draw_date(ui, date, entry)
            _draw_players(ui, portraits, entry, self.profiles)
            _draw_result(ui, words, entry, self.profiles)

    def _draw_buttons(self, ui: Ui, row: FRect, entry: Entry) -> FRect:
        """Draw a match's buttons at the right end of `row`. Returns the rest of it."""
        watch = partial(self._open, entry, self._watch)
        review = partial(self._open, entry, partial(self._review, entry))
        write = partial(export_match, self.stack, secret=entry.seed_is_secret)
        export = partial(self._open, entry, write)
        tools = [
            ("watch", _("Watch"), watch, "play"),
            (
                "review",
                _("Review"),
                review if entry.rounds else Dimmed(_("No round has been finished yet.")),
                "chart",
            ),
            (
                "export",
                _("Export"),
                export if entry.rounds else Dimmed(_("No round has been finished yet.")),
                "export",
            ),
            ("delete", _("Delete"), partial(self._ask_delete, entry), "trash"),
        ]
        rest, *squares = columns(row, FILL, *[row.h] * len(tools), gap=Space.S)
        if not entry.finished:
            rect, rest = cut_right(rest, _CONTINUE_WIDTH, Space.S)
            key, go_on = f"continue{entry.id}", partial(self._actions.resume, entry.id)
            ui.button(key, rect, _("Continue"), go_on, Look.SUGGESTED, size=Font.LABEL)
            ui.explain(key, _name(entry, self.profiles))
        for (key, label, action, icon), square in zip(tools, squares, strict=True):
            ui.button(f"{key}{entry.id}", square, label, action, icon=icon)
            ui.explain(f"{key}{entry.id}", _name(entry, self.profiles))
        return rest

    def _show_tab(self, tab: str) -> None:
        self._tab = tab
        self._show_page(0)

    def _show_page(self, page: int) -> None:
        history, unfinished = self._history, self._tab == _UNFINISHED
        self._pages = math.ceil(history.count(unfinished) / _PER_PAGE)
        self._page = max(0, min(page, self._pages - 1))
        self._entries = history.entries(_PER_PAGE, self._page * _PER_PAGE, unfinished)

    def _open(self, entry: Entry, then: Callable[[Match], None]) -> None:
        self._loader.open_stored(entry.id, lambda _entry, match: then(match))

    def _watch(self, match: Match) -> None:
        if match.rounds_dealt:
            self._actions.watch(match)

    def _review(self, entry: Entry, match: Match) -> None:
        if match.standing.results:
            self._actions.review(entry, match)

    def _ask_delete(self, entry: Entry) -> None:
        text = _(
            "It will be gone from the history and from everybody's statistics. "
            "Ratings, stars, achievements and daily results stay as they are."
        )
        if first_try_date(entry.origin) and not entry.finished:
            text = join_sentences(text, _("You can still continue this day from Today's deal."))
        title, delete = _("Delete this match?"), partial(self._delete, entry)
        confirm(self.stack, title, f"{_name(entry, self.profiles)}\n{text}", _("Delete"), delete)

    def _delete(self, entry: Entry) -> None:
        """Rounds that have not counted yet do so first."""
        history = self._history

        def delete(findings: list[Findings]) -> None:
            if not findings or history.progress.save(findings) is not None:
                history.delete(entry.id)
            self._failures.report_if_refused()
            self._show_page(self._page)

        scan = scanning_job(history, history.uid(entry.id))
        self._loader.replay_then(lambda _progress: scan(), delete)


def _name(entry: Entry, profiles: KnownProfiles) -> str:
    """What tells a match from the others."""
    return labelled(f"{short_date(entry.updated)} {_hour(entry)}", headlines(entry, profiles)[0])


def _hour(entry: Entry) -> str:
    return time.strftime("%H:%M", time.localtime(entry.updated))


def _draw_empty(ui: Ui, body: FRect) -> None:
    _above, icon, words, _below = rows(body, FILL, _EMPTY_ICON, Font.LARGE, FILL, gap=Space.XL)
    ui.icon("history", icon.center, _EMPTY_ICON, theme.FAINT)
    text = _("Every match that you play is kept here, to go on with or watch again.")
    draw_label(ui, words, text, Font.LARGE, theme.MUTED, anchor="center")


def _draw_date(ui: Ui, cell: FRect, entry: Entry) -> None:
    day, hour = text_rows(cell, Font.LABEL, Font.SMALL)
    draw_label(ui, day, short_date(entry.updated), Font.LABEL, bold=True)
    draw_label(ui, hour, _hour(entry), Font.SMALL, theme.MUTED)


def _draw_result(ui: Ui, cell: FRect, entry: Entry, profiles: KnownProfiles) -> None:
    first, second = text_rows(cell, Font.BODY, Font.SMALL)

    def fitting(texts: list[str], size: float, bold: bool) -> str:
        return next((t for t in texts if ui.text_width(t, size, bold) <= cell.w), texts[-1])

    colour = theme.GOLD if won_by_a_person(entry) else theme.TEXT
    headline = fitting(headlines(entry, profiles), Font.BODY, True)
    draw_label(ui, first, headline, Font.BODY, colour, bold=True)
    draw_label(ui, second, fitting(details(entry), Font.SMALL, False), Font.SMALL, theme.MUTED)


def _draw_players(ui: Ui, cell: FRect, entry: Entry, profiles: KnownProfiles) -> None:
    """Overlapping portraits of the leaders, with the best one on top, over the bots' level."""
    if level := bots_level(entry):
        cell = align(cell, height=_PORTRAIT + line_height(Font.TINY))
        caption, cell = cut_bottom(cell, line_height(Font.TINY))
        draw_label(ui, caption, level, Font.TINY, theme.MUTED)
    leaders = sorted(range(len(entry.seats)), key=entry.places.__getitem__)
    places = columns(cell, *[_PORTRAIT] * _MOST_PORTRAITS, gap=-_PORTRAIT_OVERLAP)
    for seat, place in reversed(list(zip(leaders, places, strict=False))):
        profiles.draw_portrait(ui, entry.seats[seat], seat, place.center, _PORTRAIT)
    if entry.winner is not None:
        ui.emblem("president", pad(places[0], Space.S, Space.XS).topleft, Icon.MEDIUM)
