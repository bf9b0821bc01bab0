"""Hints, undo, the tracker and the review, at the table."""

from presi_desktop.rules import Move, parse_cards
from presi_desktop.scenes.solo.lesson_table import LessonSurround
from presi_desktop.text.language import percent
from presi_desktop.text.review import verdict
from tests.scenes.player import match_of

FORCED_WIN = "3C AC AD | KC | QC 4D"


def assisted(player):
    return player.services.history.entries(1, 0)[0].assisted


def test_a_hint_picks_the_move_gives_its_reason_and_marks_the_match(player):
    player.sit(match_of(hands=FORCED_WIN))
    assert not assisted(player)
    player.press("h")
    assert player.picked.startswith("A")
    assert player.reads("Nobody can stop you")
    assert assisted(player) and player.reads("won't count for your level")
    player.press("return")
    assert not player.reads("Nobody can stop you")


def test_a_hint_that_would_cost_a_star_asks_first(player):
    player.sit(match_of(hands=FORCED_WIN), origin="career/kitchen")
    player.press("h")
    assert player.reads("can't earn the star")
    player.press("return")
    assert player.scene is player.table and not (player.picked or assisted(player))
    player.press("h")
    player.click("confirm")
    assert player.picked.startswith("A") and assisted(player)


def test_a_hint_works_in_the_exchange(player):
    match = match_of(hands="4C | 5C | 6C", returns="choice")
    match.apply(0, Move.parse("play 4C"))
    match.apply(1, Move.parse("play 5C"))
    match.deal(["3C 5C 9C 9D", "5D 6D", "7H KH AH 4H"])
    player.sit(match)
    player.click("hint")
    assert len(player.picked.split()) == 2
    assert player.controls["play"].label.startswith("Give")


def test_a_hint_that_is_always_on_comes_unasked_and_picks_nothing(player):
    player.sit(match_of(hands=FORCED_WIN))
    player.wait(1)
    assert not player.reads("Nobody can stop you")
    player.services.prefer(always_hint=True)
    player.wait_for(lambda: player.reads("Nobody can stop you"))
    assert not player.picked
    assert player.services.history.to_continue()[0].assisted


def test_the_tracker_counts_what_the_seat_has_not_seen(player):
    player.sit(match_of(hands="3C KH | KC KD | QC"))
    assert "×2" not in player.texts()
    player.press("c")
    assert player.reads("J – Q ×1 K ×2 A –")


def test_a_review_leads_to_practice_and_is_kept_for_history(player):
    player.sit(match_of(hands=FORCED_WIN))
    player.press("3", "return")
    assert "review" not in player.controls
    player.play_until(lambda: "review" in player.controls)
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    assert player.reads("A mistake")
    player.click("practise")
    assert player.session.practice and player.state.view.hand == parse_cards("3C AC AD")
    player.stack.go_home()
    player.open("history")
    player.click("watch")
    assert player.scene.review.reports and player.reads("A mistake")


def test_a_hint_compares_moves_and_any_of_them_can_be_picked(player):
    player.sit(match_of(hands=FORCED_WIN))
    player.press("h")
    options = [each.value for key, each in player.controls.items() if key.startswith("option")]
    assert options[:2] == ["Best, Sure to come 1st", "Equal, Sure to come 1st"]
    assert options[2].startswith("Worse") and "% chance of 1st" in options[2]
    best = player.picked
    player.click("option1")
    assert player.picked not in ("", best)


def spoil_a_round(player):
    player.sit(match_of(hands=FORCED_WIN))
    player.press("3", "return")
    player.play_until(lambda: "review" in player.controls)
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    return player.scene.review.reports[0]


def test_the_summary_gives_the_verdict_and_the_statistics_the_accuracy(player):
    report = spoil_a_round(player)
    player.press("escape")
    player.wait()
    assert player.reads(verdict(report)) and not player.reads(percent(report.accuracy))
    player.stack.go_home()
    player.open("statistics")
    player.choose("tab", "Progress")
    assert player.reads(f"{percent(report.accuracy)} over 1 round")
    player.click("lesson")
    assert isinstance(player.scene.surround, LessonSurround)


def test_every_verdict_says_that_the_round_had_help(player):
    player.sit(match_of(hands=FORCED_WIN))
    player.press("h", "escape", "3", "return")
    player.play_until(lambda: "review" in player.controls)
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    player.press("end")
    assert player.reads("mistake. You had help")
    player.press("escape")
    player.wait_for(lambda: player.reads("With help: "))
    player.open("history")
    player.click("watch")
    player.press("end")
    assert player.reads("You had help")
