"""Whose cards the screen may show when several people share it.

Every decision here is made from an onlooker's view, so neither the curtain nor its timing can
give a hand away.
"""

from presi_desktop.rules import Phase, View


class HotSeat:
    def __init__(self, humans: tuple[int, ...]) -> None:
        self.humans = humans
        self.shared = len(humans) > 1
        self.viewer = humans[0] if len(humans) == 1 else None
        self.borrower: int | None = None  # who has asked for the screen out of turn
        self._seen: dict[int, int] = {}

    def follow(self, table: View) -> None:
        """Hide the viewer's cards as soon as somebody else may need the screen."""
        if not self.shared:
            return
        if table.phase not in (Phase.EXCHANGE, Phase.PLAY):
            self.viewer = self.borrower = None
            self._seen.clear()
        if self.borrower not in self.holders(table) or self.borrower == table.turn:
            self.borrower = None
        if self.viewer is None:
            return
        self._seen[self.viewer] = len(table.log)
        if self.viewer != self._entitled(table) and self.holders(table) != [self.viewer]:
            self.viewer = None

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
        playing = table.phase in (Phase.EXCHANGE, Phase.PLAY)
        return table.turn if playing and table.turn in self.humans else None
