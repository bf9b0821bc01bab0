"""The stack of scenes, which draws the top one and hands it the input.

What the player is told whichever scene is on top, in a notice or aloud, goes through it too.
"""

import math
from collections.abc import Callable, Mapping, Sequence

import pygame
from pygame import FRect

from presi_desktop.rules import Problem, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text import explain
from presi_desktop.text.terms import Terms

from ...art.felt import backdrop
from ...audio.speech import Speech
from ..ui.actions import (
    Action,
    Command,
    Composing,
    Input,
    KeyPress,
    PointerDown,
    PointerLost,
    PointerMove,
    PointerUp,
    Scroll,
    Typed,
)
from ..ui.background_cache import merged
from ..ui.canvas import Point
from ..ui.form import Control, Form, Role
from ..ui.pad_hints import draw_pad_hints
from ..ui.widgets import Ui
from .gestures import LETTER_PAUSE, PAUSE, Gesture
from .notices import Notices
from .portraits import KnownProfiles

SMALLEST = (960, 600)
# Up to this size a larger window gets more room; beyond it, a larger picture.
ROOMY = (1280, 800)
_SWIPE_FROM = 12
_STRAY_FOR = 3.0  # seconds, after which a player has seen the new scene
_DIMMING = (112, 106, 98)
_SLIDE, _SLIDE_SECONDS = 48, 0.18


class Layer:
    """What the stack needs of a scene. Only the top one runs.

    One that isn't opaque is an overlay, and is drawn over a snapshot of the scenes below it.
    """

    opaque = True
    # Whether it moves into place. A table doesn't, since it repaints only what has changed.
    slides = True
    # Seconds for which presses are ignored, in a scene that appears while the player is clicking.
    guard = 0.0
    # Set once a scene that ran by itself has ended. A window that nobody can see then closes.
    exit_message: str | None = None
    # The keys of the controls that `narrate` speaks, so that being the default doesn't.
    narrated: tuple[str, ...] = ()
    # Ages at which it is drawn unseen before it appears, so that its animation never waits for art.
    rehearsed: tuple[float, ...] = ()

    def __init__(self) -> None:
        self.form = Form()
        self.age = 0.0

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the scene looks different."""
        return False

    def prewarm(self) -> bool:
        """While the game is idle, prepare one thing that will be drawn. Returns whether it did."""
        return False

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def narrate(self, say: Callable[[str], None], opened: bool) -> None:
        """With speech on, say what has changed in a frame and is not written on the screen."""

    def act(self, command: Command) -> bool:
        """Returns whether the scene used the command. If not, its controls get it."""
        return False

    def mouse_down(self, point: Point, single: bool) -> None:
        """A press that no control took. `single` asks for one card, not its set."""

    def mouse_up(self, point: Point) -> None:
        """The left button was let go, with no control held."""

    def mouse_move(self, point: Point) -> bool:
        """Returns whether the scene looks different."""
        return False

    def cancel_drag(self) -> bool:
        """Forget the mouse press in progress. Returns whether it had become a drag."""
        return False

    def back(self) -> None:
        """What Esc does."""

    def rules_in_force(self) -> tuple[Rules, Sequence[Decree]] | None:
        """What help describes and whose pack is shown, if this scene is about some rules."""
        return None

    def seat_names(self) -> tuple[str, ...]:
        """For `Terms`, if this scene is about a table."""
        return ()

    def unattended(self) -> None:
        """Another scene has opened over this one, or the window has lost the focus."""

    def uncovered(self) -> None:
        """The scene is on top again."""

    def close(self) -> None:
        """The scene has left the stack."""


class Stack:
    def __init__(self, surface: pygame.Surface) -> None:
        self.scenes: list[Layer] = []
        self.notices = Notices()
        self.speech = Speech()
        self.preferences = Preferences()  # to draw by; the settings store changes them
        self.profiles = KnownProfiles()  # to draw by; `People` reads them
        self.spoken = False  # whether frames keep a transcript
        self.pad: int | None = None  # the controller that gave the last press, if one did
        self.pads: dict[int, Mapping[Action, str]] = {}  # what each one's buttons are called
        self.density = 1.0  # pixels to one of the desktop's points
        self.repaints = 0  # counts the times that all cached painting became stale
        self.closed = 0  # counts the scenes that have left
        self.dirty = True
        self.rehearses = False  # Only a loop that calls `rehearse` may set this.
        self._to_rehearse: list[float] = []
        self._mouse: Point = (0, 0)
        self._pressed_at: Point | None = None  # by a finger or the main button
        self._drawn_in = self.terms
        self._swiping = False
        self._opened_under: Point | None = None  # where the pointer was, until it moves
        self._slide_left, self._slide_from = 0.0, 1  # seconds; 1 is the right, and -1 the left
        self.gesture = Gesture()
        self.resize(surface)

    @property
    def top(self) -> Layer:
        return self.scenes[-1]

    @property
    def terms(self) -> Terms:
        """Those of the top scene."""
        return self._terms_under(self.scenes)

    def terms_of(self, scene: Layer) -> Terms:
        """Those of its own rules, or else of the highest scene below it that has some."""
        end = self.scenes.index(scene) + 1 if scene in self.scenes else None
        return self._terms_under(self.scenes[:end])

    def resize(self, surface: pygame.Surface, wanted: float | None = None) -> None:
        """`wanted` is the scale, in pixels to a point. It is lowered until `SMALLEST` fits."""
        self.surface = surface
        width, height = surface.size
        wanted = wanted or max(self.density, min(width / ROOMY[0], height / ROOMY[1]))
        self.scale = min(wanted, width / SMALLEST[0], height / SMALLEST[1])
        self.area = FRect(0, 0, width / self.scale, height / self.scale)
        self.repaint()

    def repaint(self) -> None:
        """Draw everything again, including the snapshot under an overlay."""
        self.dirty = True
        self.repaints += 1
        self._changes: list[pygame.Rect] | None = None
        self._snapshot: pygame.Surface | None = None

    def push(self, scene: Layer) -> None:
        if self.scenes:
            scene.form.by_keyboard = self.top.form.by_keyboard
            self.top.form.open_list = None
            self._lose_pointer()
            self.top.unattended()
            self._slide_left, self._slide_from = _SLIDE_SECONDS, 1
        self.scenes.append(scene)
        self._to_rehearse = list(scene.rehearsed)
        self._opened_under = self._mouse if scene.guard else None
        self.gesture.decide()
        self.repaint()

    def pop(self) -> None:
        left = self.scenes.pop()
        left.close()
        self.closed += 1
        self._to_rehearse = []
        if self.scenes:
            self.top.form.by_keyboard = left.form.by_keyboard
            self._slide_left, self._slide_from = _SLIDE_SECONDS if left.opaque else 0, -1
            self.top.uncovered()
        self.gesture.decide()
        self.repaint()

    def replace(self, scene: Layer) -> None:
        self.pop()
        self.push(scene)

    def go_home(self) -> None:
        self.pop_to(self.scenes[0])

    def pop_to(self, scene: Layer) -> None:
        while self.top is not scene:
            self.pop()

    def notify(self, text: str, warning: bool = False) -> None:
        self.notices.add(text, warning)
        self.dirty = True

    def report(self, problem: Problem) -> None:
        self.notify(explain(problem, self.terms.pack), warning=True)

    def update(self, seconds: float) -> None:
        self.top.age += seconds
        self._slide_left -= seconds
        self.top.form.clock += seconds
        self.gesture.pass_time(seconds)
        if self.top.update(seconds) | self.notices.update(seconds):
            self.dirty = True

    @property
    def is_rehearsing(self) -> bool:
        """Whether the top scene has yet to appear. Until then, the last frame stays."""
        return self.rehearses and bool(self._to_rehearse)

    def rehearse(self) -> None:
        scene = self.top
        age, scene.age = scene.age, self._to_rehearse.pop()
        self.surface.set_clip(pygame.Rect())
        try:
            self._draw(scene)
        finally:
            self.surface.set_clip(None)
            scene.age = age
            self.repaint()  # The scene's caches take it that what they drew is on the surface.

    def draw(self, moving: bool = False) -> None:
        """Only a frame that is `moving` shows a new screen on its way in."""
        self._to_rehearse = []
        if (terms := self.terms) != self._drawn_in:  # The scene's rules may have changed.
            self._drawn_in = terms
            self.repaint()
        if not self.top.opaque:
            if self._snapshot is None:
                self._snapshot = self._take_snapshot()
            self.surface.blit(self._snapshot)
        ui = self._draw(self.top)
        if self.pad in self.pads:
            draw_pad_hints(ui, self.pads[self.pad])
        self.dirty = moving and self._slide_in(ui)
        if self.notices.waiting:
            self.notices.draw(ui, ui.notice_place)
        if self.dirty or self._changes is None or ui.repainted is None or not self.top.opaque:
            self._changes = None
        else:
            self._changes += (*ui.repainted, *ui.touched)

    def take_changes(self) -> list[pygame.Rect]:
        """The parts of the surface that have been drawn on since this was last asked."""
        changes, self._changes, whole = self._changes, [], self.surface.get_rect()
        return [whole] if changes is None else merged(each.clip(whole) for each in changes)

    def handle(self, given: Input) -> bool:
        """Returns whether a control fired."""
        fired = None
        match given:
            case PointerMove(at) if self._swipe(at):
                self._mouse, self.dirty = at, True
            case PointerMove(at):
                if self._opened_under and math.dist(at, self._opened_under) > _SWIPE_FROM:
                    self._opened_under = None
                self._mouse = at
                moved = self.top.form.mouse_move(at)
                self.dirty |= self.top.mouse_move(at) or moved
            case PointerLost(with_focus):
                self._lose_pointer()
                if with_focus:
                    self.top.unattended()
            case PointerDown(at, secondary):
                self._mouse, self._pressed_at = at, None if secondary else at
                self._swiping, self.pad = False, None
                if self.gesture.press(secondary, at) and self._prepare_for_input():
                    self._pointer_down(given)
            case PointerUp(at):
                self.gesture.release()
                self._pressed_at = None
                fired = self._pointer_up(at) if self._prepare_for_input() else None
            case KeyPress(commands) if commands or self._in_drop_down():
                self.pad = given.pad
                # Going back decides nothing, so Esc can be tapped through several screens.
                pause = LETTER_PAUSE if given.letter.isalpha() else PAUSE
                may_act = self.gesture.press(commands, pause=pause) or Action.BACK in commands
                if may_act and self._prepare_for_input():
                    fired = self._key_press(given)
            case Typed() | Composing() if self._prepare_for_input():
                self.top.form.type(given)
            case Scroll(notches) if self._prepare_for_input():
                self.top.form.wheel(self._mouse, notches)
        if fired and not fired.repeats:
            self.gesture.decide()
        return fired is not None

    def _prepare_for_input(self) -> bool:
        """Bring the top scene's controls up to date. Returns False if it takes no input yet."""
        if self.top.age < self.top.guard:
            return False
        # Drawing is what declares the controls, so without it a press could hit stale ones.
        if self.dirty:
            self.draw()
        self.dirty = True
        return True

    def _swipe(self, to: Point) -> bool:
        """A press that has moved far enough up or down scrolls what it lies on."""
        if self._pressed_at is None:
            return False
        if self._swiping or abs(to[1] - self._pressed_at[1]) > _SWIPE_FROM:
            self._swiping = self.top.form.swipe(self._pressed_at, to[1] - self._mouse[1])
        return self._swiping

    def _in_drop_down(self) -> bool:
        control = self.top.form.focused
        return control is not None and control.role is Role.DROP_DOWN

    def _key_press(self, press: KeyPress) -> Control | None:
        scene, form = self.top, self.top.form
        form.release()
        if scene.cancel_drag():  # The key has put the cards back, and does nothing else.
            return None
        if form.open_list:
            return form.act_in_list(form.open_list, press)
        field = form.focused_field
        for command in press.commands:
            if (field and field.act(command)) or scene.act(command):
                return None
            if command is Action.BACK:
                scene.back()
                return None
        if press.letter:
            form.search(press.letter)
        return form.act(press.commands[-1]) if press.commands else None

    def _pointer_down(self, press: PointerDown) -> None:
        self.top.cancel_drag()
        if self._is_stray(press.at):
            return
        if self.notices.click(press.at):
            self.gesture.decide()
        elif press.secondary and self.top.form.open_list:
            self.top.form.open_list = None
        elif press.secondary or not self.top.form.mouse_down(press.at):
            self.top.mouse_down(press.at, press.single)

    def _is_stray(self, at: Point) -> bool:
        """Whether a click that was meant for the scene below has met a side button of this one."""
        form, before = self.top.form, self._opened_under
        is_new = self.top.guard and self.top.age < _STRAY_FOR
        unmoved = is_new and before and math.dist(at, before) <= _SWIPE_FROM
        return bool(unmoved) and form.at(at) is not form.controls.get(form.default or "")

    def _pointer_up(self, at: Point) -> Control | None:
        # Some systems report a release outside the window as one on its edge.
        if not self.area.inflate(-4, -4).collidepoint(at):
            self._lose_pointer()
        elif self.top.form.has_mouse:
            return self.top.form.mouse_up(at)
        else:
            self.top.mouse_up(at)
        return None

    def _lose_pointer(self) -> None:
        self.top.form.release()
        self.top.form.hover = self.top.form.hovered_bar = None
        self.top.cancel_drag()
        self.dirty = True

    def _draw(self, scene: Layer) -> Ui:
        terms, high_contrast = self.terms_of(scene), self.preferences.high_contrast
        felt, noticing = self.preferences.cloth if scene.opaque else "", bool(self.notices.waiting)
        ui = Ui(
            self.surface, self.scale, terms, scene.form, high_contrast, self.spoken, felt, noticing
        )
        scene.draw(ui)
        ui.finish()
        return ui

    def _slide_in(self, ui: Ui) -> bool:
        """Shift the finished picture, at the cost of one blit. Returns whether it still moves."""
        share = max(0, self._slide_left / _SLIDE_SECONDS) ** 2
        if not share or not self.top.slides or self.preferences.reduced_motion:
            return False
        shift, whole = ui.px(_SLIDE * share) * self._slide_from, self.surface.get_rect()
        if self._snapshot and not self.top.opaque:  # A dialog rises.
            self.surface.scroll(0, abs(shift) // 2)
            self.surface.blit(self._snapshot, (0, 0), whole.move_to(h=abs(shift) // 2))
        else:
            self.surface.scroll(shift, 0)
            gap = pygame.Rect(min(0, shift) % whole.w, 0, abs(shift), whole.h)
            self.surface.blit(backdrop(whole.size, ui.felt), gap, gap)
        return True

    def _terms_under(self, scenes: Sequence[Layer]) -> Terms:
        about = rules_in_force(scenes)
        seats = next(filter(None, (scene.seat_names() for scene in reversed(scenes))), ())
        return Terms.of(about[0] if about else None, self.preferences, seats)

    def _take_snapshot(self) -> pygame.Surface:
        below = max(index for index, scene in enumerate(self.scenes) if scene.opaque)
        self._draw(self.scenes[below])
        small = pygame.transform.smoothscale(self.surface, (self.area.w // 5, self.area.h // 5))
        small = pygame.transform.box_blur(small, 1)
        small.fill(_DIMMING, special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.smoothscale(small, self.surface.size)


def rules_in_force(scenes: Sequence[Layer]) -> tuple[Rules, Sequence[Decree]] | None:
    """Those of the highest of `scenes` that is about some rules."""
    return next(filter(None, (scene.rules_in_force() for scene in reversed(scenes))), None)
