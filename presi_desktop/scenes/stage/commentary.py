"""Speaks the events as the stage shows them, and answers the keys that ask about the table."""

from collections.abc import Callable

from presi_desktop.rules import Event, View
from presi_desktop.text import join_sentences, spoken

from ..toolkit.ui.actions import Action, Command
from .hand import in_order
from .stage import Stage


class Commentary:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._told: tuple[Event, ...] | None = None

    def follow(self, say: Callable[[str], None], view: View) -> None:
        """`view` decides whose cards may be named. After a jump, it says how the table stands."""
        stage, told = self._stage, self._told
        self._told = shown = view.log[: stage.shown.events_shown]
        if told is not None and shown[: len(told)] == told:
            start = len(told)
        elif stage.busy or len(shown) < 2:
            start = 0
        else:
            say(self._table(view))
            return
        for index in range(start, len(shown)):
            say(spoken.event_text(index, stage.names_at(index), view, stage.terms))

    def answer(self, command: Command) -> str:
        """Empty unless the command is a question."""
        stage, view = self._stage, self._stage.view
        answers: dict[Command, Callable[[], str]] = {
            Action.SAY_HAND: self.hand,
            Action.SAY_PILE: lambda: self._table(view),
            Action.SAY_COUNTS: lambda: spoken.counts_text(view, stage.names),
            Action.SAY_SCORES: lambda: spoken.scores_text(view, stage.names, stage.terms),
            Action.SAY_LAST_TRICK: lambda: spoken.last_trick_text(view, stage.names, stage.terms),
            Action.SAY_PLAYS: lambda: spoken.plays_text(view, stage.pack),
        }
        return answers[command]() if command in answers else ""

    def _table(self, view: View) -> str:
        """How the table stands, and what the seats' tags show."""
        names, reader = self._stage.names, self._stage.reader
        parts = (
            spoken.pile_text(view, names, self._stage.pack),
            spoken.recent_text(view, names, reader, self._stage.terms),
        )
        return join_sentences(*filter(None, parts))

    def hand(self) -> str:
        view = self._stage.view
        cards = in_order(view.hand, view.rules, view.revolution, self._stage.preferences.sort)
        return spoken.hand_text(view, cards, self._stage.pack)
