"""A hint on the table: the best moves with their chances, the reason, and Show me."""

from functools import partial

from pygame import FRect

from presi_desktop.coach.advice import Hint, Option
from presi_desktop.coach.reasons import Advice
from presi_desktop.text import _, as_sentence, join_sentences, pgettext
from presi_desktop.text.coach import chance_text, move_label, reason

from ..stage.centre import draw_advice
from ..toolkit.ui import theme
from ..toolkit.ui.actions import Action
from ..toolkit.ui.form import Callback, Control
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Radius,
    Space,
    align,
    columns,
    cut_right,
    cut_top,
    pad,
    text_rows,
)
from ..toolkit.ui.widgets import Look, Ui
from .tabletop import Tabletop

_WIDEST, _PAST_FLANKS, _NARROWEST_OPTION = 780, 116, 200
_OPTION_HEIGHT, _MARK_SIZE = 42, 11
_BUTTON_HEIGHT = 32
HINT_HEIGHT = 108  # with two lines of words


def _width(top: Tabletop) -> float:
    return min(_WIDEST, 2 * top.stage.layout.flank + _PAST_FLANKS)


def _options(top: Tabletop, hint: Hint) -> tuple[Option, ...]:
    """Those that there is room for."""
    options = hint.options
    if len(options) > max(2, _width(top) // _NARROWEST_OPTION):
        return options[0], next((each for each in options if each.is_worse), options[1])
    return options


def advice_in_view(top: Tabletop, hint: Hint) -> Advice:
    """The hint's reason, set against a worse move that is picked or else against the first."""
    picked = (each.beaten_by for each in _options(top, hint) if each.move.cards == top.picked)
    return next(picked, None) or hint.advice


def shows_at_a_press(top: Tabletop) -> bool:
    """Whether the key for a hint has nothing left to pick, and so opens Show me."""
    options = top.state.hint.options if top.state.hint else ()
    return any(top.picked == each.move.cards for each in options[: None if top.picked else 1])


def draw_hint(ui: Ui, top: Tabletop, hint: Hint, show_me: Callback) -> None:
    stage, view, advice = top.stage, top.state.view, advice_in_view(top, hint)
    layout = stage.layout
    words = reason(advice, stage.names, ui.pack)
    if not hint.options:
        move = as_sentence(move_label(view, advice.move, ui.pack))
        draw_advice(ui, layout, join_sentences(move, words))
        return
    width, options = _width(top), _options(top, hint)
    if options[1:] and not (advice.against or options[0].percent == 100):
        words = _("These are your best moves, and they are about equal.")
    button = ui.text_width(_("Show me"), Font.LABEL, True) + 2 * Space.XL + Space.XS
    across = width - button - Space.S
    size = Font.LABEL if len(ui.lines(words, across, Font.LABEL)) < 2 else Font.SMALL
    size = size if len(ui.lines(words, across, size)) < 3 else Font.TINY
    written = ui.paragraph_height(words, across, size)
    above_bar = FRect(0, 0, layout.free_width, layout.bar.top - Space.S - 2)
    height = _OPTION_HEIGHT + Space.XS + max(written, _BUTTON_HEIGHT)
    inner = align(above_bar, width, height, "midbottom")
    ui.box(pad(inner, -Space.S, -Space.XS - 2), theme.PANEL, Radius.BOX, theme.GOLD)
    row, under = cut_top(inner, _OPTION_HEIGHT, Space.XS)
    for index, cell in enumerate(columns(row, *[FILL] * len(options), gap=Space.XS)):
        _draw_option(ui, cell, top, index, options[index], hint.place)
    ui.describe(
        "; ".join(
            f"{move_label(view, each.move, ui.pack)}, {chance_text(each, hint.place, view)}"
            for each in options
        )
    )
    place, text = cut_right(under, button, Space.S)
    draw_paragraph(ui, align(text, height=written), words, size, centre=True)
    place, key = align(place, height=_BUTTON_HEIGHT), Action.HINT if shows_at_a_press(top) else None
    label, look = _("Show me"), Look.SUGGESTED
    ui.button("show_me", place, label, show_me, look, icon="eye", size=Font.LABEL, shortcut=key)
    if key:
        ui.describe(_("Press H, and I will show you."))


def _draw_option(
    ui: Ui, cell: FRect, tabletop: Tabletop, index: int, option: Option, place: int
) -> None:
    move, view = option.move, tabletop.state.view
    label, chances = move_label(view, move, ui.pack), chance_text(option, place, view)
    mark = _("Worse") if option.is_worse else _("Equal")
    mark = mark if index else pgettext("the best move", "Best")
    pick = partial(tabletop.pick_cards, move.cards)
    hovered = ui.declare(Control(f"option{index}", cell, label, pick, value=f"{mark}, {chances}"))
    picked = tabletop.picked == move.cards and bool(move.cards)
    fill = theme.RAISED_HOVER if hovered else theme.RAISED
    ui.box(cell, fill, Radius.SMALL, theme.GOLD if picked else None, 2)
    top, bottom = text_rows(pad(cell, Space.S, 0), Font.LABEL, Font.TINY)
    draw_label(ui, top, label, Font.LABEL, bold=True)
    draw_label(ui, bottom, chances, Font.TINY, theme.MUTED)
    tab = cell.right - Space.S - ui.pill_width(mark, _MARK_SIZE) / 2, cell.top - Space.XS
    ui.pill(mark, tab, _MARK_SIZE, theme.MUTED if option.is_worse else theme.GREEN, theme.INK)
