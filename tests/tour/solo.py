"""The career, the daily deal, puzzles and lessons."""

from datetime import date

from presi_desktop.career import daily
from presi_desktop.career.rewards import STAR
from presi_desktop.career.venues import VENUES
from presi_desktop.coach.lessons import LESSONS
from presi_desktop.rules import legal_moves
from presi_desktop.scenes.home.wiring import challenges
from presi_desktop.storage.history import origins
from presi_desktop.storage.history.marks import Mark
from presi_desktop.storage.history.profiles import profile_name
from presi_desktop.storage.portraits import ready_made
from presi_desktop.table.lesson_mode import Tone
from tests.tour.steps import play_round


def career(player):
    services = player.services
    services.history.set_portrait(profile_name(services.people.player, 0), ready_made(9))
    services.people.refresh()
    for key in ("daily", "puzzles", "rating", "achievements", "career"):
        player.open(key)
        yield f"solo_{key}"
    for number in range(len(VENUES) * 2):
        services.history.progress.set_mark(services.people.profile_id, Mark(STAR, str(number), 0))
    player.scene.uncovered()
    for table in VENUES:
        player.click(f"table:{table.key}")
        yield f"career_{table.key}"
        player.click("play")
        yield f"briefing_{table.key}"
        player.press("escape")
    player.stack.go_home()
    day, match = date(2026, 9, 30), daily.daily_match(date(2026, 9, 30), services.people.player)
    while match.winner is None:
        match.deal()
        play_round(match)
    expert = Mark(daily.EXPERT, day.isoformat(), 0, match.to_json())
    for mark in (expert, daily.DayResult((3, 3, 3), True).as_mark(day, 0)):
        services.history.progress.set_mark(services.people.profile_id, mark)
    challenges(services, origins.of_daily(day))
    yield "daily_result"
    player.open("puzzles")
    player.click("play")
    player.click("tip")
    yield "puzzle"
    table = player.scene
    player.make(
        next(m for m in legal_moves(table.state.view) if m != table.surround.puzzle.solution)
    )
    while not table.state.status.is_over:
        player.act()
        yield "puzzle_wrong"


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
