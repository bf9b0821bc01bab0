"""What the Spanish pack's court cards are, told once to each person."""

from collections.abc import Sequence

from presi_desktop.rules import Card, Rules, Seat
from presi_desktop.rules.cards import JACK, KING, QUEEN
from presi_desktop.rules.combos import ranks_in_play
from presi_desktop.text import N_, _
from presi_desktop.text.packs import Pack

from ..art.cards import ASPECT, face, large_face
from ..seating.people import People
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import FILL, Font, Space, align, columns, rows
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.widgets import Look, Ui

_SIZE = (860, 290)
_COURT_WIDTH, _OTHER_WIDTH, _OVERLAP = 112, 72, 12
_COURTS = {JACK: N_("Sota"), QUEEN: N_("Caballo"), KING: N_("Rey")}


def introduce_pack(stack: Stack, people: People, seats: Sequence[Seat], rules: Rules) -> None:
    """Open the note, unless every person at the table has seen it."""
    if people.tell_once(seats, "spanish_pack"):
        stack.push(SpanishNote(stack, rules))


class SpanishNote(Scene):
    opaque = False
    guard = 0.4

    def __init__(self, stack: Stack, rules: Rules) -> None:
        super().__init__(stack)
        self._ranks = ranks_in_play(rules)

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, _("The Spanish pack"), *_SIZE)
        words, cards, names = rows(body, FILL, _COURT_WIDTH * ASPECT, 44, gap=Space.S)
        text = _(
            "The sota (10) is a page, the caballo (11) a knight on horseback, and the rey (12) a"
            " king. They rank in that order, above the 7 and below the ace, where the jack,"
            " queen and king would be."
        )
        draw_paragraph(ui, words, text, Font.LARGE)
        widths = [
            _COURT_WIDTH + 2 * _OVERLAP if rank in _COURTS else _OTHER_WIDTH for rank in self._ranks
        ]
        cards = align(cards, sum(widths) - _OVERLAP * (len(widths) - 1))
        style = self.stack.preferences
        draw = large_face if style.high_contrast else face
        with ui.unspoken():
            for rank, cell in zip(self._ranks, columns(cards, *widths, gap=-_OVERLAP), strict=True):
                width = min(cell.w, _COURT_WIDTH)
                picture = draw(Card(rank, "H"), ui.px(width), style.four_colour, Pack.SPANISH)
                ui.picture(picture, align(cell, height=width * ASPECT, anchor="midbottom").center)
                if rank in _COURTS:
                    label = names.move_to(x=cell.x, w=cell.w)
                    draw_label(
                        ui, label, _(_COURTS[rank]), Font.HEADING, bold=True, anchor="center"
                    )
            ends = names.move_to(x=cards.x, w=cards.w)
            draw_label(ui, ends, _("Weakest"), Font.LABEL, theme.MUTED)
            draw_label(ui, ends, _("Strongest"), Font.LABEL, theme.MUTED, anchor="midright")
        footer(ui, body, right=[Choice("seen", _("Got it"), self.back, Look.PRIMARY)])
