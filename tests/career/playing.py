"""Stored matches for the tests of progress. Bots make the people's moves."""

from dataclasses import replace
from types import SimpleNamespace

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.roster import seating
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.career.catching_up import CatchingUp
from presi_desktop.career.offers import tables_on_offer
from presi_desktop.career.run import Result, Run
from presi_desktop.rules import HUMAN, Match, Rules, Seat


def ordinary(seed, name="Ana", level="easy", rounds=3):
    seats = (Seat(name, HUMAN), *seating([level] * 3))
    return Match(Rules(target_points=0, max_rounds=rounds), 4, seed, seats)


def store(history, match, origin="", assisted_from=None, rounds=99, level="hard"):
    saver = history.begin(match, "el_presi", origin=origin)
    bots = [make_bot(level if who.is_human else who.role, 1) for who in match.seats]
    while match.winner is None and len(match.standing.results) < rounds:
        match.deal()
        saver.save(match, assisted=len(match.standing.results) + 1 == assisted_from)
        play_round(match, bots)
        saver.save(match)
    return saver


def catch_up(history):
    work = CatchingUp(history, Scheduler(inline=True))
    work.update()
    while not work.done:
        work.update()
    return work.found


def profile(history, name="Ana"):
    return next(each.id for each in history.profiles() if each.name == name)


def break_bots(monkeypatch, broken):
    """At the table, the bots of that level raise."""

    def made(level, *arguments):
        bot = make_bot(level, *arguments)
        return SimpleNamespace(choose=lambda view: 1 / 0) if level == broken else bot

    monkeypatch.setattr("presi_desktop.bots.levels.make_bot", made)


def result_of(place, rounds=1):
    """The player takes that place in every round."""
    order = [1, 2, 3]
    order.insert(place, 0)
    return Result((tuple(order),) * rounds, order[0])


def run_after(number, places):
    """A run that took the first table each time, and made no promise."""
    run = Run(f"run{number}-{len(places)}", number)
    for place in places:
        if not run.is_over:
            stop = tables_on_offer(run)[0]
            run = replace(run.sit(stop).settle(result_of(place, stop.venue.rounds)), picks=0)
    return run


def kitchen_match(player, seed=1):
    """As the career of version 1 dealt it, with the origin "career/kitchen"."""
    rules = Rules.preset("basic", min_players=3, target_points=0, max_rounds=3)
    return Match(rules, 3, seed, (player, Seat("Poppy", "random"), Seat("Benny", "random")))
