"""The table by ear: its events, the player's turn, and the cards as they are picked."""

from collections.abc import Callable, Sequence

from presi_desktop.rules.events import Gave
from presi_desktop.wording import _, spoken

from ..stage.commentary import Commentary
from ..ui.widgets import Button
from .controller import TableController


class Narration:
    def __init__(self, controller: TableController) -> None:
        self.commentary = Commentary(controller.stage)
        self._controller = controller
        self._warned: set[int] = set()
        self._said: dict[str, object] = {}

    def follow(self, say: Callable[[str], None], buttons: Sequence[Button], opened: bool) -> None:
        controller, stage = self._controller, self._controller.stage
        view, shared = controller.view, controller.hot_seat.shared
        # The whole room hears the events, so at a shared screen they name nobody's cards.
        self.commentary.follow(say, controller.table if shared else view)
        if (seat := controller.curtain.seat) is not None and seat not in self._warned:
            self._warned.add(seat)
            text = _("{name}, put headphones on. Your cards will be read aloud once you show them.")
            say(text.format(name=stage.names[seat]))
        if opened:
            self._said.pop("play", None)
        if stage.busy or not controller.hand_is_live or view.seat is None:
            return
        if shared and view.seat not in self._warned:  # Speech came on with a hand on show.
            self._warned.add(view.seat)
            self._said["hand"] = self._hand_key()
            say(_("Put headphones on before you ask for your cards."))
        if self._is_new("hand", self._hand_key()) and view.hand:
            say(self.commentary.hand())
        self._follow_cursor(say)
        for button in buttons:
            wanted = {
                "play": controller.picking.on_turn or bool(controller.picked),
                "pass": bool(button.note),
                "aside": True,
            }
            moment = len(view.log), controller.picked if button.key == "play" else ()
            words = ". ".join(filter(None, (button.label, button.note)))
            if wanted.get(button.key) and self._is_new(button.key, (moment, words)):
                say(_("{move}: press D.").format(move=words) if button.key == "aside" else words)

    def _hand_key(self) -> object:
        """It changes with the viewer, the deal and each gift that they get."""
        view = self._controller.view
        gifts = sum(isinstance(each, Gave) and each.receiver == view.seat for each in view.log)
        return view.seat, view.dealt, gifts

    def _follow_cursor(self, say: Callable[[str], None]) -> None:
        hand, view = self._controller.stage.hand, self._controller.view
        card, picked = hand.cursor[0] if hand.cursor else None, hand.cursor in hand.raised
        if self._is_new("cursor", (hand.cursor, picked)) and card is not None:
            say(spoken.card_text(view, card, picked, card not in self._controller.picking.dimmed))

    def _is_new(self, topic: str, state: object) -> bool:
        before, self._said[topic] = self._said.get(topic), state
        return before != state
