"""Who has asked the table to pass for them until it clears."""

from presi_desktop.rules import View
from presi_desktop.rules.events import Cleared
from presi_desktop.rules.legal import may_come_back, may_pass_blind


def may_stay_out(public: View) -> bool:
    """Whether the seat on turn may pass, and could otherwise be asked again in this trick."""
    return may_pass_blind(public) and may_come_back(public.rules) and public.owner != public.turn


class StayingOut:
    def __init__(self) -> None:
        self._tricks: dict[int, tuple[int, int]] = {}  # the one that each seat stays out of

    def add(self, seat: int, public: View) -> None:
        self._tricks[seat] = _trick(public)

    def come_back(self, seat: int) -> None:
        self._tricks.pop(seat, None)

    def has(self, seat: int | None, public: View) -> bool:
        return seat is not None and seat in self._tricks and self._tricks[seat] == _trick(public)

    def passes_now(self, public: View) -> bool:
        """Whether the table is to pass for the seat on turn."""
        return may_pass_blind(public) and self.has(public.turn, public)


def _trick(public: View) -> tuple[int, int]:
    """How many rounds have ended, and how many tricks of this one."""
    return len(public.standing.results), sum(isinstance(event, Cleared) for event in public.log)
