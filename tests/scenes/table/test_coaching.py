"""Hints, undo, the tracker and the review, at the table."""

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.rules import Move, parse_cards
from presi_desktop.scenes.looking_back.replay import ReplayScene
from presi_desktop.scenes.looking_back.review import Review
from presi_desktop.scenes.solo.lesson_table import LessonSurround
from presi_desktop.storage.history.origins import of_career
from presi_desktop.table.reviews import Reviews
from presi_desktop.text.language import percent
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
    assert assisted(player) and player.reads("You had help")
    player.press("return")
    assert not player.reads("Nobody can stop you")


def test_a_hint_that_would_cost_a_star_asks_first(player):
    player.sit(match_of(hands=FORCED_WIN), origin=of_career("kitchen"))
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


def test_a_review_leads_to_the_replay_and_on_to_practice(player):
    player.sit(match_of(hands=FORCED_WIN))
    player.press("3", "return")
    assert "review" not in player.controls
    player.play_until(lambda: "review" in player.controls)
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    assert player.reads("Play a 3") and player.reads("Nobody can stop you")
    player.click("flag0")
    assert isinstance(player.scene, ReplayScene)
    player.click("practise")
    assert player.session.practice and player.state.view.hand == parse_cards("3C AC AD")
    player.stack.go_home()
    player.open("history")
    player.click(next(key for key in player.controls if key.startswith("review")))
    assert isinstance(player.scene, Review)


def test_a_hint_compares_moves_and_any_of_them_can_be_picked(player):
    player.sit(match_of(hands="3C 6C 6D 10C KC | 5D 4D JD AD | 4H 7H QH"))
    player.press("h")
    options = [player.controls[f"option{index}"].value for index in range(3)]
    assert options[0].startswith("Best") and all("%" in value for value in options)
    best = player.picked
    player.click("option1")
    assert player.picked not in ("", best)


def spoil_a_round(player):
    player.sit(match_of(hands=FORCED_WIN))
    player.press("3", "return")
    player.play_until(lambda: "review" in player.controls)
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    return player.scene.page


def test_every_step_of_the_chart_is_labelled_and_opens(player):
    page = spoil_a_round(player)
    rect, count = player.controls["chart"].rect, len(page.chart.steps)
    for index, step in enumerate(page.chart.steps):
        assert step.text.startswith("Luck" if step.is_luck else "Your choice")
        player.pause()
        player.wait(0.5)
        player.click_at((rect.x + rect.w * (index + 0.5) / count, rect.centery))
        assert isinstance(player.scene, ReplayScene) and page.chart.chosen == index
        player.press("escape")


def test_the_summary_gives_the_verdict_and_the_statistics_the_accuracy(player):
    page = spoil_a_round(player)
    player.press("escape")
    player.wait()
    assert player.reads(page.verdict) and not player.reads(percent(page.accuracy))
    player.stack.go_home()
    player.open("statistics")
    player.choose("tab", "Accuracy")
    assert player.reads(f"{percent(page.accuracy)} over 1 round")
    player.click("lesson")
    assert isinstance(player.scene.surround, LessonSurround)


def test_a_whole_match_has_a_review(player):
    match = match_of(hands=FORCED_WIN, tribute=0, vice_tribute=0, opener="first_seat")
    for _ in range(2):
        play_round(match, [make_bot("greedy")] * 3)
        match.deal(FORCED_WIN.split("|"))
    player.stack.push(
        Review(
            player.stack,
            player.services.sounds,
            match.until(2),
            None,
            Reviews(player.services.scheduler),
            whole=True,
        )
    )
    player.wait_for(lambda: player.scene.done)
    assert [report.round for report in player.scene.page.reports] == [1, 2]
    assert player.reads("Round 1 · On your lead") and player.reads("Round 2 · On your lead")
