"""Time the Linux bundle in dist/ from its start to the menu on the screen.

python -m tests.bench.bundle_launch
"""

import os
import statistics
import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

from tests.virtual_screen import running, virtual_screen

PROGRAM = Path(__file__).parents[2] / "dist" / "Presi" / "Presi"
LAUNCHES = 9


def launch():
    """Seconds until a screen that was black is painted."""
    with virtual_screen() as screen, tempfile.TemporaryDirectory() as home:

        def painted():
            picture = ImageGrab.grab(xdisplay=screen["DISPLAY"])
            return picture.getpixel((picture.width // 8, picture.height // 2)) != (0, 0, 0)

        assert not painted()
        start = time.perf_counter()
        with running(PROGRAM, env=screen | {"PRESI_HOME": home}) as game:
            while not painted():
                assert game.poll() is None
                time.sleep(0.02)
            return time.perf_counter() - start


if __name__ == "__main__":
    times = sorted(launch() for _ in range(LAUNCHES))
    print(f"median {statistics.median(times):.2f} s, from {times[0]:.2f} to {times[-1]:.2f}")
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
