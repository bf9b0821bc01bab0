"""A scene with one control of each kind."""

from pygame import FRect

from presi_desktop.scenes.toolkit.core.scene import Scene
from presi_desktop.scenes.toolkit.ui import theme

HOSTILE = [
    "a&b",
    "<img src=x>",
    "pygame-gui.OK",
    "%{count}",
    "a\0b",
    "\ud800",
    "\u200b\u200d\ufe0f",
    "❤️👨‍👩‍👧",
    "e" + "\u0301" * 80_000,
    "\u0301",
    "W" * 500,
    "山田 דוד محمد किरण",
]


class Sampler(Scene):
    def __init__(self, stack):
        super().__init__(stack)
        self.text = self.tip = ""
        self.names = [f"Round {number} of 5000" for number in range(1, 5001)]
        self.row = 0
        self.named, self.chosen, self.pressed = [], [], []

    def name(self, row):
        self.named.append(row)
        return self.names[row]

    def choose(self, row):
        self.row = row
        self.chosen.append(row)

    def type(self, text):
        self.text = text

    def draw(self, ui):
        ui.surface.fill(theme.PANEL)
        rows = range(len(self.names))
        ui.choice("round", FRect(20, 20, 220, 40), rows, self.row, self.name, self.choose)
        ui.button("under", FRect(20, 70, 220, 300), "Under", lambda: self.pressed.append("under"))
        field, submit = FRect(300, 20, 300, 40), lambda: self.pressed.append("submit")
        ui.field("name", field, self.text, self.type, limit=40, submit=submit, label="Name")
        ui.switch("sound", FRect(300, 70, 200, 40), True, print, label="Sound")
        ui.slider("volume", FRect(300, 120, 200, 40), 3, 10, print, label="Volume")
        ui.tabs("page", FRect(300, 170, 200, 40), "AB", "A", str, print, label="Page")
        ui.choice("few", FRect(300, 220, 200, 40), "XYZ", "Y", str, print, label="Few")
        with ui.scrolling("page", FRect(650, 20, 200, 400), 40_000):
            pass
        if self.tip:
            ui.tip(self.tip, FRect(400, 500, 40, 40))
