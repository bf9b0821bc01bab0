"""The middle of the table: the pile, the swept cards, captions and badges for lasting effects."""

from collections.abc import Sequence

from pygame import FRect

from presi_desktop.rules.cards import RANK_SIGNS
from presi_desktop.rules.events import Played
from presi_desktop.settings.preferences import Preferences
from presi_desktop.wording import _
from presi_desktop.wording.cards import combo_name
from presi_desktop.wording.language import capitalised

from ..art.cards import ASPECT
from ..art.suits import suit_colour, suit_icon
from ..ui import theme
from ..ui.canvas import Canvas, centred
from ..ui.labels import draw_label, draw_paragraph
from ..ui.layout import FILL, Font, Icon, Radius, Space, align, columns, grid, pad, rows, span
from .layout import Layout
from .script import PLAYS_SHOWN
from .shown import ShownTable
from .sprites import draw_card
from .tween import Pose, ease_out

_ON_FELT = "#ffffffb0"
_BADGE_WIDTH, _BADGE_HEIGHT = 128, 58
_SWEPT_LABEL_WIDTH = 120
# The width at each side of the window that advice leaves to the seats, and that a banner does.
_ADVICE_MARGIN, _BANNER_MARGIN = 200, 120
_BANNER_SECONDS = 0.2


def draw_pile(canvas: Canvas, layout: Layout, shown: ShownTable, style: Preferences) -> None:
    if not shown.pile:
        place = centred(layout.centre, layout.pile_width, layout.pile_width * ASPECT)
        canvas.box(place, "#00000018", 9, "#ffffff30", 1.5)
        return
    for depth, play in list(enumerate(shown.pile))[-PLAYS_SHOWN:]:
        poses = layout.on_pile(play, depth)
        for card, pose in zip(play.combo.cards, poses, strict=True):
            draw_card(canvas, card, pose, style, dim=depth < len(shown.pile) - 1)
    _label_wild_cards(canvas, shown.pile[-1], poses)


def caption(shown: ShownTable, names: Sequence[str]) -> str:
    """What must be beaten and who played it, or else who leads."""
    if shown.pile:
        top = shown.pile[-1]
        cards = capitalised(combo_name(top.combo))
        return _("{cards}, by {name}").format(cards=cards, name=names[top.seat])
    if shown.turn is None or shown.view.debt:
        return ""
    return _("{name} leads").format(name=names[shown.turn])


def draw_advice(canvas: Canvas, layout: Layout, text: str) -> None:
    widest = layout.width - 2 * _ADVICE_MARGIN
    width = min(canvas.text_width(text, Font.BODY, True) + Space.XS, widest)
    height = canvas.paragraph_height(text, width, Font.BODY, True)
    inner = centred(layout.caption, Icon.MEDIUM + Space.S + width, height)
    canvas.box(pad(inner, -Space.M, -Space.XS), theme.TEXT, Radius.BOX)
    icon, words = columns(inner, Icon.MEDIUM, width, gap=Space.S)
    canvas.icon("hint", icon.center, Icon.MEDIUM, theme.INK)
    draw_paragraph(canvas, words, text, Font.BODY, theme.INK, bold=True)


def draw_banner(canvas: Canvas, layout: Layout, text: str, age: float, style: Preferences) -> None:
    """An announcement that rises into the caption's place."""
    x, y = layout.caption
    y += 0 if style.reduced_motion else Space.M * (1 - ease_out(age / _BANNER_SECONDS))
    width = layout.table.w - 2 * _BANNER_MARGIN
    canvas.pill(text, (x, y), Font.HEADING, theme.INK, theme.GOLD, width=width, border=theme.GOLD)


def _label_wild_cards(canvas: Canvas, play: Played, poses: list[Pose]) -> None:
    for card, rank, pose in zip(play.combo.cards, play.combo.ranks, poses, strict=True):
        if card.rank != rank:
            at = (pose.x - pose.width * 0.26, pose.y - pose.width * ASPECT / 2 - 5)
            canvas.pill(f"= {RANK_SIGNS[rank]}", at, Font.LABEL, theme.GOLD, theme.ON_GOLD)


def draw_swept(canvas: Canvas, layout: Layout, shown: ShownTable, style: Preferences) -> None:
    """Draw the swept cards, with the last trick's winning play face up on top."""
    x, y, width, angle = layout.swept
    for layer in range(min(3, (shown.swept + 3) // 4)):
        draw_card(canvas, None, Pose(x, y, width, (angle, -14, 22)[layer]), style, dim=True)
    if play := shown.last_trick:
        cards = play.combo.cards
        poses = layout.spread(len(cards), (x, y), width, width * 1.9)
        for card, pose in zip(cards, poses, strict=True):
            draw_card(canvas, card, pose, style, dim=True)
        label = centred((x, y + width + Space.XS), _SWEPT_LABEL_WIDTH, Font.TINY)
        draw_label(canvas, label, _("Last trick"), Font.TINY, _ON_FELT, anchor="center")


def draw_badges(canvas: Canvas, layout: Layout, shown: ShownTable, style: Preferences) -> None:
    is_reversed = shown.revolution or shown.jacks
    count = is_reversed + bool(shown.lock)
    at = (layout.centre[0] + layout.flank, layout.centre[1])
    column = centred(at, _BADGE_WIDTH, span(count, _BADGE_HEIGHT, Space.S))
    badges = grid(column, count, _BADGE_HEIGHT, gap=Space.S)
    if is_reversed:
        _draw_reversal(canvas, badges[0], shown)
    if shown.lock:
        _draw_suit_lock(canvas, badges[-1], shown.lock, style.four_colour)


def _draw_reversal(canvas: Canvas, badge: FRect, shown: ShownTable) -> None:
    if shown.revolution and shown.jacks:
        cause, effect = _("Reversed twice"), _("High cards win")
    else:
        cause, effect = _("Revolution") if shown.revolution else _("Jacks"), _("Low cards win")
    canvas.box(badge, theme.RED_DEEP, Radius.BOX, theme.RED)
    top, bottom = rows(pad(badge, 2, Space.S), FILL, FILL)
    canvas.pill(cause, top.center, Font.LABEL, theme.RED_DEEP, icon="reverse", width=top.w)
    draw_label(canvas, pad(bottom, Space.XS, 0), effect, Font.SMALL, anchor="center")


def _draw_suit_lock(canvas: Canvas, badge: FRect, suits: str, four_colour: bool) -> None:
    canvas.box(badge, theme.TEXT, Radius.BOX)
    top, bottom = rows(pad(badge, 2, Space.XS), FILL, FILL)
    label = _("Suit lock")
    canvas.pill(label, top.center, Font.SMALL, theme.TEXT, theme.INK, icon="lock", width=top.w)
    row = align(bottom, min(Icon.LARGE * len(suits), bottom.w - Space.M))
    for suit, cell in zip(suits, grid(row, len(suits), row.h, across=len(suits)), strict=True):
        size = canvas.px(min(Icon.MEDIUM, cell.w))
        canvas.picture(suit_icon(suit, size, suit_colour(suit, four_colour)), cell.center)
