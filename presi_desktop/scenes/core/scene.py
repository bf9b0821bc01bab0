"""The base class of every screen."""

from .services import Services
from .stack import Layer


class Scene(Layer):
    """A layer of the stack that can use the services, and that Esc closes."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services

    def back(self) -> None:
        self.services.stack.pop()
