import wave
from array import array
from io import BytesIO

import pygame
import pytest

from presi_desktop.scenes.audio.sound import SOUNDS, Sounds, synthesise


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(name):
    with wave.open(BytesIO(synthesise(name))) as file:
        samples = array("h", file.readframes(file.getnframes()))
    assert 2000 < max(map(abs, samples)) < 24000
    assert abs(samples[0]) < 50
    assert abs(samples[-1]) < 50


def test_the_mixer_opens_for_the_first_audible_sound():
    sounds = Sounds(volume=0)
    sounds.play("win")
    assert not pygame.mixer.get_init()
    sounds.volume = 3
    sounds.play("win")
    assert sounds.volume == 1
    assert pygame.mixer.get_busy()


def test_without_a_device_it_stays_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Sounds().play("deal")
    assert not pygame.mixer.get_init()


def test_an_unknown_sound_is_an_error_even_when_muted():
    with pytest.raises(KeyError):
        Sounds(volume=0).play("kazoo")
