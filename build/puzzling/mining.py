"""Finding the puzzles in one round of self-play."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from random import Random

from presi_desktop.bots import make_bot
from presi_desktop.bots.turns import asking_order
from presi_desktop.coach.puzzles.collection import EL_PRESI, Puzzle
from presi_desktop.coach.puzzles.ideas import Idea
from presi_desktop.coach.puzzles.solver import Ending, Solver, TooDeep
from presi_desktop.rules import Cards, Match, Move, Rules, View, legal_moves
from presi_desktop.rules.cards import by_rank, card_named
from presi_desktop.rules.plays import FOUR
from presi_desktop.rules.state import Round

from .labels import labelled

_MOST_UNSEEN, _MOST_HELD = 11, 7  # as much as a person can reason about
_FEWEST_RANKS, _FEWEST_MOVES = 2, 3
_STEPS = 1500  # keeps the game's answer to a move instant
_LAYOUTS_TRIED = 12
_GREEDY = make_bot("greedy")


def mine(number: int, preset: str = EL_PRESI) -> list[Puzzle]:
    """The puzzles in self-play round `number`. No card may change hands under `preset`."""
    rules, found = Rules.preset(preset), []
    players = max(rules.min_players, 4 if number % 4 == 0 else 3)
    match, bot = Match(rules, players, number), make_bot("normal", number)
    match.deal()
    mover = None
    while order := asking_order(match, mover):
        mover, move = next((s, m) for s in order if (m := bot.choose(match.view(s))) is not None)
        if mover == match.turn and (puzzle := _puzzle_at(match, preset)):
            found.append(puzzle)
        match.apply(mover, move)
    return found


def _puzzle_at(match: Match, preset: str) -> Puzzle | None:
    assert match.turn is not None
    view, prize = match.view(match.turn), match.places.index(None)
    if not _is_candidate(view):
        return None
    ending, solver = Ending.of(view), Solver(prize, _STEPS)
    with suppress(TooDeep):
        obvious = _GREEDY.choose(view)
        if obvious is None or solver.is_sure(ending.after(match.turn, obvious)):
            return None  # It is just playing out the hand.
        sure = solver.sure_moves(ending)
        if len(sure) != 1 or len(sure[0].cards) == len(view.hand):
            return None
        others = (move for move in legal_moves(view) if move != sure[0])
        if all(_fails_with_open_hands(view, move, prize) for move in others):
            played = match.record().rounds[0]
            name = f"{preset}-{match.seed}-{len(played.moves)}"
            position = (played.deal, played.moves, match.turn)
            return labelled(Puzzle(name, preset, *position, sure[0], prize + 1, 0, Idea.PASS))
    return None


def _is_candidate(view: View) -> bool:
    held = by_rank(view.hand)
    if len(view.hand) > _MOST_HELD or len(held) < _FEWEST_RANKS:
        return False
    if sum(view.counts) - len(view.hand) > _MOST_UNSEEN or len(legal_moves(view)) < _FEWEST_MOVES:
        return False
    # Whoever led first is known to hold the opening card, so not every layout would be possible.
    if card_named(view.rules.opener) in view.unseen:
        return False
    # No proof may turn on who is quicker to move out of turn.
    rules, unseen = view.rules, by_rank(view.unseen)
    for rank, cards in held.items():
        on_pile = view.streak if view.top and view.top.rank == rank else 0
        reach = len(cards) + (len(unseen.get(rank, ())) + on_pile) * rules.complete_four
        if reach >= FOUR and (rules.complete_four or rules.discard_fours):
            return False
    return not Ending.of(view).replies()


def _fails_with_open_hands(view: View, move: Move, prize: int) -> bool:
    """Whether some layout beats `move`, even if the seat could then see every card."""
    tried = dict.fromkeys(_layouts(view))
    return any(not _wins(view, hands, move, view.seat, prize, {}) for hands in tried)


def _layouts(view: View) -> Iterator[tuple[Cards, ...]]:
    draw = Random(0).random
    for _ in range(_LAYOUTS_TRIED):
        cards = sorted(view.unseen, key=lambda _: draw())
        yield tuple(
            view.hand if seat == view.seat else tuple(sorted(cards.pop() for _ in range(count)))
            for seat, count in enumerate(view.counts)
        )


def _wins(
    before: View,
    hands: tuple[Cards, ...],
    move: Move,
    seat: int | None,
    prize: int,
    solved: dict[Hashable, bool],
) -> bool:
    """Minimax with open hands, in which the rivals move only on turn."""
    state = Round.from_view(before, hands)
    state.advance(before, move)
    places = state.public.places
    if places[prize] is not None or seat in places:
        return places[prize] == seat
    if (key := state.key()) not in solved:
        if len(solved) > _STEPS:
            raise TooDeep
        view = state.view(state.public.turn)
        moves = sorted(legal_moves(view), key=lambda each: -len(each.cards))
        results = (_wins(view, tuple(state.hands), each, seat, prize, solved) for each in moves)
        solved[key] = any(results) if view.seat == seat else all(results)
    return solved[key]
