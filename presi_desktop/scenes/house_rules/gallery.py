"""The presets and the saved rule sets, as boxes on a shelf."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.storage.settings.rule_sets import RuleSet
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import _, as_sentence, join_sentences
from presi_desktop.text.options import own_label
from presi_desktop.text.rule_cards import rule_card, rule_name
from presi_desktop.text.rule_sets import subtitle, telling_options
from presi_desktop.text.terms import Terms

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.form import Control
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Radius,
    Space,
    align,
    cut_bottom,
    cut_right,
    cut_top,
    fitted_rows,
    line_height,
    pad,
    rows,
)
from ..toolkit.ui.page import Choice, On, draw_page, footer, whole
from ..toolkit.ui.parts import scrolling_rows
from ..toolkit.ui.widgets import Look, Ui
from .pack_box import draw_pack_box
from .questionnaire import Questionnaire
from .rule_card import draw_rule_card

_SIZE = (1120, 520)
_CARDS_WIDTH, _TALLEST_CARD = 330, 130
_ACROSS, _SHELVES = 5, 3  # in sight
_PLANK, _LIFT = 32, 6


class Gallery(Scene):
    """Choosing a set closes the gallery, and calls `chosen` with the set's name."""

    def __init__(
        self, stack: Stack, settings: SettingsStore, current: str, chosen: Callable[[str], object]
    ) -> None:
        super().__init__(stack)
        self._settings = settings
        settings.reload_rules()
        self.sets = list(filter(None, map(settings.rule_sets.get, settings.rule_sets.names)))
        self._current = current
        self._chosen = chosen
        self._shown = next((each for each in self.sets if each.name == current), self.sets[0])
        self.form.focus = f"set:{current}"

    def draw(self, ui: Ui) -> None:
        note = _("These are ways of playing, not official rules.")
        body = draw_page(ui, _("Find your game"), *_SIZE, note, On.FELT)
        beside, shelves = cut_right(whole(body), _CARDS_WIDTH, Space.XL)
        pointed_at = (each for each in self.sets if ui.form.active == f"set:{each.name}")
        self._shown = next(pointed_at, self._shown)
        # With more shelves, a little of the next one shows.
        in_sight = _SHELVES + 0.3 * (len(self.sets) > _ACROSS * _SHELVES)
        height = (shelves.h - Space.S) // in_sight
        with scrolling_rows(ui, "sets", shelves, len(self.sets), height, across=_ACROSS) as cells:
            for first in cells[::_ACROSS]:
                plank = cut_bottom(first.move_to(w=shelves.w), _PLANK)[0]
                ui.raised(plank, theme.RAISED, Radius.SMALL, theme.EDGE, theme.LINE)
            for rule_set, cell in zip(self.sets, cells, strict=True):
                self._draw_box(ui, cell, rule_set)
        with ui.unspoken():  # Its box says as much.
            self._draw_rules(ui, beside)
        ask = Choice(
            "questions", _("Not here? Tell us how you play"), self._ask, Look.PRIMARY, "cards"
        )
        footer(ui, body, [Choice("back", _("Back"), self.back)], [ask])

    def _draw_box(self, ui: Ui, cell: FRect, rule_set: RuleSet) -> None:
        name, label, rules = rule_set.name, own_label(rule_set), rule_set.rules
        room = cut_top(pad(cell, Space.XS, 0), Space.XS)[1]  # Its ring clears the plank above.
        box = Control(f"set:{name}", room, label, partial(self._choose, name))
        box.chosen, terms = name == self._current, Terms.of(rules, self.preferences)
        if ui.transcript:
            told = (rule_name(rules, option, terms) for option in telling_options(rule_set))
            box.about = join_sentences(*map(as_sentence, (subtitle(rule_set), *told)))
        ui.declare(box)
        _above, picture, plank = rows(room, Space.M - Space.XS, FILL, _PLANK - 1)
        draw_pack_box(ui, picture.move(0, -_LIFT * (rule_set is self._shown)), rule_set)
        plate = align(plank, height=_PLANK - Space.XS).move(0, -2)
        if box.chosen:
            ui.box(plate, theme.GOLD, Radius.SMALL)
        colour = theme.ON_GOLD if box.chosen else theme.TEXT
        words, lines = pad(plate, 2, 0), [label]
        if is_long := ui.text_width(label, Font.TINY, True) > words.w:
            first, *rest = ui.lines(label, words.w, Font.TINY, True)
            lines = [first, label.removeprefix(first).strip()] if rest else lines
        size = Font.TINY if is_long else Font.LABEL
        with ui.unspoken():
            for line, row in zip(lines, rows(words, *[FILL] * len(lines)), strict=True):
                draw_label(ui, row, line, size, colour, bold=True, anchor="center")

    def _draw_rules(self, ui: Ui, room: FRect) -> None:
        """The most telling rules of the set that is pointed at, in its own pack of cards."""
        shown, terms = self._shown, Terms.of(self._shown.rules, self.preferences)
        name, called, room = rows(
            room, line_height(Font.TITLE), line_height(Font.BODY) + Space.M, FILL
        )
        ui.heading(own_label(shown), name.center, Font.TITLE, anchor="center", width=name.w)
        draw_label(ui, called, subtitle(shown), Font.BODY, theme.MUTED, anchor="midtop")
        options = telling_options(shown)
        cells = fitted_rows(room, len(options), _TALLEST_CARD, Space.S)
        for option, cell in zip(options, cells, strict=True):
            card = rule_card(shown.rules, option, terms)
            draw_rule_card(ui, cell, card, self.preferences.four_colour, pack=terms.pack)

    def _ask(self) -> None:
        self.stack.push(Questionnaire(self.stack, self._settings, self._choose))

    def _choose(self, name: str) -> None:
        self.back()
        self._chosen(name)
