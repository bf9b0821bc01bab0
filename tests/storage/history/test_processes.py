import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from presi_desktop.rules import Match
from tests.storage.history.playing import resume, started

KILLS = int(os.environ.get("PRESI_KILLS", "4"))


def launch(*arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "tests.storage.history.playing", *map(str, arguments)],
        cwd=Path(__file__).parents[3],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def reported(output):
    """The moves that a process last said it had saved, by match."""
    lines = output.split("\n")[:-1]  # A kill may cut the last one short.
    return {int(key): int(moves) for key, moves in map(str.split, lines) if key != "None"}


def test_killed_at_random_moments(window, home, monkeypatch):
    rng = Random(4)
    for kill in range(KILLS):
        folder = home / str(kill // 4)
        monkeypatch.setenv("PRESI_HOME", str(folder))
        process, first = launch("Ana", 10_000), ""
        try:
            if folder.exists():
                first = process.stdout.readline()
                time.sleep(rng.uniform(0, 0.2))
            else:  # while the database is being made
                while not folder.exists() and process.poll() is None:
                    time.sleep(0.0005)
                time.sleep(rng.uniform(0, 0.01))
            assert process.poll() is None
        finally:
            process.kill()
        with process:
            said = reported(first + process.stdout.read())
        history = window()
        assert history.query("PRAGMA integrity_check") == [("ok",)]
        assert (history.news, history.unsaved) == ([], None)
        stored = {entry.id: entry.moves for entry in history.entries(1000)}
        for match_id, moves in said.items():
            assert stored[match_id] in (moves, moves + 1)
            assert resume(history, match_id).match.record().move_count == stored[match_id]
        history.close()


def test_two_windows_lose_none_of_each_others_results(window):
    processes = [launch(name, 4) for name in ("Ana", "Ben")]
    for process in processes:
        process.communicate(timeout=60)
        assert process.returncode == 0
    history = window()
    entries = history.entries(99)
    assert sorted(entry.seats[0].name for entry in entries) == ["Ana"] * 4 + ["Ben"] * 4
    for entry in entries:
        assert entry.finished
        assert Match.from_record(history.record(entry.id)).winner == entry.winner


def test_only_the_last_window_to_resume_a_match_advances_it(window):
    history = window()
    _, saver = started(history)
    processes = []
    for _ in range(2):
        processes.append(launch("Ana", 0, saver.id))
        assert processes[-1].stdout.readline() == "resumed\n"
    earlier, later = (reported(process.communicate("\n", 60)[0]) for process in processes)
    assert earlier == {}
    assert later == {saver.id: history.record(saver.id).move_count}
    assert not saver.check()
