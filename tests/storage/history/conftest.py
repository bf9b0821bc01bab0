import tempfile

import pytest

from presi_desktop.storage.history import History


@pytest.fixture
def window():
    """Opens a history, as one more window would."""
    opened = []

    def open_one():
        opened.append(History())
        return opened[-1]

    yield open_one
    for history in opened:
        history.close()


@pytest.fixture
def open_folder(monkeypatch):
    """Unlike pytest's own folders, one that any user can reach."""
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("PRESI_HOME", folder)
        yield
