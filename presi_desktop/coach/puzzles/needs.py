"""Whether a proof needs an idea, or its first move only happens to fit it."""

from collections.abc import Callable

from presi_desktop.bots import make_bot
from presi_desktop.rules import Move, View, legal_moves

from .ideas import Fact, Idea, facts_of
from .solver import Ending, Solver


def needed_facts(view: View, move: Move) -> list[Fact]:
    """What `move`, which is sure to win, does and has to do. The most telling first."""
    others = [facts_of(view, each) for each in legal_moves(view) if each != move]
    optional = (fact for fact in facts_of(view, move) if any(fact not in its for its in others))
    return [fact for fact in optional if _is_needed(fact, view, move)]


def _is_needed(fact: Fact, view: View, move: Move) -> bool:
    cards = set(fact.cards)
    match fact.idea:
        case Idea.SKIP:
            no_skips = view.rules.changed({"equal_rank": "allowed"})
            return _fails_without(view._replace(rules=no_skips), move, lambda _at, _its: False)
        case Idea.BLOCK:
            assert fact.seat is not None
            return _shuts_out(view, move, fact.seat)
        case Idea.SAVE:  # They could have been played now, and they are needed later.
            now = any(cards & {*each.cards} for each in legal_moves(view))
            is_answer = bool(view.top and move.cards)
            return is_answer and now and _is_needed_later(view, move, fact)
        case Idea.SACRIFICE:  # They win the lead back.
            return _fails_without(view, move, lambda at, its: bool(at.top and cards & {*its.cards}))
        case Idea.WHOLE:  # The cheapest play breaks the set, which has to be played together.
            cheapest = make_bot("greedy").choose(view) or move
            tempts = bool(move.cards) and Fact(Idea.SPLIT, fact.cards) in facts_of(view, cheapest)
            return tempts and _fails_without(view, move, lambda _at, its: cards <= {*its.cards})
        case _:  # It says what the move is, such as a pass.
            return True


def _is_needed_later(view: View, move: Move, fact: Fact) -> bool:
    """Whether the cards have more to do than to be played, by themselves, as the last."""

    def uses_them(at: View, its: Move) -> bool:
        as_last = at.top is None and {*at.hand} <= {*fact.cards}
        return not as_last and not {*fact.cards}.isdisjoint(its.cards)

    return _fails_without(view, move, uses_them)


def _shuts_out(view: View, lead: Move, rival: int) -> bool:
    """Whether only a short hand stops `rival` following, or a smaller lead lets them out."""
    assert view.seat is not None
    ending, counts = Ending.of(view), list(view.counts)
    smaller = (each for each in legal_moves(view) if len(each.cards) == counts[rival])
    if any(could_play(ending.after(view.seat, each), rival) for each in smaller):
        return True
    counts[rival] = len(lead.cards)
    longer = ending._replace(view=ending.view._replace(counts=tuple(counts)))
    return bool(could_play(longer.after(view.seat, lead), rival))


def could_play(ending: Ending, rival: int) -> list[Move]:
    """What `rival` could put on the pile, given a turn and the right cards."""
    asked = ending._replace(view=ending.view._replace(turn=rival))
    replies = asked.replies() if ending.view.top else []
    return [move for seat, move in replies if seat == rival and move.cards]


def _fails_without(view: View, move: Move, is_banned: Callable[[View, Move], bool]) -> bool:
    """Whether `move` is no longer sure, once some of the seat's later moves are banned."""
    assert view.seat is not None
    solver = Solver(view.places.index(None), is_banned=is_banned)
    return not solver.is_sure(Ending.of(view).after(view.seat, move))
