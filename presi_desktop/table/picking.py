"""The moves that a hand has, and which of them some clicked cards most likely mean."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from presi_desktop.rules import PASS, Card, Cards, Kind, Move, Phase, View, legal_moves
from presi_desktop.rules.cards import by_rank, without
from presi_desktop.rules.combos import read, run_ladder
from presi_desktop.rules.declaring import useful_declarations
from presi_desktop.rules.handfuls import equivalence_key
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.listing import distinct_cards
from presi_desktop.rules.outcomes import as_leader
from presi_desktop.rules.plays import card_owed


def _longest(runs: list[Cards]) -> list[Cards]:
    """Without those that are part of another."""
    return [run for run in runs if not any(set(run) < set(other) for other in runs)]


class Picking:
    """The legal moves of one view, and the selections that lead to them."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.seat = view.seat
        self.on_turn = view.seat is not None and view.seat == view.turn
        self.owed = view.debt.count if view.debt and self.on_turn else 0
        moves = legal_moves(view) if view.debt is None else []
        self.plays = [*dict.fromkeys(move.cards for move in moves if move.kind is Kind.PLAY)]
        self.questions = [move for move in moves if move.kind is Kind.ASK]
        self.may_pass = PASS in moves
        self.discards = [move for move in moves if move.kind is Kind.DISCARD]
        self._kinds = [self._kinds_of(cards) for cards in self.plays]

    @cached_property
    def dimmed(self) -> set[Card]:
        """On turn, the cards that can't be part of a legal play."""
        if not self.on_turn or self.owed or self.questions:
            return set()
        if self.view.opening and self.view.rules.opening == "alone":
            return set(self.view.hand) - {card_owed(self.view)}
        return {card for card in self.view.hand if not self._fits((card,))}

    def move(self, picked: Cards) -> Move:
        """What the Play button would do with `picked`: a play if that is legal, else a discard."""
        if self.view.debt:
            return self.view.debt.paid_with(picked)
        if readings := self.readings(picked):
            return readings[0]
        play, discard = Move(Kind.PLAY, picked), Move(Kind.DISCARD, picked)
        return play if refusal(self.view, discard) else discard

    def readings(self, picked: Cards) -> list[Move]:
        """The legal plays of `picked`. There are several only where naming a joker matters."""
        plain = Move(Kind.PLAY, picked)
        found = [] if refusal(self.view, plain) else [plain]
        if self.on_turn and self.view.phase is Phase.PLAY and not self.owed:
            found += useful_declarations(self.view, plain.cards)[::-1]  # the highest first
        return found[:1] if len(picked) == len(self.view.hand) else found

    def is_play(self, cards: Cards) -> bool:
        """Out of turn, any cards may be picked for a later play."""
        return not (self.on_turn and refusal(self.view, self.move(cards)))

    def is_wild_in(self, card: Card, cards: Cards) -> bool:
        """Whether `cards` are a play in which `card` stands for another."""
        return not self.owed and card in self._wilds(cards) and self.is_play(cards)

    def belong_together(self, clicked: Cards) -> bool:
        """Whether one move could use all of these cards."""
        if self.owed:
            return len(clicked) <= self.owed
        one_rank = len({card.rank for card in clicked}) == 1
        in_a_run = any(set(clicked) <= set(run) for run in self.runs)
        return one_rank or in_a_run or bool(self._plays_with(clicked))

    def completed(self, clicked: Cards) -> Cards:
        """One click picks a whole play. More pick the smallest that needs no further wild card."""
        if len(clicked) == 1:
            return self.likeliest_play(clicked[0])
        plays = (
            cards
            for cards in self._plays_with(clicked)
            if not Counter(self._wilds(cards)) - Counter(clicked)
        )
        return min(plays, key=len, default=clicked)

    @cached_property
    def runs(self) -> list[Cards]:
        """The runs that could be played now or, if none could, the longest in the hand."""
        if self.owed or self.questions or not run_ladder(self.view.rules):
            return []
        following = self._runs_among(self.plays) if self.view.top else []
        leads = (move.cards for move in legal_moves(as_leader(self.view)))
        natural = [run for run in following or self._runs_among(leads) if not self._wilds(run)]
        return _longest(natural or following)

    @cached_property
    def legal_runs(self) -> list[Cards]:
        """Those of `runs` that may be picked. On turn, that is only to play them now."""
        return list(filter(self.is_play, self.runs))

    @cached_property
    def pickable_runs(self) -> list[Cards]:
        """`legal_runs` or, without any, the leads that need a wild card. Those get no buttons."""
        return self.legal_runs or _longest(self._runs_among(self.plays))

    def aside(self, picked: Cards) -> Move | None:
        """The move to offer that needs no turn: the one picked, or else a jump-in, or a discard."""
        jumps = [] if self.on_turn else [Move(Kind.PLAY, cards) for cards in self.plays]
        ranks = {card.rank for card in picked}
        moves = [*jumps, *self.discards]
        return min(moves, key=lambda move: {move.cards[0].rank} != ranks, default=None)

    def likeliest_play(self, card: Card) -> Cards:
        """The play that a click on `card` most likely means."""
        if self.owed:
            return (card,)
        if plays := self._plays_with((card,)):
            return min(plays, key=lambda cards: self._cost(cards, card))
        return (card,) if self.on_turn else by_rank(self.view.hand)[card.rank]

    def sets(self, cards: list[Card]) -> list[Cards]:
        """The likeliest play for each of `cards`, without plays that the rules treat as equal."""
        distinct: dict[tuple[int, ...], Cards] = {}
        for card in cards:
            play = tuple(sorted(self.likeliest_play(card)))
            if card in self._wilds(play):
                continue  # A wild card is listed under the rank that it stands for.
            distinct.setdefault(equivalence_key(play, distinct_cards(self.view)), play)
        return list(distinct.values())

    def more(self, picked: Cards) -> Cards:
        """`picked` with one more card, if one fits: a natural card before a wild one."""
        rest = without(self.view.hand, picked)
        fitting = [card for card in rest if self._fits((*picked, card))]
        fitting.sort(key=lambda card: all(card.rank != other.rank for other in picked))
        return (*picked, *fitting[:1])

    def _kinds_of(self, cards: Cards) -> Counter[int]:
        return Counter(equivalence_key(cards, distinct_cards(self.view)))

    def _fits(self, cards: Cards) -> bool:
        wanted = self._kinds_of(cards)
        return any(wanted <= kinds for kinds in self._kinds)

    def _plays_with(self, cards: Cards) -> list[Cards]:
        """The legal plays with all of `cards`, in place of others of their ranks if need be."""
        wanted, found = self._kinds_of(cards), list[Cards]()
        for play, kinds in zip(self.plays, self._kinds, strict=True):
            if wanted <= kinds:
                rest = list((Counter(play) - Counter(cards)).elements())
                for card in (Counter(cards) - Counter(play)).elements():
                    rest.remove(next(each for each in rest if self._same_kind(each, card)))
                found += (move.cards for move in self.readings((*cards, *rest))[:1])
        return found

    def _same_kind(self, card: Card, other: Card) -> bool:
        return self._kinds_of((card,)) == self._kinds_of((other,))

    def _runs_among(self, plays: Iterable[Cards]) -> list[Cards]:
        return [
            cards for cards in plays if (combo := read(cards, self.view.rules)) and combo.is_run
        ]

    def _wilds(self, cards: Cards) -> Cards:
        combo = read(tuple(sorted(cards)), self.view.rules)
        return combo.wilds if combo else ()

    def _cost(self, cards: Cards, card: Card) -> tuple[bool, int, bool, int]:
        wild = [each.rank for each in self._wilds(cards)]
        is_run = len({held.rank for held in cards} - set(wild)) > 1
        size = -len(cards) if self.view.top is None else len(cards)
        return card.rank in wild, len(wild), is_run, size
