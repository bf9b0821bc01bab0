"""Where everything on the table goes, for any window and any number of seats."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import sqrt

from pygame import FRect

from presi_desktop.rules import Card
from presi_desktop.rules.events import Played, SetAside

from ..art.cards import ASPECT
from ..toolkit.ui.canvas import Point
from ..toolkit.ui.layout import Height, Space, align, pad
from .tween import Pose, clamp

LIFT = 24  # how far a picked card rises
# The part of a card's width that must show for its index to be read.
INDEX_SHARE, LARGE_INDEX_SHARE = 0.25, 0.35
OWN_SEAT_WIDTH = 226  # the part of the bar that the bottom seat covers, from its left end
_CAPTION_ABOVE_BAR = 42  # at least, which leaves a line for the reason for a skip
_MOST_LEFTOVERS = 9
_WIDEST_BAR = 1040
_ROOM_FOR_FULL_SIZE = 860
# How many opponents sit down each side; the rest sit along the top.
_AT_EACH_SIDE = {2: 0, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 2, 9: 2, 10: 2}


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    players: int
    anchor: int | None  # whose hand is at the bottom
    index_share: float = INDEX_SHARE
    chairs: tuple[int, ...] = ()  # the seats as they sit, clockwise; empty for their usual order
    has_leftovers: bool = False
    has_tracker: bool = False
    fixed: bool = False  # Everybody sits round the table, whoever the anchor is.
    covered: float = 0  # the width at the right, above the bar, that a panel lies on

    @cached_property
    def free_width(self) -> float:
        """The room for the seats and the pile."""
        return self.width - self.covered

    @cached_property
    def squeeze(self) -> float:
        """How much the seats and the pile shrink to fit beside a panel. At most 1."""
        return min(1, self.free_width / _ROOM_FOR_FULL_SIZE)

    @cached_property
    def bottom_seat(self) -> int | None:
        """Who sits beside the hand, and not round the table."""
        return None if self.fixed else self.anchor

    @cached_property
    def beside_hand(self) -> Point:
        return self.bar.left + 28, self.bar.centery

    @cached_property
    def round_table(self) -> int:
        return self.players - (not self.fixed)

    @cached_property
    def roominess(self) -> float:
        """From 0 in the smallest window to 1 in a roomy one."""
        return clamp((self.height - 600) / 200)

    @cached_property
    def card_zoom(self) -> float:
        """How much cards grow, when a small interface scale leaves room to spare. At least 1."""
        return max(1, min(self.height / 800, self.width / 1100))

    @cached_property
    def seat_zoom(self) -> float:
        crowded = (self.round_table >= 8 or self.covered) and self.free_width < 1150
        least = (0.9 if self.round_table == 10 else 1) * self.squeeze
        return least * (1 + (0.04 if crowded else 0.16) * self.roominess) * sqrt(self.card_zoom)

    @cached_property
    def card_width(self) -> float:
        return (100 + 26 * self.roominess) * self.card_zoom

    @cached_property
    def pile_width(self) -> float:
        return (88 + 30 * self.roominess * (not self.covered)) * self.card_zoom * self.squeeze

    @cached_property
    def hand_top(self) -> float:
        return self.height - self.card_width * ASPECT * (0.9 + 0.16 * self.roominess)

    @cached_property
    def bar(self) -> FRect:
        """The row of buttons above the hand."""
        above_hand = FRect(0, 0, self.width, self.hand_top - LIFT)
        room = pad(above_hand, Space.L, Space.XS)
        return align(room, min(room.w, _WIDEST_BAR), Height.LARGE, "midbottom")

    @cached_property
    def table(self) -> FRect:
        top = 74 + 10 * self.roominess + 36 * (sqrt(self.card_zoom) - 1)
        height = self.height - top - 44 - 36 * self.roominess
        width = min(self.width - 100, height * 2.2)
        return FRect((self.width - width) / 2, top, width, height)

    @cached_property
    def free_table(self) -> FRect:
        """The part of the table that the seats are spread round."""
        if not self.covered:
            return self.table
        return FRect(Space.L, self.table.y, self.free_width - 2 * Space.L, self.table.h)

    @cached_property
    def centre(self) -> Point:
        below_seats = self.table.top + 96 * self.seat_zoom
        y = (below_seats + self.bar.top - 40) / 2 + Space.M * self.has_tracker
        return self.free_width / 2, y

    @cached_property
    def pile_top(self) -> float:
        return self.centre[1] - self.pile_width * ASPECT / 2

    @cached_property
    def caption(self) -> Point:
        under_pile = self.centre[1] + self.pile_width * ASPECT / 2 + 32
        return self.centre[0], min(under_pile, self.bar.top - _CAPTION_ABOVE_BAR)

    @cached_property
    def flank(self) -> float:
        """How far from the centre the swept cards and the badges lie."""
        return min(300 * self.card_zoom, self.free_table.w * (0.233 if self.covered else 0.265))

    @cached_property
    def swept(self) -> Pose:
        y = self.centre[1] + 0.4 * self.pile_width * self.has_leftovers
        return Pose(self.centre[0] - self.flank, y, self.pile_width * 0.56, 6)

    @cached_property
    def leftovers(self) -> Pose:
        """Above the swept cards."""
        return Pose(self.swept.x, self.centre[1] - 0.68 * self.pile_width, self.pile_width * 0.46)

    @cached_property
    def seats(self) -> tuple[Point, ...]:
        """The centre of each seat's portrait."""
        table, zoom = self.free_table, self.seat_zoom
        side = _AT_EACH_SIDE[self.round_table]
        along = self.round_table - 2 * side
        middle = self.centre[1] - 22 * zoom - Space.M * self.has_tracker
        edge = max(table.left + 24, 88 * zoom)
        lower = min(middle + 80 * zoom * self.card_zoom, self.bar.top - 96 * zoom)
        upper = min(2 * middle - lower, lower - 116 * zoom)
        left = [[], [(edge, middle)], [(edge, lower), (edge, upper)]][side]
        beside_top = side == 2 and upper < table.top + 118 * zoom
        # The table's round ends grow with it.
        corners = (270 if along < 6 else 225) * zoom * self.card_zoom
        span = self.free_width - 2 * (edge + 130 * zoom) if beside_top else table.w - corners
        step = min(table.w * (0.3 if side else 0.42), span / max(1, along - 1))
        top = [
            (table.centerx + (index - (along - 1) / 2) * step, table.top + 6)
            for index in range(along)
        ]
        right = [(self.free_width - x, y) for x, y in reversed(left)]
        ring = [*[self.beside_hand] * (not self.fixed), *left, *top, *right]
        chair = (self.chairs or range(self.players)).index
        first = chair(self.bottom_seat or 0)
        return tuple(ring[chair(seat) - first] for seat in range(self.players))

    def pan(self, seat: int | None) -> float:
        """Where a seat's sounds come from: -1 is the left, and 1 the right."""
        return (
            0
            if seat is None or seat == self.bottom_seat
            else 2 * self.seats[seat][0] / self.width - 1
        )

    def held_by(self, seat: int) -> Pose:
        """Where cards fly to and from, for a seat whose hand is hidden."""
        if seat == self.anchor:
            y = self.hand_top + self.card_width * ASPECT / 2
            return Pose(self.width / 2, y, self.card_width)
        x, y = self.seats[seat]
        return Pose(x + 42 * self.seat_zoom, y, 28 * self.seat_zoom, -12)

    def spread(self, count: int, centre: Point, width: float, room: float) -> list[Pose]:
        """Cards side by side."""
        step = min(width * 0.56, (room - width) / max(1, count - 1))
        return [
            Pose(centre[0] + (index - (count - 1) / 2) * step, centre[1], width)
            for index in range(count)
        ]

    def on_pile(self, play: Played, depth: int) -> list[Pose]:
        """Plays cycle through three positions, so that an index of the last one stays visible."""
        side = (0, 1, -1)[depth % 3]
        shift = self.pile_width * (0.5 if play.combo.size == 1 else 0.4)
        centre = (self.centre[0] + side * shift, self.centre[1] + 4 * abs(side))
        tilt, middle = -4 * side, (play.combo.size - 1) / 2
        poses = self.spread(play.combo.size, centre, self.pile_width, self.flank * 1.3)
        fan = min(3, 9 / play.combo.size)
        return [pose._replace(angle=tilt - (i - middle) * fan) for i, pose in enumerate(poses)]


def laid_aside(layout: Layout, event: SetAside) -> list[tuple[Card | None, Pose]]:
    """Each leftover card and its place. A set deal can leave more than there is room for."""
    cards = (event.cards or (None,) * event.count)[:_MOST_LEFTOVERS]
    x, y, width, _angle = layout.leftovers
    return list(zip(cards, layout.spread(len(cards), (x, y), width, width * 3.2), strict=True))


@lru_cache(maxsize=8)
def fan(layout: Layout, count: int) -> tuple[Pose, ...]:
    """The hand at the bottom. A very large one gets smaller cards, so that every index shows."""
    room = min(layout.width - 64, 1240 * layout.card_zoom)
    width = min(layout.card_width, room / (1 + layout.index_share * (count - 1)))
    step = min(width * 0.46, (room - width) / max(1, count - 1))
    y = layout.hand_top + width * ASPECT / 2
    poses = []
    for index in range(count):
        x = (index - (count - 1) / 2) * step
        along = x / (room / 2)
        poses.append(Pose(layout.width / 2 + x, y + 26 * along**2, width, round(-8 * along)))
    return tuple(poses)
