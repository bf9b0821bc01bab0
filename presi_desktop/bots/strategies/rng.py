"""A bot's luck, drawn from its seed and its view, so that a resumed match goes on the same way."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

from presi_desktop.rules import View

T = TypeVar("T")


class DecisionRng:
    """The throws for one decision. They use random() alone, which no Python version changes."""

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
