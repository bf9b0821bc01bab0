"""Conceding, restarting and one more round, and what each leaves in the history."""

from datetime import date

import pytest

from presi_desktop.career.daily import daily_match
from presi_desktop.career.stars import stars_of
from presi_desktop.rules import Seat
from presi_desktop.rules.table_changes import Finished
from presi_desktop.storage import stats
from presi_desktop.storage.history import origins
from presi_desktop.table import Act, Interlude, Reply
from presi_desktop.table.modes import PracticeMode
from tests.career.playing import catch_up, kitchen_match, profile
from tests.table.guests import Guests, come_back, match_of, sit

ANA = Seat("Ana", "human")
ENDINGS = {Act.CONCEDE, Act.RESTART, Act.ONE_MORE_ROUND}
WINNING = "3C | 4C 5C | 6C 7C"


def figures(history):
    past = stats.past_matches(history, profile(history, "Friend 0"))
    return stats.figures(past, stats.Filter())


def rated(history):
    catch_up(history)
    return history.progress.rated_rounds(profile(history, "Friend 0"), 99)


@pytest.mark.parametrize(
    "end", [lambda table: table.do(Act.CONCEDE), lambda table: table.restart()]
)
def test_giving_up_a_bad_hand_is_a_lost_round_and_a_lost_match(history, end):
    guests = sit(match_of(), history)
    end(guests.table)
    assert guests.state.interlude is Interlude.RESULT and not ENDINGS & set(guests.state.offers)
    assert history.to_continue() == [] and history.entries(1)[0].places[0] == 2
    assert (figures(history).matches, figures(history).rounds) == ((0, 1), (0, 1))
    assert rated(history) == [(["normal", "normal"], [])]


def test_a_restart_has_the_same_table_and_rules_and_a_deal_that_nobody_knows(history):
    guests = sit(match_of(max_rounds=3, passing="locks", seed=-5), history, origins.KNOWN)
    match, origin = guests.table.restart()
    assert (match.seats, match.rules) == (guests.session.seats, guests.session.agreed_rules)
    assert match.seed != -5 and origin == ""


def test_friends_cannot_concede_and_their_restart_crowns_nobody(history):
    guests = sit(match_of("human human normal", WINNING), history, origins.OPEN_HANDS)
    guests.play_until(lambda state: state.interlude)
    assert guests.table.do(Act.CONCEDE) is Reply.REFUSED
    assert guests.table.restart()[1] == origins.OPEN_HANDS
    assert not history.entries(1)[0].finished


def test_a_leader_who_concedes_a_career_match_earns_no_star_for_winning(history):
    match = kitchen_match(ANA)
    match.deal(["3C", *(f"{rank}D {rank + 1}H" for rank in range(4, 3 + match.players))])
    guests = sit(match, history, "career/kitchen")
    guests.play_until(lambda state: state.interlude)
    assert Act.RESTART not in guests.state.offers
    guests.do(Act.CONCEDE)
    catch_up(history)
    assert match.scores[0] == max(match.scores)
    assert stars_of(history, profile(history)) == {"kitchen/goal"}


def test_a_daily_deal_and_practice_have_only_their_own_end(history):
    day = date(2030, 1, 1)
    daily = sit(daily_match(day, ANA), history, origins.of_daily(day))
    for guests in (daily, Guests(PracticeMode(match_of(max_rounds=1)))):
        assert not ENDINGS & set(guests.state.offers)
        guests.finish()
        assert not ENDINGS & set(guests.state.offers)


def test_a_career_match_has_no_extra_round(history):
    guests = sit(match_of(hands=WINNING, max_rounds=1), history, "career/kitchen")
    guests.finish()
    assert guests.table.do(Act.ONE_MORE_ROUND) is Reply.REFUSED


def test_one_more_round_can_be_continued_is_rated_and_counts_the_match_once(history):
    guests = sit(match_of(hands=WINNING, max_rounds=1), history)
    guests.finish()
    assert figures(history).matches == (1, 1) and len(rated(history)) == 1
    guests.do(Act.ONE_MORE_ROUND)
    assert guests.state.in_round and guests.state.public.standing.last_round
    guests = come_back(history)
    guests.finish()
    won = guests.state.public.standing.winner == 0
    assert figures(history).matches == (won, 1) and len(rated(history)) == 2
    assert history.count() == 1 and guests.state.allows(Act.ONE_MORE_ROUND)


def test_the_deal_number_on_the_podium_does_not_give_friends_the_extra_round(history):
    guests = sit(match_of("human human normal", WINNING, seed=7, max_rounds=1), history)
    guests.finish()
    assert guests.session.deal_number == 7
    guests.do(Act.ONE_MORE_ROUND)
    assert guests.session.deal_number is None and history.entries(1)[0].seed != 7


def test_one_more_round_is_not_the_round_that_finishing_dropped(history):
    guests = sit(match_of(hands=WINNING), history)
    guests.play_until(lambda state: state.allows(Act.GO_ON))
    guests.do(Act.GO_ON)
    seen = guests.state.view.dealt
    guests.table.change(Finished())
    guests.do(Act.ONE_MORE_ROUND)
    assert guests.state.view.dealt != seen
