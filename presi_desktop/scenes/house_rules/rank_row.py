"""The row of ranks on which powers are given."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.rules import OPTIONS, Card, Rules
from presi_desktop.rules.cards import MISSING_RANKS, RANK_NAMED
from presi_desktop.rules.options import NONE, Group
from presi_desktop.text import _
from presi_desktop.text.cards import rank_label

from ..art.cards import ASPECT
from ..stage.plays import small_face
from ..stage.power_icons import ICONS
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Point
from ..toolkit.ui.form import Control, Role
from ..toolkit.ui.layout import FILL, Icon, Radius, Space, align, columns, cut_top, pad
from ..toolkit.ui.widgets import Ui

POWER_ICONS = {name: ICONS[name] for name, each in OPTIONS.items() if each.group is Group.POWERS}
IN_EVERY_DECK = "7"
_CARD_WIDTH = 38
HEIGHT = _CARD_WIDTH * ASPECT + Icon.SMALL + 3 * Space.XS


def ranks_of(rules: Rules) -> list[str]:
    """The ranks of the deck that can have a power."""
    ranks = [str(value) for value in OPTIONS["turn_rank"].values if value != NONE]
    return [rank for rank in ranks if RANK_NAMED[rank] not in MISSING_RANKS[rules.deck]]


def draw(
    ui: Ui, rect: FRect, rules: Rules, chosen: str, choose: Callable[[str], None], four_colour: bool
) -> None:
    """A card of each rank over the icons of its powers. A click or the arrow keys choose one."""
    ranks = ranks_of(rules)
    cells = dict(zip(ranks, columns(rect, *[FILL] * len(ranks)), strict=True))

    def step(by: int) -> None:
        choose(ranks[(ranks.index(chosen) + by) % len(ranks)])

    def point(at: Point) -> None:
        choose(min(cells, key=lambda rank: abs(cells[rank].centerx - at[0])))

    control = Control("rank", rect, _("Rank"), partial(step, 1), step, point, repeats=True)
    control.role, control.value = Role.TABS, rank_label(RANK_NAMED[chosen], ui.pack)
    ui.declare(control)
    for rank, cell in cells.items():
        if rank == chosen:
            ui.box(cell, theme.GOLD_WASH, Radius.SMALL, theme.GOLD, 2)
        place, powers = cut_top(pad(cell, Space.XS), _CARD_WIDTH * ASPECT, Space.XS)
        card = Card(RANK_NAMED[rank], "S")
        ui.picture(small_face(card, ui.px(_CARD_WIDTH), four_colour, ui.pack), place.center)
        icons = [icon for name, icon in POWER_ICONS.items() if getattr(rules, name) == rank]
        powers = align(powers, min(powers.w, len(icons) * Icon.SMALL))
        for icon, spot in zip(icons, columns(powers, *[FILL] * len(icons)), strict=True):
            ui.icon(icon, spot.center, spot.w, theme.GOLD)
