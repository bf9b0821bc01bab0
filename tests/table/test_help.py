"""Hints and undo, and whom and what they count against."""

from datetime import date

import pytest

from presi_desktop.career.rating import rating_of
from presi_desktop.career.stars import Star, star_key, stars_of
from presi_desktop.career.venues import VENUES
from presi_desktop.rules import Seat
from presi_desktop.rules.table_changes import SeatReplaced
from presi_desktop.storage.history import origins
from presi_desktop.storage.history.notes import Notes
from presi_desktop.storage.stats import Filter, figures, past_matches
from presi_desktop.table import Act, MatchMode, Obstacle, Reply
from presi_desktop.table.actions import Remark, Stake
from tests.career.playing import catch_up
from tests.storage.history.playing import resume
from tests.table.guests import Guests, come_back, match_of, sit

FORCED_WIN = "3C AC AD | KC | QC 4D"
THREE_ROUNDS = {"target_points": 0, "max_rounds": 3}
CAREER, DAILY = "career/kitchen", origins.of_daily(date(2027, 1, 2))


def rated_rounds(history):
    catch_up(history)
    return [len(rating_of(history, each.id).trend) for each in history.profiles()]


def has_a_choice(state, seat, rounds):
    in_round = len(state.public.standing.results) == rounds and state.view.seat == seat
    return in_round and state.allows(Act.HINT) and len(state.picking.plays) > 1


def test_a_hint_counts_only_against_its_own_person_and_round(history):
    guests = sit(match_of("human human normal", **THREE_ROUNDS), history)
    guests.play_until(lambda state: has_a_choice(state, seat=1, rounds=1))
    guests.do(Act.HINT)
    guests.do(Act.HINT)
    assert guests.table.take_news().count(Remark.ROUND_ASSISTED) == 1
    come_back(history).finish()
    assert rated_rounds(history) == [3, 2]
    assert history.entries(1)[0].assisted
    unassisted = [
        figures(past_matches(history, each.id), Filter(unassisted=True))
        for each in history.profiles()
    ]
    assert [each.matches[1] for each in unassisted] == [1, 0]


def test_a_match_that_was_assisted_in_an_older_version_stays_so_for_everybody(history):
    guests = sit(match := match_of("human human normal", **THREE_ROUNDS), history)
    guests.play_until(lambda state: has_a_choice(state, seat=0, rounds=1))
    resume(history, history.entries(1)[0].id).saver.save(match, assisted=True)
    guests = come_back(history)
    guests.play_until(lambda state: has_a_choice(state, seat=1, rounds=2))
    guests.do(Act.HINT)
    guests.finish()
    assert rated_rounds(history) == [1, 1]


def test_a_hint_where_there_is_one_move_costs_nothing(history):
    guests = sit(match_of(hands="3C | KC | QC 4D"), history, CAREER)
    assert guests.do(Act.HINT) is Reply.DONE
    assert guests.state.hint and not history.entries(1)[0].assisted


def test_nor_does_undoing_a_move_that_nobody_has_answered(history):
    guests = sit(match_of(hands=FORCED_WIN), history, CAREER, speed="normal")
    guests.move("play 3C")
    assert guests.do(Act.UNDO) is Reply.DONE
    assert guests.moves == [] and not history.entries(1)[0].assisted


@pytest.mark.parametrize(("origin", "stake"), [(CAREER, Stake.STAR), (DAILY, Stake.DAILY_RESULT)])
@pytest.mark.parametrize("act", [Act.HINT, Act.UNDO])
def test_help_asks_first_where_more_is_at_stake(history, origin, stake, act):
    hands = "3C 5C KC AC | 4D 4H 6D | 7D 8D 9D"
    guests = sit(match_of(hands=hands), history, origin, always_hint=True)
    guests.wait(1)
    guests.move("play 3C")
    guests.wait_for(lambda state: state.picking.on_turn)
    before = guests.moves
    assert guests.do(act) is Reply.QUERIED and guests.table.take_news() == [stake]
    assert guests.moves == before and not (guests.state.hint or history.entries(1)[0].assisted)
    guests.do(Act.ACCEPT_COST)
    assert guests.state.hint if act is Act.HINT else guests.moves == []
    assert history.entries(1)[0].assisted and guests.do(Act.HINT) is Reply.DONE


def test_a_star_that_is_won_already_is_not_at_stake(history):
    sit(match_of(hands=FORCED_WIN, max_rounds=1), history, CAREER)
    guests = come_back(history)
    for move in ("play AC AD", "play 3C"):
        guests.wait_for(lambda state: state.picking.on_turn)
        guests.move(move)
    guests.finish()
    catch_up(history)
    stars = stars_of(history, history.profiles()[0].id)
    assert star_key(VENUES[0], Star.UNASSISTED) in stars
    assert Guests(MatchMode(match_of(hands=FORCED_WIN), CAREER, stars)).do(Act.HINT) is Reply.DONE


def test_the_star_for_no_help_is_still_at_stake_when_the_other_two_are_won():
    stars = [star_key(VENUES[0], star) for star in (Star.WIN, Star.GOAL)]
    guests = Guests(MatchMode(match_of(hands=FORCED_WIN), CAREER, stars))
    assert guests.do(Act.HINT) is Reply.QUERIED


def test_a_hint_that_is_always_on_comes_unasked_and_goes_with_the_move(history):
    guests = sit(match_of(hands=FORCED_WIN), history, always_hint=True)
    guests.wait_for(lambda state: state.hint)
    assert guests.table.take_news() == [Remark.ROUND_ASSISTED]
    guests.move("play AC")
    assert guests.state.hint is None and history.entries(1)[0].assisted


def test_undo_goes_back_past_forced_passes_to_the_last_decision(history):
    hands = "3C 4C 5C | KC 6D 7D 8D | AC 6H 7H 8H"
    guests = sit(match_of(hands=hands), history, auto_pass=True, party="sips", party_rank="3")
    start = guests.state.view
    assert guests.state.offers[Act.UNDO] is Obstacle.NOTHING_TO_UNDO
    guests.move("play 3C")
    guests.wait_for(lambda _state: "0 pass" in guests.moves)
    guests.do(Act.UNDO)
    assert guests.state.view == start and not guests.state.allows(Act.UNDO)
    assert guests.session.notes.helped == ((0, 1),) and guests.session.tally == (0,)
    assert history.record(history.entries(1)[0].id).rounds[0].moves == ()


def test_undo_never_goes_back_past_a_change_of_the_table(history):
    guests = sit(match_of(hands="3C 5C KC AC | 4D 4H 6D | 7D 8D 9D"), history)
    guests.move("play 3C")
    guests.wait_for(lambda state: state.picking.on_turn and state.allows(Act.UNDO))
    guests.table.change(SeatReplaced(1, Seat("Late", "easy")))
    assert guests.state.offers[Act.UNDO] is Obstacle.NOTHING_TO_UNDO
    guests = come_back(history)
    before = guests.moves
    guests.move("play KC")
    guests.do(Act.UNDO)
    assert guests.moves == before and guests.state.offers[Act.UNDO] is Obstacle.NOTHING_TO_UNDO


def test_undo_never_goes_back_past_the_deal():
    guests = sit(match_of(hands=FORCED_WIN))
    guests.play_until(lambda state: state.interlude)
    guests.do(Act.GO_ON)
    guests.wait_for(lambda state: Act.UNDO in state.offers)
    assert guests.state.offers[Act.UNDO] is Obstacle.NOTHING_TO_UNDO


@pytest.mark.parametrize("damage", [7, [7], [[1]], [[-1, "x"]], [["skipped"] * 8], [[True, 1]]])
def test_damaged_notes_are_dropped(damage):
    damaged = {"helped": damage, "calls": damage, "looks": damage, "stand_in_rounds": [2]}
    assert Notes.from_document(damaged) == Notes(stand_in_rounds=(2,))
