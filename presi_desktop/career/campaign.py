"""One person's runs, as the history keeps them."""

import json
import secrets
import time
from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from typing import Any, NamedTuple

from ..rules import Seat
from ..storage.history import History, origins
from ..storage.history.marks import RUN, RUN_TABLE, Mark
from .catching_up import scanning_job
from .incumbents import INCUMBENTS
from .milestones import INCUMBENT_BEATEN, RUN_WON
from .offers import rival_to_return
from .promises import PROMISES
from .run import HIGHEST_STAKES, NUMBERS, STOPS_IN_A_DISTRICT, Prize, Result, Run, Stop, Visit
from .venues import venue_named


class HeadToHead(NamedTuple):
    """In how many rounds the player finished ahead of a rival, and behind."""

    ahead: int = 0
    behind: int = 0


class Campaign:
    def __init__(self, history: History, profile_id: int | None) -> None:
        self._history, self._profile_id = history, profile_id
        marks = sorted(history.progress.marks(profile_id, RUN).values(), key=lambda m: m.time)
        self._times = {mark.key: mark.time for mark in marks}
        self.runs = [run for mark in marks if (run := _read(mark.value))]
        if (run := self.current) and run.seated:
            for uid in history.progress.unscanned(origin_of(run)):  # left before its result
                history.progress.save(scanning_job(history, uid)())
            result = self._result_so_far(run)
            if len(result.orders) == run.seated.venue.rounds:
                self.keep(run.settle(result))

    @property
    def current(self) -> Run | None:
        return next((run for run in reversed(self.runs) if not run.is_over), None)

    def named(self, key: str) -> Run | None:
        return next((run for run in self.runs if run.key == key), None)

    def ended(self, run: Run) -> float:
        """When its last step was taken."""
        return self._times[run.key]

    @property
    def open_stakes(self) -> int:
        """The highest that can be chosen."""
        won = max((run.stakes for run in self.runs if run.is_won), default=0)
        return min(HIGHEST_STAKES, won + 1)

    def new_number(self, stakes: int) -> int:
        """Runs stay gentle until one has got out of the first district."""
        seasoned = any(len(run.visits) > STOPS_IN_A_DISTRICT for run in self.runs)
        return NUMBERS * (stakes if seasoned else 0) + secrets.randbelow(NUMBERS)

    def begin(self, number: int) -> None:
        grudge = rival_to_return(self.runs[-1]) if self.runs else ""
        self.keep(Run.begin(secrets.token_hex(6), number, grudge))

    def keep(self, run: Run) -> None:
        now = self._times[run.key] = time.time()
        self.runs = [*(each for each in self.runs if each.key != run.key), run]
        marks = [Mark(RUN, run.key, now, json.dumps(asdict(run), separators=(",", ":")))]
        marks += [Mark(RUN_WON, run.key, now, str(run.stakes))] * run.is_won
        marks += [
            Mark(INCUMBENT_BEATEN, visit.stop.incumbent, now)
            for visit in run.visits[-1:]
            if visit.stop.incumbent and visit.result.winner == 0
        ]
        if self._profile_id:
            self._history.progress.set_mark(self._profile_id, *marks)

    def match_to_continue(self, run: Run) -> int | None:
        """None if the match at which it is seated has been deleted."""
        return self._history.progress.unfinished(self._profile_id, origin_of(run))

    def without_table(self, run: Run) -> Run:
        """`run` after its deleted match, whose unfinished rounds are lost."""
        assert run.seated is not None
        return run.settle(self._result_so_far(run).given_up(run.seated.venue.rounds))

    def head_to_head(self, name: str) -> HeadToHead:
        ahead = Counter(
            order.index(0) < order.index(seat)
            for run in self.runs
            for visit in run.visits
            for seat, who in enumerate(visit.stop.rivals, 1)
            if who.name == name
            for order in visit.result.orders
        )
        return HeadToHead(ahead[True], ahead[False])

    def _result_so_far(self, run: Run) -> Result:
        for mark in self._history.progress.marks(
            self._profile_id, RUN_TABLE, origin_of(run)
        ).values():
            with suppress(ValueError, TypeError, KeyError):
                return _result(json.loads(mark.value))
        return Result((), 0)


def origin_of(run: Run) -> str:
    """That of the match at which it is seated."""
    assert run.seated is not None
    return origins.of_run(run.seated.venue_key, run.key, len(run.visits))


def _read(text: str) -> Run | None:
    """One that can't be read is left out."""
    with suppress(ValueError, TypeError, KeyError):
        run = json.loads(text)
        visits = (
            Visit(_stop(v["stop"]), _result(v["result"]), v["before"], v["support"])
            for v in run["visits"]
        )
        parts = {
            "promises": tuple(PROMISES[key].key for key in run["promises"]),
            "seated": run["seated"] and _stop(run["seated"]),
            "visits": tuple(visits),
        }
        return Run(**run | parts)
    return None


def _stop(stop: dict[str, Any]) -> Stop:
    if not venue_named(stop["venue_key"]) or stop["incumbent"] not in ("", *INCUMBENTS):
        raise ValueError(stop)
    parts: dict[str, Any] = {
        "rivals": tuple(Seat(**who) for who in stop["rivals"]),
        "prize": Prize(stop["prize"]),
        "rival_promises": tuple(PROMISES[key].key for key in stop["rival_promises"]),
    }
    return Stop(**stop | parts)


def _result(result: dict[str, Any]) -> Result:
    return Result(tuple(map(tuple, result["orders"])), result["winner"], result["assisted"])
