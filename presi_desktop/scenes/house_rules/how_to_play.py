"""How to play: the rules in force, and the mouse and keyboard controls."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from pygame import FRect

from presi_desktop.rules import Card, Rules
from presi_desktop.rules.cards import JOKER_CARD
from presi_desktop.rules.combos import ranks_in_play
from presi_desktop.rules.decrees import Decree
from presi_desktop.text import N_, _, join_items
from presi_desktop.text.cards import ranks_name
from presi_desktop.text.guide import guide
from presi_desktop.text.packs import for_pack

from ..art.cards import ASPECT
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_bottom,
    cut_left,
    grid,
    line_height,
    pad,
    rows,
    span,
)
from ..toolkit.ui.page import Choice, draw_page, footer, header_row
from ..toolkit.ui.parts import scrolling_rows
from ..toolkit.ui.widgets import Look, Ui
from .twist_rows import draw_twist, twist_height

_RULES, _KEYS, _PAD, _SPEECH = N_("The rules"), N_("Mouse and keys"), N_("Controller"), N_("Speech")
_CONTROLS = (
    (N_("Tab, arrows, Enter"), N_("On any screen: move between controls, and press one.")),
    (N_("Esc"), N_("Go back. At the table, drop the cards picked, or pause.")),
    (N_("Click"), N_("Pick a whole set. Click it again for one card, or click others to choose.")),
    (N_("Right-click"), N_("Pick or drop just that card.")),
    (N_("Double-click, or drag"), N_("Play at once.")),
    (N_("Left, Right"), N_("Pick the next set that you can play.")),
    (N_("Up, Down"), N_("One card more, or one fewer.")),
    (N_("Shift + Left, Right"), N_("Point at one card; Space picks or drops it.")),
    (N_("2 to 9, T, J, Q, K, A, X"), N_("Pick that rank. T is the 10, and X the joker.")),
    (N_("Enter"), N_("Play the cards picked, or finish an animation.")),
    (N_("P"), N_("Pass.")),
    (N_("R, Z"), N_("Pick the next run; sort your hand another way.")),
    (N_("B"), N_("Look back at the last trick.")),
    (N_("D"), N_("Discard four of a kind, or jump in.")),
    (N_("S"), N_("Among friends: hold the game, and look at your cards out of turn.")),
    (N_("V"), N_("Among friends: hide your cards.")),
    (N_("O"), N_("Stay out of this trick, or come back in.")),
    (N_("F"), N_("Fast-forward, once every person is out.")),
    (N_("H"), N_("Get a hint.")),
    (N_("U, Ctrl+Z (Cmd+Z)"), N_("Undo your last decision, or take a move back.")),
    (N_("L, C"), N_("Show or hide the log; the card tracker.")),
    (N_("Page Up, Page Down"), N_("Scroll a list, or the log.")),
    (N_("F1, F11"), N_("This page; full screen.")),
)
_PAD_CONTROLS = (
    (N_("D-pad, left stick"), N_("Move between controls. At the table, pick the next set.")),
    (N_("Up, Down"), N_("One card more, or one fewer.")),
    (N_("Right stick"), N_("Scroll. At the table, point at one card; Up picks or drops it.")),
    ("A  ╳", N_("Press a control, play the cards picked, or type in a field.")),
    ("B  ○, Start", N_("Go back. At the table, drop the cards picked, or pause.")),
    ("X  □", N_("Pass.")),
    ("Y  △", N_("Discard four of a kind, or jump in.")),
    ("LB RB, L1 R1", N_("Go to the previous or the next control, at the table too.")),
    ("LT, L2", N_("Undo your last decision, or take a move back.")),
    ("RT, R2", N_("Get a hint.")),
    ("Select", N_("This page.")),
)
_SPEECH_CONTROLS = (
    ("F2", N_("Turn speech on or off.")),
    ("F3, F4", N_("Read the previous or the next line of any screen.")),
    ("F5", N_("Read the whole screen.")),
    ("M", N_("Say my hand.")),
    ("I", N_("Say what is on the pile, and whose turn it is.")),
    ("W", N_("Say what I can play.")),
    ("N", N_("Say how many cards each player holds.")),
    ("G", N_("Say the scores and the titles.")),
    ("E", N_("Say the last trick.")),
)
_LISTS = {_KEYS: _CONTROLS, _PAD: _PAD_CONTROLS, _SPEECH: _SPEECH_CONTROLS}
_SIZE = (880, 600)
_TABS_WIDTH = 600
_LADDER_HEIGHT = 112
_BULLET = 5
_KEYS_WIDTH = 220
_LOWEST_KEYS_ROW = 28


class HowToPlay(Scene):
    opaque = False

    def __init__(
        self, stack: Stack, rules: Rules, decrees: Sequence[Decree] = (), keys: bool = False
    ) -> None:
        super().__init__(stack)
        self._rules = rules
        self._decrees = decrees
        if not keys:
            self.tab = _RULES
        elif stack.pad is not None:
            self.tab = _PAD
        else:
            self.tab = _SPEECH if stack.speech.on else _KEYS

    def rules_in_force(self) -> tuple[Rules, Sequence[Decree]]:
        return self._rules, self._decrees

    def draw(self, ui: Ui) -> None:
        body = draw_page(ui, _("How to play"), *_SIZE)
        tabs = header_row(body, _TABS_WIDTH)
        show = partial(setattr, self, "tab")
        ui.tabs("tab", tabs, (_RULES, *_LISTS), self.tab, _, show, label=_("How to play"))
        if self.tab == _RULES:
            self._draw_rules(ui, body)
        else:
            self._draw_controls(ui, body)
        footer(ui, body, right=[Choice("close", _("Close"), self.back, Look.PRIMARY)])

    def _draw_rules(self, ui: Ui, body: FRect) -> None:
        chapters = guide(self._rules, ui.terms, self._decrees)
        text_width = body.w - Space.M - Space.S
        heights: list[float] = [_LADDER_HEIGHT]
        for chapter in chapters:
            heights.append(Height.MEDIUM)
            heights += (ui.paragraph_height(each, text_width, Font.BODY) for each in chapter.points)
            heights += (twist_height(ui, twist, body.w) for twist in chapter.twists)
        with ui.scrolling("rules", body, sum(heights) + Space.XS * len(heights)) as top:
            cells = iter(rows(body.move_to(y=top), *heights, gap=Space.XS))
            self._draw_ladder(ui, next(cells))
            for chapter in chapters:
                heading = align(next(cells), height=line_height(Font.TITLE), anchor="midbottom")
                draw_label(ui, heading, chapter.heading, Font.HEADING, theme.GOLD, bold=True)
                for point in chapter.points:
                    margin, words = columns(next(cells), Space.M, text_width, gap=Space.S)
                    first_line = align(margin, height=line_height(Font.BODY), anchor="midtop")
                    ui.box(align(first_line, _BULLET, _BULLET), theme.GOLD, _BULLET / 2)
                    draw_paragraph(ui, words, point)
                for twist in chapter.twists:
                    if (row := next(cells)).colliderect(body) or ui.transcript:
                        draw_twist(ui, row, twist, self.preferences)

    def _draw_ladder(self, ui: Ui, room: FRect) -> None:
        """A card of each rank, from the lowest to the highest."""
        ranks = ranks_in_play(self._rules)
        cards = [Card(rank, suit) for rank, suit in zip(ranks, cycle("CDSH"))]
        cards += [JOKER_CARD] * bool(self._rules.jokers)
        ends, row = cut_bottom(pad(room, 0, Space.XS), line_height(Font.SMALL))
        row = align(row, min(row.w, span(len(cards), row.h / ASPECT, Space.XS)))
        ends = align(ends, row.w)
        cells = grid(row, len(cards), row.h, across=len(cards), gap=Space.XS)
        for card, cell in zip(cards, cells, strict=True):
            draw_card(ui, card, Pose(*cell.center, cell.w), self.preferences)
        draw_label(ui, ends, _("Lowest"), Font.SMALL, theme.MUTED)
        ui.describe(join_items(ranks_name(card.rank, ui.pack) for card in cards))
        draw_label(ui, ends, _("Highest"), Font.SMALL, theme.MUTED, anchor="midright")

    def _draw_controls(self, ui: Ui, body: FRect) -> None:
        listed, count = _LISTS[self.tab], len(_LISTS[self.tab])
        height = max(_LOWEST_KEYS_ROW, min(Height.MEDIUM, (body.h - 2 * Space.XS) // count))
        with scrolling_rows(ui, "keys", body, count, height) as cells:
            for stripe in cells[::2]:
                ui.box(stripe, theme.STRIPE, Radius.SMALL)
            for (keys, effect), row in zip(listed, cells, strict=True):
                left, right = cut_left(pad(row, Space.M, 0), _KEYS_WIDTH, Space.M)
                draw_label(ui, left, _(keys), Font.LABEL, theme.GOLD, bold=True)
                draw_label(ui, right, _(for_pack(effect, ui.pack)), Font.LABEL)
