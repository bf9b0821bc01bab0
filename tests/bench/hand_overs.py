"""Curtain lifts and presses in a round of six-seat Classic with four people.

    python -m tests.bench.hand_overs [ROUNDS]

Everybody plays as Normal does, at a `Table`, and remembers their hand once they have seen it.
"Lifting for every turn" is a table without passes from the curtain, or any that it makes itself.
"""

import sys
from statistics import mean
from unittest.mock import patch

from presi_desktop.bots import make_bot
from presi_desktop.rules import PASS
from presi_desktop.table import Act
from presi_desktop.table.hot_seat import HotSeat, cannot_answer
from tests.table.guests import match_of, sit


def count_round(seed, remember, **preferences):
    """Returns the lifts, and the presses: one to pass, and two to pick a set and play it."""
    match = match_of("human human normal human human normal", preset="classic", seed=seed)
    guests, bot, seen = sit(match, **preferences), make_bot("normal"), set()
    lifts = presses = 0
    while (state := guests.state).in_round:
        seat, waiting = match.turn, state.allows(Act.LIFT_CURTAIN)
        if waiting and remember and seat in seen and bot.choose(match.view(seat)) == PASS:
            stays_out = cannot_answer(match.view(seat)) and state.allows(Act.STAY_OUT)
            guests.do(Act.STAY_OUT if stays_out else Act.PASS)
            presses += 1
        elif waiting:
            guests.lift()
            seen.add(seat)
            lifts, presses = lifts + 1, presses + 1
        elif state.picking.on_turn and state.sharing.passing is None:
            guests.table.move(move := bot.choose(state.view))
            presses += 1 if move == PASS else 2
        guests.wait(0)
        guests.table.update(1)
    return lifts, presses


def measure(rounds, remember, **preferences):
    counts = [count_round(seed, remember, **preferences) for seed in range(rounds)]
    return tuple(map(mean, zip(*counts, strict=True)))


def compare(rounds):
    """The mean lifts and presses of each kind of table."""
    with patch.object(HotSeat, "passes_openly", return_value=False):
        figures = {"Lifting for every turn": measure(rounds, remember=False)}
    return figures | {
        "As it comes": measure(rounds, remember=True),
        "Also passing for anyone unable to play": measure(rounds, True, pass_for_friends=True),
    }


if __name__ == "__main__":
    found = compare(int(sys.argv[1]) if sys.argv[1:] else 200)
    before = next(iter(found.values()))
    for name, (lifts, presses) in found.items():
        fewer = f"{1 - lifts / before[0]:.0%} and {1 - presses / before[1]:.0%} fewer"
        print(f"{name}: {lifts:.1f} lifts, {presses:.1f} presses ({fewer})")
