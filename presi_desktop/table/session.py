"""A match in progress: its saving, its notes, and its bots thinking in the background."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from presi_desktop.bots.roster import style_of
from presi_desktop.bots.scheduler import QUICK_LEVEL, Scheduler, Ticket
from presi_desktop.bots.turns import asking_order, bot_seed
from presi_desktop.rules import IllegalMove, Kind, Match, Move, Record, Rules, Seat, View
from presi_desktop.rules.attendance import Attendance
from presi_desktop.rules.record import parse_line
from presi_desktop.rules.table_changes import RulesChanged, TableChange
from presi_desktop.storage.history import Saver
from presi_desktop.storage.history.notes import NO_NOTES
from presi_desktop.storage.history.origins import OPEN_HANDS, hides_number
from presi_desktop.storage.seeds import fresh_seed

from .new_matches import differences
from .replay import finished_part
from .reviews import Reviews

SeatMove = tuple[int, Move]


class Session:
    """The table's only way to its match. It hands out views, never the match itself.

    Screens may read it. Only the table and its mode change it.
    """

    def __init__(
        self, match: Match, scheduler: Scheduler, saver: Saver | None, reviews: Reviews | None
    ) -> None:
        self.scheduler = scheduler
        self.reviews = reviews
        self._match = match
        self._saver = saver
        self.practice = saver is None or saver.heading.practice
        self.notes = saver.snapshot.notes.for_seats(len(match.seats)) if saver else NO_NOTES
        self.taken_over = False  # another window has gone on with this match
        self.longest_thought = 0.0  # of any bot, in seconds
        # Where undo goes: a person's seat, and the moves before their last choice in this round.
        self.last_choice: tuple[int, int] | None = None
        self._stood_in = self._next_deal_seen = False
        self._ticket: Ticket[Move | None] | None = None
        self._decision: SeatMove | None = None
        # Whether several people have been at this table at once. Practice starts afresh.
        self.shared = not self.practice and Attendance.of(match.record()).most_humans > 1
        self._follow_seats()

    @property
    def deal_number(self) -> int | None:
        """None while it is secret."""
        secret = hides_number(self.origin, self.shared, self._match.winner is not None)
        return None if secret else self._match.seed

    @property
    def origin(self) -> str:
        return self._saver.heading.origin if self._saver else ""

    @property
    def rules_name(self) -> str:
        return self._saver.heading.rules_name if self._saver else ""

    @property
    def open_hands(self) -> bool:
        """Whether the people at the screen may see each other's cards."""
        return self.origin == OPEN_HANDS

    @property
    def match_id(self) -> int | None:
        """In the history, once it is stored there."""
        return self._saver.id if self._saver else None

    @property
    def uid(self) -> str:
        return self._saver.heading.uid if self._saver else ""

    @property
    def moves_made(self) -> int:
        """In the latest round."""
        return len(self._match.record().rounds[-1].moves)

    @property
    def agreed_rules(self) -> Rules:
        return self._match.record().agreed_rules

    @property
    def next_rules(self) -> Rules:
        """The agreed rules, with the changes that wait for the next round."""
        return self.agreed_rules.changed(dict(self.notes.next_rules))

    @property
    def tally(self) -> tuple[int, ...]:
        """The party calls on each person, of both kinds."""
        counted = tuple(map(sum, zip_longest(self.notes.sips, self.notes.forfeits, fillvalue=0)))
        return counted or (self._saver.snapshot.tally if self._saver else ())

    def note(self, **changes: Any) -> None:
        """Change some of the notes, and save them."""
        notes = replace(self.notes, **changes)
        if notes != self.notes:
            self.notes = notes
            if self._still_ours():
                self._save()

    def plan_rules(self, rules: Rules) -> None:
        """Have these rules from the next round on. A decree stays unless its option changes."""
        self.note(next_rules=differences(self.agreed_rules, rules))

    def take_planned_rules(self) -> RulesChanged | None:
        """Between rounds, make the change that is waiting. Returns it, if it was made."""
        if options := self.notes.next_rules:
            self.notes = replace(self.notes, next_rules=())
            with suppress(IllegalMove):  # The round has had all the changes that it may.
                self.change(change := RulesChanged(options))
                return change
        return None

    def note_look(self, seat: int) -> None:
        """That seat has looked at its cards out of turn."""
        look = len(self.view(None).log), seat
        self.note(looks=tuple(dict.fromkeys((*self.notes.looks, look))))

    def has_had_help(self, seat: int) -> bool:
        """Whether the person in that seat has, at any time in this match."""
        return self._all_had_help or self.notes.has_helped(self._match.standing.players[seat])

    def note_help(self, seat: int) -> bool:
        """Count help against that seat's person in this round. Returns whether that is new."""
        standing = self._match.standing
        helped = standing.players[seat], len(standing.results) + 1
        if self.practice or self._all_had_help or helped in self.notes.helped:
            return False
        self.note(helped=(*self.notes.helped, helped))
        return True

    def has_revealed_since(self, moves: int) -> bool:
        """Whether anything hidden has been shown since so many of the round's moves were made."""
        later = map(parse_line, self._match.record().rounds[-1].moves[moves:])
        return any(seat not in self.humans or move.kind is Kind.GIVE for seat, move in later)

    def view(self, seat: int | None) -> View:
        return self._match.view(seat)

    def finished_rounds(self) -> Match:
        """A separate match with only the finished rounds, whose hands may all be shown."""
        return finished_part(self._match)

    def record(self) -> Record:
        """The record of the finished rounds."""
        return self.finished_rounds().record()

    def last_humans(self) -> tuple[Seat, ...]:
        return Attendance.of(self._match.record()).last_humans

    def last_round_seats(self) -> tuple[Seat, ...]:
        """Who played the last finished round, in the seats that they then had."""
        return Attendance.of(self._match.record()).seats_in(len(self._match.standing.results))

    def review_last_round(self) -> list[int]:
        """Have the last finished round reviewed. Returns the seats that people had in it."""
        if self.reviews is None:
            return []
        people = [seat for seat, who in enumerate(self.last_round_seats()) if who.is_human]
        self.reviews.end_round(self.finished_rounds(), people)
        return people

    def deal(self, hands: Sequence[str] | None = None) -> None:
        if self._still_ours():
            self._match.deal(hands)
            self.last_choice = None
            self.notes = replace(self.notes, calls=(), looks=())
            self._save()
            self._begin_asking(None)
            for seat in self.humans:
                if self.reviews:
                    self.reviews.note_deal(self.view(seat))

    def submit(self, seat: int, move: Move) -> None:
        """Make a move, or raise IllegalMove. Any bot's decision in progress is cancelled."""
        if self._still_ours():
            chose = self._offers_undo and self._is_choice(self._match, seat, move)
            views = list(map(self.view, self.humans))
            self._match.apply(seat, move)
            if chose:
                self.last_choice = seat, self.moves_made - 1
            self._save()
            self._begin_asking(seat)
            for view in views:
                if self.reviews:
                    self.reviews.note_move(view, seat, move)

    def change(self, *changes: TableChange) -> None:
        """Change the table, or raise ValueError and make none of the changes."""
        if self._still_ours():
            was_on_show = self.deal_number is not None
            trial, rounds = self._match.copy(), len(self._match.record().rounds)
            for match in (trial, self._match):
                for change in changes:
                    match.change(change)
            dropped = len(trial.record().rounds) < rounds
            if not self.view(None).log or dropped:
                self.notes = replace(self.notes, calls=(), looks=())
            self._follow_seats()
            # A number that was on show, or a round that was dropped, would give the next deal away.
            known = (was_on_show and self.deal_number is None) or self._next_deal_seen
            if known and self._match.winner is None:
                self._match.seed = fresh_seed(self.shared)
            self._next_deal_seen = dropped
            self._save()

    def swap_unseen_cards(self, swap: Callable[[Match], Match]) -> None:
        """Go on with a match that no person can tell from this one."""
        self._match = swap(self._match)

    def scores_after(self, *changes: TableChange) -> list[int]:
        """By seat, if the changes were made. Raises ValueError."""
        trial = self._match.copy()
        for change in changes:
            trial.change(change)
        return trial.scores

    def people_who_left(self) -> list[Seat]:
        attendance = Attendance.of(self._match.record())
        return [who for n, who in enumerate(attendance.people) if n not in attendance.seated]

    def rewind(self, moves: int) -> None:
        """Go back to when so many moves had been made in this round."""
        if self._still_ours():
            self._match = self._match.rewound(len(self._match.record().rounds), moves)
            events = len(self.view(None).log)  # A look can't be taken back.
            looks = ((min(after, events), seat) for after, seat in self.notes.looks)
            self.notes = replace(self.notes, looks=tuple(dict.fromkeys(looks)))
            self.last_choice = self._find_last_choice()
            self._save()
            self._begin_asking(None)

    def bot_move(self) -> SeatMove | None:
        """Start or poll the bots' decisions. It never blocks, and makes no move."""
        while self._asking and self._decision is None:
            seat = self._asking[0]
            if self._ticket is None:
                seed = bot_seed(self._match.seed, seat)
                role, style = self.seats[seat].role, style_of(self.seats[seat].name)
                self._ticket = self.scheduler.ask(role, seed, self.view(seat), style)
            self.scheduler.poll()
            if not self._ticket.done:
                return None
            self.longest_thought = max(self.longest_thought, self._ticket.seconds)
            if self._ticket.fell_back and self.seats[seat].role != QUICK_LEVEL:
                self._note_stand_in()
            if self._ticket.result is not None:
                self._decision = (seat, self._ticket.result)
            self._ticket = None
            self._asking.pop(0)
        return self._decision

    def take_word_of_stand_in(self) -> bool:
        """True once in a round in which Normal has had to play for another bot."""
        stood_in, self._stood_in = self._stood_in, False
        return stood_in

    def close(self) -> None:
        self._stop_thinking()
        self._save()

    @property
    def _offers_undo(self) -> bool:
        """Among people who hide their cards, it would let them act on what they have learned."""
        return len(self.humans) == 1 or self.open_hands

    @property
    def _all_had_help(self) -> bool:
        """A match that was assisted before help had a person and a round stays so for all."""
        return bool(self._saver and self._saver.snapshot.assisted and not self.notes.helped)

    def _save(self) -> None:
        if self._saver:
            self._saver.save(self._match, self.tally, bool(self.notes.helped), self.notes)

    def _follow_seats(self) -> None:
        self.seats = self._match.seats
        self.humans = tuple(seat for seat, who in enumerate(self.seats) if who.is_human)
        self.shared |= len(self.humans) > 1
        self.last_choice = self._find_last_choice()
        self._begin_asking(None)

    def _find_last_choice(self) -> tuple[int, int] | None:
        """Undo never goes back past a change to the table."""
        record, found = self._match.record(), None
        if self._offers_undo and record.rounds:
            played = record.rounds[-1]
            since = played.changes[-1][0] if played.changes else 0
            match = self._match.until(len(record.rounds), since)
            for index, (seat, move) in enumerate(map(parse_line, played.moves[since:]), since):
                found = (seat, index) if self._is_choice(match, seat, move) else found
                match.apply(seat, move)
        return found

    def _is_choice(self, match: Match, seat: int, move: Move) -> bool:
        """Whether there was more than one move. An optional discard doesn't count."""
        if seat not in self.humans:
            return False
        on_turn = [each for each in match.legal_moves(seat) if each.kind is not Kind.DISCARD]
        return seat != match.turn or move.kind is Kind.DISCARD or len(on_turn) > 1

    def _note_stand_in(self) -> None:
        number, rounds = len(self._match.standing.results) + 1, self.notes.stand_in_rounds
        if number not in rounds:
            self.notes = replace(self.notes, stand_in_rounds=(*rounds, number))
            self._stood_in = True

    def _still_ours(self) -> bool:
        self.taken_over = self._saver is not None and not self._saver.check()
        return not self.taken_over

    def _stop_thinking(self) -> None:
        if self._ticket is not None:
            self.scheduler.cancel(self._ticket)
            self._ticket = None

    def _begin_asking(self, mover: int | None) -> None:
        self._stop_thinking()
        self._asking = [s for s in asking_order(self._match, mover) if s not in self.humans]
        self._decision = None
