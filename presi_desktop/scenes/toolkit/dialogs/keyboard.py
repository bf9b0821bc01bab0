"""A keyboard on the screen, for typing with a controller, a finger or a mouse."""

from functools import partial

from presi_desktop.text import _, pgettext

from ..core.scene import Scene
from ..core.stack import Stack
from ..ui import theme
from ..ui.actions import Action, Command
from ..ui.form import Control
from ..ui.labels import draw_label
from ..ui.layout import Font, Height, Radius, Space, cut_top, grid, pad, span
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Look, Ui

_WIDTH, _ACROSS, _DOWN = 860, 14, 6
_LATIN = "abcdefghijklmnopqrstuvwxyz-'1234567890.,!?áàâäçéèêëíîïñóôöúùûüßøå&()/:"
_KANA = (
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん"
    "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉっゃゅょー"
)
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ん") + 1)}


class ScreenKeyboard(Scene):
    opaque = False

    def __init__(self, stack: Stack, field: Control) -> None:
        """What is typed goes to `field` at once."""
        super().__init__(stack)
        self._field = field
        self.text = field.value
        self._kana = False
        self._shifted = not self.text

    def act(self, command: Command) -> bool:
        by_pad = self.stack.pad is not None
        if command is Action.BACKSPACE or (by_pad and command is Action.PASS):
            self._erase()
        elif by_pad and command is Action.MOVE_OUT_OF_TURN:
            self._shift()
        else:
            return False
        return True

    def draw(self, ui: Ui) -> None:
        height = Height.LARGE + Space.M + span(_DOWN, Height.LARGE, Space.XS)
        body = sheet(ui, self._field.label, _WIDTH, height)
        line, room = cut_top(body, Height.LARGE, Space.M)
        ui.box(line, theme.WELL, Radius.CONTROL, theme.GOLD)
        written = draw_label(ui, pad(line, Space.M, 0), self.text, Font.HEADING)
        ui.fill(written.move_to(x=written.right + 1, width=2), theme.GOLD)
        letters = self._letters()
        cells = grid(room, len(letters), Height.LARGE, _ACROSS, Space.XS)
        for index, (letter, cell) in enumerate(zip(letters, cells, strict=True)):
            press = partial(self._type, letter)
            ui.button(f"key{index}", cell, letter, press, size=Font.HEADING, repeats=True)
        tools = [
            Choice("shift", "カナ" if self._kana else "Aa", self._shift, self._shift_look()),
            Choice("script", "ABC" if self._kana else "かな", self._change_script),
            Choice("space", pgettext("the key", "Space"), partial(self._type, " ")),
            Choice("erase", _("Delete"), self._erase, icon="left"),
        ]
        footer(ui, body, tools, [Choice("close", _("Done"), self.back, Look.PRIMARY, "check")])
        controls = self.form.controls
        controls["erase"].shortcut, controls["erase"].repeats = Action.PASS, True
        controls["shift"].shortcut = Action.MOVE_OUT_OF_TURN
        self.form.default = "key0"

    def _letters(self) -> str:
        if self._kana:
            return _KANA.translate(_TO_KATAKANA) if self._shifted else _KANA
        return _LATIN.replace("ß", "ẞ").upper() if self._shifted else _LATIN

    def _shift_look(self) -> Look:
        return Look.CHOSEN if self._shifted else Look.PLAIN

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _change_script(self) -> None:
        self._kana, self._shifted = not self._kana, False

    def _type(self, letter: str) -> None:
        self._set((self.text + letter)[: self._field.limit])
        self._shifted &= self._kana

    def _erase(self) -> None:
        self._set(self.text[:-1])

    def _set(self, text: str) -> None:
        self.text = text
        if self._field.retype:
            self._field.retype(text)
