"""Badges beside the pile, for effects that last."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.rules.plays import needs_weaker
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text import N_, _
from presi_desktop.text.cards import ranks_name
from presi_desktop.text.packs import for_pack

from ..art.suits import suit_colour, suit_icon
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, centred
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Icon, Radius, Space, align, grid, pad, rows, span
from .layout import Layout
from .shown import ShownTable

_WIDTH, _HEIGHT, _CROWDED_HEIGHT = 128, 58, 50
_JACKS = N_("Jacks")


def demands_weaker(shown: ShownTable) -> bool:
    return bool(shown.pile) and needs_weaker(shown.view.rules, shown.pile[-1].combo)


def draw_badges(canvas: Canvas, layout: Layout, shown: ShownTable, style: Preferences) -> None:
    painters: list[Callable[[FRect], None]] = []
    top = shown.pile[-1].combo if shown.pile else None
    if shown.revolution or shown.jacks:
        painters.append(partial(_draw_reversal, canvas, shown))
    if shown.lock:
        painters.append(partial(_draw_suit_lock, canvas, shown.lock, style.four_colour))
    if top and shown.bound is not None:
        only = _("Only {ranks}").format(ranks=ranks_name(top.rank, canvas.pack))
        painters.append(partial(_draw_demand, canvas, "equal", _("Match or miss"), only))
    elif top and demands_weaker(shown):
        weaker = _("Weaker than {ranks}").format(ranks=ranks_name(top.rank, canvas.pack))
        painters.append(partial(_draw_demand, canvas, "lower", _("Go lower"), weaker))
    count = len(painters)
    height = _HEIGHT if count < 3 else _CROWDED_HEIGHT
    at = (layout.centre[0] + layout.flank, layout.centre[1])
    column = centred(at, _WIDTH, span(count, height, Space.S))
    for paint, badge in zip(painters, grid(column, count, height, gap=Space.S), strict=True):
        paint(badge)


def _draw_demand(canvas: Canvas, icon: str, name: str, detail: str, badge: FRect) -> None:
    canvas.box(badge, theme.INK, Radius.BOX, theme.GOLD)
    top, bottom = rows(pad(badge, 2, Space.S), FILL, FILL)
    canvas.pill(name, top.center, Font.SMALL, theme.INK, theme.GOLD, icon=icon, width=top.w)
    draw_label(canvas, pad(bottom, Space.XS, 0), detail, Font.SMALL, anchor="center")


def _draw_reversal(canvas: Canvas, shown: ShownTable, badge: FRect) -> None:
    if shown.revolution and shown.jacks:
        cause, effect = _("Cancelled"), _("High cards win")
    else:
        cause = _("Revolution") if shown.revolution else _(for_pack(_JACKS, canvas.pack))
        effect = _("Low cards win")
    canvas.box(badge, theme.RED_DEEP, Radius.BOX, theme.RED)
    top, bottom = rows(pad(badge, 2, Space.S), FILL, FILL)
    canvas.pill(cause, top.center, Font.LABEL, theme.RED_DEEP, icon="reverse", width=top.w)
    draw_label(canvas, pad(bottom, Space.XS, 0), effect, Font.SMALL, anchor="center")


def _draw_suit_lock(canvas: Canvas, suits: str, four_colour: bool, badge: FRect) -> None:
    canvas.box(badge, theme.TEXT, Radius.BOX)
    top, bottom = rows(pad(badge, 2, Space.XS), FILL, FILL)
    label = _("Suit lock")
    canvas.pill(label, top.center, Font.SMALL, theme.TEXT, theme.INK, icon="lock", width=top.w)
    row = align(bottom, min(Icon.LARGE * len(suits), bottom.w - Space.M))
    for suit, cell in zip(suits, grid(row, len(suits), row.h, across=len(suits)), strict=True):
        size = canvas.px(min(Icon.MEDIUM, cell.w))
        colour = suit_colour(suit, four_colour, canvas.pack)
        canvas.picture(suit_icon(suit, size, colour, canvas.pack), cell.center)
