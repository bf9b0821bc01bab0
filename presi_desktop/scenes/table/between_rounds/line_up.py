"""People take their new ranks, the crown and the mop change hands, and points fly to the score.

Times are seconds into the show. They and the sizes were set by eye.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from presi_desktop.rules import Title
from presi_desktop.storage.portraits import Mood, Portrait
from presi_desktop.table.round_end import Placing, mood_of
from presi_desktop.text import join_items, labelled
from presi_desktop.text.events import penalty_name
from presi_desktop.text.players import Names, place_name, points_name, title_name

from ...art.emblems import emblem
from ...stage.tween import clamp, ease_in_out, ease_out
from ...toolkit.ui import charts, theme
from ...toolkit.ui.canvas import Canvas
from ...toolkit.ui.labels import draw_label
from ...toolkit.ui.layout import Flex, Font, Icon, Space, align, columns, cut_top, pad
from .ranking import NAME_HEIGHT, WORN, Ranked, draw_ranked, emblem_spot, face_over

_MOVING, _CROWNING, _SCORING = (0.15, 0.95), (0.85, 1.45), (1.5, 2.05)
SCORED = _SCORING[1]
_CHANGE_HANDS = (Title.PRESIDENT, Title.SCUMBAG)
_WIDEST_CARD, _LEAST_WORDS, _LONGEST_NAME = 170, 58, 92
_FOOT, _BAR = 28, 9  # of a card, for the score or a remark, and for the way to the target
_LARGEST_FACE, _LAST_FACE = 124, 0.74
_STEEPEST = 64  # from the first card down to the last
_MOST_CHIPS = 5
_SMALL_WORDS_FROM = 8  # players
_CHIP, _CHIP_EDGE = "#ffd968", "#c98f22"


class _Spot(NamedTuple):
    card: FRect
    size: float  # of the face

    @property
    def face(self) -> FRect:
        return face_over(self.card, self.size)


def _share(time: float, part: tuple[float, float]) -> float:
    return clamp((time - part[0]) / (part[1] - part[0]))


class LineUp(NamedTuple):
    placings: Sequence[Placing]
    names: Names
    portraits: Sequence[Portrait]  # by place
    target: int | None = None  # the points that win, or 0. With None, no scores are shown.
    remarks: Sequence[str] = ()  # by place, in place of the scores
    tallies: Mapping[int, tuple[str, int]] = {}  # the party's icon and count, by person
    tally_name: str = ""

    def draw(self, canvas: Canvas, room: FRect, time: float) -> list[FRect]:
        """Returns each place's card, where it comes to rest."""
        rests = self._spots(canvas, room)
        spots = self._on_the_way(rests, time)
        for place in range(len(spots)):
            canvas.describe(self._words(canvas, place))
        with canvas.unspoken():
            for place in reversed(range(len(spots))):
                self._draw_player(canvas, place, spots[place], time)
            for place in range(len(spots)):
                self._draw_emblem(canvas, place, spots, time)
        return [spot.card for spot in rests]

    def _title(self, canvas: Canvas, place: int) -> str:
        placing = self.placings[place]
        return title_name(placing.title, canvas.terms, self.names.form(placing.seat))

    def _words(self, canvas: Canvas, place: int) -> str:
        each = self.placings[place]
        said = [
            place_name(place, self.names.form(each.seat)),
            self.names.label(each.seat),
            self._title(canvas, place),
            penalty_name(each.way_out),
            *self.remarks[place : place + 1],
        ]
        if self.target is not None:
            said += [f"+{each.points}" if each.points else "", points_name(each.score)]
        if tally := self.tallies.get(each.person):
            said.append(labelled(self.tally_name, str(tally[1])))
        return join_items(filter(None, said))

    def _spots(self, canvas: Canvas, room: FRect) -> list[_Spot]:
        """Steps that go down from the President. In a crowd, long words get a wider card."""
        count = len(self.placings)
        gap = max(6, min(40, (room.w / count - 100) / 3))
        room = align(room, min(room.w, count * (_WIDEST_CARD + gap) - gap))
        needs = [self._words_width(canvas, place) for place in range(count)]
        least = max(_LEAST_WORDS, room.w / count - gap - 30)
        needs[0] = max(needs[0], least + 16 * (gap < Space.S))
        cells = columns(room, *(Flex(max(least, need) + Space.M) for need in needs), gap=gap)
        height = NAME_HEIGHT + Space.XS + (_BAR if self.target else 0)
        height += _FOOT if self.remarks or self.target is not None else 0
        above = room.h - height - Space.XS
        first = min(_LARGEST_FACE, cells[0].w, 0.84 * above / (1 + WORN))
        drop = min(_STEEPEST, above - first * (1 + WORN))
        top = room.y + (above + first * (1 + WORN) - drop) / 2 + Space.XS
        spots = []
        for place, cell in enumerate(cells):
            down = place / (count - 1)
            size = min(
                first * (1 - (1 - _LAST_FACE) * math.sqrt(down)), 0.9 * min(c.w for c in cells)
            )
            card = FRect(cell.x, top + drop * down, cell.w, height)
            spots.append(_Spot(card, size if place else first))
        return spots

    def _words_width(self, canvas: Canvas, place: int) -> float:
        name = canvas.text_width(self.names.label(self.placings[place].seat), Font.LARGE, True)
        title = canvas.text_width(self._title(canvas, place), Font.TINY)
        each, badges = self.placings[place], 0.0
        if tally := self.tallies.get(each.person):
            badges = (
                canvas.pill_width(penalty_name(each.way_out) or place_name(place), Font.TINY)
                - Space.L
            )
            badges += canvas.pill_width(str(tally[1]), Font.TINY, tally[0])
        return max(title, badges, min(name, _LONGEST_NAME))

    def _on_the_way(self, rests: Sequence[_Spot], time: float) -> list[_Spot]:
        """They start in last round's order, with newcomers last, in the order of their seats."""

        def earlier(place: int) -> tuple[float, int]:
            each = self.placings[place]
            return math.inf if each.place_before is None else each.place_before, each.seat

        order, moved = sorted(range(len(rests)), key=earlier), ease_in_out(_share(time, _MOVING))
        spots = []
        for place, (card, size) in enumerate(rests):
            start = order.index(place)
            x, y = Vector2(rests[start].card.center).lerp(card.center, moved)
            hop = 30 * math.sin(math.pi * moved) * ((start > place) - (start < place))
            spots.append(_Spot(card.move_to(center=(x, y - hop)), size))
        return spots

    def _draw_player(self, canvas: Canvas, place: int, spot: _Spot, time: float) -> None:
        """A title is written only once its emblem has arrived, so the two never disagree."""
        each, titled = self.placings[place], time >= _CROWNING[1]
        penalty = penalty_name(each.way_out)
        badge = penalty or place_name(place, self.names.form(each.seat))
        who = Ranked(
            self.portraits[place],
            mood_of(each, place) if titled else Mood.CALM,
            self.names.label(each.seat),
            self._title(canvas, place) if titled else "",
            badge if time >= _MOVING[1] else "",
            each.seat == self.names.you,
            bool(penalty),
            len(self.placings) >= _SMALL_WORDS_FROM,
            self.tallies.get(each.person),
        )
        foot = draw_ranked(canvas, spot.card, spot.size, who)
        if self.remarks:
            draw_label(canvas, foot, self.remarks[place], Font.TINY, theme.BLUE, anchor="center")
        elif self.target is not None:
            self._draw_score(canvas, each, pad(foot, Space.XS, 0), spot.face, time)

    def _draw_score(
        self, canvas: Canvas, each: Placing, foot: FRect, face: FRect, time: float
    ) -> None:
        flown = _share(time, _SCORING)
        score = each.score - each.points * (1 - clamp(2 * flown - 1))
        row, bar = cut_top(align(foot, min(foot.w, 116)), 26)
        goal = f" / {self.target}" if self.target else ""
        widths = [
            Icon.MEDIUM,
            canvas.text_width(str(each.score), Font.SUBTITLE, True),
            canvas.text_width(goal, Font.TINY),
        ]
        chip, total, out_of = columns(align(row, sum(widths)), *widths)
        canvas.icon("points", (chip.centerx - 2, chip.centery), 15, _CHIP_EDGE)
        canvas.text(str(int(score)), total.center, Font.SUBTITLE, bold=True, anchor="center")
        canvas.text(goal, (out_of.x, out_of.centery + 2), Font.TINY, theme.MUTED)
        if self.target:
            bar = align(bar, height=6, anchor="midtop")
            charts.bar(canvas, bar, min(1, score / self.target), theme.GOLD)
        start = face.right - 0.1 * face.w + 3, face.y + 0.3 * face.h - 18
        if each.points and time >= _CROWNING[1]:
            size = Font.TINY if len(self.placings) >= _SMALL_WORDS_FROM else Font.LARGE
            canvas.pill(f"+{each.points}", start, size, theme.GOLD, theme.ON_GOLD)
        chips = min(each.points, _MOST_CHIPS)
        for index in range(chips):
            if 0 < (share := 1.6 * flown - 0.6 * index / chips) < 1:
                x, y = Vector2(start).lerp(chip.center, share**2)
                at = x + 0.3 * face.w * math.sin(math.pi * share), y
                canvas.circle(at, 12, _CHIP_EDGE)
                canvas.icon("points", at, 26, _CHIP)

    def _draw_emblem(self, canvas: Canvas, place: int, spots: Sequence[_Spot], time: float) -> None:
        title, flown = self.placings[place].title, ease_in_out(_share(time, _CROWNING))
        rest = emblem_spot(title, spots[place].face)
        holders = [at for at, each in enumerate(self.placings) if each.title_before is title]
        at, alpha = Vector2(rest.center), 1.0
        if title in _CHANGE_HANDS and holders:
            start = emblem_spot(title, spots[holders[0]].face)
            at = Vector2(start.center).lerp(at, flown)
            at.y -= (46 if holders[0] != place else 14) * math.sin(math.pi * flown)
        else:
            alpha = flown
            at.y -= 30 * (1 - ease_out(flown))
        canvas.picture(emblem(title, canvas.px(rest.w)), (at.x, at.y), alpha)
