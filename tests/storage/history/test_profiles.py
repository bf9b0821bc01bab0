import pytest

from presi_desktop.rules import Problem
from presi_desktop.storage import stats
from presi_desktop.table.new_matches import practice_match
from presi_desktop.text import set_language
from tests.storage.history.playing import started


def names(history):
    return [profile.name for profile in history.profiles()]


def figures(history, name):
    (profile,) = (each for each in history.profiles() if each.name == name)
    return stats.figures(stats.past_matches(history, profile.id), stats.Filter())


@pytest.mark.parametrize("languages", [("en", "es"), ("es", "en")])
def test_the_unnamed_player_has_one_profile_in_every_language(window, languages):
    history = window()
    for language in languages:
        set_language(language)
        started(history, "", steps=1000)
    shown = {"en": "Player 1", "es": "Jugador 1"}[language]
    started(history, shown, steps=1000)  # as when it is picked from the list
    assert names(history) == [shown]
    assert figures(history, shown).matches.of == 3
    assert {entry.seats[0].name for entry in history.entries(9)} == {shown}


def test_two_that_an_earlier_version_made_are_told_apart_and_can_be_merged(window):
    history = window()
    for name in ("Ana", "Ben"):
        started(history, name, steps=1000)
    rename = "UPDATE profiles SET name = ?1, key = lower(?1) WHERE id = ?2"
    history.query(rename, ["Player 1", 1])
    history.query(rename, ["Jugador 1", 2])
    assert names(history) == ["Jugador 1", "Player 1"]
    history.merge_profile(2, 1)
    assert names(history) == ["Player 1"]
    assert figures(history, "Player 1").matches.of == 2


def test_merging_moves_the_matches_and_the_head_to_head(window):
    history = window()
    started(history, "Ana", "Cy", steps=1000)
    started(history, "Anna", "Cy", steps=1000)
    ana, anna, cy = history.profiles()
    history.merge_profile(anna.id, ana.id)
    assert names(history) == ["Ana", "Cy"]
    assert figures(history, "Ana").rounds.of == 4
    people = [rival for rival in figures(history, "Cy").rivals if not rival.is_bot]
    assert [(rival.name, rival.ahead.of) for rival in people] == [("Ana", 4)]
    for old, new, why in ((cy, ana, "each other"), (ana, ana, "different"), (anna, ana, "exist")):
        with pytest.raises(Problem, match=why):
            history.merge_profile(old.id, new.id)


def test_practice_in_a_bots_seat_makes_no_profile(window):
    history = window()
    match, _ = started(history, steps=1000)
    history.begin(practice_match(match, 1, 3, seat=1), "", practice=True)
    assert names(history) == ["Ana"]
    assert history.to_continue()[0].seats[1].is_human
