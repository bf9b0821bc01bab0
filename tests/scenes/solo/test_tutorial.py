from itertools import combinations_with_replacement

import pytest

from presi_desktop.coach.lessons import BASICS, COURSE, LESSONS, OPTIONAL, TACTICS
from presi_desktop.rules import Card, Kind, Match, Move
from presi_desktop.rules.cards import deck
from presi_desktop.scenes.home.main_menu import Menu
from presi_desktop.scenes.solo.coach_panel import draw_panel, room_for_panel
from presi_desktop.scenes.solo.lesson_corner import corner
from presi_desktop.scenes.solo.lesson_list import LessonList
from presi_desktop.scenes.table.match import MatchSurround
from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from presi_desktop.storage.settings.settings_file import SettingsFile
from presi_desktop.table.lesson_mode import LessonMode, Tone
from presi_desktop.text.coach import lesson_text
from presi_desktop.text.terms import USUAL_TERMS
from tests.coach.lesson_moves import decisions
from tests.scenes.player import watch_faces
from tests.table.guests import Guests
from tests.table.test_whole_games import wrong_moves


def each(lessons):
    return pytest.mark.parametrize("lesson", lessons, ids=lambda lesson: lesson.key)


def start(player, lesson):
    player.services.prefer(speed="instant", auto_pass=True, party="sips")
    for key in ("no_thanks", "more", "tutorial", lesson.key):
        player.click(key)
    return player.scene.surround


def steps(player, table):
    """Each step, once it is the learner's move."""
    if table.lesson.exchange:
        player.wait_for(lambda: "seen" in player.controls)
        assert player.reads(lesson_text(table.lesson.exchange, USUAL_TERMS))
        player.click("seen")
    for step in table.lesson.steps:
        player.wait_for(lambda: table.mode.step(player.state))
        player.wait()
        assert player.reads(lesson_text(step.say, USUAL_TERMS))
        yield step


def make(player, move):
    if move.kind is Kind.DISCARD:
        player.click("aside")
    else:
        player.make(move)


@each([BASICS[1], COURSE[-1], OPTIONAL[0]])
def test_a_lesson_corrects_is_remembered_and_leads_on(player, lesson):
    table = start(player, lesson)
    for step in steps(player, table):
        before = table.state.view
        for move in wrong_moves(step, before):
            make(player, move)
            assert player.reads(f"Try again {lesson_text(step.correction(move), USUAL_TERMS)}")
            assert table.state.view == before
        make(player, Move.parse(step.accepted[0]))
    player.wait_for(lambda: table.state.status.is_over)
    player.wait(1)
    assert player.reads(lesson_text(lesson.ending, USUAL_TERMS))
    assert SettingsFile().loaded.tutorial.lessons_done == (lesson.key,)
    assert not player.services.history.to_continue()
    player.press("return")
    if lesson in OPTIONAL:
        assert isinstance(player.scene, LessonList) and player.reads("0 of 13 done")
    elif lesson is COURSE[-1]:
        assert isinstance(player.scene.surround, MatchSurround)
    else:
        assert player.scene.surround.lesson is LESSONS[LESSONS.index(lesson) + 1]


@each((*BASICS, *OPTIONAL))
def test_clicking_where_the_coach_points_finishes_a_lesson(player, lesson):
    table = start(player, lesson)
    for number, _step in enumerate(steps(player, table)):
        assert not any(
            corner(table.stage.layout).collidepoint(x - w / 2, y) for x, y, w, _ in poses(table)
        )
        for _click in range(3):
            player.wait(3)
            if table.mode.steps_done == number:
                player.click_at((table.pointer.at[0], table.pointer.at[1] + 30))
                assert not table.mode.correction
        assert table.mode.steps_done == number + 1
    player.wait_for(lambda: table.state.status.is_over)
    player.wait()
    assert table.pointer.at is None


def poses(table):
    return map(table.stage.hand.pose, table.stage.hand.slots)


@each(TACTICS)
def test_a_tactic_is_pointed_out_only_after_a_wrong_try(player, lesson):
    table = start(player, lesson)
    for step in steps(player, table):
        right = Move.parse(step.accepted[0])
        assert table.pointer.at is None
        for move in wrong_moves(step, table.state.view)[:1]:
            make(player, move)
            assert table.target in right.cards and table.pointer.at
        make(player, right)


@pytest.mark.parametrize("calm", [False, True])
def test_the_pointer_comes_to_rest_and_never_moves_with_reduced_motion(player, calm):
    player.services.prefer(reduced_motion=calm)
    table = start(player, BASICS[0])
    next(steps(player, table))
    player.wait(0.5)  # The hand settles.
    places = set()
    for _ in range(30):
        player.wait()
        places.add(table.pointer.at)
    assert (len(places) == 1) == calm
    assert not player.scene.update(0.1)


@each([BASICS[0], TACTICS[-1]])
def test_the_coach_waits_for_the_table(player, lesson):
    player.click("no_thanks")
    player.open("tutorial")
    player.click(lesson.key)
    table, waited = player.scene.surround, 0
    while not table.mode.step(table.state):
        if "seen" in player.controls and not table.stage.busy:
            assert table.mode.coaching(table.state)[1] == lesson.exchange
            player.click("seen")
        assert table.mode.coaching(table.state)[0] is Tone.WAITING and table.pointer.at is None
        player.wait()
        waited += 1
    assert waited > 10 and player.reads(lesson_text(lesson.steps[0].say, USUAL_TERMS))


def test_a_lesson_shows_the_ranks_in_order(player, monkeypatch):
    start(player, BASICS[1])
    faces = watch_faces(monkeypatch)
    assert player.reads("Weakest Strongest")
    assert "3 4 5 6 7 8 9 10 J Q K A 2" in " ".join(str(card)[:-1] for card in faces)


def test_the_basics_end_by_winning_a_match_and_lead_to_a_real_one(player):
    table = start(player, BASICS[-1])
    for step in steps(player, table):
        assert table.state.view.standing.scores[0] == 9
        assert player.reads("First to 11 points")
        make(player, Move.parse(step.accepted[0]))
    player.wait_for(lambda: table.state.status.is_over)
    standing = table.state.view.standing
    assert (standing.winner, standing.scores[0]) == (0, 11)
    player.click("match")
    assert isinstance(player.scene.surround, MatchSurround)


def test_no_hand_could_answer_the_plays_that_the_last_lesson_calls_sure(player):
    table = start(player, TACTICS[-1])
    sure = []
    for step in steps(player, table):
        view, move = table.state.view, Move.parse(step.accepted[0])
        if len(move.cards) < len(view.hand):
            assert view.counts[1:] == (2, 2)
            assert all(can_be_answered(view, Move.parse(slip)) for slip in step.slips)
            sure.append(not can_be_answered(view, move))
        make(player, move)
    assert sure == [True, True]


def can_be_answered(view, move):
    """Whether any two of the cards that the learner doesn't hold could be played on `move`."""
    spare = Card.parse("3C")
    unseen = [card for card in deck(1, 0) if card not in (*view.hand, spare)]
    for ranks in combinations_with_replacement({card.rank for card in unseen}, 2):
        held = {[card for card in unseen if card.rank == ranks[at]][-at] for at in (0, 1)}
        other = next(card for card in unseen if card not in held)
        match = Match(view.rules.changed({"opener": "first_seat"}), 3)
        match.deal([" ".join(map(str, hand)) for hand in ((*view.hand, spare), held, [other])])
        match.apply(0, move)
        if any(answer.kind is Kind.PLAY for answer in match.legal_moves(1)):
            return True
    return False


def test_a_move_that_the_coach_did_not_ask_for_is_taken_without_praise():
    for last, tone in (("play QS", Tone.PRAISING), ("play 5D", Tone.ALLOWING)):
        guests = Guests(mode := LessonMode(LESSONS[0]))
        for move in ("play 9H", "pass", last):
            guests.wait_for(mode.step)
            guests.move(move)
        assert mode.coaching(guests.state)[0] is tone


def test_lessons_done_in_an_earlier_version_stay_done(player):
    earlier = "following sets matching clearing wild discarding exchange classic"
    earlier += " pairs last_two skipping scumbag president"
    for key in earlier.split():
        player.services.settings.remember_lesson(key)
    assert set(earlier.split()) < {lesson.key for lesson in LESSONS}
    player.stack.repaint()
    player.open("tutorial")
    assert player.reads("12 of 13 done")
    player.click("next")
    assert player.scene.surround.lesson.key == "winning"


def test_the_coach_fits_her_room_in_a_longer_language(player):
    layout = start(player, LESSONS[0]).stage.layout
    canvas = Canvas(player.stack.surface, 1, USUAL_TERMS)
    for lesson in LESSONS:
        texts = [lesson.ending, lesson.exchange]
        for _view, step, _path in decisions(lesson):
            texts += [step.say, step.otherwise, *step.slips.values()]
        text = max((lesson_text(text, USUAL_TERMS) for text in texts), key=len)
        drawn = draw_panel(canvas, layout, Tone.EXPLAINING, text + text[: len(text) // 3])
        assert room_for_panel(layout).contains(drawn)


def test_the_offer_is_made_until_answered_and_lessons_can_be_left(player):
    assert "learn" in player.controls and player.scene.form.default == "play"
    player.click("learn")
    player.click("skip")
    assert player.scene.surround.lesson is LESSONS[1]
    player.press("escape")
    assert isinstance(player.scene, LessonList) and player.reads("0 of 13 done")
    player.press("escape")
    player.wait(1)
    assert isinstance(player.scene, Menu)
    assert "learn" not in player.controls
    assert SettingsFile().loaded.tutorial.tutorial_offered
