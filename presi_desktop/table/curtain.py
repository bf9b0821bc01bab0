"""The curtain that covers the cards whenever nobody at a shared screen is looking at theirs."""

from typing import NamedTuple

# Longer than any double-click, so that the click that ended one turn can't begin the next.
ARMED_AFTER = 0.7
_SLIDE = 0.3


class Curtain(NamedTuple):
    down: bool = False
    seat: int | None = None  # whom it waits for
    slid: float = 1.0  # the share of its way down, or up
    waited: float = 0.0  # for that seat, until it is armed

    @property
    def lifting(self) -> bool:
        return not self.down and self.slid < 1

    @property
    def armed(self) -> bool:
        return self.seat is not None and self.waited >= ARMED_AFTER

    def moved(self, down: bool) -> "Curtain":
        return self if down == self.down else self._replace(down=down, slid=0.0)

    def settled(self) -> "Curtain":
        return self._replace(slid=1.0)

    def waiting_for(self, seat: int | None) -> "Curtain":
        return self if seat == self.seat else self._replace(seat=seat, waited=0.0)

    def after(self, seconds: float) -> "Curtain":
        waited = 0.0 if self.seat is None else min(ARMED_AFTER, self.waited + seconds)
        return self._replace(slid=min(1.0, self.slid + seconds / _SLIDE), waited=waited)
