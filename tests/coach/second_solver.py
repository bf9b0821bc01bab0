"""A solver that shares nothing with the game's but the referee. It keeps every possible layout."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations

from presi_desktop.rules import Match
from presi_desktop.rules.cards import format_cards, parse_cards, without
from presi_desktop.rules.view import position_key


def splits(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in sorted(set(combinations(cards, sizes[0]))):
        yield from ((hand, *rest) for rest in splits(without(cards, hand), sizes[1:]))


def layouts(record, seat):
    """The recorded match, once for each way in which the unseen cards could lie."""
    real = Match.from_record(record)
    rivals = [each for each in range(real.players) if each != seat]
    for hands in splits(real.view(seat).unseen, [len(real.hand(each)) for each in rivals]):
        deal = list(record.rounds[0].deal)
        for rival, hand in zip(rivals, hands, strict=True):
            deal[rival] = format_cards(without(parse_cards(deal[rival]), real.hand(rival)) + hand)
        yield Match.from_record(
            replace(record, rounds=(replace(record.rounds[0], deal=tuple(deal)),))
        )


def moved(matches, seat, move):
    copies = [match.copy() for match in matches]
    for match in copies:
        match.apply(seat, move)
    return copies


def is_sure(matches, seat, prize, known):
    """Whether one way of playing wins in all of `matches`, which look the same to `seat`."""
    first = matches[0]
    if first.places[prize] is not None or not first.hand(seat):
        return first.places[prize] == seat
    hands = frozenset(tuple(tuple(m.hand(s)) for s in range(m.players)) for m in matches)
    key = position_key(first.view(seat)), hands
    if key not in known:
        possible = defaultdict(list)
        for match in matches:
            for rival in set(range(match.players)) - {seat}:
                for move in match.legal_moves(rival):
                    possible[rival, move].append(match)
        own = (moved(matches, seat, move) for move in first.legal_moves(seat))
        known[key] = all(
            is_sure(moved(some, *reply), seat, prize, known) for reply, some in possible.items()
        ) and (first.turn != seat or any(is_sure(after, seat, prize, known) for after in own))
    return known[key]
