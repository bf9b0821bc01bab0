"""Past and unfinished matches."""

import math
import time
from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.history import Entry
from presi_desktop.rules import Match, RecordError
from presi_desktop.session.replay import finished_part
from presi_desktop.wording import N_, _, ngettext
from presi_desktop.wording.options import rule_set_label
from presi_desktop.wording.players import seat_names

from ..core.scene import Scene
from ..core.services import Services
from ..dialogs.files import choose_file
from ..dialogs.messages import confirm
from ..replay import ReplayScene, export_match, offer_valid_prefix, open_match_file, replay_then
from ..replay.review import Review
from ..stage.seats import draw_portrait
from ..table import practise, resume
from ..ui import theme
from ..ui.page import Choice, footer, paint_felt, sheet
from ..ui.widgets import Look, Ui

_ALL, _UNFINISHED = N_("All"), N_("Unfinished")
_PAGE = 7
_MOST_PORTRAITS = 5


class HistoryList(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._tab = _ALL
        self._turn_to(0)

    def uncovered(self) -> None:
        self._turn_to(self._page)

    def draw(self, ui: Ui) -> None:
        services = self.services
        paint_felt(ui, services.preferences.cloth)
        body = sheet(ui, _("History"), 920, 62 * _PAGE)
        tabs = FRect(body.right - 300, body.y - 52, 300, 40)
        ui.tabs("tab", tabs, (_ALL, _UNFINISHED), self._tab, _, self._show)
        step = body.h / _PAGE
        for index, entry in enumerate(self._entries):
            self._draw_row(ui, FRect(body.x, body.y + index * step, body.w, step - 5), entry)
        if not self._entries:
            ui.icon("history", (body.centerx, body.centery - 40), 64, theme.FAINT)
            text = _("Every match that you play is kept here, to go on with or watch again.")
            ui.text(
                text,
                (body.centerx, body.centery + 24),
                16,
                theme.MUTED,
                anchor="center",
                width=body.w,
            )
        if self._pages > 1:
            label = _("Page {number} of {count}")
            ui.choice(
                "page",
                FRect(body.centerx - 110, body.bottom + 16, 220, 44),
                range(self._pages),
                self._page,
                lambda page: label.format(number=page + 1, count=self._pages),
                self._turn_to,
            )
        browse = partial(
            choose_file, services, _("Open a match"), partial(open_match_file, services)
        )
        back = Choice("back", _("Back"), self.back)
        footer(ui, body, [back], [Choice("open", _("Open a file…"), browse, icon="folder")])

    def _draw_row(self, ui: Ui, row: FRect, entry: Entry) -> None:
        names, y = seat_names(entry.seats), row.centery
        ui.box(row, theme.STRIPE, 10)
        when = time.localtime(entry.updated)
        ui.text(time.strftime("%Y-%m-%d", when), (row.x + 14, y - 10), 14, bold=True)
        ui.text(time.strftime("%H:%M", when), (row.x + 14, y + 10), 13, theme.MUTED)
        leaders = sorted(range(len(names)), key=lambda s: (s != entry.winner, -entry.scores[s]))
        for place, seat in reversed(list(enumerate(leaders[:_MOST_PORTRAITS]))):
            at = (row.x + 130 + place * 27, y)
            draw_portrait(ui, entry.seats[seat], names[seat], seat, at, 36)
        if entry.winner is not None:
            ui.emblem("president", (row.x + 119, y - 16), 20)
        x, width = row.x + 272, row.w - 272 - (190 if entry.finished else 310)
        colour = theme.GOLD if entry.finished else theme.TEXT
        ui.text(_outcome(entry), (x, y - 10), 15, colour, bold=True, width=width)
        ui.text(_details(entry), (x, y + 11), 12.5, theme.MUTED, width=width)
        if not entry.finished:
            rect = FRect(row.right - 302, y - 19, 116, 38)
            go_on = partial(resume, self.services, entry.id)
            ui.button(f"continue{entry.id}", rect, _("Continue"), go_on, Look.CHOSEN, size=14)
        watch = partial(self._open, entry, partial(self._watch, entry))
        review = partial(self._open, entry, partial(self._review, entry))
        export = partial(self._open, entry, partial(export_match, self.services))
        buttons = [
            ("watch", _("Watch"), watch, "play"),
            ("review", _("Review"), review if entry.rounds else None, "chart"),
            ("export", _("Export"), export if entry.rounds else None, "export"),
            ("delete", _("Delete"), partial(self._ask_delete, entry), "trash"),
        ]
        for index, (key, label, action, icon) in enumerate(buttons):
            rect = FRect(row.right - 178 + index * 44, y - 19, 38, 38)
            ui.button(f"{key}{entry.id}", rect, label, action, icon=icon)

    def _show(self, tab: str) -> None:
        self._tab = tab
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        history, unfinished = self.services.history, self._tab == _UNFINISHED
        self._pages = math.ceil(history.count(unfinished) / _PAGE)
        self._page = max(0, min(page, self._pages - 1))
        self._entries = history.entries(_PAGE, self._page * _PAGE, unfinished)

    def _open(self, entry: Entry, then: Callable[[Match], None]) -> None:
        try:
            read = self.services.history.load(entry.id).read_record
        except RecordError as error:
            offer_valid_prefix(self.services, error)
        else:
            replay_then(self.services, lambda progress: Match.from_record(read(), progress), then)

    def _watch(self, entry: Entry, match: Match) -> None:
        if match.view(None).log:
            play_on = partial(practise, self.services, entry.rules_name)
            self.services.stack.push(ReplayScene(self.services, match, practise=play_on))

    def _review(self, entry: Entry, match: Match) -> None:
        if match.standing.results:
            play_on = partial(practise, self.services, entry.rules_name)
            self.services.stack.push(Review(self.services, finished_part(match), play_on))

    def _ask_delete(self, entry: Entry) -> None:
        def delete() -> None:
            self.services.history.delete(entry.id)
            self.services.report_if_refused()
            self._turn_to(self._page)

        text = _("It will be gone from the history and from everybody's statistics.")
        confirm(self.services, _("Delete this match?"), text, _("Delete"), delete)


def _outcome(entry: Entry) -> str:
    if entry.winner is None:
        return _("Unfinished, in round {number}").format(number=entry.rounds + 1)
    text = ngettext("{name} won in {count} round", "{name} won in {count} rounds", entry.rounds)
    return text.format(name=seat_names(entry.seats)[entry.winner], count=entry.rounds)


def _details(entry: Entry) -> str:
    count = len(entry.seats)
    parts = [
        _("Practice") if entry.practice else _("Assisted") if entry.assisted else "",
        ngettext("{count} player", "{count} players", count).format(count=count),
        _("Deal {number}").format(number=entry.seed),
        rule_set_label(entry.rules_name),
    ]
    return " · ".join(filter(None, parts))
