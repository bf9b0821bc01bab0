"""How fast the engine lists and applies random moves, beside python-chess doing the same.

Run with ``python -m tests.bench.engine``. The two take turns in short slices of processor time,
so that whatever else the machine is doing slows both alike.
"""

import argparse
import itertools
import time
from random import Random

import chess

from presi_desktop.rules import Match, Rules

PLIES = 200  # random chess seldom ends by itself
BATCH = 200  # moves between looks at the clock
SLICE_SECONDS = 0.1
FIVE_SENTENCES = (
    "4: on_anything, transparent, skip; any set x4+: on_anything, clear; with 2 last: never; "
    "7: lower; 10: clear"
)


def presi_moves(rng, powers):
    """Make one move of El Presi for each step, with the deals and new matches that it takes."""
    rules = Rules.preset("el_presi", powers=powers)
    for seed in itertools.count():
        match = Match(rules, players=4, seed=seed)
        while match.winner is None:
            match.deal()
            while (seat := match.turn) is not None:
                match.apply(seat, rng.choice(match.legal_moves(seat)))
                yield


def chess_moves(rng):
    while True:
        board = chess.Board()
        for _ in range(PLIES):
            moves = list(board.legal_moves)
            if not moves:
                break
            board.push(rng.choice(moves))
            yield


def timed_slice(game):
    """How many moves `game` made in one slice, and the seconds that they took."""
    moves, start = 0, time.process_time()
    while (seconds := time.process_time() - start) < SLICE_SECONDS:
        for _ in itertools.islice(game, BATCH):
            pass
        moves += BATCH
    return moves, seconds


def rate(slices):
    moves, seconds = map(sum, zip(*slices, strict=True))
    return moves / seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slices", type=int, default=50, help="how many each side gets")
    parser.add_argument("--seed", type=int, default=0, help="for the choice of moves")
    parser.add_argument("--powers", default=FIVE_SENTENCES, help="other sentences")
    args = parser.parse_args()
    games = {
        "El Presi, 4 seats": presi_moves(Random(args.seed), "none"),
        "with five sentences": presi_moves(Random(args.seed), args.powers),
        f"python-chess {chess.__version__}": chess_moves(Random(args.seed)),
    }
    slices = [[timed_slice(game) for game in games.values()] for _ in range(args.slices)]
    rates = list(map(rate, zip(*slices, strict=True)))
    for name, each in zip(games, rates, strict=True):
        print(f"{name:20} {each:9,.0f} moves a second, {each / rates[-1]:.2f} times python-chess")


if __name__ == "__main__":
    main()
