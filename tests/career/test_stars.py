import pytest

from presi_desktop.career.rewards import REWARDS, STAR, locked
from presi_desktop.career.stars import Star, star_key, stars_of
from presi_desktop.career.venues import VENUES
from presi_desktop.rules import HUMAN, Seat
from presi_desktop.storage.history.marks import Mark
from presi_desktop.storage.portraits import PARTS, READY_MADE, ready_made
from presi_desktop.storage.settings.preferences import PREFERENCES
from presi_desktop.text.rule_cards import rule_card, twists
from presi_desktop.text.terms import USUAL_TERMS
from tests.career.playing import catch_up, kitchen_match, profile, store

ANA, KITCHEN = Seat("Ana", HUMAN), VENUES[0]


def test_each_venue_has_one_rule_of_its_own():
    for venue in VENUES:
        assert {each.option for each in twists(venue.rules, USUAL_TERMS)} <= {venue.rule}
        assert rule_card(venue.rules, venue.rule, USUAL_TERMS).picture
    assert len({(venue.rule, venue.value) for venue in VENUES}) == len(VENUES) == 12


@pytest.mark.parametrize(
    ("assisted_from", "stars"), [(None, set(Star)), (3, {Star.WIN, Star.GOAL})]
)
def test_a_match_of_the_old_career_earns_stars_that_outlive_it(history, assisted_from, stars):
    match = kitchen_match(ANA)
    saver = store(history, match, "career/kitchen", assisted_from)
    assert match.winner == 0
    catch_up(history)
    history.delete(saver.id)
    assert stars_of(history, profile(history)) == {star_key(KITCHEN, star) for star in stars}


def test_the_same_match_outside_the_career_earns_no_star(history):
    store(history, kitchen_match(ANA))
    catch_up(history)
    assert not stars_of(history, profile(history))


def test_rewards_are_new_things_and_open_at_their_stars(history):
    ana = history.create_profile("Ana").id
    assert len(locked(history, ana)) == len(REWARDS)
    for number in range(REWARDS[1].stars):
        history.progress.set_mark(ana, Mark(STAR, str(number), 0))
    assert set(locked(history, ana)) == {(each.field, each.value) for each in REWARDS[2:]}
    free = {"green", "blue", "red", "slate", "crimson", "navy", "emerald", "onyx"}
    free |= {part for n in range(READY_MADE) for part in ready_made(n).to_text().split('"')}
    for _stars, field, value in REWARDS:
        assert value in (PARTS.get(field) or PREFERENCES[field].values) and value not in free
