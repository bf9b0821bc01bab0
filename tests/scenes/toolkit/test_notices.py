"""Notices keep to their place, and new screens move into theirs."""

import pygame
import pytest

from presi_desktop.scenes.toolkit.core.notices import Notices
from tests.tour.walk import tour


@pytest.mark.long
def test_on_no_screen_does_a_notice_cover_a_control_or_text(player, monkeypatch):
    covered, draw = [], Notices.draw

    def spy(notices, ui, place):
        taken = [*ui.written, *(control.in_sight for control in ui.form.controls.values())]
        draw(notices, ui, place)
        covered.append(bool(place) and bool(notices.rect.collidelistall(taken)))

    monkeypatch.setattr(Notices, "draw", spy)
    for name in tour(player):
        covered.clear()
        player.stack.notices.waiting.appendleft(("A notice of some length. " * 9, False))
        player.stack.draw()
        assert covered == [False], name
        player.stack.notices.waiting.clear()
        player.stack.dirty = True


def test_a_long_notice_is_shown_whole_in_parts(player):
    words = [f"word{number}" for number in range(150)]
    player.stack.notify(" ".join(words))
    shown = []
    while player.stack.notices.waiting:
        shown += [word for text in player.texts() for word in text.split() if word in words]
        player.pause()
        player.click_at(player.stack.notices.rect.center)
    assert shown == words


@pytest.mark.parametrize("reduced", [False, True])
def test_a_page_slides_in_and_then_rests_unless_motion_is_reduced(player, reduced):
    player.services.prefer(reduced_motion=reduced)
    player.click("more")
    frames = set()
    for _ in range(4):
        frames.add(pygame.image.tobytes(player.stack.surface, "RGB"))
        player.wait()
    assert (len(frames) == 1) == reduced
    assert not player.app.step(0.1)
