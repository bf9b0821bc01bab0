"""The habit that has cost a lone player most lately, as a card on the match's result."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.career.habits import Habits, HabitSearch
from presi_desktop.coach.puzzles.ideas import Idea
from presi_desktop.storage.history.profiles import profile_name
from presi_desktop.table import Session
from presi_desktop.text import _, join_sentences
from presi_desktop.text.puzzles import habit_count, habit_name

from ...art.idea_boxes import idea_box
from ...art.pack_boxes import ASPECT
from ...seating.people import People
from ...toolkit.ui.canvas import Canvas
from .prizes import Prize


class HabitNote:
    def __init__(self, people: People, session: Session, train: Callable[[Idea], None]) -> None:
        self._session, self._train = session, train
        self._seat = session.humans[0] if session.humans and not session.shared else None
        who = None if self._seat is None else profile_name(session.seats[self._seat], self._seat)
        profile = people.profiles.named(who) if who else None
        self.search = HabitSearch(
            people.history, session.scheduler, profile.id if profile else None
        )
        self._rounds = len(session.view(None).standing.results)

    def update(self) -> Prize | None:
        """Returns the card once, if there is one. The last round's review is waited for."""
        reviews, seat = self._session.reviews, self._seat
        if seat is None or (reviews and reviews.is_pending(self._rounds, seat)):
            return None
        return self.card(self.search.habits) if self.search.update() else None

    def card(self, habits: Habits) -> Prize | None:
        if (habit := habits.costliest) is None:
            return None
        text = join_sentences(habit_count(habit, habits.rounds), _("Train it with puzzles."))
        picture, press = partial(_draw_pack, habit.idea), partial(self._train, habit.idea)
        return Prize(picture, _("Costs you most"), habit_name(habit.idea), text, press, "habit")


def _draw_pack(idea: Idea, canvas: Canvas, room: FRect) -> None:
    canvas.picture(idea_box(idea, canvas.px(room.h / ASPECT)), room.center)
