"""The ways to declare the jokers of a play that make a difference to it."""

from collections.abc import Hashable, Iterator

from .cards import JOKER, JOKER_CARD, TWO, Card, Cards
from .combos import Combo, ranks_in_play, suits_low_to_high
from .effects import effects_of, locks_suits
from .handfuls import Distinct, runs, sets
from .moves import Kind, Move
from .plays import check_play
from .powers import forbidden_by
from .refusals import IllegalMove
from .view import View

_Reading = tuple[Move, Combo]


def useful_declarations(view: View, cards: Cards) -> list[Move]:
    """Those worth a thought: where the plain cards would be illegal, or would do less."""
    plain = _legal(view, cards, ()) if JOKER_CARD in cards else None
    return [
        move
        for move, play in readings(view, cards)
        if plain is None
        or (play.is_run and view.reversed)
        or _does(view, play) - _does(view, plain)
    ]


def declared_plays(view: View, groups: dict[int, Cards], distinct: Distinct) -> list[Move]:
    """The useful declarations of the likeliest handfuls."""
    rules, top, jokers = view.rules, view.top, groups[JOKER]
    handfuls = [jokers[:count] for count in range(1, len(jokers) + 1)]
    if top is not None and top.is_run:
        handfuls += (move.cards for move in runs(view.hand, rules, distinct, top.size))
    elif top is not None and (rules.suit_lock or rules.suit_order != "none"):
        alike = sets(jokers, top.size, top.size, distinct)
        handfuls += (move.cards for rank in groups if rank != JOKER for move in alike[groups[rank]])
    return [move for cards in dict.fromkeys(handfuls) for move in useful_declarations(view, cards)]


def readings(view: View, cards: Cards) -> list[_Reading]:
    """The legal ways to declare every joker among `cards`: one for each rank and set of effects.

    One that would be read, and would act, just as the undeclared cards do is left out.
    """
    if not (view.rules.declare_jokers and view.rules.jokers_wild and JOKER_CARD in cards):
        return []
    found: dict[Hashable, _Reading | None] = {}
    if plain := _legal(view, cards, ()):
        found[plain.ranks, _does(view, plain)] = None
    for ranks in _missing_ranks(view, cards):
        for suits in _suits_to_try(view, cards, len(ranks)):
            declared = tuple(sorted(map(Card, ranks, suits)))
            if play := _legal(view, cards, declared):
                move = Move(Kind.PLAY, cards, declared=declared)
                found.setdefault((play.ranks, _does(view, play)), (move, play))
    return list(filter(None, found.values()))


def _legal(view: View, cards: Cards, declared: Cards) -> Combo | None:
    try:
        play = check_play(view, cards, declared)
    except IllegalMove:
        return None
    return None if forbidden_by(view, play) else play


def _does(view: View, play: Combo) -> frozenset[str]:
    locks = view.rules.suit_lock and not view.lock and locks_suits(view, play)
    return effects_of(view, play).every | ({"lock"} if locks else set())


def _missing_ranks(view: View, cards: Cards) -> Iterator[tuple[int, ...]]:
    """The ranks that the jokers could have, to make a set or a run with the other cards."""
    rules, ladder, jokers = view.rules, ranks_in_play(view.rules), cards.count(JOKER_CARD)
    held = [card.rank for card in cards[:-jokers]]
    is_wild = all(rank == TWO and rules.twos_wild for rank in held)
    for rank in ladder if is_wild else held[:1]:
        yield (rank,) * jokers
    if rules.runs and len(cards) >= rules.run_length:
        for start in range(len(ladder) - len(cards) + 1):
            gaps = tuple(rank for rank in ladder[start : start + len(cards)] if rank not in held)
            if len(gaps) == jokers:
                yield gaps


def _suits_to_try(view: View, cards: Cards, jokers: int) -> list[str]:
    """The best suit; the suit of the other cards; and those that would repeat the pile's."""
    own = [card.suit for card in cards[:-jokers]]
    tried = [suit * jokers for suit in (suits_low_to_high(view.rules)[-1], *own[:1])]
    if view.rules.suit_lock and view.top is not None:
        wanted = list(view.lock or "".join(card.suit for card in view.top.faces))
        for suit in own:
            if suit in wanted:
                wanted.remove(suit)
        if len(wanted) >= jokers:
            tried.append("".join(wanted[:jokers]))
    return list(dict.fromkeys(tried))
