"""Speaks whatever screen is on top: its text, the focused control, and each change to them."""

from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import N_, _

from ...audio.sound import Sounds
from ...audio.voice import Trouble
from ..ui.actions import Action, Command
from ..ui.form import Control, Form, Role
from ..ui.transcript import Line
from .stack import Layer, Stack

_ROLES = {
    Role.BUTTON: N_("button"),
    Role.STEPPER: N_("choice"),
    Role.DROP_DOWN: N_("list"),
    Role.SWITCH: N_("switch"),
    Role.SLIDER: N_("slider"),
    Role.TEXT_FIELD: N_("text field"),
    Role.TABS: N_("tabs"),
}
_TROUBLES = {
    Trouble.NO_LIBRARY: N_(
        "Presi can't speak, because its speech library is not installed or doesn't run on this "
        "system."
    ),
    Trouble.NO_VOICE: N_(
        "Presi found no screen reader or voice on this computer, so it can't speak."
    ),
    Trouble.NO_ANSWER: N_(
        "The voice isn't answering, so speech is off. Check that the computer's sound works, "
        "then press F2."
    ),
}
_MOST_UNASKED = 900  # letters that are read out when a screen opens or changes


def spoken(control: Control, written: str = "") -> str:
    """Its label, value, role and state, and then anything else that is `written` on it."""
    more = written.split("\n") if control.role is Role.BUTTON else []
    dimmed, inert = control.dimmed, control.role is Role.BUTTON and not control.press
    parts = [
        *([control.label] if control.label else more),
        control.value or _("empty") * (control.role is Role.TEXT_FIELD),
        "" if inert and dimmed is None else _(_ROLES[control.role]),
        _("chosen") * control.chosen,
        *([] if dimmed is None else [_("dimmed"), dimmed.reason]),
        *(text for text in more if text not in control.value),
        control.about,
    ]
    return ", ".join(dict.fromkeys(filter(None, parts)))


class Narrator:
    def __init__(self, stack: Stack, settings: SettingsStore, sounds: Sounds) -> None:
        self._stack = stack
        self._settings = settings
        self._sounds = sounds
        self._speech = stack.speech
        self._scene: Layer | None = None
        self._lines: list[Line] = []
        self._reading = -1  # the line that was read last
        self._focus = self._state = self._notice = ""

    def act(self, command: Command) -> bool:
        """Returns whether the command is one of speech's own."""
        if command is Action.TOGGLE_SPEECH:
            self._settings.prefer(speech=not self._stack.preferences.speech)
        elif command is Action.READ_ALL:
            for line in self._lines:
                self._speech.say(self._words(line))
        elif command in (Action.READ_NEXT, Action.READ_PREVIOUS):
            self._read_line(self._reading + (1 if command is Action.READ_NEXT else -1))
        else:
            return False
        return True

    def follow_preference(self) -> None:
        stack, speech = self._stack, self._speech
        if speech.trouble:
            self._settings.prefer_for_now(speech=False)
            stack.notify(_(_TROUBLES[speech.trouble]), warning=True)
            self._sounds.play("warn")
            speech.trouble = None
        elif stack.preferences.speech and not speech.on:
            speech.start()
            speech.say(_("Speech is on. F4 reads the screen line by line. F1 lists the keys."))
            stack.repaint()
            self._scene = None
        elif speech.on and not stack.preferences.speech:
            speech.say(_("Speech is off."))
            speech.end()
        if stack.spoken != stack.preferences.speech:
            stack.spoken = stack.preferences.speech
            stack.repaint()

    def follow_screen(self) -> None:
        """Call this after each frame that is drawn."""
        stack = self._stack
        scene, form = stack.top, stack.top.form
        if form.transcript is None or not self._speech.on:
            return
        opened, known = scene is not self._scene, self._lines
        self._lines = form.transcript.lines({key: each.rect for key, each in form.controls.items()})
        new = [
            line.text
            for line in self._lines
            if line.live and not line.control and (opened or line not in known)
        ]
        if opened:
            self._scene, self._reading, self._focus = scene, -1, ""
            self._say_some(new)
        scene.narrate(self._speech.say, opened)
        # A control that the player is working comes before its effects. A default one comes after.
        if working := form.focus in form.controls:
            self._follow_focus(scene, form)
        if not opened:
            self._say_some(new)
        if not working:
            self._follow_focus(scene, form)
        notice = next((text for text, _warning in stack.notices.waiting), "")
        if notice != self._notice:
            self._notice = notice
            self._speech.say(notice)

    def _say_some(self, texts: list[str]) -> None:
        letters, focused = 0, self._state
        for text in texts:
            if letters + len(text) > _MOST_UNASKED and letters:
                self._speech.say(_("F4 reads on."))
                self._reading = [line.text for line in self._lines].index(text) - 1
                return
            if text not in focused or not self._focus:
                self._speech.say(text)
            letters += len(text)

    def _follow_focus(self, scene: Layer, form: Form) -> None:
        control = form.focused
        if control is None or (control.key != form.focus and control.key in scene.narrated):
            self._focus = self._state = ""
            return
        index = next(n for n, line in enumerate(self._lines) if line.control == control.key)
        state = brief = self._words(self._lines[index])
        if shown := form.open_list:
            text = _("{option}, {number} of {count}")
            name, number = shown.options.name(shown.highlighted), shown.highlighted + 1
            state = brief = text.format(option=name, number=number, count=shown.options.count)
        elif control.key == self._focus and control.role is not Role.BUTTON:
            brief = control.value or _("empty")
        if (control.key, state) != (self._focus, self._state):
            self._speech.say(brief)
            if control.key != self._focus and control.key == form.focus:
                self._reading = index
        self._focus, self._state = control.key, state

    def _read_line(self, index: int) -> None:
        if index in range(len(self._lines)):
            self._reading = index
            self._speech.say(self._words(self._lines[index]))
        else:
            self._speech.say(_("Top of the screen.") if index < 0 else _("End of the screen."))

    def _words(self, line: Line) -> str:
        control = self._scene.form.controls.get(line.control) if self._scene else None
        return spoken(control, line.text) if control else line.text
