"""Whose cards the screen may show when several people share it.

Every decision here is made from an onlooker's view, so neither the curtain nor its timing can
give a hand away. The one exception is the table's own choice to pass for whoever can't play.
With open hands there is no curtain, and the screen goes to each person unasked.
"""

from presi_desktop.rules import Kind, Phase, View, legal_moves

from .staying_out import StayingOut


def cannot_answer(view: View) -> bool:
    """Whether the seat on turn has to pass. An onlooker knows it if no unseen cards would do."""
    if view.phase is not Phase.PLAY or view.top is None or view.debt or view.turn is None:
        return False
    most = view.counts[view.turn]
    if view.seat is None:
        view = view._replace(seat=view.turn, hand=view.unseen)
    return not any(move.kind is Kind.PLAY and len(move.cards) <= most for move in legal_moves(view))


class HotSeat:
    def __init__(
        self, humans: tuple[int, ...], shared: bool = False, open_hands: bool = False
    ) -> None:
        """A `shared` screen stays so when only one person is left, since the others may return."""
        self.humans = humans
        self.shared = len(humans) > 1 or (shared and bool(humans))
        self.open_hands = open_hands and self.shared
        self.has_curtain = self.shared and not open_hands
        self.viewer = humans[0] if humans and not self.has_curtain else None
        self.borrower: int | None = None  # who has asked for the screen out of turn
        self.passing: int | None = None  # who is on turn, and will be passed for unasked
        self.staying_out = StayingOut()

    def follow(self, table: View, stuck: bool = False) -> None:
        """Hide the viewer's cards as soon as somebody else may need the screen.

        `stuck` says that the seat on turn can't play, and that the table wants it passed for.
        """
        if not self.shared:
            return
        if table.phase not in (Phase.EXCHANGE, Phase.PLAY):
            self.borrower = None
            self.cover()
        passes = table.turn in self.humans and (stuck or self.passes_openly(table))
        self.passing = table.turn if passes else None
        if self.borrower not in self.holders(table) or (self.borrower == table.turn and not passes):
            self.borrower = None
        if self.viewer != self._entitled(table) and self.holders(table) != [self.viewer]:
            self.cover()

    def passes_openly(self, table: View) -> bool:
        """Whether the whole table already knows that the seat on turn will pass."""
        return self.staying_out.passes_now(table) or cannot_answer(table)

    def awaited(self, table: View) -> int | None:
        """Who must lift the curtain, if it is down."""
        return self._entitled(table) if self.viewer is None else None

    def lift(self, table: View) -> None:
        """Show the awaited player their cards."""
        self.viewer = self.awaited(table)

    def hand_over(self, table: View, new_deal: bool = False) -> bool:
        """With open hands, give the screen to whoever needs it. Returns whether it has moved.

        While bots play it stays where it is, unless that person is out or has yet to see the deal.
        """
        if not self.open_hands or table.phase not in (Phase.EXCHANGE, Phase.PLAY):
            return False
        seat = self._entitled(table)
        if seat is None and (new_deal or self.viewer not in self.holders(table)):
            seat = self.next_person(table)
        if seat in (None, self.viewer):
            return False
        self.viewer = seat
        return True

    def next_person(self, table: View) -> int | None:
        """The first person with cards, from the seat on turn onwards."""
        seats = () if table.turn is None else (table.turn, *table.seats_after(table.turn))
        return next((seat for seat in seats if seat in self.holders(table)), None)

    def lend(self, seat: int | None, table: View) -> None:
        """Hand the screen to `seat` out of turn or, with None, hand it back."""
        self.borrower = seat
        if seat is not None:
            self.staying_out.come_back(seat)
        self.follow(table)

    def cover(self) -> None:
        if self.has_curtain:
            self.viewer = None

    def holders(self, table: View) -> list[int]:
        """The people who still have cards."""
        return [seat for seat in self.humans if table.counts[seat]]

    def _entitled(self, table: View) -> int | None:
        if self.borrower is not None:
            return self.borrower
        playing = table.phase in (Phase.EXCHANGE, Phase.PLAY) and self.passing is None
        return table.turn if playing and table.turn in self.humans else None
