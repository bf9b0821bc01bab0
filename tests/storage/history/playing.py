"""Saved play for the tests. As a program, it is a window that plays until it is stopped.

python -m tests.storage.history.playing NAME MATCHES [ID]

It prints a match's id and number of moves after each save. With ID, it resumes that match, says
so, and starts on a line from standard input.
"""

import sys
from random import Random

from presi_desktop.rules import HUMAN, Match, Rules, Seat
from presi_desktop.storage.history import History
from tests.random_play import random_steps


def new_match(*names, seed=1, rounds=2):
    seats = [Seat(name, HUMAN) for name in names]
    seats += [Seat("Otto", "easy"), Seat("Iris", "normal"), Seat("Hugo", "easy")]
    return Match(Rules(target_points=0, max_rounds=rounds), len(seats), seed, seats)


def play(match, saver, steps=100_000, seed=0):
    for _ in zip(range(steps), random_steps(Random(seed), match), strict=False):
        saver.save(match)
    return match


def resume(history, match_id):
    return history.claim(match_id)(lambda share: None)


def started(history, *names, steps=10):
    match = new_match(*names or ["Ana"])
    saver = history.begin(match, "El Presi")
    return play(match, saver, steps), saver


def _play_aloud(match, saver):
    for _ in random_steps(Random(match.seed), match):
        saver.save(match)
        if not saver.check():
            return
        print(saver.id, match.record().move_count, flush=True)


def _main(name, matches, match_id=None):
    history = History()
    if match_id:
        resumed = resume(history, int(match_id))
        print("resumed", flush=True)
        input()
        _play_aloud(resumed.match, resumed.saver)
    for seed in range(int(matches)):
        match = new_match(name, seed=seed)
        _play_aloud(match, history.begin(match, "El Presi"))
    history.close()
    sys.exit(repr(history.news or history.unsaved) if history.news or history.unsaved else 0)


if __name__ == "__main__":
    _main(*sys.argv[1:])
