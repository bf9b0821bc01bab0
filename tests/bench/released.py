"""Today's Hard and Expert among the Hards of another release, as docs/dev/bots.md gives them.

python -m tests.bench.released CHECKOUT PART [ROUNDS], where a part is one of PARTS.

That release runs from its checkout in a process of its own, which follows each round move by move.
"""

import json
import subprocess
import sys

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import mean_and_margin, play_round
from presi_desktop.rules import PRESETS, Move, Rules
from tests.bench.coach import dealt

# It uses only what every release has, and is run with the checkout as its working folder.
_FOLLOWER = """
import json, sys
from presi_desktop.bots import make_bot
from presi_desktop.rules import Match, Move, Rules

for deal, moves, seat in map(json.loads, sys.stdin):
    if deal:
        preset, hands = deal
        match = Match(Rules.preset(preset), len(hands))
        match.deal(hands)
    for mover, move in moves:
        match.apply(mover, Move.parse(move))
    print(make_bot("hard").choose(match.view(seat)) or "", flush=True)
"""


class Release:
    def __init__(self, checkout):
        self.process = subprocess.Popen(
            [sys.executable, "-B", "-E", "-c", _FOLLOWER],
            cwd=checkout,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def place(self, level, preset, match, seat):
        """Of one of today's bots in the first round of a match, from 1."""
        match.deal()
        self.deal = preset, [" ".join(map(str, match.hand(s))) for s in range(match.players)]
        self.moves, self.own = [], (seat, make_bot(level))
        play_round(match, [self] * match.players)
        return match.places.index(seat) + 1

    def choose(self, view):
        seat, bot = self.own
        # Once the seat has its place, the rest of the round only has to end.
        if view.seat == seat:
            move = bot.choose(view)
        elif seat in view.places:
            move = make_bot("greedy").choose(view)
        else:
            message = json.dumps([self.deal, self.moves, view.seat])
            print(message, file=self.process.stdin, flush=True)
            self.deal, self.moves = None, []
            answer = self.process.stdout.readline().strip()
            move = Move.parse(answer) if answer else None
        if move is not None:
            self.moves.append((view.seat, str(move)))
        return move

    def measure(self, level, preset, players, rounds):
        rules, seats = Rules.preset(preset), range(players)
        deals = [
            [self.place(level, preset, dealt(number, rules, players), seat) for seat in seats]
            for number in range(rounds // players)
        ]
        mean, margin = mean_and_margin(deals)
        print(f"| {level}, {preset}, {players} seats | {mean:.3f} ± {margin:.3f} |", flush=True)


def hard(release, rounds=4000):
    release.measure("hard", "el_presi", 4, rounds)
    release.measure("hard", "daifugo", 5, rounds)


def presets(release, rounds=1000):
    for name in list(PRESETS)[1:]:
        release.measure("hard", name, 4, rounds)


def expert(release, rounds=2000):
    release.measure("expert", "el_presi", 4, rounds)


PARTS = {part.__name__: part for part in (hard, presets, expert)}

if __name__ == "__main__":
    other = Release(sys.argv[1])
    with other.process:
        PARTS[sys.argv[2]](other, *map(int, sys.argv[3:]))
