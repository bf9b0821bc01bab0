"""Expert's play of the daily deals, which is worked out in the bots' process and stored."""

import time
from datetime import date
from functools import partial

from ..bots.arena import play_match
from ..bots.scheduler import Scheduler, Ticket
from ..rules import Match, Seat
from ..storage.history import History
from . import daily


def play_day(day: date, level: str = "expert") -> Match:
    """A bot plays the day from the player's seat, against rivals who think as they do there."""
    return play_match(daily.daily_match(day, Seat(level.capitalize(), level)))


def expert_record(day: date) -> str:
    return play_day(day).to_json()


class ExpertGames:
    """Those that one profile is waiting for."""

    def __init__(self, history: History, scheduler: Scheduler, profile_id: int | None) -> None:
        self._history = history
        self._scheduler = scheduler
        self._profile_id = profile_id
        self._tickets: dict[date, Ticket[str]] = {}
        self._played: dict[date, Match] = {}  # so that a full disk hides no result

    def request(self, day: date, urgent: bool = False) -> None:
        """Have the day played, unless it has been. Only an `urgent` game can delay a bot."""
        if day not in self._tickets and self.result(day) is None:
            self._tickets[day] = self._scheduler.submit_in_background(partial(expert_record, day))
        if urgent and day in self._tickets:
            self._scheduler.hurry(self._tickets[day])

    @property
    def busy(self) -> bool:
        return bool(self._tickets)

    def is_playing(self, day: date) -> bool:
        return day in self._tickets

    def result(self, day: date) -> daily.DayResult | None:
        if day in self._played:
            return daily.DayResult.of(self._played[day])
        return daily.expert_result(self._history, self._profile_id, day)

    def match(self, day: date) -> Match | None:
        return self._played.get(day) or daily.stored_expert(self._history, self._profile_id, day)

    def update(self) -> bool:
        """Returns whether a game has ended, or failed. One that failed can be requested again."""
        self._scheduler.poll()
        ended = [day for day, ticket in self._tickets.items() if ticket.done]
        for day in ended:
            if record := self._tickets.pop(day).result:
                self._played[day] = played = Match.from_json(record)
                mark = daily.expert_mark(day, played, time.time())
                self._history.progress.set_mark(self._profile_id or 0, mark)
        return bool(ended)
