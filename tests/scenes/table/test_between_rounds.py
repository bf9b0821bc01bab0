"""The show at the end of a round, the cards for what has been won, and the result."""

import pygame
import pytest

from presi_desktop.scenes.art import avatars
from presi_desktop.scenes.table.between_rounds.prizes import Prize
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from tests.rules.test_table_changes import win_in_order
from tests.scenes.player import match_of
from tests.tour.steps import play_round


def sit_after(player, *orders, roles="human normal normal", speed="instant", **options):
    match = match_of(roles, **options)
    for order in orders:
        win_in_order(match, *order)
    if match.winner is None:
        match.change_rules(tribute=2)
    player.sit(match, speed)
    player.wait_for(lambda: isinstance(player.scene, RoundSummary))
    return match


@pytest.fixture
def places(player, monkeypatch):
    """Gives where each text of the next frame is."""
    found, text = {}, Canvas.text

    def write(canvas, words, *arguments, **options):
        found[words] = text(canvas, words, *arguments, **options)
        return found[words]

    monkeypatch.setattr(Canvas, "text", write)
    return lambda: (found.clear(), player.texts(), dict(found))[2]


def frame(player):
    player.texts()
    return pygame.image.tobytes(player.stack.surface, "RGB")


def test_people_move_from_last_rounds_order_and_only_then_have_titles(player, places):
    sit_after(player, (1, 2, 0), (0, 1, 2), speed="normal")
    at = places()
    assert at["Carmen"].x < at["Hugo"].x < at["Friend 0"].x
    assert not {"President", "Scumbag", "+2"} & at.keys()
    player.wait(3)
    at = places()
    assert at["Friend 0"].x < at["Carmen"].x < at["Hugo"].x
    for name, title in (("Friend 0", "President"), ("Hugo", "Scumbag")):
        assert at[title].centerx == pytest.approx(at[name].centerx, abs=2)
    assert {"You are President!", "+2", "3", " / 11", "Hugo will pay you 2 cards"} <= at.keys()
    assert not player.scene.update(0.01)


@pytest.mark.parametrize("how", ["reduced_motion", "instant", "click"])
def test_the_show_can_be_complete_at_once(player, how):
    player.services.prefer(reduced_motion=how == "reduced_motion")
    sit_after(player, (1, 2, 0), speed="instant" if how == "instant" else "normal")
    if how == "click":
        player.wait(0.5)
        assert not player.reads("will pay")
        player.pause()
        player.click_at((480, 150))
    first = frame(player)
    assert player.reads("You will pay 2 cards to Carmen")
    player.wait(3)
    assert frame(player) == first


def test_a_press_goes_on_during_the_show(player):
    match = sit_after(player, (1, 2, 0), speed="normal")
    player.wait(0.5)
    player.press("return")
    assert player.scene is player.table and len(match.record().rounds) == 2


def test_the_payments_follow_the_rules_planned_for_the_next_round(player):
    sit_after(player, (1, 2, 0))
    player.session.note(next_rules=(("tribute", 1),))
    assert player.reads("You will pay 1 card to Carmen")
    player.session.note(next_rules=(("tribute", 0),))
    assert not player.reads("will pay")


def test_the_partys_tally_is_on_each_persons_card(player, places):
    player.services.prefer(party="sips")
    sit_after(player, (1, 2, 0), roles="human human normal")
    player.session.note(sips=(17, 23))
    at = places()
    assert at["23"].x < at["Carmen"].x < at["17"].x


@pytest.mark.parametrize("prizes", [0, 1])
def test_the_coach_says_nothing_until_she_has_a_verdict_and_gives_no_figure(player, prizes):
    match = match_of(hands="4C 5D | 3C | 6C")
    play_round(match)
    player.sit(match)
    player.wait_for(lambda: isinstance(player.scene, RoundSummary))
    player.scene._prizes = [Prize(lambda *_: None, "New", "A medal", "For this")] * prizes
    before = set(player.texts())
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    player.press("escape")
    said = " ".join(set(player.texts()) - before)
    assert before <= set(player.texts()) and "poor deal" in said and "%" not in said


def test_every_achievement_is_shown_with_whose_it_is_and_what_it_was_for(player):
    sit_after(player, (0, 1, 2), (1, 0, 2), roles="human human normal")
    prizes, seen = player.scene._shelf.prizes, []
    assert {each.tag for each in prizes} == {"Friend 0", "Friend 1"}
    assert "prizes" in player.controls and not player.stack.notices.waiting
    for _page in prizes:
        seen += player.texts()
        player.click("prizes")
    for each in prizes:
        assert each.title in seen and each.text in " ".join(seen)


def test_the_last_summary_keeps_the_matchs_achievements_for_the_result(player):
    sit_after(player, *[(0, 1, 2)] * 3, max_rounds=3)
    titles = {each.title for each in player.scene._shelf.prizes}
    assert "In office" in titles and "Full term" not in titles
    player.click("next")
    assert player.reads("Full term") and not player.reads("In office")


def test_confetti_keeps_off_all_text(player, places):
    sit_after(player, (0, 1, 2), max_rounds=1, speed="normal")
    player.click("next")
    player.wait(1)
    frames, areas = [], [pygame.Rect(rect).inflate(0, -rect.h / 2) for rect in places().values()]
    for _moment in range(12):
        player.wait(0.4)
        frames.append(player.stack.surface.copy())
    assert len({pygame.image.tobytes(each, "RGB") for each in frames}) > 6
    for area in areas:
        assert len({pygame.image.tobytes(each.subsurface(area), "RGB") for each in frames}) == 1


def test_at_the_table_the_first_out_has_the_presidents_title_with_the_crown(player):
    match = match_of(tribute=0, later_lead="scumbag")
    win_in_order(match, 1, 2, 0)
    match.deal(["3C", "4C 8C", "5C 9C"])
    player.sit(match)
    player.play_until(lambda: not player.state.view.hand)
    player.table.stage.settle()
    look = player.table.stage._look(0)
    assert (look.emblem, look.title) == ("president", "President")
    assert player.table.stage._look(1).title == ""


def test_the_summary_has_all_its_faces_before_it_appears_and_leaves_none_of_the_table(
    player, monkeypatch
):
    match = match_of(hands="4C 5D | 3C | 6C")
    play_round(match)
    player.sit(match, speed="normal")
    player.stack.rehearses = True
    while player.scene is player.table:
        player.wait()
    table = pygame.image.tobytes(player.stack.surface, "RGB")
    assert player.stack.is_rehearsing
    while player.stack.is_rehearsing:
        player.stack.rehearse()
    assert pygame.image.tobytes(player.stack.surface, "RGB") == table and player.scene.age == 0
    monkeypatch.delattr(avatars, "render")
    player.wait(4)
    shown = pygame.image.tobytes(player.stack.surface, "RGB")
    assert player.reads("You finished 3rd")  # which paints it all again
    assert pygame.image.tobytes(player.stack.surface, "RGB") == shown
