"""What the coach says beside a replay, and where her button leads."""

from dataclasses import replace

import pytest

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.coach import report
from presi_desktop.coach.report import Graded, Report
from presi_desktop.coach.review import Grade
from presi_desktop.rules import Move
from presi_desktop.scenes.home import wiring
from presi_desktop.scenes.looking_back import timeline
from presi_desktop.storage.history.notes import Notes
from presi_desktop.table.reviews import Reviews
from presi_desktop.table.seat_review import SeatReview, helped_in, nobody_helped, place_at
from presi_desktop.text.review import figures, findings, match_verdict, verdict
from tests.scenes.player import match_of

ACES_FIRST_WINS = "3C AC AD | KC | QC 4D"


@pytest.fixture
def spoilt():
    """Two rounds, each lost by leading the 3: at once, and after four moves."""
    match = match_of(hands=ACES_FIRST_WINS, tribute=0, vice_tribute=0, opener="first_seat")
    for _ in range(2):
        play_round(match, [make_bot("greedy")] * 3)
        match.deal(ACES_FIRST_WINS.split("|"))
    return match.until(2)


def reviewed(player, match, whole=False):
    wiring.watch(player.services, match)
    player.scene.open_review(whole)
    player.wait_for(lambda: player.scene.done)
    return player.scene


def test_it_opens_at_the_first_mistake_and_leads_to_the_verdict_and_back(player, spoilt):
    viewer = reviewed(player, spoilt)
    assert (viewer.round, viewer.move) == (2, 4)
    assert player.reads("A mistake You chose There was a better move")
    player.press("return")
    assert player.reads("A mistake You chose Better Nobody can stop you")
    assert {card.rank for card in viewer.stage.hand.look.pick.cards} == {14}
    player.click("show_me")
    assert player.reads("A sure thing")
    player.press("escape", "return")
    assert player.reads("played") and player.reads("better. I found 1 mistake.")
    assert not player.reads("You had help")
    player.press("return")
    assert viewer.move == 4
    player.click("figures")
    assert player.reads("Your choices Cost you") and player.reads("This move Cost you")


def test_any_seat_is_reviewed_and_one_with_no_mistake_opens_at_its_verdict(player, spoilt):
    viewer = reviewed(player, spoilt)
    player.click("seat")
    player.click("round")
    player.click("round")
    player.wait_for(lambda: viewer.done)
    assert player.reads(f"In {viewer.stage.names[1]}'s seat You came 1st")
    assert player.reads("I found no mistakes.") and "onward" not in player.controls


def test_a_press_anywhere_on_a_mark_goes_to_its_mistake(player, spoilt, monkeypatch):
    viewer, marks = reviewed(player, spoilt), []
    player.press("end")
    monkeypatch.setattr(timeline, "_draw_mark", lambda _ui, at, _size: marks.append(at))
    player.texts()
    ((x, y),) = marks
    player.click_at((x + 7, y))
    assert viewer.move == 4


def test_a_whole_match_has_a_verdict_and_leads_to_each_round(player, spoilt):
    viewer = reviewed(player, spoilt, whole=True)
    assert player.reads("I found 2 mistakes.")
    player.press("home", "right")
    assert player.controls["onward"].label == "Review round 2"
    player.press("return")
    player.wait_for(lambda: viewer.done)
    assert (viewer.whole, viewer.round, viewer.move) == (False, 2, 4)


@pytest.mark.parametrize(("keys", "move"), [((), 4), (("right",), 1)])
def test_it_can_be_stepped_through_while_the_coach_works(player, spoilt, monkeypatch, keys, move):
    with monkeypatch.context() as patch:
        patch.setattr(Reviews, "update", lambda _self: False)
        wiring.watch(player.services, spoilt)
        player.scene.open_review()
        player.press(*keys)
        assert player.reads("I am going through your moves") and not player.scene.done
    player.wait_for(lambda: player.scene.done)
    assert player.scene.move == move and player.reads("A mistake") == (not keys)


def test_a_review_that_fails_can_be_tried_again(player, spoilt, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(report, "grade_deal", lambda _view: None)
        viewer = reviewed(player, spoilt)
        assert player.reads("The review stopped early")
    player.click("onward")
    player.wait_for(lambda: viewer.review.reports)
    player.click("onward")
    assert player.reads("A mistake")


def test_leaving_stops_only_the_work_that_the_review_began(player, spoilt, monkeypatch):
    monkeypatch.setattr(Reviews, "update", lambda _self: False)
    reviews = Reviews(player.services.scheduler)
    reviews.request(spoilt, 2, 0)
    review = SeatReview(spoilt, reviews, nobody_helped)
    for seat in (0, 1, 2):
        review.turn_to(2, seat)
    assert [reviews.is_pending(2, seat) for seat in (0, 1, 2)] == [True, False, True]


@pytest.mark.parametrize(
    ("noted", "assisted", "expected"),
    [
        ((), False, [False, False, False]),
        (((0, 2),), True, [False, True, True]),
        (((1, 1),), True, [False, False, False]),
        ((), True, [True, True, True]),
    ],
)
def test_help_belongs_to_a_person_and_a_round(player, spoilt, noted, assisted, expected):
    helped = helped_in(Notes(helped=noted), assisted)
    review, found = SeatReview(spoilt, Reviews(player.services.scheduler), helped), []
    for number, whole in ((1, False), (2, False), (1, True)):
        review.turn_to(number, 0, whole)
        found.append(review.had_help)
    assert found == expected


@pytest.mark.parametrize("dealt", [1.2, 2.5, 3.8])
@pytest.mark.parametrize("place", [1, 2, 4])
@pytest.mark.parametrize("loss", [0.05, 0.9])
def test_the_verdict_finds_fault_exactly_where_there_is_a_mistake(dealt, place, loss):
    unclear = Graded(0, Move.parse("pass"), Grade(dealt + loss, None, loss))
    clear = replace(unclear, grade=replace(unclear.grade, better=object()))
    for choice, word, count in ((unclear, "well", "no mistakes"), (clear, "better", "1 mistake")):
        made = Report(1, 0, 4, dealt, (choice,), place, 9)
        assert word in verdict(made) and count in findings([made], had_help=False)


def test_nobody_is_called_lucky_whose_deal_cost_more_than_their_luck_gained():
    mistake = Graded(0, Move.parse("pass"), Grade(3.9, object(), 1.4))
    assert "poor deal" in verdict(Report(1, 0, 4, 3.7, (mistake,), 4, 9))


@pytest.mark.parametrize("place", [1, 2, 4])
@pytest.mark.parametrize(("count", "word"), [(0, "well"), (1, "seldom"), (3, "better")])
def test_a_match_was_played_well_only_if_it_has_no_mistake(place, count, word):
    mistake = Graded(0, Move.parse("pass"), Grade(2.5, object(), 0.3))
    reports = [Report(n, 0, 4, 2.2, (mistake,) * (n < count), place, 9) for n in range(4)]
    assert [w for w in ("well", "seldom", "better") if w in match_verdict(reports)] == [word]


def test_the_figures_add_up_to_the_place():
    choice = Graded(0, Move.parse("pass"), Grade(2.28, None, 0.44))
    values = [value for _name, value in figures([Report(1, 0, 4, 1.84, (choice,), 3, 9)])]
    assert values[:5] == [
        "2.5",
        "Gained you 0.7 places",
        "Cost you 0.8 places",
        "Cost you 0.4 places",
        "3",
    ]


def test_the_place_to_expect_changes_evenly_between_choices():
    assert [place_at({1: 3, 5: 1}, at) for at in (0, 1, 2, 5, 6)] == [3, 3, 2.5, 1, 1]
