"""What comes between rounds: the summary, a decree, and the next deal or the match's end."""

from collections.abc import Callable
from functools import partial

from presi_desktop.rules import Match, Move, Phase
from presi_desktop.session.cast import new_match, practice_match

from ..decree import DecreeScene, Proclamation
from ..match_result import MatchResult
from ..review import Review
from ..round_summary import RoundSummary
from .flow import Flow

# The last play stays in sight for this long before the summary, at normal speed and at least.
_LAST_LOOK = (1.0, 0.6)


class Interlude:
    def __init__(
        self, flow: Flow, sit_down: Callable[[Match], None], practise: Callable[[Match], None]
    ) -> None:
        self._flow = flow
        self._game = flow.game
        self._session = flow.session
        self._sit_down = sit_down
        self._practise = practise

    def begin_if_due(self) -> None:
        flow = self._flow
        last_look = max(_LAST_LOOK[0] * flow.pace, _LAST_LOOK[1] if self._session.humans else 0)
        if not flow.in_round and not flow.stage.busy and flow.still_for >= last_look:
            summary = RoundSummary(
                self._game, self._session, self._go_on, self._again, self._review
            )
            self._game.stack.push(summary)

    def _go_on(self) -> None:
        game, session, table = self._game, self._session, self._flow.table
        if table.phase is Phase.OVER:
            game.stack.push(MatchResult(game, session, self._rematch))
        elif table.turn is None:
            self._flow.deal()
        elif table.turn in session.humans:
            name, proclaim = self._flow.stage.names[table.turn], partial(self._proclaim, table.turn)
            game.stack.push(DecreeScene(game, session.view(table.turn), name, proclaim))
        else:
            game.stack.push(Proclamation(game, session, self._flow.deal))

    def _proclaim(self, seat: int, move: Move) -> None:
        self._session.submit(seat, move)
        self._game.stack.replace(Proclamation(self._game, self._session, self._flow.deal))

    def _rematch(self) -> None:
        record = self._session.record()
        self._sit_down(new_match(record.rules, record.seats))

    def _again(self) -> None:
        played = self._session.finished_rounds()
        self._practise(practice_match(played, len(played.standing.results), 0))

    def _review(self) -> None:
        self._game.stack.push(Review(self._game, self._session.finished_rounds(), self._practise))
