"""A rule set as a pack of cards in its box."""

from pygame import FRect

from presi_desktop.rules import PRESETS
from presi_desktop.text.rule_sets import preset_picture

from ..stage.plays import draw_plays
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import centred
from ..toolkit.ui.layout import align, cut_bottom, pad
from ..toolkit.ui.widgets import Ui

_ASPECT = 0.66
# A box's front, and its edge.
_COLOURS = (
    ("#b3342e", "#741d19"),
    ("#27609a", "#173c63"),
    ("#6a3f9e", "#422465"),
    ("#23794f", "#144c31"),
    ("#b3601c", "#753c0e"),
    ("#1b7780", "#0f4a50"),
    ("#9c2c5c", "#63193a"),
)
_GILT = "#f3d489"


def draw_pack_box(ui: Ui, room: FRect, preset: str, four_colour: bool) -> None:
    """Three cards that stand for `preset` look out of the top of a box in its colour."""
    whole = align(room, min(room.w, room.h * _ASPECT), min(room.h, room.w / _ASPECT))
    unit, (front, edge) = whole.w / 20, _COLOURS[list(PRESETS).index(preset) % len(_COLOURS)]
    box, _above = cut_bottom(whole, 0.76 * whole.h)
    cards = FRect(whole.x + unit / 2, whole.y, whole.w - unit, 16 * unit)
    with ui.unspoken():
        draw_plays(ui, cards, preset_picture(preset), four_colour, ui.pack)
    ui.box(box, edge, 1.5 * unit, theme.LINE if ui.high_contrast else None)
    face = FRect(box.x, box.y, box.w - 1.4 * unit, box.h - 0.8 * unit)
    ui.box(face, front, 1.5 * unit)
    ui.box(pad(face, 1.6 * unit), None, unit, _GILT, 1.5)
    ui.box(centred(face.center, 11.5 * unit, 11.5 * unit), edge, 5.75 * unit, _GILT, 1.5)
    ui.emblem("president", face.center, 8 * unit)
