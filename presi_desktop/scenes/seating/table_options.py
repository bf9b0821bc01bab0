"""The paper beside the table: the rules in their box, and the table's own choices."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.storage.settings.preferences import PREFERENCES
from presi_desktop.storage.settings.rule_sets import RuleSet
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import _
from presi_desktop.text.preferences import choice_label, preference_help, preference_label

from ..house_rules.pack_box import draw_pack_box
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback, Control, Role
from ..toolkit.ui.labels import draw_caption, draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Anchor,
    Font,
    Height,
    Icon,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    cut_right,
    line_height,
    pad,
    rows,
    text_rows,
)
from ..toolkit.ui.page import whole
from ..toolkit.ui.widgets import Look, Ui

PAGE_SIZE = (1120, 540)
TICK_HEIGHT = 44
PARTY_HEIGHT = line_height(Font.LABEL) + Space.XS + Height.SMALL
_PAPER_WIDTH = 296
_UPRIGHT_FROM = 220  # the height from which the box stands over its name, and not beside it


def split_page(ui: Ui, body: FRect) -> tuple[FRect, FRect]:
    """Draw the paper. Returns the room for the table, and the room on the paper."""
    paper, table = cut_right(whole(body), _PAPER_WIDTH, Space.L)
    ui.paper(paper)
    return table, pad(paper, Space.L, Space.M)


def draw_rules(ui: Ui, box: Control, rule_set: RuleSet, about: list[str]) -> None:
    """The `box`'s value is the rules' name. Under it goes the first text `about` them that fits."""
    hovered, inner = ui.declare(box), pad(box.rect, Space.XS)
    ui.box(box.rect, theme.GOLD_WASH if hovered else None)
    if upright := inner.h >= _UPRIGHT_FROM:
        sizes = line_height(Font.TITLE), 2 * line_height(Font.SMALL)
        picture, name, words = rows(inner, FILL, *sizes, gap=Space.XS)
    else:
        picture, beside = cut_left(inner, min(0.66 * inner.h, inner.w / 3), Space.M)
        beside = align(beside, height=min(beside.h, 7 * Font.SMALL))
        name, words = rows(beside, line_height(Font.TITLE), FILL)
    draw_pack_box(ui, picture, rule_set)
    fitting = (
        text for text in about if ui.paragraph_height(text, words.w, Font.SMALL) <= words.h + 1
    )
    anchor: Anchor = "center" if upright else "midleft"
    ui.explain(box.key, about[0])
    with ui.unspoken():
        size = Font.TITLE if ui.text_width(box.value, Font.TITLE, True) <= name.w else Font.LARGE
        draw_label(ui, name, box.value, size, theme.GOLD, bold=True, anchor=anchor)
        draw_paragraph(ui, words, next(fitting, ""), Font.SMALL, theme.MUTED, centre=upright)


def draw_tick(
    ui: Ui, key: str, row: FRect, label: str, note: str, on: bool, change: Callable[[bool], object]
) -> None:
    """A box to tick, with a line about what it does."""
    tick = Control(key, row, label, lambda: change(not on), lambda by: change(by > 0), repeats=True)
    tick.role, tick.value, tick.about = Role.SWITCH, _("On") if on else _("Off"), note
    ui.box(row, theme.GOLD_WASH if ui.declare(tick) else None)
    margin, words = cut_left(pad(row, Space.XS, 0), Icon.LARGE, Space.S)
    square = align(margin, height=margin.w)
    ui.box(square, theme.GOLD if on else theme.WELL, Radius.SMALL, theme.FAINT, 1.5)
    if on:
        ui.icon("check", square.center, Icon.SMALL, theme.ON_GOLD)
    title, under = text_rows(words, Font.LARGE, Font.TINY)
    with ui.unspoken():
        draw_label(ui, title, label, Font.LARGE, bold=True)
        draw_label(ui, under, note, Font.TINY, theme.MUTED)


def draw_party(ui: Ui, room: FRect, settings: SettingsStore, open_settings: Callback) -> None:
    """The party mode of this match alone."""
    label, name = preference_label("party"), partial(choice_label, pack=ui.pack)
    row = draw_caption(ui, room, label)
    tabs, more = columns(row, FILL, row.h)
    modes, mode = list(map(str, PREFERENCES["party"].values)), settings.preferences.party
    ui.tabs("party", tabs, modes, mode, name, settings.party_for_now, label=label)
    ui.set_topic(None)  # These tabs turn no page.
    ui.explain("party", preference_help("party"))
    ui.button(
        "party_settings", more, _("Party settings"), open_settings, Look.QUIET, icon="settings"
    )
