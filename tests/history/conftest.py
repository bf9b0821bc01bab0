import pytest

from presi_desktop.history import History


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
