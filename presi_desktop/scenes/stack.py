"""Scenes, and the stack that draws the top one and hands it the input."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from presi_desktop.rules import Rules
from presi_desktop.rules.decrees import Decree

from .notices import Notices
from .ui.canvas import Point
from .ui.form import ARROWS, Form
from .ui.widgets import Ui

if TYPE_CHECKING:
    from .game import Game

SMALLEST = (960, 600)
# Up to this size a larger window gets more room; beyond it, a larger picture.
ROOMY = (1280, 800)
_REPEATING = {*ARROWS, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_TAB}
_VEIL = (96, 102, 110)


class Scene:
    """One screen. Only the top scene runs; one that isn't opaque lies on a still of the rest."""

    opaque = True
    # Seconds for which presses are ignored, in a scene that appears while the player is clicking.
    guard = 0.0
    # Set once a scene that ran by itself has ended. A window that nobody can see then closes.
    last_words: str | None = None

    def __init__(self, game: Game) -> None:
        self.game = game
        self.form = Form()
        self.age = 0.0

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the scene looks different."""
        return False

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def key(self, key: int, modifiers: int) -> bool:
        """Returns whether the scene used the key. If not, its controls get it."""
        return False

    def mouse_down(self, point: Point, button: int) -> None:
        """A press that no control took."""

    def mouse_up(self, point: Point) -> None:
        """The left button was let go, with no control held."""

    def mouse_move(self, point: Point) -> bool:
        """Returns whether the scene looks different."""
        return False

    def back(self) -> None:
        """What Esc does."""
        self.game.stack.pop()

    def rules_in_force(self) -> tuple[Rules, Sequence[Decree]] | None:
        """What help should describe, if this scene is about some rules."""
        return None

    def uncovered(self) -> None:
        """The scene is on top again."""

    def close(self) -> None:
        """The scene has left the stack."""


class Stack:
    def __init__(self, surface: pygame.Surface) -> None:
        self.scenes: list[Scene] = []
        self.notices = Notices()
        self.high_contrast = False
        self.density = 1.0  # pixels to one of the desktop's points
        self.paintings = 0  # counts the times that all cached painting became stale
        self.dirty = True
        self._mouse: Point = (0, 0)
        self._keys_down: set[int] = set()
        self.resize(surface)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def resize(self, surface: pygame.Surface, wanted: float | None = None) -> None:
        """`wanted` is pixels to a point, granted as far as the smallest layout still fits."""
        self.surface = surface
        width, height = surface.size
        wanted = wanted or max(self.density, min(width / ROOMY[0], height / ROOMY[1]))
        self.scale = min(wanted, width / SMALLEST[0], height / SMALLEST[1])
        self.area = FRect(0, 0, width / self.scale, height / self.scale)
        self.repaint()

    def repaint(self) -> None:
        """Draw everything again, what lies under an overlay too."""
        self.dirty = True
        self.paintings += 1
        self._still: pygame.Surface | None = None

    def push(self, scene: Scene) -> None:
        if self.scenes:
            scene.form.by_keyboard = self.top.form.by_keyboard
            self.top.form.held = self.top.form.hover = None
        self.scenes.append(scene)
        self.repaint()

    def pop(self) -> None:
        left = self.scenes.pop()
        left.close()
        if self.scenes:
            self.top.form.by_keyboard = left.form.by_keyboard
            self.top.uncovered()
        self.repaint()

    def replace(self, scene: Scene) -> None:
        self.pop()
        self.push(scene)

    def go_home(self) -> None:
        while len(self.scenes) > 1:
            self.pop()

    def update(self, seconds: float) -> None:
        self.top.age += seconds
        if self.top.update(seconds) | self.notices.update(seconds):
            self.dirty = True

    def draw(self) -> None:
        if not self.top.opaque:
            if self._still is None:
                self._still = self._take_still()
            self.surface.blit(self._still)
        ui = self._draw(self.top)
        if self.notices.waiting:
            controls = [control.rect for control in self.top.form.controls.values()]
            self.notices.draw(ui, controls)
        self.dirty = False

    def handle(self, event: pygame.Event, point: Point | None = None) -> bool:
        """Act on an event; `point` is the mouse in pixels. Returns whether a control fired."""
        if point is not None:
            self._mouse = (point[0] / self.scale, point[1] / self.scale)
        if event.type == pygame.MOUSEMOTION:
            moved = self.top.form.mouse_move(self._mouse)
            self.dirty |= self.top.mouse_move(self._mouse) or moved
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
        elif (
            event.type in _PRESSES and not self.is_repeat(event) and self.top.age >= self.top.guard
        ):
            # Controls are declared by drawing, so a press must never meet those of an older state.
            if self.dirty:
                self.draw()
            self.dirty = True
            return self._press(event)
        return False

    def is_repeat(self, event: pygame.Event) -> bool:
        """A held Enter must not press one button after another."""
        if event.type != pygame.KEYDOWN or event.key in _REPEATING:
            return False
        held = event.key in self._keys_down
        self._keys_down.add(event.key)
        return held

    def _press(self, event: pygame.Event) -> bool:
        scene, form, point = self.top, self.top.form, self._mouse
        if event.type == pygame.KEYDOWN:
            if form.edit_key(event.key, event.mod) or scene.key(event.key, event.mod):
                return False
            if event.key == pygame.K_ESCAPE:
                scene.back()
                return False
            return form.press_key(event.key, event.mod)
        if event.type == pygame.TEXTINPUT:
            form.type(event.text)
        elif event.type == pygame.MOUSEWHEEL:
            form.wheel(point, event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            if self.notices.click(point):
                return False
            left = event.button == pygame.BUTTON_LEFT
            if (left and not form.mouse_down(point)) or event.button == pygame.BUTTON_RIGHT:
                scene.mouse_down(point, event.button)
        elif event.button == pygame.BUTTON_LEFT:
            if form.held:
                return form.mouse_up(point)
            scene.mouse_up(point)
        return False

    def _draw(self, scene: Scene) -> Ui:
        ui = Ui(self.surface, self.scale, scene.form, self.high_contrast)
        scene.draw(ui)
        return ui

    def _take_still(self) -> pygame.Surface:
        self._draw(next(scene for scene in reversed(self.scenes) if scene.opaque))
        small = pygame.transform.smoothscale(self.surface, (self.area.w // 5, self.area.h // 5))
        small = pygame.transform.box_blur(small, 1)
        small.fill(_VEIL, special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.smoothscale(small, self.surface.size)


_PRESSES = (
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.MOUSEWHEEL,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
)
