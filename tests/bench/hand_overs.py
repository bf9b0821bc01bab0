"""Curtain lifts and presses in a round of six-seat Classic with four people.

    python -m tests.bench.hand_overs [ROUNDS]

Everybody plays as Normal does, at the real table, and remembers their hand once they have seen it.
"Lifting for every turn" is a table without passes from the curtain, or any that it makes itself.
"""

import os
import sys
import tempfile
from statistics import mean
from unittest.mock import patch

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from presi_desktop.bots import make_bot
from presi_desktop.rules import PASS
from presi_desktop.table import HotSeat
from presi_desktop.table.hot_seat import cannot_answer
from tests.scenes.player import Player, match_of


def count_round(player, seed, remember):
    """Returns the lifts, and the presses: one to pass, and two to pick a set and play it."""
    match = player.sit(
        match_of("human human normal human human normal", preset="classic", seed=seed)
    )
    controller, bot, seen = player.table.controller, make_bot("normal"), set()
    lifts = presses = 0
    while controller.in_round:
        controller.update(1)
        seat, waiting = match.turn, controller.curtain.seat is not None
        if waiting and remember and seat in seen and bot.choose(match.view(seat)) == PASS:
            controller.pass_unseen(stay_out=cannot_answer(match.view(seat)))
            presses += 1
        elif waiting:
            controller.lift_curtain()
            seen.add(seat)
            lifts, presses = lifts + 1, presses + 1
        elif controller.picking.on_turn and controller.hot_seat.passing is None:
            controller.submit(move := bot.choose(controller.view))
            presses += 1 if move == PASS else 2
    return lifts, presses


def measure(player, rounds, remember):
    counts = [count_round(player, seed, remember) for seed in range(rounds)]
    return tuple(map(mean, zip(*counts, strict=True)))


def compare(player, rounds):
    """The mean lifts and presses of each kind of table."""
    with patch.object(HotSeat, "passes_openly", return_value=False):
        figures = {"Lifting for every turn": measure(player, rounds, remember=False)}
    figures["As it comes"] = measure(player, rounds, remember=True)
    player.services.prefer(pass_for_friends=True)
    return figures | {
        "Also passing for anyone unable to play": measure(player, rounds, remember=True)
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["PRESI_HOME"]:
        somebody = Player()
        found = compare(somebody, int(sys.argv[1]) if sys.argv[1:] else 200)
        somebody.app.close()
    before = next(iter(found.values()))
    for name, (lifts, presses) in found.items():
        fewer = f"{1 - lifts / before[0]:.0%} and {1 - presses / before[1]:.0%} fewer"
        print(f"{name}: {lifts:.1f} lifts, {presses:.1f} presses ({fewer})")
