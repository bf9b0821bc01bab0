"""One choice that gives every bot the same level."""

from collections.abc import Callable, Sequence

from pygame import FRect

from presi_desktop.bots import LEVELS
from presi_desktop.rules import Seat
from presi_desktop.text import _
from presi_desktop.text.players import role_name

from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import Font, Space, align, cut_right
from ..toolkit.ui.widgets import Ui

_WIDTH = 170


def draw_all_bots(
    ui: Ui, row: FRect, seats: Sequence[Seat], set_role: Callable[[int, str], object]
) -> None:
    """Draws nothing for fewer than two bots."""
    bots = [seat for seat, who in enumerate(seats) if not who.is_human]
    if len(bots) < 2:
        return

    def set_all(level: str) -> None:
        for seat in bots:
            if seats[seat].role != level:
                set_role(seat, level)

    def name(level: str) -> str:
        return role_name(level) if level else _("Mixed")

    levels = {seats[seat].role for seat in bots}
    picker, caption = cut_right(align(row, row.w - 2 * Space.XL), _WIDTH, Space.S)
    draw_label(
        ui, caption, _("Set all bots"), Font.LABEL, theme.MUTED, bold=True, anchor="midright"
    )
    ui.choice(
        "all_bots",
        picker,
        LEVELS,
        levels.pop() if len(levels) == 1 else "",
        name,
        set_all,
        label=_("Set all bots"),
    )
