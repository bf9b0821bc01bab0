"""How much skill and choices matter in the campaign, as docs/dev/measurements.md gives it.

python -m tests.bench.campaign runs [RUNS [PLAYER...]] | promises [ROUNDS [KEY...]] | laws [ROUNDS]
"""

import sys
from collections import Counter
from functools import partial
from random import Random
from statistics import fmean, quantiles

from presi_desktop.bots.arena import play_match
from presi_desktop.bots.pool import run_all
from presi_desktop.career.incumbents import INCUMBENTS
from presi_desktop.career.offers import promises_on_offer, tables_on_offer
from presi_desktop.career.promises import PROMISES
from presi_desktop.career.run import MOST_PROMISES, NUMBERS, SEATS, Result, Run
from presi_desktop.career.venues import PLAIN
from presi_desktop.rules import Kind, Match, Seat, events
from presi_desktop.rules.record import parse_line
from presi_desktop.table.recent import telling_sentences

# Each plays at a level, chooses promises well or at random, and has these stakes.
# All choose their tables at random.
PLAYERS = {
    "greedy": ("greedy", False, 1),
    "normal": ("normal", False, 1),
    "hard": ("hard", False, 1),
    "chooser": ("hard", True, 1),
    "chooser2": ("hard", True, 2),
    "chooser3": ("hard", True, 3),
    "first": ("normal", False, 0),
}
# Seconds at normal speed. The first two are the game's own, and the rest are guesses.
BOT_MOVE, MOMENT = 1.1, 0.85
OWN_PLAY, OWN_PASS, ROUND_END, CHOICE = 4.5, 1.5, 10, 15
# What the good chooser thinks that each is worth, in places: roughly what `promises` measures.
WORTH = {
    **dict.fromkeys(("queens", "handouts", "spring_clean", "tax_cut", "soapbox"), 0.25),
    **dict.fromkeys(("sevens", "nines", "red_tape", "leaflets", "bandwagon"), 0.3),
    **dict.fromkeys(("kings", "aces", "fast_track", "two_for_one", "spin_doctor"), 0.4),
    **dict.fromkeys(("jacks", "megaphone", "me_too", "filibuster", "loophole"), 0.5),
    **dict.fromkeys(("underdog", "buck", "running_mates", "opening_speech"), 0.7),
    **dict.fromkeys(("copycat", "gift_baskets", "grass_roots", "last_word"), 0.8),
    **dict.fromkeys(("open_door", "double_act"), 1.0),
}
PARTNER_WORTH = 0.15


def seconds(match):
    moves = [parse_line(line) for each in match.record().rounds for line in each.moves]
    own = (OWN_PASS if move.kind is Kind.PASS else OWN_PLAY for seat, move in moves if not seat)
    others = BOT_MOVE * sum(seat != 0 for seat, _move in moves)
    logs = (match.end_of(n + 1).view(None).log for n in range(match.rules.max_rounds))
    others += MOMENT * sum(len(telling_sentences(log, i)) for log in logs for i in range(len(log)))
    return sum(own) + others + ROUND_END * match.rules.max_rounds + 2 * CHOICE


def worth(keys):
    pairs = sum(partner in keys for key in keys for partner in PROMISES[key].partners)
    return sum(WORTH.get(key, 0.1) for key in keys) + PARTNER_WORTH * pairs


def pick(run, well, rng):
    drops = run.promises if len(run.promises) == MOST_PROMISES else [""]
    keys = filter(run.can_afford, promises_on_offer(run))
    ways = [run.take(key, dropped) for key in keys for dropped in drops]
    if well:
        return max([run.decline(), *ways], key=lambda way: worth(way.promises) + way.support / 100)
    return rng.choice(ways or [run.decline()])


def whole_run(player, index):
    """The run at its end, its seconds, and every promise that it made."""
    level, well, stakes = PLAYERS[player]
    run, rng = Run.begin("", stakes * NUMBERS + 20_000 + index), Random(index)
    time, made = 0, set()
    while not run.is_over:
        if run.picks:
            run = pick(run, well, rng)
            made |= set(run.promises)
        else:
            stop = rng.choice(tables_on_offer(run))
            played = play_match(run.match_at(stop, Seat("", level)))
            run, time = run.sit(stop).settle(Result.of(played)), time + seconds(played)
    return run, time, made


def runs(count="500", *players):
    for player in players or PLAYERS:
        found = run_all([partial(whole_run, player, index) for index in range(int(count))])
        won = [each for each in found if each[0].is_won]
        stops = fmean(len(run.visits) for run, *_ in found)
        print(
            f"{player}: wins {len(won) / len(found):.1%} of {len(found)}, {stops:.1f} tables a run"
        )
        if len(won) > 1:
            cuts = quantiles((time / 60 for _run, time, _made in won), n=20)
            key, times = Counter(key for *_, made in won for key in made).most_common(1)[0]
            print(
                f"  a won run: {cuts[9]:.0f} minutes, nine in ten {cuts[0]:.0f} to {cuts[-1]:.0f}"
            )
            print(f"  most made: {key}, in {times / len(won):.0%} of won runs", flush=True)


def rounds_with(sentences, count):
    """Hard among Hards: its mean place, and in what share of rounds the first sentence came up."""
    rules = PLAIN.changed({"powers": "; ".join(map(str, sentences)) or "none", "max_rounds": 1})
    seats = (Seat("", "hard"),) * SEATS
    played = [play_match(Match(rules, SEATS, 50_000 + seed, seats)) for seed in range(count)]
    return fmean(each.standing.results[0].places.index(0) + 1 for each in played), [
        {s for e in each.view(0).log if isinstance(e, events.Played) for s in e.sentences}
        for each in played
    ]


def promises(count="1000", *keys):
    def measured(*held):
        return rounds_with([s for key in held for s in PROMISES[key].sentences(0)], int(count))

    places = {"": measured()[0]}
    for key in keys or [key for key, each in PROMISES.items() if each.rule]:
        promise = PROMISES[key]
        places[key], seen = measured(key)
        own = {each for each in promise.sentences(0) if each.effects[0] not in ("never", "foul")}
        line = (
            f"{key}: {places[''] - places[key]:+.2f}, in {fmean(bool(own & s) for s in seen):.0%}"
        )
        if promise.partners:
            partner = promise.partners[0]
            line += f"; {measured(partner)[0] - measured(partner, key)[0]:+.2f} beside {partner}"
        print(line, flush=True)


def laws(count="400"):
    plain = rounds_with([], int(count))[0]
    for each in INCUMBENTS.values():
        print(f"{each.name}: {plain - rounds_with([each.law], int(count))[0]:+.2f}", flush=True)


if __name__ == "__main__":
    {"runs": runs, "promises": promises, "laws": laws}[sys.argv[1]](*sys.argv[2:])
