"""What happens to a file that is dropped on the window."""

from pathlib import Path

from presi_desktop.storage.settings.json_files import looks_like_match
from presi_desktop.storage.settings.store import SettingsStore

from ..house_rules.more_rules import MoreRules
from ..house_rules.rule_set_actions import import_rules
from ..looking_back.opening import MatchLoader
from ..seating.new_game import NewGame
from ..table import TableScene
from ..toolkit.core.stack import Stack
from .settings_screen import SettingsScene


def open_dropped(stack: Stack, settings: SettingsStore, loader: MatchLoader, path: str) -> None:
    """Replay a match file, or import a rule file and choose it on a screen that names the rules."""
    if looks_like_match(path):
        loader.open_file(Path(path))
        return
    scenes, top = stack.scenes, stack.top
    at_table = any(isinstance(scene, TableScene) for scene in scenes)
    imported = import_rules(stack, settings, Path(path), quietly=at_table)
    if imported is None:
        return
    if isinstance(top, MoreRules):
        top.choose(imported.name)
    elif isinstance(top, SettingsScene):
        top.current.choose(imported.name)
    elif isinstance(top, NewGame) or len(scenes) == 1:
        settings.choose_rules(imported.name)
