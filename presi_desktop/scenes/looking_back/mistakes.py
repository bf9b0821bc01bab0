"""A mistake as a card: the move that was made beside the better one, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from presi_desktop.coach.report import Graded
from presi_desktop.rules import Move, View
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text import _, join_sentences
from presi_desktop.text.coach import move_label, reason
from presi_desktop.text.review import loss_text, worse_choice

from ..art.cards import ASPECT
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback, Control
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Icon,
    Radius,
    Space,
    columns,
    cut_left,
    cut_right,
    left_of,
    pad,
    right_of,
    rows,
    span,
    text_rows,
)
from ..toolkit.ui.widgets import Ui
from .steps_chart import draw_number

_CARD_WIDTH, _CARD_OVERLAP, _MOST_CARDS = 32, 21, 4


@dataclass(frozen=True)
class Mistake:
    choice: Graded
    view: View
    names: Sequence[str]
    heading: str
    open: Callback


def draw_mistake(ui: Ui, rect: FRect, index: int, mistake: Mistake, style: Preferences) -> None:
    choice, view, better = mistake.choice, mistake.view, mistake.choice.grade.better
    assert better is not None
    why, loss = reason(better, mistake.names, ui.pack), loss_text(choice.grade.loss)
    told = join_sentences(
        worse_choice(view, choice.move, better.move, choice.grade.loss, ui.pack), why
    )
    control = Control(f"flag{index}", rect, mistake.heading, mistake.open, value=told)
    fill = theme.RAISED_HOVER if ui.declare(control, Radius.BOX) else theme.RAISED
    ui.box(rect, fill, Radius.BOX, theme.LINE)
    with ui.unspoken():
        _draw_face(ui, rect, index, mistake, why, loss, style)


def _draw_face(
    ui: Ui, rect: FRect, index: int, mistake: Mistake, why: str, loss: str, style: Preferences
) -> None:
    choice, view, better = mistake.choice, mistake.view, mistake.choice.grade.better
    assert better is not None
    inner = pad(rect, Space.M, Space.S)
    gap = max(0, min(Space.S, (inner.h - 122) / 3))
    header, moves, explanation = rows(inner, Icon.LARGE, _CARD_WIDTH * ASPECT, FILL, gap=gap)
    number, line = cut_left(header, Icon.MEDIUM, Space.S)
    draw_number(ui, index, number.center)
    cost = draw_label(ui, line, loss, Font.LABEL, theme.RED, bold=True, anchor="midright")
    draw_label(ui, left_of(cost, line, Space.S), mistake.heading, bold=True)
    left, right = columns(moves, FILL, FILL, gap=Space.S)
    _draw_move(ui, left, _("You chose"), theme.MUTED, view, choice.move, style)
    _draw_move(ui, right, _("Better"), theme.GREEN, view, better.move, style)
    arrow, words = cut_right(explanation, Icon.SMALL, Space.XS)
    draw_paragraph(ui, words, why, Font.SMALL, theme.MUTED)
    ui.icon("right", arrow.center, Icon.SMALL, theme.GOLD)


def _draw_move(
    ui: Ui, cell: FRect, heading: str, colour: str, view: View, move: Move, style: Preferences
) -> None:
    """A move in words, followed by its cards."""
    cards = move.cards[:_MOST_CARDS]
    _cards, words = cut_right(cell, span(len(cards), _CARD_WIDTH, -_CARD_OVERLAP), Space.S)
    top, bottom = text_rows(words, Font.TINY, Font.LABEL)
    written = draw_label(ui, top, heading, Font.TINY, colour, bold=True)
    written.union_ip(draw_label(ui, bottom, move_label(view, move, ui.pack), Font.LABEL))
    beside = right_of(written, cell, Space.S)
    places = columns(beside, *[_CARD_WIDTH] * len(cards), gap=-_CARD_OVERLAP)
    for card, place in zip(cards, places, strict=True):
        draw_card(ui, card, Pose(*place.center, _CARD_WIDTH), style)
