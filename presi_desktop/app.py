"""The window and the frame loop."""

import math
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import pygame

from .bots.roster import seating
from .bots.scheduler import Scheduler
from .rules import Match, Rules
from .scenes.home import wiring
from .scenes.home.main_menu import Menu
from .scenes.home.prewarm import Prewarmer
from .scenes.home.repairing import show_repair
from .scenes.home.services import Services
from .scenes.toolkit.core.bindings import Bindings
from .scenes.toolkit.core.crash import report_crash
from .scenes.toolkit.core.display import Display, NoDisplay
from .scenes.toolkit.core.gamepads import Gamepads
from .scenes.toolkit.core.memory import return_large_pictures
from .scenes.toolkit.core.narrator import Narrator
from .scenes.toolkit.core.stack import Stack
from .scenes.toolkit.core.text_input import TextInput
from .scenes.toolkit.dialogs.messages import Dialog
from .scenes.toolkit.ui.actions import Action, Input, KeyPress, PointerDown, PointerUp
from .storage.history.origins import KNOWN
from .storage.settings.settings_file import read_settings, settings_path
from .text import _

FRAMES_A_SECOND = 60
# Seconds between polls for input: short just after some input or while a bot thinks.
_SHORT_SLEEP, _LONG_SLEEP = 0.008, 0.06
_ACTIVE_FOR = 1.0
# After a stall, animations go on from where they were instead of jumping.
_LONGEST_STEP = 0.1
_MOST_CRASHES = 5  # in one run; a fault in the menu itself would otherwise never end


class App:
    def __init__(self, scheduler: Scheduler | None = None) -> None:
        return_large_pictures()
        # The window opens first, because a damaged settings file must be reported in it.
        self.display = Display(read_settings(settings_path()).settings.window)
        self.window = self.display.window
        self.stack = Stack(self.display.surface)
        scheduler = scheduler or Scheduler()
        self.services = Services(self.stack, scheduler, self.display.toggle_full_screen)
        self._settings, sounds = self.services.settings, self.services.sounds
        self._bindings = Bindings()
        self.gamepads = Gamepads(self.stack.pads)
        self._narrator = Narrator(self.stack, self._settings, sounds)
        self._text_input = TextInput(self.window)
        self._asks_for_keyboard = False  # the press of the pointer that is in progress
        self._scale = ""
        self.prewarm = Prewarmer(self.stack, self._settings, sounds).step
        self.stack.push(Menu(self.services))

    def handle(self, event: pygame.Event) -> None:
        self.display.handle(event)
        self._follow_window()
        zoom, pads = self.stack.density / self.stack.scale, len(self.stack.pads)
        if self._bindings.is_new_key(event):
            self.stack.speech.hush()
        from_pad = self.gamepads.read(event)  # Both must hear that the focus was lost.
        given = self._bindings.read(event, zoom) or from_pad
        if len(self.stack.pads) != pads:
            self._note_controller(plugged_in=len(self.stack.pads) > pads)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            wiring.quit_or_warn(self.services)
        elif event.type == pygame.DROPFILE:
            from .scenes.home.dropped_files import open_dropped  # not needed for the first frame

            open_dropped(self.stack, self._settings, wiring.loader(self.services), event.file)
        elif given is not None:
            self._take(given)
        self._follow_form()

    def _take(self, given: Input) -> None:
        command = given.commands[0] if isinstance(given, KeyPress) and given.commands else None
        if isinstance(given, PointerDown):
            field = self.stack.top.form.at(given.at)
            on_icon = field and field.keyboard_icon and field.keyboard_icon.collidepoint(given.at)
            self._asks_for_keyboard = given.touch or bool(on_icon)
        if command is not None:
            self.stack.speech.hush()
        if command is Action.FULL_SCREEN:
            self.display.toggle_full_screen()
        elif command is Action.HELP and isinstance(given, KeyPress):
            self.stack.pad = given.pad
            wiring.how_to_play(self.services, keys=True)
        elif (command and self._narrator.act(command)) or self._offer_keyboard(given):
            return
        elif self.stack.handle(given):
            self.services.sounds.play("click")

    def _offer_keyboard(self, given: Input) -> bool:
        """Whether it was a controller's Confirm or a tap on a field, or a click on its icon."""
        form = self.stack.top.form
        if isinstance(given, KeyPress):
            wanted = given.pad is not None and Action.CONFIRM in given.commands
        else:
            released = isinstance(given, PointerUp) and form.held == form.focus
            wanted = released and self._asks_for_keyboard
        field = form.controls.get(form.focus or "")
        if not (wanted and field and field.retype):
            return False
        from .scenes.toolkit.dialogs.keyboard import ScreenKeyboard

        form.by_keyboard = isinstance(given, KeyPress)
        self.stack.pad = given.pad if isinstance(given, KeyPress) else None
        self.stack.push(ScreenKeyboard(self.stack, field))
        return True

    def _note_controller(self, plugged_in: bool) -> None:
        if plugged_in:
            self.stack.notify(_("A controller is ready."))
        else:
            self.stack.top.unattended()  # At a shared screen, this hides the cards.
            self.stack.notify(_("A controller was unplugged."), warning=True)

    def step(self, seconds: float) -> bool:
        """Let time pass, and draw if anything changed. Returns whether it did."""
        self._follow_window()
        self.display.update(seconds)
        self._settings.remember_window(self.display.shape)
        self.services.update(seconds)
        show_repair(self.stack, self.services.people)
        self._narrator.follow_preference()
        self.display.keep_awake(self.gamepads.in_use)
        for press in self.gamepads.update(seconds):
            self._take(press)
        self.stack.update(min(seconds, _LONGEST_STEP))
        if not self.stack.dirty or self.stack.is_rehearsing:
            return False
        self.stack.draw(moving=True)
        self._follow_form()
        self.display.flip(self.stack.take_changes())
        self._narrator.follow_screen()
        return True

    def loop(self) -> None:
        clock, before = pygame.Clock(), time.perf_counter()
        last_input, self.stack.rehearses = -math.inf, True
        while self.services.running:
            now = time.perf_counter()
            if self.stack.is_rehearsing:
                self.stack.rehearse()
                now = time.perf_counter()
            elif self.step(now - before):
                clock.tick(FRAMES_A_SECOND)
            elif not self.gamepads.started:
                self.gamepads.start()
            elif not self.prewarm():
                # pygame's own wait for an event wakes a thousand times a second.
                active = self.services.scheduler.busy or now - last_input < _ACTIVE_FOR
                time.sleep(_SHORT_SLEEP if active else _LONG_SLEEP)
            for event in self._text_input.events():
                self.handle(event)
                last_input = now
            before = now
            if self.display.headless and self.stack.top.exit_message:
                print(self.stack.top.exit_message)
                break
        self.stack.rehearses = False

    def recover(self, error: Exception) -> None:
        """Go back to the menu and say what happened. Every move was saved as it was made."""
        text = report_crash(error)
        print(f"presi: {text}", file=sys.stderr)
        while self.stack.scenes:
            with suppress(Exception):  # a scene that has failed once may fail as it closes
                self.stack.pop()
        self.stack.push(Menu(self.services))
        self.stack.push(Dialog(self.stack, _("Something went wrong"), text))

    def close(self) -> None:
        while self.stack.scenes:
            self.stack.pop()
        self.display.read_shape()
        self._settings.remember_window(self.display.shape)
        self._settings.save()
        if (
            self.services.running and self.services.history.unsaved_matches()
        ):  # ended without being asked
            print(_("presi: the latest moves could not be saved."), file=sys.stderr)
        self.services.history.close()
        self.services.scheduler.close()
        self.stack.speech.close()
        self.gamepads.close()
        self._text_input.close()
        self.window.destroy()

    def _follow_form(self) -> None:
        form = self.stack.top.form
        self._text_input.follow(form, self.stack.scale, self.stack.density)
        hovered = form.controls.get(form.hover or "")
        self.display.set_cursor(over_text=bool(hovered and hovered.field))

    def _follow_window(self) -> None:
        scale = self.services.preferences.scale
        zoom, rescaled = int(scale) / 100 if scale.isdecimal() else 0, scale != self._scale
        if rescaled and self._scale:
            self.display.make_room(zoom)
        self._scale = scale
        if self.display.refresh() or rescaled:
            self.stack.density = self.display.density
            self.stack.resize(self.display.surface, zoom * self.stack.density)


def run(begin: Callable[[Services], None] | None = None) -> int:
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
                    first(app.services)
                app.loop()
                return 0
            except Exception as error:
                app.recover(error)
                if app.display.headless:
                    break
        return 1
    finally:
        app.close()


def play(
    rules: Rules, roles: Sequence[str], seed: int | None, speed: str | None, rules_name: str = ""
) -> int:
    """Open the window at a table. Its rematches have these rules too."""
    from .table.new_matches import new_match  # not needed for the menu

    def begin(services: Services) -> None:
        if speed:
            services.settings.prefer_for_now(speed=speed)
        origin = "" if seed is None else KNOWN
        match = new_match(rules, seating(roles), seed)
        wiring.start_match(services, match, rules_name, origin=origin, rematch_alike=True)

    return run(begin)


def replay(match: Match) -> int:
    """Open the window at a replay, already playing."""
    return run(lambda services: wiring.watch(services, match, playing=True))
