import pygame
import pytest

from presi_desktop.bots import make_bot
from tests.scenes.player import match_of

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def grab(player, point):
    player.pause()
    player.mouse(pygame.MOUSEBUTTONDOWN, point, button=1)
    player.wait(0)


def move(player, point):
    player.mouse(pygame.MOUSEMOTION, point)
    player.wait(0)


@pytest.mark.parametrize("size", [(960, 600), (2560, 1600)])
def test_the_thumb_follows_the_mouse_until_it_is_let_go(player, sampler, size):
    player.resize(size)
    (page,) = sampler.form.shown_scrollers
    grab(player, (page.bar.centerx, page.bar.y + 14))
    assert page.offset == 0
    move(player, (100, page.bar.centery))
    assert page.offset == pytest.approx(page.hidden_height / 2, rel=0.02)
    move(player, (100, 590))
    assert page.offset == page.hidden_height
    player.mouse(pygame.MOUSEBUTTONUP, (100, 200), button=1)
    move(player, page.bar.midtop)
    assert (page.offset, sampler.pressed) == (page.hidden_height, [])


def test_a_click_on_the_track_goes_there(player, sampler):
    (page,) = sampler.form.shown_scrollers
    player.click_at(page.bar.center)
    assert page.offset == pytest.approx(page.hidden_height / 2, rel=0.02)


def test_the_log_at_the_table_can_be_dragged(player):
    player.resize((1280, 800))
    match = match_of("human" + " normal" * 7)
    match.deal()
    bot = make_bot("normal")
    while len(match.view(0).log) < 40:
        match.apply(match.turn, bot.choose(match.view(match.turn)))
    player.sit(match, "slow")
    player.table.stage.settle()
    player.press("l")
    player.wait(0)
    log = player.table.form.scrollers["log"]
    assert log.offset == log.hidden_height > 0
    grab(player, log.bar.move(0, -10).midbottom)
    move(player, log.bar.midtop)
    assert log.offset == 0 and player.reads("Round 1 was dealt.")
