"""The queue and the voice's process, with voices that misbehave as the real ones do."""

import multiprocessing
import os
import sys
import time
from functools import partial
from types import SimpleNamespace

import pytest

from presi_desktop.scenes.audio import speech_queue
from presi_desktop.scenes.audio.speech_queue import SpeechQueue
from presi_desktop.scenes.audio.voice import Trouble, Voice, best_voice
from presi_desktop.scenes.audio.voice_process import VoiceHere, VoiceProcess
from tests.virtual_screen import eventually


class Backend:
    """As OneCore does, it drops what it is saying for the next text."""

    name, voice, speaking = "OneCore", 2, False
    features = SimpleNamespace(supports_is_speaking=True, supports_output=False)
    tags = ("en-029", "en-US", "en-GB", "es-419", "es-ES")
    voices_count = len(tags)

    def __init__(self):
        self.said, self.cut_off, self.stops = [], [], 0

    def speak(self, text):
        self.cut_off += self.said[-1:] if self.speaking else []
        self.said.append(text)
        self.speaking = True

    def stop(self):
        self.speaking = False
        self.stops += 1

    def get_voice_language(self, index):
        return self.tags[index]


@pytest.fixture
def backends(monkeypatch):
    made = []
    context = SimpleNamespace(create_best=lambda: made.append(Backend()) or made[-1])
    prism = SimpleNamespace(Context=lambda: context, PrismError=LookupError)
    monkeypatch.setitem(sys.modules, "prism", prism)
    return made


@pytest.fixture
def queue(backends):
    made = SpeechQueue(lambda give_up: VoiceHere())
    eventually(lambda: backends)
    yield made
    made.close()


def test_no_line_cuts_off_another(queue, backends):
    queue.say("Ana played a king and said a great deal about it")
    eventually(lambda: backends[0].said)
    queue.say("Hugo passed")
    queue.say("Your turn.")
    time.sleep(0.4)
    assert queue.speaking
    backends[0].speaking = False
    eventually(lambda: backends[0].said[1:] == ["Hugo passed.\nYour turn."])
    assert not backends[0].cut_off


def test_a_stop_drops_the_lines_that_wait_and_not_those_after_it(queue, backends):
    queue.say("A line that is long enough to be still going on")
    eventually(lambda: backends[0].said)
    queue.say("Stale")
    queue.stop()
    queue.say("Fresh")
    eventually(lambda: backends[0].said[1:] == ["Fresh"])
    assert backends[0].stops == 1


def test_the_last_words_are_said_before_the_voice_goes(queue, backends):
    queue.say("Speech is off.")
    queue.finish()
    eventually(lambda: backends[0].said == ["Speech is off."])


def test_the_users_voice_is_kept_unless_it_is_for_another_language(backends):
    voice, chosen = Voice(), []
    for code in ("en", "es", "en", "ja"):
        voice.use_language(code)
        chosen.append(backends[-1].tags[backends[-1].voice])
    assert chosen == ["en-GB", "es-ES", "en-GB", "en-GB"]
    assert best_voice(list(Backend.tags), "en") == 1


def test_speech_dispatchers_own_voice_is_not_the_first_in_its_list(backends):
    voice = Voice()
    backends[0].name, backends[0].voice = "Speech Dispatcher", 3
    voice.use_language("en")
    assert backends[0].voice == 3


def test_a_missing_library_is_told_from_a_missing_voice(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    queue = SpeechQueue(lambda give_up: VoiceHere())
    assert eventually(lambda: queue.trouble) is Trouble.NO_LIBRARY


HANG, CRASH = partial(time.sleep, 600), partial(os._exit, 1)


@pytest.mark.parametrize(("fault", "patience"), [(HANG, 0.5), (CRASH, 600)])
def test_a_voice_that_hangs_or_crashes_is_given_up(monkeypatch, fault, patience):
    monkeypatch.setattr(speech_queue, "_PATIENCE", patience)
    before = set(multiprocessing.active_children())
    queue = SpeechQueue(partial(VoiceProcess, make=fault))
    queue.say("Hello")
    assert eventually(lambda: queue.trouble) is Trouble.NO_ANSWER
    queue._thread.join(30)
    assert set(multiprocessing.active_children()) <= before


def test_a_hung_voice_holds_up_neither_the_table_nor_quitting(monkeypatch):
    monkeypatch.setattr(speech_queue, "_PATIENCE", 600)
    monkeypatch.setattr(speech_queue, "_HOLDS_THE_GAME", 0.2)
    queue = SpeechQueue(partial(VoiceProcess, make=HANG))
    queue.say("Hello")
    eventually(lambda: not queue.speaking)
    queue.close()
    eventually(lambda: not queue._thread.is_alive())
