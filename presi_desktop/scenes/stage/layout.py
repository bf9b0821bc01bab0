"""Where everything on the table goes, for any window and any number of seats."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import sqrt

from pygame import FRect

from presi_desktop.rules import Card
from presi_desktop.rules.events import SetAside

from ..art import figures
from ..art.cards import ASPECT
from ..toolkit.ui.canvas import Point, centred
from ..toolkit.ui.layout import Height, Space, align, pad
from .tween import Pose, clamp

LIFT = 24  # how far a picked card rises
# The part of a card's width that must show for its index to be read.
INDEX_SHARE, LARGE_INDEX_SHARE = 0.25, 0.35
OWN_SEAT_WIDTH = 226  # the part of the bar that the bottom seat covers, from its left end
_CAPTION_ABOVE_BAR = 42  # at least, which leaves a line for the reason for a skip
CEILING = 46  # Above it is the top bar.
TRACKER_HEIGHT = 42  # in the smallest window
_PLATE, _TAGS_HEIGHT = (128, 38), 25  # at a seat zoom of 1
_UNDER_PILE = 60  # for the caption and the reason for a skip
_BESIDE_FLANK = 0.82  # in pile widths, half of the widest thing that lies on a flank
# The height of the figures in the smallest window and in a roomy one, for up to so many of them.
_FIGURES = ((5, 120, 172), (7, 94, 130), (9, 80, 112), (10, 74, 100))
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
    reserved: float = 0  # the height above the bar that a hint takes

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
    def _growth(self) -> float:
        """As `roominess`, for what needs width as well as height."""
        return min(self.roominess, clamp((self.width - 960) / 320))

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
        return (self._full_pile_width if not self.covered else 84 * self.card_zoom) * self.squeeze

    @cached_property
    def _full_pile_width(self) -> float:
        return (88 - 12 * self.has_tracker + 30 * self._growth) * self.card_zoom

    @cached_property
    def tracker_zoom(self) -> float:
        return self.squeeze if self.covered else 1 + 0.2 * self.roominess

    @cached_property
    def tags_beside(self) -> bool:
        """Whether the seats along the top have room for their tags beside their plates."""
        return self.round_table <= 4 and not self.covered

    @cached_property
    def _headroom(self) -> float:
        """The height that the figures along the top have. A panel doesn't change it."""
        if self.covered:
            return replace(self, covered=0)._headroom
        least, most = next(sizes for seats, *sizes in _FIGURES if self.round_table <= seats)
        needed = self._under_figures + self._full_pile_width * ASPECT + _UNDER_PILE
        wanted = (least + (most - least) * self._growth) * self.card_zoom
        return min(wanted, self.bar.top - CEILING - needed)

    @cached_property
    def _under_figures(self) -> float:
        """The height of the plates, the tags and the tracker, between the figures and the pile."""
        seat = (_PLATE[1] + _TAGS_HEIGHT * (not self.tags_beside)) * self.seat_zoom
        return seat + (TRACKER_HEIGHT * self.tracker_zoom + Space.XS) * self.has_tracker + Space.S

    @cached_property
    def figure_unit(self) -> float:
        """The points to one of the units in which the figures are drawn."""
        height = self._headroom * self.squeeze
        if self._three_rows:
            height = min(height, (self.bar.top - CEILING) / 3 - self._under_face)
        return height / figures.HEIGHT

    @cached_property
    def _under_face(self) -> float:
        return (_PLATE[1] + _TAGS_HEIGHT) * self.seat_zoom + 2

    @cached_property
    def _three_rows(self) -> bool:
        """Whether the top row is too long to fit between the seats at the sides."""
        across = self.round_table - 2  # with one at each side
        return across * (_PLATE[0] + 2) * self.seat_zoom + Space.XL > self.free_width

    @cached_property
    def _plate_width(self) -> float:
        return max(_PLATE[0] * self.seat_zoom, (figures.WIDTH + 16) * self.figure_unit)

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
        top = CEILING + self._headroom - Space.S
        height = self.height - top - 24 - 24 * self.roominess
        width = min(self.width - 100, height * 2.3)
        return FRect((self.width - width) / 2, top, width, height)

    @cached_property
    def free_table(self) -> FRect:
        """The part of the table that the seats are spread round."""
        if not self.covered:
            return self.table
        return FRect(Space.L, self.table.y, self.free_width - 2 * Space.L, self.table.h)

    @cached_property
    def centre(self) -> Point:
        below_seats = CEILING + self._headroom + self._under_figures
        return self.free_width / 2, (below_seats + self.bar.top - _UNDER_PILE) / 2

    @cached_property
    def pile_top(self) -> float:
        return self.centre[1] - self.pile_width * ASPECT / 2

    @cached_property
    def pile_room(self) -> FRect:
        """Between the flanks, and clear of a hint."""
        reach = self.flank - _BESIDE_FLANK * self.pile_width
        right = self.flank - 72
        height = self.fitted_width * ASPECT
        return FRect(self.centre[0] - reach, self.pile_top, reach + right, height)

    @cached_property
    def fitted_width(self) -> float:
        """Of the cards to beat, which shrink where a hint would cover them."""
        return min(self.pile_width, (self.bar.top - self.reserved - self.pile_top) / ASPECT)

    @cached_property
    def caption(self) -> Point:
        under_pile = self.centre[1] + self.pile_width * ASPECT / 2 + 26
        return self.centre[0], min(under_pile, self.bar.top - _CAPTION_ABOVE_BAR)

    @cached_property
    def flank(self) -> float:
        """How far from the centre the swept cards and the badges lie."""
        seats = self._edge + self._plate_width / 2
        return min(350 * self.card_zoom, self.free_width / 2 - seats - self._half_flank)

    @cached_property
    def _half_flank(self) -> float:
        return max(68, _BESIDE_FLANK * self.pile_width)

    @cached_property
    def swept(self) -> Pose:
        x, width = self.centre[0] - self.flank, self.fitted_width
        if self.has_leftovers and not self.reserved:
            return Pose(x, self.pile_top + 0.9 * width + Space.XL, width * 0.42, 6)
        return Pose(x, self.pile_room.centery - Space.S, width * 0.56, 6)

    @cached_property
    def leftovers(self) -> Pose:
        """Above the swept cards."""
        width = self.pile_width * 0.42
        return Pose(self.swept.x, self.pile_top + width * ASPECT / 2, width)

    @cached_property
    def _edge(self) -> float:
        """From the side of the window to the middle of the seats there."""
        return max(self.free_table.left + 24, self._plate_width / 2 + Space.M)

    @cached_property
    def seats(self) -> tuple[Point, ...]:
        """The middle of each player's face."""
        table, edge, plate = self.free_table, self._edge, self._plate_width + 2
        side = _AT_EACH_SIDE[self.round_table]
        along, figure = self.round_table - 2 * side, figures.HEIGHT * self.figure_unit
        # The heights are those of the tops of the plates.
        first_row = CEILING + (figure if self._three_rows else self._headroom)
        pitch = figure + self._under_face
        lower = self.centre[1] + pitch * (0.25, 0.25, 0.9)[side]
        lower = min(max(lower, first_row + side * pitch * 0.6), self.bar.top - self._under_face)
        inner = edge
        if side == 2 and not self._three_rows:  # The upper seat follows the table's curve.
            beside_flank = self.swept.x - self._half_flank - plate / 2
            beside_top_row = (self.free_width - (along + 1) * plate) / 2
            inner = max(edge, min(edge + 0.12 * table.h, beside_flank, beside_top_row))
        left = [[], [(edge, lower)], [(edge, lower), (inner, lower - pitch)]][side]
        span = max(self.free_width - 2 * (inner + plate * bool(side)), (along - 1) * plate)
        apart = max(table.w * (0.3 if side else 0.4), 2 * (plate + Space.XS) * self.tags_beside)
        step = min(apart, span / max(1, along - 1))
        top = [(table.centerx + (at - (along - 1) / 2) * step, first_row) for at in range(along)]
        right = [(self.free_width - x, y) for x, y in reversed(left)]
        faces = [(x, y - self._eye_height) for x, y in (*left, *top, *right)]
        ring = [*[self.beside_hand] * (not self.fixed), *faces]
        chair = (self.chairs or range(self.players)).index
        first = chair(self.bottom_seat or 0)
        return tuple(ring[chair(seat) - first] for seat in range(self.players))

    @cached_property
    def _eye_height(self) -> float:
        return (figures.HEIGHT - figures.EYES) * self.figure_unit

    @cached_property
    def seated(self) -> tuple[int, ...]:
        """The seats round the table."""
        return tuple(seat for seat in range(self.players) if seat != self.bottom_seat)

    def figure(self, seat: int) -> FRect:
        size = figures.WIDTH * self.figure_unit, figures.HEIGHT * self.figure_unit
        return FRect((0, 0), size).move_to(midbottom=self.plate(seat).midtop)

    def plate(self, seat: int) -> FRect:
        return self.plate_at(self.seats[seat])

    def plate_at(self, face: Point) -> FRect:
        size = self._plate_width, _PLATE[1] * self.seat_zoom
        return FRect((0, 0), size).move_to(midtop=(face[0], face[1] + self._eye_height))

    def has_tags_beside(self, seat: int) -> bool:
        return self.tags_beside and self.plate(seat).top < self.table.top + Space.L

    def tags(self, seat: int) -> FRect:
        """The room for a seat's tags."""
        if seat == self.bottom_seat:
            return centred(self.beside_hand, 100, _TAGS_HEIGHT).move(172, -35)
        plate = self.plate(seat)
        row = FRect(0, 0, plate.w - Space.XS, _TAGS_HEIGHT * self.seat_zoom)
        if self.has_tags_beside(seat):
            return row.move_to(midleft=(plate.right + Space.XS, plate.centery))
        return row.move_to(midtop=plate.midbottom)

    def is_free(self, rect: FRect) -> bool:
        """Whether that part of the window is clear of all that the table may show."""
        top = self.pile_top - (TRACKER_HEIGHT * self.tracker_zoom + Space.L) * self.has_tracker
        reach = self.flank + self._half_flank
        taken = [FRect(self.centre[0] - reach, top, 2 * reach, self.height)]
        taken += [area(s) for s in self.seated for area in (self.figure, self.plate, self.tags)]
        room = FRect(0, CEILING, self.free_width, self.bar.top - CEILING)
        return room.contains(rect) and rect.collidelist(taken) < 0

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
        return Pose(x, y + 42 * self.figure_unit, 20 * self.figure_unit)

    def spread(self, count: int, centre: Point, width: float, room: float) -> list[Pose]:
        """Cards side by side."""
        step = min(width * 0.56, (room - width) / max(1, count - 1))
        return [
            Pose(centre[0] + (index - (count - 1) / 2) * step, centre[1], width)
            for index in range(count)
        ]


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
