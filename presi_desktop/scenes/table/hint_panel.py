"""A hint on the table: the best moves with their chances, and the reason for the first."""

from functools import partial

from pygame import FRect

from presi_desktop.bots import Appraisal
from presi_desktop.bots.search.analysis import NEAR_TIE
from presi_desktop.coach.advice import Hint
from presi_desktop.coach.reasons import as_move
from presi_desktop.text import _, as_sentence, join_sentences, pgettext
from presi_desktop.text.coach import chances_text, move_label, reason

from ..stage.centre import draw_advice
from ..toolkit.ui import theme
from ..toolkit.ui.form import Control
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Radius,
    Space,
    align,
    columns,
    cut_top,
    pad,
    text_rows,
)
from ..toolkit.ui.widgets import Ui
from .tabletop import Tabletop

_WIDEST, _PAST_FLANKS, _NARROWEST_OPTION = 780, 116, 200
_OPTION_HEIGHT, _MARK_SIZE = 42, 11
HINT_HEIGHT = 108  # with two lines of words


def draw_hint(ui: Ui, top: Tabletop, hint: Hint) -> None:
    stage, view = top.stage, top.state.view
    layout = stage.layout
    width = min(_WIDEST, 2 * layout.flank + _PAST_FLANKS)
    options = hint.options[: max(2, int(width // _NARROWEST_OPTION))]
    words = reason(hint.advice, stage.names, ui.pack)
    if len(options) < 2:
        move = as_sentence(move_label(view, hint.advice.move, ui.pack))
        draw_advice(ui, layout, join_sentences(move, words))
        return
    if not all(option.equal for option in options):
        words = _("{move}: {reason}").format(
            move=move_label(view, hint.advice.move, ui.pack), reason=words
        )
    elif view.standing.results:
        words = _("For the match, these are your best moves, and they are about equal.")
    else:
        words = _("These are your best moves, and they are about equal.")
    if not all(option.equal for option in options) and any(
        each.first > options[0].first + NEAR_TIE for each in options
    ):
        note = _("The order weighs every place, and the points of the match.")
        words = join_sentences(words, note)
    size = Font.LABEL if len(ui.lines(words, width, Font.LABEL)) < 2 else Font.TINY
    height = _OPTION_HEIGHT + Space.XS + ui.paragraph_height(words, width, size)
    above_bar = FRect(0, 0, layout.free_width, layout.bar.top - Space.S - 2)
    inner = align(above_bar, width, height, "midbottom")
    ui.box(pad(inner, -Space.S, -Space.XS - 2), theme.PANEL, Radius.BOX, theme.GOLD)
    row, text = cut_top(inner, _OPTION_HEIGHT, Space.XS)
    for index, cell in enumerate(columns(row, *[FILL] * len(options), gap=Space.XS)):
        _draw_option(ui, cell, top, index, options[index])
    ui.describe(
        "; ".join(
            f"{move_label(view, as_move(each.move), ui.pack)}, {chances_text(each, view)}"
            for each in options
        )
    )
    draw_paragraph(ui, text, words, size, centre=True)


def _draw_option(ui: Ui, cell: FRect, tabletop: Tabletop, index: int, option: Appraisal) -> None:
    move, view = as_move(option.move), tabletop.state.view
    label, chances = move_label(view, move, ui.pack), chances_text(option, view)
    mark = (
        pgettext("the best move", "Best")
        if index == 0
        else _("Equal")
        if option.equal
        else _("Worse")
    )
    pick = partial(tabletop.pick_cards, move.cards)
    hovered = ui.declare(Control(f"option{index}", cell, label, pick, value=f"{mark}, {chances}"))
    picked = tabletop.picked == move.cards and bool(move.cards)
    fill = theme.RAISED_HOVER if hovered else theme.RAISED
    ui.box(cell, fill, Radius.SMALL, theme.GOLD if picked else None, 2)
    top, bottom = text_rows(pad(cell, Space.S, 0), Font.LABEL, Font.TINY)
    draw_label(ui, top, label, Font.LABEL, bold=True)
    draw_label(ui, bottom, chances, Font.TINY, theme.MUTED)
    tab = cell.right - Space.S - ui.pill_width(mark, _MARK_SIZE) / 2, cell.top - Space.XS
    ui.pill(mark, tab, _MARK_SIZE, theme.GREEN if option.equal else theme.MUTED, theme.INK)
