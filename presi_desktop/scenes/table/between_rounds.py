"""What interrupts play: the pause, the summary, a decree, and the next deal or the end."""

from functools import partial
from typing import NamedTuple

from presi_desktop.history.origins import is_challenge
from presi_desktop.rules import Move, Phase
from presi_desktop.rules.table_changes import TableChange
from presi_desktop.table.best_moment import BestMoment
from presi_desktop.table.practice import Exercise, Practise
from presi_desktop.table.reviews import Reviews
from presi_desktop.wording import _, labelled
from presi_desktop.wording.rule_sets import changes_text

from ..between_rounds.decree import DecreeScene
from ..between_rounds.match_result import MatchResult, ResultActions
from ..between_rounds.night_result import NightResult
from ..between_rounds.proclamation import Proclamation
from ..between_rounds.round_summary import RoundSummary, SummaryActions
from ..core.stack import Layer
from ..help.scene import HowToPlay
from ..manage.scene import ManageTable
from ..replay import ReplayScene
from ..replay.review import Review
from ..table_settings.scene import SettingsScene
from ..ui.form import Callback
from .controller import TableController
from .earnings import announce_earnings, suggest_a_level
from .pause import Pause


class NextMatch(NamedTuple):
    """The functions that replace this table with a new match, and open practice over it."""

    rematch: Callback
    practise: Practise


class BetweenRounds:
    def __init__(self, table: Layer, controller: TableController, next_match: NextMatch) -> None:
        self._table = table
        self._controller = controller
        self._services = controller.services
        self._session = controller.session
        self._rematch, self._practise = next_match
        self._is_fixed = is_challenge(self._session.origin)

    def begin_if_due(self) -> None:
        if self._controller.summary_due:
            announce_earnings(self._services, self._session)
            manage = None if self._is_fixed else self._manage
            actions = SummaryActions(self._go_on, self._again, self._review, manage, self.pause)
            self._services.stack.push(RoundSummary(self._services, self._session, actions))

    def pause(self) -> None:
        view, stack = self._controller.view, self._services.stack
        guide = HowToPlay(self._services.stack, view.rules, view.standing.decrees)
        manage = None if view.phase is Phase.OVER or self._is_fixed else self._manage
        stack.push(Pause(self._services, self._session, partial(stack.push, guide), manage))

    def _manage(self) -> None:
        stack = self._services.stack
        if isinstance(stack.top, Pause):
            stack.pop()
        people = self._services.people
        page = partial(SettingsScene, stack, self._services.settings, people, session=self._session)
        stack.push(
            ManageTable(stack, people, self._session, self._change, lambda: stack.push(page()))
        )

    def _change(self, *changes: TableChange) -> None:
        self._controller.change_table(*changes)
        self._services.refresh_portraits()
        if self._controller.table.phase is Phase.OVER:
            self._services.stack.pop_to(self._table)
            self._go_on()

    def _take_planned_rules(self) -> None:
        if self._session.takes_new_rules and (change := self._session.take_planned_rules()):
            self._controller.change_table(change)
            news = changes_text(self._controller.table.rules, change.options)
            self._services.notify(labelled(_("New rules"), news))

    def _go_on(self) -> None:
        self._take_planned_rules()
        services, session, table = self._services, self._session, self._controller.table
        if table.phase is Phase.OVER:
            announce_earnings(services, session)
            suggest_a_level(services, session)
            result = NightResult if session.shared else MatchResult
            actions = ResultActions(self._rematch, partial(self._review, whole=True), self._watch)
            services.stack.push(result(services, session, actions))
        elif table.turn is None:
            self._controller.deal()
        elif table.turn in session.humans:
            names, proclaim = self._controller.stage.names, partial(self._proclaim, table.turn)
            services.stack.push(DecreeScene(services, session.view(table.turn), names, proclaim))
        else:
            services.stack.push(Proclamation(services, session, self._controller.deal))

    def _proclaim(self, seat: int, move: Move) -> None:
        self._session.submit(seat, move)
        self._services.stack.replace(
            Proclamation(self._services, self._session, self._controller.deal)
        )

    def _again(self) -> None:
        played = self._session.finished_rounds()
        self._practise([Exercise(played, len(played.standing.results))])

    def _watch(self, moment: BestMoment) -> None:
        viewer = ReplayScene(
            self._services.stack,
            self._services.sounds,
            self._session.finished_rounds(),
            self._practise,
        )
        viewer.go_to(moment.round, moment.move, moment.seat)
        viewer.playing = True
        self._services.stack.push(viewer)

    def _review(self, whole: bool = False) -> None:
        played = self._session.finished_rounds()
        reviews = self._session.reviews or Reviews(self._services.scheduler)
        self._services.stack.push(
            Review(
                self._services.stack, self._services.sounds, played, self._practise, reviews, whole
            )
        )
