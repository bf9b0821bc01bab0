"""Animations end where the match is, and the table's parts keep out of each other's way."""

from itertools import combinations, product
from random import Random

import pygame
import pytest

from presi_desktop.rules import Move
from presi_desktop.scenes.stage.hand import HandLook
from presi_desktop.scenes.stage.layout import CEILING, INDEX_SHARE, Layout, fan
from presi_desktop.scenes.stage.panels import covered_width
from presi_desktop.scenes.stage.script import Script
from presi_desktop.scenes.stage.stage import Stage, Staging
from presi_desktop.scenes.toolkit.ui.canvas import centred
from presi_desktop.storage.settings.preferences import Preferences
from tests.random_play import random_match, random_move
from tests.scenes.player import match_of


@pytest.mark.parametrize("seed", range(16))
def test_acting_out_the_events_arrives_at_the_view(player, seed):
    """Settling would hide a wrong script, so the script is run here without it."""
    rng = Random(seed)
    match = random_match(rng, max_rounds=2)
    staging = Staging(match.view(0), match.seats, Preferences(), (960, 600), 0, HandLook())
    stage = Stage(player.stack, player.services.sounds.play, staging)
    director = stage.director
    while match.winner is None:
        if match.turn is None:
            match.deal()
        else:
            match.apply(*random_move(rng, match))
        view = match.view(0)
        stage.present(staging._replace(view=view))
        shown = director.shown
        for _ in view.log[shown.events_shown :]:
            for step in Script(
                shown, view, stage.layout, stage.hand, stage.names, stage.terms
            ).next_steps():
                for flight in step.flights:
                    if flight.land:
                        flight.land()
            stage.hand.hold(shown.hand, HandLook())
        stage.settle()
        settled = director.shown
        assert sorted(shown.hand) == list(view.hand)
        cards = ("counts", "pile", "swept", "leftovers", "places")
        for part in (*cards, "revolution", "jacks", "lock", "passed", "bound", "clockwise"):
            assert getattr(shown, part) == getattr(settled, part), part


def test_the_last_play_stays_in_sight_before_a_clear_and_a_click_finishes_it(player):
    match = player.sit(match_of(hands="2C 5C | 6C 7C | 8C 9C"), "normal")
    player.move(Move.parse("play 2C"))
    player.wait(1)
    assert not match.pile
    assert [str(play.combo.cards) for play in player.table.stage.shown.pile] == ["(2C,)"]
    player.click_at((480, 200))
    assert not player.table.stage.busy


@pytest.mark.parametrize("players", range(3, 11))
@pytest.mark.parametrize(
    "size",
    [
        (960, 600),
        (972, 800),
        (1022, 800),
        (1280, 640),
        (1900, 800),
        (1662, 1080),
        (3582, 2160),
        (960, 2000),
    ],
)
def test_seats_fit_the_window_and_do_not_overlap(size, players):
    window = pygame.FRect((0, 0), size)
    for fixed, tracker, log in product((False, True), repeat=3):
        covered = covered_width(window) * log
        layout = Layout(*size, players, 0, fixed=fixed, has_tracker=tracker, covered=covered)
        parts = (layout.figure, layout.plate, layout.tags)
        taken = [part(seat).inflate(-0.1, -0.1) for seat in layout.seated for part in parts]
        room = pygame.FRect(0, CEILING, layout.free_width, layout.bar.top - CEILING)
        assert all(map(room.contains, taken))
        badge = centred((layout.centre[0] + layout.flank, layout.centre[1]), 128, 58)
        assert not any(
            a.colliderect(b) for a, b in combinations([*taken, badge, layout.pile_room], 2)
        ), (fixed, tracker, log)


def test_rivals_are_larger_where_they_are_few_or_have_room():
    def height(size, players):
        return Layout(*size, players, 0).figure(1).h

    assert height((1280, 800), 4) > height((960, 600), 4) > 1.4 * height((960, 600), 10) > 100


def test_every_index_of_the_largest_hand_shows_in_the_smallest_window():
    poses = fan(Layout(960, 600, 3, 0), 39)
    assert poses[1].x - poses[0].x >= poses[0].width * INDEX_SHARE - 0.01
    assert poses[0].x - poses[0].width / 2 >= 0


def test_a_frame_that_reuses_the_table_equals_one_painted_afresh(player):
    player.resize((1280, 800))
    player.services.prefer(party="sips", tracker=True)
    player.sit(match_of("human normal human normal", seed=3), "fast")
    player.stack.notify("A notice")
    for _ in range(25):
        for _ in range(5):
            player.act()
        player.stack.draw()
        reused = pygame.image.tobytes(player.stack.surface, "RGB")
        player.stack.repaint()
        player.stack.draw()
        same = reused == pygame.image.tobytes(player.stack.surface, "RGB")
        assert same


def test_the_parts_that_are_sent_to_the_window_add_up_to_each_frame(player, monkeypatch):
    """Through a round and its summary, with the cards sharpened on the way."""
    stack, sent_in_parts = player.stack, set()
    window = stack.surface.copy()

    def flip(changes):
        window.blits([(stack.surface, each, each) for each in changes])
        if changes != [window.get_rect()]:
            sent_in_parts.add(type(stack.top).__name__)

    def is_as_painted_afresh():
        stack.repaint()
        stack.draw()
        stack.take_changes()
        return pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(stack.surface, "RGB")

    monkeypatch.setattr(player.app.display, "flip", flip)
    player.sit(match_of("human normal normal", seed=3), "fast")
    stack.notify("A notice")
    while "next" not in stack.top.form.controls:
        for _ in range(4):
            if "next" not in stack.top.form.controls:
                player.act()
        while player.app.prewarm():
            pass
        player.app.step(0.05)
        assert is_as_painted_afresh()
    for _ in range(20):
        player.app.step(0.1)
    assert is_as_painted_afresh()
    assert sent_in_parts == {"TableScene", "RoundSummary"}
