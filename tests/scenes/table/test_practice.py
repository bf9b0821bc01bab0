"""Playing a round again, from its start or from a mistake."""

from functools import partial

from presi_desktop.coach.contrast import contrast
from presi_desktop.coach.report import Graded, Report
from presi_desktop.coach.review import Grade
from presi_desktop.rules import Move, parse_cards
from presi_desktop.rules.record import parse_line
from presi_desktop.scenes.home.wiring import practise
from presi_desktop.scenes.looking_back.replay import ReplayScene
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.table import Status
from presi_desktop.table.reviews import Reviews
from tests.scenes.player import match_of
from tests.tour.steps import play_round

ACES_FIRST_WINS = "3C AC AD | KC | QC 4D"


def lose_a_round(player):
    match = player.sit(match_of(hands=ACES_FIRST_WINS))
    player.press("3", "return")
    player.play_until(lambda: "again" in player.controls)
    return match


def review(player):
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    return player.scene


def try_it(player, rank):
    player.press(rank, "return")
    player.wait_for(lambda: "play_on" in player.controls)


def test_nothing_gives_the_answer_away_until_the_try_is_judged(player):
    lose_a_round(player)
    player.services.prefer(always_hint=True)
    viewer = review(player)
    assert player.reads("Can you find it?") and not viewer.stage.hand.look.pick.cards
    player.press("return", "h")
    player.wait(3)
    assert player.state.view.hand == parse_cards("3C AC AD") and not player.picked
    assert not (player.reads(" ace") or {"show_me", "hint"} & set(player.controls))
    player.click("end")
    assert player.scene is viewer and not player.reads("Better")
    player.press("return")
    try_it(player, "3")
    assert player.reads("The same move Your try Best Nobody can stop you")
    player.press("h")
    assert player.reads("A sure thing")
    player.press("escape", "return")
    assert player.scene is viewer and player.reads("You chose Better Nobody can stop you")


def test_a_try_can_be_played_on_and_its_place_is_compared(player):
    match = lose_a_round(player)
    record, place = match.to_json(), match.standing.last_places.index(0)
    viewer = review(player)
    player.click("practise")
    try_it(player, "a")
    assert player.state.status is Status.SOLVED
    player.click("play_on")
    player.play_until(lambda: "retry" in player.controls)
    assert player.reads(f"{['1st', '2nd', '3rd'][place]} became 1st")
    assert "next_mistake" not in player.controls and not player.reads("for nothing")
    player.click("retry")
    assert player.state.view.hand == parse_cards("3C AC AD")
    player.click("menu")
    assert player.controls["leave"].label == "Back to the review"
    player.click("leave")
    assert player.scene is viewer
    player.press("escape")
    assert isinstance(player.scene, RoundSummary) and match.to_json() == record
    player.click("next")
    assert len(match.record().rounds) == 2


def test_practice_is_not_stored_and_leaves_continue_to_the_real_match(player):
    match = player.sit(match_of(seed=77))
    player.play_until(lambda: len(match.standing.results) == 2 and "again" in player.controls)
    player.click("again")
    assert player.session.practice
    assert player.state.view.dealt == match.view(0).dealt
    player.act()
    player.stack.go_home()
    assert [entry.practice for entry in player.services.history.entries(5, 0)] == [False]
    player.click("continue")
    assert player.state.view == match.view(0)


def test_the_next_mistake_follows_and_the_review_keeps_up(player):
    match = match_of(hands="3C 4H AC AD | KC KD | QC 4D 5D")
    for line in ("0 play 3C", "1 play KC", "2 pass", "0 pass", "1 play KD"):
        match.apply(*parse_line(line))
    play_round(match)
    reviews = Reviews(player.services.scheduler)
    choices = []
    for index, better, made in ((0, "play AC AD", "play 3C"), (3, "play AC", "pass")):
        advice = contrast(match.until(1, index).view(0), Move.parse(better), Move.parse(made))
        choices.append(Graded(index, advice.against, Grade(2, advice, 0.5, advice)))
    moves = len(match.record().rounds[0].moves)
    reviews._reports[1, 0] = Report(1, 0, 3, 2, tuple(choices), 3, moves)
    viewer = ReplayScene(
        player.stack, player.services.sounds, match, reviews, partial(practise, player.services)
    )
    player.stack.push(viewer)
    viewer.open_review()
    player.click("onward")
    try_it(player, "a")
    assert player.reads("That's the one!") and player.controls["onward"].label == "Next mistake"
    player.click("onward")
    player.click("answer")
    player.wait_for(lambda: player.reads("The answer Last time"))
    player.click("onward")
    assert player.scene is viewer and viewer.move == 3 and player.reads("Better")
