"""Whose cards the screen may show when several people share it.

Every decision here is made from an onlooker's view, so neither the curtain nor its timing can
give a hand away. The one exception is the table's own choice to pass for whoever can't play.
With open hands there is no curtain, and the screen goes to each person unasked.
"""

from typing import NamedTuple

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


class Sharing(NamedTuple):
    """How the people share the screen just now. The whole table may know it."""

    shared: bool
    open_hands: bool
    has_curtain: bool
    holders: list[int]  # the people who still have cards
    next_person: int | None
    borrower: int | None
    passing: int | None
    staying_out: list[int]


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

    def sharing(self, public: View) -> Sharing:
        return Sharing(
            self.shared,
            self.open_hands,
            self.has_curtain,
            self.holders(public),
            self.next_person(public),
            self.borrower,
            self.passing,
            [seat for seat in self.humans if self.staying_out.has(seat, public)],
        )

    def follow(self, public: View, stuck: bool = False) -> None:
        """Hide the viewer's cards as soon as somebody else may need the screen.

        `stuck` says that the seat on turn can't play, and that the table wants it passed for.
        """
        if not self.shared:
            return
        if public.phase not in (Phase.EXCHANGE, Phase.PLAY):
            self.borrower = None
            self.cover()
        passes = public.turn in self.humans and (stuck or self.passes_openly(public))
        self.passing = public.turn if passes else None
        if self.borrower not in self.holders(public) or (
            self.borrower == public.turn and not passes
        ):
            self.borrower = None
        if self.viewer != self._entitled(public) and self.holders(public) != [self.viewer]:
            self.cover()

    def passes_openly(self, public: View) -> bool:
        """Whether the whole table already knows that the seat on turn will pass."""
        return self.staying_out.passes_now(public) or cannot_answer(public)

    def awaited(self, public: View) -> int | None:
        """Who must lift the curtain, if it is down."""
        return self._entitled(public) if self.viewer is None else None

    def lift(self, public: View) -> None:
        """Show the awaited player their cards."""
        self.viewer = self.awaited(public)

    def hand_over(self, public: View, new_deal: bool = False) -> bool:
        """With open hands, give the screen to whoever needs it. Returns whether it has moved.

        While bots play it stays where it is, unless that person is out or has yet to see the deal.
        """
        if not self.open_hands or public.phase not in (Phase.EXCHANGE, Phase.PLAY):
            return False
        seat = self._entitled(public)
        if seat is None and (new_deal or self.viewer not in self.holders(public)):
            seat = self.next_person(public)
        if seat in (None, self.viewer):
            return False
        self.viewer = seat
        return True

    def next_person(self, public: View) -> int | None:
        """The first person with cards, from the seat on turn onwards."""
        seats = () if public.turn is None else (public.turn, *public.seats_after(public.turn))
        return next((seat for seat in seats if seat in self.holders(public)), None)

    def lend(self, seat: int | None, public: View) -> None:
        """Hand the screen to `seat` out of turn or, with None, hand it back."""
        self.borrower = seat
        if seat is not None:
            self.staying_out.come_back(seat)
        self.follow(public)

    def cover(self) -> None:
        if self.has_curtain:
            self.viewer = None

    def holders(self, public: View) -> list[int]:
        """The people who still have cards."""
        return [seat for seat in self.humans if public.counts[seat]]

    def _entitled(self, public: View) -> int | None:
        if self.borrower is not None:
            return self.borrower
        playing = public.phase in (Phase.EXCHANGE, Phase.PLAY) and self.passing is None
        return public.turn if playing and public.turn in self.humans else None
