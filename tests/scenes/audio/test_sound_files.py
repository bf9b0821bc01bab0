"""Measures the shipped files, as the game's own mixer decodes them."""

import json
from importlib.resources import files
from io import BytesIO
from itertools import combinations
from zlib import crc32

import numpy as np
import pygame
import pytest
from sounds.effects import EFFECTS, Kind, render
from sounds.measures import likeness, loudness, peak, share_above, spectral_difference

from presi_desktop.scenes.audio.sound import CHECKSUMS, SOUNDS, TAKES, file_names

FOLDER = files("presi_desktop") / "assets" / "sounds"
STINGS = [name for name in SOUNDS if EFFECTS[name].kind >= Kind.CUE]


@pytest.fixture(scope="module")
def takes():
    def decode(file):
        raw = pygame.mixer.Sound(file=BytesIO((FOLDER / file).read_bytes())).get_raw()
        return np.frombuffer(raw, np.int16).reshape(-1, 2).T / 32768

    pygame.mixer.quit()
    pygame.mixer.init(44100, -16, 2, allowedchanges=0)
    decoded = {name: [decode(file) for file in file_names(name)] for name in SOUNDS}
    pygame.mixer.quit()
    return decoded


def test_the_files_are_those_that_the_game_plays_and_are_small_stereo_vorbis_at_44_khz(takes):
    stored = {file.name: file.read_bytes() for file in FOLDER.iterdir()}
    checksums = json.loads(stored.pop(CHECKSUMS))
    assert checksums == {name: crc32(data) for name, data in stored.items()}
    assert set(stored) == {file for name in EFFECTS for file in file_names(name)}
    header = b"\x01vorbis\0\0\0\0\x02" + (44100).to_bytes(4, "little")
    assert all(header in data[:60] for data in stored.values())
    assert sum(map(len, stored.values())) < 2.5e6
    assert sum(2 * take.size for name in SOUNDS for take in takes[name]) < 8e6


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_clean_and_as_loud_as_its_kind(takes, name):
    for take in takes[name]:
        assert peak(take) < -6, "two at once must not clip"
        assert loudness(take) == pytest.approx(EFFECTS[name].kind, abs=1)
        assert np.abs(take.mean(axis=1)).max() < 2e-4, "DC"
        assert np.abs(take[:, np.r_[:16, -16:0]]).max() < 5e-4, "a click at one end"
        assert np.abs(take[:, : 44100 // 25]).max() > np.abs(take).max() / 30, "a late start"
        assert share_above(take, 8000) < 0.08, "hiss"
        assert share_above(take, 300) > 0.15, "too low for a laptop's speakers"
        left, right = np.linalg.norm(take, axis=1)
        assert abs(20 * np.log10(left / right)) < 0.5, "off centre before it is panned"


@pytest.mark.parametrize("name", ["play", "deal", "select", "give", "discard", "clear"])
def test_a_card_sound_has_takes_that_differ(takes, name):
    assert 3 <= TAKES[name] <= 5
    assert max(likeness(*pair) for pair in combinations(takes[name], 2)) < 0.5


@pytest.mark.parametrize("name", ["pass", "line"])
def test_a_pitched_sound_has_takes_that_differ(takes, name):
    assert max(likeness(*pair) for pair in combinations(takes[name], 2)) < 0.8


def test_no_two_cues_or_moments_have_one_spectrum(takes):
    for one, other in combinations(STINGS, 2):
        assert spectral_difference(takes[one][0], takes[other][0]) > 0.2, (one, other)


@pytest.mark.parametrize("name", ["play", "pass", "two", "round_won"])
def test_the_recipe_makes_what_is_shipped(takes, name):
    assert likeness(render(name, 0), takes[name][0]) > 0.97
