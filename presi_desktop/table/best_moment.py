"""One player's best moment of a match."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from presi_desktop.rules import Match, Title
from presi_desktop.rules import events as ev
from presi_desktop.rules.plays import FOUR

_ROUNDS_REPLAYED = 30  # the latest ones
_LEAST_RUN_OUT = 3


class Highlight(IntEnum):
    """The better, the higher. The comments say what a moment's `size` is."""

    PLACE = 1  # the place, from 0
    BIG_PLAY = 2  # the cards
    PRESIDENT = 3
    REVOLUTION = 4
    RUN_OUT = 5  # the plays in a row, with nobody else playing, that ended in first place
    COMEBACK = 6


class BestMoment(NamedTuple):
    kind: Highlight
    size: int
    round: int
    move: int  # the moves of that round that came before it
    seat: int


def best_moment(match: Match, seat: int) -> BestMoment | None:
    """For whoever has `seat` now. None if nothing stands out."""
    player, results = match.standing.players[seat], match.standing.results
    found = [
        moment
        for number, result in list(enumerate(results, 1))[-_ROUNDS_REPLAYED:]
        if player in result.players
        for moment in _moments(match, number, result.places[result.players.index(player)])
    ]
    return max(
        found,
        key=lambda m: (m.kind, -m.size if m.kind is Highlight.PLACE else m.size),
        default=None,
    )


def _moments(match: Match, number: int, seat: int) -> Iterator[BestMoment]:
    seen, title = 0, None
    own_plays: list[int] = []  # the moves of this seat's latest plays in a row
    for made, position in enumerate(match.positions(number)):
        view, move = position.view(None), max(0, made - 1)
        title = title if made else view.title(seat)
        for event in view.log[seen:]:
            match event:
                case ev.Played(player, combo):
                    own_plays = [*own_plays, move] if player == seat else []
                    if player == seat and combo.size >= FOUR:
                        yield BestMoment(Highlight.BIG_PLAY, combo.size, number, move, seat)
                case ev.Reversed(by_revolution=True) if own_plays:
                    yield BestMoment(Highlight.REVOLUTION, 0, number, move, seat)
                case ev.WentOut(player, 0) if player == seat:
                    kind = Highlight.COMEBACK if title is Title.SCUMBAG else Highlight.PRESIDENT
                    yield BestMoment(kind, 0, number, move, seat)
                    if len(own_plays) >= _LEAST_RUN_OUT:
                        yield BestMoment(
                            Highlight.RUN_OUT, len(own_plays), number, own_plays[0], seat
                        )
                case ev.WentOut(player, place) if player == seat and place < view.players - 1:
                    yield BestMoment(Highlight.PLACE, place, number, move, seat)
        seen = len(view.log)
