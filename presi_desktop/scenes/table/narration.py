"""The table by ear: its events, the player's turn, and the cards as they are picked."""

from collections.abc import Callable, Sequence

from presi_desktop.rules import Phase
from presi_desktop.rules.events import Gave
from presi_desktop.text import _, as_sentence, join_sentences, labelled, spoken
from presi_desktop.text.language import capitalised
from presi_desktop.text.table import whose_hand

from ..stage.commentary import Commentary
from ..toolkit.ui.actions import Action, Command, PickRank
from ..toolkit.ui.form import Dimmed
from ..toolkit.ui.widgets import Button
from .tabletop import Tabletop


class Narration:
    def __init__(self, top: Tabletop) -> None:
        self.commentary = Commentary(top.stage)
        self._top = top
        self._stage = top.stage
        self._warned: set[int] = set()
        self._said: dict[str, object] = {}
        self._gifts_told: set[object] = set()

    def answer(self, command: Command) -> str:
        """Empty unless the command is a question."""
        if self._top.state.curtain.down and command in (Action.SAY_HAND, Action.SAY_PLAYS):
            return _("Your cards are hidden.")
        return self.commentary.answer(command)

    def refusal(self, command: Command, buttons: Sequence[Button]) -> str:
        """Why the command will do nothing, if it will."""
        state = self._top.state
        if isinstance(command, PickRank) and state.hand_is_live:
            held = any(card.rank == command.rank for card in state.view.hand)
            return "" if held else _("You have none of those.")
        if command is Action.NEXT_RUN and state.hand_is_live:
            return "" if state.picking.pickable_runs else _("You have no run to pick.")
        confirms = command is Action.CONFIRM and not any(each.default for each in buttons)
        for each in buttons:
            meant = each.shortcut is command or (confirms and each.key == "play")
            if meant and isinstance(each.action, Dimmed):
                return each.action.reason or each.label
        return ""

    def follow(self, say: Callable[[str], None], buttons: Sequence[Button], opened: bool) -> None:
        state, stage, picked = self._top.state, self._top.stage, self._top.picked
        view, shared = state.view, state.sharing.shared
        # The whole room hears the events, so at a shared screen they name nobody's cards.
        self.commentary.follow(say, state.public if shared else view)
        if self._has_changed("tracker", tracker := state.preferences.tracker):
            unseen = tracker and state.hand_is_live
            switch = _("On") if tracker else _("Off")
            say(spoken.unseen_text(view, stage.pack) if unseen else switch)
        if (seat := state.curtain.seat) is not None and seat not in self._warned:
            self._warned.add(seat)
            text = _("{name}, put headphones on. Your cards will be read aloud once you show them.")
            say(text.format(name=stage.names[seat]))
        if state.curtain.down:
            self._said.pop("hand", None)
        if opened:
            self._said.pop("play", None)
        if stage.busy or not state.hand_is_live or view.seat is None:
            return
        if state.sharing.open_hands and self._is_new("viewer", view.seat):
            say(whose_hand(state, stage.names))
        if state.changing_hands:
            return
        if state.sharing.has_curtain and view.seat not in self._warned:
            # Speech came on with a hand on show.
            self._warned.add(view.seat)
            self._said["hand"] = self._hand_key()
            say(_("Put headphones on before you ask for your cards."))
        may_yet_change = view.phase is Phase.EXCHANGE and not state.picking.on_turn
        if not may_yet_change and self._is_new("hand", self._hand_key()) and view.hand:
            if shared:
                self._tell_gifts(say)
            say(self.commentary.hand())
        turn = len(view.log) if state.picking.on_turn else None
        if self._is_new("turn", turn) and turn is not None and picked:
            say(_("It is your turn."))  # The Play button names the pick instead.
        self._follow_cursor(say)
        for button in buttons:
            wanted = {
                "play": state.picking.on_turn or bool(picked),
                "pass": bool(button.note),
                "aside": True,
            }
            moment = len(view.log), picked if button.key == "play" else ()
            label = self._play_label(button) if button.key == "play" else button.label
            words = join_sentences(as_sentence(label), button.note) if button.note else label
            if wanted.get(button.key) and self._is_new(button.key, (moment, words)):
                say(_("{move}: press D.").format(move=words) if button.key == "aside" else words)
        if self._is_new("debt", view.debt) and state.picking.owed > 1:
            say(_("Left and Right go from card to card, and Space picks one."))

    def _play_label(self, button: Button) -> str:
        """With what the label leaves to the eye: the suits, or the cards that it refuses."""
        picked, view = self._top.picked, self._top.state.view
        if not picked:
            return button.label
        if self._top.state.picking.on_turn and self._top.state.picking.is_play(picked):
            return spoken.noting_suits(button.label, picked, view, self._stage.pack)
        return labelled(
            capitalised(spoken.cards_in_full(picked, view, self._stage.pack)), button.label
        )

    def _hand_key(self) -> object:
        """It changes with the viewer, the deal, the sorting and each gift that they get."""
        view = self._top.state.view
        gifts = sum(isinstance(each, Gave) and each.receiver == view.seat for each in view.log)
        return view.seat, view.dealt, gifts, self._top.state.preferences.sort

    def _tell_gifts(self, say: Callable[[str], None]) -> None:
        """The room heard only how many cards changed hands. Their owner hears which, once."""
        view, names = self._top.state.view, self._top.stage.names
        for index, event in enumerate(view.log):
            key = view.seat, view.log[0], index
            own = isinstance(event, Gave) and view.seat in (event.giver, event.receiver)
            if own and key not in self._gifts_told:
                self._gifts_told.add(key)
                say(spoken.event_text(index, names, view, self._stage.terms))

    def _follow_cursor(self, say: Callable[[str], None]) -> None:
        pick, view = self._top.pick, self._top.state.view
        card, picked = pick.cursor[0] if pick.cursor else None, pick.cursor in pick.raised
        if self._is_new("cursor", (pick.cursor, picked)) and card is not None:
            say(
                spoken.card_text(
                    view,
                    card,
                    picked,
                    card not in self._top.state.picking.dimmed,
                    self._stage.terms,
                )
            )

    def _has_changed(self, topic: str, value: object) -> bool:
        known = topic in self._said
        return self._is_new(topic, value) and known

    def _is_new(self, topic: str, value: object) -> bool:
        before, self._said[topic] = self._said.get(topic), value
        return before != value
