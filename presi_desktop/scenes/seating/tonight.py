"""One card with tonight's rules, to read out before the first deal."""

from pygame import FRect

from presi_desktop.rules import Rules
from presi_desktop.rules.cards import format_cards
from presi_desktop.rules.decrees import Decree
from presi_desktop.storage.settings.rule_sets import RuleSet
from presi_desktop.text import _
from presi_desktop.text.guide import essentials
from presi_desktop.text.party import party_summary
from presi_desktop.text.rule_sets import own_label
from presi_desktop.text.twists import Twist, twists

from ..house_rules.how_to_play import HowToPlay
from ..house_rules.tiles import draw_bullet
from ..stage.plays import draw_plays
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    Font,
    Radius,
    Space,
    align,
    cut_left,
    cut_top,
    grid,
    line_height,
    pad,
)
from ..toolkit.ui.page import Choice, draw_page, footer
from ..toolkit.ui.parts import list_height
from ..toolkit.ui.widgets import Look, Ui

_SIZE = (928, 432)
_BASICS_WIDTH = 310
_PICTURE_WIDTH = 130
_MOST_EXPLAINED = 5  # With more twists, there is room only for their names.
_TALLEST, _LOWEST = 92, 56


class TonightsRules(Scene):
    opaque = False

    def __init__(self, stack: Stack, rule_set: RuleSet, rules: Rules, deal: Callback) -> None:
        super().__init__(stack)
        self._name = own_label(rule_set)
        self._rules = rules
        self._deal = deal

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self._rules, ()

    def draw(self, ui: Ui) -> None:
        body = draw_page(ui, _("Tonight's rules"), *_SIZE, self._name)
        shown = list(twists(self._rules, ui.terms))
        basics, room = cut_left(body, _BASICS_WIDTH, Space.XL) if shown else (body, body)
        for text in filter(
            None, [*essentials(self._rules, ui.terms), party_summary(self.preferences, ui.pack)]
        ):
            basics = cut_top(
                draw_bullet(ui, basics, text, Font.LABEL if shown else Font.HEADING), Space.S
            )[1]
        if shown:
            self._draw_twists(ui, room, shown)
        more = Choice("help", _("All the rules"), self._help, icon="help")
        deal = Choice("deal", _("Deal the cards"), self._deal, Look.PRIMARY, "cards")
        footer(ui, body, [Choice("back", _("Back"), self.back), more], [deal])

    def _draw_twists(self, ui: Ui, room: FRect, shown: list[Twist]) -> None:
        explained = len(shown) <= _MOST_EXPLAINED
        across = 1 if explained else 2
        down = -(-len(shown) // across)
        height = max(_LOWEST, min(_TALLEST, (room.h - Space.XS * (down + 1)) // down))
        with ui.scrolling("twists", room, list_height(down, height, Space.XS)) as top:
            for twist, cell in zip(
                shown, grid(room.move_to(y=top), len(shown), height, across, Space.XS), strict=True
            ):
                ui.box(cell, theme.STRIPE, Radius.BOX)
                picture, words = cut_left(
                    pad(cell, Space.S, Space.XS), _PICTURE_WIDTH / across**0.5, Space.M
                )
                plays = " > ".join(map(format_cards, twist.plays))
                draw_plays(ui, picture, plays, self.preferences.four_colour, ui.pack)
                text, size = (twist.text, Font.SMALL) if explained else (twist.name, Font.LABEL)
                heading = line_height(Font.BODY) * explained
                words = align(
                    words, height=heading + ui.paragraph_height(text, words.w, size, not explained)
                )
                name, words = cut_top(words, heading)
                if explained:
                    draw_label(ui, name, twist.name, bold=True)
                draw_paragraph(
                    ui,
                    words,
                    text,
                    size,
                    theme.MUTED if explained else theme.TEXT,
                    bold=not explained,
                )

    def _help(self) -> None:
        self.stack.push(HowToPlay(self.stack, self._rules))
