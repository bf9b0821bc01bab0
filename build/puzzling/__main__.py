"""Mine the puzzles from self-play, and write them into the game's assets."""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice, zip_longest
from pathlib import Path

import presi_desktop
from presi_desktop.bots.pool import run_all
from presi_desktop.coach.puzzles.collection import FILE, GRADES, Puzzle
from presi_desktop.rules import Match

from .labels import fools
from .mining import mine

# In these, no card changes hands in a first round, as the solver needs.
PRESETS = (
    "el_presi", "classic", "daifugo", "basic", "french", "german", "spanish", "flemish",
    "norwegian", "warlords", "tycoon",
)  # fmt: skip
_EACH_GRADE = 110


def _in_turns(groups: Sequence[Sequence[Puzzle]]) -> Iterator[Puzzle]:
    return filter(None, chain.from_iterable(zip_longest(*groups)))


def chosen(found: Sequence[Puzzle], grade: int) -> list[Puzzle]:
    """As even a mix of presets and ideas as there is, with first places before later ones."""
    groups: dict[str, dict[str, list[Puzzle]]] = defaultdict(lambda: defaultdict(list))
    for puzzle in sorted(found, key=lambda each: each.place):
        if puzzle.grade == grade:
            groups[puzzle.preset][puzzle.ideas[0]].append(puzzle)
    mixed = [list(_in_turns(list(groups[preset].values()))) for preset in PRESETS]
    return list(islice(_in_turns(mixed), _EACH_GRADE))


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py mine", description=__doc__)
    parser.add_argument("--rounds", type=int, default=1200, help="for each preset")
    numbers = range(parser.parse_args().rounds)
    results = run_all([partial(mine, preset, n) for n in numbers for preset in PRESETS])
    found = [puzzle for puzzle in results if puzzle]
    puzzles = [puzzle for grade in GRADES for puzzle in chosen(found, grade)]
    lines = ",\n".join(json.dumps(each.to_document(), separators=(",", ":")) for each in puzzles)
    path = Path(presi_desktop.__file__).parent / "assets" / FILE
    path.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    print(f"Found {len(found)}, and kept {len(puzzles)}.")
    for name in ("grade", "place", "preset"):
        print(name, dict(Counter(getattr(each, name) for each in puzzles)))
    print("ideas", dict(Counter(str(idea) for each in puzzles for idea in each.ideas)))
    views = [Match.from_record(each.record).view(each.seat) for each in puzzles]
    for level in ("normal", "hard"):
        fooled = sum(fools(level, v, p.solution) for v, p in zip(views, puzzles, strict=True))
        print(f"{fooled} fool {level} at the first move.")


if __name__ == "__main__":
    main()
