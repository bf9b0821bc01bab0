"""Achievements, which are feats and milestones, and how far a profile has come with each."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from ..storage.history import History
from ..storage.history.marks import Mark
from .feats import ACHIEVEMENT, ATTEMPT, NEEDED, Feat
from .milestones import Milestone

Achievement = Feat | Milestone
ACHIEVEMENTS: dict[str, Achievement] = {each.value: each for each in (*Milestone, *Feat)}


class Progress(NamedTuple):
    """A milestone's count, or the best attempt at a feat."""

    amount: int
    goal: int

    @property
    def share(self) -> float:
        return self.amount / self.goal


def milestone_progress(history: History, profile_id: int | None) -> dict[Milestone, Progress]:
    """Of those that are still to be earned."""
    earned = history.progress.marks(profile_id, ACHIEVEMENT)
    left = [each for each in Milestone if each not in earned]
    counts = {tally: tally(history, profile_id) for tally in {each.tally for each in left}}
    return {each: Progress(min(counts[each.tally], each.goal), each.goal) for each in left}


def progress_of(history: History, profile_id: int | None) -> dict[Achievement, Progress]:
    """Of all that are still to be earned. A feat that can't be partly done has a goal of 1."""
    earned = history.progress.marks(profile_id, ACHIEVEMENT)
    attempts = history.progress.marks(profile_id, ATTEMPT)
    found: dict[Achievement, Progress] = dict(milestone_progress(history, profile_id).items())
    for feat in (each for each in Feat if each not in earned):
        goal = NEEDED.get(feat, 1)
        best = max((n for n in range(goal) if f"{feat}/{n}" in attempts), default=0)
        found[feat] = Progress(best, goal)
    return found


def award_milestones(history: History, profile_ids: Iterable[int]) -> list[tuple[int, Mark]]:
    """Store those that have been reached. Returns the new marks, each with its profile."""
    found = []
    for profile_id in profile_ids:
        left = milestone_progress(history, profile_id).items()
        reached = [Mark(ACHIEVEMENT, each.value, time.time()) for each, so in left if so.share == 1]
        found += [(profile_id, mark) for mark in history.progress.add_marks(profile_id, reached)]
    return found
