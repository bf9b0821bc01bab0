"""Walks the tour in a window that has an alpha channel, and prints the stops that look wrong.

At each stop, what the window shows after frames that reuse their caches is compared with the same
screen painted afresh on an opaque surface.
"""

import pygame

from tests.scenes.player import Player
from tests.tour.walk import tour


def wrong_stops(player):
    shown = player.app.window.get_surface()
    assert shown.get_masks()[3], "this window has no alpha channel"
    opaque = pygame.Surface(shown.size, 0, 32)
    for name in tour(player):
        player.stack._slide_left = 0  # A screen that is still sliding in is out of place.
        for _ in range(3):
            player.stack.dirty = True
            player.wait(0)
        drawn_on = player.stack.surface
        player.stack.resize(opaque)
        player.stack.draw()
        if pygame.image.tobytes(shown, "RGBA") != pygame.image.tobytes(opaque, "RGBA"):
            yield name
        player.stack.resize(drawn_on)


if __name__ == "__main__":
    somebody = Player()
    print(*wrong_stops(somebody), "done")
    somebody.app.close()
