import os
from random import Random

import pytest

from presi_desktop.text import set_language
from presi_desktop.text.dates import set_country
from tests.virtual_screen import virtual_screen

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["LC_ALL"] = "C.UTF-8"  # of no country
os.environ["LANGUAGE"] = "en"  # outranks the locale, here and in the programs that tests start


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the files of the person who runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PRESI_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english():
    """The language is global, so one test's choice would be the next one's."""
    set_language("en")
    set_country("")


@pytest.fixture
def player(monkeypatch):
    """Somebody at the real app, with a mouse, a keyboard and a clock that they wind on."""
    from presi_desktop.scenes.toolkit.dialogs import waiting
    from tests.scenes.listening import FakeVoice
    from tests.scenes.player import Player

    monkeypatch.setattr("presi_desktop.scenes.audio.speech.find_voice", FakeVoice)
    monkeypatch.setattr(waiting, "AT_ONCE", 60)  # or a busy machine would show more dialogs
    luck = Random(0)  # The deals, the bots' pauses and the party's calls are the same in each run.
    monkeypatch.setattr("secrets.randbelow", luck.randrange)
    for module in ("pacing", "party"):
        monkeypatch.setattr(f"presi_desktop.table.{module}.Random", lambda: luck)
    somebody = Player()
    yield somebody
    somebody.app.close()


@pytest.fixture
def screen(home):
    with virtual_screen() as environment:
        yield environment


@pytest.fixture
def cut(monkeypatch):
    """Collects the texts that had to end in an ellipsis."""
    from presi_desktop.scenes.toolkit.ui import text_rendering  # Most tests need no pygame.

    texts, fit = set(), text_rendering.fit

    def spy(text, *room):
        fitted = fit(text, *room)
        if fitted[0] != text and not text.endswith("EMPTY"):
            texts.add(text)
        return fitted

    monkeypatch.setattr(text_rendering, "fit", spy)
    return texts
