"""Show me: the coach plays a move out on a table of her own, and then a worse one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from presi_desktop.rules import Rules, Seat
from presi_desktop.rules.decrees import Decree
from presi_desktop.table.line_player import LinePlayer
from presi_desktop.table.pacing import SPEEDS
from presi_desktop.table.pick import NO_PICK
from presi_desktop.text import _, join_sentences
from presi_desktop.text import show_me as words
from presi_desktop.text.coach import move_label
from presi_desktop.text.language import as_sentence

from ..audio.sound import Sounds
from ..stage.commentary import Commentary
from ..stage.hand import HandLook
from ..stage.layout import OWN_SEAT_WIDTH
from ..stage.open_hands import OpenHands
from ..stage.panels import covered_width, docked_width, draw_title, top_bar
from ..stage.stage import Stage, Staging
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Space,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    pad,
)
from ..toolkit.ui.widgets import Look, Ui
from .coach_note import Note, draw_note, note_panel
from .transport import FASTEST, TRANSPORT_WIDTH, draw_transport
from .watching import WatchedTable

_BACK_WIDTH = 110
_WIDEST_TABS = 640


class ShowMe(WatchedTable):
    def __init__(
        self,
        stack: Stack,
        sounds: Sounds,
        seats: tuple[Seat, ...],
        player: LinePlayer,
        why: str = "",
        hide: Callable[[], object] | None = None,
    ) -> None:
        """`why` is the reason that the lines bear out.

        At a shared screen, `hide` covers the hand below, once this is left unattended and closes.
        """
        super().__init__(stack)
        self.player = player
        self._seats, self._why, self._hide = seats, why, hide
        self._style = replace(stack.preferences, tracker=False, bot_lines=False)
        self._open_hands = OpenHands()
        self._said: Note | None = None
        alone = [seat for seat, who in enumerate(seats) if who.is_human] == [player.view.seat]
        self.stage = Stage(stack, sounds.play, self._staging(), live=alone)
        self._commentary = Commentary(self.stage)

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self.player.view.rules, self.player.view.standing.decrees

    def update(self, seconds: float) -> bool:
        pace, player = max(FASTEST, SPEEDS[self.preferences.speed]), self.player
        was_busy = self.stage.busy
        moved = self.stage.update(seconds, pace * player.haste)
        changed = player.update(seconds / pace, self.stage.busy or self.stack.speech.busy)
        self.stage.present(self._staging())
        return moved or changed or was_busy

    def close(self) -> None:
        self.player.close()

    def unattended(self) -> None:
        if self._hide:
            self.stack.pop()
            self._hide()

    def narrate(self, say: Callable[[str], None], opened: bool) -> None:
        if opened:
            say(_("Left and Right step through the moves. Home and End go to the round's ends."))
        self._commentary.follow(say, self.stage.view)

    def _jump(self, to_end: bool) -> None:
        self._pause_and_step(self.player.length * (1 if to_end else -1))

    def draw(self, ui: Ui) -> None:
        stage, player = self.stage, self.player
        stage.present(self._staging())
        back, room = cut_left(top_bar(ui.area), _BACK_WIDTH, Space.M)
        stage.draw_table(ui)
        if player.line:
            self._open_hands.draw(ui, stage, player.views, player.largest_hand)
        self._draw_bar(ui, stage.layout.bar)
        stage.draw_cards(ui)
        self._draw_coach(ui, note_panel(ui.area, stage.layout))
        ui.button("back", back, _("Back"), self.back, Look.GLASS, icon="left", size=Font.LABEL)
        note = words.hands_note(player.line)
        sign, room = cut_right(room, ui.pill_width(note, Font.LABEL, "eye"), Space.S)
        if not ui.offer_to_notice(room):  # No notice may hide that the hands are guessed.
            draw_title(ui, room, _("Show me"), "")
        with ui.spoken(first=True):
            ui.pill(note, sign.center, Font.LABEL, theme.BLUE, theme.INK, icon="eye")

    def _staging(self) -> Staging:
        window, player = self.stack.area, self.player
        about_to_move = player.line.choice.cards if player.line and not player.at else ()
        return Staging(
            player.view,
            self._seats,
            self._style,
            (window.w - docked_width(window), window.h),
            player.view.seat,
            HandLook(NO_PICK.of(about_to_move)),
            animated=player.stepped,
            covered=covered_width(window),
            open_seats=range(len(player.views)),
        )

    def _pause_and_step(self, by: int) -> None:
        self.stage.settle()
        self.player.step(by)

    def _skip(self) -> None:
        self.stage.settle()
        self.player.skip()

    def _draw_bar(self, ui: Ui, bar: FRect) -> None:
        """Each line has a button, which says how it ends."""
        player, names = self.player, self.stage.names
        _seat, controls, tabs = columns(bar, OWN_SEAT_WIDTH, TRANSPORT_WIDTH, FILL, gap=Space.M)
        draw_transport(
            ui, controls, player.playing, self._pause_and_step, player.toggle, main=False
        )
        tabs = cut_left(tabs, min(tabs.w, _WIDEST_TABS))[0]
        cells = columns(tabs, *[FILL] * len(player.lines), gap=Space.S)
        for which, (line, cell) in enumerate(zip(player.lines, cells, strict=True)):
            ui.button(
                f"line{which}",
                cell,
                move_label(line.start, line.choice, ui.pack),
                partial(player.show, which),
                Look.CHOSEN if which == player.which else Look.PLAIN,
                size=Font.LABEL,
                note=words.result_text(line, player.place_after(which), names),
            )

    def _draw_coach(self, ui: Ui, panel: FRect) -> None:
        player = self.player
        ui.paper(panel)
        row, room = cut_bottom(pad(panel, Space.M), Height.MEDIUM, Space.XS)
        start = player.line.start if player.line else player.view
        if self._said is None or not (player.stepped and self.stage.busy):
            self._said = self._note(ui)  # She remarks on a move once it has been seen.
        draw_note(ui, room, self._said, "", start, self._style, player.which)
        unseen = [n for n in range(len(player.lines)) if n not in (player.which, *player.seen)]
        if not player.has_failed and (self.stage.busy or not player.at_end):
            label = _("Skip to the point") if player.next_highlight else _("Skip to the end")
            ui.button("onward", row, label, self._skip if player.lines else None, default=True)
        elif unseen:
            label, go = _("Now the other move"), partial(player.show, unseen[0])
            ui.button("onward", row, label, go, Look.PRIMARY, default=True)
        else:
            ui.button("onward", row, _("Done"), self.back, Look.PRIMARY, default=True)

    def _note(self, ui: Ui) -> Note:
        player, names = self.player, self.stage.names
        if player.has_failed:
            return Note(_("Sorry!"), _("I could not play that out."))
        if (line := player.line) is None:
            return Note(_("One moment…"), self._why)
        parts = [words.highlight_text(h, names, ui.pack) for h in [player.highlight] if h]
        if player.at_end:
            places = [player.place_after(which) for which in range(len(player.lines))]
            last = player.highlight is not None and player.highlight.after == player.at
            result = as_sentence(words.result_text(line, places[player.which], names))
            parts = [*parts[:last], result, words.moral(player.lines, player.which, places)]
        worse = player.which > 0
        caption = _("The worse move") if worse else _("The better move")
        shown = [(caption if player.lines[1:] else _("The move"), line.choice)]
        text = join_sentences(*parts) if parts else self._why
        return Note(words.basis_name(line), text, theme.RED if worse else theme.GREEN, shown)
