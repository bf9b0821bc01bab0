import pytest

from presi_desktop.career.career import CareerProgress, Star, career_match
from presi_desktop.career.rewards import REWARDS, STAR, locked
from presi_desktop.career.venues import VENUES
from presi_desktop.rules import HUMAN, Seat
from presi_desktop.storage.history import origins
from presi_desktop.storage.history.marks import Mark
from presi_desktop.storage.portraits import PARTS, READY_MADE, ready_made
from presi_desktop.storage.settings.preferences import PREFERENCES
from presi_desktop.text.rule_cards import rule_card, twists
from presi_desktop.text.terms import USUAL_TERMS
from tests.career.playing import catch_up, profile, store

ANA, KITCHEN = Seat("Ana", HUMAN), VENUES[0]


def test_each_table_has_one_new_rule_and_can_be_reached():
    seen = set()
    for index, table in enumerate(VENUES):
        assert {each.option for each in twists(table.rules, USUAL_TERMS)} - seen <= {table.rule}
        assert table.rule not in seen and rule_card(table.rules, table.rule, USUAL_TERMS).picture
        seen.add(table.rule)
        assert 3 <= table.rules.max_rounds <= 5 and career_match(table, ANA).players >= 3
        assert table.stars_to_open <= 2 * index  # Nobody needs a goal to get on.
    assert len({table.preset for table in VENUES}) == len(VENUES) == 12


@pytest.mark.parametrize(
    ("assisted_from", "stars"), [(None, set(Star)), (3, {Star.WIN, Star.GOAL})]
)
def test_stars_are_earned_and_outlive_their_match(history, assisted_from, stars):
    match = career_match(KITCHEN, ANA, seed=1)
    saver = store(history, match, origins.of_career(KITCHEN.key), assisted_from)
    assert match.winner == 0
    catch_up(history)
    history.delete(saver.id)
    progress = CareerProgress.of(history, profile(history))
    assert {star for star in Star if progress.has(KITCHEN, star)} == stars
    assert progress.next_venue is VENUES[1] and not progress.is_open(VENUES[3])


@pytest.mark.parametrize("venue", VENUES[1:], ids=lambda venue: venue.key)
def test_a_venue_opens_with_exactly_the_stars_that_it_asks_for(venue):
    stars = [str(number) for number in range(venue.stars_to_open)]
    assert CareerProgress(frozenset(stars)).is_open(venue)
    assert not CareerProgress(frozenset(stars[1:])).is_open(venue)


def test_the_same_match_outside_the_career_earns_no_star(history):
    store(history, career_match(KITCHEN, ANA, seed=1))
    catch_up(history)
    assert CareerProgress.of(history, profile(history)).total == 0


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
