"""Message boxes, confirmations and a prompt for a line of text."""

from collections.abc import Callable, Sequence

import pygame

from presi_desktop.rules import Problem
from presi_desktop.text import _, explain

from ..core.scene import Scene
from ..core.stack import Stack
from ..ui import theme
from ..ui.form import Callback
from ..ui.labels import draw_label, draw_paragraph
from ..ui.layout import Font, Height, Space, cut_top, line_height
from ..ui.page import MARGIN, Choice, footer, sheet
from ..ui.widgets import Look, Ui

_WIDTH = 540


class Dialog(Scene):
    """A message with a few buttons. A button closes it and then acts; Esc only closes it."""

    opaque = False

    def __init__(self, stack: Stack, title: str, text: str, choices: Sequence[Choice] = ()) -> None:
        super().__init__(stack)
        self.title = title
        self.text = text
        self.choices = choices or [Choice("ok", _("OK"), None, Look.PRIMARY)]

    def draw(self, ui: Ui) -> None:
        height = ui.paragraph_height(self.text, _WIDTH - 2 * MARGIN, Font.LARGE)
        body = sheet(ui, self.title, _WIDTH, height + Space.XS)
        with ui.scrolling("text", body, height) as top:
            draw_paragraph(ui, body.move_to(y=top), self.text, Font.LARGE)
        footer(ui, body, right=[c._replace(action=self._closing(c.action)) for c in self.choices])

    def _closing(self, action: Callback | None) -> Callback:
        def answer() -> None:
            self.back()
            if action:
                action()

        return answer


class Prompt(Scene):
    """Asks for a line of text. `check` returns it tidied, or raises the Problem to show."""

    opaque = False

    def __init__(
        self,
        stack: Stack,
        title: str,
        text: str,
        check: Callable[[str], str],
        answered: Callable[[str], object],
        limit: int,
        verb: str = "",
    ) -> None:
        super().__init__(stack)
        self._verb = verb or _("Save")
        self.title = title
        self.text = text
        self._check = check
        self._answered = answered
        self._limit = limit
        self._problem: Problem | None = None
        self.form.focus = "text"

    def draw(self, ui: Ui) -> None:
        body = sheet(ui, self.title, _WIDTH, Height.LARGE + Space.S + line_height(Font.LABEL))
        field, error = cut_top(body, Height.LARGE, Space.S)
        ui.field(
            "text",
            field,
            self.text,
            self._typed,
            limit=self._limit,
            submit=self._submit,
            label=self.title,
        )
        if self._problem:
            draw_label(ui, error, explain(self._problem, ui.pack), Font.LABEL, theme.RED)
        save = Choice("ok", self._verb, self._submit, Look.PRIMARY)
        footer(ui, body, right=[Choice("cancel", _("Cancel"), self.back), save])

    def _typed(self, text: str) -> None:
        self.text, self._problem = text, None

    def _submit(self) -> None:
        try:
            answer = self._check(self.text)
        except Problem as problem:
            self._problem = problem
            return
        self.back()
        self._answered(answer)


def confirm(stack: Stack, title: str, text: str, verb: str, action: Callback) -> None:
    """Ask before something that can't be undone. Enter cancels."""
    choices = [Choice("confirm", verb, action, Look.DANGER), Choice("cancel", _("Cancel"), None)]
    stack.push(Dialog(stack, title, text, choices))


def copy_text(stack: Stack, line: str) -> None:
    """Put a line on the clipboard, or show it where there is none."""
    try:
        pygame.scrap.put_text(line)
    except pygame.error:
        stack.push(Dialog(stack, _("There is no clipboard"), line))
    else:
        stack.notify(_("Copied: {line}").format(line=line))
