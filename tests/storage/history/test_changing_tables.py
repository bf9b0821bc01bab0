"""Matches whose seats change hands, in the database and in the statistics."""

from collections import Counter
from random import Random

import pytest

from presi_desktop.rules import Match, Seat
from presi_desktop.rules.attendance import Attendance
from presi_desktop.storage import stats
from tests.random_play import changing_steps
from tests.rules.tables import after, wins
from tests.storage.history.playing import new_match, play


def figures(history):
    return {
        profile.name: stats.figures(stats.past_matches(history, profile.id), stats.Filter())
        for profile in history.profiles()
    }


@pytest.mark.parametrize("seed", range(8))
def test_each_round_is_credited_to_whoever_played_it(window, seed):
    history, match = window(), new_match("Ana", "Ben", rounds=6)
    saver = history.begin(match, "El Presi")
    for _ in changing_steps(Random(seed), match):
        saver.save(match)
    later, attendance = window(), Attendance.of(match.record())
    (entry,) = later.entries(9)
    assert later.record(entry.id) == match.record()
    assert (entry.seats, list(entry.scores), entry.winner) == (
        match.seats,
        match.scores,
        match.winner,
    )
    played, won = Counter(), Counter()
    for number, result in enumerate(match.standing.results, 1):
        seats = attendance.seats_in(number)
        played.update(who.name for who in seats if who.is_human)
        won[seats[result.places[0]].name] += seats[result.places[0]].is_human
    assert {name: each.rounds for name, each in figures(later).items() if each.rounds.of} == {
        name: (won[name], count) for name, count in played.items()
    }


def test_a_latecomer_follows_a_rename_and_can_be_merged_with_their_misspelling(window):
    history, match = window(), new_match("Anna")
    saver = history.begin(match, "El Presi")
    play(match, saver, 3)
    match.replace_seat(0, Seat("Ana", "human"))
    play(match, saver)
    ana, anna = history.profiles()
    history.rename_profile(ana.id, "Anita")
    history.merge_profile(anna.id, ana.id)
    assert Match.from_record(history.record(saver.id)).seats[0].name == "Anita"
    assert (figures(history)["Anita"].rounds.of, figures(history)["Anita"].matches.of) == (2, 1)


def test_a_match_is_won_by_everybody_who_shared_the_winning_seat(window):
    history, match = window(), wins(0, max_rounds=2)
    for name in ("Ana", "Eve"):
        match.replace_seat(0, Seat(name, "human"))
        match.deal(["3C", "4C", "5C"])
        after(match, "play 3C", "play 4C")
    history.begin(match, "El Presi")
    assert match.winner == 0
    assert {name: each.matches for name, each in figures(history).items()} == {
        "Ana": (1, 1),
        "Eve": (1, 1),
    }


def test_no_two_new_profiles_are_alike(window):
    history = window()
    history.begin(new_match("Ana", "Ben", "Cy"), "El Presi")
    for number in range(60):
        history.create_profile(f"Guest {number}")
    assert len({profile.portrait for profile in history.profiles()}) == 63
