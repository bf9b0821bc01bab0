"""The base class of every screen."""

from presi_desktop.settings.preferences import Preferences

from .services import Services
from .stack import Layer, Stack


class Scene(Layer):
    """A layer that knows its stack, and that Esc closes."""

    def __init__(self, stack: Stack | Services) -> None:
        super().__init__()
        if isinstance(stack, Services):  # for the table's screens, which still take them all
            self.services = stack
        self.stack = stack.stack if isinstance(stack, Services) else stack

    @property
    def preferences(self) -> Preferences:
        return self.stack.preferences

    def back(self) -> None:
        self.stack.pop()
