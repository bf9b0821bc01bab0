"""Draw every screen on contact sheets. With no options, draw the README's pictures too."""

import argparse
import re
import sys
from pathlib import Path

from presi_desktop.scenes.toolkit.core.stack import SMALLEST
from presi_desktop.text import LANGUAGES

from .hidden_app import hidden_app
from .readme import draw_readme
from .sheets import draw_sheets

ROOT = Path(__file__).resolve().parents[2]
_SCALES = ("auto", "100", "125", "150", "175", "200")


def window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,4})x(\d{1,4})", text)
    if not found or int(found[1]) < SMALLEST[0] or int(found[2]) < SMALLEST[1]:
        raise argparse.ArgumentTypeError("give WIDTHxHEIGHT, at least {}x{}".format(*SMALLEST))
    return int(found[1]), int(found[2])


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("build/run.py pictures", description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--size", type=window_size, default=SMALLEST, metavar="WIDTHxHEIGHT")
    parser.add_argument("--scale", choices=_SCALES, default="auto")
    parser.add_argument("--high-contrast", action="store_true")
    parser.add_argument("--only", nargs="+", default=[], metavar="NAME", help="starts of names")
    parser.add_argument("--out", type=Path, default=ROOT / "dist" / "pictures", metavar="FOLDER")
    parser.add_argument("--readme", action="store_true", help="only the README's pictures")
    asked = parser.parse_args(arguments)
    if not asked.readme:
        look = {key: getattr(asked, key) for key in ("language", "scale", "high_contrast")}
        name = "{}-{}x{}-{}".format(asked.language, *asked.size, asked.scale)
        folder = asked.out / (name + "-contrast" * asked.high_contrast)
        with hidden_app(asked.size, **look) as player:
            sheets = draw_sheets(player, folder, tuple(asked.only))
        if not sheets:
            parser.error(f"no screen's name starts with {' or '.join(asked.only)}")
        print(*sheets, sep="\n")
    if asked.readme or not arguments:
        print(*draw_readme(ROOT / "docs"), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
