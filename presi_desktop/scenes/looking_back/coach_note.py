"""The coach's note beside a replay: what she says of the position on show, and its picture."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from presi_desktop.coach.report import Graded
from presi_desktop.rules import Move, View
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.table.replay import ReplayFrame
from presi_desktop.table.seat_review import SeatReview, place_at
from presi_desktop.text import _, join_sentences, labelled
from presi_desktop.text.coach import move_label, reason
from presi_desktop.text.events import sentence_at
from presi_desktop.text.language import as_sentence
from presi_desktop.text.packs import Pack
from presi_desktop.text.players import Names, place_name
from presi_desktop.text.review import deal_name, findings, match_verdict, verdict

from ..art.cards import ASPECT
from ..stage.coach_face import draw_coach
from ..stage.layout import Layout
from ..stage.panels import docked_width, side_panel
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..toolkit.ui import charts, theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_left,
    cut_top,
    line_height,
    pad,
    text_rows,
)
from ..toolkit.ui.parts import Picture
from ..toolkit.ui.pictures import draw_thing
from ..toolkit.ui.widgets import Ui

_TALLEST = 350  # where there is room to spare
_FACE = 46
_CARD = 46
_PROGRESS = 10
_PICTURE = line_height(Font.SMALL) + Space.XS + _CARD * ASPECT
_SIZES = (Font.LARGE, Font.BODY, Font.LABEL, Font.SMALL, Font.TINY)


class Note(NamedTuple):
    heading: str
    text: str = ""
    colour: str = theme.GOLD
    moves: Sequence[tuple[str, Move]] = ()  # each under its caption
    picture: Picture | None = None
    live: bool = True  # False for what speech has said already, as the table's commentary


def note_at(
    ui: Ui, review: SeatReview, frames: Sequence[ReplayFrame], move: int, names: Names, whole: bool
) -> Note:
    """What she says after that many moves of a round, or else of the `whole` match."""
    if not (reports := review.reports):
        return _without_a_review(ui, review)
    if whole:
        text = _summing_up(match_verdict(reports), review)
        return Note(_("The whole match"), text, picture=partial(draw_thing, ui, "score_pad"))
    if choice := review.choice_at(move):
        if review.hides_answer(move):
            text = _("There was a better move. Can you find it?")
            return Note(_("A mistake"), text, theme.RED, [(_("You chose"), choice.move)])
        return _on_a_choice(choice, names, ui.pack)
    report, places = reports[0], review.outlook(frames)
    place = round(place_at(places, move)) - 1
    view, ordinal = frames[move].view(report.seat), place_name(place, names.form(report.seat))

    def title(room: FRect) -> None:
        ui.emblem(review.title_for(place), room.center, room.h)

    if not move:
        text = _("With these cards, you could expect to come {place}.").format(place=ordinal)
        return Note(deal_name(report), text, picture=title)
    is_over = move == len(frames) - 1
    heading = _("Heading for {place}") if view.hand and not is_over else _("You came {place}")
    if is_over:
        text = _summing_up(verdict(report), review)
    else:
        to_you = Names(names)
        to_you.you, to_you.forms = report.seat, names.forms
        events = range(len(frames[move - 1].table.log), len(view.log))
        text = join_sentences(*(sentence_at(index, to_you, view, ui.terms) for index in events))
    return Note(heading.format(place=ordinal), text, picture=title, live=is_over)


def _without_a_review(ui: Ui, review: SeatReview) -> Note:
    if not review.wanted:
        text = _("Hands stay hidden until the round is over. Then I can tell you how you played.")
        return Note(_("Still in play"), text)
    if review.has_failed:
        return Note(_("Sorry!"), as_sentence(_("The review stopped early")))

    def progress(room: FRect) -> None:
        charts.bar(ui, align(room, height=_PROGRESS), review.progress, theme.GOLD)

    return Note(_("One moment…"), _("I am going through your moves."), picture=progress)


def _summing_up(judgement: str, review: SeatReview) -> str:
    return f"{as_sentence(judgement)}\n{findings(review.reports, review.had_help)}"


def _on_a_choice(choice: Graded, names: Names, pack: Pack) -> Note:
    made, advice = (_("You chose"), choice.move), choice.grade.advice
    if advice is None:
        return Note(_("A good move"), _("Nothing was better."), theme.GREEN, [made])
    why = reason(advice, names, pack)
    if choice.grade.better:
        return Note(_("A mistake"), why, theme.RED, [made, (_("Better"), advice.move)])
    return Note(_("A close call"), why, theme.GOLD, [made, (_("Perhaps better"), advice.move)])


def panel_room(window: FRect, layout: Layout) -> FRect:
    return side_panel(window, None if docked_width(window) else layout.bar.move(0, 6))


def note_panel(window: FRect, layout: Layout) -> FRect:
    room = panel_room(window, layout)
    return cut_top(room, min(room.h, _TALLEST))[0]


def draw_note(
    ui: Ui, room: FRect, note: Note, whose: str, view: View, style: Preferences, topic: Hashable
) -> None:
    """`whose` says which seat she speaks to, where that is not plain.

    Speech says all of it again when the `topic` changes.
    """
    top, room = cut_top(room, _FACE, Space.M)
    face, words = cut_left(top, _FACE, Space.M)
    draw_coach(ui, face.center, _FACE)
    ui.set_topic(topic)
    with ui.spoken(live=note.live):
        if whose:
            words, under = text_rows(words, Font.SUBTITLE, Font.SMALL)
            with ui.spoken(live=False):
                draw_label(ui, under, whose, Font.SMALL, theme.MUTED)
        fits = ui.text_width(note.heading, Font.SUBTITLE, True) <= words.w
        size: float = Font.SUBTITLE if fits else Font.LARGE
        draw_label(ui, words, note.heading, size, note.colour, bold=True)
        if note.moves or note.picture:
            strip, room = cut_top(room, _PICTURE, Space.S)
            if note.picture:
                note.picture(strip)
            cells = columns(strip, *[FILL] * len(note.moves), gap=Space.S)
            for (caption, move), cell in zip(note.moves, cells, strict=True):
                ui.describe(labelled(caption, move_label(view, move, ui.pack)))
                with ui.unspoken():
                    _draw_move(ui, cell, caption, move, view, style)
        sizes = (size for size in _SIZES if ui.paragraph_height(note.text, room.w, size) <= room.h)
        size = next(sizes, _SIZES[-1])
        with ui.scrolling("note", room, ui.paragraph_height(note.text, room.w, size)) as y:
            draw_paragraph(ui, room.move_to(y=y), note.text, size, centre=bool(note.picture))


def _draw_move(
    ui: Ui, cell: FRect, caption: str, move: Move, view: View, style: Preferences
) -> None:
    line, room = cut_top(cell, line_height(Font.SMALL), Space.XS)
    draw_label(ui, line, caption, Font.SMALL, theme.MUTED, bold=True)
    if not move.cards:
        ui.box(
            sign := align(room, min(room.w, 104), Height.SMALL, "midleft"),
            theme.RAISED,
            Radius.CONTROL,
        )
        label = move_label(view, move, ui.pack)
        draw_label(ui, pad(sign, Space.XS), label, Font.LARGE, bold=True, anchor="center")
    step = min(_CARD / 2, (room.w - _CARD) / max(1, len(move.cards) - 1))
    for index, card in enumerate(move.cards):
        draw_card(ui, card, Pose(room.x + _CARD / 2 + index * step, room.centery, _CARD), style)
