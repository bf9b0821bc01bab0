"""What a play does, as one table. To add an effect, add a row to `EFFECTS`.

A row names its option, a condition and a result. The condition is asked of the view from before the
play, so a play is judged in the order that held before it. `outcome` carries the results out.
"""

from collections.abc import Callable
from dataclasses import dataclass

from .cards import (
    JACK,
    JOKER,
    JOKER_CARD,
    RANK_NAMED,
    THREE_OF_SPADES,
    TWO,
    Card,
    Cards,
    card_named,
)
from .combos import Combo, ranks_in_play
from .events import ClearCause, OutCause
from .options import NONE, OPTIONS, Group, Rules, Value, cached_by_rules
from .plays import FOUR, clearing_rank, completes_four, is_supreme, trumps_joker
from .view import View


@dataclass(frozen=True, slots=True)
class Clear:
    """The table clears, and the player leads. Of several, the first row gives the cause."""

    cause: ClearCause = ClearCause.EFFECT


@dataclass(frozen=True, slots=True)
class Skip:
    """The next player to answer loses their turn. Of several, the largest counts."""

    for_each_card: bool = False


@dataclass(frozen=True, slots=True)
class Bind:
    """The first player to answer must match the play, or miss their turn."""


@dataclass(frozen=True, slots=True)
class Revolution:
    """The order of ranks is reversed for the rest of the round."""


@dataclass(frozen=True, slots=True)
class ReverseForTrick:
    """The order of ranks is reversed until the table clears."""


@dataclass(frozen=True, slots=True)
class LockSuits:
    """Until the table clears, plays must have the suits of this one."""


@dataclass(frozen=True, slots=True)
class ReverseTurns:
    """Play goes round the other way for the rest of the round."""


@dataclass(frozen=True, slots=True)
class GiveCards:
    """The player must give the next player one card for each that they played."""


@dataclass(frozen=True, slots=True)
class DiscardCards:
    """The player must discard one card for each that they played."""


Result = (
    Clear
    | Skip
    | Bind
    | Revolution
    | ReverseForTrick
    | LockSuits
    | ReverseTurns
    | GiveCards
    | DiscardCards
)
Condition = Callable[[View, Combo], bool]


@dataclass(frozen=True, slots=True)
class Effect:
    option: str
    condition: Condition
    result: Result
    value: Value | None = None  # the value that turns it on; otherwise any but False and "none"

    def is_on(self, rules: Rules) -> bool:
        chosen = getattr(rules, self.option)
        return bool(chosen not in (False, NONE) if self.value is None else chosen == self.value)


def set_of(rank: int) -> Condition:
    """Wild cards count as the rank that they stand for. Runs are not sets."""
    return lambda before, play: play.rank == rank and not play.is_run


def power(option: str, result: Result) -> Effect:
    """The effect of a set of whichever rank the option names. The supreme card has none."""

    def has_power(before: View, play: Combo) -> bool:
        named = play.rank == RANK_NAMED[getattr(before.rules, option)]
        return named and not play.is_run and not _supreme(before, play)

    return Effect(option, has_power, result)


def streak_after(before: View, play: Combo) -> int:
    """How many cards of one rank lie in a row once `play` is down."""
    if play.is_run:
        return 0
    top = before.top
    return play.size + (before.streak if top is not None and top.rank == play.rank else 0)


def _set_of_four(before: View, play: Combo) -> bool:
    return play.size >= FOUR and not play.is_run


def _clearing_twos(before: View, play: Combo) -> bool:
    return play.rank == TWO and not play.is_run and clearing_rank(before) == TWO


def _clearing_threes(before: View, play: Combo) -> bool:
    return play.rank == 3 and not play.is_run and clearing_rank(before) == 3


def _supreme(before: View, play: Combo) -> bool:
    return is_supreme(before.rules, play.cards)


def _four_in_a_row(before: View, play: Combo) -> bool:
    return streak_after(before, play) >= FOUR


def _completes_four(before: View, play: Combo) -> bool:
    return not play.is_run and completes_four(before, play.cards)


def _trumps_joker(before: View, play: Combo) -> bool:
    return trumps_joker(before, play.cards)


def _last_cards(before: View, play: Combo) -> bool:
    return before.seat is not None and play.size == before.counts[before.seat]


def _repeats_suits(before: View, play: Combo) -> bool:
    top = before.top
    if before.lock or top is None or any(card.rank == JOKER for card in top.cards + play.cards):
        return False
    return suits_of(play) == suits_of(top)


def _matches_top(before: View, play: Combo) -> bool:
    top = before.top
    return top is not None and play.ranks == top.ranks and not play.is_run


def _repeats_rank(before: View, play: Combo) -> bool:
    top = before.top
    return top is not None and play.rank == top.rank and not play.is_run


EFFECTS = (
    Effect("revolution", _set_of_four, Revolution()),
    Effect("supreme", _supreme, Clear(ClearCause.SUPREME)),
    Effect("twos", _clearing_twos, Clear(ClearCause.TWOS), value="clear"),
    Effect("reversed_clears", _clearing_threes, Clear(ClearCause.THREES)),
    Effect("eight_clears", set_of(8), Clear(ClearCause.EIGHTS)),
    Effect("four_clears", _four_in_a_row, Clear(ClearCause.FOUR_IN_A_ROW)),
    Effect("complete_four", _completes_four, Clear(ClearCause.FOUR_IN_A_ROW)),
    Effect("spade_three", _trumps_joker, Clear(ClearCause.SPADE_THREE)),
    Effect("going_out_clears", _last_cards, Clear(ClearCause.GOING_OUT)),
    Effect("jack_reverses", set_of(JACK), ReverseForTrick()),
    Effect("suit_lock", _repeats_suits, LockSuits()),
    Effect("equal_rank", _matches_top, Skip(), value="skips"),
    Effect("equal_rank", _repeats_rank, Skip(for_each_card=True), value="skips_each"),
    Effect("equal_rank", _matches_top, Bind(), value="binds"),
    power("turn_rank", ReverseTurns()),
    power("pass_rank", GiveCards()),
    power("drop_rank", DiscardCards()),
    power("clear_rank", Clear()),
    power("skip_rank", Skip(for_each_card=True)),
)


def results_of(before: View, play: Combo) -> list[Result]:
    """The results that `play` sets off, in the table's order, with any clear first."""
    results = []
    for effect in _in_force(before.rules):
        if effect.condition(before, play):
            results.append(effect.result)
    return results


def way_out(before: View, last_cards: Cards, play: Combo | None) -> OutCause:
    """Whether going out on these cards is fair or a foul. With no `play`, they are discarded."""
    rules = before.rules
    if not rules.last_two_loses:
        return OutCause.EMPTIED
    top_rank = ranks_in_play(rules)[0 if before.reversed else -1]
    losing = TWO if rules.foul_finish == "twos" else top_rank
    if any(card.rank == losing for card in last_cards):
        return OutCause.LAST_TWO if losing == TWO else OutCause.FOUL
    if rules.foul_finish == "power_cards" and play is not None and _has_power_card(rules, play):
        return OutCause.FOUL
    return OutCause.EMPTIED


def _has_power_card(rules: Rules, play: Combo) -> bool:
    return (
        JOKER_CARD in play.cards
        or (rules.eight_clears and play.rank == 8 and not play.is_run)
        or (rules.spade_three and play.cards == (THREE_OF_SPADES,))
        or is_supreme(rules, play.cards)
    )


def options_for(rules: Rules, card: Card) -> list[str]:
    """The options that give this card, or a set of its rank, a power that 2s don't have."""
    if card == card_named(rules.supreme):
        return ["supreme"]
    ranks = {
        name: RANK_NAMED.get(getattr(rules, name))
        for name, option in OPTIONS.items()
        if option.group is Group.POWERS
    }
    ranks["eight_clears"] = 8 if rules.eight_clears else None
    ranks["jack_reverses"] = JACK if rules.jack_reverses else None
    return [name for name, rank in ranks.items() if rank == card.rank]


def president_at_risk(before: View) -> int | None:
    """The President, if they would drop to last place by another going out first."""
    at_risk = before.rules.president_falls and before.places[0] is None
    return next(iter(before.standing.last_places), None) if at_risk else None


def suits_of(play: Combo) -> str:
    return "".join(sorted(card.suit for card in play.cards))


@cached_by_rules
def _in_force(rules: Rules) -> tuple[Effect, ...]:
    on = [effect for effect in EFFECTS if effect.is_on(rules)]
    return tuple(sorted(on, key=lambda effect: not isinstance(effect.result, Clear)))
