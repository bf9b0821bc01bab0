"""Progress is kept through migrations, kills, damage, and changes to profiles."""

import json
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.career import daily
from presi_desktop.career.catching_up import CatchingUp, scan_live
from presi_desktop.career.exercises import WAIT_SECONDS, due_mistakes
from presi_desktop.career.feats import ACHIEVEMENT
from presi_desktop.career.rating import rating_of
from presi_desktop.career.stars import stars_of
from presi_desktop.rules import HUMAN, Match, Seat
from presi_desktop.storage.history import (
    History,
    files,
    matches,
    origins,
    recovery,
    schema,
    unsaved,
)
from presi_desktop.storage.history.marks import Mark
from presi_desktop.storage.settings.preferences import PREFERENCES
from presi_desktop.table.reviews import Reviews
from tests.bots.positions import shorten_searches
from tests.career.playing import catch_up, kitchen_match, ordinary, profile, store

SAMPLES = Path(__file__).parents[1] / "storage" / "history"
DAY = date(2026, 12, 25)


def everything(history, name="Ana"):
    own = profile(history, name)
    feats = set(history.progress.marks(own, ACHIEVEMENT))
    return (
        feats,
        stars_of(history, own),
        daily.results(history, own),
        rating_of(history, own),
    )


def fill(history, name="Ana"):
    store(history, ordinary(1, name))
    store(history, kitchen_match(Seat(name, HUMAN)), "career/kitchen")
    store(history, daily.daily_match(DAY, Seat(name, HUMAN)), origins.of_daily(DAY))
    catch_up(history)


def from_sample(version):
    with closing(sqlite3.connect(files.database_path())) as db:
        db.executescript((SAMPLES / f"schema-{version}.sql").read_text(encoding="utf-8"))
    return closing(History())


@pytest.mark.parametrize("version", range(1, len(schema.STEPS) + 1))
def test_matches_of_every_version_are_scanned(version, home):
    home.mkdir(parents=True, exist_ok=True)
    with from_sample(version) as history:
        catch_up(history)
        assert history.progress.count_due() == 0 and not history.news
        played = "SELECT DISTINCT profile_id FROM seats WHERE profile_id AND rounds ORDER BY 1"
        marked = "SELECT DISTINCT profile_id FROM marks WHERE kind = 'round' ORDER BY 1"
        assert history.query(marked) == history.query(played) != []


def test_scanning_live_and_catching_up_agree(history, tmp_path):
    match = ordinary(5)
    store(history, match)
    catch_up(history)
    with closing(History(tmp_path / "other.sqlite3")) as other:
        saver = other.begin(match.until(0), "el_presi")
        for number in (1, 2, 3):
            saver.save(match.until(number))
            scan_live(other, saver.heading.uid, match.until(number))
        assert other.progress.count_due() == 0 and everything(other) == everything(history)


def test_catching_up_can_stop_at_any_point_and_counts_nothing_twice(history):
    for seed in range(12):
        store(history, ordinary(seed, rounds=1))
    two_windows = [CatchingUp(history, Scheduler(inline=True)) for _ in range(2)]
    for work in two_windows * 2:
        work.update()
    assert 0 < history.progress.count_due() < 12 and 0 < two_windows[0].share < 1
    catch_up(history)
    assert len(everything(history)[-1].trend) == 12


def test_a_match_that_cannot_be_read_just_now_is_scanned_later(history, monkeypatch):
    store(history, ordinary(1))
    with monkeypatch.context() as busy:
        busy.setattr(matches, "load", lambda db, match_id: None)
        catch_up(history)
    assert history.progress.count_due() == 1
    catch_up(history)
    assert len(everything(history)[-1].trend) == 3


@pytest.mark.parametrize("origin", ["", origins.of_daily(DAY)])
def test_only_a_daily_deal_keeps_its_later_cards_in_an_unsaved_file(history, origin):
    match = daily.daily_match(DAY, Seat("Ana", HUMAN))
    match.deal()
    history.begin(match, "el_presi", origin=origin).save(match)
    stored = history.load(history.entries(1)[0].id)
    text = unsaved.file_text(replace(stored, party=PREFERENCES["party"].values[-1]))
    assert str(match.seed) not in text
    back = unsaved.found_in(json.loads(text), Match.from_json(text))
    assert (back.snapshot.record.seed == match.seed) is bool(origin)
    assert (back.heading.origin, back.heading.party) == (origin, PREFERENCES["party"].values[-1])


def test_a_damaged_match_is_scanned_as_far_as_it_goes(history):
    store(history, ordinary(1))
    with closing(sqlite3.connect(files.database_path())) as db, db:
        db.execute("UPDATE rounds SET moves = 'junk' WHERE number = 2")
    catch_up(history)
    assert history.progress.count_due() == 0 and len(everything(history)[-1].trend) == 1


def test_it_follows_a_profile_that_is_renamed_or_merged(history):
    fill(history)
    before = everything(history)
    assert before[0] and len(before[1]) == 3 and before[2]
    history.rename_profile(profile(history), "Anna")
    assert everything(history, "Anna") == before
    store(
        history, daily.daily_match(DAY, Seat("Ben", HUMAN)), origins.of_daily(DAY), level="random"
    )
    catch_up(history)
    bens = everything(history, "Ben")
    assert bens[2] != before[2]
    history.merge_profile(profile(history, "Anna"), profile(history, "Ben"))
    # The earlier of the two tries counts, and the deals of the later one had been seen.
    assert everything(history, "Ben") == (before[0] | bens[0], *before[1:])


def test_it_is_recovered_with_a_damaged_history(history, tmp_path):
    fill(history)
    history.progress.set_mark(profile(history), Mark("puzzle", "one", 1.0))
    History(path := tmp_path / "new.sqlite3").close()
    with closing(files.connect(files.database_path())) as old, closing(files.connect(path)) as new:
        recovery.add_missing(new, recovery.read_tables(old))
    with closing(History(path)) as recovered:
        assert not catch_up(recovered)
        assert everything(recovered) == everything(history)
        assert set(recovered.progress.marks(profile(recovered), "puzzle")) == {"one"}


def test_a_mistake_comes_back_after_some_days_until_it_is_got_right(history, monkeypatch):
    shorten_searches(monkeypatch, 8)
    match = ordinary(2, rounds=1)
    saver = store(history, match, level="random")
    Reviews(Scheduler(inline=True), history, saver.heading.uid).request(match, 1, 0, urgent=True)
    ana, later = profile(history), time.time() + WAIT_SECONDS + 1
    assert due_mistakes(history, ana, time.time()) == []
    first, *rest = due_mistakes(history, ana, later)
    history.progress.set_mark(ana, first.as_mark(False, later))
    assert due_mistakes(history, ana, later) == rest
    assert first in due_mistakes(history, ana, later + WAIT_SECONDS)
    history.progress.set_mark(ana, first.as_mark(True, later))
    assert due_mistakes(history, ana, later + 9 * WAIT_SECONDS) == rest
