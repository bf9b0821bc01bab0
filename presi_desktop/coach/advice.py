"""Hints: the best move of the analysis, the others beside it, and why it is better."""

from collections.abc import Sequence
from dataclasses import dataclass

from presi_desktop.rules import Move, View

from ..bots.levels import make_bot
from ..bots.search.analysis import Appraisal, analyse
from .contrast import also_against, contrast
from .reasons import Advice, as_move, justify

_MOST_MOVES = 3
_WORSE_FROM = 3  # points of a percentage, which is what a near tie comes to between two places
_WITHIN_REACH = 10  # percent


@dataclass(frozen=True)
class Option:
    move: Move
    percent: int  # the chance of the hint's place or a better one
    is_worse: bool = False
    beaten_by: Advice | None = None  # the hint's reason, set against this move


@dataclass(frozen=True)
class Hint:
    advice: Advice  # Its reason is false of every option that is worse.
    options: tuple[Option, ...] = ()  # best first; none where there is nothing to compare
    place: int = 0  # that the chances are of, from 0


def full_hint(view: View, level: str = "expert") -> Hint:
    """For a seat that has a move. It depends on the view alone. Only Expert's has options."""
    appraisals = analyse(view) if level == "expert" else []
    if len(appraisals) > 1:
        return hint_from(view, appraisals)
    move = appraisals[0].move if appraisals else make_bot(level).choose(view)
    return Hint(justify(view, as_move(move)))


def hint_from(view: View, appraisals: Sequence[Appraisal]) -> Hint:
    """Its chances are of the place that tells the moves apart, and they bear out every label."""
    places = [place for place, seat in enumerate(view.places) if seat is None][:-1]
    compared = {place: _comparable(appraisals, place) for place in places}
    place = max(places, key=lambda each: _clarity(compared[each]))
    best, *others = compared[place]
    equal = [each for each in others if not each.is_worse]
    if not (worse := [each for each in others if each.is_worse]):
        return Hint(justify(view, best.move), (best, *equal)[:_MOST_MOVES], place)
    advice = contrast(view, best.move, worse[0].move)
    reasons = [advice, *(also_against(view, advice, each.move) for each in worse[1:])]
    beaten = [
        Option(o.move, o.percent, True, why) for o, why in zip(worse, reasons, strict=True) if why
    ]
    return Hint(advice, (best, *equal[: _MOST_MOVES - 2], *beaten)[:_MOST_MOVES], place)


def _comparable(appraisals: Sequence[Appraisal], place: int) -> list[Option]:
    """The moves whose chance of `place` agrees with how the analysis ranks them."""
    options = [Option(as_move(a.move), _percent(a, place), not a.equal) for a in appraisals]
    best = options[0].percent
    agreeing = (
        o for o in options if o.percent <= best and o.is_worse == (best - o.percent >= _WORSE_FROM)
    )
    return sorted(agreeing, key=lambda each: -each.percent)


def _percent(appraisal: Appraisal, place: int) -> int:
    """Only a proof makes anything certain."""
    share = round(100 * sum(appraisal.chances[: place + 1]))
    return 100 if appraisal.sure else max(1, min(99, share))


def _clarity(options: Sequence[Option]) -> tuple[bool, bool, int]:
    any_worse = any(each.is_worse for each in options)
    return any_worse, options[0].percent >= _WITHIN_REACH, min(len(options), _MOST_MOVES)
