"""The tags under a seat: what it has just done, and whether it is out or on its last card."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules import Combo
from presi_desktop.rules.events import Discarded, Passed, Played
from presi_desktop.rules.plays import FOUR
from presi_desktop.table.recent import RecentMove
from presi_desktop.text import _
from presi_desktop.text.cards import card_count, rank_sign
from presi_desktop.text.events import penalty_name
from presi_desktop.text.packs import Pack
from presi_desktop.text.players import place_name

from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.layout import Font, align, columns, span
from .layout import Layout
from .shown import ShownTable
from .tiles import draw_tile

_SIGN_SIZE = 1.2  # as a share of a label's
_GAP, _CARD_GAP = 9, 1  # Two plays must not read as one set.


class Label(NamedTuple):
    text: str
    fill: str
    ink: str = theme.INK
    icon: str = ""

    def width(self, canvas: Canvas, size: float) -> float:
        return canvas.pill_width(self.text, size, self.icon)

    def draw(self, canvas: Canvas, rect: FRect, size: float) -> None:
        canvas.pill(self.text, rect.center, size, self.fill, self.ink, icon=self.icon)


class SmallCards(NamedTuple):
    signs: tuple[str, ...]
    suits: tuple[str, ...]  # which keep a rank from reading as a count
    faded: bool
    four_colour: bool

    def width(self, canvas: Canvas, size: float) -> float:
        return span(len(self.signs), self._card_width(canvas, size), _CARD_GAP)

    def draw(self, canvas: Canvas, rect: FRect, size: float) -> None:
        cards = columns(rect, *[self._card_width(canvas, size)] * len(self.signs), gap=_CARD_GAP)
        for sign, suit, card in zip(self.signs, self.suits, cards, strict=True):
            draw_tile(canvas, card, sign, suit, self.four_colour, self.faded)

    def _card_width(self, canvas: Canvas, size: float) -> float:
        widest = max(canvas.text_width(each, size * _SIGN_SIZE, True) for each in self.signs)
        return max(widest + size * 1.25, 2 * size)


Tag = Label | SmallCards


class SeatTags(NamedTuple):
    """All that a seat's row of tags depends on, apart from the layout. It is the cache's key."""

    tags: tuple[Tag, ...]
    last_card: bool  # which is said only if there is room
    swell: float

    @classmethod
    def of(
        cls,
        shown: ShownTable,
        seat: int,
        own: bool,
        moves: Sequence[RecentMove],
        form: str,
        pack: Pack,
        four_colour: bool,
        staying_out: bool,
        swell: float | None,
    ) -> "SeatTags":
        """Only the seat that the animation is about has a `swell`."""
        # On a seat's own turn, "Skipped" or "Passed" would read as the state that it is in.
        acting = seat == shown.turn and swell is None
        tags = [
            _move_tag(move, pack, four_colour)
            for move in moves
            if isinstance(move.event, Played | Discarded) or not (acting or _is_old_pass(move))
        ]
        if staying_out and seat not in shown.places:
            tags = [Label(_("Staying out"), theme.MUTED, icon="flag")]
        elif seat in shown.passed and all(move.swept for move in moves):  # before the moves shown
            tags.append(Label(_("Passed"), theme.MUTED))
        if standing := _standing_tag(shown, seat, form, own):
            tags.append(standing)
        last_card = not standing and shown.counts[seat] == 1 and bool(shown.swept) and not own
        return cls(tuple(tags), last_card, swell or 1)


def draw_tags(canvas: Canvas, layout: Layout, seat: int, look: SeatTags) -> None:
    """Draw as many as fit, in the order of events."""
    own, tags = seat == layout.bottom_seat, list(look.tags)
    zoom = 1 if own else layout.seat_zoom
    area = layout.tags(seat)
    room = area.w

    def width(row: Sequence[Tag], size: float) -> float:
        return sum(tag.width(canvas, size) + _GAP for tag in row) - _GAP

    size = Font.TINY * zoom
    if look.last_card:
        last_card = Label(_("Last card"), theme.GOLD, theme.ON_GOLD)
        if width([*tags[-1:], last_card], size) <= room:  # The seat's count is gold as well.
            tags.append(last_card)
    while tags[1:] and width(tags, size) > room:
        del tags[0]
    if not tags:
        return
    size = size * look.swell if width(tags, size) <= room else size * room // width(tags, size)
    beside = not own and layout.has_tags_beside(seat)
    row = align(area, width(tags, size), 1.75 * size, "midleft" if beside else "center")
    cells = columns(row, *(tag.width(canvas, size) for tag in tags), gap=_GAP)
    for tag, cell in zip(tags, cells, strict=True):
        tag.draw(canvas, cell, size)


def _is_old_pass(move: RecentMove) -> bool:
    """Beside a new lead, it would read as a pass on that."""
    return move.swept and isinstance(move.event, Passed)


def _move_tag(move: RecentMove, pack: Pack, four_colour: bool) -> Tag:
    """One from an earlier trick is faded."""
    match move.event:
        case Played(combo=combo):
            return SmallCards(*_signs(combo, pack), move.swept, four_colour)
        case Discarded(cards=cards):
            tag = Label(card_count(len(cards)), theme.BLUE, icon="trash")
        case Passed():
            tag = Label(_("Passed"), theme.MUTED)
        case _:
            tag = Label(_("Skipped"), theme.RED, icon="skip")
    return tag._replace(fill=theme.PANEL, ink=tag.fill) if move.swept else tag


def _signs(combo: Combo, pack: Pack) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A sign and a suit for each card, or one sign for them all if they are many."""
    signs = tuple(rank_sign(rank, pack) for rank in combo.ranks)
    if combo.size <= FOUR:
        printed = tuple(rank_sign(card.rank, pack) for card in combo.cards)  # A wild 2 stays a 2.
        return printed, tuple(card.suit for card in combo.cards)
    return (f"{signs[0]}–{signs[-1]}" if combo.is_run else f"{combo.size}×{signs[0]}",), ("",)


def _standing_tag(shown: ShownTable, seat: int, form: str, own: bool) -> Label | None:
    if seat in shown.places:
        place = place_name(shown.places[seat], form)
        text = _("Finished {place}").format(place=place)
        if seat in shown.fouled:
            text = f"{penalty_name(shown.fouled[seat])} · {place}"
        if seat in shown.fouled or shown.places[seat] == len(shown.counts) - 1:
            return Label(text, theme.RED, icon="lower")
        return Label(text, theme.GREEN, icon="check")
    if seat == shown.bound and seat not in shown.passed and not own:  # who has the prompt
        return Label(_("Match or miss"), theme.GOLD, theme.ON_GOLD, "equal")
    return None
