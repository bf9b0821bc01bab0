"""The controls that make a rule: which cards, when, and what happens."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from presi_desktop.rules import Card, Rules
from presi_desktop.rules.cards import JOKER, RANK_SIGNS, SUITS
from presi_desktop.rules.combos import ranks_in_play
from presi_desktop.rules.sentences import (
    ANY,
    EXACT_SIZES,
    JOKERS,
    KINDS,
    LEAST_SIZES,
    MOMENTS,
    SEATS,
    TITLES,
    TOP,
    Effect,
    Sentence,
)
from presi_desktop.text import N_, _
from presi_desktop.text.cards import ranks_name, suits_name
from presi_desktop.text.language import capitalised
from presi_desktop.text.sentences import condition_name, effect_icon, effect_name

from ..art.cards import ASPECT, face
from ..stage.power_icons import draw_power_icon
from ..toolkit.ui import theme
from ..toolkit.ui.form import Control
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
    cut_right,
    grid,
    pad,
    rows,
)
from ..toolkit.ui.widgets import Look, Ui

BLANK = Sentence(ANY, ())
_SIZES = (*EXACT_SIZES, *LEAST_SIZES)
_OFFERED_SIZES = (*EXACT_SIZES[:5], *LEAST_SIZES[1:5])
_WORDS_WIDTH, _CARD_WIDTH, _ICON = 104, 35, 24
_STEP, _LIFT, _ACROSS = 24, 4, 4
# By whether other cards may come with the named ones, and by the kind of play.
_WAYS = {
    (False, ""): N_("As a set of that rank"),
    (True, ""): N_("Even with other cards"),
    (True, "run"): N_("In a run"),
}


class SentenceForm:
    def __init__(
        self,
        sentence: Sentence,
        change: Callable[[Sentence], object],
        rules: Rules,
        players: int,
        four_colour: bool,
    ) -> None:
        self._sentence, self._change = sentence, change
        self._rules, self._players, self._four_colour = rules, players, four_colour

    def draw(self, ui: Ui, room: FRect) -> None:
        heights = (_STEP, _CARD_WIDTH * ASPECT + _LIFT, Height.SMALL, _STEP, Height.SMALL, _STEP)
        one, cards, kinds, two, when, three, effects = rows(room, *heights, FILL, gap=Space.XS + 1)
        _draw_step(ui, one, 1, _("Which cards?"))
        self._draw_subjects(ui, cards)
        self._draw_kinds(ui, kinds)
        _draw_step(ui, two, 2, _("When?"))
        moment, who = columns(when, FILL, FILL, gap=Space.S)
        self._draw_condition(ui, "moment", moment, _("When?"), _("At any time"), MOMENTS)
        people = (*TITLES, *SEATS[: self._players])
        self._draw_condition(ui, "who", who, _("Who plays them"), _("For everybody"), people)
        _draw_step(ui, three, 3, _("What happens?"))
        height = (effects.h + Space.XS) / (len(Effect) / _ACROSS) - Space.XS
        cells = grid(effects, len(Effect), height, _ACROSS, Space.XS)
        for effect, cell in zip(Effect, cells, strict=True):
            self._draw_effect(ui, cell, effect)

    def _draw_subjects(self, ui: Ui, row: FRect) -> None:
        ranks = [*ranks_in_play(self._rules), *[JOKER] * bool(self._rules.jokers)]
        words, cards = cut_right(row, _WORDS_WIDTH, Space.XS)
        for rank, cell in zip(ranks, columns(cards, *[FILL] * len(ranks), gap=1), strict=True):
            key, chosen = f"rank:{RANK_SIGNS[rank]}", rank == self._sentence.rank
            press = partial(self._set_subject, JOKERS if rank == JOKER else RANK_SIGNS[rank])
            control = Control(key, cell, ranks_name(rank, ui.pack), press, chosen=chosen)
            raised = ui.declare(control, Radius.SMALL) or chosen
            width = min(_CARD_WIDTH, cell.w - 2)
            place = align(cell, width, width * ASPECT, "midtop" if raised else "midbottom")
            if chosen:
                ui.box(pad(place, -3), theme.GOLD, Radius.SMALL)
            named = self._sentence.card if chosen else None
            card = named or Card(rank, "" if rank == JOKER else "S")
            ui.picture(face(card, ui.px(width), self._four_colour, ui.pack), place.center)
        others = {ANY: _("Any rank"), TOP: _("Highest")}
        for subject, cell in zip(others, rows(words, FILL, FILL, gap=2), strict=True):
            look = Look.CHOSEN if self._sentence.subject == subject else Look.PLAIN
            press = partial(self._set_subject, subject)
            ui.button(f"rank:{subject}", cell, others[subject], press, look, size=Font.SMALL)

    def _set_subject(self, subject: str) -> None:
        sentence = self._sentence
        if ANY in (subject, sentence.subject):
            sentence = replace(_with_condition(sentence, KINDS, ""), within=False)
        self._change(replace(sentence, subject=subject))

    def _draw_kinds(self, ui: Ui, row: FRect) -> None:
        sentence = self._sentence
        size, kind, suit = columns(row, FILL, FILL, FILL, gap=Space.S)
        self._draw_condition(
            ui, "size", size, _("How many"), _("Any number"), _OFFERED_SIZES, _SIZES
        )
        if sentence.subject == ANY:
            self._draw_condition(ui, "kind", kind, _("Kind of play"), _("Any play"), KINDS)
            return

        def set_way(way: tuple[bool, str]) -> None:
            self._change(replace(_with_condition(sentence, KINDS, way[1]), within=way[0]))

        def suit_name(each: str) -> str:
            return capitalised(suits_name(each, ui.pack)) if each else _("Any suit")

        way = sentence.within, "run" * (sentence.within and "run" in sentence.conditions)
        ui.choice(
            "kind", kind, list(_WAYS), way, lambda w: _(_WAYS[w]), set_way, label=_("Kind of play")
        )
        if sentence.rank not in (None, JOKER):
            sign, now = RANK_SIGNS[sentence.rank or 0], sentence.card.suit if sentence.card else ""

            def set_suit(each: str) -> None:
                self._set_subject(sign + each)

            ui.choice("suit", suit, ("", *SUITS), now, suit_name, set_suit, label=_("Suit"))

    def _draw_condition(
        self,
        ui: Ui,
        key: str,
        rect: FRect,
        label: str,
        unset: str,
        offered: Sequence[str],
        group: Sequence[str] = (),
    ) -> None:
        """One of the conditions of a `group`, which is those `offered` unless it is given."""

        def name(condition: str) -> str:
            return condition_name(condition, ui.terms) if condition else unset

        def choose(condition: str) -> None:
            self._change(_with_condition(self._sentence, group or offered, condition))

        now = next((each for each in self._sentence.conditions if each in (group or offered)), "")
        ui.choice(
            key, rect, list(dict.fromkeys(("", *offered, now))), now, name, choose, label=label
        )

    def _draw_effect(self, ui: Ui, cell: FRect, effect: Effect) -> None:
        sentence, name = self._sentence, effect_name(effect)
        chosen = effect in sentence.effects
        others = (
            each for each in sentence.effects if each is not effect and not _exclude(each, effect)
        )
        toggled = replace(sentence, effects=(*others, *[effect] * (not chosen)))
        control = Control(f"effect:{effect}", cell, name, partial(self._change, toggled))
        control.value = _("On") if chosen else _("Off")
        fill, hover, ink, border, _edge = (Look.CHOSEN if chosen else Look.PLAIN).value
        fill = hover if ui.declare(control) else fill
        ui.box(cell, fill, Radius.CONTROL, border, 1 + chosen)
        icon, words = cut_left(pad(cell, Space.XS + 1, 0), _ICON, Space.XS + 1)
        draw_power_icon(ui, effect_icon(effect), icon.center, _ICON)
        fits = ui.paragraph_height(name, words.w, Font.SMALL, True) <= words.h
        size = Font.SMALL if fits else Font.TINY
        words = align(words, height=ui.paragraph_height(name, words.w, size, True))
        with ui.unspoken():
            draw_paragraph(ui, words, name, size, ink, bold=True)


def _exclude(one: Effect, other: Effect) -> bool:
    """Whether no rule needs both."""
    return Effect.NEVER in (one, other) or {one, other} == {Effect.ON_ANYTHING, Effect.ON_ANY_RANK}


def _with_condition(sentence: Sentence, group: Sequence[str], condition: str) -> Sentence:
    others = (each for each in sentence.conditions if each not in group)
    return replace(sentence, conditions=(*others, condition))


def _draw_step(ui: Ui, row: FRect, number: int, text: str) -> None:
    draw_label(ui, row, f"{number}  {text}", Font.HEADING, theme.GOLD, bold=True)
