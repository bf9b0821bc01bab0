"""What a play does: the effects of the sentences in force, and of the few rules that are not one.

All are judged in the view from before the play, and so in the order that held before it. Each
effect happens once, however many rules give it. `Outcome` carries them out.
"""

from dataclasses import dataclass
from functools import lru_cache

from .cards import JOKER, JOKER_CARD, RANKS, THREE_OF_SPADES, TWO, Cards
from .combos import Combo, is_supreme, top_rank
from .events import ClearCause, OutCause
from .options import NONE, Rules, Value, cached_by_rules
from .plays import FOUR, clearing_rank, completes_four, trumps_joker
from .powers import OWN, Power, Test, matches, named_sentence, powers_of, says
from .sentences import Effect, Sentence
from .view import View

_ALLOWING = frozenset((Effect.ON_ANYTHING, Effect.ON_ANY_RANK))
# Of several causes of a clear, the first here is the one that is told.
_CAUSES = (
    ClearCause.SUPREME,
    ClearCause.TWOS,
    ClearCause.THREES,
    ClearCause.EIGHTS,
    ClearCause.FOUR_IN_A_ROW,
    ClearCause.SPADE_THREE,
    ClearCause.GOING_OUT,
    ClearCause.EFFECT,
)


@dataclass(frozen=True, slots=True, eq=False)
class _Row:
    """A rule that no sentence can say, because it depends on more than a sentence can test."""

    option: str
    applies: Test
    effect: Effect
    cause: ClearCause | None = None
    value: Value | None = None  # the value that turns it on; otherwise any but False and "none"
    rank: int | None = None  # if it applies only to one
    if_transparent: bool = True  # whether it holds for a transparent play

    def is_on(self, rules: Rules) -> bool:
        chosen = getattr(rules, self.option)
        return bool(chosen not in (False, NONE) if self.value is None else chosen == self.value)


@dataclass(frozen=True, slots=True, eq=False)
class Effects:
    """All that one play sets off."""

    every: frozenset[Effect] = frozenset()
    clear_cause: ClearCause | None = None
    own: tuple[Sentence, ...] = ()  # the table's own sentences that applied
    allowing: tuple[Sentence, ...] = ()  # those of them that let cards go on anything or any rank


NO_EFFECTS = Effects()


def streak_after(before: View, play: Combo) -> int:
    """How many cards of one rank lie in a row once `play` is down."""
    if play.is_run:
        return 0
    top = before.top
    return play.size + (before.streak if top is not None and top.rank == play.rank else 0)


def _clearing_set(before: View, play: Combo) -> bool:
    return not play.is_run and play.rank == clearing_rank(before)


def _supreme(before: View, play: Combo) -> bool:
    return is_supreme(before.rules, play.cards)


def _four_in_a_row(before: View, play: Combo) -> bool:
    return streak_after(before, play) >= FOUR


def _completes_four(before: View, play: Combo) -> bool:
    return not (play.is_run or play.declared) and completes_four(before, play.cards)


def _trumps_joker(before: View, play: Combo) -> bool:
    return trumps_joker(before, play.cards)


def _matching_set(before: View, play: Combo) -> bool:
    return matches(before, play) and not play.is_run


def _repeats_rank(before: View, play: Combo) -> bool:
    top = before.top
    return top is not None and play.rank == top.rank and not (play.is_run or top.is_run)


_ROWS = (
    _Row("supreme", _supreme, Effect.CLEAR, ClearCause.SUPREME),
    _Row("twos", _clearing_set, Effect.CLEAR, ClearCause.TWOS, value="clear", rank=TWO),
    _Row("reversed_clears", _clearing_set, Effect.CLEAR, ClearCause.THREES, rank=3),
    _Row(
        "four_clears", _four_in_a_row, Effect.CLEAR, ClearCause.FOUR_IN_A_ROW, if_transparent=False
    ),
    _Row("complete_four", _completes_four, Effect.CLEAR, ClearCause.FOUR_IN_A_ROW),
    _Row("spade_three", _trumps_joker, Effect.CLEAR, ClearCause.SPADE_THREE, rank=3),
    _Row("equal_rank", _matching_set, Effect.SKIP, value="skips", if_transparent=False),
    _Row("equal_rank", _repeats_rank, Effect.SKIP_EACH, value="skips_each", if_transparent=False),
    _Row("equal_rank", _matching_set, Effect.BIND, value="binds", if_transparent=False),
)
_Cause = _Row | Power


def effects_of(before: View, play: Combo) -> Effects:
    applying: tuple[_Cause, ...] = ()
    for each in _by_rank(before.rules)[play.rank]:
        if each.applies(before, play):
            applying += (each,)
    return _combined(applying, before.top is None) if applying else NO_EFFECTS


def locks_suits(before: View, play: Combo) -> bool:
    """Under `suit_lock`, whether `play` has the suits of the one that it answers, with no joker."""
    top = before.top
    if top is None or any(card.rank == JOKER for card in top.faces + play.faces):
        return False
    return suits_of(play) == suits_of(top)


def way_out(before: View, last_cards: Cards, play: Combo | None) -> OutCause:
    """Whether going out on these cards is fair or a foul. With no `play`, they are discarded."""
    rules = before.rules
    if rules.last_two_loses:
        losing = TWO if rules.foul_finish == "twos" else top_rank(rules, before.reversed)
        if any(card.rank == losing for card in last_cards):
            return OutCause.LAST_TWO if losing == TWO else OutCause.FOUL
        if rules.foul_finish == "power_cards" and play and _has_power_card(rules, play):
            return OutCause.FOUL
    if play and rules.powers != NONE:
        effects = effects_of(before, play).every
        if Effect.FOUL in effects or Effect.NEVER in effects:
            return OutCause.FOUL
    return OutCause.EMPTIED


def president_at_risk(before: View) -> int | None:
    """The President, if they would drop to last place by another going out first."""
    at_risk = before.rules.president_falls and before.places[0] is None
    return next(iter(before.standing.last_places), None) if at_risk else None


def suits_of(play: Combo) -> str:
    return "".join(sorted(card.suit for card in play.faces))


def _has_power_card(rules: Rules, play: Combo) -> bool:
    return (
        JOKER_CARD in play.cards
        or (play.rank == 8 and not play.is_run and says(rules, "eight_clears"))
        or (rules.spade_three and play.cards == (THREE_OF_SPADES,))
        or is_supreme(rules, play.cards)
    )


@cached_by_rules
def _by_rank(rules: Rules) -> dict[int, tuple[_Cause, ...]]:
    """For each rank, the rules that could apply to a play that has it or starts at it."""
    causes: list[_Cause] = [row for row in _ROWS if row.is_on(rules)]
    causes += powers_of(rules).every
    return {rank: tuple(each for each in causes if each.rank in (None, rank)) for rank in RANKS}


@lru_cache(maxsize=1024)
def _combined(causes: tuple[_Cause, ...], led: bool) -> Effects:
    powers = [each for each in causes if isinstance(each, Power)]
    effects = {effect for each in powers for effect in each.sentence.effects}
    if led:
        effects.discard(Effect.TRANSPARENT)
    if transparent := Effect.TRANSPARENT in effects:
        effects.discard(Effect.LOWER)
    rows = [c for c in causes if isinstance(c, _Row) and (c.if_transparent or not transparent)]
    clears = [*(row.cause for row in rows), *map(_clear_cause, powers)]
    own = tuple(each.sentence for each in powers if each.option == OWN)
    return Effects(
        frozenset({*effects, *(row.effect for row in rows)}),
        min(filter(None, clears), key=_CAUSES.index, default=None),
        own,
        tuple(each for each in own if not _ALLOWING.isdisjoint(each.effects)),
    )


def _clear_cause(power: Power) -> ClearCause | None:
    """Two well-known sentences have words of their own."""
    if Effect.CLEAR not in power.sentence.effects:
        return None
    for name, cause in (
        ("eight_clears", ClearCause.EIGHTS),
        ("going_out_clears", ClearCause.GOING_OUT),
    ):
        if power.option in (name, OWN) and power.sentence.includes(named_sentence(name)):
            return cause
    return ClearCause.EFFECT
