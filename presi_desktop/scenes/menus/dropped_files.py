"""What happens to a file that is dropped on the window."""

from pathlib import Path

from presi_desktop.session.match_files import looks_like_match

from ..core.services import Services
from ..house_rules import HouseRules
from ..house_rules.rule_set_actions import import_rules
from ..replay import open_match_file
from ..setup.new_game import NewGame
from ..table import TableScene
from . import navigation


def open_dropped(services: Services, path: str) -> None:
    """Replay a match file, or import a rule file and select it on a screen that lists rules."""
    if looks_like_match(path):
        open_match_file(services, Path(path))
        return
    scenes, top = services.stack.scenes, services.stack.top
    at_table = any(isinstance(scene, TableScene) for scene in scenes)
    imported = import_rules(services, Path(path), quietly=at_table)
    if imported is None:
        return
    if isinstance(top, HouseRules):
        top.switch_to(imported.name)
    elif isinstance(top, NewGame):
        top.pick(imported.name)
    elif len(scenes) == 1:
        services.stack.push(navigation.house_rules(services, imported.name))
