"""The base class of every screen."""

from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text.terms import Terms

from .portraits import KnownProfiles
from .stack import Layer, Stack


class Scene(Layer):
    """A layer that knows its stack, and that Esc closes."""

    def __init__(self, stack: Stack) -> None:
        super().__init__()
        self.stack = stack

    @property
    def preferences(self) -> Preferences:
        return self.stack.preferences

    @property
    def profiles(self) -> KnownProfiles:
        return self.stack.profiles

    @property
    def terms(self) -> Terms:
        """As `Ui.terms`, for what is worded outside a frame."""
        return self.stack.terms_of(self)

    def back(self) -> None:
        self.stack.pop()
