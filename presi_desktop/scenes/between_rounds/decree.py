"""The President makes a decree, and the table hears it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.rules import OPTIONS, Card, Move, Phase, View
from presi_desktop.rules.cards import JOKER, RANK_SIGNS, RANKS, SUITS
from presi_desktop.rules.decrees import (
    DECLINE,
    LONGEST_SAYING,
    Call,
    Change,
    Decree,
    Saying,
    decree_move,
)
from presi_desktop.rules.events import Decreed
from presi_desktop.rules.legal import refusal
from presi_desktop.session import Session
from presi_desktop.wording import N_, _, explain
from presi_desktop.wording.cards import suits_name
from presi_desktop.wording.events import decree_text
from presi_desktop.wording.language import capitalised
from presi_desktop.wording.options import option_help, option_label, value_label
from presi_desktop.wording.players import seat_names

from ..core.scene import Scene
from ..core.services import Services
from ..stage.seats import draw_portrait
from ..stage.sprites import draw_card
from ..stage.tween import Pose
from ..ui import theme
from ..ui.form import Callback
from ..ui.page import Choice, footer, paint_felt, sheet
from ..ui.widgets import Look, Ui

_CHANGE, _SAY, _CALL = N_("Change a rule"), N_("In my own words"), N_("A party call")
_OPEN_TO_DECREE = [name for name, option in OPTIONS.items() if option.by_decree]
_UNATTENDED = 3.0  # how long a table of bots shows a decree, at normal speed


class DecreeScene(Scene):
    guard = 0.4

    def __init__(
        self, services: Services, view: View, name: str, proclaim: Callable[[Move], None]
    ) -> None:
        super().__init__(services)
        self._view = view
        self._name = name
        self._proclaim = proclaim
        self._tab = _CHANGE
        self._words = ""
        self._on_sets, self._rank, self._suit = False, 8, "C"
        self._choose_option("twos_wild")

    @property
    def _decree(self) -> Decree:
        if self._tab == _CHANGE:
            return self._change
        if self._tab == _SAY:
            return Saying(self._words)
        card = Card(self._rank, "" if self._rank == JOKER else self._suit)
        return Call(None if self._on_sets else card)

    def draw(self, ui: Ui) -> None:
        paint_felt(ui, self.services.preferences.cloth)
        title = _("{name}, make your decree").format(name=self._name)
        body = sheet(ui, title, 860, 430, _("It lasts for the rest of the match."))
        tabs = FRect(*body.topleft, body.w, 42)
        ui.tabs("tab", tabs, (_CHANGE, _SAY, _CALL), self._tab, _, partial(setattr, self, "_tab"))
        room = FRect(body.x, body.y + 56, body.w, body.h - 56 - 62)
        move = decree_move(self._decree)
        refused = refusal(self._view, move)
        proclaim = None if refused else partial(self._proclaim, move)
        if self._tab == _CHANGE:
            self._draw_change(ui, room)
        elif self._tab == _SAY:
            self._draw_saying(ui, room, proclaim)
        else:
            self._draw_call(ui, room)
        scroll = FRect(body.x, body.bottom - 50, body.w, 50)
        ui.box(scroll, theme.GOLD_WASH, 10, theme.GOLD)
        ui.icon("scroll", (scroll.x + 28, scroll.centery), 24, theme.GOLD)
        text = explain(refused) if refused else decree_text(self._decree)
        colour = theme.MUTED if refused else theme.GOLD
        ui.text(text, (scroll.x + 54, scroll.centery), 17, colour, bold=True, width=scroll.w - 70)
        decline = Choice("decline", _("No decree"), partial(self._proclaim, DECLINE))
        footer(ui, body, [decline], [Choice("proclaim", _("Proclaim it"), proclaim, Look.PRIMARY)])
        self.form.default = None  # The Enter that closed the summary must not make a law.

    def _draw_change(self, ui: Ui, room: FRect) -> None:
        listed, step = FRect(*room.topleft, 330, room.h), 38
        with ui.scrolling("options", listed, step * len(_OPEN_TO_DECREE)) as top:
            for index, name in enumerate(_OPEN_TO_DECREE):
                rect = FRect(listed.x, top + index * step + 2, listed.w, step - 4)
                look = Look.CHOSEN if name == self._change.option else Look.PLAIN
                choose = partial(self._choose_option, name)
                ui.button(name, rect, option_label(name), choose, look, size=14)
        name, x, width = self._change.option, listed.right + 36, room.w - listed.w - 36
        now = getattr(self._view.rules, name)
        ui.text(option_label(name), (x, room.y + 18), 20, bold=True, width=width)
        ui.paragraph(option_help(name), (x, room.y + 42), width, 15, theme.MUTED)
        was = _("Now: {value}. Make it:").format(value=value_label(name, now))
        ui.text(was, (x, room.y + 160), 15, width=width)
        ui.choice(
            "value",
            FRect(x, room.y + 180, width, 46),
            [value for value in OPTIONS[name].values if value != now],
            self._change.value,
            partial(value_label, name),
            lambda value: setattr(self, "_change", Change(name, value)),
            theme.GOLD,
        )

    def _draw_saying(self, ui: Ui, room: FRect, proclaim: Callback | None) -> None:
        text = _("A rule for the people at the table. The game shows it; you enforce it.")
        ui.text(text, (room.x, room.y + 50), 16, theme.MUTED, width=room.w)
        ui.field(
            "words",
            FRect(room.x, room.y + 80, room.w, 50),
            self._words,
            partial(setattr, self, "_words"),
            hint=_("Nobody may say the word “card”."),
            limit=LONGEST_SAYING,
            submit=proclaim,
        )
        count = f"{len(self._words)} / {LONGEST_SAYING}"
        ui.text(count, (room.right, room.y + 148), 13, theme.MUTED, anchor="midright")

    def _draw_call(self, ui: Ui, room: FRect) -> None:
        width = room.w - 240
        if self.services.preferences.party == "off":
            text = _("Party mode is off. This call is made once you turn it on in Table settings.")
        else:
            text = _("One more occasion for a call in party mode.")
        ui.paragraph(text, (room.x, room.y + 14), width, 16, theme.MUTED)
        whom = {
            False: _("On everyone, when one card is played"),
            True: _("On whoever plays two or more cards"),
        }
        picker = FRect(room.x, room.y + 80, width, 46)
        choose = partial(setattr, self, "_on_sets")
        ui.choice("whom", picker, list(whom), self._on_sets, whom.__getitem__, choose)
        decree = self._decree
        if not isinstance(decree, Call) or decree.card is None:
            return
        half = FRect(room.x, room.y + 140, width / 2 - 6, 46)
        ranks = RANKS if self._view.rules.jokers else RANKS[:-1]
        choose = partial(setattr, self, "_rank")
        ui.choice("rank", half, ranks, self._rank, RANK_SIGNS.__getitem__, choose)
        if self._rank != JOKER:
            half, choose = half.move(half.w + 12, 0), partial(setattr, self, "_suit")
            ui.choice("suit", half, SUITS, self._suit, lambda s: capitalised(suits_name(s)), choose)
        pose = Pose(room.right - 110, room.centery - 10, 140, -5)
        draw_card(ui, decree.card, pose, self.services.preferences)

    def _choose_option(self, name: str) -> None:
        now = getattr(self._view.rules, name)
        self._change = Change(name, next(v for v in OPTIONS[name].values if v != now))


class Proclamation(Scene):
    """Waits for a bot President to make up its mind, and shows any decree to the table."""

    opaque = False
    guard = 0.4

    def __init__(self, services: Services, session: Session, go_on: Callback) -> None:
        super().__init__(services)
        self._session = session
        self._then = go_on

    def update(self, seconds: float) -> bool:
        session = self._session
        if session.taken_over:
            self.services.stack.pop()  # The table says what has happened.
            return True
        if session.view(None).phase is Phase.DECREE:
            return session.wait(seconds, self.services.pace)
        if not session.humans and self.age >= _UNATTENDED * self.services.pace:
            self.back()
        return False

    def back(self) -> None:
        if self._session.view(None).phase is Phase.DEAL:
            self.services.stack.pop()
            self._then()

    def draw(self, ui: Ui) -> None:
        view, seats = self._session.view(None), self._session.seats
        seat, event = view.standing.results[-1].places[0], view.log[-1]
        name, detail = seat_names(seats)[seat], ""
        if not isinstance(event, Decreed):
            text = _("{name} is thinking…").format(name=name)
        elif event.decree is None:
            text = _("{name} made no decree.").format(name=name)
        else:
            text = decree_text(event.decree)
            detail = option_help(event.decree.option) if isinstance(event.decree, Change) else ""
        body = sheet(ui, _("By order of President {name}").format(name=name), 700, 210)
        at = (body.x + 70, body.centery + 16)
        draw_portrait(ui, seats[seat], name, seat, at, 120)
        ui.emblem("president", (at[0], at[1] - 78), 76)
        x, width, size = body.x + 170, body.w - 170, 24 if len(text) < 70 else 18
        height = ui.paragraph_height(text, width, size, True) + ui.paragraph_height(
            detail, width, 15
        )
        y = body.centery - height / 2
        y += ui.paragraph(text, (x, y), width, size, bold=True) + 6
        ui.paragraph(detail, (x, y), width, 15, theme.MUTED)
        onward = self.back if isinstance(event, Decreed) else None
        footer(ui, body, right=[Choice("next", _("Next round"), onward, Look.PRIMARY)])
