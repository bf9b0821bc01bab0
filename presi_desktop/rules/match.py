"""A match: rounds in a row, with every move checked and recorded."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from itertools import starmap
from typing import NamedTuple

from .cards import Card, Cards, deck
from .dealing import SetHand, set_hands, shuffled_hands
from .decrees import WINS_NEEDED, Change, Decree, read_decree
from .errors import N_, Problem, quote
from .events import Event, MatchEnded
from .legal import check
from .listing import legal_moves
from .moves import DECREEING, Move
from .options import Rules
from .record import Record, RecordError, RoundRecord, Seat, parse_line
from .refusals import IllegalMove, Reason
from .scoring import Standing, score_round
from .transition import before_any_deal, begin
from .view import Phase, View

_Moves = list[tuple[int, Move]]
# Text takes a tenth of the memory of moves, so a long replay turns to it this often.
_ROUNDS_UNWRITTEN = 100
_NO_DEAL = {
    Phase.EXCHANGE: Reason.ROUND_IN_PLAY,
    Phase.PLAY: Reason.ROUND_IN_PLAY,
    Phase.DECREE: Reason.DECREE_OWED,
    Phase.OVER: Reason.MATCH_OVER,
}


class _Start(NamedTuple):
    """How the match stood at a deal. The results of the rounds before are in any later standing."""

    rules: Rules
    scores: tuple[int, ...]
    decrees: tuple[Decree, ...]


class Match:
    """The referee. It knows every hand, so bots and screens are given its views instead."""

    def __init__(
        self, rules: Rules, players: int = 4, seed: int = 0, seats: Sequence[Seat] | None = None
    ) -> None:
        if type(players) is not int or not rules.min_players <= players <= rules.max_players:
            raise Problem(
                N_("These rules seat {least} to {most} players, not {players}."),
                least=rules.min_players,
                most=rules.max_players,
                players=quote(players),
            )
        if type(seed) is not int:
            raise ValueError(f"the seed must be a whole number, not {quote(seed)}")
        if seats is not None and len(seats) != players:
            raise ValueError(f"{len(seats)} seats were named for {players} players")
        self.players = players
        self.seed = seed
        self.seats = (Seat(),) * players if seats is None else tuple(seats)
        self._seat_numbers = frozenset(range(players))
        self._first_rules = rules
        self._round = before_any_deal(rules, Standing((0,) * players))
        # One for each round dealt, so that any round can be reached without those before it.
        self._starts: tuple[_Start, ...] = ()
        # The earlier rounds are put into text only when that is asked for, since it is slow.
        self._written: tuple[RoundRecord, ...] = ()
        self._unwritten: tuple[tuple[tuple[Cards, ...], _Moves], ...] = ()
        self._moves: _Moves = []  # of the latest round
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
        cards = deck(rules.packs(self.players), rules.jokers, rules.deck)
        if hands is None:
            evenly = rules.leftovers != "dealt"
            dealt = shuffled_hands(cards, self.players, self.seed, len(standing.results), evenly)
        else:
            dealt = set_hands(cards, self.players, hands)
        if self._starts:
            self._unwritten += ((self._round.dealt, self._moves),)
        self._starts += (_Start(rules, standing.scores, standing.decrees),)
        self._moves = []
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

    def copy(self) -> Match:
        """An independent match in the same position. The rounds before are shared, not copied."""
        twin = copy(self)
        twin._round, twin._moves = self._round.copy(), list(self._moves)
        return twin

    def until(self, rounds: int, moves: int | None = None) -> Match:
        """The match that `Record.until` describes, found by replaying only its last round."""
        kept = self.record().until(rounds, moves).rounds
        match = Match(self._first_rules, self.players, self.seed, self.seats)
        if kept:
            before = len(kept) - 1
            rules, scores, decrees = self._starts[before]
            standing = Standing(scores, self.standing.results[:before], decrees)
            match._round = before_any_deal(rules, standing)
            match._replay(kept[-1], len(kept))
            match._starts, match._written = self._starts[: len(kept)], kept[:-1]
        return match

    def record(self) -> Record:
        self._written += tuple(starmap(RoundRecord.of, self._unwritten))
        self._unwritten = ()
        latest = (RoundRecord.of(self._round.dealt, self._moves),) if self._starts else ()
        return Record(self._first_rules, self.seats, self.seed, self._written + latest)

    def to_json(self) -> str:
        return self.record().to_json()

    @classmethod
    def from_json(cls, text: str) -> Match:
        """Replay a record. Raises RecordError, a ValueError, that says where it is at fault."""
        return cls.from_record(Record.from_json(text))

    @classmethod
    def from_record(
        cls, record: Record, progress: Callable[[float], None] = lambda share: None
    ) -> Match:
        """Replay a record. `progress` is told the share that is done, after each round."""
        try:
            match = cls(record.rules, len(record.seats), record.seed, record.seats)
        except Problem as problem:
            raise RecordError(N_("The match's seats are bad. {problem}"), problem=problem) from None
        for number, played in enumerate(record.rounds, 1):
            match._replay(played, number)
            if number % _ROUNDS_UNWRITTEN == 0:
                match.record()
            progress(number / len(record.rounds))
        return match

    def _replay(self, played: RoundRecord, number: int) -> None:
        template, index, line = N_("Round {round}, the deal: {problem}"), 0, ""
        try:
            self.deal(played.deal)
            template = N_("Round {round}, move {move} ({line}): {problem}")
            for index, line in enumerate(played.moves, 1):  # noqa: B007
                self.apply(*parse_line(line))
        except ValueError as problem:
            error = RecordError(
                template, round=number, move=index, line=quote(line), problem=problem
            )
            error.partial = self
            raise error from None

    def _mover(self, seat: int) -> View:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise IllegalMove(Reason.NO_SUCH_SEAT)
        return self._round.view(seat)

    def _score(self) -> None:
        state = self._round.public
        places = tuple(seat for seat in state.places if seat is not None)
        state.standing = standing = score_round(state.standing, state.rules, places)
        if standing.winner is not None:
            state.phase = Phase.OVER
            state.emit(MatchEnded(standing.winner))
        elif state.rules.decrees and standing.wins(places[0]) >= WINS_NEEDED:
            state.phase, state.turn = Phase.DECREE, places[0]

    def _enact(self, move: Move) -> None:
        state = self._round.public
        decree = read_decree(move.text, state.rules)
        if decree is not None:
            state.standing = replace(state.standing, decrees=(*state.standing.decrees, decree))
        if isinstance(decree, Change):
            state.rules = state.rules.changed({decree.option: decree.value})
