"""The lines for Show me: a move and a worse one, played out on the same guess at the hands."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from presi_desktop.rules import Cards, Kind, Move, Phase, View, legal_moves
from presi_desktop.rules.legal import has_out_of_turn_moves

from ..bots.levels import make_bot
from ..bots.search.proofs import Duel, proven
from ..bots.search.sampling import possible_hands
from ..bots.shortlist import shortlist
from .highlights import highlights
from .lines import Basis, Line, SeatMove, round_at
from .reasons import WAIT

# The search for a case ends after so many guesses or moves, or with so many that tell the two
# moves apart. tests/bench/show_me.py times it, and counts how often it finds none.
_MOST_GUESSES, _MOST_MOVES, _ENOUGH_CASES = 60, 2500, 8

_Player = Callable[[View], Move | None]
_HARD: _Player = make_bot("hard").choose


class _Case(NamedTuple):
    """Each move's line on one guess."""

    lines: tuple[Line, ...]
    places: tuple[int, ...]

    @property
    def gain(self) -> int:
        return self.places[-1] - self.places[0]

    @property
    def length(self) -> int:
        return sum(len(line.moves) for line in self.lines)


def lines_for(view: View, move: Move, against: Move | None = None) -> tuple[Line, ...]:
    """The line of `move`, and then that of the worse one. They depend on the view alone."""
    is_sure = view.phase is Phase.PLAY and move != WAIT and proven(view, [move]) is not None
    openings = [(move, Basis.PROOF if is_sure else Basis.TYPICAL)]
    if against is not None:
        duel = Duel.of(view) if view.seat == view.turn else None
        loses = duel is not None and duel.wins(view, against) is False
        openings.append((against, Basis.REFUTATION if loses else Basis.TYPICAL))
    cases = list(_cases(view, openings))
    most = min(1, max(case.gain for case in cases))
    telling = [case for case in cases if case.gain >= most]
    usual = Counter(case.places for case in telling).most_common(1)[0][0]
    found = (highlighted(case.lines) for case in telling if case.places == usual)
    return min(islice(found, _ENOUGH_CASES), key=_obscurity)


def _cases(view: View, openings: Sequence[tuple[Move, Basis]]) -> Iterator[_Case]:
    guesses = possible_hands(view, Random(f"{view.hand}/{len(view.log)}"))
    moves = telling = 0
    for hands in islice(guesses, _MOST_GUESSES):
        played = [_play(view, tuple(hands), *opening) for opening in openings]
        yield (case := _Case(tuple(line for line, _ in played), tuple(at for _, at in played)))
        moves += case.length
        telling += case.gain > 0 or len(openings) == 1
        if moves > _MOST_MOVES or telling == _ENOUGH_CASES or not case.lines[0].is_guessed:
            return


def highlighted(lines: Sequence[Line]) -> tuple[Line, ...]:
    """Lines from one position, the better first, with the moments that set them apart."""
    if len(lines) == 1:
        return tuple(lines)
    return tuple(
        replace(line, highlights=found)
        for line, found in zip(lines, highlights(*lines), strict=True)
    )


def _obscurity(lines: Sequence[Line]) -> tuple[int, int]:
    """The clearest case has something to point at in both lines, and is short."""
    return sum(not line.highlights for line in lines), sum(len(line.moves) for line in lines)


def _play(view: View, hands: tuple[Cards, ...], first: Move, basis: Basis) -> tuple[Line, int]:
    """Until the seat has a place, which is returned too. Each player sees only their own view."""
    own, state = view.seat, round_at(view, hands)
    assert own is not None
    players = [_sure if basis is Basis.REFUTATION else _HARD] * view.players
    players[own] = _sure if basis is Basis.PROOF else _HARD
    moves: list[SeatMove] = []
    if first != WAIT:
        moves.append((own, first))
        state.advance(state.view(own), first)
    while own not in state.public.places:
        turn = state.public.turn
        assert turn is not None
        last = moves[-1][0] if moves else own
        anyone = state.public.phase is Phase.PLAY and has_out_of_turn_moves(view.rules)
        early = (*state.view(None).seats_after(last), last)
        asked = [
            s for s in early if anyone and s != turn and state.hands[s] and (moves or s != own)
        ]
        answers = ((seat, players[seat](state.view(seat))) for seat in (*asked, turn))
        seat, move = next((seat, move) for seat, move in answers if move)
        moves.append((seat, move))
        state.advance(state.view(seat), move)
    place = state.public.places.index(own)
    # A proof that needs a move out of turn is not found again, and then only a case is shown.
    borne_out = (place == view.places.index(None)) == (basis is Basis.PROOF)
    return Line(view, hands, tuple(moves), basis if borne_out else Basis.TYPICAL), place


def _sure(view: View) -> Move | None:
    """A move that keeps a proved win. Of several, that of the most cards makes a short line."""
    if not legal_moves(view):
        return None
    moves = sorted(shortlist(view), key=lambda move: (move.kind is Kind.PASS, -len(move.cards)))
    if move := proven(view, moves):
        return move
    return _HARD(view) if view.seat == view.turn else None
