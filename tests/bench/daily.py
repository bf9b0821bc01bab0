"""The medals that each level earns in the daily deal, as docs/dev/measurements.md gives them.

python -m tests.bench.daily [DAYS]
"""

import sys
import time
from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from statistics import median

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.career.daily import Day, DayResult, Medal
from presi_desktop.career.expert_games import expert_record, play_day

FIRST = date(2027, 1, 1)


def medals(days):
    experts, seconds = {}, []
    for day in days:
        start = time.process_time()
        experts[day] = DayResult.of(play_day(day))
        seconds.append(time.process_time() - start)
    print(f"Expert's game takes {median(seconds):.1f} s of CPU, and {max(seconds):.1f} at most.")
    print("| Player | Gold | Silver | Bronze | None |")
    for level in ("greedy", "easy", "normal", "hard"):
        won = Counter(Day(DayResult.of(play_day(day, level)), experts[day]).medal for day in days)
        shares = (f"{won[medal] / len(days):.0%}" for medal in (*Medal, None))
        print(f"| {level} | {' | '.join(shares)} |", flush=True)


def waits(with_expert):
    """The milliseconds until each of 100 moves of Hard's is answered."""
    view, found = play_day(FIRST, "normal").until(0, 4), []
    with closing(Scheduler()) as scheduler:
        for day in range(9 * with_expert):
            scheduler.submit_in_background(partial(expert_record, FIRST + timedelta(day)))
        for seed in range(101):
            start, ticket = time.perf_counter(), scheduler.ask("hard", seed, view.view(view.turn))
            while not ticket.done:
                time.sleep(0.001)
                scheduler.poll()
            found.append(1000 * (time.perf_counter() - start))
            time.sleep(0.05)
    return found[1:]  # The first waits for the worker to start.


def main(days="100"):
    for with_expert in (False, True):
        found, when = waits(with_expert), "while Expert plays" if with_expert else "alone"
        print(f"A rival's move {when}: {median(found):.0f} ms, and {max(found):.0f} at most.")
    medals([FIRST + timedelta(number) for number in range(int(days))])


if __name__ == "__main__":
    main(*sys.argv[1:])
