"""Several people at one screen: the curtain, and taking a move back."""

import pytest

from presi_desktop.rules import HUMAN, PASS, Move, Seat, parse_cards
from presi_desktop.rules.table_changes import SeatReplaced
from presi_desktop.storage.history.origins import OPEN_HANDS
from presi_desktop.table import Act, Obstacle, Reply
from tests.table.guests import come_back, match_of, sit

HANDS = "4C 5C | 6C 7C | 8C 9C"


def friends(hands=HANDS, roles="human human human", history=None, rules=(), **preferences):
    return sit(match_of(roles, hands, **dict(rules)), history, **preferences)


def on_offer(guests):
    guests.wait(1)
    return set(filter(guests.state.allows, Act))


def test_the_curtain_comes_down_with_the_move_and_is_not_armed_at_once():
    guests = friends()
    guests.move("play 4C")
    assert guests.table.state.view.hand == () and guests.table.state.curtain.down
    guests.wait(0.3)
    assert guests.state.offers[Act.LIFT_CURTAIN] is Obstacle.TOO_SOON
    guests.lift()
    assert guests.state.view.hand == parse_cards("6C 7C")


@pytest.mark.parametrize("second", ["6C 7C", "AC AD"])
def test_the_curtain_offers_the_same_whatever_the_hand(second):
    guests = friends(f"KC 5C | {second} | 8C AH", auto_pass=True)
    guests.move("play KC")
    guests.wait(5)
    assert {Act.STAY_OUT, Act.PASS, Act.LIFT_CURTAIN} <= on_offer(guests)
    guests.do(Act.PASS)
    assert guests.moves == ["0 play KC", "1 pass"]


def test_auto_pass_gives_nothing_away():
    guests = friends("KC 5C | 6C 7C | 8C AH", auto_pass=True)
    guests.move("play KC")
    guests.lift()
    guests.wait(5)
    assert guests.moves == ["0 play KC"]


@pytest.mark.parametrize(
    ("rules", "offered"), [({"must_play": True}, set()), ({"passing": "locks"}, {Act.PASS})]
)
def test_it_offers_only_what_the_rules_allow(rules, offered):
    guests = friends("KC 5C | 6C 7C | 8C AH", rules=rules)
    guests.move("play KC")
    assert {Act.STAY_OUT, Act.PASS} & on_offer(guests) == offered


def test_staying_out_lasts_until_the_table_clears():
    guests = friends("3C 7D 4D | 5C 9D | 6C 8C 4H")
    guests.move("play 3C")
    guests.do(Act.STAY_OUT)
    guests.move("play 6C")
    guests.move("play 7D")
    guests.do(Act.PASS)
    assert guests.moves[1:] == ["1 pass", "2 play 6C", "0 play 7D", "1 pass", "2 pass"]
    guests.move("play 4D")
    guests.wait(1)
    assert guests.state.curtain.seat == 1


def test_nobody_is_asked_where_the_cards_shown_prove_that_nobody_can_answer():
    guests = friends("AC 5C | 6C 7C | 8C 9C")
    guests.move("play AC")
    guests.wait(1)
    assert guests.moves == ["0 play AC", "1 pass", "2 pass"]


def test_the_table_may_choose_to_pass_for_whoever_cannot_play():
    guests = friends("KC 5C | 6C 7C | 8C AC", pass_for_friends=True)
    guests.move("play KC")
    assert Act.TAKE_BACK not in on_offer(guests)  # That pass told the first player something.
    assert guests.moves == ["0 play KC", "1 pass"]


def test_no_bot_jumps_in_while_the_screen_is_changing_hands():
    hands = "3C 9D KD | 4D 8S QS | 3H 3D 3S | 5S 6H JH AS"
    guests = friends(hands, "human human normal human", rules={"complete_four": True})
    guests.move("play 3C")
    guests.wait(20)
    assert guests.moves == ["0 play 3C"]
    guests.lift()
    guests.wait_for(lambda state: state.curtain.seat == 3)  # The bot has jumped in, and gone out.


def test_a_move_can_be_taken_back_until_the_next_person_has_looked(history):
    guests = friends(history=history)
    guests.move("play 4C")
    guests.do(Act.TAKE_BACK)
    assert guests.moves == [] and guests.state.view.hand == ()
    assert not history.entries(1)[0].assisted
    guests.move("play 5C")
    guests.lift()
    assert not {Act.TAKE_BACK, Act.UNDO} & on_offer(guests)
    guests.do(Act.HIDE_CARDS)
    assert not {Act.TAKE_BACK, Act.UNDO} & on_offer(guests)


def test_also_long_after_a_bot_has_answered_but_then_it_is_help(history):
    guests = friends(roles="human normal human", history=history, speed="normal")
    guests.move("play 4C")
    guests.wait(60)
    assert len(guests.moves) == 2
    guests.do(Act.TAKE_BACK)
    assert guests.moves == [] and guests.session.notes.helped == ((0, 1),)


def test_taking_back_a_gift_is_help_since_its_cards_have_been_shown(history):
    guests = friends("4C 5C 5D | 6C 7C | 8C 9C", history=history, rules={"pass_rank": "4"})
    guests.move("play 4C")
    guests.move("give 5C")
    guests.do(Act.TAKE_BACK)
    assert guests.moves == ["0 play 4C"] and guests.session.notes.helped == ((0, 1),)


def test_when_a_friend_joins_later_deals_no_longer_follow_the_number_that_was_shown(history):
    alone, joined = (match_of(hands=HANDS, tribute=0) for _ in range(2))
    sit(alone).play_until(lambda state: state.in_round and state.public.standing.results)
    guests = sit(joined, history)
    guests.table.change(SeatReplaced(1, Seat("Eve", HUMAN)))
    come_back(history).play_until(lambda state: state.in_round and state.public.standing.results)
    stored = history.record(history.entries(1)[0].id)
    assert stored.rounds[1].deal != alone.record().rounds[1].deal


def test_a_look_out_of_turn_is_noted_and_outlasts_taking_back_and_continue(history):
    guests = friends(history=history)
    start = len(guests.state.public.log)
    guests.move("play 4C")
    for seat in (0, 0):
        guests.table.lend_screen(seat)
        guests.lift()
        guests.do(Act.RETURN_SCREEN)
    assert guests.state.looks == ((start + 1, 0),)
    guests.do(Act.TAKE_BACK)
    guests.lift()  # on turn
    guests = come_back(history)
    assert guests.state.looks == ((start, 0),)
    guests.play_until(lambda state: state.in_round and state.public.standing.results)
    assert guests.state.looks == ()


def test_asking_for_the_screen_and_thinking_better_of_it_is_no_look():
    guests = friends()
    guests.table.lend_screen(2)
    guests.do(Act.RETURN_SCREEN)
    assert guests.state.looks == ()


def test_passing_with_cards_picked_takes_a_second_press():
    guests, picked = friends(), parse_cards("6C")
    guests.move("play 4C")
    guests.lift()
    assert guests.table.move(PASS, picked) is Reply.QUERIED
    assert guests.state.queried == (PASS, picked)
    assert guests.table.move(PASS, picked) is Reply.DONE


def test_a_second_press_holds_for_one_turn_only():
    guests = sit(match_of(hands="3C KC 5C | 4D 6D 7D 8D | 5H 9H 10H JH"))
    picked, replies = parse_cards("KC"), []
    guests.move("play 3C")
    for _turn in range(2):
        guests.wait_for(lambda state: state.allows(Act.PASS))
        replies += [guests.table.move(PASS, picked) for _press in range(2)]
    assert replies == [Reply.QUERIED, Reply.DONE] * 2


def test_an_open_hand_takes_no_move_at_once_and_a_hasty_pass_twice(history):
    guests = sit(match_of("human human normal", HANDS), history, OPEN_HANDS)
    guests.move("play 4C")
    guests.wait(0.2)
    assert guests.state.view.seat == 1
    assert guests.table.move(Move.parse("play 6C")) is Reply.REFUSED
    assert [guests.move("pass"), guests.move("pass")] == [Reply.QUERIED, Reply.DONE]
