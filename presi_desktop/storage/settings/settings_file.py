"""settings.json on the disk. A file that can't be understood in full is never written over."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from presi_desktop.rules.errors import N_, Problem

from ..files import config_folder, set_aside, write_atomically
from .json_files import LARGEST_FILE, decode, read_json
from .salvage import salvage
from .settings_format import Reading, Settings, parse_settings, settings_text, with_changes

_MOST_TOLD = 3


def settings_path() -> Path:
    return config_folder() / "settings.json"


def read_settings(path: Path) -> Reading:
    """All that can be read in the file, which is left as it is."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a forbidden folder)
        return Reading()
    try:
        document = read_json(path)
    except Problem as problem:
        reading = parse_settings(salvage(_remains(path)))
        return replace(reading, problems=(problem,))
    if not isinstance(document, dict):
        refusal = N_("A settings file is a JSON object, like {example}.")
        return Reading(problems=(Problem(refusal, example='{"volume": 50}'),))
    return parse_settings(document.items())


def _remains(path: Path) -> str:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= LARGEST_FILE:
            # A power cut can leave zeros for the end of a file, or half of its last letter.
            data = path.read_bytes()
            if (encoding := json.detect_encoding(data)).startswith(("utf-16", "utf-32")):
                return data.decode(encoding, errors="ignore").replace("\0", "")
            return decode(data).replace("\0", "")
    return ""


class SettingsFile:
    def __init__(self) -> None:
        self.path = settings_path()
        self.news: list[Problem] = []  # what the player has yet to be told
        reading = read_settings(self.path)
        self.loaded = reading.settings
        self._saved: Settings | None = self.loaded
        self._existed = os.path.exists(self.path)  # noqa: PTH110
        self._read_only = False
        self._protect(reading)

    def save(self, settings: Settings, usual_forfeits: tuple[str, ...] = ()) -> None:
        """Write what has changed, or all of it if the file has gone. Raises OSError."""
        exists = os.path.exists(self.path)  # noqa: PTH110
        if (settings == self._saved and (exists or not self._existed)) or self._read_only:
            return
        reading = read_settings(self.path)  # Another window or an editor may have changed it.
        self._protect(reading)
        if self._read_only:
            return
        whole = settings
        if self._saved is not None and os.path.exists(self.path):  # noqa: PTH110
            whole = with_changes(reading.settings, self._saved, settings, usual_forfeits)
        write_atomically(self.path, settings_text(whole))
        self._saved, self._existed = settings, True

    def _protect(self, reading: Reading) -> None:
        if reading.newer:
            self._read_only = True
            news = N_(
                "{file} is from a newer Presi. What could be read is in use. The file is left "
                "as it is, so changes to settings won't be kept."
            )
            self.news.append(Problem(news, file=self.path.name))
        elif reading.problems:
            self._set_aside(_summary(reading.problems))

    def _set_aside(self, damage: Problem) -> None:
        try:
            kept = set_aside(self.path)
            self._saved = None
            news = N_(
                "{file} is damaged. {damage} What could be read is in use, and the file was "
                "set aside as {kept}."
            )
        except OSError:
            kept, self._read_only = self.path, True
            news = N_(
                "{file} is damaged. {damage} What could be read is in use. {kept} can't be "
                "set aside, so changes to settings won't be kept."
            )
        self.news.append(Problem(news, file=self.path.name, damage=damage, kept=str(kept)))


def _summary(problems: tuple[Problem, ...]) -> Problem:
    summary = problems[0]
    for problem in problems[1:_MOST_TOLD]:
        summary = Problem(N_("{problem} {another}"), problem=summary, another=problem)
    if (untold := len(problems) - _MOST_TOLD) > 0:
        summary = Problem(N_("{problem} Other faults: {count}."), problem=summary, count=untold)
    return summary
