import pytest

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.career.habits import (
    FEWEST_ROUNDS,
    RECENT_ROUNDS,
    Habits,
    HabitSearch,
    Slip,
    Tally,
    idea_of,
)
from presi_desktop.coach.puzzles.ideas import Idea
from presi_desktop.coach.reasons import WAIT, Advice, Why
from presi_desktop.coach.report import Graded
from presi_desktop.coach.review import Grade
from presi_desktop.rules import Match, Move, Rules
from tests.career.made_mistakes import store_reviewed
from tests.career.playing import profile


def habits_of(history, name="Ana"):
    scheduler = Scheduler(inline=True)
    search = HabitSearch(history, scheduler, profile(history, name))
    while not search.done:
        search.update()
        if search.ticket:
            scheduler.hurry(search.ticket)
    return search.habits


def mistake(made, better):
    return Graded(0, made, Grade(2, Advice(better, Why.KEEPS_SET), 0.3))


@pytest.mark.parametrize(
    ("hands", "before", "made", "better", "idea"),
    [
        ("3C 4D AS | 5C 9D 2H | 6C KD", "play 3C", "play 2H", "play 5C", Idea.SAVE),
        ("3C 4D AS | 5C 5D KH | 6C AD", "play 3C", "play 5C", "pass", Idea.WHOLE),
        ("3C 4D AS | 5C 9D KH | 6C AD", "play 3C", "play KH", "pass", Idea.PASS),
        ("3C 4D AS | 5C 9D KH | 6C AD", "play 3C", "pass", "play 5C", Idea.SACRIFICE),
        ("3C 4D AS | 3D 9D KH | 6C AD", "play 3C", "play 9D", "play 3D", Idea.SKIP),
        ("3C 4D AS | 5C 9D 2H | 6C KD", "play 3C", "play 5C", "play 2H", Idea.TAKE),
        ("3C 4D AS | 5C AC AD | 6C KD", "play 3C", "play 5C", "play AC", Idea.SPLIT),
        ("3C 3D AS | 5C 9D 2H | 6C KD", "play 3C 3D", "pass", "play 9D 2H", Idea.WILD),
        ("3C 5D 5S | 9C | 6C KD", "", "play 3C", "play 5D 5S", Idea.BLOCK),
    ],
)
def test_a_mistake_is_sorted_by_the_puzzles_ideas(hands, before, made, better, idea):
    match = Match(Rules(), 3, 1)
    match.deal(tuple(hands.split(" | ")))
    if before:
        match.apply(0, Move.parse(before))
    view, better = match.view(match.turn), Move.parse(better)
    assert idea_of(view, mistake(Move.parse(made), better)) is idea
    for odd in (WAIT, Move.parse("play JK"), Move.parse("give 3C")):
        assert idea_of(view, mistake(odd, better)) is None


def test_the_habit_that_cost_most_is_named_and_not_the_commonest():
    slips = [Slip(age, Idea.PASS, 0.15) for age in range(6)]
    slips += [Slip(age, Idea.SAVE, 0.4) for age in range(3)]
    assert Habits.of(slips, 10) == Habits(10, Tally(Idea.SAVE, 3))


def test_nothing_is_said_on_little_evidence():
    assert not Habits.of([Slip(age % 2, Idea.SAVE, 1) for age in range(9)], 20).costliest
    assert not Habits.of([Slip(age, Idea.RUN, 1) for age in range(9)], 20).costliest  # no pack


def test_a_habit_comes_with_evidence_and_is_seen_to_be_mended(history):
    store_reviewed(history, 1, FEWEST_ROUNDS - 1)
    assert habits_of(history) == Habits()
    store_reviewed(history, 2, 6)
    store_reviewed(history, 3, 6, name="Ben", faulty=False)
    habit = habits_of(history).costliest
    assert habit.idea is Idea.WHOLE and habit.times >= 6 and habits_of(history, "Ben") == Habits()
    store_reviewed(history, 4, RECENT_ROUNDS, faulty=False)
    assert habits_of(history) == Habits(RECENT_ROUNDS, None, Tally(Idea.WHOLE, 0, habit.times))


def test_a_damaged_match_is_left_out(history):
    store_reviewed(history, 1, 8)
    whole = habits_of(history).costliest
    store_reviewed(history, 2, 3)
    sql = """UPDATE rounds SET deal = '["3C", "4C", "5C", "6C"]' WHERE match_id = 2"""
    history._database.write(lambda db: db.execute(sql))
    assert habits_of(history).costliest == whole
