"""Opens screens, and hands each what it uses. Each is imported on first use, for a quick launch."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from .core.services import Services
from .core.stack import rules_in_force

if TYPE_CHECKING:
    from presi_desktop.history import Entry, Profile
    from presi_desktop.puzzles.collection import Puzzle
    from presi_desktop.rules import Match, Seat
    from presi_desktop.table.lessons import Lesson

    from .replay import MatchLoader
    from .ui.form import Callback


def new_game(services: Services, with_friends: bool = False, first: Profile | None = None) -> None:
    from .setup.new_game import NewGame
    from .table import start_match

    start = partial(start_match, services)
    page = NewGame(services.stack, services.settings, services.people, start, with_friends)
    if first:
        page.seat_profile(first)
    services.stack.push(page)


def how_to_play(services: Services, keys: bool = False) -> None:
    from .help.scene import HowToPlay

    stack = services.stack
    if not isinstance(stack.top, HowToPlay):
        rules, decrees = rules_in_force(stack.scenes) or (services.settings.rule_set.rules, ())
        stack.push(HowToPlay(stack, rules, decrees, keys))


def own_profile(services: Services) -> None:
    from .people.own_profile import OwnProfile

    services.stack.push(OwnProfile(services.stack, services.settings, services.people))


def settings(services: Services) -> None:
    from .table_settings.scene import SettingsScene

    services.stack.push(SettingsScene(services.stack, services.settings, services.people))


def challenges(services: Services, origin: str = "") -> None:
    from .challenges.mistake_table import open_mistake
    from .challenges.page import Openers
    from .challenges.puzzle_table import PuzzleTable
    from .challenges.scene import Challenges
    from .table import open_saved, start_match

    def puzzles(queue: Sequence[Puzzle]) -> None:
        services.stack.push(PuzzleTable(services, queue))

    def play_against(seats: Sequence[Seat]) -> None:
        services.settings.remember_seats(seats)
        play_now(services)

    opens = Openers(
        start=partial(start_match, services),
        resume=partial(resume, services),
        saved=partial(open_saved, services),
        play_now=play_against,
        watch=partial(watch, services, playing=True),
        puzzles=puzzles,
        mistakes=partial(open_mistake, services),
    )
    services.stack.go_home()
    services.stack.push(
        Challenges(services.stack, services.people, services.scheduler, opens, origin)
    )


def history(services: Services) -> None:
    from presi_desktop.table.replay import finished_part
    from presi_desktop.table.reviews import Reviews

    from .history.scene import HistoryList, MatchActions
    from .replay import ReplayScene
    from .replay.review import Review
    from .table import practise

    stack, history, play_on = services.stack, services.history, partial(practise, services)

    def replay(match: Match) -> None:
        stack.push(ReplayScene(stack, services.sounds, match, play_on))

    def review(entry: Entry, match: Match) -> None:
        reviews = Reviews(services.scheduler, history, history.uid(entry.id))
        stack.push(Review(stack, services.sounds, finished_part(match), play_on, reviews))

    actions = MatchActions(partial(resume, services), replay, review)
    stack.push(HistoryList(stack, history, services.failures, loader(services), actions))


def statistics(services: Services) -> None:
    from .statistics import Statistics

    learn, play = partial(lesson, services, alone=True), partial(new_game, services, False)
    services.stack.push(Statistics(services.stack, services.settings, services.people, learn, play))


def lessons(services: Services, begin: bool = False) -> None:
    """With `begin`, the first lesson opens over the list."""
    from presi_desktop.table.lessons import COURSE

    from .tutorial import LessonList

    play = partial(play_now, services)
    learn = partial(lesson, services, play_for_real=play)
    services.stack.push(LessonList(services.stack, services.settings, learn, play))
    if begin:
        learn(COURSE[0])


def lesson(services: Services, which: Lesson, play_for_real: Callback, alone: bool = False) -> None:
    from .tutorial.lesson_table import LessonTable

    services.stack.push(LessonTable(services, which, play_for_real, alone))


def watch(services: Services, match: Match, playing: bool = False) -> None:
    from .replay import ReplayScene

    viewer = ReplayScene(services.stack, services.sounds, match)
    viewer.playing = playing
    services.stack.push(viewer)


def loader(services: Services) -> MatchLoader:
    from .replay import MatchLoader

    return MatchLoader(services.stack, services.history, partial(watch, services))


def play_now(services: Services) -> None:
    from .table import deal_to

    deal_to(services, services.settings.last_table.seats)


def resume(services: Services, match_id: int) -> None:
    from .table import resume

    resume(services, match_id)


def quit_or_warn(services: Services) -> None:
    from .dialogs.quitting import quit_or_warn

    quit_or_warn(services.stack, services.history, partial(setattr, services, "running", False))
