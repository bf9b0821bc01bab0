import pytest

from presi_desktop.bots.coach.advice import hint
from presi_desktop.rules import PASS, Kind, Move, legal_moves
from presi_desktop.scenes.menus.main_menu import Menu
from presi_desktop.scenes.table import TableScene
from presi_desktop.scenes.tutorial import LessonList
from presi_desktop.scenes.tutorial.panel import Mood, draw_panel, lesson_text, room_for_panel
from presi_desktop.scenes.ui.canvas import Canvas
from presi_desktop.session.lessons import LESSONS, TACTICS
from presi_desktop.settings.settings_file import SettingsFile


def each(lessons):
    return pytest.mark.parametrize("lesson", lessons, ids=lambda lesson: lesson.key)


def start(player, lesson):
    player.services.prefer(speed="instant", auto_pass=True, party="sips")
    for key in ("no_thanks", "tutorial", lesson.key):
        player.click(key)
    return player.scene


def steps(player, table):
    """Each step, once it is the learner's move."""
    if table.lesson.earlier:
        player.wait_for(lambda: "seen" in player.controls)
        assert player.reads(lesson_text(table.lesson.exchange))
        player.click("seen")
    for step in table.lesson.steps:
        player.wait_for(lambda: not table.session.replying and not table.stage.busy)
        player.wait()
        assert player.reads(lesson_text(step.say))
        yield step


def make(player, move):
    if move.kind is Kind.DISCARD:
        player.click("aside")
    else:
        player.make(move)


def wrong_moves(step, view):
    """Every foreseen slip and one other, legal or not. A last card on a lead allows none."""
    singles = [Move(Kind.PLAY, (card,)) for card in view.hand]
    others = [*singles, *legal_moves(view), *[PASS] * (view.top is not None)]
    others = [m for m in others if not step.accepts(m) and step.correction(m) == step.otherwise]
    return [*map(Move.parse, step.slips), *others[:1]]


@each(LESSONS)
def test_a_lesson_plays_to_its_end_after_wrong_moves(player, lesson):
    table = start(player, lesson)
    for step in steps(player, table):
        before = table.controller.view
        for move in wrong_moves(step, before):
            make(player, move)
            assert player.reads(f"Try again {lesson_text(step.correction(move))}")
            assert table.controller.view == before
        make(player, Move.parse(step.accepted[0]))
    player.wait_for(lambda: table.done)
    player.wait(1)
    assert player.reads(lesson_text(lesson.ending))
    assert SettingsFile().loaded.tutorial.lessons_done == (lesson.key,)
    assert not any(table.session.party.tally)
    assert player.services.history.latest_unfinished() is None
    player.press("return")
    if lesson is LESSONS[-1]:
        assert type(player.scene) is TableScene
    else:
        assert player.scene.lesson is LESSONS[LESSONS.index(lesson) + 1]


@each(TACTICS)
def test_expert_would_play_each_tactic(player, lesson):
    table = start(player, lesson)
    for step in steps(player, table):
        move = hint(table.controller.view).move
        assert step.accepts(move)
        make(player, move)


def test_the_coach_fits_her_room_in_a_longer_language(player):
    layout = start(player, LESSONS[0]).stage.layout
    canvas = Canvas(player.stack.surface, 1)
    for lesson in LESSONS:
        texts = [lesson.ending, lesson.exchange]
        for step in lesson.steps:
            texts += [step.say, step.otherwise, *step.slips.values()]
        text = max(map(lesson_text, texts), key=len)
        drawn = draw_panel(canvas, layout, Mood.EXPLAINING, text + text[: len(text) // 3])
        assert room_for_panel(layout).contains(drawn)


def test_the_offer_is_made_until_answered_and_lessons_can_be_left(player):
    assert "tutorial" not in player.controls and player.scene.form.default == "play"
    player.click("learn")
    player.click("skip")
    assert player.scene.lesson is LESSONS[1]
    player.press("escape")
    assert isinstance(player.scene, LessonList) and player.reads("0 of 13 done")
    player.press("escape")
    player.wait(1)
    assert isinstance(player.scene, Menu)
    assert "tutorial" in player.controls and "learn" not in player.controls
    assert SettingsFile().loaded.tutorial.tutorial_offered
