"""What happens to a file that is dropped on the window."""

from .game import Game


def open_dropped(game: Game, path: str) -> None:
    raise NotImplementedError
