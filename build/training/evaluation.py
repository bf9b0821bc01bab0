"""How well a file of weights plays against one of the game's levels."""

from dataclasses import dataclass
from functools import partial

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import Chooser, mean_and_margin, play_round
from presi_desktop.bots.network.features import tally
from presi_desktop.bots.network.model import Network
from presi_desktop.bots.network.policy import Policy
from presi_desktop.bots.network.weights import decode
from presi_desktop.bots.pool import cores, run_all
from presi_desktop.rules import Match, Move, Rules, View, legal_moves

SEATS = 4


@dataclass
class _Trained:
    policy: Policy

    def choose(self, view: View) -> Move | None:
        moves = legal_moves(view)
        return self.policy.best(view, moves, tally(view.unseen)) if moves else None


def mean_place(file: bytes, level: str, rules: Rules, deals: int) -> tuple[float, float]:
    """Among three bots of `level`, with each deal played from every seat, and its 95% margin."""
    shares = [range(first, deals, cores()) for first in range(min(deals, cores()))]
    played = run_all([partial(_places, file, level, rules, share) for share in shares])
    return mean_and_margin([deal for share in played for deal in share])


def _places(file: bytes, level: str, rules: Rules, deals: range) -> list[list[int]]:
    trained = _Trained(Policy(rules, SEATS, rules.packs(SEATS), Network(decode(file))))

    def place(deal: int, seat: int) -> int:
        match = Match(rules, SEATS, deal)
        players: list[Chooser] = [make_bot(level, deal)] * SEATS
        players[seat] = trained
        match.deal()
        play_round(match, players)
        return match.places.index(seat) + 1

    return [[place(deal, seat) for seat in range(SEATS)] for deal in deals]
