"""What a lesson keeps in sight beside the hand: the order of ranks, or the race for points."""

from pygame import FRect

from presi_desktop.rules import Card
from presi_desktop.rules.cards import TWO
from presi_desktop.text import _, join_items
from presi_desktop.text.cards import ranks_name
from presi_desktop.text.players import goal

from ..art.cards import ASPECT
from ..stage.layout import Layout
from ..stage.sprites import draw_card
from ..stage.stage import Stage
from ..stage.tween import Pose
from ..toolkit.ui import charts, theme
from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Icon, Radius, Space, align, columns, cut_top, pad, rows

_RANKS = tuple(Card(rank, "CDSH"[rank % 4]) for rank in range(3, TWO + 1))
_WIDEST, _TALLEST = 400, 150
_HALF_A_HAND = 1.7  # in card widths, for the six cards that a lesson deals at most
_HEADING = 18
_NAME_WIDTH, _POINTS_WIDTH = 72, 24
_BAR = 10


def corner(layout: Layout) -> FRect:
    right = layout.width / 2 - _HALF_A_HAND * layout.card_width - Space.S
    room = FRect(Space.S, layout.hand_top, right - Space.S, 0)
    room.h = layout.height - Space.S - room.y
    return align(room, min(room.w, _WIDEST), min(room.h, _TALLEST), "midright")


def draw_ranks(canvas: Canvas, stage: Stage) -> None:
    heading, room = _draw_box(canvas, stage.layout)
    weakest, strongest = _("Weakest"), _("Strongest")
    with canvas.unspoken():
        draw_label(canvas, heading, weakest, Font.SMALL, theme.MUTED, bold=True)
        draw_label(canvas, heading, strongest, Font.SMALL, theme.GOLD, bold=True, anchor="midright")
    canvas.icon("right", heading.center, Icon.SMALL, theme.MUTED)
    order = join_items(ranks_name(card.rank, canvas.pack) for card in _RANKS)
    canvas.describe(
        _("From the weakest to the strongest: {ranks}.").format(ranks=order), live=False
    )
    gaps = len(_RANKS) - 1
    width = min(room.h / ASPECT, room.w / (1 + gaps * stage.layout.index_share))
    for index, card in enumerate(_RANKS):
        x = room.x + width / 2 + index * (room.w - width) / gaps
        draw_card(canvas, card, Pose(x, room.centery, width), stage.preferences)


def draw_points(canvas: Canvas, stage: Stage) -> None:
    heading, room = _draw_box(canvas, stage.layout)
    view = stage.shown.view
    draw_label(canvas, heading, goal(view.rules), Font.LABEL, theme.GOLD, bold=True)
    for seat, row in enumerate(rows(room, *[FILL] * view.players)):
        name, bar, figure = columns(row, _NAME_WIDTH, FILL, _POINTS_WIDTH, gap=Space.S)
        points = view.standing.scores[seat]
        colour = theme.GOLD if seat == view.seat else theme.MUTED
        draw_label(canvas, name, stage.names.label(seat), Font.LABEL)
        charts.bar(canvas, align(bar, height=_BAR), points / view.rules.target_points, colour)
        draw_label(canvas, figure, str(points), Font.LABEL, colour, bold=True, anchor="midright")


def _draw_box(canvas: Canvas, layout: Layout) -> tuple[FRect, FRect]:
    """Returns the room for a heading, and the room under it."""
    box = corner(layout)
    canvas.box(box, theme.PANEL, Radius.BOX, theme.LINE)
    return cut_top(pad(box, Space.S), _HEADING, Space.XS)
