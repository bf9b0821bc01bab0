import shutil
import time
from itertools import pairwise

import numpy as np
import pygame
import pytest

from presi_desktop.scenes.audio import sound
from presi_desktop.scenes.audio.sound import Sounds


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def heard(sounds, name):
    pygame.mixer.stop()
    sounds.play(name)
    return pygame.mixer.Channel(0).get_sound()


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


def test_every_take_is_played_but_never_twice_running_nor_in_a_fixed_order():
    sounds = Sounds()
    sounds.ready("play")
    takes = [heard(sounds, "play") for _ in range(300)]
    assert len(set(takes)) == 5
    assert all(one is not other for one, other in pairwise(takes))
    assert len(set(pairwise(takes))) > 5


def test_a_sound_is_dropped_when_every_channel_is_busy():
    sounds = Sounds()
    win = sounds.ready("win")
    channels = [pygame.mixer.Channel(n) for n in range(pygame.mixer.get_num_channels())]
    for channel in channels:
        channel.play(win, loops=-1)
    sounds.play("play")
    assert all(channel.get_sound() is win for channel in channels)


@pytest.mark.parametrize(
    ("pan", "volume", "gains"),
    [(0, 1, (1, 1)), (-1, 1, (1, 0.45)), (0.5, 0.5, (0.36, 0.5)), (9, 1, (0.45, 1))],
)
def test_the_speakers_get_the_pan_and_the_volume(monkeypatch, tmp_path, pan, volume, gains):
    output = tmp_path / "speakers.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(output))
    sounds = Sounds(volume)
    click = sounds.ready("click").get_raw()
    sounds.play("click", pan)
    while pygame.mixer.get_busy():
        time.sleep(0.01)
    pygame.mixer.quit()
    played, stored = (
        np.linalg.norm(np.frombuffer(raw, np.int16).reshape(-1, 2), axis=0)
        for raw in (output.read_bytes(), click)
    )
    assert played / stored == pytest.approx(gains, abs=0.02)


@pytest.fixture
def folder(monkeypatch, tmp_path):
    copy = shutil.copytree(sound._FOLDER, tmp_path / "sounds")
    monkeypatch.setattr(sound, "_FOLDER", copy)
    return copy


def test_a_missing_take_is_left_out(folder):
    for name in ("win-1.ogg", "give-1.ogg"):
        (folder / name).unlink()
    sounds = Sounds()
    assert sounds.ready("turn")
    assert heard(sounds, "win") is None
    assert len({heard(sounds, "give") for _ in range(6)}) == 2


def test_a_damaged_file_is_not_decoded(folder):
    path = folder / "two-1.ogg"
    whole = path.read_bytes()
    assert Sounds().ready("two")
    for at in range(0, len(whole), 150):
        for damaged in (whole[:at], whole[:at] + bytes(100) + whole[at + 100 :]):
            path.write_bytes(damaged)
            assert Sounds().ready("two") is None


@pytest.mark.parametrize("text", ["", "[]", "{}"])
def test_damaged_checksums_mean_silence(folder, text):
    (folder / sound.CHECKSUMS).write_text(text)
    assert Sounds().ready("two") is None
