"""Opening other screens from the menu. Each is imported on first use, for a quick launch."""

from collections.abc import Callable

from presi_desktop.rules import Rules

from ..core.scene import Scene
from ..core.services import Services


def new_game(services: Services, with_friends: bool = False) -> Scene:
    from ..setup.new_game import NewGame

    return NewGame(services, with_friends)


def how_to_play(services: Services, rules: Rules) -> Scene:
    from ..help.scene import HowToPlay

    return HowToPlay(services, rules)


def own_profile(services: Services) -> Scene:
    from ..people.own_profile import OwnProfile

    return OwnProfile(services)


def challenges(services: Services, origin: str = "") -> Scene:
    from ..challenges.scene import Challenges

    return Challenges(services, origin)


def history(services: Services) -> Scene:
    from ..history.scene import HistoryList

    return HistoryList(services)


def statistics(services: Services) -> Scene:
    from ..statistics import Statistics

    return Statistics(services)


def settings(services: Services) -> Scene:
    from ..table_settings.scene import SettingsScene

    return SettingsScene(services)


def lessons(services: Services, play_for_real: Callable[[], None]) -> Scene:
    from ..tutorial import LessonList

    return LessonList(services, play_for_real)


def begin_tutorial(services: Services, play_for_real: Callable[[], None]) -> None:
    from ..tutorial import begin_tutorial

    begin_tutorial(services, play_for_real)


def play_now(services: Services) -> None:
    from ..table import deal_to

    deal_to(services, services.last_table.seats)


def resume(services: Services, match_id: int) -> None:
    from ..table import resume

    resume(services, match_id)


def quit_or_warn(services: Services) -> None:
    from .quitting import quit_or_warn

    quit_or_warn(services)
