"""Putting the ranks in order, and taking some out of the pack."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.rules import Card, Rules
from presi_desktop.rules.cards import RANK_SIGNS
from presi_desktop.rules.combos import ladder, ranks_in_play
from presi_desktop.rules.decrees import Decree
from presi_desktop.rules.lists import FEWEST_RANKS, USUAL
from presi_desktop.text import _
from presi_desktop.text.cards import ranks_name

from ..art.cards import ASPECT, face
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Point, centred
from ..toolkit.ui.form import Callback, Control, Dimmed
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Radius, Space, align, columns, pad, rows
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.widgets import Look, Ui
from .current_rules import CurrentRules

_SIZE = (900, 330)
_CARD_WIDTH, _LINE = 60, 22
_EVERY_RANK = ladder(twos_low=False)


class RankOrder(Scene):
    """A card is dragged. With keys, a press picks it up, and left and right then move it."""

    opaque = False

    def __init__(self, stack: Stack, current: CurrentRules) -> None:
        super().__init__(stack)
        self._current = current
        self._ranks = list(ranks_in_play(current.rules))
        self._chosen, self._picked_up = self._ranks[-1], False
        self._pointer: Point = (0, 0)

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self._current.rules, ()

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, _("Order of ranks"), *_SIZE)
        height = _CARD_WIDTH * ASPECT + 2 * Space.S
        help_row, pack, ends, _gap, label, tray = rows(
            body, _LINE, height, _LINE, FILL, _LINE, height, gap=Space.XS
        )
        text = _("Drag the cards into order, and down to take them out.")
        if ui.form.by_keyboard or ui.transcript:
            text = _("Press a card to pick it up, then move it left or right.")
        draw_label(ui, help_row, text, Font.LARGE, theme.MUTED)
        with ui.unspoken():
            draw_label(ui, ends, _("Lowest"), Font.LABEL, theme.MUTED)
            top = _("Highest, under the jokers") if self._current.rules.jokers else _("Highest")
            draw_label(ui, ends, top, Font.LABEL, theme.MUTED, anchor="midright")
            draw_label(ui, label, _("Out of the pack"), Font.LARGE, bold=True)
        ui.box(tray, theme.STRIPE, Radius.BOX, theme.LINE)
        out = [rank for rank in _EVERY_RANK if rank not in self._ranks]
        in_pack = columns(pack, *[FILL] * len(self._ranks), gap=1)
        in_tray = columns(pad(tray, Space.S, 0), *[FILL] * len(_EVERY_RANK), gap=1)
        cells = dict(zip(self._ranks + out, in_pack + in_tray, strict=False))
        for rank, cell in cells.items():
            self._declare(ui, rank, cell, partial(self._drag, rank, pack, label.top))
        for rank in sorted(cells, key=lambda each: each == self._chosen):
            self._draw_card(ui, rank, cells[rank])
        name = ranks_name(self._chosen, ui.pack)
        toggle: Callback = partial(self._move, self._chosen, len(self._ranks))
        action = _("Put back: {ranks}")
        if self._chosen in self._ranks:
            action, toggle = _("Take out: {ranks}"), partial(self._move, self._chosen, None)
            if len(self._ranks) <= FEWEST_RANKS:
                toggle = Dimmed(_("The pack can't be any smaller."))
        left = [
            Choice("toggle", action.format(ranks=name), toggle),
            Choice("usual", _("As usual"), self._reset, Look.QUIET, "reset"),
        ]
        footer(ui, body, left, [Choice("done", _("Done"), self.back, Look.PRIMARY, "check")])

    def _declare(self, ui: Ui, rank: int, cell: FRect, drag: Callable[[Point], None]) -> None:
        def press() -> None:
            self._picked_up = rank != self._chosen or not self._picked_up
            self._chosen = rank

        def step(by: int) -> None:
            self._move(rank, max(0, self._ranks.index(rank) + by))

        held = self._picked_up and rank == self._chosen and rank in self._ranks
        control = Control(_key(rank), cell, ranks_name(rank, ui.pack), press, point=drag)
        control.adjust, control.drags, control.chosen = step if held else None, True, held
        control.value = _("Out of the pack")
        if rank in self._ranks:
            place = self._ranks.index(rank) + 1
            control.value = _("{number} of {count}").format(number=place, count=len(self._ranks))
        ui.declare(control, Radius.SMALL)

    def _draw_card(self, ui: Ui, rank: int, cell: FRect) -> None:
        place = align(cell, _CARD_WIDTH, _CARD_WIDTH * ASPECT)
        if ui.form.held == _key(rank):
            place = centred(self._pointer, *place.size)
        elif self._picked_up and rank == self._chosen:
            place = place.move(0, -Space.S)
        if rank == self._chosen:
            ui.box(pad(place, -3), theme.GOLD, Radius.SMALL + 2)
        picture = face(Card(rank, "S"), ui.px(_CARD_WIDTH), self.preferences.four_colour, ui.pack)
        ui.picture(picture, place.center)

    def _drag(self, rank: int, pack: FRect, tray_top: float, at: Point) -> None:
        self._chosen, self._picked_up, self._pointer = rank, False, at
        count = len({*self._ranks, rank})
        place = max(0, int((at[0] - pack.x) / pack.w * count))
        self._move(rank, None if at[1] > tray_top else place)

    def _move(self, rank: int, place: int | None) -> None:
        """With no place, it leaves the pack."""
        ranks = [each for each in self._ranks if each != rank]
        if place is not None:
            ranks.insert(place, rank)
        if len(ranks) >= FEWEST_RANKS and ranks != self._ranks:
            self._ranks = ranks
            own = " ".join(RANK_SIGNS[each] for each in ranks)
            self._current.change({"ranks": USUAL if ranks == self._usual() else own})

    def _usual(self) -> list[int]:
        return list(ranks_in_play(self._current.rules.changed({"ranks": USUAL})))

    def _reset(self) -> None:
        self._ranks = self._usual()
        self._current.change({"ranks": USUAL})


def _key(rank: int) -> str:
    return f"rank:{RANK_SIGNS[rank]}"
