"""Settings: the house rules, and then the preferences beside a preview of the table."""

from functools import partial

from pygame import FRect

from presi_desktop.career.rewards import locked
from presi_desktop.rules import Rules, Title, parse_cards
from presi_desktop.rules.decrees import Decree
from presi_desktop.rules.options import Group, Value
from presi_desktop.storage.settings.preferences import PREFERENCES, Preference, Preferences, Tab
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.table import Act, Session, Table
from presi_desktop.table.new_matches import for_match
from presi_desktop.text import _
from presi_desktop.text.players import title_name
from presi_desktop.text.preferences import preference_help, tab_label

from ..art.felt import table
from ..house_rules.current_rules import CurrentRules
from ..house_rules.first_page import draw_first_page
from ..house_rules.more_rules import MoreRules, undo_choice
from ..house_rules.own_rules import open_builder
from ..house_rules.rule_builder import TryRule
from ..seating.people import People
from ..stage.hand import in_order
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.actions import Action, Command
from ..toolkit.ui.form import Dimmed
from ..toolkit.ui.labels import draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_right,
    cut_top,
    pad,
)
from ..toolkit.ui.page import Choice, On, draw_page, footer, header_row, whole
from ..toolkit.ui.parts import scrolling_rows
from ..toolkit.ui.preference_row import draw_preference
from ..toolkit.ui.widgets import Look, Ui
from .forfeits import ForfeitList

_SIZE = (1100, 520)
_SWITCH_WIDTH = 110
_PREVIEW_WIDTH = 320
_ROW = 88
_HAND = parse_cards("4H 6C 7S JD QC AH")


class SettingsScene(Scene):
    def __init__(
        self,
        stack: Stack,
        settings: SettingsStore,
        people: People,
        try_rule: TryRule,
        tab: Tab = Tab.RULES,
        players: int | None = None,
        table: Table | None = None,
    ) -> None:
        """The rules are judged for so many `players`, and can reach the match at a `table`."""
        super().__init__(stack)
        self._settings, self._try_rule = settings, try_rule
        self.opaque = table is None
        self.tab = tab
        self._locked = locked(people.history, people.profile_id)
        self._table = table
        session = table.session if table else None
        players = len(session.seats) if session else players or len(settings.last_table.seats)
        self.current = CurrentRules(settings, players, self._pass_on)
        # A match that has other rules would get all of these at once, so it has to be asked for.
        self._for_this_match = session is not None and self._fitted(session) == session.next_rules

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]] | None:
        return (self.current.rules, ()) if self.tab is Tab.RULES else None

    def act(self, command: Command) -> bool:
        if searching := command is Action.SEARCH and self.tab is Tab.RULES:
            self._more_rules()
            self.stack.top.form.focus = "search"
        return searching

    def draw(self, ui: Ui) -> None:
        body = draw_page(
            ui, _("Settings"), *_SIZE, on=On.FELT if self.tab is Tab.RULES else On.PAPER
        )
        tabs = header_row(
            body, body.w - ui.text_width(_("Settings"), Font.DISPLAY, True) - Space.XL
        )
        ui.tabs("tab", tabs, list(Tab), self.tab, tab_label, self._open, label=_("Settings"))
        choices = (self._draw_rules if self.tab is Tab.RULES else self._draw_preferences)(ui, body)
        done = Choice("done", _("Done"), self.back, Look.PRIMARY, "check")
        between = pad(footer(ui, body, choices, [done], "undo" if self._table else ""), Space.S, 0)
        if self.tab is Tab.RULES:
            self._draw_reach(ui, between)

    def _draw_rules(self, ui: Ui, body: FRect) -> list[Choice]:
        draw_first_page(ui, whole(body), self.stack, self.current)
        more = Choice("more", _("More rules…"), self._more_rules, icon="scroll")
        build = partial(
            open_builder, self.stack, self.current, self._try_rule, kept=self._own_rules
        )
        return [
            Choice("make", _("Make a rule"), build, icon="plus"),
            more,
            undo_choice(self.current),
        ]

    def _draw_reach(self, ui: Ui, room: FRect) -> None:
        """Say which matches get these rules."""
        if self._table is None:
            text = _("Saved as you go, and used in every new game.")
        elif not self._table.state.allows(Act.CHANGE_TABLE):
            text = _("These are for new games. This table keeps its own rules.")
        else:
            text = _("In this match too, from the next round:")
            on = self._for_this_match
            switch, room = cut_right(room, _SWITCH_WIDTH, Space.S)
            ui.switch("this_match", switch, on, self._set_for_this_match, label=text)
        room = align(room, height=ui.paragraph_height(text, room.w, Font.SMALL))
        colour = theme.MUTED if self._table is None else theme.TEXT
        with ui.spoken(live=self._table is None):
            draw_paragraph(ui, room, text, Font.SMALL, colour, centre=True)

    def _fitted(self, session: Session) -> Rules:
        return for_match(session.next_rules, self.current.as_chosen, self.current.rules)

    def _set_for_this_match(self, on: bool) -> None:
        self._for_this_match = on
        if self._table and not on:
            self._table.plan_rules(self._table.session.agreed_rules)
        self._pass_on()

    def _pass_on(self) -> None:
        if self._table and self._for_this_match:
            self._table.plan_rules(self._fitted(self._table.session))

    def _more_rules(self) -> None:
        self.stack.push(MoreRules(self.stack, self.current, self._try_rule))

    def _own_rules(self) -> None:
        more = MoreRules(self.stack, self.current, self._try_rule)
        more.page.show(Group.POWERS)
        self.stack.push(more)

    def _draw_preferences(self, ui: Ui, body: FRect) -> list[Choice]:
        preferences, shown = self.preferences, self._shown()
        page, preview = columns(body, FILL, _PREVIEW_WIDTH, gap=Space.XL)
        with scrolling_rows(ui, self.tab, page, len(shown), _ROW) as cells:
            for preference, row in zip(shown, cells, strict=True):
                if preference is not shown[0]:
                    ui.box(align(row, height=1, anchor="midtop"), theme.LINE)
                control, words = cut_top(pad(row, 0, Space.S), Height.SMALL, Space.XS)
                draw_preference(ui, self._settings, preference, control)
                with ui.unspoken():
                    text = preference_help(preference.name)
                    draw_paragraph(ui, words, text, Font.SMALL, theme.MUTED)
        with ui.unspoken():
            _draw_preview(ui, preview, preferences)
        changed = self._defaults().items() - vars(preferences).items()
        reset = self._reset if changed else Dimmed(_("Nothing has been changed."))
        choices = [Choice("reset", _("Reset this tab"), reset, icon="reset")]
        if self.tab is Tab.PARTY:
            choices.append(
                Choice("forfeits", _("Edit the forfeits"), self._edit_forfeits, icon="edit")
            )
        return choices

    def _edit_forfeits(self) -> None:
        self.stack.push(ForfeitList(self.stack, self._settings))

    def _open(self, tab: Tab) -> None:
        self.tab = tab

    def _shown(self) -> list[Preference]:
        return [self._on_offer(each) for each in PREFERENCES.values() if each.tab is self.tab]

    def _on_offer(self, preference: Preference) -> Preference:
        """Without the rewards of the career that the player has yet to earn."""
        name = preference.name
        values = tuple(each for each in preference.values if (name, each) not in self._locked)
        return preference._replace(values=values)

    def _defaults(self) -> dict[str, Value]:
        return {each.name: getattr(Preferences(), each.name) for each in self._shown()}

    def _reset(self) -> None:
        self._settings.prefer(**self._defaults())


def _draw_preview(ui: Ui, room: FRect, style: Preferences) -> None:
    size = ui.pixels(room).size
    # The table runs off both sides, as if seen from close by.
    area = (-size[0] // 3, ui.px(26), size[0] * 5 // 3, size[1] - ui.px(52))
    ui.picture(table(size, area, style.cloth), room.center)
    # A frame in the panel's colour rounds the picture's corners.
    ui.box(pad(room, -Space.XS), None, Radius.CONTROL + Space.XS, theme.PANEL, Space.XS + 1)
    x = room.centerx
    for place in range(-2, 3):
        pose = Pose(x + place * 22, room.y + 116 + place**2 * 2, 68, -place * 7)
        draw_card(ui, None, pose, style)
    ui.pill(
        title_name(Title.SCUMBAG, ui.terms),
        (x, room.y + 38),
        Font.LABEL,
        theme.INK,
        border=theme.LINE,
    )
    hand = in_order(_HAND, Rules(), False, style.sort)
    for index, card in enumerate(hand):
        turn = index - (len(hand) - 1) / 2
        pose = Pose(x + turn * 36, room.bottom - 134 + turn**2 * 2, 92, -turn * 4)
        draw_card(ui, card, pose, style)
