"""Who will pay whom in the next round, as arrows under the line-up."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from presi_desktop.table.round_end import Due
from presi_desktop.text import _
from presi_desktop.text.cards import card_count
from presi_desktop.text.players import Names

from ...art.backs import back
from ...stage.tween import ease_in_out
from ...toolkit.ui import theme
from ...toolkit.ui.canvas import Canvas
from ...toolkit.ui.layout import Font, Space, pad

_LANE, _FIRST_LANE = 27, 24
_BEND, _DOT_STEP = 14, 9
_CARD, _FANNED = 17, 7


def payments_height(dues: Sequence[Due]) -> float:
    return _FIRST_LANE + _LANE * (len(dues) - 0.5) if dues else 0


def due_text(due: Due, names: Names) -> str:
    giver, receiver = names[due.giver], names[due.receiver]
    if due.is_trade:
        text = _("{treasurer} and {secretary} trade a card")
        return text.format(treasurer=giver, secretary=receiver)
    if due.giver == names.you:
        text = _("You will pay {cards} to {receiver}")
    elif due.receiver == names.you:
        text = _("{giver} will pay you {cards}")
    else:
        text = _("{giver} will pay {cards} to {receiver}")
    return text.format(giver=giver, receiver=receiver, cards=card_count(due.count))


def draw_payments(
    canvas: Canvas,
    room: FRect,
    dues: Sequence[Due],
    cards: Mapping[int, FRect],
    names: Names,
    design: str,
    share: float,
) -> None:
    """`cards` are the line-up's, by seat. Somebody who has just sat down has none, and no arrow."""
    for index, due in enumerate(dues):
        text, y = due_text(due, names), room.y + _FIRST_LANE + _LANE * (len(dues) - 1 - index)
        canvas.describe(text)
        path, middle, width = [], room.centerx, room.w
        if due.giver in cards and due.receiver in cards:
            start, end = (_end(cards[seat], seat, due, dues) for seat in (due.giver, due.receiver))
            path, middle, width = _dots(start, end, y), (start.x + end.x) / 2, abs(start.x - end.x)
        fan = _CARD + _FANNED * (due.count - 1)
        fitting = (
            each
            for each in (text, card_count(due.count))
            if canvas.pill_width(each, Font.SMALL) + fan < width - 2 * _BEND
        )
        text = next(fitting, "")
        words = canvas.pill_width(text, Font.SMALL) + Space.XS if text else 0
        label = FRect(0, 0, fan + words, _LANE - 4)
        label.center = middle, y
        shown = path[: round(len(path) * ease_in_out(share))]
        for dot in shown[:-1]:
            if not pad(label, -Space.XS).collidepoint(dot):
                canvas.circle((dot.x, dot.y), 2.4, theme.GOLD)
        if shown[1:]:
            _draw_head(canvas, shown[-1], shown[-2])
            if due.is_trade:
                _draw_head(canvas, shown[0], shown[1])
        if share >= 0.5:
            if text:
                with canvas.unspoken():
                    canvas.pill(text, (middle + (fan + Space.XS) / 2, y), Font.SMALL)
            for card in range(due.count):
                at = label.x + _CARD / 2 + _FANNED * card, y
                canvas.picture(back(canvas.px(_CARD), design), at)


def _end(card: FRect, seat: int, due: Due, dues: Sequence[Due]) -> Vector2:
    """Two arrows at one card lie side by side."""
    here = [each for each in dues if seat in (each.giver, each.receiver)]
    across = Space.XL * (here.index(due) - (len(here) - 1) / 2)
    return Vector2(card.centerx + across, card.bottom + Space.M)


def _dots(start: Vector2, end: Vector2, y: float) -> list[Vector2]:
    """Evenly along a line that goes down to `y`, across, and up again."""
    way = _BEND if end.x > start.x else -_BEND
    line = [start]
    for x, turns in ((start.x + way, range(0, 91, 15)), (end.x - way, range(90, 181, 15))):
        arcs = (Vector2(-1, 0).rotate(-turn) for turn in turns)
        line += [Vector2(x + way * arc.x, y + _BEND * 0.8 * (arc.y - 1)) for arc in arcs]
    line.append(end)
    length = sum(a.distance_to(b) for a, b in pairwise(line))
    step, dots, along = length / round(length / _DOT_STEP), [], 0.0
    for a, b in pairwise(line):
        while along < a.distance_to(b):
            dots.append(a.move_towards(b, along))
            along += step
        along -= a.distance_to(b)
    return [dot for dot in dots if dot.distance_to(end) > step / 2] + [end]


def _draw_head(canvas: Canvas, tip: Vector2, behind: Vector2) -> None:
    way = (tip - behind).normalize() * 7
    canvas.polygon([tip + way.rotate(turn) for turn in (0, 120, 240)], theme.GOLD)
