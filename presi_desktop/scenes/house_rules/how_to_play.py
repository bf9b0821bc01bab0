"""How to play: the rules in force, and the mouse and keyboard controls."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from presi_desktop.rules import Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.text import N_, _
from presi_desktop.text.guide import particulars
from presi_desktop.text.packs import for_pack

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import Font, Height, Radius, Space, align, cut_right, pad, rows
from ..toolkit.ui.page import Choice, footer, header_row
from ..toolkit.ui.widgets import Look, Ui
from .rule_book import draw_rules, open_book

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
_TABS_WIDTH = 600
_KEY_HEIGHT = 29
_KEYS_SHARE = 0.38  # of a page's width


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
        body, left, right = open_book(ui, _("How to play"))
        tabs = header_row(body, _TABS_WIDTH)
        show = partial(setattr, self, "tab")
        ui.tabs("tab", tabs, (_RULES, *_LISTS), self.tab, _, show, label=_("How to play"))
        if self.tab == _RULES:
            chapters = particulars(self._rules, ui.terms, self._decrees)
            draw_rules(ui, left, right, self._rules, chapters, self.preferences.four_colour)
        else:
            _draw_keys(ui, left, right, _LISTS[self.tab])
        footer(ui, body, right=[Choice("close", _("Close"), self.back, Look.PRIMARY)])


def _draw_keys(ui: Ui, left: FRect, right: FRect, listed: Sequence[tuple[str, str]]) -> None:
    """Keys on their key caps beside what they do, half on each page."""
    half, width = -(-len(listed) // 2), (1 - _KEYS_SHARE) * left.w - Space.M
    usual = min(2 * Height.SMALL, left.h // half)
    size = Font.BODY if usual > Height.LARGE else Font.SMALL
    texts = [_(for_pack(effect, ui.pack)) for _keys, effect in listed]
    heights = [max(usual, ui.paragraph_height(text, width, size) + Space.XS) for text in texts]
    pages = (left, heights[:half]), (right, heights[half:])
    with ui.scrolling("keys", left.union(right), max(sum(each) for _page, each in pages)) as top:
        cells = [row for page, each in pages for row in rows(page.move_to(y=top), *each)]
        for (keys, _effect), text, row in zip(listed, texts, cells, strict=True):
            words, margin = cut_right(row, width, Space.M)
            wanted = max(Height.SMALL, ui.text_width(_(keys), Font.LABEL, True) + Space.L)
            cap = align(margin, min(margin.w, wanted), _KEY_HEIGHT, "midright")
            ui.raised(cap, theme.RAISED, Radius.SMALL, theme.EDGE, theme.LINE)
            name = pad(cap, Space.XS, 0).move(0, -1)
            draw_label(ui, name, _(keys), Font.LABEL, bold=True, anchor="center")
            draw_paragraph(
                ui, align(words, height=ui.paragraph_height(text, width, size)), text, size
            )
