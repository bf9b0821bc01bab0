"""Times the Statistics page over long histories: python -m tests.bench.statistics_page"""

import os
import tempfile
import time
from pathlib import Path
from statistics import median

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from presi_desktop.scenes.statistics import Statistics
from tests.history.filling import fill
from tests.scenes.player import Player


def milliseconds(action):
    """By the clock, and of this process's own time."""
    clock, own = time.perf_counter(), time.process_time()
    action()
    return round(1000 * (time.perf_counter() - clock)), round(1000 * (time.process_time() - own))


def measure(count):
    player = Player((1280, 800))

    def open_page():
        player.stack.push(Statistics(player.game))
        player.stack.draw()

    opens = []
    for _ in range(9):
        player.stack.go_home()
        opens.append(milliseconds(open_page))
    assert player.scene.figures.matches.of == count - 1
    keys = ("rules", "players", "level", "unassisted") * 4
    filters = [milliseconds(lambda key=key: player.click(key)) for key in keys]
    print(f"{count} matches, ms (clock, processor): first open {opens[0]},", end=" ")
    print(f"median open {median(opens)}, slowest refilter {max(filters)}")
    player.app.close()


if __name__ == "__main__":
    for count in (1_000, 10_000):
        with tempfile.TemporaryDirectory() as home:
            os.environ["PRESI_HOME"] = home
            fill(Path(home), count)
            measure(count)
