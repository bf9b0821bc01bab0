"""The curtain, with its words and buttons. They depend only on what the whole table knows."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import FRect

from presi_desktop.table import Act
from presi_desktop.table.curtain import Curtain
from presi_desktop.text import _
from presi_desktop.text.table import curtain_heading

from ..art.page_pictures import page_picture
from ..stage.layout import OWN_SEAT_WIDTH, Layout
from ..stage.tween import ease_in_out
from ..toolkit.ui import theme
from ..toolkit.ui.actions import Action
from ..toolkit.ui.canvas import Canvas, centred
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Height, Space, align, cut_left, pad, rows
from ..toolkit.ui.widgets import Button, Look
from .party import draw_call
from .tabletop import Tabletop

_WIDEST = 1200
_PORTRAIT = 52
_LIFT_WIDTH, _CORNER_WIDTH, _TAKE_BACK_WIDTH = 360, 260, 170
_CORNER_ROW = 28
_PALE = "#f1d5d0"
_TRIM = 5
_FOLD = ("#3d0a12", "#6d1420", "#8a1d2a", "#741622", "#4a0c15")


@page_picture(1)
def _velvet(size: tuple[int, int]) -> pygame.Surface:
    columns = len(_FOLD) * max(4, 3 * size[0] // size[1])
    folds = pygame.Surface((columns, 3), depth=32)
    for x in range(columns):
        colour = pygame.Color(_FOLD[x % len(_FOLD)])
        for y, shade in enumerate((0.35, 0.0, 0.3)):
            folds.set_at((x, y), colour.lerp("black", shade))
    return pygame.transform.smoothscale(folds, size)


def curtain_area(layout: Layout) -> FRect:
    top = layout.bar.top + _TRIM / 2
    return FRect(0, top, layout.width, layout.height - top)


def draw_curtain(canvas: Canvas, layout: Layout, curtain: Curtain, slides: bool) -> None:
    slid = ease_in_out(curtain.slid) if slides else 1
    if closed := slid if curtain.down else 1 - slid:
        rect = curtain_area(layout)
        rect.update(0, rect.bottom - rect.h * closed, canvas.area.w, rect.h)
        canvas.picture(_velvet(canvas.pixels(rect).size), rect.center)
        canvas.box(centred(rect.midtop, rect.w, _TRIM), theme.GOLD, 2)


class _Areas(NamedTuple):
    note: FRect
    heading: FRect
    lift: FRect
    left_corner: FRect
    right_corner: FRect


def _areas(layout: Layout) -> _Areas:
    room = pad(curtain_area(layout), Space.S)
    room = align(room, min(room.w, _WIDEST))
    note, _above, heading, buttons, _below = rows(
        room, Height.LARGE, FILL, _PORTRAIT, Height.LARGE, FILL, gap=Space.S
    )
    _seat, note = cut_left(note, 0 if layout.fixed else OWN_SEAT_WIDTH)
    corners = align(room, height=2 * _CORNER_ROW, anchor="midbottom")
    return _Areas(
        note,
        heading,
        align(buttons, _LIFT_WIDTH),
        align(corners, _TAKE_BACK_WIDTH, anchor="midleft"),
        align(corners, _CORNER_WIDTH, anchor="midright"),
    )


def curtain_buttons(top: Tabletop) -> Iterator[Button]:
    """One stands out, and lifts the curtain. The rest are quiet, in the corners."""
    areas, offers, seat = _areas(top.stage.layout), top.state.offers, top.state.curtain.seat
    if seat is not None:
        name, lift = top.stage.names[seat], top.action(Act.LIFT_CURTAIN)
        label = _("I am {name}: show my cards").format(name=name)
        yield Button("lift", areas.lift, label, lift, Look.PRIMARY, "eye", default=True)
        upper, lower = rows(areas.right_corner, FILL, FILL, gap=2)
        # Each names whose turn it would spend.
        for act, key, rect, text, shortcut in (
            (Act.RETURN_SCREEN, "never_mind", lower, _("Never mind"), None),
            (Act.PASS, "pass", upper, _("{name} passes this turn"), Action.PASS),
            (Act.STAY_OUT, "stay_out", lower, _("{name} stays out of this trick"), Action.STAY_OUT),
        ):
            if act in offers:
                button = Button(key, rect, text.format(name=name), top.action(act), Look.GLASS)
                yield button._replace(size=Font.SMALL, shortcut=shortcut)
    if Act.TAKE_BACK in offers:
        yield take_back_button(top, areas.left_corner)._replace(look=Look.QUIET)


def take_back_button(top: Tabletop, rect: FRect) -> Button:
    assert top.state.take_back_for is not None
    whose = _("{name}'s move").format(name=top.stage.names[top.state.take_back_for])
    button = Button("take_back", rect, _("Take it back"), top.action(Act.TAKE_BACK), Look.GLASS)
    return button._replace(icon="undo", size=Font.LABEL, shortcut=Action.UNDO, note=whose)


def draw_curtain_words(canvas: Canvas, top: Tabletop, call: str, icon: str) -> None:
    """`call` is the party's latest, if there is one."""
    state, stage = top.state, top.stage
    areas, seat = _areas(stage.layout), state.curtain.seat
    if call:
        draw_call(canvas, areas.note, call, icon)
    elif seat is not None:
        borrowed = state.sharing.borrower is not None
        why = _("They asked for it out of turn.") if borrowed else _("Everybody else, look away.")
        line = areas.heading.move_to(centery=areas.note.centery)
        draw_label(canvas, line, why, Font.BODY, _PALE, anchor="center")
    text = curtain_heading(state, stage.names, stage.shown.turn)
    if seat is None:
        draw_label(canvas, areas.heading, text, Font.SUBTITLE, _PALE, anchor="center")
        return
    width = _PORTRAIT + Space.M + canvas.text_width(text, Font.DISPLAY, True) + 1
    face, words = cut_left(align(areas.heading, min(width, areas.heading.w)), _PORTRAIT, Space.M)
    stage.profiles.draw_portrait(canvas, stage.seats[seat], seat, face.center, _PORTRAIT)
    draw_label(canvas, words, text, Font.DISPLAY, bold=True)
