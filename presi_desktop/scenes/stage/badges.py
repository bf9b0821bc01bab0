"""Badges beside the pile, for effects that last."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text import N_, _
from presi_desktop.text.cards import ranks_name
from presi_desktop.text.events import only_jacks_reverse
from presi_desktop.text.packs import Pack, for_pack

from ..art.suits import suit_colour, suit_icon
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, centred
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Icon, Radius, Space, align, grid, pad, rows, span
from .layout import Layout
from .shown import ShownTable

_WIDTH, _HEIGHT, _LEAST_FOR_TWO_LINES, _ONE_LINE = 128, 58, 46, 30
_JACKS = N_("Jacks")


def demands_weaker(shown: ShownTable) -> bool:
    return shown.to_beat is not None and shown.to_beat.lower


class _Badge(NamedTuple):
    icon: str
    name: str
    detail: str
    fill: str
    ink: str
    border: str | None
    suits: str = ""  # in place of the detail


def _badges(shown: ShownTable, pack: Pack) -> Iterator[_Badge]:
    if shown.revolution or shown.jacks:
        cause = (
            _(for_pack(_JACKS, pack)) if only_jacks_reverse(shown.view.rules) else _("This trick")
        )
        cause = _("Revolution") if shown.revolution else cause
        both = shown.revolution and shown.jacks
        words = (_("Cancelled"), _("High cards win")) if both else (cause, _("Low cards win"))
        yield _Badge("reverse", *words, theme.RED_DEEP, theme.TEXT, theme.RED)
    if shown.lock:
        yield _Badge("lock", _("Suit lock"), "", theme.TEXT, theme.INK, None, shown.lock)
    if shown.to_beat and (shown.bound is not None or demands_weaker(shown)):
        if shown.bound is not None:
            icon, name, detail = "equal", _("Match or miss"), _("Only {ranks}")
        else:
            icon, name, detail = "lower", _("Go lower"), _("Weaker than {ranks}")
        detail = detail.format(ranks=ranks_name(shown.to_beat.combo.rank, pack))
        yield _Badge(icon, name, detail, theme.INK, theme.GOLD, theme.GOLD)


def draw_badges(canvas: Canvas, layout: Layout, shown: ShownTable, style: Preferences) -> None:
    """They keep to the height of the pile. Where that is too little, each has just its detail."""
    if not (badges := list(_badges(shown, canvas.pack))):
        return
    count, room = len(badges), layout.pile_room
    height = min(_HEIGHT, (room.h + Space.XS) / count - Space.XS)
    height = height if height >= _LEAST_FOR_TWO_LINES else min(height, _ONE_LINE)
    at = (layout.centre[0] + layout.flank, room.centery)
    column = centred(at, _WIDTH, span(count, height, Space.XS))
    for badge, rect in zip(badges, grid(column, count, height, gap=Space.XS), strict=True):
        canvas.box(rect, badge.fill, Radius.BOX, badge.border)
        if height >= _LEAST_FOR_TWO_LINES:
            top, rect = rows(pad(rect, 2, Space.XS), FILL, FILL)
            look = Font.SMALL, theme.CLEAR, badge.ink
            canvas.pill(badge.name, top.center, *look, icon=badge.icon, width=top.w)
        if badge.suits:
            _draw_suits(canvas, rect, badge.suits, style.four_colour)
        else:
            draw_label(canvas, pad(rect, Space.XS, 0), badge.detail, Font.SMALL, anchor="center")


def _draw_suits(canvas: Canvas, room: FRect, suits: str, four_colour: bool) -> None:
    row = align(room, min(Icon.LARGE * len(suits), room.w - Space.M))
    for suit, cell in zip(suits, grid(row, len(suits), row.h, across=len(suits)), strict=True):
        size = canvas.px(min(Icon.MEDIUM, cell.w, cell.h))
        colour = suit_colour(suit, four_colour, canvas.pack)
        canvas.picture(suit_icon(suit, size, colour, canvas.pack), cell.center)
