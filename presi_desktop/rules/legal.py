"""Whether a move is legal, judged from one seat's view.

The leader must play. A follower may pass, or play as many cards of a higher rank. The options
widen that: an equal rank, a bigger set, fewer 2s, the 3 of spades on a joker, and the cards that
complete four of a kind, which like a discard need no turn.
"""

from .cards import JOKER, THREE_OF_CLUBS, THREE_OF_SPADES, TWO, Cards, without
from .combos import Combo, read, strengths
from .decrees import read_decree
from .moves import PASSING, PLAYING, Kind, Move
from .options import Rules
from .refusals import IllegalMove, Reason
from .view import IN_PLAY, Debt, Phase, View

FOUR = 4
ANY_SIZE = 99
_WRONG_COUNT = {
    Kind.GIVE: (Reason.GIVE_ONE, Reason.GIVE_COUNT),
    Kind.DISCARD: (Reason.DISCARD_ONE, Reason.DISCARD_COUNT),
}


def check(view: View, move: Move) -> None:
    """Raise IllegalMove unless the seat that has this view may make `move`."""
    if view.debt is not None:
        _check_payment(view, view.debt, move)
    elif view.phase is not IN_PLAY:
        _check_between_rounds(view, move)
    elif move.kind is PASSING:
        _check_turn(view)
        if view.top is None:
            raise IllegalMove(Reason.LEADER_MUST_PLAY)
    elif move.kind is PLAYING:
        _check_play(view, move.cards)
    elif move.kind is Kind.DISCARD:
        _check_discard(view, move.cards)
    elif move.kind is Kind.GIVE:
        raise IllegalMove(Reason.NOTHING_TO_GIVE)
    else:
        raise IllegalMove(Reason.NO_DECREE_OWED)


def refusal(view: View, move: Move) -> IllegalMove | None:
    """Why `move` is illegal, or None if it is legal."""
    try:
        check(view, move)
    except IllegalMove as refused:
        return refused
    return None


def twos_clear(view: View) -> bool:
    return view.rules.twos == "clear" and view.revolution == view.jacks


def weakest_answer(rules: Rules, strength: int) -> int:
    """The least strength that follows a play of `strength` with as many cards."""
    return strength + 1 if rules.equal_rank == "no" else strength


def fewest_twos(view: View, top: Combo) -> int:
    """How few 2s follow the set `top`, if their rank is good enough."""
    needed = view.rules.twos_needed
    if needed == "same" or not twos_clear(view):
        return top.size
    return 1 if needed == "one" else max(1, top.size - 1)


def cards_to_complete(view: View) -> int:
    """How many natural cards would complete four in a row on the pile; 0 if none would."""
    top = view.top
    if not view.rules.complete_four or top is None or top.is_run or top.rank == JOKER:
        return 0
    return max(0, FOUR - view.streak)


def completes_four(view: View, cards: Cards) -> bool:
    top = view.top
    return (
        top is not None
        and 0 < len(cards) == cards_to_complete(view)
        and cards[0].rank == cards[-1].rank == top.rank
    )


def has_out_of_turn_moves(rules: Rules) -> bool:
    return rules.discard_fours or rules.complete_four


def trumps_joker(view: View, cards: Cards) -> bool:
    top = view.top
    return (
        view.rules.spade_three
        and cards == (THREE_OF_SPADES,)
        and top is not None
        and top.ranks == (JOKER,)
    )


def follows_suits(lock: str, cards: Cards) -> bool:
    suits = "".join(card.suit for card in cards)
    return all(suits.count(suit) <= lock.count(suit) for suit in suits)


def _check_turn(view: View) -> None:
    if view.seat != view.turn:
        raise IllegalMove(Reason.NOT_YOUR_TURN)


def _left_after(view: View, cards: Cards) -> Cards:
    try:
        return without(view.hand, cards)
    except ValueError:
        raise IllegalMove(Reason.NOT_HELD) from None


def _check_play(view: View, cards: Cards) -> None:
    rules, top = view.rules, view.top
    _left_after(view, cards)
    if rules.complete_four and completes_four(view, cards):
        return
    _check_turn(view)
    combo = read(cards, rules)
    if combo is None:
        raise IllegalMove(Reason.NOT_A_SET_OR_RUN if rules.runs else Reason.NOT_A_SET)
    if top is None:
        _check_lead(view, cards)
    elif not (rules.spade_three and trumps_joker(view, cards)):
        _check_answer(view, top, combo)
        if view.lock and not follows_suits(view.lock, cards):
            raise IllegalMove(Reason.SUITS_LOCKED)


def _check_lead(view: View, cards: Cards) -> None:
    if not view.opening:
        return
    if view.rules.opening == "alone" and cards != (THREE_OF_CLUBS,):
        raise IllegalMove(Reason.OPEN_ALONE)
    if THREE_OF_CLUBS not in cards:
        raise IllegalMove(Reason.OPEN_IN_SET)


def _check_answer(view: View, top: Combo, combo: Combo) -> None:
    size, needed = combo.size, top.size
    if top.is_run and not (combo.is_run and size == needed):
        raise IllegalMove(Reason.NEEDS_RUN, count=needed)
    if combo.is_run and not top.is_run:
        raise IllegalMove(Reason.NEEDS_SET)
    if size > needed and view.rules.bigger_sets:
        return
    if size != needed:
        fewest = fewest_twos(view, top) if combo.rank == TWO else needed
        if size < fewest < needed:
            raise IllegalMove(Reason.NEEDS_MORE_TWOS, count=fewest)
        if not fewest <= size < needed:
            raise IllegalMove(Reason.NEEDS_ONE if needed == 1 else Reason.NEEDS_COUNT, count=needed)
    strength = strengths(view.rules, view.revolution != view.jacks)
    if strength[combo.rank] >= weakest_answer(view.rules, strength[top.rank]):
        return
    if combo.rank == top.rank:
        raise IllegalMove(Reason.NO_MATCHING)
    if top.rank == JOKER:
        raise IllegalMove(Reason.JOKERS_ON_TOP)
    raise IllegalMove(Reason.TOO_HIGH if view.reversed else Reason.TOO_LOW)


def _check_discard(view: View, cards: Cards) -> None:
    if not view.rules.discard_fours:
        raise IllegalMove(Reason.NO_DISCARDS)
    left = _left_after(view, cards)
    if len(cards) != FOUR or not cards[0].rank == cards[-1].rank != JOKER:
        raise IllegalMove(Reason.NOT_FOUR)
    if view.opening and view.seat == view.turn and THREE_OF_CLUBS not in left:
        raise IllegalMove(Reason.OPENING_CARD_OWED)


def _check_between_rounds(view: View, move: Move) -> None:
    if view.phase is Phase.OVER:
        raise IllegalMove(Reason.MATCH_OVER)
    if view.phase is Phase.DEAL:
        raise IllegalMove(Reason.NO_DECREE_OWED if move.kind is Kind.DECREE else Reason.DEAL_DUE)
    if move.kind is not Kind.DECREE:
        raise IllegalMove(Reason.DECREE_OWED)
    _check_turn(view)
    read_decree(move.text, view.rules)


def _check_payment(view: View, debt: Debt, move: Move) -> None:
    if move.kind is not debt.paid_with(()).kind:
        raise IllegalMove(Reason.CARDS_OWED if view.phase is IN_PLAY else Reason.EXCHANGE_FIRST)
    _check_turn(view)
    _left_after(view, move.cards)
    if len(move.cards) != debt.count:
        one, several = _WRONG_COUNT[move.kind]
        raise IllegalMove(one if debt.count == 1 else several, count=debt.count)
