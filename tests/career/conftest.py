import pytest

from presi_desktop.storage.history import History


@pytest.fixture
def history():
    opened = History()
    yield opened
    opened.close()
