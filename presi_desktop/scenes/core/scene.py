"""The base class of every screen."""

from presi_desktop.settings.preferences import Preferences

from .stack import Layer, Stack


class Scene(Layer):
    """A layer that knows its stack, and that Esc closes."""

    def __init__(self, stack: Stack) -> None:
        super().__init__()
        self.stack = stack

    @property
    def preferences(self) -> Preferences:
        return self.stack.preferences

    def back(self) -> None:
        self.stack.pop()
