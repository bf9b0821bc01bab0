"""A pack of puzzles as a box on the felt, with some of its cards behind it."""

from pygame import SRCALPHA, FRect, Surface, Vector2, transform

from presi_desktop.career.puzzle_progress import TO_LEARN, PuzzleProgress
from presi_desktop.coach.puzzles.collection import PuzzlePack
from presi_desktop.rules import Card
from presi_desktop.text import _, join_items
from presi_desktop.text.packs import Pack
from presi_desktop.text.puzzles import idea_card, pack_name

from ..art.idea_boxes import idea_box
from ..art.pack_boxes import ASPECT, pack_box
from ..art.page_pictures import page_picture
from ..stage.plays import small_face
from ..toolkit.ui import charts, theme
from ..toolkit.ui.form import Callback, Control
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Icon,
    Radius,
    Space,
    align,
    columns,
    line_height,
    pad,
    rows,
)
from ..toolkit.ui.widgets import Ui

_LIFT = 5
_CARD_SHARE, _CARDS_ABOVE = 0.56, 0.24  # of the box's width, and of the picture's height
_FAN_DEGREES, _FAN_STEP = 13, 0.2  # from card to card; the step is a share of the box's width
_BAR, _COUNT_WIDTH = 6, 44


def pack_control(pack: PuzzlePack) -> str:
    return f"pack:{pack.key}"


def draw_pack(
    ui: Ui,
    cell: FRect,
    pack: PuzzlePack,
    progress: PuzzleProgress,
    press: Callback,
    is_next: bool,
    four_colour: bool,
) -> None:
    solved, learned = progress.count_solved(pack), progress.has_learned(pack)
    count = _("{count} of {all} solved").format(count=solved, all=len(pack.puzzles))
    control = Control(pack_control(pack), cell, pack_name(pack), press)
    control.value = join_items([count, *[_("Learned")] * learned])
    control.about = idea_card(pack.idea).text if pack.idea else ""
    if is_next:
        ui.box(cell, theme.STRIPE, Radius.BOX, theme.GOLD, 2)
    lift = _LIFT * ui.declare(control, Radius.BOX)
    size = Font.LARGE if cell.w > 145 else Font.LABEL
    picture, name, foot = rows(
        pad(cell, Space.XS, Space.S), FILL, 2 * line_height(size), Icon.SMALL, gap=2
    )
    with ui.unspoken():
        front = _draw_box(ui, picture.move(0, -lift), pack, four_colour)
        if solved or is_next:
            _draw_stars(ui, front, TO_LEARN if learned else sum(progress.results(pack)))
        if len(ui.lines(control.label, name.w, size, True)) > 2:
            size = Font.TINY
        height = ui.paragraph_height(control.label, name.w, size, True)
        draw_paragraph(ui, align(name, height=height), control.label, size, bold=True, centre=True)
        bar, figure = columns(pad(foot, Space.S, 0), FILL, _COUNT_WIDTH)
        share = solved / len(pack.puzzles)
        charts.bar(ui, align(bar, height=_BAR), share, theme.GOLD, theme.GLASS)
        text = f"{solved}/{len(pack.puzzles)}"
        draw_label(ui, figure, text, Font.TINY, theme.MUTED, anchor="midright")


def _draw_box(ui: Ui, room: FRect, pack: PuzzlePack, four_colour: bool) -> FRect:
    """Returns the box's front."""
    width = min(room.w * 0.8, room.h * (1 - _CARDS_ABOVE * bool(pack.idea)) / ASPECT)
    box = align(room, width, width * ASPECT, anchor="midbottom")
    if pack.idea:
        words = idea_card(pack.idea).picture.replace("!", "").replace(">", "").split()
        for index, card in enumerate(map(Card.parse, words)):
            offset = index - (len(words) - 1) / 2
            face = _tilted(card, ui.px(width * _CARD_SHARE), four_colour, -offset * _FAN_DEGREES)
            ui.picture(face, (box.centerx + offset * _FAN_STEP * width, box.y + 0.05 * width))
        ui.picture(idea_box(pack.idea, ui.px(width)), box.center)
    else:
        ui.picture(pack_box(pack.preset, False, ui.px(width)), box.center)
    return box.move_to(w=width * 0.87)


@page_picture(48)
def _tilted(card: Card, width: int, four_colour: bool, degrees: float) -> Surface:
    face = small_face(card, width, four_colour, Pack.USUAL)
    bordered = Surface((face.width + 4, face.height + 4), SRCALPHA)  # for smooth edges
    bordered.blit(face, (2, 2))
    return transform.rotozoom(bordered, degrees, 1)


def _draw_stars(ui: Ui, front: FRect, count: int) -> None:
    """One for each puzzle solved at the first try, until the pack has been learned."""
    size = front.w * 0.23
    at = Vector2(front.centerx, front.bottom - size * 0.8)
    band = FRect(front.x, at.y - size * 0.62, front.w, size * 1.2)
    ui.box(pad(band, 1, 0), theme.INK, 2, alpha=0.72)
    for index in range(TO_LEARN):
        place = at.x + (index - (TO_LEARN - 1) / 2) * size * 1.08, at.y
        ui.icon("full_star" if index < count else "star", place, size, theme.GOLD)
