"""The loader of stored matches, for the screens that still take all the services."""

from ..core.services import Services
from ..replay import MatchLoader, ReplayScene


def loader(services: Services) -> MatchLoader:
    stack, sounds = services.stack, services.sounds
    return MatchLoader(
        stack, services.history, lambda match: stack.push(ReplayScene(stack, sounds, match))
    )
