"""The replay viewer."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from presi_desktop.coach.review import seats_to_review
from presi_desktop.rules import Cards, Match, Phase, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.table.pacing import SPEEDS
from presi_desktop.table.pick import NO_PICK
from presi_desktop.table.practice import Exercise, Practise
from presi_desktop.table.replay import ReplayFrame, frames_of
from presi_desktop.text import _, pgettext

from ..audio.sound import Sounds
from ..stage import log
from ..stage.commentary import Commentary
from ..stage.hand import HandLook
from ..stage.layout import OWN_SEAT_WIDTH
from ..stage.open_hands import OpenHands
from ..stage.panels import covered_width, docked_width, side_panel, top_bar
from ..stage.stage import Stage, Staging
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.actions import Action, Command
from ..toolkit.ui.canvas import Point
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Radius, Space, align, columns, cut_left, cut_right, pad
from ..toolkit.ui.widgets import Look, Ui

_BETWEEN_MOVES = 0.55
_BETWEEN_ROUNDS = 2.5
_FASTEST = 0.3  # a replay at instant speed would show nothing
_PICKER_WIDTH = 200
_HANDS_WIDTH = 190
_PRACTISE_WIDTH = 180
_COUNTER_WIDTH = 64


class ReplayScene(Scene):
    slides = False

    def __init__(
        self,
        stack: Stack,
        sounds: Sounds,
        match: Match,
        practise: Practise | None = None,
        mistakes: Sequence[Exercise] = (),
    ) -> None:
        """`mistakes` are marked on the timeline, and are offered for practice in turn."""
        super().__init__(stack)
        self.match = match
        self.record = match.record()
        self._practise = practise
        self._mistakes = mistakes
        self.round, self.move = 1, 0
        self.playing = False
        self._frames = frames_of(match, 1)
        self.seat = seats_to_review(self.frame.seats)[0]
        self._every_hand = False
        self.open_hands = OpenHands()
        self._log_wanted: bool | None = None
        self._idle_for = 0.0
        self._pick, self._note = NO_PICK, ""
        self.stage = Stage(stack, sounds.play, self._staging())
        self._log = log.Log(self.stage)
        self._commentary = Commentary(self.stage)

    @property
    def frame(self) -> ReplayFrame:
        return self._frames[self.move]

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        table = self.frame.table
        return table.rules, table.standing.decrees

    def go_to(self, number: int, move: int = 0, seat: int | None = None) -> None:
        """Show round `number` after `move` of its moves, from `seat` or the same player's."""
        self._seek(number, move, seat)
        self.stage.present(self._staging()._replace(animated=False))

    def highlight(self, cards: Cards, note: str) -> None:
        """Raise `cards` and show `note`, until the position changes."""
        self._pick, self._note = NO_PICK.of(cards), note

    def step(self, by: int) -> None:
        """Animate one move forward, or jump one move back."""
        last, rounds = len(self._frames) - 1, len(self.record.rounds)
        if by < 0 and self.move:
            self.go_to(self.round, self.move - 1)
        elif by < 0 and self.round > 1:
            self.go_to(self.round - 1, len(self.record.rounds[self.round - 2].moves))
        elif by > 0 and (self.move < last or self.round < rounds):
            self.stage.settle()
            self._seek(*((self.round, self.move + 1) if self.move < last else (self.round + 1, 0)))
            self.stage.present(self._staging())
        elif self.playing:
            self.playing, self.exit_message = False, _("The replay is over.")

    def update(self, seconds: float) -> bool:
        pace = max(_FASTEST, SPEEDS[self.preferences.speed])
        changed = self.stage.update(seconds, pace)
        self._idle_for = (
            0 if self.stage.busy or self.stack.speech.busy else self._idle_for + seconds
        )
        at_end = self.move == len(self._frames) - 1
        if self.playing and self._idle_for >= pace * (
            _BETWEEN_ROUNDS if at_end else _BETWEEN_MOVES
        ):
            self.step(1)
            return True
        return changed

    def narrate(self, say: Callable[[str], None], opened: bool) -> None:
        if opened:
            say(_("Left and Right step through the moves. Home and End go to the round's ends."))
        self._commentary.follow(say, self.stage.view)

    def act(self, command: Command) -> bool:
        if answer := self._commentary.answer(command):
            self.stack.speech.say(answer)
            return True
        if self.form.by_keyboard and self.form.focus in self.form.controls:
            return False
        if command in (Action.LEFT, Action.RIGHT):
            self._pause_and_step(1 if command is Action.RIGHT else -1)
        elif command in (Action.HOME, Action.END):
            self.playing = False
            self.go_to(self.round, 0 if command is Action.HOME else len(self._frames) - 1)
        else:
            return False
        return True

    def mouse_down(self, point: Point, single: bool) -> None:
        self.stage.settle()

    def draw(self, ui: Ui) -> None:
        stage, docked, log_open = self.stage, docked_width(ui.area), self._log_is_open
        stage.present(staging := self._staging(dealing=stage.busy and self.move == 0))
        stage.draw_table(ui)
        if staging.open_seats:
            most = max(len(view.hand) for frame in self._frames for view in frame.views)
            self.open_hands.draw(ui, stage, self.frame.views, most)
        self._draw_playback_controls(ui, stage.layout.bar)
        stage.draw_cards(ui)
        self._draw_top(ui, log_open)
        if log_open:
            with ui.unspoken():
                self._log.draw(ui, side_panel(ui.area, above=None if docked else stage.layout.bar))

    @property
    def _log_is_open(self) -> bool:
        wanted = self._log_wanted
        return bool(docked_width(self.stack.area)) if wanted is None else wanted

    def _staging(self, dealing: bool = False) -> Staging:
        window, frame, log_open = self.stack.area, self.frame, self._log_is_open
        return Staging(
            frame.view(self.seat),
            frame.seats,
            self.preferences,
            (window.w - docked_width(window) * log_open, window.h),
            self.seat,
            HandLook(self._pick),
            covered=covered_width(window) * log_open,
            advice=self._note,
            open_seats=range(len(frame.views) if self._every_hand and not dealing else 0),
        )

    def _draw_playback_controls(self, ui: Ui, bar: FRect) -> None:
        buttons: list[tuple[str, str, Callback, str]] = [
            ("previous", _("Step back"), partial(self._pause_and_step, -1), "step_back"),
            (
                "toggle",
                _("Pause") if self.playing else pgettext("start a replay", "Play"),
                self._toggle,
                "pause" if self.playing else "play",
            ),
            ("forward", _("Step forward"), partial(self._pause_and_step, 1), "step_forward"),
        ]
        _seat, room = cut_left(bar, OWN_SEAT_WIDTH)
        *squares, track = columns(room, *[bar.h] * len(buttons), FILL, gap=Space.S)
        for (key, label, action, icon), square in zip(buttons, squares, strict=True):
            main = key == "toggle"
            look = Look.PRIMARY if main else Look.PLAIN
            ui.button(key, square, label, action, look, icon=icon, default=main, repeats=True)
        if self._practise:
            rect, track = cut_right(track, _PRACTISE_WIDTH, Space.S)
            view = self.frame.view(self.seat)
            playable = view.hand and view.phase in (Phase.EXCHANGE, Phase.PLAY)
            play_on = (
                self._play_on if playable else Dimmed(_("This seat has no cards to play here."))
            )
            ui.button("practise", rect, _("Play on from here"), play_on, size=Font.BODY)
        self._draw_timeline(ui, track)

    def _draw_timeline(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, theme.GLASS, Radius.CONTROL, theme.LINE)
        slider, counter, _margin = columns(pad(rect, Space.XS, 0), FILL, _COUNTER_WIDTH, Space.S)
        last = len(self._frames) - 1
        go, marks = partial(self.go_to, self.round), [each.moves for each in self._own_mistakes()]
        ui.slider("scrub", slider, self.move, last, go, label=_("Move"), marks=marks)
        with ui.unspoken():
            text = f"{self.move} / {last}"
            draw_label(ui, counter, text, Font.LABEL, theme.MUTED, anchor="midright")

    def _draw_top(self, ui: Ui, log_open: bool) -> None:
        bar = top_bar(ui.area)
        back, round_picker, seat_picker, rest, log_button = columns(
            bar, bar.h, _PICKER_WIDTH, _PICKER_WIDTH, FILL, bar.h, gap=Space.S
        )
        ui.button("back", back, _("Back"), self.back, Look.GLASS, icon="left")
        count, names = len(self.record.rounds), self.stage.names

        def round_name(number: int) -> str:
            return _("Round {number} of {count}").format(number=number, count=count)

        ui.choice(
            "round",
            round_picker,
            range(1, count + 1),
            self.round,
            round_name,
            self.go_to,
            label=_("Round"),
        )
        seats = range(len(names))
        ui.choice(
            "seat",
            seat_picker,
            seats,
            self.seat,
            names.__getitem__,
            self._watch_seat,
            label=_("Seat"),
        )
        noticing = ui.offer_to_notice(align(rest, rest.w - _HANDS_WIDTH, anchor="midleft"))
        if self.frame.views:
            rect, label = align(rest, _HANDS_WIDTH, anchor="midright"), _("Show every hand")
            look, icon = (Look.CHOSEN, "eye") if self._every_hand else (Look.GLASS, "eye_off")
            toggle = partial(setattr, self, "_every_hand", not self._every_hand)
            ui.button("hands", rect, label, toggle, look, icon=icon, size=Font.LABEL, repeats=True)
        elif not noticing:
            text = _("Hands stay hidden until the round is over")
            draw_label(ui, rest, text, Font.SMALL, theme.MUTED, anchor="midright")
        toggle = partial(setattr, self, "_log_wanted", not log_open)
        ui.button("log", log_button, _("Log"), toggle, Look.GLASS, icon="log", repeats=True)

    def _seek(self, number: int, move: int, seat: int | None = None) -> None:
        player = self.frame.table.standing.players[self.seat]
        if number != self.round:
            self._frames = frames_of(self.match, number)
        self.round, self.move, self._idle_for = number, min(move, len(self._frames) - 1), 0
        players = self.frame.table.standing.players
        if seat is None:  # Follow the player, or else stay in the seat if there is still one.
            seat = players.index(player) if player in players else self.seat % len(players)
        self.seat = seat
        self._pick, self._note = NO_PICK, ""

    def _pause_and_step(self, by: int) -> None:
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
        others = [each for each in self._own_mistakes() if each.moves != self.move]
        self._practise([Exercise(self.match, self.round, self.move, self.seat), *others])

    def _own_mistakes(self) -> list[Exercise]:
        return [
            each for each in self._mistakes if (each.round, each.seat) == (self.round, self.seat)
        ]

    def _watch_seat(self, seat: int) -> None:
        self.go_to(self.round, self.move, seat)
