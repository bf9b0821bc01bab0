"""The replay viewer."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.rules import Cards, Match, Phase, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.session.new_matches import practice_match
from presi_desktop.session.replay import ReplayFrame, frames_of
from presi_desktop.wording import _, pgettext

from ..core.scene import Scene
from ..core.services import Services
from ..stage import log
from ..stage.stage import Stage
from ..ui import theme
from ..ui.actions import Action, Command
from ..ui.canvas import Point
from ..ui.form import Callback
from ..ui.widgets import Look, Ui
from .open_hands import draw_open_hands

_BETWEEN_MOVES = 0.55
_BETWEEN_ROUNDS = 2.5
_FASTEST = 0.3  # a replay at instant speed would show nothing


class ReplayScene(Scene):
    def __init__(
        self,
        services: Services,
        match: Match,
        seat: int | None = None,
        practise: Callable[[Match], None] | None = None,
    ) -> None:
        super().__init__(services)
        self.match = match
        self.record = record = match.record()
        self._practise = practise
        humans = [number for number, who in enumerate(record.seats) if who.is_human]
        self.seat = (*humans, 0)[0] if seat is None else seat
        self.round, self.move = 1, 0
        self.playing = False
        self._frames = frames_of(match, 1)
        self._every_hand = False
        self._log_wanted: bool | None = None
        self._idle_for = 0.0
        self.stage = Stage(services, record.seats, self.frame.view(self.seat), self.seat)
        self._log = log.Log(self.stage)

    @property
    def frame(self) -> ReplayFrame:
        return self._frames[self.move]

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self.frame.table.rules, self.frame.table.standing.decrees

    def go_to(self, number: int, move: int = 0) -> None:
        """Show round `number` after `move` of its moves."""
        self._turn_to(number, move)
        self.stage.show(self.frame.view(self.seat))

    def point_out(self, cards: Cards, note: str) -> None:
        """Raise `cards` and say `note`, until the position changes."""
        self.stage.hand.pick(cards)
        self.stage.advice = note

    def step(self, by: int) -> None:
        """One move on, acted out, or one move back."""
        last, rounds = len(self._frames) - 1, len(self.record.rounds)
        if by < 0 and self.move:
            self.go_to(self.round, self.move - 1)
        elif by < 0 and self.round > 1:
            self.go_to(self.round - 1, len(self.record.rounds[self.round - 2].moves))
        elif by > 0 and (self.move < last or self.round < rounds):
            self.stage.settle()
            self._turn_to(
                *((self.round, self.move + 1) if self.move < last else (self.round + 1, 0))
            )
            self.stage.follow(self.frame.view(self.seat))
        elif self.playing:
            self.playing, self.exit_message = False, _("The replay is over.")

    def update(self, seconds: float) -> bool:
        pace = max(_FASTEST, self.services.pace)
        changed = self.stage.update(seconds, pace)
        self._idle_for = 0 if self.stage.busy else self._idle_for + seconds
        at_end = self.move == len(self._frames) - 1
        if self.playing and self._idle_for >= pace * (
            _BETWEEN_ROUNDS if at_end else _BETWEEN_MOVES
        ):
            self.step(1)
            return True
        return changed

    def act(self, command: Command) -> bool:
        if self.form.by_keyboard and self.form.focus in self.form.controls:
            return False
        if command in (Action.LEFT, Action.RIGHT):
            self._step_by_hand(1 if command is Action.RIGHT else -1)
            return True
        return False

    def mouse_down(self, point: Point, single: bool) -> None:
        self.stage.settle()

    def draw(self, ui: Ui) -> None:
        stage, wide = self.stage, ui.area.w >= log.DOCKS_FROM
        logged = wide if self._log_wanted is None else self._log_wanted
        stage.arrange(ui.area.w - (log.WIDTH + 8 if logged and wide else 0), ui.area.h, self.seat)
        dealing = stage.busy and self.move == 0
        stage.open_hands = self._every_hand and bool(self.frame.views) and not dealing
        stage.draw_table(ui)
        if stage.open_hands:
            four = self.services.preferences.four_colour
            draw_open_hands(ui, stage.layout, self.frame.views, four)
        self._draw_playback_controls(ui, stage.layout.bar)
        stage.draw_cards(ui)
        self._draw_top(ui, logged)
        if logged:
            bottom = ui.area.h - 10 if wide else stage.layout.bar.top - 16
            self._log.draw(ui, FRect(ui.area.w - log.WIDTH - 10, 52, log.WIDTH, bottom - 52))

    def _draw_playback_controls(self, ui: Ui, bar: FRect) -> None:
        x, side = bar.x + 226, bar.h
        buttons: list[tuple[str, str, Callback, str]] = [
            ("previous", _("Step back"), partial(self._step_by_hand, -1), "step_back"),
            (
                "toggle",
                _("Pause") if self.playing else pgettext("start a replay", "Play"),
                self._toggle,
                "pause" if self.playing else "play",
            ),
            ("forward", _("Step forward"), partial(self._step_by_hand, 1), "step_forward"),
        ]
        for index, (key, label, action, icon) in enumerate(buttons):
            rect, main = FRect(x + index * (side + 6), bar.y, side, side), key == "toggle"
            ui.button(
                key,
                rect,
                label,
                action,
                Look.PRIMARY if main else Look.PLAIN,
                icon=icon,
                default=main,
                repeats=True,
            )
        track = FRect(rect.right + 8, bar.y, bar.right - rect.right - 8, side)
        last = len(self._frames) - 1
        if self._practise:
            track.w -= 188
            view = self.frame.view(self.seat)
            playable = view.hand and view.phase in (Phase.EXCHANGE, Phase.PLAY)
            play_on = self._play_on if playable else None
            rect = FRect(track.right + 8, bar.y, 180, side)
            ui.button("practise", rect, _("Play on from here"), play_on, size=15)
        ui.box(track, theme.GLASS, 10, theme.LINE)
        slider = FRect(track.x + 4, track.y, track.w - 84, side)
        ui.slider("scrub", slider, self.move, last, partial(self.go_to, self.round))
        ui.text(
            f"{self.move} / {last}",
            (track.right - 14, track.centery),
            14,
            theme.MUTED,
            anchor="midright",
        )

    def _draw_top(self, ui: Ui, logged: bool) -> None:
        ui.button("back", FRect(10, 8, 38, 36), _("Back"), self.back, Look.GLASS, icon="left")
        count, names, right = len(self.record.rounds), self.stage.names, ui.area.w - 10

        def round_name(number: int) -> str:
            return _("Round {number} of {count}").format(number=number, count=count)

        ui.choice(
            "round", FRect(56, 8, 200, 36), range(1, count + 1), self.round, round_name, self.go_to
        )
        seats = range(len(names))
        ui.choice("seat", FRect(264, 8, 200, 36), seats, self.seat, names.__getitem__, self._sit)
        rect = FRect(right - 234, 8, 190, 36)
        if self.frame.views:
            look, icon = (Look.CHOSEN, "eye") if self._every_hand else (Look.GLASS, "eye_off")
            toggle = partial(setattr, self, "_every_hand", not self._every_hand)
            ui.button(
                "hands", rect, _("Show every hand"), toggle, look, icon=icon, size=14, repeats=True
            )
        else:
            text = _("Hands stay hidden until the round is over")
            ui.text(text, rect.midright, 13, theme.MUTED, anchor="midright", width=right - 530)
        toggle = partial(setattr, self, "_log_wanted", not logged)
        ui.button(
            "log",
            FRect(right - 38, 8, 38, 36),
            _("Log"),
            toggle,
            Look.GLASS,
            icon="log",
            repeats=True,
        )

    def _turn_to(self, number: int, move: int) -> None:
        if number != self.round:
            self._frames = frames_of(self.match, number)
        self.round, self.move, self._idle_for = number, move, 0
        self.stage.advice = ""
        self.stage.hand.pick(())

    def _step_by_hand(self, by: int) -> None:
        self.playing = False
        self.step(by)

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and (self.round, self.move + 1) == (
            len(self.record.rounds),
            len(self._frames),
        ):
            self.go_to(1)

    def _play_on(self) -> None:
        assert self._practise is not None
        self._practise(practice_match(self.match, self.round, self.move, self.seat))

    def _sit(self, seat: int) -> None:
        self.seat = seat
        self.go_to(self.round, self.move)
