import json
from random import Random

import pytest

from presi_desktop.cli import main
from presi_desktop.rules import Match, Problem, RecordError, Rules
from tests.random_play import random_match, random_steps
from tests.storage.history.playing import new_match, play, resume, started


@pytest.mark.parametrize("seed", range(6))
def test_every_position_comes_back(window, seed):
    rng, history, other = Random(seed), window(), window()
    match = random_match(rng)
    saver = history.begin(match, "Any")
    for _ in random_steps(rng, match, 3):
        saver.save(match)
        assert other.record(saver.id) == match.record()
    resumed = resume(other, saver.id).match
    assert resumed.view(0) == match.view(0)
    (entry,) = other.entries(5)
    assert (entry.finished, entry.winner) == (True, match.winner)
    assert (entry.moves, list(entry.scores)) == (match.record().move_count, match.scores)


def test_a_match_may_get_shorter_or_go_another_way(window):
    history = window()
    match, saver = started(history, steps=1000)
    shorter = Match.from_record(match.record().until(1, 5))
    other_way = play(Match.from_record(shorter.record()), history.begin(shorter, ""), seed=9)
    assert other_way.record() != match.record()
    for now in (other_way, shorter, match):
        saver.save(now)
        assert history.record(saver.id) == now.record()
        sql = "SELECT score, rounds FROM seats WHERE match_id = ? ORDER BY seat"
        rounds = len(now.standing.results)
        assert history.query(sql, [saver.id]) == [(score, rounds) for score in now.scores]


def test_the_tally_is_kept_and_assisted_sticks(window):
    history, match = window(), new_match("Ana", seed=10**30)
    saver = history.begin(match, "Ours", practice=True)
    saver.save(match, [1, 0, 2, 0], assisted=True)
    saver.save(match, [1, 0, 3, 0])
    kept = resume(window(), saver.id)
    snapshot, heading = kept.saver.snapshot, kept.saver.heading
    assert (snapshot.tally, snapshot.assisted, heading.practice) == ((1, 0, 3, 0), True, True)
    assert (heading.rules_name, kept.match.seed) == ("Ours", 10**30)


def test_a_seat_is_summed_up(window):
    history = window()
    match = Match(Rules(target_points=0, max_rounds=12), 4, 3, new_match("Ana").seats)
    play(match, history.begin(match, ""))
    rows = history.query(
        "SELECT places, place_sum, president, scumbag, climb_chances, climbs, rank FROM seats"
    )
    for seat, (places, *figures) in enumerate(rows):
        assert places == "".join(str(done.places.index(seat)) for done in match.standing.results)
        counts = places.count("0"), places.count("3"), places[:-1].count("3"), places.count("30")
        assert figures == [sum(map(int, places)), *counts, match.standing.ranking().index(seat)]
    assert history.query("SELECT players, humans, bot_level FROM matches") == [(4, 1, "normal")]


def test_continue_is_the_last_played_unfinished_match_with_a_human(window):
    history = window()
    first, saver = started(history)
    _, second = started(history)
    history.begin(new_match(), "bots")
    started(history, steps=1000)
    assert history.to_continue()[0].id == second.id
    play(first, saver, 1)
    assert history.to_continue()[0].id == saver.id
    assert (history.count(), history.count(unfinished_only=True)) == (4, 3)
    assert history.entries(2, 1) == history.entries(9)[1:3]


def test_continue_passes_over_a_match_that_was_left_before_a_persons_first_move(window):
    history = window()
    _, untouched = started(history, steps=1)
    assert [entry.id for entry in history.to_continue()] == [untouched.id]
    _, begun = started(history)
    started(history, steps=1)
    assert [entry.id for entry in history.to_continue()] == [begun.id]


def test_a_deleted_match_stays_deleted(window):
    history, other = window(), window()
    match, saver = started(history)
    other.delete(saver.id)
    play(match, saver, 1)
    assert saver.taken_over
    assert history.query("SELECT 1 FROM seats UNION SELECT 1 FROM rounds") == []
    with pytest.raises(RecordError, match="no longer"):
        resume(history, saver.id)


def test_names_find_their_profiles(window):
    history = window()
    started(history, "José", "")
    started(history, " JOSE\u0301 ", "josé", "José 2", "x'); --\ud800")
    names = [profile.name for profile in history.profiles()]
    assert names == ["José", "José 2", "josé 2 2", "Player 2", "x'); --"]


def test_renaming_and_deleting_a_profile_keep_the_matches(window):
    history = window()
    match, saver = started(history, "Ana", "Ben")
    ana, ben = history.profiles()
    for bad in (" ", "BEN"):
        with pytest.raises(Problem):
            history.rename_profile(ana.id, bad)
        with pytest.raises(Problem):
            history.create_profile(bad)
    history.rename_profile(ana.id, "Anna")
    assert history.record(saver.id).seats[0].name == "Anna"
    history.delete_profile(ana.id)
    kept = history.record(saver.id)
    assert (kept.seats[0].name, kept.rounds) == ("Anna", match.record().rounds)
    assert history.query("SELECT profile_id FROM seats WHERE seat < 2") == [(None,), (ben.id,)]


def test_the_command_lists_every_match_and_makes_no_file(window, home, capsys):
    def listed():
        assert main(["history", "--json"]) == 0
        return [(one["finished"], one["moves"]) for one in json.loads(capsys.readouterr().out)]

    assert listed() == []
    assert not home.exists()
    history = window()
    match, _ = started(history, steps=1000)
    history.begin(new_match(), "bots")
    expected = [(False, 0), (True, match.record().move_count)]
    assert listed() == expected
    history.close()
    assert listed() == expected
    assert [path.name for path in home.iterdir()] == ["history.sqlite3"]
    assert main(["history"]) == 0
    assert "won by" in capsys.readouterr().out
