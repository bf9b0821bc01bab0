import multiprocessing
import os
import signal
import subprocess
import sys
import time
from functools import partial
from types import SimpleNamespace

import pytest

from presi_desktop.bots import make_bot, worker
from presi_desktop.bots.breaks import take_break
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.rules import Match, Rules

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
FOR_EVER = partial(time.sleep, 600)


def fallback():
    return "fallback"


@pytest.fixture
def scheduler():
    scheduler = Scheduler()
    yield scheduler
    scheduler.close()
    assert not multiprocessing.active_children()


def answer(scheduler, ticket):
    deadline = time.monotonic() + 30
    while not ticket.done:
        assert time.monotonic() < deadline
        time.sleep(0.002)
        scheduler.poll()
    return ticket.result


def run(scheduler, job):
    return answer(scheduler, scheduler.submit(job, fallback))


def test_a_bot_answers_from_a_worker_without_pygame(scheduler):
    assert not multiprocessing.active_children()
    match = Match(Rules(), 4, 1)
    match.deal()
    view = match.view(match.turn)
    ticket = scheduler.ask("random", 5, view)
    assert scheduler.busy
    assert answer(scheduler, ticket) == make_bot("random", 5).choose(view)
    assert ticket.seconds > 0
    assert not scheduler.busy
    assert run(scheduler, os.getpid) != os.getpid()
    assert run(scheduler, partial(eval, "'pygame' in __import__('sys').modules")) is False


def test_cancelled_jobs_give_no_answer_and_do_not_start(scheduler, tmp_path):
    run(scheduler, os.getpid)
    running = scheduler.submit(partial(time.sleep, 0.1), fallback)
    queued = scheduler.submit((tmp_path / "ran").touch, fallback)
    scheduler.cancel(running)
    scheduler.cancel(queued)
    assert not scheduler.busy
    assert run(scheduler, partial(abs, -3)) == 3
    assert not (running.done or queued.done or (tmp_path / "ran").exists())


@posix_only
def test_the_job_of_a_killed_worker_is_done_by_a_new_one(scheduler):
    for _ in range(3):
        first = run(scheduler, os.getpid)
        os.kill(first, signal.SIGSTOP)
        ticket = scheduler.submit(os.getpid, fallback)
        os.kill(first, signal.SIGKILL)
        assert answer(scheduler, ticket) not in (first, os.getpid(), "fallback")
        assert not ticket.fell_back


def test_a_worker_that_dies_while_starting_is_started_again(scheduler):
    ticket = scheduler.submit(partial(abs, -3), fallback)
    multiprocessing.active_children()[0].kill()
    assert answer(scheduler, ticket) == 3


def test_sleep_is_not_a_failure(scheduler, monkeypatch, tmp_path):
    first = run(scheduler, os.getpid)
    ticket = scheduler.submit(partial(wait_for_file, tmp_path / "made"), fallback)
    an_hour_on = SimpleNamespace(monotonic=lambda: time.monotonic() + 3600)
    monkeypatch.setattr(worker, "time", an_hour_on)
    scheduler.poll()
    (tmp_path / "made").touch()
    assert (answer(scheduler, ticket), run(scheduler, os.getpid)) == ("found", first)


@pytest.mark.parametrize("job", [partial(int, "x"), partial(os._exit, 1), lambda: "unpicklable"])
def test_a_failing_job_falls_back(scheduler, job):
    ticket = scheduler.submit(job, fallback)
    assert answer(scheduler, ticket) == "fallback" and ticket.fell_back
    assert run(scheduler, partial(abs, -3)) == 3


def test_a_job_that_hangs_is_answered_for_and_the_worker_replaced(scheduler):
    first = run(scheduler, os.getpid)
    assert answer(scheduler, scheduler.submit(FOR_EVER, fallback, seconds=0.2)) == "fallback"
    assert run(scheduler, os.getpid) not in (first, "fallback")


def test_a_cancelled_job_that_hangs_holds_nothing_up(scheduler):
    run(scheduler, os.getpid)
    scheduler.cancel(scheduler.submit(FOR_EVER, fallback, seconds=0.2))
    assert run(scheduler, partial(abs, -3)) == 3


def test_a_worker_that_is_too_slow_to_start_is_answered_for(scheduler, monkeypatch):
    monkeypatch.setattr(worker, "SECONDS_TO_START", 0)
    assert run(scheduler, os.getpid) == "fallback"


@posix_only
def test_a_stopped_worker_does_not_block_a_large_job(scheduler):
    os.kill(run(scheduler, os.getpid), signal.SIGSTOP)
    ticket = scheduler.submit(partial(len, bytes(2_000_000)), fallback, seconds=1)
    assert answer(scheduler, ticket) == 2_000_000


def test_a_worker_that_cannot_start_falls_back(scheduler, monkeypatch):
    def refuse(process):
        raise OSError("no more processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    assert [run(scheduler, os.getpid) for _ in range(2)] == ["fallback"] * 2


@posix_only
def test_the_worker_ignores_ctrl_c_from_its_first_moment(scheduler):
    ticket = scheduler.submit(os.getpid, fallback)
    pid = multiprocessing.active_children()[0].pid
    os.kill(pid, signal.SIGINT)
    assert answer(scheduler, ticket) == pid
    os.kill(pid, signal.SIGINT)
    assert run(scheduler, os.getpid) == pid


def test_neither_large_jobs_nor_closing_wait_for_the_worker(scheduler):
    run(scheduler, os.getpid)
    jobs = [FOR_EVER, *[partial(len, bytes(2_000_000))] * 3]
    tickets = [scheduler.submit(job, fallback) for job in jobs]
    scheduler.close()
    assert not scheduler.busy
    assert not multiprocessing.active_children()
    tickets.append(scheduler.submit(jobs[-1], fallback))
    assert answer(scheduler, tickets[-1]) == 2_000_000
    assert len({ticket.number for ticket in tickets}) == 5


GAME = """
import functools, os, time
from presi_desktop.bots.scheduler import Scheduler
scheduler = Scheduler()
ticket = scheduler.submit(os.getpid, int)
while not ticket.done:
    scheduler.poll()
scheduler.submit(functools.partial(time.sleep, 60), int)
print(ticket.result, flush=True)
time.sleep(60)
"""


def test_a_busy_worker_exits_when_the_game_is_killed():
    with subprocess.Popen([sys.executable, "-c", GAME], stdout=subprocess.PIPE) as game:
        assert int(game.stdout.readline()) not in (0, game.pid)
        game.kill()
        game.communicate(timeout=20)  # The pipe stays open for as long as the worker lives.


def test_inline_answers_at_once():
    scheduler = Scheduler(inline=True)
    assert scheduler.submit(os.getpid, fallback).result == os.getpid()
    assert scheduler.submit(partial(int, "x"), fallback).result == "fallback"
    assert not scheduler.busy


def wait_for_file(path):
    while not path.exists():
        take_break()
        time.sleep(0.002)
    return "found"


def test_an_urgent_job_is_done_in_the_middle_of_a_background_one(scheduler, tmp_path):
    slow = scheduler.submit_in_background(partial(wait_for_file, tmp_path / "made"))
    while scheduler._running_in_background is None:
        scheduler.poll()
    assert not scheduler.busy
    assert run(scheduler, partial(abs, -3)) == 3 and not slow.done
    run(scheduler, (tmp_path / "made").touch)
    assert answer(scheduler, slow) == "found"


def test_a_background_job_that_fails_has_no_result_and_stops_no_other(scheduler):
    failing, later = (scheduler.submit_in_background(partial(int, text)) for text in "x7")
    assert (answer(scheduler, failing), answer(scheduler, later)) == (None, 7)
    assert run(scheduler, partial(abs, -3)) == 3


def test_inline_a_background_job_waits_until_it_is_hurried():
    inline = Scheduler(inline=True)
    ticket = inline.submit_in_background(partial(abs, -3))
    inline.poll()
    assert not ticket.done
    inline.hurry(ticket)
    assert ticket.result == 3
