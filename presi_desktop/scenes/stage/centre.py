"""The middle of the table: the pile, the swept cards, and badges for states that last."""

from collections.abc import Sequence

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
from .layout import Layout
from .script import PLAYS_SHOWN
from .shown import ShownTable
from .sprites import draw_card
from .tween import Pose

_ON_FELT = "#ffffffb0"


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
    width = min(canvas.text_width(text, 15, True) + 4, layout.width - 400)
    height = canvas.paragraph_height(text, width, 15, True)
    rect = centred(layout.caption, width + 54, height + 12)
    canvas.box(rect, theme.TEXT, 14)
    canvas.icon("hint", (rect.x + 21, rect.centery), 20, theme.INK)
    canvas.paragraph(text, (rect.x + 40, rect.y + 6), width, 15, theme.INK, bold=True)


def _label_wild_cards(canvas: Canvas, play: Played, poses: list[Pose]) -> None:
    for card, rank, pose in zip(play.combo.cards, play.combo.ranks, poses, strict=True):
        if card.rank != rank:
            at = (pose.x - pose.width * 0.26, pose.y - pose.width * ASPECT / 2 - 5)
            canvas.pill(f"= {RANK_SIGNS[rank]}", at, 14, theme.GOLD, theme.ON_GOLD)


def draw_swept(canvas: Canvas, layout: Layout, shown: ShownTable, style: Preferences) -> None:
    """The play that won the last trick stays face up on top, in sight at any speed."""
    x, y, width, angle = layout.swept
    for layer in range(min(3, (shown.swept + 3) // 4)):
        draw_card(canvas, None, Pose(x, y, width, (angle, -14, 22)[layer]), style, dim=True)
    if shown.last_trick:
        cards = shown.last_trick.combo.cards
        poses = layout.spread(len(cards), (x, y), width, width * 1.9)
        for card, pose in zip(cards, poses, strict=True):
            draw_card(canvas, card, pose, style, dim=True)
        canvas.text(_("Last trick"), (x, y + width + 4), 12, _ON_FELT, anchor="center", width=120)


def draw_badges(canvas: Canvas, layout: Layout, shown: ShownTable, style: Preferences) -> None:
    x, y = layout.centre[0] + layout.flank, layout.centre[1]
    if shown.revolution or shown.jacks:
        if shown.revolution and shown.jacks:
            cause, effect = _("Reversed twice"), _("High cards win")
        else:
            cause, effect = _("Revolution") if shown.revolution else _("Jacks"), _("Low cards win")
        badge = centred((x, y - (34 if shown.lock else 0)), 128, 58)
        canvas.box(badge, theme.RED_DEEP, 12, theme.RED)
        canvas.pill(cause, (x, badge.y + 19), 14, theme.RED_DEEP, icon="reverse", width=124)
        canvas.text(effect, (x, badge.y + 41), 12.5, anchor="center", width=116)
        y += 34
    if shown.lock:
        badge = centred((x, y), 128, 58)
        canvas.box(badge, theme.TEXT, 12)
        label = _("Suit lock")
        canvas.pill(label, (x, badge.y + 17), 13, theme.TEXT, theme.INK, icon="lock", width=124)
        step = min(22, 112 / len(shown.lock))
        for index, suit in enumerate(shown.lock):
            pip = suit_icon(suit, canvas.px(min(20, step)), suit_colour(suit, style.four_colour))
            canvas.picture(pip, (x + (index - (len(shown.lock) - 1) / 2) * step, badge.y + 41))
