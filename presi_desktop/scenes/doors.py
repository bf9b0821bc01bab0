"""The ways out of the menu. Each imports its scene only when used, which shortens the launch."""

from collections.abc import Callable

from presi_desktop.rules import Match

from .game import Game
from .stack import Scene


def new_game(game: Game) -> Scene:
    from .new_game import NewGame

    return NewGame(game)


def house_rules(game: Game) -> Scene:
    from .house_rules import HouseRules

    return HouseRules(game)


def history(game: Game) -> Scene:
    from .history_list import HistoryList

    return HistoryList(game)


def statistics(game: Game) -> Scene:
    from .statistics import Statistics

    return Statistics(game)


def table_settings(game: Game) -> Scene:
    from .table_settings import TableSettings

    return TableSettings(game)


def lessons(game: Game, play_for_real: Callable[[], None]) -> Scene:
    from .tutorial import LessonList

    return LessonList(game, play_for_real)


def begin_tutorial(game: Game, play_for_real: Callable[[], None]) -> None:
    from .tutorial import begin_tutorial

    begin_tutorial(game, play_for_real)


def sit_down(game: Game, match: Match, rules_name: str) -> None:
    from .table import sit_down

    sit_down(game, match, rules_name)


def resume(game: Game, match_id: int) -> None:
    from .table import resume

    resume(game, match_id)


def quit_or_warn(game: Game) -> None:
    from .quitting import quit_or_warn

    quit_or_warn(game)
