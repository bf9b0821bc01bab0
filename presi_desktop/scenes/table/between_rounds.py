"""What comes between rounds: the summary, a decree, and the next deal or the match's end."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from presi_desktop.rules import Match, Move, Phase
from presi_desktop.session.new_matches import new_match, practice_match

from ..between_rounds.decree import DecreeScene, Proclamation
from ..between_rounds.match_result import MatchResult
from ..between_rounds.round_summary import RoundSummary
from ..replay.review import Review
from .controller import TableController

# Seconds from the last play to the summary at normal speed, and the least if a person is playing.
_SUMMARY_DELAY, _LEAST_SUMMARY_DELAY = 1.0, 0.6


class NextMatch(NamedTuple):
    """The functions that replace this table with a new match, or with a practice match."""

    start: Callable[[Match], None]
    practise: Callable[[Match], None]


class BetweenRounds:
    def __init__(self, controller: TableController, next_match: NextMatch) -> None:
        self._controller = controller
        self._services = controller.services
        self._session = controller.session
        self._start, self._practise = next_match

    def begin_if_due(self) -> None:
        controller = self._controller
        delay = max(
            _SUMMARY_DELAY * controller.pace, _LEAST_SUMMARY_DELAY if self._session.humans else 0
        )
        if not controller.in_round and not controller.stage.busy and controller.idle_for >= delay:
            summary = RoundSummary(
                self._services, self._session, self._go_on, self._again, self._review
            )
            self._services.stack.push(summary)

    def _go_on(self) -> None:
        services, session, table = self._services, self._session, self._controller.table
        if table.phase is Phase.OVER:
            services.stack.push(MatchResult(services, session, self._rematch))
        elif table.turn is None:
            self._controller.deal()
        elif table.turn in session.humans:
            name, proclaim = (
                self._controller.stage.names[table.turn],
                partial(self._proclaim, table.turn),
            )
            services.stack.push(DecreeScene(services, session.view(table.turn), name, proclaim))
        else:
            services.stack.push(Proclamation(services, session, self._controller.deal))

    def _proclaim(self, seat: int, move: Move) -> None:
        self._session.submit(seat, move)
        self._services.stack.replace(
            Proclamation(self._services, self._session, self._controller.deal)
        )

    def _rematch(self) -> None:
        record = self._session.record()
        self._start(new_match(record.rules, record.seats))

    def _again(self) -> None:
        played = self._session.finished_rounds()
        self._practise(practice_match(played, len(played.standing.results), 0))

    def _review(self) -> None:
        self._services.stack.push(
            Review(self._services, self._session.finished_rounds(), self._practise)
        )
