"""Whose cards the screen may show when several people share it.

Every decision here is made from an onlooker's view, so neither the curtain nor its timing can
give a hand away. The one exception is the table's own choice to pass for whoever can't play.
"""

from presi_desktop.rules import Kind, Phase, View, legal_moves
from presi_desktop.rules.events import Cleared
from presi_desktop.rules.legal import may_pass_blind


def cannot_answer(view: View) -> bool:
    """Whether the seat on turn has to pass. An onlooker knows it if no unseen cards would do."""
    if view.phase is not Phase.PLAY or view.top is None or view.debt or view.turn is None:
        return False
    most = view.counts[view.turn]
    if view.seat is None:
        view = view._replace(seat=view.turn, hand=view.unseen)
    return not any(move.kind is Kind.PLAY and len(move.cards) <= most for move in legal_moves(view))


class HotSeat:
    def __init__(self, humans: tuple[int, ...], shared: bool = False) -> None:
        """A `shared` screen stays so when only one person is left, since the others may return."""
        self.humans = humans
        self.shared = len(humans) > 1 or (shared and bool(humans))
        self.viewer = humans[0] if humans and not self.shared else None
        self.borrower: int | None = None  # who has asked for the screen out of turn
        self.passing: int | None = None  # who is on turn, and will be passed for unasked
        self._seen: dict[int, int] = {}
        self._staying_out: dict[int, int] = {}  # the number of the trick, by seat

    def follow(self, table: View, stuck: bool = False) -> None:
        """Hide the viewer's cards as soon as somebody else may need the screen.

        `stuck` says that the seat on turn can't play, and that the table wants it passed for.
        """
        if not self.shared:
            return
        if table.phase not in (Phase.EXCHANGE, Phase.PLAY):
            self.viewer = self.borrower = None
            self._seen.clear()
            self._staying_out.clear()
        passes = table.turn in self.humans and (stuck or self.passes_openly(table))
        self.passing = table.turn if passes else None
        if self.borrower not in self.holders(table) or (self.borrower == table.turn and not passes):
            self.borrower = None
        if self.viewer is None:
            return
        self._seen[self.viewer] = len(table.log)
        if self.viewer != self._entitled(table) and self.holders(table) != [self.viewer]:
            self.viewer = None

    def passes_openly(self, table: View) -> bool:
        """Whether the whole table already knows that the seat on turn will pass."""
        return (may_pass_blind(table) and table.turn in self.out_of_trick(table)) or cannot_answer(
            table
        )

    def out_of_trick(self, table: View) -> set[int]:
        trick = _trick_number(table) if self._staying_out else 0
        return {seat for seat, number in self._staying_out.items() if number == trick}

    def stay_out(self, seat: int, table: View) -> None:
        """Pass for `seat` until the table clears, or until they ask for the screen."""
        self._staying_out[seat] = _trick_number(table)

    def come_back(self, seat: int | None) -> None:
        self._staying_out = {s: number for s, number in self._staying_out.items() if s != seat}

    def awaited(self, table: View) -> int | None:
        """Who must lift the curtain, if it is down."""
        return self._entitled(table) if self.viewer is None else None

    def lift(self, table: View) -> int:
        """Show the awaited player their cards. Returns how much of the log they had seen."""
        self.viewer = self.awaited(table)
        return 0 if self.viewer is None else self._seen.get(self.viewer, 0)

    def lend(self, seat: int | None, table: View) -> None:
        """Hand the screen to `seat` out of turn or, with None, hand it back."""
        self.borrower = seat
        self.come_back(seat)
        self.follow(table)

    def cover(self) -> None:
        if self.shared:
            self.viewer = None

    def holders(self, table: View) -> list[int]:
        """The people who still have cards."""
        return [seat for seat in self.humans if table.counts[seat]]

    def _entitled(self, table: View) -> int | None:
        if self.borrower is not None:
            return self.borrower
        playing = table.phase in (Phase.EXCHANGE, Phase.PLAY) and self.passing is None
        return table.turn if playing and table.turn in self.humans else None


def _trick_number(table: View) -> int:
    return sum(isinstance(event, Cleared) for event in table.log)
