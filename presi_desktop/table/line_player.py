"""Plays the lines of Show me, one move at a time. It has no window, and no way to a match."""

from collections.abc import Callable, Sequence

from presi_desktop.bots.scheduler import Scheduler, Ticket
from presi_desktop.coach.lines import Highlight, Line, place_in
from presi_desktop.rules import View

LinesJob = Callable[[], Sequence[Line]]  # It runs in the bots' process, so it must be picklable.

# In seconds at normal speed.
_BEFORE_THE_FIRST, _BETWEEN_MOVES, _AT_A_HIGHLIGHT = 0.9, 0.5, 2.8
# After so many moves, the seat's own plays and all others take these shares of the time.
_SLOW_MOVES, _BRISK, _HURRIED = 6, 0.7, 0.2


class LinePlayer:
    def __init__(self, scheduler: Scheduler, start: View, job: LinesJob) -> None:
        """It shows `start` until the lines have come."""
        self._scheduler = scheduler
        self._ticket: Ticket[Sequence[Line]] = scheduler.submit(job, tuple)
        self._start = start
        self.lines: Sequence[Line] = ()
        self._positions: list[list[tuple[View, ...]]] = []
        self.largest_hand = 0  # in any position
        self.which = self.at = 0  # the line, and the moves made in it
        self.playing = True
        self.stepped = False  # It came here by one move forward, which can be animated.
        self.seen: set[int] = set()  # the lines whose end has been reached
        self._waited = 0.0
        self._collect()

    @property
    def has_failed(self) -> bool:
        return self._ticket.done and not self._ticket.result

    @property
    def line(self) -> Line | None:
        return self.lines[self.which] if self.lines else None

    @property
    def views(self) -> tuple[View, ...]:
        """Every seat's, with the line's hands. There are none until it has come."""
        return self._positions[self.which][self.at] if self.lines else ()

    @property
    def view(self) -> View:
        return self.views[self.line.seat] if self.line else self._start

    @property
    def length(self) -> int:
        return len(self.line.moves) if self.line else 0

    @property
    def at_end(self) -> bool:
        return bool(self.lines) and self.at == self.length

    @property
    def highlight(self) -> Highlight | None:
        """The latest that has been reached."""
        reached = [h for h in self.line.highlights if h.after <= self.at] if self.line else []
        return reached[-1] if reached else None

    @property
    def next_highlight(self) -> Highlight | None:
        """Unless it is the line's end."""
        highlights = self.line.highlights if self.line else ()
        return next((each for each in highlights if self.at < each.after < self.length), None)

    @property
    def haste(self) -> float:
        """The share of the usual time that the latest move takes."""
        if not (self.line and self.playing) or self.at <= _SLOW_MOVES or self._at_a_highlight:
            return 1.0
        mover, move = self.line.moves[self.at - 1]
        return _BRISK if mover == self.line.seat and move.cards else _HURRIED

    def place_after(self, which: int) -> int | None:
        """Where the seat comes in that line, if it goes so far."""
        return place_in(self._positions[which][-1][self.lines[which].seat])

    def update(self, seconds: float, presenting: bool) -> bool:
        """`seconds` are at normal speed. Returns whether anything has changed."""
        if not self._ticket.done:
            self._scheduler.poll()
        arrived = self._collect()
        self._waited = 0 if presenting else self._waited + seconds
        pause = _AT_A_HIGHLIGHT if self._at_a_highlight else _BETWEEN_MOVES * self.haste
        due = self._waited >= (pause if self.at else _BEFORE_THE_FIRST)
        if self.playing and self.lines and due:
            self._seek(self.at + 1)
            return True
        return arrived

    def show(self, which: int) -> None:
        """Play that line from its start."""
        self.which, self.playing = which, True
        self._seek(0)

    def toggle(self) -> None:
        if self.at_end:
            self.show(self.which)
        else:
            self.playing = not self.playing

    def step(self, by: int) -> None:
        """Pause so many moves on, or at the line's end."""
        self.playing = False
        if (at := max(0, min(self.length, self.at + by))) != self.at:
            self._seek(at)
        self.stepped &= by == 1

    def skip(self) -> None:
        """Go to the next highlight and play on from it, or else to the end."""
        highlight = self.next_highlight
        self.step((highlight.after if highlight else self.length) - self.at)
        self.playing = not self.at_end

    def close(self) -> None:
        self._scheduler.cancel(self._ticket)

    @property
    def _at_a_highlight(self) -> bool:
        return self.highlight is not None and self.highlight.after == self.at

    def _collect(self) -> bool:
        """Returns whether the job's answer has just been taken."""
        if self.lines or not self._ticket.done:
            return False
        self.lines = self._ticket.result or ()
        self._positions = [list(line.positions()) for line in self.lines]
        counts = (max(views[0].counts) for line in self._positions for views in line)
        self.largest_hand = max(counts, default=0)
        was_playing, self.playing = self.playing, self.playing and bool(self.lines)
        return bool(self.lines) or was_playing

    def _seek(self, at: int) -> None:
        self.stepped, self.at, self._waited = at == self.at + 1, at, 0.0
        if self.at_end:
            self.playing = False
            self.seen.add(self.which)
