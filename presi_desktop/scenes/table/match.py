"""The surround of a match: the pause, and a screen for whatever the table stops for."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from presi_desktop.career.venues import venue_named
from presi_desktop.coach.puzzles.ideas import Idea
from presi_desktop.rules import Match, Move
from presi_desktop.rules.table_changes import Finished, TableChange
from presi_desktop.storage.history.origins import daily_date
from presi_desktop.table import Act, Interlude
from presi_desktop.table.best_moment import BestMoment
from presi_desktop.table.practice import Exercise, Practise
from presi_desktop.table.reviews import Reviews
from presi_desktop.table.seat_review import helped_at
from presi_desktop.text import _
from presi_desktop.text.packs import Pack
from presi_desktop.text.players import names_for_player

from ..looking_back.replay import ReplayScene
from ..seating.manage_table import ManageTable, ask_to_finish
from ..seating.people import People
from ..toolkit.core.stack import Layer
from ..toolkit.dialogs.messages import confirm
from ..toolkit.ui.form import Callback
from .between_rounds.day_result import DayPanel
from .between_rounds.decree import DecreeScene
from .between_rounds.habit_note import HabitNote
from .between_rounds.match_result import MatchResult, ResultActions
from .between_rounds.proclamation import Proclamation
from .between_rounds.round_summary import RoundSummary, SummaryActions
from .earnings import Earnings, suggest_a_level
from .new_twists import introduce_twists
from .pause import MatchActions, Options, Pause
from .playing import PlayingSurround
from .run_strip import RunStrip
from .spanish_note import introduce_pack
from .tabletop import Tabletop


class Onward(NamedTuple):
    """Where a match can lead."""

    rematch: Callback
    start: Callable[[Match, str], None]  # another match in this one's place, with its origin
    practise: Practise
    open_challenge: Callable[[str], None]  # by its origin
    train: Callable[[Idea], None]  # with that idea's puzzles


class MatchSurround(PlayingSurround):
    def __init__(
        self, tabletop: Tabletop, options: Options, people: People, onward: Onward
    ) -> None:
        super().__init__(tabletop, options)
        self._people = people
        self._session = self.table.session
        self._rematch, self._start, self._practise, self._open_challenge, self._train = onward
        self._earnings = Earnings(people, self._session)
        day = daily_date(self._session.origin)
        self._day = DayPanel(tabletop, people.history, day) if day else None
        self._opened: Interlude | None = None
        self._introduced_to: object = None
        if venue := venue_named(self.table.state.venue):
            origin = self._session.origin
            self.top_bar.run_strip = RunStrip(self.stack, people, venue, origin, self.how_to_play)

    def update(self, seconds: float) -> bool:
        changed, state = super().update(seconds), self.state
        if self._day:
            self._day.update()
        if state.in_round and self._introduced_to != state.seats:
            self._introduced_to, rules = state.seats, self._session.agreed_rules
            # A venue has a briefing, and a group has just read tonight's rules.
            if not state.venue and not (self._session.shared and not state.view.standing.results):
                introduce_twists(self.stack, self._people, state.seats, rules)
            if self.stage.pack is Pack.SPANISH:
                introduce_pack(self.stack, self._people, state.seats, state.view.rules)
        if self.state.interlude and self.stack.top is self.scene:
            if self._opened:  # Esc has closed the decree's screen.
                self.table.do(Act.BACK_TO_SUMMARY)
            self._opened = None
            self._follow()
        return changed

    def back(self) -> None:
        actions = MatchActions(
            self._manage, self._restart, partial(self._do, Act.CONCEDE), self._end
        )
        self.stack.push(Pause(self.stack, self.options, self.table, self.how_to_play, actions))

    @property
    def _manager(self) -> Callback | None:
        return self._manage if self.table.state.allows(Act.CHANGE_TABLE) else None

    def _follow(self) -> None:
        """Have the screen of the table's interlude open over it, or none."""
        state, stack = self.table.state, self.stack
        if (interlude := None if state.taken_over else state.interlude) is not self._opened:
            self._opened = interlude
            stack.pop_to(self.scene)
            if interlude:
                stack.push(self._screen_for(interlude))

    def _screen_for(self, interlude: Interlude) -> Layer:
        stack, session, terms = self.stack, self._session, self.stage.terms
        match interlude:
            case Interlude.SUMMARY:
                prizes = self._earnings.of_the_round(terms)
                actions = SummaryActions(
                    self._go_on, self._wait, self._again, self._review, self._manager, self.back
                )
                return RoundSummary(self.tabletop, actions, prizes)
            case Interlude.DECREE:
                view = session.view(self.table.state.public.turn)
                return DecreeScene(
                    stack,
                    view,
                    names_for_player(session.seats, self.stage.profiles.form_of),
                    self._decree,
                    self.options.try_rule,
                )
            case Interlude.PROCLAMATION:
                return Proclamation(self.table, self.stage.profiles, self._go_on, self._wait)
            case Interlude.RESULT:
                prizes = self._earnings.of_the_match(terms)
                suggest_a_level(stack, self._people, session)
                review = partial(self._review, whole=True)
                offered = self.table.state.allows(Act.ONE_MORE_ROUND)
                one_more = partial(self._do, Act.ONE_MORE_ROUND) if offered else None
                ways = ResultActions(
                    self._rematch, review, self._watch, self._open_challenge, one_more
                )
                habit = HabitNote(self._people, session, self._train)
                return MatchResult(self.tabletop, ways, prizes, habit, self._day)

    def _wait(self, seconds: float) -> bool:
        """Only the top scene runs, so one that is over the table gives it the time."""
        before = self.table.state.public
        self.table.prefer(self.stack.preferences)
        self.table.update(seconds)
        self._follow()
        return self.table.state.public is not before

    def _go_on(self) -> None:
        self._do(Act.GO_ON)

    def _do(self, act: Act) -> None:
        self.table.do(act)
        self._follow()

    def _end(self) -> None:
        """A match with no finished round has no winner, so it is deleted."""

        def delete() -> None:
            self.stack.go_home()
            if (match_id := self._session.match_id) is not None:
                self._people.history.delete(match_id)
            self.stack.top.uncovered()

        if self.table.state.public.standing.results:
            ask_to_finish(self.stack, self.table.state.in_round, partial(self._change, Finished()))
        else:
            text = _("No round has been finished, so nothing of it is kept.")
            confirm(self.stack, _("Finish the match now?"), text, _("End the match"), delete)

    def _restart(self) -> None:
        self._start(*self.table.restart())

    def _decree(self, move: Move) -> None:
        self.table.decree(move)
        self._follow()

    def _manage(self) -> None:
        stack = self.stack
        if isinstance(stack.top, Pause):
            stack.pop()
        edit_rules = partial(self.options.open_settings, self.table)
        stack.push(ManageTable(stack, self._people, self._session, self._change, edit_rules))

    def _change(self, *changes: TableChange) -> None:
        self.table.change(*changes)
        self._people.refresh()
        self._follow()

    def _again(self) -> None:
        played = self._session.finished_rounds()
        self._practise([Exercise(played, len(played.standing.results))])

    def _watch(self, moment: BestMoment) -> None:
        viewer = self._replay()
        viewer.go_to(moment.round, moment.move, moment.seat)
        viewer.playing = True

    def _review(self, whole: bool = False) -> None:
        self._replay().open_review(whole)

    def _replay(self) -> ReplayScene:
        stack, sounds, session = self.stack, self.tabletop.sounds, self._session
        played, reviews = session.finished_rounds(), session.reviews or Reviews(session.scheduler)
        viewer = ReplayScene(stack, sounds, played, reviews, self._practise, helped_at(session))
        stack.push(viewer)
        return viewer
