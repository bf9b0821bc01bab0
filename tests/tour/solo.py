"""The career, the daily deal, puzzles and lessons."""

import time
from datetime import date, timedelta
from itertools import cycle

import pygame

from presi_desktop.career import daily
from presi_desktop.career.achievements import award_milestones
from presi_desktop.career.expert_games import play_day
from presi_desktop.career.habits import Habits, Tally
from presi_desktop.career.puzzle_progress import NextPuzzle, PuzzleProgress
from presi_desktop.coach.lessons import LESSONS
from presi_desktop.coach.puzzles.collection import COURSE, TWISTS, packs
from presi_desktop.coach.puzzles.ideas import Idea
from presi_desktop.rules import HUMAN, Seat, legal_moves
from presi_desktop.scenes.home import wiring
from presi_desktop.scenes.home.wiring import challenges, open_saved
from presi_desktop.storage.history import origins
from presi_desktop.storage.history.profiles import profile_name
from presi_desktop.storage.portraits import ready_made
from presi_desktop.table.lesson_mode import Tone
from tests.scenes.player import match_of
from tests.tour.looking_back import show_me
from tests.tour.steps import play_round

HABITS = Habits(20, Tally(Idea.TAKE, 6, 11), Tally(Idea.BLOCK, 2, 7))


def career(player):
    services = player.services
    services.history.set_portrait(profile_name(services.people.player, 0), ready_made(9))
    services.people.refresh()
    for key in ("daily", "puzzles", "rating", "achievements"):
        player.open(key)
        yield f"solo_{key}"
    player.stack.go_home()


def puzzles(player):
    services = player.services
    player.open("puzzles")
    player.click("play")
    player.wait(1)
    yield "puzzle_example"
    player.click("show_me")
    yield from show_me(player, "puzzle_shown")
    table = player.scene
    while not table.state.status.is_over:
        if table.state.takes_moves and table.state.picking.on_turn:
            player.make(table.surround.mode.next_move)
        player.wait(0.5)
    player.wait(2)
    yield "puzzle_solved"
    player.stack.go_home()
    progress, profile = services.history.progress, services.people.profile_id
    for age, idea in enumerate(COURSE[:6]):
        for index, puzzle in enumerate(packs()[idea].puzzles[: 9 - age]):
            known = PuzzleProgress.of(services.history, profile)
            for mark in known.marks_for(puzzle, index % (4 + age) != 2, 100 * age + index):
                progress.set_mark(profile, mark._replace(time=time.time() - 1000 + mark.time))
    player.open("puzzles")
    player.scene.search.habits = HABITS
    player.scene.load()
    yield "puzzles_progress"
    player.change("kind")
    for preset in [*TWISTS][1::3]:
        player.scene.pointed_at = packs()[preset]
        player.stack.repaint()
        yield f"puzzles_{preset}"
    for pack in [packs()[key] for key in (*COURSE[::3], "classic", "daifugo")]:
        wiring.puzzles(services, lambda _progress, pack=pack: NextPuzzle(pack.puzzles[-1]))
        player.click("tip")
        yield f"puzzle_{pack.key}"
        table = player.scene
        moves = legal_moves(table.state.view)
        player.make(next(move for move in moves if move != table.surround.puzzle.solution))
        player.wait_for(lambda table=table: table.state.status.is_over and not table.stage.busy)
        yield f"puzzle_wrong_{pack.key}"
        player.click("back")
    player.stack.go_home()
    match = match_of("human normal normal", target_points=0, max_rounds=1)
    match.deal()
    play_round(match)
    player.sit(match)
    player.wait_for(lambda: "next" in player.controls)
    player.click("next")
    note = player.scene.habit
    note.search.cancel()
    player.scene.add_to_shelf(note.card(HABITS))
    player.wait(2)
    yield "result_with_a_habit"


def daily_habit(player):
    services, today, last = player.services, date.today(), date(2026, 8, 30)  # in six weeks
    history, seats = services.history, services.settings.last_table.seats
    own = history.create_profile("MARGARET").id
    services.settings.remember_seats((Seat("MARGARET", HUMAN), *seats[1:]))
    services.people.refresh()
    expert = play_day(date(2027, 1, 1), "normal")  # It scores 4.
    tries = cycle([(3, 2, 1), (1, 1, 3), (3, 3, 3), (0, 1, 0), (0, 0, 1), (2, 2, 2), (0,)])
    days = [*(today - timedelta(n) for n in range(4)), *(last - timedelta(n) for n in range(2, 28))]
    for day, places in zip(days, tries, strict=False):
        history.progress.set_mark(own, daily.DayResult(places, day.day == 24).as_mark(day, 0))
    for day in (*days, last):
        history.progress.set_mark(own, daily.expert_mark(day, expert, 0))
    award_milestones(history, [own])
    player.scene.uncovered()
    player.stack.repaint()
    yield "daily_menu"
    challenges(services, origins.of_daily(last.replace(day=24)))
    yield "daily_calendar"
    for first_try in (True, False):
        match = daily.daily_match(last, services.people.player)
        saver = history.begin(match, origins.DAILY_RULES, origin=origins.of_daily(last, first_try))
        while match.winner is None:
            match.deal()
            play_round(match)
        saver.save(match)
        open_saved(services, match, saver)
        player.finish_match()
        player.scene.mouse_down((0, 0), True)  # which ends the show
        yield "daily_medal" if first_try else "daily_practice"
    player.open("achievements")
    player.mouse(pygame.MOUSEMOTION, player.stack.area.center)
    for page in range(3):
        yield f"achievements_under_way{page}"
        player.send(pygame.MOUSEWHEEL, y=-9, precise_y=-9)
        player.wait(0)
    services.settings.remember_seats(seats)
    services.people.refresh()


def tutorial(player):
    player.services.settings.remember_offer()
    player.stack.repaint()
    player.open("tutorial")
    yield "lessons"
    for lesson in LESSONS:
        player.click(lesson.key)
        player.wait_for(
            lambda: player.scene.surround.mode.coaching(player.state)[0] is not Tone.WAITING
        )
        player.wait(0.5)
        yield f"lesson_{lesson.key}"
        player.click("lessons")
