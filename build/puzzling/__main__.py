"""Label the game's puzzles afresh, and fill any idea's pack that is short from self-play.

No puzzle is ever dropped, since players' marks name them.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path

import presi_desktop
from presi_desktop.bots.pool import run_all
from presi_desktop.coach.puzzles.collection import FILE, Puzzle, shipped

from .choosing import filled
from .labels import labelled
from .mining import mine


def write(puzzles: Sequence[Puzzle]) -> None:
    lines = ",\n".join(json.dumps(each.to_document(), separators=(",", ":")) for each in puzzles)
    path = Path(presi_desktop.__file__).parent / "assets" / FILE
    path.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    for name in ("pack_key", "idea", "grade", "place"):
        print(name, dict(Counter(str(getattr(each, name)) for each in puzzles)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py mine", description=__doc__)
    parser.add_argument("--rounds", type=int, default=24_000, help="of self-play")
    numbers = range(parser.parse_args().rounds)
    found = list(chain.from_iterable(run_all([partial(mine, number) for number in numbers])))
    print(f"Found {len(found)}.")
    write(filled([labelled(each) or each for each in shipped()], found))


if __name__ == "__main__":
    main()
