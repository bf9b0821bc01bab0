"""A match in progress, with its bots thinking in the background."""

from presi_desktop.bots.scheduler import Scheduler, Ticket
from presi_desktop.bots.turns import asking_order, bot_seed
from presi_desktop.history import Saver
from presi_desktop.rules import Kind, Match, Move, Record, View
from presi_desktop.rules.record import parse_line

from .pacing import Pacing
from .party import Party
from .replay import finished_part


class Session:
    """The screen's only way to a match. It hands out views, never the match itself."""

    def __init__(
        self,
        match: Match,
        scheduler: Scheduler,
        saver: Saver | None = None,
        rules_name: str = "",
        practice: bool = False,
    ) -> None:
        self._match = match
        self._saver = saver
        self.rules_name = rules_name
        self.practice = practice
        self.assisted = False
        self.taken_over = False  # another window has gone on with this match
        self._scheduler = scheduler
        self.seats = match.seats
        self.deal_number = match.seed
        self.humans = tuple(seat for seat, who in enumerate(match.seats) if who.is_human)
        self.party = Party(match.players, self.humans)
        self._pacing = Pacing(match.seats)
        self._ticket: Ticket[Move | None] | None = None
        self._last_choice = self._find_last_choice()  # moves before it in this round
        self._tallies: dict[int | None, list[int]] = {}  # the party's, at each choice
        self._decision: tuple[int, Move] | None = None
        self._begin_asking(None)

    def view(self, seat: int | None) -> View:
        return self._match.view(seat)

    def finished_rounds(self) -> Match:
        """A separate match with only the finished rounds, whose hands may all be shown."""
        return finished_part(self._match)

    def record(self) -> Record:
        """The record of the finished rounds."""
        return self.finished_rounds().record()

    def deal(self) -> None:
        if self._still_ours():
            self._match.deal()
            self._last_choice = None
            self._tallies.clear()
            self.save()
            self._begin_asking(None)

    def submit(self, seat: int, move: Move) -> None:
        """Make a move, or raise IllegalMove. Any bot's decision in progress is cancelled."""
        if self._still_ours():
            chose = self._is_choice(self._match, seat, move)
            self._match.apply(seat, move)
            if chose:
                self._last_choice = len(self._match.record().rounds[-1].moves) - 1
                self._tallies[self._last_choice] = list(self.party.tally)
            self.save()
            self._begin_asking(seat)

    def mark_assisted(self) -> None:
        self.assisted = True
        self.save()

    @property
    def can_undo(self) -> bool:
        return len(self.humans) == 1 and self._last_choice is not None

    def undo(self) -> None:
        """Go back to the one human's last real choice in this round."""
        if not self.can_undo or not self._still_ours():
            return
        self._match = self._match.until(len(self._match.record().rounds), self._last_choice)
        self.party.tally = self._tallies.pop(self._last_choice, self.party.tally)
        self._last_choice = self._find_last_choice()
        self.mark_assisted()
        self._begin_asking(None)

    def _find_last_choice(self) -> int | None:
        record, found = self._match.record(), None
        if len(self.humans) == 1 and record.rounds:
            match = self._match.until(len(record.rounds), 0)
            for index, (seat, move) in enumerate(map(parse_line, record.rounds[-1].moves)):
                found = index if self._is_choice(match, seat, move) else found
                match.apply(seat, move)
        return found

    def _is_choice(self, match: Match, seat: int, move: Move) -> bool:
        """Whether there was more than one move. An optional discard doesn't count."""
        if seat not in self.humans:
            return False
        on_turn = [each for each in match.legal_moves(seat) if each.kind is not Kind.DISCARD]
        return seat != match.turn or move.kind is Kind.DISCARD or len(on_turn) > 1

    def save(self) -> None:
        if self._saver:
            self._saver.save(self._match, self.party.tally, self.assisted)

    def think(self, seconds: float = 0.0) -> None:
        """Start or poll the bots' decisions. It never blocks, and makes no move."""
        self._pacing.pass_time(seconds, idle=False)
        while self._asking and self._decision is None:
            seat = self._asking[0]
            if self._ticket is None:
                seed = bot_seed(self._match.seed, seat)
                self._ticket = self._scheduler.ask(self.seats[seat].role, seed, self.view(seat))
            self._scheduler.poll()
            if not self._ticket.done:
                return
            self._pacing.note_thought(self._ticket.seconds)
            if self._ticket.result is not None:
                self._decision = (seat, self._ticket.result)
            self._ticket = None
            self._asking.pop(0)

    def wait(self, seconds: float, pace: float) -> bool:
        """Advance the pause before a bot's move. Returns whether a bot has now moved."""
        self.think()
        self._pacing.pass_time(seconds, idle=True)
        if self._decision is None or not self._pacing.is_over(pace):
            return False
        self.submit(*self._decision)
        return True

    def close(self) -> None:
        self._stop_thinking()
        self.save()

    def _still_ours(self) -> bool:
        self.taken_over = self._saver is not None and not self._saver.check()
        return not self.taken_over

    def _stop_thinking(self) -> None:
        if self._ticket is not None:
            self._scheduler.cancel(self._ticket)
            self._ticket = None

    def _begin_asking(self, mover: int | None) -> None:
        self._stop_thinking()
        self._asking = [s for s in asking_order(self._match, mover) if s not in self.humans]
        self._decision = None
        self._pacing.restart(self.view)
