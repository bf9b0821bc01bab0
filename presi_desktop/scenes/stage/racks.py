"""Where each open hand stands: in rows that overlap, in a rack above its seat's name plate."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from ..art.cards import ASPECT
from ..toolkit.ui.layout import Space
from .layout import CEILING, LARGE_INDEX_SHARE, Layout

_BESIDE_FLANK = 66  # half the width of the badges, which are wider than the swept cards
_HALF_LEFTOVERS = 1.6  # in their cards' widths
_LARGEST_CARD = 0.76  # of a card on the pile
_MOST_ROWS = 4
# In card widths, how far down an index reaches.
_INDEX_DEPTH, _LARGE_INDEX_DEPTH = 0.53, 0.82
_LOOSEST = 0.27  # in card widths, the step between cards where there is room to spare


class Rack(NamedTuple):
    """A hand's place. The cards' corners are measured from the top left of `rect`."""

    rect: FRect
    card_width: float
    corners: tuple[tuple[float, float], ...]


def rack(layout: Layout, seat: int, count: int, most: int) -> Rack:
    """Place `count` cards, at the size that suits a round whose largest hand has `most`."""
    width = _card_width(layout, most)
    room = _best_room(layout, seat, most)
    across = 1 + math.floor((room.w - width) / (layout.index_share * width) + 1e-3)
    down = math.ceil(count / across)
    across = math.ceil(count / down)
    step = min(max(_LOOSEST, layout.index_share) * width, (room.w - width) / max(1, across - 1))
    drop = _index_depth(layout) * width
    rect = FRect(0, 0, width + step * (across - 1), min(room.h, drop * (down - 1) + width * ASPECT))
    rect.midbottom = layout.seats[seat][0], room.bottom
    corners: list[tuple[float, float]] = []
    for row in range(down):
        size = (count + down - 1 - row) // down  # A row that is a card short is spread wider.
        corners += [((rect.w - width) * at / max(1, size - 1), drop * row) for at in range(size)]
    return Rack(rect.clamp(room), width, tuple(corners))


def plate(layout: Layout, seat: int) -> FRect:
    """The area of a seat's name plate and tag."""
    return layout.plate(seat).union(layout.tags(seat))


@lru_cache(maxsize=4)
def _card_width(layout: Layout, most: int) -> float:
    rooms = (_best_room(layout, seat, most) for seat in layout.seated)
    return min(_widest_card(layout, room, most) for room in rooms)


def _widest_card(layout: Layout, room: FRect, count: int) -> float:
    """The width at which `count` cards in `room` still show every index."""
    widths = (
        min(
            room.w / (1 + layout.index_share * (math.ceil(count / down) - 1)),
            room.h / (_index_depth(layout) * down),
        )
        for down in range(1, _MOST_ROWS + 1)
    )
    return min(max(widths), _LARGEST_CARD * layout.pile_width)


@lru_cache(maxsize=32)
def _best_room(layout: Layout, seat: int, count: int) -> FRect:
    return max(_rooms(layout, seat), key=lambda room: _widest_card(layout, room, count))


def _rooms(layout: Layout, seat: int) -> list[FRect]:
    """The free areas above a seat's plate. One at the side may be low and wide, or narrow."""
    along_top = _rooms_along_top(layout)
    if seat in along_top:
        return [along_top[seat]]
    own, ceiling = plate(layout, seat), CEILING
    plates = [plate(layout, other) for other in layout.seated]
    leftovers = _HALF_LEFTOVERS * layout.leftovers.width * layout.has_leftovers
    reach = layout.centre[0] - layout.flank - max(_BESIDE_FLANK, leftovers)
    on_left = own.centerx < layout.centre[0]
    above = [other for other in (*plates, *along_top.values()) if other.y < own.y]
    insets = [other.left if on_left else layout.free_width - other.right for other in above]
    rooms = []
    for inner in (reach, *(inset - Space.XS for inset in insets if own.w < inset < reach)):
        room = FRect(Space.S if on_left else layout.free_width - inner, 0, inner - Space.S, own.y)
        top = max([ceiling, *(other.bottom for other in above if other.colliderect(room))])
        rooms.append(FRect(room.x, top, room.w, own.y - top))
    return rooms


def _rooms_along_top(layout: Layout) -> dict[int, FRect]:
    plates = {seat: layout.plate(seat) for seat in layout.seated}
    floor = min(each.y for each in plates.values())
    middles = {seat: each.centerx for seat, each in plates.items() if each.y == floor}
    xs = sorted(middles.values())
    # A seat at the side that sits as high as this needs the corner for its own hand.
    high = (layout.figure(seat).top < floor for seat in plates if seat not in middles)
    corner = min(each.right for each in plates.values()) if any(high) else 0
    gaps = (b - a for a, b in pairwise(xs))
    width = min(layout.free_table.w / 2, 2 * (xs[0] - corner), *gaps) - Space.S
    return {
        seat: FRect(x - width / 2, CEILING, width, floor - CEILING) for seat, x in middles.items()
    }


def _index_depth(layout: Layout) -> float:
    return _LARGE_INDEX_DEPTH if layout.index_share == LARGE_INDEX_SHARE else _INDEX_DEPTH
