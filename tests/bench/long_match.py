"""Does anything slow down as one match grows? python -m tests.bench.long_match [ROUNDS ...]"""

import os
import statistics
import sys
import tempfile

from presi_desktop.bots import make_bot
from presi_desktop.scenes.table import TableScene
from presi_desktop.table import Act
from tests.bench.history import WINDOW, timed
from tests.scenes.player import Player, match_of
from tests.tour.steps import play_round


def long_match(rounds):
    """It stops at a choice of the human's, in the round after `rounds`."""
    match, bot = match_of("human normal normal normal", target_points=0), make_bot("greedy")
    for _ in range(rounds):
        match.deal()
        play_round(match)
        match.record()
    match.deal()
    while match.turn != 0 or len(match.legal_moves(0)) < 2:
        match.apply(match.turn, bot.choose(match.view(match.turn)))
    return match


def continuing(player):
    """The milliseconds of each frame, from the click to the table."""
    frames = [timed(player.click, "continue")[0][0]]
    while not isinstance(player.scene, TableScene):
        frames.append(timed(player.wait, 0)[0][0])
    return frames


def undoing(table):
    table.move(make_bot("greedy").choose(table.state.view))
    return timed(table.do, Act.UNDO)[0][0]


def measure(rounds):
    player, match = Player(WINDOW), long_match(rounds)
    player.sit(match)
    player.stack.go_home()
    frames = continuing(player)
    undo = statistics.median(undoing(player.game) for _ in range(21))
    print(
        f"{rounds:,} rounds ({len(match.to_json()) / 1e6:.1f} MB): undo {undo:.1f} ms; "
        f"Continue {sum(frames) / 1000:.2f} s, longest frame {max(frames):.0f} ms"
    )
    player.app.close()


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for count in map(int, sys.argv[1:] or (1, 100, 5000)):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PRESI_HOME"] = folder
            measure(count)
