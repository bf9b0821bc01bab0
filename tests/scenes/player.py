"""Works the real app through input events, as a person would."""

import pygame

from presi_desktop.app import App
from presi_desktop.bots import make_bot
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.rules import Kind
from presi_desktop.scenes.home.wiring import start_match
from presi_desktop.scenes.stage import sprites
from presi_desktop.scenes.table import TableScene
from presi_desktop.scenes.table.between_rounds.match_result import MatchResult
from presi_desktop.scenes.table.new_twists import NewTwists
from presi_desktop.scenes.toolkit.core.gestures import PAUSE
from presi_desktop.scenes.toolkit.core.stack import SMALLEST
from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from presi_desktop.scenes.toolkit.ui.form import Role
from presi_desktop.table import Reply
from tests.table.guests import match_of

__all__ = ["FRAME", "Player", "match_of", "watch_faces"]

FRAME = 0.1


def watch_faces(monkeypatch):
    """A list that gets every card that is drawn from now on, and None for a back."""
    faces, printed = [], sprites._CardImage.of
    monkeypatch.setattr(
        sprites._CardImage, "of", lambda card, *r: faces.append(card) or printed(card, *r)
    )
    return faces


class Player:
    reads_twists = False  # Otherwise the card of a table's new rules is closed at once.

    def __init__(self, size=SMALLEST, app=None):
        self.app = app or App(Scheduler(inline=True))
        self.services, self.stack = self.app.services, self.app.stack
        self.resize(size)

    @property
    def scene(self):
        return self.stack.top

    @property
    def table(self):
        return next(scene for scene in reversed(self.stack.scenes) if isinstance(scene, TableScene))

    @property
    def game(self):
        """The `Table` that the table's scene shows."""
        return self.table.table

    @property
    def state(self):
        return self.game.state

    @property
    def session(self):
        return self.game.session

    @property
    def controls(self):
        self.wait(0)
        return self.scene.form.controls

    @property
    def picked(self):
        return " ".join(map(str, self.table.tabletop.picked))

    def sit(self, match, speed="instant", origin=""):
        self.services.prefer(speed=speed)
        start_match(self.services, match, origin=origin)
        self.wait(0)
        return match

    def resize(self, size):
        self.app.window.size = size
        self.wait(0)

    def wait(self, seconds=FRAME):
        for _ in range(max(1, round(seconds / FRAME))):
            self.app.step(FRAME if seconds else 0)
            if isinstance(self.scene, NewTwists) and not self.reads_twists:
                self.scene.back()
                self.app.step(0)

    def wait_for(self, condition, seconds=120):
        for _ in range(round(seconds / FRAME)):
            if condition():
                return
            self.wait()
        raise AssertionError(f"stuck in {type(self.scene).__name__}")

    def send(self, kind, **fields):
        self.app.handle(pygame.Event(kind, fields))

    def mouse(self, kind, point, **fields):
        self.send(kind, pos=tuple(round(side * self.stack.scale) for side in point), **fields)

    def click_at(self, point, button=1):
        self.mouse(pygame.MOUSEMOTION, point)
        self.mouse(pygame.MOUSEBUTTONDOWN, point, button=button)
        self.mouse(pygame.MOUSEBUTTONUP, point, button=button)
        self.wait(0)

    def pause(self):
        """End the gesture in progress, with no time passing in the game."""
        self.stack.gesture.pass_time(PAUSE)

    def click(self, key):
        self.pause()
        self.wait_for(lambda: self.scene.age >= self.scene.guard)
        for _ in range(60):
            control = self.controls[key]
            if control.scroller is None or control.scroller.rect.collidepoint(control.rect.center):
                break
            self.mouse(pygame.MOUSEMOTION, control.scroller.rect.center)
            self.send(pygame.MOUSEWHEEL, y=1 if control.rect.y < control.scroller.rect.y else -1)
        self.click_at(control.rect.center)

    def open(self, key):
        """Open a screen from the menu, by way of More if it is there."""
        self.stack.go_home()
        if key not in self.controls:
            self.click("more")
        self.click(key)

    def press(self, *keys, mod=0):
        """Each press is a gesture of its own."""
        for name in keys:
            self.pause()
            self.tap(pygame.key.key_code(name), mod=mod)

    def tap(self, key, mod=0, scancode=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)
        self.send(pygame.KEYUP, key=key, mod=mod, scancode=scancode)
        self.wait(0)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.wait(0)

    def choose(self, key, value):
        """Step a choice or tabs to `value`."""
        for _ in range(120):
            if self.controls[key].value == value:
                return
            if self.scene.form.focus != key:
                self.scene.form.set_focus(self.controls[key])
            self.press("right")
        raise AssertionError(f"{key} has no {value}")

    def change(self, key):
        """Click a control and, if that opens a list, take its next value."""
        self.click(key)
        if shown := self.scene.form.open_list:
            self.press("home" if shown.highlighted == shown.options.count - 1 else "down", "return")

    def spot(self, card, raised=None):
        """A point on the corner of a card in the hand."""
        hand = self.table.stage.hand
        slot = next(
            slot
            for slot in hand.slots
            if str(slot[0]) == str(card)
            and raised in (None, slot in self.table.tabletop.pick.raised)
        )
        pose = hand.pose(slot)
        return pygame.Vector2(-0.4 * pose.width, -0.3 * pose.width).rotate(-pose.angle) + pose[:2]

    def click_card(self, card, button=1):
        self.wait(0.4)  # any sooner would be a double-click
        self.click_at(self.spot(card), button)

    def texts(self):
        """All that is written in the next frame."""
        written, text = [], Canvas.text

        def spy(canvas, words, *arguments, **options):
            written.append(words)
            return text(canvas, words, *arguments, **options)

        Canvas.text = spy
        try:
            self.stack.repaint()
            self.stack.draw()
        finally:
            Canvas.text = text
        # pygame-gui draws these itself.
        controls = self.scene.form.controls.values()
        return written + [control.value for control in controls if control.role is Role.DROP_DOWN]

    def reads(self, words):
        return words in " ".join(self.texts())

    def act(self):
        """Do the next thing that the screen asks for, with the mouse, as Normal would."""
        self.pause()
        controls = self.controls
        for key in ("cheers", "lift", "seen", "next", "hurry", "proclaim", "decline"):
            if key in controls:
                self.click_at(controls[key].rect.center)
                self.wait()
                return
        ready = isinstance(self.scene, TableScene) and not self.scene.stage.busy
        ready = ready and not (self.state.curtain.lifting or self.state.changing_hands)
        if not ready or not self.state.picking.on_turn:
            self.wait()
            return
        self.make(make_bot("normal").choose(self.state.view))

    def make(self, move):
        if move.kind is Kind.PASS:
            if self.picked:
                self.press("escape")
            self.click("pass")
            return
        self.wait(0.2)
        if self.picked:
            self.press("escape")
        for card in move.cards:
            self.click_at(self.spot(card, raised=False), button=3)
        if self.picked == " ".join(map(str, move.cards)) and "play" in self.controls:
            self.click("play")

    def move(self, move):
        """Make a move at once, with no click, whatever is being animated."""
        self.game.note_presented(self.state.public.log)
        assert self.game.move(move, move.cards) is Reply.DONE
        self.wait(0)

    def play_until(self, condition, steps=20_000):
        for _ in range(steps):
            if condition():
                return
            self.act()
        raise AssertionError(f"stuck in {type(self.scene).__name__}")

    def finish_match(self):
        self.play_until(lambda: isinstance(self.scene, MatchResult))
