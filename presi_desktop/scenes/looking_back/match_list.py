"""Past and unfinished matches, on a score pad."""

import math
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from presi_desktop.career.catching_up import scanning_job
from presi_desktop.rules import Match
from presi_desktop.storage.history import Entry, History
from presi_desktop.storage.history.matches import Stored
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
from ..toolkit.ui.form import Callback, Control, Dimmed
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
    cut_top,
    fitted_rows,
    line_height,
    pad,
    text_rows,
)
from ..toolkit.ui.page import Choice, On, draw_page, footer, header_row
from ..toolkit.ui.parts import draw_empty, draw_rule
from ..toolkit.ui.pictures import draw_thing
from ..toolkit.ui.widgets import Look, Ui
from .match_summary import details, headlines, won_by_a_person
from .opening import MatchLoader, export_match

_ALL, _UNFINISHED = N_("All"), N_("Unfinished")
_PER_PAGE = 6
_MOST_FACES = 5
_WIDTH = 960
_ROW = 68
_TABS_WIDTH = 300
_PAGER_WIDTH = 220
_DATE_WIDTH = 84
_FACE, _FACE_STEP = 36, 42


class MatchActions(NamedTuple):
    resume: Callable[[int], object]
    watch: Callable[[Stored, Match], object]
    play: Callback  # a new match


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
        self._chosen: Entry | None = None
        self._show_page(0)

    def uncovered(self) -> None:
        self._show_page(self._page)

    def draw(self, ui: Ui) -> None:
        height = _PER_PAGE * _ROW + Height.LARGE + Space.S
        body = draw_page(ui, _("History"), _WIDTH, height, on=On.SCORE_PAD)
        if self._entries or self._tab == _UNFINISHED:
            tabs, names = header_row(body, _TABS_WIDTH), (_ALL, _UNFINISHED)
            ui.tabs("tab", tabs, names, self._tab, _, self._show_tab, label=_("Matches"))
        browse = partial(choose_file, self.stack, _("Open a match"), self._loader.open_file)
        back = Choice("back", _("Back"), self.back)
        from_file = Choice("open", _("Open a file…"), browse, Look.QUIET, "folder")
        if not (entry := self._chosen):
            title = _("No matches yet") if self._tab == _ALL else _("No unfinished matches")
            text = _("Every match that you play is kept here, to go on with or watch again.")
            play = Choice("play", _("Play now"), self._actions.play, icon="cards")
            draw_empty(ui, body, partial(draw_thing, ui, "score_pad"), title, text, play)
            footer(ui, body, [back], [from_file])
            return
        foot, lines = cut_bottom(cut_top(body, Space.S)[1], Height.SMALL, Space.S)
        rows = fitted_rows(lines, _PER_PAGE, _ROW)
        for row in rows:
            draw_rule(ui, row)
        ui.box(FRect(body.x + _DATE_WIDTH + Space.L, lines.y, 1.5, lines.h), theme.RED, 0)
        for each, row in zip(self._entries, rows, strict=False):
            self._draw_line(ui, pad(row, 0, 2), each)
        self._draw_foot(ui, foot, entry, from_file)
        choices = self._choices(entry)
        footer(ui, body, [back], choices)
        for choice in choices:
            ui.explain(choice.key, _name(entry, self.profiles))

    def _draw_line(self, ui: Ui, row: FRect, entry: Entry) -> None:
        chosen, name = entry == self._chosen, _name(entry, self.profiles)
        control = Control(f"match{entry.id}", row, name, partial(self._press, entry), repeats=True)
        control.chosen, control.about = chosen, details(entry)[0]
        if ui.declare(control) or chosen:
            fill, border = (theme.GOLD_WASH, theme.GOLD_EDGE) if chosen else (theme.STRIPE, None)
            ui.box(row, fill, Radius.CONTROL, theme.GOLD if chosen and ui.high_contrast else border)
        most = min(_MOST_FACES, max(len(each.seats) for each in self._entries))
        sizes = _DATE_WIDTH, most * _FACE_STEP, FILL
        date, faces, words = columns(pad(row, Space.S, 0), *sizes, gap=Space.XL)
        with ui.unspoken():
            _draw_date(ui, date, entry)
            _draw_scores(ui, faces, entry, self.profiles)
            _draw_result(ui, words, entry, self.profiles)

    def _draw_foot(self, ui: Ui, row: FRect, entry: Entry, from_file: Choice) -> None:
        left, middle, right = columns(row, FILL, _PAGER_WIDTH, FILL, gap=Space.S)
        key, label, action, look, icon = from_file
        width = ui.text_width(label, Font.LABEL, True) + 2 * Space.XL
        ui.button(
            key,
            align(left, width, anchor="midleft"),
            label,
            action,
            look,
            icon=icon,
            size=Font.LABEL,
        )
        if self._pages > 1:

            def name(page: int) -> str:
                return _("Page {number} of {count}").format(number=page + 1, count=self._pages)

            pages = range(self._pages)
            ui.choice("page", middle, pages, self._page, name, self._show_page, label=_("Page"))
        if not entry.seed_is_secret:
            deal = _("Deal {number}").format(number=entry.seed)
            with ui.spoken(live=False):
                draw_label(ui, right, deal, Font.SMALL, theme.FAINT, anchor="midright")

    def _choices(self, entry: Entry) -> list[Choice]:
        """What can be done with a match. The last is the usual thing."""
        load = partial(self._loader.open_stored, entry.id)
        export: Callback = partial(load, self._export)
        if not entry.rounds:
            export = Dimmed(_("No round has been finished yet."))
        choices = [
            Choice("delete", _("Delete"), partial(self._ask_delete, entry), Look.QUIET, "trash"),
            Choice("export", _("Export"), export, Look.QUIET, "export"),
            Choice("watch", _("Watch and review"), partial(load, self._watch)),
        ]
        if not entry.finished:
            choices.append(
                Choice("continue", _("Continue"), partial(self._actions.resume, entry.id))
            )
        return [*choices[:-1], choices[-1]._replace(look=Look.PRIMARY)]

    def _press(self, entry: Entry) -> None:
        """The first press chooses a line, and the second opens it."""
        usual = self._choices(entry)[-1]
        if entry == self._chosen and usual.action:
            usual.action()
        else:
            self._chosen, self.form.focus = entry, usual.key

    def _show_tab(self, tab: str) -> None:
        self._tab = tab
        self._show_page(0)

    def _show_page(self, page: int) -> None:
        history, unfinished = self._history, self._tab == _UNFINISHED
        self._pages = math.ceil(history.count(unfinished) / _PER_PAGE)
        self._page = max(0, min(page, self._pages - 1))
        self._entries = history.entries(_PER_PAGE, self._page * _PER_PAGE, unfinished)
        same = (each for each in self._entries if self._chosen and each.id == self._chosen.id)
        self._chosen = next(same, self._entries[0] if self._entries else None)

    def _watch(self, stored: Stored, match: Match) -> None:
        if match.rounds_dealt:
            self._actions.watch(stored, match)

    def _export(self, stored: Stored, match: Match) -> None:
        export_match(self.stack, match, stored.entry.seed_is_secret)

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


def _draw_date(ui: Ui, cell: FRect, entry: Entry) -> None:
    day, hour = text_rows(cell, Font.LABEL, Font.SMALL)
    draw_label(ui, day, short_date(entry.updated), Font.LABEL, bold=True)
    draw_label(ui, hour, _hour(entry), Font.SMALL, theme.MUTED)


def _draw_result(ui: Ui, cell: FRect, entry: Entry, profiles: KnownProfiles) -> None:
    first, second = text_rows(cell, Font.HEADING, Font.SMALL)

    def fitting(texts: list[str], size: float, bold: bool) -> str:
        return next((t for t in texts if ui.text_width(t, size, bold) <= cell.w), texts[-1])

    colour = theme.GOLD if won_by_a_person(entry) else theme.TEXT
    headline = fitting(headlines(entry, profiles), Font.HEADING, True)
    draw_label(ui, first, headline, Font.HEADING, colour, bold=True)
    draw_label(ui, second, fitting(details(entry), Font.SMALL, False), Font.SMALL, theme.MUTED)


def _draw_scores(ui: Ui, cell: FRect, entry: Entry, profiles: KnownProfiles) -> None:
    """The leaders' faces over their points, the best first."""
    leaders = sorted(range(len(entry.seats)), key=entry.places.__getitem__)
    block = align(cell, height=_FACE + line_height(Font.SMALL)).move(0, 2)
    for seat, place in zip(leaders, columns(block, *[_FACE_STEP] * _MOST_FACES), strict=False):
        face, points = cut_top(place, _FACE)
        if leaders[_MOST_FACES:] and seat == leaders[_MOST_FACES - 1]:
            others = f"+{len(leaders) - _MOST_FACES + 1}"
            draw_label(ui, face, others, Font.LARGE, theme.MUTED, bold=True, anchor="center")
            continue
        profiles.draw_portrait(ui, entry.seats[seat], seat, face.center, _FACE)
        won = seat == entry.winner
        colour = theme.GOLD if won else theme.MUTED
        draw_label(
            ui, points, str(entry.scores[seat]), Font.SMALL, colour, bold=True, anchor="center"
        )
        if won:
            ui.emblem("president", (face.x + Space.S, face.y + Space.XS), Icon.LARGE)
