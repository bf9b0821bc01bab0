"""A run for President, with no window."""

from dataclasses import replace
from random import Random

import pytest

from presi_desktop.career.campaign import Campaign, HeadToHead, origin_of
from presi_desktop.career.incumbents import INCUMBENTS
from presi_desktop.career.offers import incumbent_of, promises_on_offer, tables_on_offer
from presi_desktop.career.promises import PROMISES, Perk
from presi_desktop.career.rating import rating_of
from presi_desktop.career.run import MOST_PROMISES, NUMBERS, START, STOPS, Prize, Run
from presi_desktop.career.stars import stars_of
from presi_desktop.career.venues import VENUES
from presi_desktop.rules import HUMAN, Seat
from presi_desktop.rules.idle import idle_sentence
from presi_desktop.storage import stats
from presi_desktop.storage.history.marks import RUN, Mark
from presi_desktop.text.campaign import story
from tests.career.playing import catch_up, result_of, run_after, store

ANA = Seat("Ana", HUMAN)


def random_run(seed):
    """Each state of a run of random choices and mostly good results."""
    rng = Random(seed)
    run = Run.begin("key", rng.randrange(4 * NUMBERS))
    while not run.is_over:
        yield run
        if run.picks:
            key = rng.choice(promises_on_offer(run))
            full = len(run.promises) == MOST_PROMISES
            dropped = rng.choice(run.promises) if full else ""
            run = run.take(key, dropped) if run.can_afford(key) else run.decline()
        else:
            stop = rng.choice(tables_on_offer(run))
            yield (run := run.sit(stop))
            run = run.settle(result_of(rng.choice([0, 0, 0, 1, 2, 3]), stop.venue.rounds))
    yield run


@pytest.fixture
def ana(history):
    return history.create_profile("Ana").id


def seat(history, ana, number=100007):
    """A stored run that sits at its first table, and its match."""
    run = Run("key", number)
    run = run.sit(tables_on_offer(run)[0])
    Campaign(history, ana).keep(run)
    return run, run.match_at(run.seated, ANA)


@pytest.mark.parametrize("seed", range(40))
def test_every_step_of_a_run_is_sound_and_is_stored_whole(history, ana, seed):
    for run in random_run(seed):
        assert 0 <= run.support <= 100 and len(set(run.promises)) == len(run.promises) <= 5
        if run.picks:
            offered = promises_on_offer(run)
            assert len(set(offered) - set(run.promises)) == 3 + run.has(Perk.THINK_TANK)
        for stop in [] if run.is_over else tables_on_offer(run):
            assert len({who.name for who in stop.rivals}) == 3
            assert {who.role for who in stop.rivals} <= {"easy", "normal", "hard"}
            assert run.match_at(stop, ANA).seed == run.match_at(stop, ANA).seed
        if seed < 4:
            Campaign(history, ana).keep(run)
            assert Campaign(history, ana).runs == [run]
    assert len({visit.stop.venue for visit in run.visits}) == len(run.visits) and story(run)


def test_the_rules_have_room_for_the_most_sentences():
    wordiest = sorted(PROMISES, key=lambda key: -len(PROMISES[key].sentences(0)))[:MOST_PROMISES]
    for number in range(3 * NUMBERS, 3 * NUMBERS + 30):
        run = replace(run_after(number, [0] * (STOPS - 1)), promises=tuple(wordiest))
        assert len(run.rules_at(tables_on_offer(run)[0]).sentences) > 15


def test_every_promise_and_law_can_come_up_in_the_plain_game():
    stop = replace(tables_on_offer(Run("", 1))[0], rival_promises=())
    for name in INCUMBENTS:
        assert not any(
            idle_sentence(VENUES[0].rules, s) for s in replace(stop, incumbent=name).laws
        )
    for promise in PROMISES.values():
        assert not any(idle_sentence(VENUES[0].rules, each) for each in promise.sentences(0))


def test_a_first_run_meets_its_rules_one_at_a_time():
    run = Run.begin("", 4321)
    assert not run.picks and not any(run.rules_at(s).sentences for s in tables_on_offer(run))
    assert tables_on_offer(run)[0].venue is VENUES[0]
    assert Run.begin("", 104321).picks == 1


def test_the_incumbent_who_is_announced_is_the_one_who_is_met():
    for number in range(100000, 100010):
        won = run_after(number, [0] * STOPS)
        met = [visit.stop.incumbent for visit in won.visits if visit.stop.incumbent]
        assert met == [incumbent_of(Run("", number), district).name for district in range(3)]
        assert won.is_won and len(set(met)) == 3 and won.visits[-1].stop.venue is VENUES[-1]


def test_a_run_ends_with_its_support_or_short_of_a_majority():
    lost = run_after(100001, [3] * STOPS)
    assert lost.is_over and not lost.is_won and lost.support == 0 and len(lost.visits) < 4
    short = run_after(100001, [0] * (STOPS - 1))
    short = replace(short, support=100).sit(tables_on_offer(short)[0]).settle(result_of(3, 2))
    assert short.is_over and short.support == 40 and not short.is_won


def test_perks_and_prizes_do_what_they_say():
    run = Run("", 100001, promises=(Perk.BANDWAGON, Perk.SPIN_DOCTOR, Perk.INSIDER))
    assert run.swings == (15, 0, 0, -5) and len(tables_on_offer(run)) == 3
    stop = tables_on_offer(run)[0]
    assert run.sit(stop).settle(result_of(0)).support == START + 15 + 5
    assert run.sit(replace(stop, prize=Prize.TWO_PROMISES)).settle(result_of(0)).picks == 2
    rare = run.sit(replace(stop, prize=Prize.RARE))
    assert all(PROMISES[key].rare for key in promises_on_offer(rare.settle(result_of(0)))[:2])
    saved = Run("", 100001, support=5, promises=(Perk.SECOND_CHANCE,)).sit(stop)
    saved = saved.settle(result_of(3))
    assert (saved.support, saved.promises, saved.is_over) == (10, (), False)


def test_somebody_who_won_comes_back_until_they_are_beaten(history, ana):
    run = run_after(100001, [1])
    winner = run.visits[0].stop.rivals[0].name
    assert winner in [who.name for who in tables_on_offer(run)[0].rivals]
    assert not tables_on_offer(run_after(100001, [1, 0, 0]))[0].returning
    campaign = Campaign(history, ana)
    campaign.keep(run.resign())
    assert campaign.head_to_head(winner) == HeadToHead(0, run.visits[0].stop.venue.rounds)
    campaign.begin(100002)
    assert tables_on_offer(campaign.current)[0].returning == winner


def test_a_table_counts_once_and_stays_out_of_the_rating_and_statistics(history, ana):
    run, match = seat(history, ana)
    store(history, match, origin_of(run))
    after = Campaign(history, ana).current
    assert after.visits[0].result.places == tuple(r.places.index(0) for r in match.standing.results)
    history.delete(history.entries(1)[0].id)
    assert Campaign(history, ana).current == after and not catch_up(history)
    assert (f"{run.seated.venue_key}/win" in stars_of(history, ana)) == (match.winner == 0)
    assert not rating_of(history, ana).trend


def test_a_run_is_no_part_of_the_statistics(history, ana):
    run, match = seat(history, ana)
    store(history, match, origin_of(run))
    assert not stats.past_matches(history, ana).begun


def test_a_table_that_is_conceded_or_deleted_is_lost(history, ana):
    run, match = seat(history, ana)
    match.deal()
    saver = history.begin(match, "", origin=origin_of(run))
    campaign = Campaign(history, ana)
    assert campaign.match_to_continue(campaign.current) == saver.id
    match.concede(0)
    saver.save(match)
    lost = (3,) * run.seated.venue.rounds
    assert Campaign(history, ana).current.visits[0].result.places == lost
    other = replace(run, key="other")
    assert campaign.match_to_continue(other) is None
    assert campaign.without_table(other).visits[0].result.places == lost


def test_a_win_opens_the_next_stakes(history, ana):
    campaign = Campaign(history, ana)
    assert campaign.open_stakes == 1 and campaign.new_number(1) < NUMBERS
    for stakes, then_open in (0, 2), (2, 3), (3, 3):
        campaign.keep(run_after(stakes * NUMBERS, [0] * STOPS))
        assert campaign.open_stakes == then_open == campaign.new_number(then_open) // NUMBERS


@pytest.mark.parametrize("text", ["", "[]", '{"visits": []}', '{"visits": [1], "promises": []}'])
def test_a_run_that_cannot_be_read_is_left_out(history, ana, text):
    history.progress.set_mark(ana, Mark(RUN, "key", 0, text))
    assert Campaign(history, ana).runs == []


def test_no_law_forbids_the_matching_that_the_campus_is_about():
    first = {incumbent_of(Run("", number), 0) for number in range(100)}
    assert len(first) == 5 and not any("matching seat0: never" in each.law for each in first)
