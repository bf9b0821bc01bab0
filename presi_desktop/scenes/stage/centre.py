"""The middle of the table: the swept and leftover cards, and captions."""

from presi_desktop.rules.powers import has_effect
from presi_desktop.rules.sentences import Effect
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.table.prompts import Prompt, Task
from presi_desktop.text import _
from presi_desktop.text.cards import combo_name
from presi_desktop.text.events import sentence, still_to_beat
from presi_desktop.text.players import Names
from presi_desktop.text.table import prompt_text
from presi_desktop.text.terms import Terms

from ..art.arrows import turn_arrows
from ..art.cards import ASPECT
from ..art.venues import venue_picture
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, centred
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import Font, Height, Icon, Radius, Space, columns, pad
from .layout import OWN_SEAT_WIDTH, Layout, laid_aside
from .script import Step
from .shown import ShownTable
from .sprites import draw_card
from .tween import Pose, ease_out

ON_FELT = theme.MUTED
_SWEPT_LABEL_WIDTH = 120
# The width at each side of the window that advice leaves to the seats.
_ADVICE_MARGIN = 200
_BANNER_SECONDS = 0.2
_UNDER_CAPTION = 28


def caption(shown: ShownTable, names: Names, terms: Terms) -> str:
    """What must be beaten and who played it, or else who leads."""
    if (to_beat := shown.to_beat) and to_beat is not shown.pile[-1]:
        return still_to_beat(combo_name(to_beat.combo, terms.pack))
    if to_beat:
        return sentence(to_beat, names, shown.view, terms)
    if asking := shown.view.asking:
        own = shown.turn == shown.view.turn == shown.view.seat
        return (
            prompt_text(Prompt(Task.ASK, True, asking.payer, asking.left), names, terms.pack)
            if own
            else ""
        )
    if shown.turn is None or shown.view.debt:
        return ""
    return names.tell(shown.turn, _("{name} leads"), _("You lead"))


def draw_skip(canvas: Canvas, layout: Layout, text: str, own: bool) -> None:
    """The reason for a skip, between the caption and the buttons. The reader's `own` is red."""
    x, y = layout.caption
    at = (x, min(y + _UNDER_CAPTION, layout.bar.top - Font.SMALL))
    fill, ink = (theme.RED, theme.INK) if own else (theme.PANEL, theme.MUTED)
    width = min(layout.bar.w - 2 * (OWN_SEAT_WIDTH + Space.M), 2 * layout.flank + 120)
    canvas.pill(text, at, Font.SMALL, fill, ink, icon="skip", width=width)


def draw_advice(canvas: Canvas, layout: Layout, text: str) -> None:
    widest = layout.free_width - 2 * _ADVICE_MARGIN * layout.squeeze
    width = min(canvas.text_width(text, Font.BODY, True) + Space.XS, widest)
    height = canvas.paragraph_height(text, width, Font.BODY, True)
    inner = centred(layout.caption, Icon.MEDIUM + Space.S + width, height)
    # Advice of several lines moves down off the pile, as far as the bar allows.
    overlap, spare = layout.pile_room.bottom - inner.top, layout.bar.top - inner.bottom
    inner.y += max(0, min(overlap + Space.S, spare - Space.S))
    canvas.box(pad(inner, -Space.M, -Space.XS), theme.TEXT, Radius.BOX)
    icon, words = columns(inner, Icon.MEDIUM, width, gap=Space.S)
    canvas.icon("hint", icon.center, Icon.MEDIUM, theme.INK)
    draw_paragraph(canvas, words, text, Font.BODY, theme.INK, bold=True)


def draw_banner(
    canvas: Canvas, layout: Layout, step: Step, age: float, style: Preferences, has_room: bool
) -> None:
    """An announcement that rises into the caption's place. That of a big moment is large."""
    x, y = layout.caption
    y -= 0 if has_room else Height.LARGE + Space.XS
    y += 0 if style.reduced_motion else Space.M * (1 - ease_out(age / _BANNER_SECONDS))
    size: float = Font.HEADING
    fill, ink, border = theme.INK, theme.GOLD, theme.GOLD
    if step.moment:
        size, y, fill, ink, border = (
            Font.TITLE,
            y - Space.S,
            theme.GOLD,
            theme.ON_GOLD,
            theme.ON_GOLD,
        )
    if step.moment and step.moment.is_setback:
        fill, ink, border = theme.RED_DEEP, theme.TEXT, theme.RED
    width = 2 * layout.flank + 120
    canvas.pill(step.banner, (x, y), size, fill, ink, width=width, border=border)


def draw_swept(
    canvas: Canvas, layout: Layout, shown: ShownTable, style: Preferences, labelled: bool = True
) -> None:
    """Draw the swept cards, with the last trick's winning play on top until the next begins."""
    x, y, width, angle = layout.swept
    for layer in range(min(3, (shown.swept + 3) // 4)):
        draw_card(canvas, None, Pose(x, y, width, (angle, -14, 22)[layer]), style, dim=True)
    if play := shown.last_trick:
        cards = () if shown.pile else play.combo.cards
        poses = layout.spread(len(cards), (x, y), width, width * 1.9)
        for card, pose in zip(cards, poses, strict=True):
            draw_card(canvas, card, pose, style, dim=True)
        label = centred((x, y + width * 0.8 + Space.M), _SWEPT_LABEL_WIDTH, Font.TINY)
        draw_label(
            canvas, label, _("Last trick") if labelled else "", Font.TINY, ON_FELT, anchor="center"
        )


def draw_leftovers(canvas: Canvas, layout: Layout, shown: ShownTable, style: Preferences) -> None:
    if shown.leftovers is None:
        return
    for card, pose in laid_aside(layout, shown.leftovers):
        draw_card(canvas, card, pose, style)
    x, y, width, _angle = layout.leftovers
    label = centred((x, y + width * ASPECT / 2 + Space.S + 2), _SWEPT_LABEL_WIDTH, Font.TINY)
    draw_label(canvas, label, _("Left over"), Font.TINY, ON_FELT, anchor="center")


def draw_turn_order(canvas: Canvas, layout: Layout, shown: ShownTable, style: Preferences) -> None:
    """Arrows round the pile, where the rules can change the direction of play."""
    if has_effect(shown.view.rules, Effect.TURN):
        colour, opacity = (theme.TEXT, 0.4) if shown.clockwise else (theme.GOLD, 0.9)
        width = canvas.px(min(layout.pile_width * 3.8, layout.flank * 1.42))
        canvas.picture(turn_arrows(width, shown.clockwise, colour, opacity), layout.centre)


def draw_venue(canvas: Canvas, layout: Layout, name: str) -> None:
    """The place's picture, printed faintly on the felt."""
    canvas.picture(
        venue_picture(name, canvas.px(layout.pile_width * 2.2)), layout.centre, alpha=0.16
    )
