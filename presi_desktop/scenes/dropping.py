"""What happens to a file that is dropped on the window."""

from pathlib import Path

from presi_desktop.session.match_files import looks_like_match

from .game import Game
from .house_rules import HouseRules
from .house_rules.keeping import import_rules
from .new_game import NewGame
from .replay import open_match_file
from .table import TableScene


def open_dropped(game: Game, path: str) -> None:
    """Replay a match; or import a rule file, and show it if this scene is for choosing rules."""
    if looks_like_match(path):
        open_match_file(game, Path(path))
        return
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
