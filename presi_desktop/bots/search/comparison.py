"""Trying a few choices on the same guesses at the hidden hands, until the best is clear."""

from dataclasses import dataclass
from math import inf, sqrt
from random import Random

from presi_desktop.rules import View

from ..network.policy import Choice
from .playout import Playouts

_BATCH = 16


@dataclass
class Trial:
    """A choice's results against the first choice, on the same guesses."""

    choice: Choice
    guesses: int = 0
    gained: int = 0  # places, in all
    squares: int = 0

    @property
    def gain(self) -> float:
        return self.gained / max(1, self.guesses)

    @property
    def error(self) -> float:
        """The standard error of `gain`. One pseudo-observation keeps it above zero."""
        if not self.guesses:
            return inf
        return sqrt(self.squares + 1 - self.gained * self.gain) / self.guesses


@dataclass(frozen=True)
class Effort:
    work: int  # see Playouts.work
    guesses: int
    hopeless: float  # A choice is dropped when even this many errors would not make it a gain.
    settled: float  # The search ends when one choice is left and it gains this many errors.
    worthwhile: float = 0.0  # the least gain that is of interest
    least: int = 0  # guesses to make even when the answer is clear


def compare(
    view: View, choices: list[Choice], rng: Random, effort: Effort
) -> tuple[float, list[Trial]]:
    """The mean place after the first choice, from 0, and a trial of each of the others."""
    playouts = Playouts(view, rng)
    trials = running = [Trial(choice) for choice in choices[1:]]
    guesses = places = 0
    while guesses < effort.guesses and playouts.work < effort.work:
        first, *others = playouts.try_all([choices[0], *(trial.choice for trial in running)])
        guesses, places = guesses + 1, places + first
        for trial, place in zip(running, others, strict=True):
            trial.guesses += 1
            trial.gained += first - place
            trial.squares += (first - place) ** 2
        if guesses % _BATCH == 0:
            floor = max([effort.worthwhile, *(t.gain - 2 * t.error for t in running)])
            running = [t for t in running if t.gain + effort.hopeless * t.error > floor]
            clear = all(t.gain - effort.worthwhile > effort.settled * t.error for t in running)
            if clear and len(running) <= 1 and guesses >= effort.least:
                break
    return places / guesses, trials
