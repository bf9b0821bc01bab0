"""Rounds of self-play through the real referee, and the gradient that they give."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import Chooser, play_round
from presi_desktop.bots.network.features import Features, PositionFeatures, tally
from presi_desktop.bots.network.inputs import ROWS
from presi_desktop.bots.network.policy import Choice, decide
from presi_desktop.rules import Match, Move, View, legal_moves

from .gradients import HAND_ROWS, Decision, Episode, Floats, chances, gradient
from .recipe import Role, training_match, training_roles, training_table

ROUNDS_A_TABLE = 4  # Preparing for new rules takes as long as playing a round.
_ERRATIC = 0.2
_features = lru_cache(maxsize=32)(Features)


class Explorer:
    """Draws its moves by the policy's chances, and keeps its decisions for learning."""

    def __init__(self, policy: Floats, match: Match, rng: Random) -> None:
        self.decisions: list[Decision] = []
        self._policy = policy
        self._match = match  # for the critic alone
        self._rng = rng
        self._features = _features(match.rules, match.players, match.rules.packs(match.players))

    def choose(self, view: View) -> Move | None:
        moves = legal_moves(view)
        return decide(view, moves, tally(view.unseen), self._pick) if moves else None

    def _pick(self, view: View, choices: Sequence[Choice], unseen: int) -> int:
        position = PositionFeatures(self._features, view, unseen)
        table, moves = self._features.constant + position.table(), list(map(position.move, choices))
        odds = chances(self._policy, table, moves).tolist()
        (chosen,) = self._rng.choices(range(len(moves)), odds)
        critic = table + position.move(None) + self._rivals_rows(view)
        self.decisions.append(Decision(table, moves, chosen, critic))
        return chosen

    def _rivals_rows(self, view: View) -> list[int]:
        assert view.seat is not None
        rows = []
        rivals = (seat for seat in view.seats_after(view.seat) if self._match.hand(seat))
        for index, seat in enumerate(rivals):
            features = self._features.of_seat(view, seat)
            hand = features.hand(features.tally(tuple(self._match.hand(seat))), view.revolution)
            rows += [row + HAND_ROWS * (1 + min(index, 3)) for row in hand.rows]
        return rows


@dataclass
class _Erratic:
    rng: Random

    def choose(self, view: View) -> Move | None:
        level = "random" if self.rng.random() < _ERRATIC else "greedy"
        return make_bot(level, self.rng.getrandbits(32)).choose(view)


def learn_from(weights: Floats, past: Floats, entropy: float, seeds: Sequence[str]) -> Floats:
    """Play `ROUNDS_A_TABLE` rounds for each seed. Any process can run this."""
    episodes = []
    for rng in map(Random, seeds):
        rules, players = training_table(rng)
        for _ in range(ROUNDS_A_TABLE):
            episodes += _play(weights[:ROWS], past, training_match(rng, rules, players), rng)
    return gradient(weights, episodes, entropy)


def _play(policy: Floats, past: Floats, match: Match, rng: Random) -> list[Episode]:
    learners: dict[int, Explorer] = {}
    players: list[Chooser] = []
    for seat, role in enumerate(training_roles(rng, match.players)):
        if role is Role.LEARNER:
            players.append(learners.setdefault(seat, Explorer(policy, match, rng)))
        elif role is Role.PAST:
            players.append(Explorer(past, match, rng))
        else:
            players.append(make_bot("greedy") if role is Role.GREEDY else _Erratic(rng))
    play_round(match, players)
    return [
        Episode(learner.decisions, 1 - 2 * match.places.index(seat) / (match.players - 1))
        for seat, learner in learners.items()
    ]
