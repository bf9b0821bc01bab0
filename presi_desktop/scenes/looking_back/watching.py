"""What the replay and Show me share: a table whose moves are stepped through."""

from abc import ABC, abstractmethod

from ..stage.commentary import Commentary
from ..stage.stage import Stage
from ..toolkit.core.scene import Scene
from ..toolkit.ui.actions import Action, Command
from ..toolkit.ui.canvas import Point


class WatchedTable(Scene, ABC):
    slides = False
    stage: Stage
    _commentary: Commentary

    @abstractmethod
    def _pause_and_step(self, by: int) -> None: ...

    @abstractmethod
    def _jump(self, to_end: bool) -> None: ...

    def act(self, command: Command) -> bool:
        if answer := self._commentary.answer(command):
            self.stack.speech.say(answer)
        elif command in (Action.HOME, Action.END):
            self._jump(to_end=command is Action.END)
        elif self.form.by_keyboard and self.form.focus in self.form.controls:
            return False
        elif command in (Action.LEFT, Action.RIGHT):
            self._pause_and_step(1 if command is Action.RIGHT else -1)
        else:
            return False
        return True

    def mouse_down(self, point: Point, single: bool) -> None:
        self.stage.settle()
