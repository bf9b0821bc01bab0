"""What the tabs of Challenges have in common."""

from typing import NamedTuple

from pygame import FRect

from ..core.services import Services
from ..ui.page import Choice
from ..ui.widgets import Ui


class Foot(NamedTuple):
    """A page's part of the footer."""

    note: str = ""
    buttons: tuple[Choice, ...] = ()


class Page:
    def __init__(self, services: Services) -> None:
        self.services = services

    def load(self) -> None:
        """Read the history afresh."""

    def update(self) -> bool:
        """Returns whether the page looks different."""
        return False

    def draw(self, ui: Ui, body: FRect) -> Foot:
        raise NotImplementedError
