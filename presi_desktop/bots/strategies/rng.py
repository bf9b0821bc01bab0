"""A bot's random numbers. They come from its seed and view, so a resumed match plays the same."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

from presi_desktop.rules import View

T = TypeVar("T")


class DecisionRng:
    """Random numbers for one decision. It uses only random(), which no Python changes."""

    def __init__(self, seed: int, view: View) -> None:
        self._seed = seed
        self._view = view

    @cached_property
    def random(self) -> Random:
        # Seeded with text, because hash() differs from one process to the next.
        view = self._view
        moment = (view.standing.scores, len(view.log), view.counts)
        return Random(f"{self._seed}/{view.seat}/{moment}/{view.dealt}/{view.hand}")

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.random.random() * len(choices))]
