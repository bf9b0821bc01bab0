"""The window and the frame loop."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import pygame

from .bots.scheduler import Scheduler
from .rules import Record, Rules
from .scenes.art.emblems import app_icon
from .scenes.crash import report_crash
from .scenes.dialogs import Dialog
from .scenes.doors import sit_down
from .scenes.game import Game
from .scenes.how_to_play import HowToPlay
from .scenes.hush import hushed
from .scenes.last_table import quick_match
from .scenes.menu import Menu
from .scenes.readying import IdleWork
from .scenes.stack import SMALLEST, Stack
from .session.cast import new_match, seating
from .settings.settings_file import SettingsFile, read_settings, settings_path
from .settings.settings_format import Window
from .wording import _

FRAMES_A_SECOND = 60
# Seconds between looks at the input: just after some or while a bot thinks, and otherwise.
_SHORT_NAP, _LONG_NAP = 0.008, 0.06
_ATTENTIVE_FOR = 1.0
# After a stall, animations go on from where they were instead of jumping.
_LONGEST_STEP = 0.1
_FRAME = 80  # room for a title bar and a task bar
_MOST_CRASHES = 5  # in one run; a fault in the menu itself would otherwise never end
_UNSEEN_DRIVERS = ("dummy", "offscreen")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class App:
    def __init__(self, scheduler: Scheduler | None = None) -> None:
        # The window comes first: with no display, nobody could be told of a file set aside.
        self._shape = read_settings(settings_path()).settings.window
        self.window = _open_window(self._shape)
        self.unseen = pygame.display.get_driver() in _UNSEEN_DRIVERS
        self.stack = Stack(self.window.get_surface())
        scheduler = scheduler or Scheduler()
        self.game = Game(self.stack, scheduler, self.toggle_full_screen, SettingsFile())
        self._size = self.stack.surface.size
        self._scale = ""
        self.polish = IdleWork(self.game).step
        self.stack.push(Menu(self.game))
        if self._shape.full_screen:
            self.window.set_fullscreen(desktop=True)

    def toggle_full_screen(self) -> None:
        self._reshape(replace(self._shape, full_screen=not self._shape.full_screen))
        if self._shape.full_screen:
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
            if not self.stack.is_repeat(event):
                self.toggle_full_screen()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F1:
            self._list_keys()
        elif event.type == pygame.DROPFILE:
            from .scenes.dropping import open_dropped  # not needed for the first frame

            open_dropped(self.game, event.file)
        else:
            point = None
            if hasattr(event, "pos"):  # on a high-density screen the mouse counts larger pixels
                point = (event.pos[0] * self.stack.density, event.pos[1] * self.stack.density)
            if self.stack.handle(event, point):
                self.game.sounds.play("click")

    def step(self, seconds: float) -> bool:
        """Let time pass, and draw if anything changed. Returns whether it did."""
        self._follow_window()
        self.game.update(seconds)
        self.stack.update(min(seconds, _LONGEST_STEP))
        if not self.stack.dirty:
            return False
        self.stack.draw()
        self.window.flip()
        return True

    def loop(self) -> None:
        clock, before = pygame.Clock(), time.perf_counter()
        heard = before
        while self.game.running:
            now = time.perf_counter()
            if self.step(now - before):
                clock.tick(FRAMES_A_SECOND)
            elif not self.polish():
                # pygame's own wait for an event wakes a thousand times a second.
                attentive = self.game.scheduler.busy or now - heard < _ATTENTIVE_FOR
                time.sleep(_SHORT_NAP if attentive else _LONG_NAP)
            for event in pygame.event.get():
                self.handle(event)
                heard = now
            before = now
            if self.unseen and self.stack.top.last_words:
                print(self.stack.top.last_words)
                return

    def recover(self, error: Exception) -> None:
        """Go back to the menu and say what happened. Every move was saved as it was made."""
        text = report_crash(error)
        print(f"presi: {text}", file=sys.stderr)
        while self.stack.scenes:
            with suppress(Exception):  # a scene that has failed once may fail as it closes
                self.stack.pop()
        self.stack.push(Menu(self.game))
        self.stack.push(Dialog(self.game, _("Something went wrong"), text))

    def close(self) -> None:
        while self.stack.scenes:
            self.stack.pop()
        self.game.save_settings()
        self.game.history.close()
        self.game.scheduler.close()
        self.window.destroy()

    def _list_keys(self) -> None:
        stack = self.stack
        if not isinstance(stack.top, HowToPlay):
            about = (scene.rules_in_force() for scene in reversed(stack.scenes))
            rules, decrees = next(filter(None, about), (quick_match(self.game).rules, ()))
            stack.push(HowToPlay(self.game, rules, decrees, keys=True))

    def _make_room(self, zoom: float) -> None:
        """Grow the window until it holds the smallest layout at this scale, if the screen does."""
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = (
            max(now, min(round(least * zoom), room - _FRAME))
            for now, least, room in zip(self.window.size, SMALLEST, desktop, strict=True)
        )
        if (width, height) != self.window.size and not self._shape.full_screen:
            self.window.size = width, height
            self.window.position = pygame.WINDOWPOS_CENTERED

    def _follow_window(self) -> None:
        scale = self.game.preferences.scale
        zoom, rescaled = int(scale) / 100 if scale.isdecimal() else 0, scale != self._scale
        if rescaled and self._scale:
            self._make_room(zoom)
        surface, self._scale = self.window.get_surface(), scale
        if rescaled or surface is not self.stack.surface or surface.size != self._size:
            if surface.size != self._size and not self._shape.full_screen:
                self._reshape(Window(*self.window.size))
            self._size = surface.size
            self.stack.density = surface.width / self.window.size[0]
            self.stack.resize(surface, zoom * self.stack.density)

    def _reshape(self, shape: Window) -> None:
        self._shape = shape
        self.game.remember_window(shape)


def _open_window(shape: Window) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        with hushed():
            pygame.display.init()
        # With no display, SDL falls back to a driver that shows nothing.
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.getenv("SDL_VIDEODRIVER"):
            raise NoDisplay
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = (
            max(least, wanted if wanted < room else room - _FRAME)
            for least, wanted, room in zip(
                SMALLEST, (shape.width, shape.height), desktop, strict=True
            )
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
    except Exception as error:
        print(f"presi: {report_crash(error)}", file=sys.stderr)
        return 1
    try:
        for _attempt in range(_MOST_CRASHES):
            try:
                first, begin = begin, None
                if first:
                    first(app.game)
                app.loop()
                return 0
            except Exception as error:
                app.recover(error)
                if app.unseen:
                    break
        return 1
    finally:
        app.close()


def play(
    rules: Rules, roles: Sequence[str], seed: int | None, speed: str | None, rules_name: str = ""
) -> int:
    """Open the window at a table."""

    def begin(game: Game) -> None:
        if speed:
            game.prefer_for_now(speed=speed)
        sit_down(game, new_match(rules, seating(roles), seed), rules_name)

    return run(begin)


def replay(record: Record) -> int:
    """Open the window at a replay, already playing."""
    from .scenes.replay import ReplayScene

    def begin(game: Game) -> None:
        viewer = ReplayScene(game, record)
        viewer.playing = True
        game.stack.push(viewer)

    return run(begin)
