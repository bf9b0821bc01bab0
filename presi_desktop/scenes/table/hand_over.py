"""The words and buttons on the curtain. They depend only on what the whole table knows."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules.legal import may_pass_blind
from presi_desktop.table.staying_out import may_stay_out
from presi_desktop.wording import _

from ..core.portraits import draw_portrait
from ..stage.layout import OWN_SEAT_WIDTH
from ..ui import theme
from ..ui.actions import Action
from ..ui.canvas import Canvas
from ..ui.form import Dimmed
from ..ui.labels import draw_label
from ..ui.layout import FILL, Font, Height, Icon, Radius, Space, align, cut_left, pad, rows
from ..ui.widgets import Button, Look
from .controller import TableController
from .curtain import curtain_area

_WIDEST = 1200
_PORTRAIT = 52
_LIFT_WIDTH, _CORNER_WIDTH, _TAKE_BACK_WIDTH = 360, 260, 170
_CORNER_ROW = 28
_PALE = "#f1d5d0"


class _Areas(NamedTuple):
    note: FRect
    heading: FRect
    lift: FRect
    left_corner: FRect
    right_corner: FRect


def _areas(controller: TableController) -> _Areas:
    layout = controller.stage.layout
    room = pad(curtain_area(layout), Space.S, Space.M)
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


def curtain_buttons(controller: TableController) -> list[Button]:
    """One stands out, and lifts the curtain. The rest are plain words in the corners."""
    areas, curtain = _areas(controller), controller.curtain
    buttons = []
    if curtain.seat is not None:
        name = controller.stage.names[curtain.seat]
        label = _("I am {name}: show my cards").format(name=name)
        lift = controller.lift_curtain if curtain.armed else Dimmed(_("One moment."))
        buttons.append(Button("lift", areas.lift, label, lift, Look.PRIMARY, "eye", default=True))
        if curtain.armed:
            buttons += _without_looking(controller, areas.right_corner, name)
    if controller.may_take_back:
        buttons.append(take_back_button(controller, areas.left_corner)._replace(look=Look.QUIET))
    return buttons


def _without_looking(controller: TableController, corner: FRect, name: str) -> Iterator[Button]:
    """Each names whose turn it would spend."""
    upper, lower = rows(corner, FILL, FILL)
    quiet, table = partial(Button, look=Look.QUIET, size=Font.SMALL), controller.table
    if controller.hot_seat.borrower is not None:
        yield quiet("never_mind", lower, _("Never mind"), partial(controller.lend_screen, None))
        return
    if may_pass_blind(table):
        label = _("{name} passes this turn").format(name=name)
        yield quiet("pass", upper, label, controller.pass_unseen, shortcut=Action.PASS)
    if may_stay_out(table):
        label = _("{name} stays out of this trick").format(name=name)
        stay_out = partial(controller.pass_unseen, stay_out=True)
        yield quiet("stay_out", lower, label, stay_out, shortcut=Action.STAY_OUT)


def take_back_button(controller: TableController, rect: FRect) -> Button:
    assert controller.last_move is not None
    action = controller.take_back if controller.may_take_back else Dimmed(_("One moment."))
    whose = _("{name}'s move").format(name=controller.stage.names[controller.last_move.seat])
    return Button(
        "take_back",
        rect,
        _("Take it back"),
        action,
        Look.GLASS,
        "undo",
        Font.LABEL,
        shortcut=Action.UNDO,
        note=whose,
    )


def draw_curtain_words(canvas: Canvas, controller: TableController, call: str, icon: str) -> None:
    """`call` is the party's latest, if there is one."""
    areas, stage, seat = _areas(controller), controller.stage, controller.curtain.seat
    if call:
        _draw_call(canvas, areas.note, call, icon)
    elif seat is not None:
        borrowed = controller.hot_seat.borrower is not None
        why = _("They asked for it out of turn.") if borrowed else _("Everybody else, look away.")
        line = areas.heading.move_to(centery=areas.note.centery)
        draw_label(canvas, line, why, Font.BODY, _PALE, anchor="center")
    if seat is None:
        draw_label(
            canvas, areas.heading, _meanwhile(controller), Font.SUBTITLE, _PALE, anchor="center"
        )
        return
    again = seat == controller.last_mover and controller.hot_seat.borrower is None
    text = (_("Your turn, {name}") if again else _("Give the screen to {name}")).format(
        name=stage.names[seat]
    )
    width = _PORTRAIT + Space.M + canvas.text_width(text, Font.DISPLAY, True) + 1
    face, words = cut_left(align(areas.heading, min(width, areas.heading.w)), _PORTRAIT, Space.M)
    draw_portrait(canvas, stage.seats[seat], seat, face.center, _PORTRAIT)
    draw_label(canvas, words, text, Font.DISPLAY, bold=True)


def _meanwhile(controller: TableController) -> str:
    stage, hot_seat, table = controller.stage, controller.hot_seat, controller.table
    seat = stage.shown.turn
    if seat is None or not controller.in_round:
        return ""
    name = stage.names[seat]
    if seat == hot_seat.passing:
        if hot_seat.staying_out.has(seat, table):
            return _("{name} is staying out").format(name=name)
        return _("{name} can't answer that").format(name=name)
    return "" if seat in hot_seat.humans else _("{name} is playing…").format(name=name)


def _draw_call(canvas: Canvas, row: FRect, text: str, icon: str) -> None:
    width = Icon.LARGE + Space.M + canvas.text_width(text, Font.TITLE, True) + 2 * Space.XL + 1
    band = align(row, min(width, row.w))
    canvas.box(band, theme.BLUE, Radius.BOX)
    sign, words = cut_left(pad(band, Space.XL, 0), Icon.LARGE, Space.M)
    canvas.icon(icon, sign.center, Icon.LARGE, theme.INK)
    draw_label(canvas, words, text, Font.TITLE, theme.INK, bold=True)
