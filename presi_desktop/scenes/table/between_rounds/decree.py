"""The screen on which the President makes a decree."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from presi_desktop.rules import OPTIONS, Card, Move, Rules, View
from presi_desktop.rules.cards import JOKER, RANKS, SUITS
from presi_desktop.rules.combos import missing_ranks, ranks_in_play
from presi_desktop.rules.decrees import (
    DECLINE,
    LONGEST_SAYING,
    Call,
    Change,
    Decree,
    NewPower,
    Saying,
    decree_move,
)
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.powers import NAMED_SENTENCES
from presi_desktop.rules.sentences import Sentence
from presi_desktop.text import N_, _, explain
from presi_desktop.text.cards import rank_label, suits_name
from presi_desktop.text.decree_ideas import decree_ideas
from presi_desktop.text.decrees import decree_card, decree_text
from presi_desktop.text.language import capitalised
from presi_desktop.text.option_search import find_options
from presi_desktop.text.options import option_label, value_label
from presi_desktop.text.players import Names
from presi_desktop.text.rule_cards import rule_card
from presi_desktop.text.rule_sets import idle_note

from ...house_rules.own_rules import new_rule_card
from ...house_rules.rule_builder import RuleBuilder, TryRule
from ...house_rules.rule_card import draw_rule_card
from ...stage.sprites import draw_card
from ...stage.tween import Pose
from ...toolkit.core.scene import Scene
from ...toolkit.core.stack import Stack
from ...toolkit.ui import theme
from ...toolkit.ui.form import Callback, Dimmed
from ...toolkit.ui.labels import CAPTIONED, draw_caption, draw_label, draw_paragraph
from ...toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Space,
    align,
    columns,
    cut_right,
    cut_top,
    grid,
    line_height,
    pad,
    rows,
)
from ...toolkit.ui.page import Choice, On, draw_page, footer, whole
from ...toolkit.ui.parts import scrolling_rows
from ...toolkit.ui.widgets import Look, Ui
from .scroll import draw_scroll

_IDEAS, _CHANGE = N_("Ideas"), N_("Change a rule")
_SAY, _CALL = N_("In my own words"), N_("A party call")
_SIZE = (960, 460)
_SCROLL_HEIGHT = 76
_OPTIONS_WIDTH, _FORM_SIZE = 420, (680, 190)
_LONGEST_QUERY = 40
_FIRST_RANKS = (8, 7)  # A call starts at the first of these that the deck has.
_CALL_CARD_WIDTH, _CALL_CARD_TILT = 140, -5
_CALL_PICTURE_WIDTH = 216


class DecreeScene(Scene):
    guard = 0.4

    def __init__(
        self,
        stack: Stack,
        view: View,
        names: Names,
        proclaim: Callable[[Move], None],
        try_rule: TryRule,
    ) -> None:
        super().__init__(stack)
        self._view = view
        self._names = names
        self._proclaim, self._try_rule = proclaim, try_rule
        self._tab = _IDEAS
        self._ideas = decree_ideas(view)
        self._idea: Decree | None = None
        self._change: Change | None = None
        self._words = self._query = ""
        self._options = [name for name in OPTIONS if _can_be_changed(view.rules, name)]
        ranks = ranks_in_play(view.rules)
        rank = next(each for each in (*_FIRST_RANKS, *ranks) if each in ranks)
        self._on_sets, self._rank, self._suit = False, rank, "C"

    @property
    def _decree(self) -> Decree | None:
        if self._tab == _IDEAS:
            return self._idea
        if self._tab == _CHANGE:
            return self._change
        if self._tab == _SAY:
            return Saying(self._words)
        card = Card(self._rank, "" if self._rank == JOKER else self._suit)
        return Call(None if self._on_sets else card)

    def draw(self, ui: Ui) -> None:
        title = self._names.tell(
            self._view.turn or 0, _("{name}, make your decree"), _("Make your decree")
        )
        body = draw_page(ui, title, *_SIZE, _("It lasts for the rest of the match."), On.FELT)
        tabs, room, preview = rows(whole(body), Height.MEDIUM, FILL, _SCROLL_HEIGHT, gap=Space.M)
        ui.tabs(
            "tab",
            tabs,
            (_IDEAS, _CHANGE, _CALL, _SAY),
            self._tab,
            _,
            self._open,
            label=_("Kind of decree"),
        )
        decree, text = self._decree, _("Choose a decree, or make none.")
        proclaim: Callback | None = Dimmed(text)
        if decree and (refused := refusal(self._view, decree_move(decree))):
            text = explain(refused, ui.pack)
        elif decree:
            text = decree_text(decree, ui.terms)
            proclaim = partial(self._proclaim, decree_move(decree))
        if self._tab == _IDEAS:
            self._draw_ideas(ui, room)
        elif self._tab == _CHANGE:
            self._draw_change(ui, room)
        elif self._tab == _SAY:
            self._draw_saying(ui, room, proclaim)
        else:
            self._draw_call(ui, room)
        words = draw_scroll(ui, preview, _SCROLL_HEIGHT - Space.L, sealed=bool(proclaim))
        fits = ui.paragraph_height(text, words.w, Font.SUBTITLE, True) <= words.h
        size, colour = (
            Font.SUBTITLE if fits else Font.LABEL,
            theme.GOLD if proclaim else theme.MUTED,
        )
        words = align(words, height=ui.paragraph_height(text, words.w, size, True))
        draw_paragraph(ui, words, text, size, colour, bold=True, centre=True)
        decline = Choice("decline", _("No decree"), partial(self._proclaim, DECLINE))
        footer(ui, body, [decline], [Choice("proclaim", _("Proclaim it"), proclaim, Look.PRIMARY)])
        self.form.default = None  # The Enter that closed the summary must not also proclaim.

    def _open(self, tab: str) -> None:
        self._tab = tab
        if tab == _SAY:
            self.form.focus = "words"

    def _build(self) -> None:
        def keep(sentence: Sentence | None, _rules: Rules) -> None:
            if sentence:
                self._idea = NewPower(sentence)
                if self._idea not in self._ideas:
                    self._ideas[:1] = [self._idea]
                self.form.focus = "proclaim"

        view = self._view
        self.stack.push(RuleBuilder(self.stack, view.rules, view.players, keep, self._try_rule))

    def _draw_ideas(self, ui: Ui, room: FRect) -> None:
        height, four_colour = (room.h - Space.S) / 2, self.preferences.four_colour
        *cells, last = grid(room, len(self._ideas) + 1, height, across=3, gap=Space.S)
        for index, (idea, cell) in enumerate(zip(self._ideas, cells, strict=True)):
            card = decree_card(idea, self._view.rules, ui.terms)
            press = f"idea{index}", partial(setattr, self, "_idea", idea)
            draw_rule_card(ui, cell, card, four_colour, marked=idea == self._idea, press=press)
        draw_rule_card(ui, last, new_rule_card(), four_colour, press=("make", self._build))

    def _draw_change(self, ui: Ui, room: FRect) -> None:
        options, details = columns(align(room, 2 * _OPTIONS_WIDTH), FILL, FILL, gap=Space.XL)
        field, options = cut_top(_sheet(ui, options), Height.SMALL, Space.XS)
        hint, label = _("Search: burn, skip, jokers…"), _("Search the options")
        ui.field(
            "search", field, self._query, self._search, hint=hint, limit=_LONGEST_QUERY, label=label
        )
        names = find_options(self._query, ui.terms, self._options)
        if not (count := len(names)):
            text = _("No option matches. Try another word.")
            draw_paragraph(ui, pad(options, Space.M), text, colour=theme.MUTED)
        with scrolling_rows(ui, "options", options, count, Height.SMALL, Space.XS) as cells:
            for name, row in zip(names, cells, strict=True):
                look = Look.CHOSEN if self._change and name == self._change.option else Look.QUIET
                choose = partial(self._choose_option, name)
                ui.button(name, row, option_label(name, ui.terms), choose, look, size=Font.LARGE)
        if self._change is None:  # Until one is chosen, the rule that is pointed at shows as it is.
            for name in [each for each in names if each == ui.form.active] or names[:1]:
                card = rule_card(self._view.rules, name, ui.terms)
                draw_rule_card(ui, details, card, self.preferences.four_colour)
            return
        name = self._change.option
        now = getattr(self._view.rules, name)
        rules = self._view.rules.changed({name: self._change.value})
        card = decree_card(self._change, rules, ui.terms)
        card = replace(card, note=idle_note(rules, name, None, ui.pack) or card.note)
        foot = draw_rule_card(ui, details, card, self.preferences.four_colour, foot=CAPTIONED)
        caption = _("Now: {value}. Make it:").format(value=value_label(name, now, ui.terms))
        picker = draw_caption(ui, foot, caption)
        ui.choice(
            "value",
            picker,
            [value for value in OPTIONS[name].values if value != now],
            self._change.value,
            partial(value_label, name, terms=ui.terms),
            lambda value: setattr(self, "_change", Change(name, value)),
            theme.GOLD,
            label=option_label(name, ui.terms),
        )

    def _search(self, text: str) -> None:
        self._query = text
        if scroller := self.form.scrollers.get("options"):
            scroller.offset = 0
        if text.strip() and (found := find_options(text, self.terms, self._options)):
            self._choose_option(found[0])

    def _draw_saying(self, ui: Ui, room: FRect, proclaim: Callback | None) -> None:
        text = _("A rule for the people at the table. The game shows it; you enforce it.")
        about, field, counter = _form_rows(ui, room)
        draw_paragraph(ui, about, text, Font.LARGE, theme.MUTED)
        ui.field(
            "words",
            field,
            self._words,
            partial(setattr, self, "_words"),
            hint=_("Nobody may say the word “card”."),
            limit=LONGEST_SAYING,
            submit=proclaim,
            label=_(_SAY),
        )
        count = f"{len(self._words)} / {LONGEST_SAYING}"
        counter = align(counter, height=Font.SMALL, anchor="midtop")
        draw_label(ui, counter, count, Font.SMALL, theme.MUTED, anchor="midright")

    def _draw_call(self, ui: Ui, room: FRect) -> None:
        picture, form = cut_right(room, _CALL_PICTURE_WIDTH, Space.XL)
        about, picker, card_pickers = _form_rows(ui, form)
        if self.preferences.party == "off":
            text = _("Party mode is off. This call is made once you turn it on in Settings.")
        else:
            text = _("One more occasion for a call in party mode.")
        draw_paragraph(ui, about, text, Font.LARGE, theme.MUTED)
        whom = {
            False: _("On everyone, when one card is played"),
            True: _("On whoever plays two or more cards"),
        }
        choose = partial(setattr, self, "_on_sets")
        ui.choice(
            "whom", picker, list(whom), self._on_sets, whom.__getitem__, choose, label=_(_CALL)
        )
        decree = self._decree
        if not isinstance(decree, Call) or decree.card is None:
            return
        rank, suit = columns(card_pickers, FILL, FILL, gap=Space.M)
        rules = self._view.rules
        lacking = (*missing_ranks(rules), *[JOKER] * (not rules.jokers))
        ranks = [each for each in RANKS if each not in lacking]
        choose = partial(setattr, self, "_rank")
        name = partial(rank_label, pack=ui.pack)
        ui.choice("rank", rank, ranks, self._rank, name, choose, label=_("Rank"))
        if self._rank != JOKER:
            choose = partial(setattr, self, "_suit")
            ui.choice(
                "suit",
                suit,
                SUITS,
                self._suit,
                lambda s: capitalised(suits_name(s, ui.pack)),
                choose,
                label=_("Suit"),
            )
        pose = Pose(*picture.center, _CALL_CARD_WIDTH, _CALL_CARD_TILT)
        draw_card(ui, decree.card, pose, self.preferences)

    def _choose_option(self, name: str) -> None:
        now = getattr(self._view.rules, name)
        self._change = Change(name, next(v for v in OPTIONS[name].values if v != now))


def _can_be_changed(rules: Rules, name: str) -> bool:
    """From a list of its values. A sentence is made in the builder, but can be ended here."""
    option = OPTIONS[name]
    is_unused_sentence = name in NAMED_SENTENCES and getattr(rules, name) == option.values[0]
    return option.by_decree and not option.standard and not is_unused_sentence


def _sheet(ui: Ui, rect: FRect) -> FRect:
    """Draw paper, and return the room on it."""
    ui.paper(rect)
    return pad(rect, Space.XL, Space.M)


def _form_rows(ui: Ui, room: FRect) -> list[FRect]:
    """Draw paper, with rows for two lines of explanation and for two controls."""
    about = 2 * line_height(Font.LARGE)
    return rows(
        _sheet(ui, align(room, *_FORM_SIZE)), about, Height.LARGE, Height.LARGE, gap=Space.M
    )
