"""Opens screens and tables, and hands each what it uses.

What the menu does not need is imported on first use, for a quick launch.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from presi_desktop.rules import HUMAN, Match, Move, RecordError, Seat
from presi_desktop.storage.history import Profile, Resumed, Saver
from presi_desktop.storage.history.origins import OPEN_HANDS, career_key, daily_date, run_key
from presi_desktop.storage.history.profiles import profile_name

from ..toolkit.core.stack import Stack, rules_in_force
from .services import Services

if TYPE_CHECKING:
    from presi_desktop.bots.scheduler import Scheduler
    from presi_desktop.career.exercises import OwnMistake
    from presi_desktop.career.puzzle_progress import Chooser, NextPuzzle
    from presi_desktop.coach.demonstration import Demonstration
    from presi_desktop.coach.lessons import Lesson
    from presi_desktop.coach.puzzles.ideas import Idea
    from presi_desktop.storage.history.matches import Stored
    from presi_desktop.table import Mode, Table
    from presi_desktop.table.practice import Exercise
    from presi_desktop.table.reviews import Reviews

    from ..looking_back.opening import MatchLoader
    from ..seating.people import People
    from ..solo.solo_page import Openers
    from ..table.pause import Options
    from ..table.surround import Surround
    from ..table.tabletop import Tabletop
    from ..toolkit.ui.form import Callback


def new_game(services: Services, with_friends: bool = False, first: Profile | None = None) -> None:
    from presi_desktop.storage.settings.preferences import Tab

    from ..seating.new_game import NewGame
    from .settings_screen import SettingsScene

    stack, people = services.stack, services.people
    settings_page = partial(
        SettingsScene, stack, services.settings, people, partial(try_rule, services)
    )
    page = NewGame(
        stack,
        services.settings,
        people,
        start=partial(start_match, services),
        open_rules=lambda players: stack.push(settings_page(players=players)),
        open_party=lambda: stack.push(settings_page(Tab.PARTY)),
        with_friends=with_friends,
    )
    if first:
        page.seat_profile(first)
    stack.push(page)


def how_to_play(services: Services, keys: bool = False) -> None:
    from ..house_rules.how_to_play import HowToPlay

    stack = services.stack
    if not isinstance(stack.top, HowToPlay):
        rules, decrees = rules_in_force(stack.scenes) or (services.settings.rule_set.rules, ())
        stack.push(HowToPlay(stack, rules, decrees, keys))


def own_profile(services: Services) -> None:
    from ..seating.own_profile import OwnProfile

    services.stack.push(OwnProfile(services.stack, services.settings, services.people))


def settings(services: Services) -> None:
    from .settings_screen import SettingsScene

    stack, trial = services.stack, partial(try_rule, services)
    stack.push(SettingsScene(stack, services.settings, services.people, trial))


def more(services: Services) -> None:
    from .more_menu import MoreMenu

    screens: dict[str, Callable[[Services], None]] = {
        "new": new_game,
        "tutorial": lessons,
        "help": how_to_play,
        "puzzles": puzzle_list,
        "history": history,
        "statistics": statistics,
        "rating": rating,
        "achievements": achievements,
        "quit": quit_or_warn,
    }
    opens = {key: partial(screen, services) for key, screen in screens.items()}
    services.stack.push(MoreMenu(services.stack, opens))


def challenges(services: Services, origin: str) -> None:
    """Go back to the page of the day or the career's table that a match came from."""
    services.stack.go_home()
    (daily_deal if daily_date(origin) else career)(services, origin)


def career(services: Services, origin: str = "") -> None:
    from ..campaign.career_page import CareerPage

    services.stack.push(page := CareerPage(*_for_solo(services)))
    page.open_run(run_key(origin))


def daily_deal(services: Services, origin: str = "") -> None:
    from ..solo.daily import DailyPage

    services.stack.push(DailyPage(*_for_solo(services), daily_date(origin)))


def puzzle_list(services: Services) -> None:
    from ..solo.puzzles import PuzzlesPage

    services.stack.push(PuzzlesPage(*_for_solo(services)))


def rating(services: Services) -> None:
    from ..solo.rating import RatingPage

    services.stack.push(RatingPage(*_for_solo(services)))


def achievements(services: Services) -> None:
    from ..solo.achievements import AchievementsPage

    services.stack.push(AchievementsPage(*_for_solo(services)))


def _for_solo(services: Services) -> tuple[Stack, People, Scheduler, Openers]:
    from ..solo.solo_page import Openers

    def play_against(seats: Sequence[Seat]) -> None:
        services.settings.remember_seats(seats)
        play_now(services)

    opens = Openers(
        start=partial(start_match, services),
        resume=partial(resume, services),
        saved=partial(open_saved, services),
        play_now=play_against,
        watch=partial(watch, services, playing=True),
        puzzles=partial(puzzles, services),
        preset=lambda: services.settings.rule_set.preset,
        mistakes=partial(mistakes, services),
    )
    return services.stack, services.people, services.scheduler, opens


def puzzles(services: Services, choose: Chooser) -> None:
    """Open the puzzle that is chosen, and offer another after it."""
    from presi_desktop.career.puzzle_progress import PuzzleProgress
    from presi_desktop.table.quizzes import PuzzleMode

    from ..solo.puzzle_table import PuzzleSurround

    people = services.people

    def sit_down(chosen: NextPuzzle, missed_with: Move | None = None) -> None:
        player = Seat(profile_name(people.player, 0), HUMAN)  # The seat varies.
        mode = PuzzleMode(chosen.puzzle, player, missed_with)
        again, onward = partial(sit_down, chosen), partial(puzzles, services, choose)
        tabletop = lay_table(services, mode)
        show(services, PuzzleSurround(tabletop, people, mode, chosen.is_mixed, again, onward))

    sit_down(choose(PuzzleProgress.of(services.history, people.profile_id)))


def train(services: Services, idea: Idea) -> None:
    from presi_desktop.career.puzzle_progress import from_pack
    from presi_desktop.coach.puzzles.collection import packs

    puzzles(services, from_pack(packs()[idea]))


def mistakes(services: Services, queue: Sequence[OwnMistake]) -> None:
    """Open the first, which has come back after some days, and offer the others after it."""
    from presi_desktop.table.practice import Exercise

    (first, *later), people = queue, services.people

    def keep(right: bool) -> None:
        if (profile := people.profile_id) is not None:
            people.history.progress.set_mark(profile, first.as_mark(right, time.time()))
        people.failures.report_if_refused()

    def sit_down(_stored: Stored, played: Match) -> None:
        exercise = Exercise(played, first.round, first.moves, first.seat, first.better, True, keep)
        _open_exercise(services, exercise, partial(mistakes, services, later) if later else None)

    loader(services).open_stored(first.match_id, sit_down)


def history(services: Services) -> None:
    from presi_desktop.table.reviews import Reviews
    from presi_desktop.table.seat_review import helped_in

    from ..looking_back.match_list import HistoryList, MatchActions
    from ..looking_back.replay import ReplayScene

    stack, history, play_on = services.stack, services.history, partial(practise, services)

    def replay(stored: Stored, match: Match) -> None:
        reviews = Reviews(services.scheduler, history, stored.uid)
        helped = helped_in(stored.notes, stored.entry.assisted)
        stack.push(viewer := ReplayScene(stack, services.sounds, match, reviews, play_on, helped))
        viewer.playing = True

    actions = MatchActions(partial(resume, services), replay, partial(play_now, services))
    stack.push(HistoryList(stack, history, services.failures, loader(services), actions))


def statistics(services: Services) -> None:
    from ..looking_back.statistics import Statistics

    learn, play = partial(lesson, services, alone=True), partial(new_game, services, False)
    services.stack.push(Statistics(services.stack, services.settings, services.people, learn, play))


def lessons(services: Services, begin: bool = False) -> None:
    """With `begin`, the first lesson opens over the list."""
    from presi_desktop.coach.lessons import COURSE

    from ..solo.lesson_list import LessonList

    play = partial(play_now, services)
    learn = partial(lesson, services, play_for_real=play)
    services.stack.push(LessonList(services.stack, services.settings, learn, play))
    if begin:
        learn(COURSE[0])


def lesson(services: Services, which: Lesson, play_for_real: Callback, alone: bool = False) -> None:
    from presi_desktop.table.lesson_mode import LessonMode

    from ..solo.lesson_table import LessonSurround

    _seat, learner = services.settings.last_table.player
    mode, remember = LessonMode(which, learner.name), services.settings.remember_lesson
    tabletop = lay_table(services, mode)
    onward = partial(lesson, services, play_for_real=play_for_real)
    show(services, LessonSurround(tabletop, mode, remember, onward, play_for_real, alone))


def watch(services: Services, match: Match, playing: bool = False) -> None:
    from presi_desktop.table.reviews import Reviews

    from ..looking_back.replay import ReplayScene

    viewer = ReplayScene(services.stack, services.sounds, match, Reviews(services.scheduler))
    viewer.playing = playing
    services.stack.push(viewer)


def loader(services: Services) -> MatchLoader:
    from ..looking_back.opening import MatchLoader

    return MatchLoader(services.stack, services.history, partial(watch, services))


def play_now(services: Services) -> None:
    deal_to(services, services.settings.last_table.seats)


def quick_match(services: Services) -> None:
    """Play now, for three rounds."""
    deal_to(services, services.settings.last_table.seats, rounds=3)


def resume(services: Services, match_id: int) -> None:
    """Continue a stored match, and claim it so that no other window can advance it."""

    def go_on(stored: Resumed) -> None:
        open_saved(services, stored.match, stored.saver)

    try:
        loader(services).replay_then(services.history.claim(match_id), go_on)
    except RecordError as error:
        loader(services).offer_valid_prefix(error)


def lay_table(
    services: Services, mode: Mode, saver: Saver | None = None, reviews: Reviews | None = None
) -> Tabletop:
    from presi_desktop.table import Table

    from ..table.tabletop import Tabletop

    table = Table(mode, services.scheduler, services.preferences, saver, reviews)
    return Tabletop(table, services.stack, services.sounds)


def show(services: Services, surround: Surround) -> None:
    from ..table import TableScene

    services.stack.push(TableScene(surround, services.settings.prefer))


def play_one_round(services: Services, mode: Mode) -> None:
    """Open a mode that ends with its round, and needs no surround of its own."""
    from ..table.one_round import OneRoundSurround

    show(services, OneRoundSurround(lay_table(services, mode), _options(services)))


def practise(services: Services, exercises: Sequence[Exercise]) -> None:
    """Open the first, and offer the others after it."""
    first, *later = exercises
    _open_exercise(services, first, partial(practise, services, later) if later else None)


def _open_exercise(services: Services, exercise: Exercise, onward: Callback | None) -> None:
    from presi_desktop.table.modes import PracticeMode
    from presi_desktop.table.retry import RetryMode

    from ..table.practice import PracticeSurround, PracticeWays
    from ..table.retry import RetrySurround

    # A second try knows the answer, so it does not count as putting the mistake right.
    again = replace(exercise, comes_back=False, judged=None)
    ways = PracticeWays(partial(_open_exercise, services, again, onward), onward)
    if exercise.better:
        mode = RetryMode(exercise, services.scheduler)
        tabletop = lay_table(services, mode)
        show(services, RetrySurround(tabletop, _options(services), exercise, ways, mode))
    else:
        tabletop = lay_table(services, PracticeMode(exercise.match()))
        show(services, PracticeSurround(tabletop, _options(services), exercise, ways))


def try_rule(services: Services, shown: Demonstration) -> None:
    from presi_desktop.table.modes import TrialMode

    from ..table.trial import TrialSurround

    tabletop = lay_table(services, TrialMode(shown))
    show(services, TrialSurround(tabletop, _options(services), shown))


def deal_to(
    services: Services, seats: Sequence[Seat], party: str = "", origin: str = "", rounds: int = 0
) -> None:
    """Start an ordinary match, which has the current rules. A rematch keeps its `rounds`."""
    from presi_desktop.table.new_matches import new_match, usual_rules

    match = new_match(usual_rules(services.settings, seats, rounds), seats)
    start_match(services, match, services.settings.rule_set.name, party, origin, bool(rounds))


def start_match(
    services: Services,
    match: Match,
    rules_name: str = "",
    party: str = "",
    origin: str = "",
    rematch_alike: bool = False,
) -> None:
    """Store a new match and open a table for it, with only the menu under it.

    `party` is a party mode for this match alone. A rematch has the current rules or, with
    `rematch_alike`, this match's.
    """
    saver = services.history.begin(match, rules_name, False, party, origin)
    open_saved(services, match, saver, rematch_alike)


def open_saved(services: Services, match: Match, saver: Saver, rematch_alike: bool = False) -> None:
    """Open a table where `saver` left off."""
    from presi_desktop.career.stars import stars_of
    from presi_desktop.table import MatchMode
    from presi_desktop.table.new_matches import new_match
    from presi_desktop.table.reviews import Reviews

    from ..table.match import MatchSurround, Onward

    heading, history, people = saver.heading, services.history, services.people

    def rematch() -> None:
        session, party = tabletop.table.session, heading.party
        origin = OPEN_HANDS if session.open_hands else ""  # It has a new deal.
        if rematch_alike:
            match = new_match(session.next_rules, session.seats)
            start_match(services, match, heading.rules_name, party, origin, rematch_alike)
        else:
            deal_to(services, session.seats, party, origin)

    def start(another: Match, origin: str) -> None:
        start_match(services, another, heading.rules_name, heading.party, origin, rematch_alike)

    services.stack.go_home()
    services.settings.party_for_now(heading.party)
    people.refresh()
    own_stars = career_key(heading.origin) and stars_of(history, people.profile_id)
    mode = MatchMode(match, heading.origin, own_stars or ())
    tabletop = lay_table(services, mode, saver, Reviews(services.scheduler, history, heading.uid))
    onward = Onward(
        rematch,
        start,
        partial(practise, services),
        partial(challenges, services),
        partial(train, services),
    )
    show(services, MatchSurround(tabletop, _options(services), people, onward))


def _options(services: Services) -> Options:
    from ..table.pause import Options
    from .settings_screen import SettingsScene

    stack, settings, trial = services.stack, services.settings, partial(try_rule, services)

    def open_settings(table: Table) -> None:
        stack.push(SettingsScene(stack, settings, services.people, trial, table=table))

    return Options(settings, open_settings, services.toggle_full_screen, trial)


def quit_or_warn(services: Services) -> None:
    from .quitting import quit_or_warn

    quit_or_warn(services.stack, services.history, partial(setattr, services, "running", False))
