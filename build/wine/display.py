"""An X display for Wine's windows."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from .tools import WineError, require


@contextmanager
def virtual_display(size: tuple[int, int] = (1920, 1080)) -> Iterator[str]:
    """A new Xvfb of this many pixels, with no window manager. Gives the value for DISPLAY."""
    require("Xvfb")
    screen = ["-screen", "0", f"{size[0]}x{size[1]}x24"]
    command = ["Xvfb", "-displayfd", "1", *screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            assert xvfb.stdout is not None
            if not (number := xvfb.stdout.readline().decode().strip()):
                raise WineError("Xvfb did not start.")
            yield f":{number}"
        finally:
            xvfb.terminate()
