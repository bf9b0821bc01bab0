"""What happens to a file that is dropped on the window."""

from pathlib import Path

from presi_desktop.settings.file_kinds import looks_like_match
from presi_desktop.settings.store import SettingsStore

from ..core.stack import Stack
from ..house_rules.rule_set_actions import import_rules
from ..house_rules.scene import MoreRules
from ..replay import MatchLoader
from ..setup.new_game import NewGame
from ..table import TableScene
from ..table_settings.scene import SettingsScene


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
