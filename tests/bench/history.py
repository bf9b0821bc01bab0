"""Does anything slow down as history grows? python -m tests.bench.history"""

import os
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from presi_desktop.history import History
from presi_desktop.scenes.history_list import HistoryList
from presi_desktop.scenes.statistics import Statistics
from tests.history.filling import fill
from tests.history.playing import new_match
from tests.random_play import random_steps
from tests.scenes.player import Player

SIZES = (1_000, 10_000)
FRAME = 1 / 60


def timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return (time.perf_counter() - start) * 1000, result


def report(what, times):
    p99 = f", p99 {statistics.quantiles(times, n=100)[-1]:.2f}" if len(times) >= 100 else ""
    print(f"  {what}: median {statistics.median(times):.2f}{p99}, max {max(times):.2f} ms")


def opening():
    history = History()
    assert history.latest_unfinished()
    return history


def saving():
    """A move every frame, which is as fast as the table goes."""
    history, match = History(), new_match("Ana", rounds=10)
    saver = history.begin(match, "El Presi")
    for _ in random_steps(Random(1), match):
        yield timed(lambda: saver.check() and saver.save(match))[0]
        time.sleep(FRAME)
    assert history.record(saver.id) == match.record()
    history.close()


def launching():
    player = Player()
    player.wait(0)
    return player


def showing(player, scene):
    player.stack.push(scene(player.game))
    player.wait(0)


def measure():
    opened, launched, shown = [], [], {HistoryList: [], Statistics: []}
    for _ in range(5):
        took, history = timed(opening)
        opened.append(took)
        history.close()
        took, player = timed(launching)
        launched.append(took)
        for scene, times in shown.items():
            times.append(timed(showing, player, scene)[0])
            player.stack.go_home()
        player.app.close()
    report("open the database and find Continue", opened)
    report("launch to the menu, imports aside", launched)
    for scene, times in shown.items():
        report(f"open {scene.__name__}", times)
    report("check and save a move", list(saving()))


def main():
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PRESI_HOME"] = folder
            fill(Path(folder), size)
            megabytes = sum(path.stat().st_size for path in Path(folder).iterdir()) / 1e6
            print(f"{size:,} matches, {megabytes:.0f} MB")
            measure()


if __name__ == "__main__":
    main()
