"""Which cards a click picks. One click picks a whole legal set, and more clicks adjust it."""

from collections import Counter
from functools import cached_property

from presi_desktop.rules import PASS, Card, Cards, Kind, Move, View, legal_moves
from presi_desktop.rules.cards import by_rank, without
from presi_desktop.rules.combos import read
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.listing import distinct_cards, equivalence_key
from presi_desktop.rules.plays import card_owed


class Picking:
    """The legal moves of one view, and the selections that lead to them."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.seat = view.seat
        self.on_turn = view.seat is not None and view.seat == view.turn
        self.owed = view.debt.count if view.debt and self.on_turn else 0
        moves = legal_moves(view) if view.debt is None else []
        self.plays = [move.cards for move in moves if move.kind is Kind.PLAY]
        self.may_pass = PASS in moves
        self.discards = [move for move in moves if move.kind is Kind.DISCARD]
        self._kinds = [self._kinds_of(cards) for cards in self.plays]

    @cached_property
    def dimmed(self) -> set[Card]:
        """On turn, the cards that can't be part of a legal play."""
        if not self.on_turn or self.owed:
            return set()
        if self.view.opening and self.view.rules.opening == "alone":
            return set(self.view.hand) - {card_owed(self.view)}
        return {card for card in self.view.hand if not self._fits((card,))}

    def move(self, picked: Cards) -> Move:
        """What the Play button would do with `picked`: a play if that is legal, else a discard."""
        if self.view.debt:
            return self.view.debt.paid_with(picked)
        play, discard = Move(Kind.PLAY, picked), Move(Kind.DISCARD, picked)
        return discard if refusal(self.view, play) and not refusal(self.view, discard) else play

    def add(self, picked: Cards, card: Card) -> Cards:
        """The selection after a click on `card`, which is not in `picked`."""
        if self.owed:
            return (*picked[max(0, len(picked) + 1 - self.owed) :], card)
        if picked and self._fits((*picked, card)):
            return (*picked, card)
        if picked and picked[0].rank == card.rank:
            return (self._swapped(picked, card) if self.on_turn else ()) or (*picked, card)
        return self.likeliest_play(card)

    def likeliest_play(self, card: Card) -> Cards:
        """The play that a click on `card` most likely means."""
        if self.owed:
            return (card,)
        (kind,) = self._kinds_of((card,))
        plays = [cards for cards, kinds in zip(self.plays, self._kinds, strict=True) if kinds[kind]]
        for cards in sorted(plays, key=lambda cards: self._cost(cards, card)):
            if play := cards if card in cards else self._swapped(cards, card):
                return play
        return (card,) if self.on_turn else by_rank(self.view.hand)[card.rank]

    def sets(self, cards: list[Card]) -> list[Cards]:
        """The likeliest play for each of `cards`, without plays that the rules treat as equal."""
        distinct: dict[tuple[int, ...], Cards] = {}
        for card in cards:
            play = tuple(sorted(self.likeliest_play(card)))
            if card.rank in self._wild_ranks(play):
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

    def _swapped(self, cards: Cards, card: Card) -> Cards:
        """`cards` with `card` in place of another of its rank, if that is a legal play."""
        for other in cards:
            swapped = (*without(cards, [other]), card)
            if other.rank == card.rank and not refusal(self.view, Move(Kind.PLAY, swapped)):
                return swapped
        return ()

    def _wild_ranks(self, cards: Cards) -> list[int]:
        combo = read(cards, self.view.rules)
        pairs = zip(combo.cards, combo.ranks, strict=True) if combo else ()
        return [card.rank for card, rank in pairs if card.rank != rank]

    def _cost(self, cards: Cards, card: Card) -> tuple[bool, int, bool, int]:
        wild = self._wild_ranks(cards)
        is_run = len({held.rank for held in cards} - set(wild)) > 1
        size = -len(cards) if self.view.top is None else len(cards)
        return card.rank in wild, len(wild), is_run, size
