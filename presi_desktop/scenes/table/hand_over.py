"""The words and buttons on the curtain. They depend only on what the whole table knows."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules import Rules
from presi_desktop.rules.legal import may_come_back, may_pass_blind
from presi_desktop.wording import _

from ..core.portraits import draw_portrait
from ..stage.layout import OWN_SEAT_WIDTH
from ..ui import theme
from ..ui.actions import Action
from ..ui.canvas import Canvas
from ..ui.form import Dimmed
from ..ui.labels import draw_label
from ..ui.layout import FILL, Font, Height, Icon, Radius, Space, align, columns, cut_left, pad, rows
from ..ui.widgets import Button, Look
from .controller import TableController
from .curtain import curtain_area

_WIDEST = 880
_PORTRAIT = 52
_LIFT_WIDTH, _PASS_WIDTH, _STAY_OUT_WIDTH, _TAKE_BACK_WIDTH = 360, 120, 240, 170
_APART = 44  # between Pass and the button that lifts the curtain
_PALE = "#f1d5d0"


class _Areas(NamedTuple):
    note: FRect
    corner: FRect
    heading: FRect
    buttons: FRect


def _areas(controller: TableController) -> _Areas:
    layout = controller.stage.layout
    room = pad(curtain_area(layout), Space.L, Space.M)
    room = align(room, min(room.w, _WIDEST + 2 * Space.XL))
    note, _above, heading, buttons, _below = rows(
        room, Height.LARGE, FILL, _PORTRAIT, Height.LARGE, FILL, gap=Space.S
    )
    _seat, note = cut_left(note, 0 if layout.fixed else OWN_SEAT_WIDTH)
    corner = align(heading, _TAKE_BACK_WIDTH, Height.LARGE, "midleft")
    heading = pad(heading, (_TAKE_BACK_WIDTH + Space.L) * bool(controller.last_move), 0)
    return _Areas(note, corner, heading, buttons)


def curtain_buttons(controller: TableController) -> list[Button]:
    areas, curtain, table = _areas(controller), controller.curtain, controller.table
    buttons = [take_back_button(controller, areas.corner)] if controller.last_move else []
    if curtain.seat is None:
        return buttons
    # The buttons keep their places, so that a click meant for Pass never lifts the curtain.
    passing, borrowed = controller.pass_unseen, controller.hot_seat.borrower is not None
    stay_out, pass_rect, lift = _places(areas.buttons, table.rules, borrowed)
    may_pass, waiting = may_pass_blind(table), []
    if borrowed:
        done = partial(controller.lend_screen, None)
        waiting.append(Button("never_mind", pass_rect.union(stay_out), _("Never mind"), done))
    elif pass_rect.w:
        if stay_out.w:
            action = (
                partial(passing, stay_out=True) if may_pass else Dimmed(_("You can't pass now."))
            )
            label = _("Stay out of this trick")
            waiting.append(Button("stay_out", stay_out, label, action, shortcut=Action.STAY_OUT))
        waiting.append(
            Button(
                "pass",
                pass_rect,
                _("Pass"),
                passing if may_pass else Dimmed(_("You can't pass now.")),
                shortcut=Action.PASS,
            )
        )
    label = _("I am {name}: show my cards").format(name=controller.stage.names[curtain.seat])
    waiting.append(
        Button("lift", lift, label, controller.lift_curtain, Look.PRIMARY, "eye", default=True)
    )
    return buttons + [
        each if curtain.armed else each._replace(action=Dimmed(_("One moment.")))
        for each in waiting
    ]


def _places(row: FRect, rules: Rules, borrowed: bool) -> tuple[FRect, FRect, FRect]:
    """Where Stay out, Pass and the lifting button go. One that the rules lack has no width."""
    passes = borrowed or not rules.must_play
    stays_out = passes and (borrowed or may_come_back(rules))
    _left, stay_out, _gap, pass_rect, _apart, lift, _right = columns(
        row,
        FILL,
        _STAY_OUT_WIDTH * stays_out,
        Space.S,
        _PASS_WIDTH * passes,
        _APART * passes,
        _LIFT_WIDTH,
        FILL,
    )
    return stay_out, pass_rect, lift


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
    text = (_("Your turn, {name}") if again else _("Pass the screen to {name}")).format(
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
        if seat in hot_seat.out_of_trick(table):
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
