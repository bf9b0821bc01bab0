"""What happens to a file that is dropped on the window."""

from pathlib import Path

from .game import Game
from .house_rules import HouseRules
from .house_rules.keeping import import_rules
from .new_game import NewGame
from .table import TableScene


def open_dropped(game: Game, path: str) -> None:
    """Import a rule file, and show it if this scene is one for choosing rules."""
    scenes, top = game.stack.scenes, game.stack.top
    at_table = any(isinstance(scene, TableScene) for scene in scenes)
    imported = import_rules(game, Path(path), quietly=at_table)
    if imported is None:
        return
    if isinstance(top, HouseRules):
        top.switch_to(imported.name)
    elif isinstance(top, NewGame):
        top.pick(imported.name)
    elif len(scenes) == 1:
        game.stack.push(HouseRules(game, imported.name))
