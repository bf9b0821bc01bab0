"""The reasons that a move can have, and the most telling one for a move on its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from presi_desktop.rules import Cards, Combo, Kind, Move, Outcome, View, legal_moves
from presi_desktop.rules.cards import TWO, by_rank, without
from presi_desktop.rules.combos import read, strengths, weakest_first
from presi_desktop.rules.moves import ask_for
from presi_desktop.rules.powers import powers_of
from presi_desktop.rules.ranks import facts_for
from presi_desktop.rules.sentences import Effect

from ..bots.questions import ranks_worth_asking_for
from ..bots.search.proofs import (
    Duel,
    RunOut,
    goes_out_fairly,
    is_unbeatable,
    may_answer,
)

NEARLY_OUT = 3
WAIT = Move(Kind.PASS, text="wait")  # stands for not moving out of turn


class Why(Enum):
    ONLY_MOVE = auto()
    CANNOT_FOLLOW = auto()
    GOES_OUT = auto()
    SHEDS_LAST_TWO = auto()
    RUNS_OUT = auto()
    WINS_DUEL = auto()
    DISCARDS = auto()
    REVOLTS = auto()
    CLEARS = auto()
    STANDS = auto()
    SKIPS_SHORT_HAND = auto()
    BLOCKS = auto()
    SKIPS = auto()
    SKIPS_SEVERAL = auto()
    SHEDS_RUN = auto()
    SHEDS_MORE = auto()
    BINDS = auto()
    LEADS_WEAKEST = auto()
    CHEAPEST_WHOLE = auto()
    FEW_HIGHER = auto()
    WHOLE_RANK = auto()
    LEAVES = auto()
    AVOIDS_LAST_TWO = auto()
    KEEPS_SETS = auto()
    KEEPS_BEST = auto()
    KEEPS_SETS_AND_BEST = auto()
    WAITS = auto()
    GIVES_WEAKEST = auto()
    GIVES_ODD_CARDS = auto()
    STANDS_UNDER_LOCK = auto()
    STANDS_AFTER_PASSES = auto()
    ONLY_ANSWER = auto()
    ASKS_STRONGEST = auto()
    ASKS_USEFUL = auto()
    LEAVES_THE_PILE = auto()
    # These only make sense beside another move.
    AVOIDS_FOUL = auto()
    AVOIDS_FOUL_ENDING = auto()
    KEEPS_RIVAL_IN = auto()
    KEEPS_SET = auto()
    KEEPS_RUN = auto()
    KEEPS_WINNER = auto()
    KEEPS_CARDS = auto()
    KEEPS_STRONGER = auto()
    SAVES_CARDS = auto()
    SHEDS_WEAKEST = auto()
    SHEDS_CARDS = auto()
    HARDER_TO_BEAT = auto()
    PLAYS_THEM = auto()
    COUNTS_AS = auto()
    FOR_THE_MATCH = auto()


@dataclass(frozen=True)
class Advice:
    move: Move
    why: Why
    combo: Combo | None = None  # the play that the reason speaks of
    seat: int = 0  # the rival that it speaks of
    count: int = 0
    lock: str = ""  # the suits that the trick is locked to
    reversed: bool = False  # It speaks of strength, while low cards win.
    against: Move | None = None  # the move of which the reason is not true
    its_count: int = 0  # what `count` is for that move
    cards: Cards = ()  # those that the reason speaks of

    @property
    def can_be_shown(self) -> bool:
        """Whether playing the round out would bear the reason out."""
        return self.why is not Why.FOR_THE_MATCH


def as_move(choice: Move | None) -> Move:
    return WAIT if choice is None else choice


def as_choice(move: Move) -> Move | None:
    return None if move == WAIT else move


def justify(view: View, move: Move) -> Advice:
    """The most important true reason for making `move`."""
    if view.debt is not None:
        return _gift(view, move)
    if view.asking is not None:
        strongest = move == ask_for(ranks_worth_asking_for(view)[-1])
        return Advice(move, Why.ASKS_STRONGEST if strongest else Why.ASKS_USEFUL)
    if move == WAIT:
        return Advice(move, Why.KEEPS_CARDS, cards=legal_moves(view)[0].cards)
    if move.kind is Kind.PASS:
        return _pass(view, move)
    return next(_reasons(view, move))


def _ranks_left(view: View, move: Move) -> Advice:
    return Advice(move, Why.LEAVES, count=len(by_rank(without(view.hand, move.cards))))


def _breaks_a_set(view: View, cards: Cards) -> bool:
    left = by_rank(without(view.hand, cards))
    return any(card.rank in left for card in cards)


def _gift(view: View, move: Move) -> Advice:
    weakest = weakest_first(view.hand, view.rules, view.revolution)[: len(move.cards)]
    if sorted(card.rank for card in weakest) == [card.rank for card in move.cards]:
        return Advice(move, Why.GIVES_WEAKEST)
    if all(len(by_rank(view.hand)[card.rank]) == 1 for card in move.cards):
        return Advice(move, Why.GIVES_ODD_CARDS)
    return _ranks_left(view, move)


def _pass(view: View, move: Move) -> Advice:
    plays = [each for each in legal_moves(view) if each.kind is Kind.PLAY]
    if view.owner == view.seat:
        return Advice(move, Why.CLEARS)
    if not plays:
        return Advice(move, Why.CANNOT_FOLLOW)
    if all(Outcome(view, play).foul for play in plays):
        return Advice(move, Why.AVOIDS_LAST_TWO)
    best = weakest_first(view.hand, view.rules, view.revolution)[-1].rank
    breaks = [_breaks_a_set(view, play.cards) for play in plays]
    spends = [any(card.rank == best for card in play.cards) for play in plays]
    if all(spends):
        return Advice(move, Why.KEEPS_BEST)
    if all(breaks):
        return Advice(move, Why.KEEPS_SETS)
    if all(map(max, breaks, spends)):
        return Advice(move, Why.KEEPS_SETS_AND_BEST)
    least = min(plays, key=lambda play: play.cards)
    return Advice(move, Why.WAITS, read(least.cards, view.rules, least.declared))


def _reasons(view: View, move: Move) -> Iterator[Advice]:
    left = without(view.hand, move.cards)
    if goes_out_fairly(view, move):
        yield Advice(move, Why.GOES_OUT, count=view.places.index(None))
    if len(legal_moves(view)) == 1:
        yield Advice(move, Why.ONLY_MOVE)
    only_twos_spent = move.cards[-1].rank == TWO and TWO not in by_rank(left)
    twos_lose = TWO in facts_for(view, view.seat, view.revolution).fouls
    if twos_lose and only_twos_spent and 0 < len(by_rank(left)) <= 2:
        yield Advice(move, Why.SHEDS_LAST_TWO)
    if RunOut(view).wins(view, move):
        yield Advice(move, Why.RUNS_OUT)
    if (duel := Duel.of(view)) and duel.wins(view, move):
        yield Advice(move, Why.WINS_DUEL)
    if move.kind is Kind.DISCARD:
        yield Advice(move, Why.DISCARDS)
    result = Outcome(view, move)
    if left and result.play is not None:
        yield from _effects(result, result.play)
        yield from _card_saving_reasons(result, result.play)
    yield _ranks_left(view, move)


def _effects(result: Outcome, play: Combo) -> Iterator[Advice]:
    view, move = result.before, result.move
    if result.revolution != view.revolution:
        yield Advice(move, Why.REVOLTS)
    if result.clear_cause and result.clears:
        yield Advice(move, Why.CLEARS)
    if result.debt is not None:
        yield Advice(move, Why.SHEDS_MORE, count=result.debt.count)
    if result.to_skip[1:]:
        yield Advice(move, Why.SKIPS_SEVERAL, count=len(result.to_skip))
    if result.to_skip:
        seat = min(result.to_skip, key=view.counts.__getitem__)
        short = view.counts[seat] <= NEARLY_OUT and result.debt is None
        why = Why.SKIPS_SHORT_HAND if short else Why.SKIPS
        yield Advice(move, why, play, seat, view.counts[seat])
    if is_unbeatable(result, view.unseen):
        yield why_it_stands(result)
    if result.bound is not None:
        yield Advice(move, Why.BINDS, play, result.bound)
    if result.debt is None and result.top is not None and result.turn is not None:
        for seat in result.answerers:
            held = result.counts[seat]
            if 0 < held < result.top.size and not may_answer(result, seat, view.unseen):
                yield Advice(move, Why.BLOCKS, result.top, seat, held)
        if Effect.TRANSPARENT in result.effects:
            yield Advice(move, Why.LEAVES_THE_PILE, result.top)


def why_it_stands(result: Outcome) -> Advice:
    """Why nobody can answer, where that is more than the play's rank."""
    view, move, (play, _lower) = result.before, result.move, result.to_beat
    if result.lock:
        return Advice(move, Why.STANDS_UNDER_LOCK, play, lock=result.lock)
    rivals = {seat for seat, held in enumerate(view.counts) if held and seat != view.seat}
    return Advice(
        move, Why.STANDS if rivals <= {*result.answerers} else Why.STANDS_AFTER_PASSES, play
    )


def needs_a_higher_rank(result: Outcome) -> bool:
    """Whether an answer to a play has to outrank it."""
    sidesteps = not result.effects.isdisjoint((Effect.LOWER, Effect.TRANSPARENT))
    return not (sidesteps or powers_of(result.rules).allowing)


def _card_saving_reasons(result: Outcome, play: Combo) -> Iterator[Advice]:
    view, move = result.before, result.move
    if play.is_run:
        yield Advice(move, Why.SHEDS_RUN, count=play.size)
    strength = strengths(view.rules, view.reversed)
    whole = move.cards == by_rank(view.hand).get(play.rank)
    weaker = {card.rank for card in view.hand if strength[card.rank] < strength[play.rank]}
    if whole and view.top is None and not weaker:
        yield Advice(move, Why.LEADS_WEAKEST, reversed=view.reversed)
    answers = {each.cards for each in legal_moves(view) if each.kind is Kind.PLAY}
    if view.top and all(card.rank == move.cards[0].rank for each in answers for card in each):
        yield Advice(move, Why.ONLY_ANSWER)
    held = by_rank(view.hand)
    whole_answers = {rank for rank in held if held[rank] in answers}
    if whole and view.top and not whole_answers & weaker and len(whole_answers) > 1:
        yield Advice(move, Why.CHEAPEST_WHOLE, reversed=view.reversed)
    higher = sum(strength[card.rank] > strength[play.rank] for card in view.unseen)
    if 0 < higher <= 4 and result.reversed == view.reversed and needs_a_higher_rank(result):
        yield Advice(move, Why.FEW_HIGHER, count=higher)
    if whole:
        yield Advice(move, Why.WHOLE_RANK, play)
