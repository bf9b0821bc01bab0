"""What was earned stays, and nothing else counts, through merges, deletions and second tries."""

import json
from contextlib import closing
from datetime import date

import pytest

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.career import daily
from presi_desktop.career.daily import DayResult
from presi_desktop.career.feats import ACHIEVEMENT
from presi_desktop.career.rating import rating_of
from presi_desktop.cli import main
from presi_desktop.rules import HUMAN, Seat
from presi_desktop.storage import stats
from presi_desktop.storage.history import History, files, origins, recovery
from presi_desktop.storage.history.marks import DAILY_LEFT, Mark
from presi_desktop.storage.history.notes import Notes
from presi_desktop.storage.history.progress import RatedRound
from presi_desktop.table import Session
from tests.career.playing import break_bots, catch_up, ordinary, profile, store
from tests.career.test_storage import from_sample
from tests.table.guests import sit

ANA, DAY = Seat("Ana", HUMAN), date(2026, 12, 25)
FIRST_TRY = origins.of_daily(DAY)


def rating(history):
    catch_up(history)
    return rating_of(history, profile(history))


def finish(match, saver):
    while match.winner is None:
        if match.turn is None:
            match.deal()
        play_round(match, [make_bot("normal")] * 4)
        saver.save(match)


@pytest.mark.parametrize("rounds", [0, 2])
@pytest.mark.parametrize(("gone", "kept"), [("Ana", "Ben"), ("Ben", "Ana")])
def test_a_merge_keeps_a_finished_day_over_one_that_was_only_begun(history, rounds, gone, kept):
    begun, done = daily.daily_match(DAY, ANA), daily.daily_match(DAY, Seat("Ben", HUMAN))
    saver = store(history, begun, FIRST_TRY, rounds=rounds)
    store(history, done, FIRST_TRY, level="random")
    catch_up(history)
    history.merge_profile(profile(history, gone), profile(history, kept))
    assert daily.results(history, profile(history, kept)) == {DAY: DayResult.of(done)}
    finish(begun, saver)
    catch_up(history)
    assert DayResult.of(begun) != DayResult.of(done)
    assert daily.results(history, profile(history, kept)) == {DAY: DayResult.of(done)}


@pytest.mark.parametrize("assisted", [False, True])
@pytest.mark.parametrize("rounds", [0, 2])
def test_a_deleted_first_try_goes_on_from_its_last_move(history, rounds, assisted):
    match = daily.daily_match(DAY, ANA)
    saver = store(history, match, FIRST_TRY, rounds=rounds)
    match.deal()
    match.apply(match.turn, match.legal_moves(match.turn)[0])
    saver.save(match, assisted=assisted)
    catch_up(history)
    history.delete(saver.id)
    history.rename_profile(own := profile(history), "Anna")
    back, saver = daily.put_back(history, own, DAY, Seat("Anna", HUMAN))
    assert back.record().rounds == match.record().rounds
    finish(back, saver)
    catch_up(history)
    assert daily.results(history, own) == {DAY: DayResult.of(back, assisted)}
    assert len(rating_of(history, own).trend) == (rounds if assisted else 3)
    assert [each.name for each in history.profiles()] == ["Anna"]
    assert not history.progress.marks(own, DAILY_LEFT)


@pytest.mark.parametrize("left", [None, "{", '{"record": 1, "assisted": false, "notes": 0}'])
def test_a_first_try_whose_position_is_lost_is_dealt_again_with_help(history, left):
    own = history.create_profile("Ana").id
    history.progress.set_mark(own, DayResult((3,)).as_mark(DAY, 0))
    if left:
        history.progress.set_mark(own, Mark(DAILY_LEFT, DAY.isoformat(), 0, left))
    match, saver = daily.put_back(history, own, DAY, ANA)
    finish(match, saver)
    assert not rating(history).trend
    assert daily.results(history, own) == {DAY: DayResult.of(match, assisted=True)}


def test_a_try_for_fun_counts_for_nothing(history):
    own = history.create_profile("Ana").id
    store(history, daily.daily_match(DAY, ANA), origins.of_daily(DAY, first_try=False))
    assert not rating(history).trend and not history.progress.marks(own, ACHIEVEMENT)
    assert not stats.past_matches(history, own).begun


def test_deleting_changes_no_rating_and_the_deals_stay_seen(history, tmp_path):
    lost = store(history, ordinary(1), level="random")
    rehearsal = store(history, ordinary(2), origins.KNOWN)
    store(history, ordinary(3))
    before = rating(history)
    history.delete(lost.id)
    history.delete(rehearsal.id)
    assert rating(history) == before and len(before.trend) == 6
    for seed in (1, 2):
        store(history, ordinary(seed))
    assert rating(history) == before
    History(path := tmp_path / "new.sqlite3").close()
    with closing(files.connect(files.database_path())) as old, closing(files.connect(path)) as new:
        recovery.add_missing(new, recovery.read_tables(old))
    with closing(History(path)) as recovered:
        assert rating(recovered) == before


def test_a_challenge_is_not_rated_where_it_was_rehearsed_after_it_began(history):
    match = daily.daily_match(DAY, ANA)
    saver = store(history, match, FIRST_TRY, rounds=1)
    rehearsal = store(history, daily.daily_match(DAY, ANA), origins.KNOWN)
    catch_up(history)
    history.delete(rehearsal.id)
    finish(match, saver)
    assert len(rating(history).trend) == 1


def test_typing_the_number_of_a_match_in_play_ends_its_rating(history):
    saver = store(history, match := ordinary(1), rounds=1)
    catch_up(history)
    history.delete(store(history, ordinary(1, "Ben"), origins.KNOWN, rounds=0).id)
    finish(match, saver)
    assert len(rating(history).trend) == 1


def test_the_rated_rounds_of_a_released_version_are_kept(home):
    home.mkdir(parents=True, exist_ok=True)
    with from_sample(5) as history:
        # Its second round has the cards of its first.
        expected = [RatedRound([], ["easy", "normal", "easy"])]
        history.delete(1)
        assert history.progress.rated_rounds(profile(history), 9) == expected


def test_a_round_with_a_stand_in_is_not_rated(history, monkeypatch):
    match = ordinary(1)
    guests = sit(match, history)
    for number in (1, 2, 3):
        with monkeypatch.context() as patch:
            if number == 2:
                break_bots(patch, "easy")
            guests.play_until(lambda state, n=number: len(state.public.standing.results) == n)
    assert history.load(history.entries(1)[0].id).notes == Notes(stand_in_rounds=(2,))
    assert len(rating(history).trend) == 2


@pytest.mark.parametrize(
    ("origin", "in_play", "at_the_end"),
    [
        ("", True, True),
        ("career/kitchen", False, True),
        (FIRST_TRY, False, False),
        (origins.of_daily(DAY, first_try=False), False, False),
    ],
)
def test_a_challenge_shows_its_number_only_when_that_cannot_help(
    history, capsys, origin, in_play, at_the_end
):
    match = ordinary(987654)
    saver = store(history, match, origin, rounds=1)
    for shown in (in_play, at_the_end):
        main(["history", "--json"])
        number = 987654 if shown else None
        assert json.loads(capsys.readouterr().out)[0]["seed"] == number
        assert Session(match, Scheduler(inline=True), saver, None).deal_number == number
        finish(match, saver)
