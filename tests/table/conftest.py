import pytest

from presi_desktop.history import History


@pytest.fixture
def history():
    opened = History()
    yield opened
    opened.close()
