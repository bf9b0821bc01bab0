"""What a mode has round the cards: its heading, its panels, and the ways out of it."""

from collections.abc import Callable
from functools import partial

from presi_desktop.coach.playing_out import lines_for
from presi_desktop.coach.reasons import Advice
from presi_desktop.rules import View
from presi_desktop.table import TableState
from presi_desktop.table.line_player import LinePlayer, LinesJob
from presi_desktop.text.coach import reason

from ..house_rules.how_to_play import HowToPlay
from ..looking_back.show_me import ShowMe
from ..toolkit.core.stack import Layer
from ..toolkit.ui.actions import Command
from ..toolkit.ui.widgets import Button, Ui
from .tabletop import Extras, Tabletop


class Surround:
    """`TableScene` shows one."""

    scene: Layer  # that shows it
    stays_attended = False  # The scene that is opening is for the same person's eyes.

    def __init__(self, tabletop: Tabletop) -> None:
        self.tabletop = tabletop
        self.table, self.stage, self.stack = tabletop.table, tabletop.stage, tabletop.stack

    @property
    def state(self) -> TableState:
        return self.tabletop.state

    def extras(self) -> Extras:
        return Extras()

    def top_buttons(self, stay_out: Button | None) -> list[Button]:
        """`stay_out` is given when it has no room beside Play."""
        return []

    def endings(self) -> list[Button]:
        """The buttons that stand in the bar once there is no more to play."""
        return []

    def update(self, seconds: float) -> bool:
        """Returns whether it looks different."""
        return False

    def draw(self, ui: Ui, bar: list[Button], top: list[Button]) -> None:
        """Draw the whole screen, with the stage and these buttons each in its turn."""
        raise NotImplementedError

    def act(self, command: Command) -> bool:
        """Returns whether it has used the command, which it gets before any button."""
        return False

    def narrate(self, say: Callable[[str], None], opened: bool) -> None:
        """Say what is not written, before the table is told."""

    def back(self) -> None:
        """What Esc does when no cards are picked."""
        self.stack.pop()

    def close(self) -> None:
        """The scene has left the stack."""

    def how_to_play(self) -> None:
        view = self.state.view
        self.stack.push(HowToPlay(self.stack, view.rules, view.standing.decrees))

    def show_me(self, start: View, job: LinesJob, why: str = "") -> None:
        """Play the job's lines out over this table, which waits just as it is."""
        player = LinePlayer(self.table.session.scheduler, start, job)
        hide = self.scene.unattended if self.state.sharing.has_curtain else None
        shown = ShowMe(self.stack, self.tabletop.sounds, self.state.seats, player, why, hide)
        self.scene.form.set_focus(None)  # Or Enter would open it again.
        self.stays_attended = True
        self.stack.push(shown)
        self.stays_attended = False

    def show_why(self, start: View, advice: Advice) -> None:
        """Show me, for the coach's advice in that position."""
        why = reason(advice, self.stage.names, self.stage.pack)
        self.show_me(start, partial(lines_for, start, advice.move, advice.against), why)
