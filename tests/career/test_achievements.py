"""Progress towards achievements, and the milestones that it earns."""

from datetime import date, timedelta

import pytest

from presi_desktop.career import daily
from presi_desktop.career.achievements import ACHIEVEMENTS, award_milestones, progress_of
from presi_desktop.career.catching_up import scan_live
from presi_desktop.career.exercises import PUZZLE, OwnMistake
from presi_desktop.career.feats import ACHIEVEMENT, ATTEMPT, Feat, round_amounts
from presi_desktop.career.milestones import Milestone
from presi_desktop.storage.history.marks import ROUND, Mark
from presi_desktop.text.feats import feat_name, feat_text
from presi_desktop.text.terms import USUAL_TERMS
from tests.career.playing import catch_up, ordinary, profile, store
from tests.career.test_storage import from_sample

DAY = date(2026, 12, 25)


def amount(history, feat, name="Ana"):
    return progress_of(history, profile(history, name))[feat].amount


def give(history, name, kind, keys):
    marks = [Mark(kind, str(key), 0) for key in keys]
    history.progress.add_marks(profile(history, name), marks)


def test_each_has_a_key_and_words_of_its_own():
    assert len(ACHIEVEMENTS) == len(Feat) + len(Milestone.__members__)
    assert len(set(map(feat_name, ACHIEVEMENTS.values()))) == len(ACHIEVEMENTS)
    assert all(feat_text(each, USUAL_TERMS) for each in ACHIEVEMENTS.values())


def test_rounds_are_counted_once_through_repeats_deletions_and_merges(history):
    matches = [ordinary(1), ordinary(2, "Ben")]
    savers = [store(history, match) for match in (*matches, ordinary(1, "Ben"))]
    catch_up(history)
    wins = [match.standing.wins(0) for match in matches]
    assert all(wins) and amount(history, Milestone.PRESIDENCIES) == wins[0]
    for saver in savers:
        history.delete(saver.id)
    history.merge_profile(profile(history, "Ben"), profile(history))
    assert amount(history, Milestone.PRESIDENCIES) == sum(wins)
    assert amount(history, Milestone.ROUNDS) == 6


def test_wins_against_random_bots_are_no_progress(history):
    store(history, match := ordinary(1, level="random"))
    catch_up(history)
    assert match.standing.wins(0)
    assert amount(history, Milestone.PRESIDENCIES) == amount(history, Feat.CROWD) == 0


def test_the_best_attempt_is_shown_and_a_merge_keeps_the_better(history):
    store(history, match := ordinary(1))
    catch_up(history)
    best = max(round_amounts(match.end_of(n).view(0))[Feat.LANDSLIDE] for n in (1, 2, 3))
    assert 0 < best == amount(history, Feat.LANDSLIDE)
    assert progress_of(history, profile(history))[Feat.CROWD] == (4, 8)
    history.create_profile("Ben")
    give(history, "Ben", ATTEMPT, ["crowd/6", "crowd/3", "crowd/junk"])
    history.merge_profile(profile(history, "Ben"), profile(history))
    assert amount(history, Feat.CROWD) == 6


def test_a_milestone_is_announced_once_after_the_round_that_reaches_it(history):
    store(history, match := ordinary(5))
    history.delete(history.entries(1)[0].id)
    give(history, "Ana", ROUND, range(Milestone.ROUNDS.goal - 2))
    saver, announced = history.begin(match.until(0), "el_presi"), []
    for number in (1, 2, 3):
        saver.save(match.until(number))
        found = scan_live(history, saver.heading.uid, match.until(number))
        announced.append(Milestone.ROUNDS in [mark.key for _owner, mark in found])
    assert announced == [False, True, False]


def test_a_merge_can_reach_a_milestone(history):
    ana, ben = (history.create_profile(name).id for name in ("Ana", "Ben"))
    give(history, "Ana", PUZZLE, range(60))
    give(history, "Ben", PUZZLE, range(40, 100))
    assert not catch_up(history)
    history.merge_profile(ben, ana)
    assert [(owner, mark.key) for owner, mark in catch_up(history)] == [(ana, Milestone.PUZZLES)]
    assert not catch_up(history) and not award_milestones(history, [ana, ben])


def test_a_streak_counts_at_its_longest_and_only_finished_days(history):
    ana = history.create_profile("Ana").id
    for offset in (*range(7), *range(8, 11)):
        mark = daily.DayResult((3, 3, 3)).as_mark(DAY + timedelta(offset), 0)
        history.progress.set_mark(ana, mark)
    history.progress.set_mark(ana, daily.DayResult((0,)).as_mark(DAY + timedelta(7), 0))
    catch_up(history)
    assert set(history.progress.marks(ana, ACHIEVEMENT)) == {Milestone.WEEK}
    assert amount(history, Milestone.MONTH) == 7


def test_only_mistakes_that_were_put_right_count(history):
    ana = history.create_profile("Ana").id
    for key, right in (("a", True), ("b", False), ("c", True)):
        history.progress.set_mark(ana, OwnMistake(key, 1, 1, 0, 0, None).as_mark(right, 0))
    assert amount(history, Milestone.CORRECTIONS) == 2


@pytest.mark.parametrize("version", [5, 6])
def test_matches_that_an_earlier_version_had_scanned_count(version, home):
    home.mkdir(parents=True, exist_ok=True)
    with from_sample(version) as history:
        assert history.query("SELECT max(scanned) FROM matches") == [(0,)]
        catch_up(history)
        winners = history.query(
            "SELECT DISTINCT profile_id FROM seats WHERE profile_id AND instr(places, '0')"
        )
        assert winners
        assert all(Milestone.PRESIDENCIES.tally(history, each) for (each,) in winners)
