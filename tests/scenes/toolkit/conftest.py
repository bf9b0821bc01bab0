import pytest

from tests.scenes.toolkit.sampler import Sampler


@pytest.fixture
def sampler(player):
    scene = Sampler(player.stack)
    player.stack.push(scene)
    player.wait(1)
    return scene
