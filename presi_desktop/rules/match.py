"""A match: rounds in a row, with every move checked and recorded."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from itertools import starmap
from typing import NamedTuple, assert_never

from .attendance import Attendance
from .cards import Card, Cards
from .combos import cards_in_play
from .dealing import SetHand, set_hands, shuffled_hands
from .decrees import enacted, outlives, read_decree
from .errors import N_, Problem, quote
from .events import Event, MatchEnded
from .leaderboard import leaderboard
from .legal import check
from .listing import legal_moves
from .moves import DECREEING, Move
from .options import Given, Rules, Value
from .record import Record, RecordError, RoundRecord, Seat, parse_line
from .refusals import IllegalMove, Reason
from .scoring import Standing, score_round
from .table_changes import (
    MOST_CHANGES,
    MOST_PEOPLE,
    Conceded,
    Extended,
    Finished,
    LastRoundSet,
    Rearranged,
    RulesChanged,
    SeatReplaced,
    TableChange,
    TimedChange,
)
from .transition import before_any_deal, begin
from .view import Phase, View

_Moves = list[tuple[int, Move]]
# Text takes a tenth of the memory of moves, so a long replay turns to it this often.
_ROUNDS_UNWRITTEN = 100
_IN_ROUND = (Phase.EXCHANGE, Phase.PLAY)
_NO_DEAL = {
    Phase.EXCHANGE: Reason.ROUND_IN_PLAY,
    Phase.PLAY: Reason.ROUND_IN_PLAY,
    Phase.DECREE: Reason.DECREE_OWED,
    Phase.OVER: Reason.MATCH_OVER,
}


class _Start(NamedTuple):
    """How the match stood at a deal."""

    rules: Rules
    seats: tuple[Seat, ...]
    standing: Standing  # without its results, which are the first ones of any later standing


class Match:
    """The referee. It knows every hand, so bots and screens are given its views instead."""

    def __init__(
        self, rules: Rules, players: int = 4, seed: int = 0, seats: Sequence[Seat] | None = None
    ) -> None:
        _check_size(rules, players)
        if type(seed) is not int:
            raise ValueError(f"the seed must be a whole number, not {quote(seed)}")
        if seats is not None and len(seats) != players:
            raise ValueError(f"{len(seats)} seats were named for {players} players")
        self.seed = seed
        self._seat((Seat(),) * players if seats is None else tuple(seats))
        self._first_rules, self._first_seats = rules, self.seats
        self._round = before_any_deal(rules, Standing((0,) * players))
        # One for each round dealt, so that any round can be reached without those before it.
        self._starts: tuple[_Start, ...] = ()
        # The earlier rounds are put into text only when that is asked for, since it is slow.
        self._written: tuple[RoundRecord, ...] = ()
        self._unwritten: tuple[tuple[tuple[Cards, ...], _Moves, tuple[TimedChange, ...]], ...] = ()
        # Of the latest round.
        self._dealt: tuple[Cards, ...] = ()
        self._moves: _Moves = []
        self._ends: tuple[Match, ...] = ()  # of the first rounds, if they were kept
        self._changes: tuple[TimedChange, ...] = ()
        # The last listing and the view that it came from, until the position changes.
        self._listed: tuple[Move, ...] = ()
        self._listed_for = self._round.view(None)

    @property
    def rules(self) -> Rules:
        """The rules in force, decrees included."""
        return self._round.public.rules

    @property
    def phase(self) -> Phase:
        return self._round.public.phase

    @property
    def turn(self) -> int | None:
        """The seat that must act; None when a deal is due and at the end."""
        return self._round.public.turn

    @property
    def pile(self) -> list[Card]:
        """The play on top; empty after a clear."""
        top = self._round.public.top
        return [] if top is None else sorted(top.cards)

    @property
    def places(self) -> list[int | None]:
        """Seats, best place first, None where still free. Kept until the next deal."""
        return list(self._round.public.places)

    @property
    def standing(self) -> Standing:
        return self._round.public.standing

    @property
    def scores(self) -> list[int]:
        return list(self.standing.scores)

    @property
    def winner(self) -> int | None:
        return self.standing.winner

    @property
    def leaderboard(self) -> list[tuple[str, int]]:
        """(name, points), best first, for each seat and each person who left."""
        return leaderboard(self.standing, Attendance.of(self.record()).people)

    @property
    def rounds_dealt(self) -> int:
        return len(self._starts)

    def hand(self, seat: int) -> list[Card]:
        return list(self.view(seat).hand)

    def view(self, seat: int | None) -> View:
        """All that `seat` may know. With None, what an onlooker may."""
        if seat is not None and not 0 <= seat < self.players:
            raise IllegalMove(Reason.NO_SUCH_SEAT)
        return self._round.view(seat)

    def legal_moves(self, seat: int) -> list[Move]:
        """One move for each choice that the rules can tell apart, on turn or not."""
        view = self._round.view(seat) if seat in self._seat_numbers else self.view(seat)
        moves = legal_moves(view)
        self._listed_for, self._listed = view, tuple(moves)
        return moves

    def is_legal(self, seat: int, move: Move) -> bool:
        try:
            check(self._mover(seat), move)
        except IllegalMove:
            return False
        return True

    def deal(self, hands: Sequence[SetHand] | None = None) -> list[Event]:
        """Begin the next round, shuffled from the seed or with set `hands`. Returns the events."""
        if self.phase is not Phase.DEAL:
            raise IllegalMove(_NO_DEAL[self.phase])
        rules, standing = self.rules, self.standing
        cards = cards_in_play(rules, self.players)
        if hands is None:
            evenly = rules.leftovers != "dealt"
            dealt = shuffled_hands(cards, self.players, self.seed, len(standing.results), evenly)
        else:
            dealt = set_hands(cards, self.players, hands)
        if self._starts:
            self._unwritten += ((self._dealt, self._moves, self._changes),)
        self._starts += (_Start(rules, self.seats, replace(standing, results=())),)
        self._dealt, self._moves, self._changes = dealt, [], ()
        self._listed = ()
        self._round = begin(rules, standing, dealt)
        return list(self._round.public.log)

    def apply(self, seat: int, move: Move) -> list[Event]:
        """Make a move and return what happened, or raise IllegalMove and change nothing."""
        state, before = self._round, self._listed_for
        # A move just listed for this seat was judged then. Identity is far quicker than equality.
        for listed in self._listed:
            if listed is move and seat == before.seat and type(seat) is int:
                break
        else:
            before = self._mover(seat)
            check(before, move)
        self._moves.append((seat, move))
        self._listed = ()
        state.advance(before, move)
        if move.kind is DECREEING:
            self._enact(move)
        elif state.public.turn is None:
            self._score()
        return list(state.public.log[len(before.log) :])

    def replace_seat(self, seat: int, who: Seat) -> None:
        """Give a seat another name or player, at any time. It keeps its hand and its points."""
        self.change(SeatReplaced(seat, who))

    def rearrange(self, seats: Sequence[int | Seat]) -> None:
        """Between rounds, seat the table anew: give the old seat of each who stays, or a `Seat`.

        Somebody of a name that has left comes back with their points. The titles keep their order,
        with newcomers in the middle.
        """
        self.change(Rearranged(tuple(seats)))

    def change_rules(self, **options: Given) -> None:
        """Between rounds. A limit that is already reached ends the match after one more round."""
        changed = self.rules.changed(options)  # which spells any list in the standard way
        self.change(RulesChanged(tuple((name, getattr(changed, name)) for name in options)))

    def set_last_round(self, on: bool = True) -> None:
        """End the match with the round in play or, between rounds, with the next one."""
        self.change(LastRoundSet(on))

    def finish(self) -> None:
        """End the match now. An unfinished round is dropped, and the leader wins."""
        self.change(Finished())

    def concede(self, seat: int) -> None:
        """End the match with `seat` last, in it and in a round that it is still playing."""
        self.change(Conceded(seat))

    def extend(self) -> None:
        """Have a match that is over, and was not conceded, go on for one more round."""
        self.change(Extended())

    def change(self, change: TableChange) -> None:
        """Make one of the changes above, or raise ValueError and change nothing."""
        if isinstance(change, SeatReplaced | Rearranged):
            for who in change.newcomers if isinstance(change, Rearranged) else [change.who]:
                _check_seat(who)
            change = Attendance.of(self.record()).identify(change)
        self._make(change)

    def _make(self, change: TableChange) -> None:
        """Make a change as it is recorded."""
        if self.phase is Phase.OVER and not isinstance(change, SeatReplaced | Extended):
            raise IllegalMove(Reason.MATCH_OVER)
        if self.phase in _IN_ROUND and isinstance(change, Rearranged | RulesChanged):
            raise IllegalMove(Reason.ROUND_IN_PLAY)
        if len(self._changes) >= MOST_CHANGES and not isinstance(change, Finished | Conceded):
            raise IllegalMove(Reason.TOO_MANY_CHANGES, count=MOST_CHANGES)
        match change:
            case SeatReplaced():
                self._replace_seat(change)
            case Rearranged():
                self._rearrange(change)
            case RulesChanged(options):
                self._change_rules(dict(options))
            case LastRoundSet(on):
                if not self._starts:
                    raise IllegalMove(Reason.DEAL_DUE)
                self._round.public.standing = replace(self.standing, last_round=on)
            case Finished():
                self._finish()
            case Conceded(seat):
                self._concede(seat)
            case Extended():
                self._extend()
            case _:
                assert_never(change)
        self._listed = ()
        if self._starts:
            self._changes += ((len(self._moves), change),)
        else:
            self._first_rules, self._first_seats = self.rules, self.seats

    def copy(self) -> Match:
        """An independent match in the same position. The rounds before are shared, not copied."""
        twin = copy(self)
        twin._round, twin._moves = self._round.copy(), list(self._moves)
        return twin

    def until(self, rounds: int, moves: int | None = None) -> Match:
        """The match that `Record.until` describes, found by replaying only its last round."""
        kept = self.record().until(rounds, moves).rounds
        match = Match(self._first_rules, len(self._first_seats), self.seed, self._first_seats)
        if kept:
            before = len(kept) - 1
            rules, seats, standing = self._starts[before]
            match._seat(seats)
            standing = replace(standing, results=self.standing.results[:before])
            match._round = before_any_deal(rules, standing)
            match._replay(kept[-1], len(kept))
            match._starts, match._written = self._starts[: len(kept)], kept[:-1]
        return match

    def rewound(self, rounds: int, moves: int | None = None) -> Match:
        """As `until`, but later changes of who holds a seat, and of the last round, still hold."""
        match = self.until(rounds, moves)
        later = [timed for each in self.record().rounds[rounds - 1 :] for timed in each.changes]
        for _after, change in later[len(match._changes) :]:
            if isinstance(change, SeatReplaced | LastRoundSet):
                match._make(change)
        return match

    def positions(self, number: int) -> Iterator[Match]:
        """Round `number`, from 1, after its deal and after each move. One match is played on.

        A concession that cuts the round short counts as a move.
        """
        played = self.record().rounds[number - 1]
        match = self.until(number, 0)
        yield match
        for step in played.steps()[len(match._changes) :]:
            cuts_short = isinstance(step, Conceded) and match.phase in _IN_ROUND
            match._take(step)
            if cuts_short or isinstance(step, str):
                yield match

    def end_of(self, number: int) -> Match:
        """A finished round just after its last play, before any decree or change of the table."""
        if number <= len(self._ends):
            return self._ends[number - 1].copy()
        is_latest = number == len(self.standing.results) == len(self._starts)
        if is_latest and not self._changes and self._moves[-1][1].kind is not DECREEING:
            return self.copy()
        return next(each for each in self.positions(number) if len(each.standing.results) == number)

    def record(self) -> Record:
        self._written += tuple(starmap(RoundRecord.of, self._unwritten))
        self._unwritten = ()
        latest = (RoundRecord.of(self._dealt, self._moves, self._changes),) if self._starts else ()
        return Record(self._first_rules, self._first_seats, self.seed, self._written + latest)

    def to_json(self) -> str:
        return self.record().to_json()

    @classmethod
    def from_json(cls, text: str) -> Match:
        """Replay a record. Raises RecordError, a ValueError, that says where it is at fault."""
        return cls.from_record(Record.from_json(text))

    @classmethod
    def from_record(
        cls,
        record: Record,
        progress: Callable[[float], None] = lambda share: None,
        keep_ends: bool = False,
    ) -> Match:
        """Replay a record. `progress` is told the share that is done, after each round.

        With `keep_ends`, `end_of` needs no second replay, at some cost in memory.
        """
        try:
            match = cls(record.rules, len(record.seats), record.seed, record.seats)
        except Problem as problem:
            raise RecordError(N_("The match's seats are bad. {problem}"), problem=problem) from None
        for number, played in enumerate(record.rounds, 1):
            match._replay(played, number, keep_ends)
            if number % _ROUNDS_UNWRITTEN == 0:
                match.record()
            progress(number / len(record.rounds))
        return match

    def _replay(self, played: RoundRecord, number: int, keep_end: bool = False) -> None:
        step: str | TableChange | None = None
        try:
            self.deal(played.deal)
            for step in played.steps():
                self._take(step)
                if keep_end and len(self._round.public.standing.results) == number:
                    self._ends, keep_end = (*self._ends, self.copy()), False
        except ValueError as problem:
            if step is None:
                template = N_("Round {round}, the deal: {problem}")
            elif isinstance(step, str):
                template = N_("Round {round}, move {move} ({line}): {problem}")
            else:
                template = N_("Round {round}, a change to the table: {problem}")
            index, line = len(self._moves) + 1, step if isinstance(step, str) else ""
            error = RecordError(
                template, round=number, move=index, line=quote(line), problem=problem
            )
            error.partial = self
            raise error from None

    def _take(self, step: str | TableChange) -> None:
        if isinstance(step, str):
            self.apply(*parse_line(step))
        else:
            self._make(step)

    def _seat(self, seats: tuple[Seat, ...]) -> None:
        self.seats, self.players = seats, len(seats)
        self._seat_numbers = frozenset(range(len(seats)))

    def _replace_seat(self, change: SeatReplaced) -> None:
        seat = change.seat
        self._mover(seat)
        self._check_arrivals(
            [self.standing.people if change.person is None else change.person], leaving=[seat]
        )
        self._seat((*self.seats[:seat], change.who, *self.seats[seat + 1 :]))
        if self._starts:
            self._round.public.standing = change.standing_after(self.standing)

    def _check_arrivals(self, numbers: Sequence[int], leaving: Sequence[int]) -> None:
        """Each must be the number of somebody who has no other seat, or else the next free one."""
        first_free = self.standing.people
        taken = {who for seat, who in enumerate(self.standing.players) if seat not in leaving}
        for number in numbers:
            if number in taken or not 0 <= number <= first_free:
                raise IllegalMove(Reason.SEATED_TWICE)
            if number >= MOST_PEOPLE:
                raise IllegalMove(Reason.TOO_MANY_PEOPLE, count=MOST_PEOPLE)
            taken.add(number)
            first_free = max(first_free, number + 1)

    def _rearrange(self, change: Rearranged) -> None:
        staying = [self._mover(each).seat for each in change.seats if not isinstance(each, Seat)]
        if len(set(staying)) < len(staying):
            raise IllegalMove(Reason.SEATED_TWICE)
        _check_size(self.rules, len(change.seats))
        leaving = [seat for seat in range(self.players) if seat not in staying]
        self._check_arrivals(change.numbers(self.standing.people), leaving)
        seats, decreeing = change.move(self.seats, change.newcomers), self.turn
        standing = change.standing_after(self.standing)
        self._seat(seats)
        self._round = before_any_deal(
            self.rules, standing if self._starts else Standing(standing.scores)
        )
        if decreeing is not None and decreeing in change.seats:
            self._round.public.phase = Phase.DECREE
            self._round.public.turn = change.seats.index(decreeing)

    def _change_rules(self, options: dict[str, Value]) -> None:
        state, rules = self._round.public, self.rules.changed(options)
        _check_size(rules, self.players)
        kept = (each for each in state.standing.decrees if outlives(each, options, rules))
        state.rules, state.standing = rules, replace(state.standing, decrees=tuple(kept))
        if not rules.decrees:
            state.phase, state.turn = Phase.DEAL, None

    def _finish(self) -> None:
        if not self.standing.results:
            raise IllegalMove(Reason.NO_ROUND_FINISHED)
        if self.phase in _IN_ROUND:
            vars(self).update(vars(self.rewound(len(self.standing.results))))
        self._end()

    def _concede(self, seat: int) -> None:
        state = self._round.public
        self._mover(seat)
        if not self._starts:
            raise IllegalMove(Reason.DEAL_DUE)
        if self.phase in _IN_ROUND:
            state.end_early(seat)
            self._add_result()
        state.standing = replace(state.standing, conceded=seat)
        self._end()

    def _end(self) -> None:
        state, winner = self._round.public, self.standing.ranking()[0]
        state.standing = replace(state.standing, winner=winner, last_round=False)
        state.phase, state.turn = Phase.OVER, None
        state.emit(MatchEnded(winner))

    def _extend(self) -> None:
        state = self._round.public
        if self.phase is not Phase.OVER:
            raise IllegalMove(Reason.MATCH_NOT_OVER)
        if state.standing.conceded is not None:
            raise IllegalMove(Reason.MATCH_OVER)
        state.standing = replace(state.standing, winner=None, last_round=True)
        state.phase, state.log = Phase.DEAL, state.log[:-1]  # without `MatchEnded`
        # A table that finished early has had its chance of a decree.
        if not any(isinstance(change, Finished) for _after, change in self._changes):
            self._offer_decree()

    def _mover(self, seat: int) -> View:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise IllegalMove(Reason.NO_SUCH_SEAT)
        return self._round.view(seat)

    def _score(self) -> None:
        self._add_result()
        if (winner := self.winner) is None:
            self._offer_decree()
        else:
            self._round.public.phase = Phase.OVER
            self._round.public.emit(MatchEnded(winner))

    def _add_result(self) -> None:
        state = self._round.public
        places = tuple(seat for seat in state.places if seat is not None)
        state.standing = score_round(state.standing, state.rules, places)

    def _offer_decree(self) -> None:
        state, president = self._round.public, self.standing.last_places[0]
        if state.rules.decrees and state.standing.wins(president) >= state.rules.decree_wins:
            state.phase, state.turn = Phase.DECREE, president

    def _enact(self, move: Move) -> None:
        state = self._round.public
        decree = read_decree(move.text, state.rules)
        if decree is not None:
            state.standing = replace(state.standing, decrees=(*state.standing.decrees, decree))
        state.rules = enacted(decree, state.rules)


def _check_size(rules: Rules, players: int) -> None:
    if type(players) is not int or not rules.min_players <= players <= rules.max_players:
        raise Problem(
            N_("These rules seat {least} to {most} players, not {players}."),
            least=rules.min_players,
            most=rules.max_players,
            players=quote(players),
        )


def _check_seat(who: Seat) -> None:
    if not (isinstance(who, Seat) and isinstance(who.name, str) and isinstance(who.role, str)):
        raise ValueError(f"a seat is given as Seat(name, role), not {quote(who)}")
