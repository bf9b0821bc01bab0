"""Does anything slow down as history grows? python -m tests.bench.history [FOLDER]

The histories are kept in FOLDER, if one is given, and used again.
"""

import os
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random

from presi_desktop.app import App
from presi_desktop.scenes.home import wiring
from presi_desktop.storage.history import History
from tests.random_play import random_steps
from tests.scenes.player import Player
from tests.storage.history.filling import fill
from tests.storage.history.playing import new_match

SIZES = (1_000, 10_000)
FRAME = 1 / 60
WINDOW = (1280, 800)
FILTERS = ("rules", "players", "level", "unassisted")


def timed(work, *arguments):
    """Milliseconds by the clock and of the processor, and the result."""
    clock, own = time.perf_counter(), time.process_time()
    result = work(*arguments)
    return ((time.perf_counter() - clock) * 1000, (time.process_time() - own) * 1000), result


def report(what, pairs):
    print(f"  {what}")
    for kind, times in zip(("clock", "processor"), zip(*pairs, strict=True), strict=True):
        p99 = f", p99 {statistics.quantiles(times, n=100)[-1]:.1f}" if len(times) >= 100 else ""
        spread = f"median {statistics.median(times):.1f}{p99}, max {max(times):.1f}"
        print(f"    {kind}: first {times[0]:.1f}, {spread} ms")


def opening():
    history = History()
    assert history.to_continue()
    return history


def saving():
    """A move every frame, which is as fast as the table goes."""
    history, match = History(), new_match("Ana", rounds=10)
    saver = history.begin(match, "El Presi")
    for _ in random_steps(Random(1), match):
        yield timed(lambda: saver.check() and saver.save(match))[0]
        time.sleep(FRAME)
    assert history.record(saver.id) == match.record()
    history.delete(saver.id)
    history.close()


def launching():
    player = Player(WINDOW)
    player.wait(0)
    return player


def showing(player, screen):
    screen(player.services)
    player.wait(0)


def catching_up(seconds=10):
    """The frames at the menu while matches are scanned, and how many are done in a second."""
    player, frames = Player(WINDOW, App()), []
    store, start = player.services.history.progress, time.perf_counter()
    player.wait(1.1)
    due = store.count_due()
    while time.perf_counter() - start < seconds:
        frames.append(timed(player.app.step, FRAME)[0])
        time.sleep(FRAME / 2)
    report(f"a frame while catching up, at {(due - store.count_due()) / seconds:.0f}/s", frames)
    player.app.close()


def measure(folder):
    os.environ["PRESI_HOME"] = str(folder)
    opened, launched, filtered, shown = [], [], [], {wiring.history: [], wiring.statistics: []}
    for _ in range(5):
        took, history = timed(opening)
        opened.append(took)
        history.close()
        took, player = timed(launching)
        launched.append(took)
        for scene, times in shown.items():
            times.append(timed(showing, player, scene)[0])
            if scene is wiring.statistics:
                assert player.scene.figures.matches.of == player.services.history.count() - 1
                filtered += [timed(player.click, key)[0] for key in FILTERS]
            player.stack.go_home()
        player.app.close()
    catching_up()
    report("open the database and find Continue", opened)
    report("launch to the menu, imports aside", launched)
    for scene, times in shown.items():
        report(f"open {scene.__name__}", times)
    report("change a filter", filtered)
    report("check and save a move", list(saving()))


def main():
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as scratch:
        for size in SIZES:
            folder = Path(sys.argv[1] if sys.argv[1:] else scratch, str(size))
            if not folder.exists():
                fill(folder, size)
            megabytes = sum(path.stat().st_size for path in folder.iterdir()) / 1e6
            print(f"{size:,} matches, {megabytes:.0f} MB", flush=True)
            # A new process has no fonts or pictures cached, so its first opening is a true one.
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                process.submit(measure, folder).result()


if __name__ == "__main__":
    main()
