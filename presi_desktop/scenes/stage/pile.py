"""The trick so far: the play to beat and, smaller and to its left, every card played before it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count, islice
from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules import Card
from presi_desktop.rules.events import Played
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text.cards import rank_sign

from ..art.cards import ASPECT
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, centred
from ..toolkit.ui.layout import Font, Space
from .layout import Layout
from .shown import ShownTable
from .sprites import draw_card, draw_earlier_card
from .tiles import draw_tile
from .tween import Pose

# In widths of the play to beat: an earlier card, and the tiles that stand for cards in a crowd.
_EARLIER, _TILES = 0.66, (0.32, 0.25, 0.19)
_LOW_ROOM = 0.84  # an earlier card, where a hint leaves little height
_SMALLEST_TILE = 15
_LOOSEST = 0.4  # the step between the cards to beat, in their widths
_MOST_ROOM = 0.62  # that they take from the earlier plays
_BETWEEN_PLAYS, _BETWEEN_TILES = 0.22, 0.3  # in the widths of the earlier cards
_OVER, _OVER_REACH, _SEE_THROUGH = 0.3, 0.7, 0.62  # a transparent play's start, spread and alpha
_STAGGER = 0.09  # Plays lie high and low in turn, so that two don't read as one set.


class PilePlaces(NamedTuple):
    """A pose for each card, play by play. In a trick too long to show, the oldest have none."""

    earlier: tuple[tuple[Pose, ...], ...]
    top: tuple[Pose, ...]
    tiled: bool
    over: tuple[tuple[Pose, ...], ...] = ()  # transparent plays that lie on the one to beat

    @property
    def latest(self) -> tuple[Pose, ...]:
        return self.over[-1] if self.over else self.top


def places_of(layout: Layout, plays: Sequence[Played]) -> PilePlaces:
    solid = max(index for index, play in enumerate(plays) if not play.transparent) + 1
    sizes = tuple(play.combo.size for play in plays)
    places = _places(layout, sizes[:solid])
    if not sizes[solid:]:
        return places
    (x, y, width, _angle), step = places.top[-1], min(0.3, _OVER_REACH / sum(sizes[solid:]))
    poses = (
        Pose(x + (_OVER + step * n) * width, y + 0.06 * width, 0.88 * width, -9) for n in count()
    )
    return places._replace(over=tuple(tuple(islice(poses, size)) for size in sizes[solid:]))


def cards_on(layout: Layout, plays: Sequence[Played]) -> list[tuple[Card, Pose]]:
    """Each card that is in sight and its pose, oldest first."""
    earlier, top, _tiled, over = places_of(layout, plays)
    return [
        pair
        for play, poses in zip(plays, (*earlier, top, *over), strict=True)
        for pair in zip(play.combo.cards, poses, strict=False)
    ]


@lru_cache(maxsize=8)
def _places(layout: Layout, sizes: tuple[int, ...]) -> PilePlaces:
    room, (*before, size), share = layout.pile_room, sizes, layout.index_share + 0.03
    widest = room.w * (_MOST_ROOM if before else 1)
    largest = layout.fitted_width
    width = min(largest, widest / (1 + share * (size - 1)))
    step = min(_LOOSEST * width, (widest - width) / max(1, size - 1))
    across = width + step * (size - 1)
    beside = room.w - across - Space.M
    earlier = _in_a_row(before, min(_EARLIER * layout.pile_width, _LOW_ROOM * largest), share)
    if tiled := _extent(earlier) > beside:
        earlier = _in_tiles(before, layout.pile_width, FRect(0, 0, beside, room.h))
    # The play to beat leaves the centre only as far as the others need.
    left = max(layout.centre[0] - across / 2, room.x + _extent(earlier) + Space.M * bool(before))
    left = min(left, room.right - across)
    shift, middle, fan = left - Space.M - _extent(earlier), (size - 1) / 2, min(3, 6 / size)
    return PilePlaces(
        tuple(
            tuple(pose._replace(x=pose.x + shift, y=pose.y + room.centery) for pose in play)
            for play in earlier
        ),
        tuple(
            Pose(left + width / 2 + step * index, room.centery, width, (middle - index) * fan)
            for index in range(size)
        ),
        tiled,
    )


def _extent(plays: list[list[Pose]]) -> float:
    return max((pose.x + pose.width / 2 for play in plays for pose in play), default=0)


def _in_a_row(sizes: Sequence[int], width: float, share: float) -> list[list[Pose]]:
    plays, x = [], width / 2
    for depth, size in enumerate(sizes):
        y = _STAGGER * width * (-1) ** depth
        plays.append([Pose(x + share * width * index, y, width) for index in range(size)])
        x += (share * size + _BETWEEN_PLAYS) * width
    return plays


def _in_tiles(sizes: Sequence[int], pile_width: float, room: FRect) -> list[list[Pose]]:
    """The largest tiles that fit, in rows that read like text."""
    widths = [max(_SMALLEST_TILE, share * pile_width) for share in _TILES]
    for dropped in range(len(sizes)):
        for width in widths[-1:] if dropped else widths:
            if plays := _wrapped(sizes[dropped:], width, room):
                return [*([] for _ in range(dropped)), *plays]
    return [[] for _ in sizes]


def _wrapped(sizes: Sequence[int], width: float, room: FRect) -> list[list[Pose]] | None:
    """A play is split between rows only if it is longer than one."""
    plays: list[list[Pose]] = []
    x, y, step, drop = 0.0, 0.0, width + 1, width * ASPECT + 3
    for size in sizes:
        plays.append([])
        for index in range(size):
            needs = size * step if index == 0 and size * step <= room.w else step
            if x and x + needs - 1 > room.w:
                x, y = 0, y + drop
            plays[-1].append(Pose(x + width / 2, y, width))
            x += step
        x += _BETWEEN_TILES * width
    if y + width * ASPECT > room.h:
        return None
    return [[pose._replace(y=pose.y - y / 2) for pose in play] for play in plays]


def draw_pile(canvas: Canvas, layout: Layout, shown: ShownTable, style: Preferences) -> None:
    if not shown.pile:
        room = layout.pile_room
        place = centred((layout.centre[0], room.centery), layout.fitted_width, room.h)
        canvas.box(place, "#00000018", 9, "#ffffff30", 1.5)
        return
    if shown.pile_in_flight:
        return
    plays = [*shown.pile, *filter(None, [shown.arriving])]
    (earlier, top, tiled, over), cards = places_of(layout, plays), cards_on(layout, plays)
    to_beat, first = plays[len(earlier)], sum(map(len, earlier))
    if not all(earlier):
        canvas.text("…", layout.pile_room.midleft, Font.LARGE, bold=True, anchor="midright")
    for card, pose in cards[:first]:
        if tiled:
            rect, sign = (
                centred(pose[:2], pose.width, pose.width * ASPECT),
                rank_sign(card.rank, canvas.pack),
            )
            draw_tile(canvas, rect, sign, card.suit, style.four_colour, faded=True)
        else:
            draw_earlier_card(canvas, card, pose, pose.width, style)
    if shown.arriving is to_beat:
        return
    for card, pose in zip(to_beat.combo.cards, top, strict=True):
        draw_card(canvas, card, pose, style)
    for card, rank, pose in zip(to_beat.combo.cards, to_beat.combo.ranks, top, strict=True):
        if card.rank != rank:
            _draw_stands_for(canvas, rank, pose)
    landed = sum(map(len, over[: -1 if shown.arriving else None]))
    for card, pose in cards[first + len(top) :][:landed]:
        draw_card(canvas, card, pose, style, alpha=_SEE_THROUGH)


def _draw_stands_for(canvas: Canvas, rank: int, wild: Pose) -> None:
    """A label under a wild card's index, no wider than the part of it that is in sight."""
    label = centred(
        (wild.x - wild.width * 0.35, wild.y + 22 - wild.width * 0.33),
        max(22, wild.width * 0.28),
        Font.SUBTITLE,
    )
    canvas.box(label, theme.GOLD, Space.XS, theme.ON_GOLD)
    sign = "=" + rank_sign(rank, canvas.pack)
    canvas.text(
        sign, label.center, Font.SMALL, theme.ON_GOLD, bold=True, anchor="center", width=label.w + 4
    )
