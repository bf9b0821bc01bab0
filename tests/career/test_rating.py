from random import Random

import pytest

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.career.rating import LANDMARKS, SCALE, Rating, rate, rating_of
from presi_desktop.rules import Seat
from presi_desktop.storage.history import origins
from presi_desktop.storage.history.marks import ROUND, Mark
from presi_desktop.storage.history.progress import RatedRound
from tests.career.playing import catch_up, ordinary, profile, store


def rated(history, name="Ana"):
    catch_up(history)
    return len(rating_of(history, profile(history, name)).trend)


def test_typed_seen_and_assisted_rounds_are_not_rated(history):
    store(history, ordinary(1))
    assert rated(history) == 3
    store(history, ordinary(2), origins.KNOWN)
    store(history, ordinary(1, rounds=4))  # Only its last deal is new.
    assert rated(history) == 4
    store(history, ordinary(3), assisted_from=3)
    assert rated(history) == 6
    store(history, ordinary(4, level="random"))
    store(history, ordinary(1, name="Ben"))
    assert (rated(history), rated(history, "Ben")) == (6, 3)


def test_a_round_in_which_a_seat_changed_hands_is_not_rated(history):
    saver = store(history, match := ordinary(1), rounds=2)
    match.deal()
    match.replace_seat(1, Seat("Late", "easy"))
    play_round(match, [make_bot("easy")] * 4)
    saver.save(match)
    assert (len(match.standing.results), rated(history)) == (3, 2)


def test_it_is_made_from_the_latest_rounds_in_the_order_of_play(history):
    ana, rounds = history.create_profile("Ana").id, [RatedRound([e], []) for e in LANDMARKS]
    for when, each in enumerate(rounds):
        history.progress.set_mark(ana, Mark(ROUND, str(when), when, each.to_text()))
    assert history.progress.rated_rounds(ana, 3) == rounds[-3:]


@pytest.mark.parametrize("true", [950, 1250, 1450])
def test_it_finds_a_known_strength_and_grows_surer(true):
    rng, rounds = Random(true), []
    for _ in range(300):
        levels = rng.choices(list(LANDMARKS), k=3)
        behind = [rng.random() < 1 / (1 + 2.718 ** ((LANDMARKS[e] - true) / SCALE)) for e in levels]
        sides = (
            [e for e, b in zip(levels, behind, strict=True) if b is side] for side in (False, True)
        )
        rounds.append(RatedRound(*sides))
    early, late = rate(rounds[:10]), rate(rounds)
    assert abs(late.value - true) < late.uncertainty < min(60, early.uncertainty / 2)


def test_it_suggests_the_next_level_only_when_fairly_sure():
    above = LANDMARKS["normal"] + 60
    assert Rating(above, 80, usual_level="normal").suggestion == "hard"
    assert Rating(above, 200, usual_level="normal").suggestion is None
    assert Rating(2000, 50, usual_level="expert").suggestion is None


def test_the_usual_level_is_the_one_met_lately():
    rounds = [RatedRound([], ["easy"] * 3)] * 60 + [RatedRound([], ["normal"] * 3)] * 15
    assert rate(rounds).usual_level == "normal"


def test_matched_rivals_have_about_the_same_rating():
    assert Rating(600, 50).rivals(3) == ("easy",) * 3
    assert Rating(LANDMARKS["hard"], 50).rivals(3) == ("hard",) * 3
    third = (2 * LANDMARKS["easy"] + LANDMARKS["normal"]) / 3
    assert Rating(third, 50).rivals(3) == ("easy", "easy", "normal")
