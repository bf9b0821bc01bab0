"""The window and the frame loop."""

import os
import sys
import time
from collections.abc import Callable, Sequence

import pygame

from .bots.scheduler import Scheduler
from .rules import Rules
from .scenes.art.emblems import app_icon
from .scenes.game import Game
from .scenes.hush import hushed
from .scenes.match_result import MatchResult
from .scenes.menu import Menu
from .scenes.stack import ROOMY, SMALLEST, Stack
from .scenes.table import sit_down
from .session.cast import new_match, seating
from .wording import _

FRAMES_A_SECOND = 60
_IDLE_MILLISECONDS = 40
# After a stall, animations go on from where they were instead of jumping.
_LONGEST_STEP = 0.1
_UNSEEN_DRIVERS = ("dummy", "offscreen")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class App:
    def __init__(self, scheduler: Scheduler | None = None) -> None:
        self.window = _open_window()
        self.stack = Stack(self.window.get_surface())
        self.game = Game(self.stack, scheduler or Scheduler(), self.toggle_full_screen)
        self._full_screen = False
        self._size = self.stack.surface.size
        self.stack.push(Menu(self.game))

    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def handle(self, event: pygame.Event) -> None:
        self._follow_window()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.game.quit()
        elif event.type == pygame.WINDOWEXPOSED:
            self.stack.dirty = True
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.toggle_full_screen()
        else:
            point = None
            if hasattr(event, "pos"):  # on a high-density screen the mouse counts larger pixels
                density = self.stack.surface.width / self.window.size[0]
                point = (event.pos[0] * density, event.pos[1] * density)
            if self.stack.handle(event, point):
                self.game.sounds.play("click")

    def step(self, seconds: float) -> bool:
        """Let time pass, and draw if anything changed. Returns whether it did."""
        self._follow_window()
        self.stack.update(min(seconds, _LONGEST_STEP))
        if not self.stack.dirty:
            return False
        self.stack.draw()
        self.window.flip()
        return True

    def loop(self) -> None:
        clock, before = pygame.Clock(), time.perf_counter()
        unseen = pygame.display.get_driver() in _UNSEEN_DRIVERS
        while self.game.running:
            now = time.perf_counter()
            if self.step(now - before) or self.game.scheduler.busy:
                clock.tick(FRAMES_A_SECOND)
            else:
                self.handle(pygame.event.wait(_IDLE_MILLISECONDS))
            for event in pygame.event.get():
                self.handle(event)
            before = now
            result = self.stack.top
            # Nobody can see this window, or close it.
            if unseen and isinstance(result, MatchResult) and result.unattended:
                print(result.announcement)
                return

    def close(self) -> None:
        while self.stack.scenes:
            self.stack.pop()
        self.game.scheduler.close()
        self.window.destroy()

    def _follow_window(self) -> None:
        surface = self.window.get_surface()
        if surface is not self.stack.surface or surface.size != self._size:
            self._size = surface.size
            self.stack.resize(surface)


def _open_window() -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        with hushed():
            pygame.display.init()
        # With no display, SDL falls back to a driver that shows nothing.
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.getenv("SDL_VIDEODRIVER"):
            raise NoDisplay
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = (
            max(least, min(wanted, room - 80))
            for least, wanted, room in zip(SMALLEST, ROOMY, desktop, strict=True)
        )
        window = pygame.Window("Presi", (width, height), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise NoDisplay from error
    window.minimum_size = SMALLEST
    window.set_icon(app_icon(64))
    pygame.key.set_repeat(380, 45)
    return window


def run(begin: Callable[[Game], None] | None = None) -> int:
    """Open the window at the menu, or where `begin` takes it. Returns an exit code."""
    try:
        app = App()
    except NoDisplay:
        print(_("presi: there is no display to open the window on."), file=sys.stderr)
        return 1
    try:
        if begin:
            begin(app.game)
        app.loop()
    finally:
        app.close()
    return 0


def play(rules: Rules, roles: Sequence[str], seed: int | None, speed: str | None) -> int:
    """Open the window at a table."""

    def begin(game: Game) -> None:
        if speed:
            game.prefer(speed=speed)
        sit_down(game, new_match(rules, seating(roles), seed))

    return run(begin)
