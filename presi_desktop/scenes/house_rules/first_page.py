"""The first page of House rules: a tile for each thing that tables most often differ on."""

from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules import Rules, Title
from presi_desktop.text import _, as_sentence
from presi_desktop.text.common_rules import COMMON_RULES, CommonRule, Way
from presi_desktop.text.options import option_label
from presi_desktop.text.players import goal
from presi_desktop.text.rule_sets import idle_note, preset_picture, short_summary
from presi_desktop.text.terms import Terms

from ..stage.plays import draw_plays
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    grid,
    line_height,
    pad,
)
from ..toolkit.ui.widgets import Ui
from .controls import draw_number, draw_set_picker
from .current_rules import CurrentRules

_ACROSS = 3
_POINTS = "target_points"
_PICTURE_SHARES = (
    0.45,
    0.32,
    0.2,
    0.14,
)  # of a tile's width; the largest that leaves room for words
_ROOMY = 150  # the height of a tile that has room for larger text
_EMBLEMS = (*Title, "trophy", "no_entry")


class _Tile(NamedTuple):
    key: str  # of its control
    title: str
    text: str
    picture: str
    changed: bool = False


def draw_first_page(ui: Ui, room: FRect, stack: Stack, current: CurrentRules) -> None:
    def set_points(points: int) -> None:
        current.change({_POINTS: points})

    tiles, rules = _tiles(current, ui.terms), current.rules
    down = -(-len(tiles) // _ACROSS)
    cells = grid(room, len(tiles), (room.h + Space.S) / down - Space.S, _ACROSS, Space.S)
    game, points, *rest = (
        _draw_tile(ui, cell, tile, stack.preferences.four_colour)
        for tile, cell in zip(tiles, cells, strict=True)
    )
    draw_set_picker(ui, game, stack, current.settings, current.choose)
    draw_number(ui, points, _POINTS, rules.target_points, set_points)
    for rule, control in zip(COMMON_RULES, rest, strict=True):
        _draw_control(ui, control, rule, current)
    for tile in tiles:
        ui.explain(tile.key, tile.text)


def _tiles(current: CurrentRules, terms: Terms) -> list[_Tile]:
    rule_set, rules = current.rule_set, current.rules
    usual = Rules.preset(rule_set.preset)

    def of_option(name: str, title: str, text: str, picture: str, changed: bool) -> _Tile:
        in_use = changed or getattr(rules, name) not in (False, "off")
        note = idle_note(rules, name, current.players, terms.pack) if in_use else ""
        return _Tile(name, title, note or text, picture, changed)

    about, changed = as_sentence(goal(rules)), _POINTS in rule_set.changes
    tiles = [
        _Tile(
            "set", _("The game"), short_summary(rule_set, terms), preset_picture(rule_set.preset)
        ),
        of_option(_POINTS, option_label(_POINTS, terms), about, "trophy", changed),
    ]
    for rule in COMMON_RULES:
        way = rule.way_in(rules)
        changed = way != rule.way_in(usual)
        tile = of_option(rule.option, _(rule.title), way.text(terms), way.picture, changed)
        # A way that sets another option in place of the main one is not idle with it.
        tiles.append(tile if rule.option in way.options else tile._replace(text=way.text(terms)))
    return tiles


def _draw_tile(ui: Ui, cell: FRect, tile: _Tile, four_colour: bool) -> FRect:
    """Draws all but the control, and returns its place."""
    ui.box(cell, theme.STRIPE, Radius.BOX, theme.GOLD if tile.changed else theme.LINE)
    control, top = cut_bottom(pad(cell, Space.M, Space.S + 2), Height.SMALL, Space.S)
    large, small = (Font.LARGE, Font.LABEL) if cell.h > _ROOMY else (Font.BODY, Font.TINY)

    def fits(share: float) -> bool:
        width = top.w * (1 - share) - Space.S
        height = line_height(large) + ui.paragraph_height(tile.text, width, small)
        return ui.text_width(tile.title, Font.LABEL, True) <= width and height <= top.h

    shares = _PICTURE_SHARES if ">" in tile.picture else _PICTURE_SHARES[1:]
    picture, words = cut_right(top, top.w * next(filter(fits, shares), shares[-1]), Space.S)
    heading, words = cut_top(words, line_height(large))
    colour = theme.GOLD if tile.changed else theme.TEXT
    with ui.unspoken():
        draw_label(ui, heading, tile.title, large, colour, bold=True)
        draw_paragraph(ui, words, tile.text, small, theme.MUTED)
    _draw_picture(ui, picture, tile.picture, four_colour)
    return control


def _draw_control(ui: Ui, rect: FRect, rule: CommonRule, current: CurrentRules) -> None:
    def take(way: Way) -> None:
        current.change(way.options)

    key, way, label = rule.option, rule.way_in(current.rules), _(rule.title)
    if isinstance(on := getattr(current.rules, key), bool):
        ui.switch(key, rect, on, lambda on: current.change({key: on}), label=label)
    else:
        ui.choice(key, rect, rule.ways, way, lambda each: each.label(ui.terms), take, label=label)


def _draw_picture(ui: Ui, room: FRect, picture: str, four_colour: bool) -> None:
    names = picture.split()
    if names[0] not in _EMBLEMS:
        draw_plays(ui, room, picture, four_colour, ui.pack)
        return
    size = min(room.h * 0.8, room.w / len(names))
    cells = columns(align(room, size * len(names)), *[FILL] * len(names))
    for name, cell in zip(names, cells, strict=True):
        ui.emblem(name, cell.center, size)
