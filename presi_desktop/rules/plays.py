"""Which cards may be played or discarded, judged from one seat's view.

The leader plays any set or run. A follower plays as many cards of a higher rank. Some options widen
that: an equal rank or a higher suit, a bigger set, fewer 2s, the supreme card, the 3 of spades on a
joker, and the cards that complete four of a kind, which like a discard need no turn. Others narrow
it: locked suits, a bound player, and a play that must be followed by a weaker one. A table's own
sentences can let cards go on anything or on any rank. `legal.py` minds those that forbid a play.
"""

from .cards import JOKER, JOKER_CARD, THREE_OF_SPADES, TWO, Card, Cards, card_named, without
from .combos import (
    Combo,
    is_supreme,
    ranks_in_play,
    read,
    strengths,
    suits_low_to_high,
    weakest_first,
)
from .options import NONE, Rules
from .powers import allowances, powers_of
from .refusals import IllegalMove, Reason
from .sentences import Effect
from .view import View

FOUR = 4


def opening_card(rules: Rules, cards: Cards) -> Card | None:
    """The card whose holder leads. `cards` are all the hands, or only the leader's."""
    return weakest_first(cards, rules)[0] if rules.opener == "lowest" else card_named(rules.opener)


def clearing_rank(view: View) -> int | None:
    """The 2 where 2s clear or, while the order is reversed, perhaps the 3."""
    rules = view.rules
    if rules.twos != "clear":
        return None
    if view.revolution == view.jacks:
        return TWO
    return 3 if rules.reversed_clears else None


def may_match(rules: Rules) -> bool:
    return rules.equal_rank != "no"


def suits_matter(rules: Rules) -> bool:
    """Whether a card's suit can decide what it may be played on, after the opening."""
    special = rules.supreme != NONE or (rules.spade_three and rules.jokers > 0)
    return special or every_suit_counts(rules) or any(each.card for each in rules.sentences)


def every_suit_counts(rules: Rules) -> bool:
    suited_runs = rules.runs and rules.run_suits == "one"
    return suited_runs or rules.suit_lock or suits_break_ties(rules)


def suits_break_ties(rules: Rules) -> bool:
    return rules.suit_order != NONE and rules.equal_rank == "no"


def fewest_to_clear(view: View, top: Combo, rank: int) -> int:
    """How few cards of `rank` follow the set `top`, if their rank is good enough."""
    needed = view.rules.twos_needed
    if needed == "same" or rank != clearing_rank(view):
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


def check_turn(view: View) -> None:
    if view.seat != view.turn:
        raise IllegalMove(Reason.NOT_YOUR_TURN)


def left_after(view: View, cards: Cards) -> Cards:
    try:
        return without(view.hand, cards)
    except ValueError:
        raise IllegalMove(Reason.NOT_HELD) from None


def may_play(view: View, cards: Cards, declared: Cards = ()) -> bool:
    try:
        check_play(view, cards, declared)
    except IllegalMove:
        return False
    return True


def check_play(view: View, cards: Cards, declared: Cards = ()) -> Combo:
    """Returns what the cards amount to."""
    rules, top = view.rules, view.top
    left_after(view, cards)
    completes = rules.complete_four and not declared and completes_four(view, cards)
    if not completes:
        check_turn(view)
    if declared:
        _check_declared(rules, cards, declared)
    combo = read(cards, rules, declared)
    if combo is None:
        raise _no_play(rules, cards, declared)
    if top is None:
        _check_lead(view, cards)
    elif not completes:
        _check_answer(view, top, combo)
    return combo


def _check_declared(rules: Rules, cards: Cards, declared: Cards) -> None:
    if not (rules.declare_jokers and rules.jokers_wild):
        raise IllegalMove(Reason.NO_DECLARING)
    in_the_pack = all(card.rank in ranks_in_play(rules) for card in declared)
    if not in_the_pack or len(declared) > cards.count(JOKER_CARD):
        raise IllegalMove(Reason.BAD_DECLARATION)


def _no_play(rules: Rules, cards: Cards, declared: Cards) -> IllegalMove:
    if declared and read(tuple(sorted(cards[: -len(declared)] + declared)), rules):
        return IllegalMove(Reason.DECLARED_WILD)
    if not rules.runs:
        return IllegalMove(Reason.NOT_A_SET)
    if rules.run_suits == "one" and rules.run_length == 3:
        return IllegalMove(Reason.NOT_A_SET_OR_RUN)
    reason = Reason.NOT_A_LONG_RUN if rules.run_suits == "one" else Reason.NOT_ANY_RUN
    return IllegalMove(reason, count=rules.run_length)


def _check_answer(view: View, top: Combo, combo: Combo) -> None:
    rules, cards, bound = view.rules, combo.cards, view.bound is not None
    if bound and combo.ranks != top.ranks:
        raise IllegalMove(Reason.MATCH_OR_MISS)
    if is_supreme(rules, cards) or (rules.spade_three and trumps_joker(view, cards)):
        return
    allowed = allowances(view, combo) if powers_of(rules).allowing else ()
    if Effect.ON_ANYTHING in allowed:
        return
    alike = combo.size == top.size and combo.is_run == top.is_run
    if not (bound or (alike and Effect.ON_ANY_RANK in allowed)):
        _check_size(view, top, combo)
        if combo.size <= top.size or rules.bigger_not_lower:
            _check_rank(view, top, combo)
        if combo.is_run and not (rules.runs_overlap or set(combo.ranks).isdisjoint(top.ranks)):
            raise IllegalMove(Reason.RUNS_OVERLAP)
    if view.lock and not follows_suits(view.lock, combo.faces):
        raise IllegalMove(Reason.SUITS_LOCKED)


def check_discard(view: View, cards: Cards) -> None:
    if not view.rules.discard_fours:
        raise IllegalMove(Reason.NO_DISCARDS)
    left = left_after(view, cards)
    if len(cards) != FOUR or not cards[0].rank == cards[-1].rank != JOKER:
        raise IllegalMove(Reason.NOT_FOUR)
    if (card := card_owed(view)) is not None and card not in left:
        raise IllegalMove(Reason.OPENING_CARD_OWED, card=card)


def card_owed(view: View) -> Card | None:
    """The card that this seat must open with, if any."""
    owed = view.opening and view.seat == view.turn
    return opening_card(view.rules, view.hand) if owed else None


def _check_lead(view: View, cards: Cards) -> None:
    if (card := card_owed(view)) is None:
        return
    if view.rules.opening == "alone" and cards != (card,):
        raise IllegalMove(Reason.OPEN_ALONE, card=card)
    if card not in cards:
        raise IllegalMove(Reason.OPEN_IN_SET, card=card)


def _check_size(view: View, top: Combo, combo: Combo) -> None:
    size, needed = combo.size, top.size
    if top.is_run and not (combo.is_run and size == needed):
        raise IllegalMove(Reason.NEEDS_RUN, count=needed)
    if combo.is_run and not top.is_run:
        raise IllegalMove(Reason.NEEDS_SET)
    if size == needed or (size > needed and view.rules.bigger_sets):
        return
    fewest = fewest_to_clear(view, top, combo.rank)
    if size < fewest < needed:
        reason = Reason.NEEDS_MORE_TWOS if combo.rank == TWO else Reason.NEEDS_MORE_THREES
        raise IllegalMove(reason, count=fewest)
    if not fewest <= size < needed:
        raise IllegalMove(Reason.NEEDS_ONE if needed == 1 else Reason.NEEDS_COUNT, count=needed)


def _check_rank(view: View, top: Combo, combo: Combo) -> None:
    rules = view.rules
    if combo.rank == top.rank:
        if suits_break_ties(rules) and combo.size == top.size:
            if _best_suit(rules, combo) <= _best_suit(rules, top):
                raise IllegalMove(Reason.SUIT_TOO_LOW)
        elif rules.equal_rank == "no":
            raise IllegalMove(Reason.NO_MATCHING)
        return
    strength = strengths(rules, view.revolution != view.jacks)
    is_stronger = strength[combo.rank] > strength[top.rank]
    if view.lower:
        if is_stronger:
            raise IllegalMove(Reason.GO_LOWER)
    elif not is_stronger:
        if top.rank == JOKER:
            raise IllegalMove(Reason.JOKERS_ON_TOP)
        raise IllegalMove(Reason.TOO_HIGH if view.reversed else Reason.TOO_LOW)


def _best_suit(rules: Rules, combo: Combo) -> int:
    """Wild cards and jokers have no suit."""
    suits, laid = suits_low_to_high(rules), zip(combo.faces, combo.ranks, strict=True)
    return max((suits.index(c.suit) for c, rank in laid if c.rank == rank != JOKER), default=-1)
