"""A match seen again, move by move, with the coach's review of one seat."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from presi_desktop.coach.playing_out import lines_for
from presi_desktop.coach.reasons import Advice
from presi_desktop.coach.report import Graded
from presi_desktop.coach.review import seats_to_review
from presi_desktop.rules import Match, Phase, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.table.line_player import LinePlayer
from presi_desktop.table.pacing import SPEEDS
from presi_desktop.table.pick import NO_PICK
from presi_desktop.table.practice import Exercise, Practise
from presi_desktop.table.replay import ReplayFrame, frames_of
from presi_desktop.table.reviews import Reviews
from presi_desktop.table.seat_review import Helped, SeatReview, nobody_helped
from presi_desktop.text import _
from presi_desktop.text import review as words
from presi_desktop.text.coach import reason

from ..audio.sound import Sounds
from ..stage import log
from ..stage.commentary import Commentary
from ..stage.hand import HandLook
from ..stage.layout import OWN_SEAT_WIDTH
from ..stage.open_hands import OpenHands
from ..stage.panels import covered_width, docked_width, top_bar
from ..stage.stage import Stage, Staging
from ..toolkit.core.stack import Stack
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Space,
    align,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    pad,
    rows,
)
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Look, Ui
from .coach_note import draw_note, note_at, note_panel, panel_room
from .figures_sheet import FiguresSheet
from .show_me import ShowMe
from .timeline import Timeline, draw_timeline
from .transport import FASTEST, TRANSPORT_WIDTH, draw_transport
from .watching import WatchedTable

WHOLE_MATCH = 0  # in place of a round's number
_BETWEEN_MOVES, _BETWEEN_ROUNDS = 0.55, 2.5
_AT_A_MISTAKE = 6.0
_PICKER_WIDTH = 200
_DEEPER_BAR = 30  # for the timeline
_HANDS_WIDTH = 200
_ASIDE_HEIGHT = 32


class ReplayScene(WatchedTable):
    def __init__(
        self,
        stack: Stack,
        sounds: Sounds,
        match: Match,
        reviews: Reviews,
        practise: Practise | None = None,
        helped: Helped = nobody_helped,
    ) -> None:
        """It stands at the first deal. Set `playing`, or call `open_review`."""
        super().__init__(stack)
        self.match = match
        self.record = match.record()
        self.review = SeatReview(match, reviews, helped)
        self._practise = practise
        self._scheduler, self._sounds = reviews.scheduler, sounds
        self.round, self.move = 1, 0
        self.playing = False
        self.whole = False  # The timeline is then of rounds, each shown at its end.
        self._frames = frames_of(match, 1)
        self.seat = seats_to_review(self.frame.seats)[0]
        self._reviewing = False  # The coach's button is then the main one.
        self._awaiting = False  # It moves on when the review comes, unless the player has moved.
        self._every_hand = False
        self.open_hands = OpenHands()
        self._coach_open, self._log_open = True, bool(docked_width(stack.area))
        self._idle_for = 0.0
        self.stage = Stage(stack, sounds.play, self._staging())
        self._log = log.Log(self.stage)
        self._commentary = Commentary(self.stage)

    @property
    def frame(self) -> ReplayFrame:
        return self._frames[self.move]

    @property
    def done(self) -> bool:
        """Whether the coach has finished with what is on show."""
        return self.review.done and not self._awaiting

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        table = self.frame.table
        return table.rules, table.standing.decrees

    def open_review(self, whole: bool = False) -> None:
        """Of the last finished round, from its first mistake, or of the `whole` match."""
        self._reviewing, finished = True, self.review.finished
        self.go_to(finished)
        if not self.frame.seats[self.seat].is_human:
            self.go_to(finished, seat=seats_to_review(self.frame.seats)[0])
        self._show_round(WHOLE_MATCH if whole and finished > 1 else finished)

    def go_to(self, number: int, move: int = 0, seat: int | None = None) -> None:
        """Show round `number` after `move` of its moves, from `seat` or the same player's."""
        self._seek(number, move, seat)
        self.stage.present(self._staging()._replace(animated=False))

    def step(self, by: int) -> None:
        """Animate one move forward, or jump one move back."""
        if self.whole:
            self._go_to_end(max(1, min(self.review.finished, self.round + by)))
        elif by < 0 and self.move:
            self.go_to(self.round, self.move - 1)
        elif by < 0 and self.round > 1:
            self._go_to_end(self.round - 1)
        elif by > 0 and not (self._at_end and self.round == len(self.record.rounds)):
            self.stage.settle()
            self._seek(*((self.round + 1, 0) if self._at_end else (self.round, self.move + 1)))
            self.stage.present(self._staging())
        elif self.playing:
            self.playing, self.exit_message = False, _("The replay is over.")

    def update(self, seconds: float) -> bool:
        pace = max(FASTEST, SPEEDS[self.preferences.speed])
        self.review.turn_to(self.round, self.seat, self.whole)
        changed = self.stage.update(seconds, pace) | self.review.update()
        if self._awaiting and self.review.done:
            self._go_to_findings()
            return True
        self._idle_for = (
            0 if self.stage.busy or self.stack.speech.busy else self._idle_for + seconds
        )
        wait = _BETWEEN_ROUNDS if self._at_end else _BETWEEN_MOVES
        if (choice := self._choice) and choice.grade.better and self._coach_open:
            wait = _AT_A_MISTAKE
        if self.playing and self._idle_for >= pace * wait:
            self.step(1)
            return True
        return changed

    def close(self) -> None:
        self.review.cancel()

    def narrate(self, say: Callable[[str], None], opened: bool) -> None:
        if opened:
            say(_("Left and Right step through the moves. Home and End go to the round's ends."))
        self._commentary.follow(say, self.stage.view)

    def _jump(self, to_end: bool) -> None:
        line = self._timeline()
        line.go(line.span[-1 if to_end else 0])

    def draw(self, ui: Ui) -> None:
        stage = self.stage
        stage.present(staging := self._staging(dealing=stage.busy and self.move == 0))
        stage.draw_table(ui)
        if staging.open_seats:
            most = max(len(view.hand) for frame in self._frames for view in frame.views)
            self.open_hands.draw(ui, stage, self.frame.views, most)
        self._draw_bar(ui, stage.layout.bar)
        stage.draw_cards(ui)
        side = panel_room(ui.area, stage.layout)
        if self._coach_open:
            self._draw_coach(ui, panel := note_panel(ui.area, stage.layout))
            side = cut_top(side, panel.h, Space.M)[1]
        if self._log_in_sight:
            with ui.unspoken():
                self._log.draw(ui, side)
        self._draw_top(ui)

    @property
    def _at_end(self) -> bool:
        return self.move == len(self._frames) - 1

    @property
    def _choice(self) -> Graded | None:
        return None if self.whole else self.review.choice_at(self.move)

    @property
    def _asks(self) -> bool:
        """Whether the coach is asking for a better move than the one that was made here."""
        return not self.whole and self.review.hides_answer(self.move)

    @property
    def _answer(self) -> Advice | None:
        """The better move at a mistake, once the player has tried for it or asked."""
        return self._choice.grade.better if self._choice and not self._asks else None

    @property
    def _log_in_sight(self) -> bool:
        """A narrow window has room for only one of the log and the coach."""
        return self._log_open and not (self._coach_open and covered_width(self.stack.area))

    def _staging(self, dealing: bool = False) -> Staging:
        window, frame, side = self.stack.area, self.frame, self._coach_open or self._log_open
        advice = self._coach_open and self._answer
        return Staging(
            frame.view(self.seat),
            frame.seats,
            self.preferences,
            (window.w - docked_width(window) * side, window.h),
            self.seat,
            HandLook(NO_PICK.of(advice.move.cards) if advice else NO_PICK, lowered=_DEEPER_BAR),
            covered=covered_width(window) * side,
            open_seats=range(len(frame.views) if self._every_hand and not dealing else 0),
        )

    def _draw_bar(self, ui: Ui, bar: FRect) -> None:
        deep = FRect(bar.topleft, (bar.w + Space.S, bar.h + _DEEPER_BAR))
        _seat, controls, chart = columns(
            deep, OWN_SEAT_WIDTH - Space.S, TRANSPORT_WIDTH, FILL, gap=Space.S
        )
        top, under = rows(controls, Height.MEDIUM, FILL, gap=Space.XS)
        main = not (self._reviewing and self._coach_open and self._onward())
        draw_transport(ui, top, self.playing, self._pause_and_step, self._toggle, main)
        if self._practise:
            view = self.frame.view(self.seat)
            playable = view.hand and view.phase in (Phase.EXCHANGE, Phase.PLAY)
            play_on = (
                self._play_on if playable else Dimmed(_("This seat has no cards to play here."))
            )
            label = _("Play on from here")
            ui.button("practise", under, label, play_on, Look.GLASS, size=Font.LABEL)
        draw_timeline(ui, chart, self._timeline())

    def _timeline(self) -> Timeline:
        review, players = self.review, len(self.frame.seats)
        if self.whole:
            results = self.match.standing.results
            ends = {n: results[n - 1].places.index(seat) + 1 for n, seat in review.wanted}
            most = max([players, *ends.values()])
            span, marks = range(1, review.finished + 1), {each.round for each in review.mistakes}
            return Timeline(_("Round"), span, self.round, self._go_to_end, most, ends, marks)
        places, marks = review.outlook(self._frames), {each.moves for each in review.mistakes}
        span, close = range(len(self._frames)), review.close_calls
        return Timeline(_("Move"), span, self.move, self._pause_at, players, places, marks, close)

    def _draw_coach(self, ui: Ui, panel: FRect) -> None:
        ui.paper(panel)
        row, room = cut_bottom(pad(panel, Space.M), Height.MEDIUM, Space.XS)
        people = [seat for seat, who in enumerate(self.frame.seats) if who.is_human]
        whose = _("In {name}'s seat").format(name=self.stage.names[self.seat])
        whose *= people != [self.seat]
        if aside := self._aside():
            upper, room = cut_bottom(room, _ASIDE_HEIGHT, Space.XS)
            ui.button(aside.key, upper, *aside[1:4], icon=aside.icon, size=Font.LABEL)
        note = note_at(ui, self.review, self._frames, self.move, self.stage.names, self.whole)
        draw_note(
            ui,
            room,
            note,
            whose,
            self.stage.view,
            self.preferences,
            (self.round, self.move, self.seat, self._asks),
        )
        square, row = cut_right(row, row.h, Space.XS)
        if onward := self._onward():
            look = Look.PRIMARY if self._reviewing else Look.PLAIN
            ui.button("onward", row, *onward, look, default=self._reviewing, repeats=not self._asks)
        if self.review.reports:
            ui.button("figures", square, _("The figures"), self._figures, Look.QUIET, icon="chart")

    def _aside(self) -> Choice | None:
        """Above the coach's button."""
        if self._asks:
            answer = Choice("answer", _("Show the answer"), self._show_answer, Look.QUIET)
            return answer if self._practise else None
        if (choice := self._choice) and (advice := choice.grade.advice) and advice.can_be_shown:
            return Choice(
                "show_me", _("Show me"), partial(self._show_me, advice), Look.PLAIN, "eye"
            )
        return None

    def _show_answer(self) -> None:
        self.playing = False
        self.review.show_answer(self.move)

    def _show_me(self, advice: Advice) -> None:
        self.playing, view = False, self.frame.view(self.seat)
        player = LinePlayer(
            self._scheduler, view, partial(lines_for, view, advice.move, advice.against)
        )
        why = reason(advice, self.stage.names, self.terms.pack)
        self.form.set_focus(None)  # Or Enter would open it again.
        self.stack.push(ShowMe(self.stack, self._sounds, self.frame.seats, player, why))

    def _onward(self) -> tuple[str, Callback] | None:
        """The coach's button, which leads through the mistakes to the verdict, and then back."""
        review = self.review
        if review.has_failed:
            return _("Try again"), review.retry
        if self.whole:
            label = _("Review round {number}").format(number=self.round)
            return label, partial(self._show_round, self.round)
        if self._asks and self._practise:
            return _("Try it again"), self._play_on
        if self._asks:
            return _("Show the answer"), self._show_answer
        marks = sorted(each.moves for each in review.mistakes)
        if later := [at for at in marks if at > self.move]:
            label = _("First mistake") if later == marks else _("Next mistake")
            return label, partial(self._pause_at, later[0])
        if review.wanted and not self._at_end:
            return _("How did I do?"), partial(self._pause_at, len(self._frames) - 1)
        return (_("First mistake"), partial(self._pause_at, marks[0])) if marks else None

    def _figures(self) -> None:
        self.playing, figures = False, words.figures(self.review.reports)
        if choice := self._choice:
            figures.append((_("This move"), words.change_text(choice.grade.loss)))
        about = _("In an average round") if self.whole else self._round_name(self.round)
        self.stack.push(FiguresSheet(self.stack, about, figures))

    def _draw_top(self, ui: Ui) -> None:
        bar, names = top_bar(ui.area), self.stage.names
        back, rounds, seats, rest, *squares = columns(
            bar, bar.h, _PICKER_WIDTH, _PICKER_WIDTH, FILL, bar.h, bar.h, bar.h, gap=Space.S
        )
        ui.button("back", back, _("Back"), self.back, Look.GLASS, icon="left")
        numbers = range(WHOLE_MATCH if self.review.finished > 1 else 1, len(self.record.rounds) + 1)
        shown, show = WHOLE_MATCH if self.whole else self.round, self._show_round
        ui.choice("round", rounds, numbers, shown, self._round_name, show, label=_("Round"))
        sit, name = partial(self.go_to, self.round, self.move), names.__getitem__
        ui.choice("seat", seats, range(len(names)), self.seat, name, sit, label=_("Seat"))
        if not ui.offer_to_notice(rest):  # The first has room for its name.
            squares[0] = align(squares[0], _HANDS_WIDTH, anchor="midright")
        hands = partial(setattr, self, "_every_hand", not self._every_hand)
        hidden = Dimmed(_("Hands stay hidden until the round is over"))
        switches: list[tuple[str, str, str, bool, Callback]] = [
            (
                "hands",
                _("Show every hand"),
                "eye",
                self._every_hand,
                hands if self.frame.views else hidden,
            ),
            ("coach", _("Your coach"), "hint", self._coach_open, self._toggle_coach),
            ("log", _("Log"), "log", self._log_in_sight, self._toggle_log),
        ]
        for (key, label, icon, on, action), square in zip(switches, squares, strict=True):
            look = Look.CHOSEN if on else Look.GLASS
            ui.button(key, square, label, action, look, icon=icon, size=Font.LABEL, repeats=True)

    def _round_name(self, number: int) -> str:
        text = _("Round {number} of {count}") if number else _("The whole match")
        return text.format(number=number, count=len(self.record.rounds))

    def _toggle_coach(self) -> None:
        self._coach_open, self._log_open = not self._coach_open, self._log_in_sight

    def _toggle_log(self) -> None:
        self._log_open = not self._log_in_sight
        if covered_width(self.stack.area):
            self._coach_open = not self._log_open

    def _seek(self, number: int, move: int, seat: int | None = None) -> None:
        player = self.frame.table.standing.players[self.seat]
        if number != self.round:
            self._frames = frames_of(self.match, number)
        self.round, self.move, self._idle_for = number, min(move, len(self._frames) - 1), 0
        players = self.frame.table.standing.players
        if seat is None:  # Follow the player, or else stay in the seat if there is still one.
            seat = players.index(player) if player in players else self.seat % len(players)
        self.seat, self._awaiting = seat, False
        self.review.turn_to(number, seat, self.whole)

    def _show_round(self, number: int) -> None:
        self._reviewing |= self.whole or number == WHOLE_MATCH
        self.whole = number == WHOLE_MATCH
        self.playing &= not self._reviewing
        if self.whole:
            self._go_to_end(self.review.finished)
        else:
            self.go_to(number)
        self._awaiting = self._reviewing and bool(self.review.wanted)
        if self._awaiting and self.review.done:
            self._go_to_findings()

    def _go_to_findings(self) -> None:
        """The round with the costliest mistake, or a round's first mistake, or else its verdict."""
        mistakes, self._awaiting = self.review.mistakes, False
        if self.whole and mistakes:
            self._go_to_end(mistakes[0].round)
        elif self.review.reports and not self.whole:
            self._pause_at(min((each.moves for each in mistakes), default=len(self._frames)))

    def _go_to_end(self, number: int) -> None:
        self.go_to(number, len(self.record.rounds[number - 1].moves))

    def _pause_at(self, move: int) -> None:
        self.playing = False
        self.go_to(self.round, move)

    def _pause_and_step(self, by: int) -> None:
        self.playing = False
        self.step(by)

    def _toggle(self) -> None:
        self.playing, whole = not self.playing, self.whole
        self.whole = self._awaiting = False
        if self.playing and self._at_end and (whole or self.round == len(self.record.rounds)):
            self.go_to(self.round if self._reviewing else 1)

    def _play_on(self) -> None:
        """A mistake is tried again first. Later ones that are still unanswered follow."""
        assert self._practise is not None
        self.playing, hides = False, self.review.hides_answer
        here = Exercise(self.match, self.round, self.move, self.seat)
        mistakes = [] if self.whole else sorted(self.review.mistakes, key=lambda each: each.moves)
        later = [
            replace(each, judged=partial(self._follow_retry, each.moves))
            for each in mistakes
            if each.moves >= self.move and hides(each.moves)
        ]
        self._practise(later if self._asks else [here, *later])

    def _follow_retry(self, move: int, _right: bool) -> None:
        self.review.show_answer(move)
        self._pause_at(move)
