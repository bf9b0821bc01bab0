"""The Adam optimiser."""

import math
from dataclasses import dataclass

import numpy as np

from .gradients import Floats


@dataclass
class Adam:
    mean: Floats
    square: Floats
    step: int = 0

    @classmethod
    def fresh(cls, weights: Floats) -> "Adam":
        return cls(np.zeros_like(weights), np.zeros_like(weights))

    def change(self, gradient: Floats) -> Floats:
        """The next step, for a learning rate of 1."""
        self.step += 1
        self.mean += 0.1 * (gradient - self.mean)
        self.square += 0.005 * (gradient * gradient - self.square)
        self.mean[np.abs(self.mean) < 1e-20] = 0  # Tiny floats are very slow.
        self.square[self.square < 1e-30] = 0
        unbias = math.sqrt(1 - 0.995**self.step) / (1 - 0.9**self.step)
        change: Floats = unbias * self.mean / (np.sqrt(self.square) + 1e-4)
        return change
