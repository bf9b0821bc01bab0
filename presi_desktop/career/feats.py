"""Feats: what is worth an achievement or a star, as found in a finished round or match."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from itertools import accumulate, takewhile

from ..rules import Match, View
from ..rules import events as ev
from ..rules.attendance import Attendance
from ..rules.cards import TWO
from ..rules.combos import ranks_in_play
from ..rules.powers import has_effect
from ..rules.sentences import Effect

ACHIEVEMENT = "achievement"  # the kind of mark
# The kind of mark for an attempt that fell short. Its key is the feat and the amount, such as
# "five_tricks/3", so that a merge keeps the best of both profiles.
ATTEMPT = "attempt"


class Feat(StrEnum):
    """The values are stored. `text/feats.py` says what each one takes."""

    PRESIDENT = auto()
    OFF_THE_FLOOR = auto()
    RE_ELECTED = auto()
    DYNASTY = auto()
    RAGS_TO_RICHES = auto()
    COUP = auto()
    PHOTO_FINISH = auto()
    NARROW_ESCAPE = auto()
    LANDSLIDE = auto()
    FROM_BEHIND = auto()
    NEVER_PASSED = auto()
    PATIENT = auto()
    RUN_OUT = auto()
    LOW_FINISH = auto()
    BIG_FINISH = auto()
    NO_TWOS = auto()
    CROWD = auto()
    CHEAP_TRICK = auto()
    FIVE_TRICKS = auto()
    MANY_SKIPS = auto()
    TIMELY_SKIP = auto()
    WILD_FOUR = auto()
    JUMP_IN = auto()
    REVOLUTION = auto()
    COUNTER_REVOLUTION = auto()
    TWO_EIGHTS = auto()
    LONG_RUN = auto()
    GIANT_SLAYER = auto()
    WINNER = auto()
    CLEAN_SWEEP = auto()
    COMEBACK = auto()
    BEAT_EXPERT = auto()


# The others would come too cheaply against bots that play at random.
BASICS = frozenset({Feat.PRESIDENT, Feat.OFF_THE_FLOOR, Feat.WINNER})
_Counted = tuple[ev.Event, tuple[int, ...]]
_FEWEST_ROUNDS = 3  # for the feats of a match
# The feats that can be partly done, and the amount that each takes.
NEEDED = {
    Feat.RE_ELECTED: 2,
    Feat.DYNASTY: 3,
    Feat.LANDSLIDE: 7,
    Feat.FROM_BEHIND: 6,
    Feat.PATIENT: 7,
    Feat.RUN_OUT: 4,
    Feat.BIG_FINISH: 3,
    Feat.CROWD: 8,
    Feat.FIVE_TRICKS: 5,
    Feat.MANY_SKIPS: 4,
    Feat.WILD_FOUR: 4,
    Feat.TWO_EIGHTS: 2,
    Feat.LONG_RUN: 4,
}


def round_amounts(view: View, own_rounds: int = 2) -> Counter[Feat]:
    """How much of each feat was done, such as the tricks won, by a seat's view at a round's end.

    `own_rounds` is how many of the rounds just before it its player had played whole.
    """
    log = list(_with_counts(view))
    found = _from_places(view, own_rounds) | _from_plays(view, log) | _from_the_finish(view, log)
    return +Counter(found)


def feats_done(amounts: Mapping[Feat, int]) -> set[Feat]:
    return {feat for feat, amount in amounts.items() if amount >= NEEDED.get(feat, 1)}


def _from_places(view: View, own_rounds: int) -> dict[Feat, int]:
    assert view.seat is not None
    player, latest = view.standing.players[view.seat], view.standing.results[::-1][: own_rounds + 1]
    own = list(takewhile(lambda each: player in each.players, latest))
    place, *before = (each.players.index(player) for each in own[:3])
    was_last = bool(before) and before[0] == len(own[1].places) - 1
    wins_in_a_row = len(list(takewhile(lambda each: each == 0, (place, *before))))
    return {
        Feat.PRESIDENT: place == 0,
        Feat.OFF_THE_FLOOR: was_last and place < view.players - 1,
        Feat.RE_ELECTED: wins_in_a_row,
        Feat.DYNASTY: wins_in_a_row,
        Feat.RAGS_TO_RICHES: place == 0 and was_last,
        Feat.CROWD: view.players if place == 0 else 0,
    }


def _with_counts(view: View) -> Iterator[_Counted]:
    """Each event of the round but the passes, with the cards that each seat held after it."""
    counts: list[int] = []
    for event in view.log:
        if isinstance(event, ev.Passed):
            continue
        if isinstance(event, ev.Played):
            counts[event.seat] -= event.combo.size
        elif isinstance(event, ev.Dealt):
            counts = list(event.counts)
        elif isinstance(event, ev.Gave):
            counts[event.giver] -= event.count
            counts[event.receiver] += event.count
        elif isinstance(event, ev.Discarded):
            counts[event.seat] -= len(event.cards)
        yield event, tuple(counts)


def _from_plays(view: View, log: Sequence[_Counted]) -> dict[Feat, int]:
    me, times = view.seat, Counter[Feat]()
    own, upside_down = None, False  # the play on top, if it is this seat's
    for event, counts in log:
        match event:
            case ev.Played() if event.seat != me:
                own = None
            case ev.Played():
                own = event.combo
                times[Feat.JUMP_IN] += event.jumped_in
                if own.is_run:
                    times[Feat.LONG_RUN] = max(times[Feat.LONG_RUN], own.size)
                if own.wilds:
                    times[Feat.WILD_FOUR] = max(times[Feat.WILD_FOUR], own.size)
            case ev.Skipped(seat, by) if by == me:
                times[Feat.MANY_SKIPS] += 1
                times[Feat.TIMELY_SKIP] += counts[seat] == 1
            case ev.Reversed(by_revolution=True):
                times[Feat.COUNTER_REVOLUTION if upside_down else Feat.REVOLUTION] += bool(own)
                upside_down = not upside_down
            case ev.Cleared(cause, leader) if own and leader == me:
                times[Feat.FIVE_TRICKS] += 1
                times[Feat.TWO_EIGHTS] += cause is ev.ClearCause.EIGHTS
                times[Feat.GIANT_SLAYER] += cause is ev.ClearCause.SPADE_THREE
                plain = not (upside_down or has_effect(view.rules, Effect.REVERSE) or own.is_run)
                unanswered = cause is ev.ClearCause.UNANSWERED
                times[Feat.CHEAP_TRICK] += plain and unanswered and own.size <= 2 and own.rank <= 6
    return dict(times)


def _of_rivals(counts: Sequence[int], me: int | None) -> list[int]:
    return [count for seat, count in enumerate(counts) if count and seat != me]


def _from_the_finish(view: View, log: Sequence[_Counted]) -> dict[Feat, int]:
    found: dict[Feat, int] = {}
    me = view.seat
    for index, (event, counts) in enumerate(log):
        if not isinstance(event, ev.WentOut):
            continue
        if event.cause is ev.OutCause.FELL and view.places[0] == me:
            found[Feat.COUP] = 1
        elif event.cause is ev.OutCause.EMPTIED and event.seat == me:
            found |= _from_going_out(view, event, log[:index], _of_rivals(counts, me))
    return found


def _from_going_out(
    view: View, out: ev.WentOut, before: Sequence[_Counted], rivals: list[int]
) -> dict[Feat, int]:
    me = out.seat
    every = [(event, counts) for event, counts in before if isinstance(event, ev.Played)]
    plays = [event.combo for event, _counts in every if event.seat == me]
    if not plays:
        return {}
    found = {Feat.NARROW_ESCAPE: rivals == [1], Feat.BIG_FINISH: plays[-1].size}
    if out.place != 0:
        return found
    passes = sum(isinstance(event, ev.Passed) and event.seat == me for event in view.log)
    deficits = (counts[me] - min(_of_rivals(counts, me), default=0) for _event, counts in every)
    cards = [card for play in plays for card in play.cards]
    return found | {
        Feat.PHOTO_FINISH: 1 in rivals,
        Feat.LANDSLIDE: min(rivals, default=0),
        Feat.FROM_BEHIND: max(deficits),
        Feat.NEVER_PASSED: not passes and len(plays) >= 3,
        Feat.PATIENT: passes,
        Feat.RUN_OUT: len(list(takewhile(lambda each: each[0].seat == me, reversed(every)))),
        Feat.LOW_FINISH: plays[-1].rank <= 5,
        Feat.NO_TWOS: TWO in ranks_in_play(view.rules) and all(card.rank < TWO for card in cards),
    }


def match_feats(
    played: Match, seat: int, assisted: bool, stand_in_rounds: Collection[int] = ()
) -> set[Feat]:
    """For whoever has a seat of a match that is over. Only the rounds that they played count."""
    results, player = played.standing.results, played.standing.players[seat]
    attendance = Attendance.of(played.record())
    own = [number for number in range(len(results)) if player in attendance.whole_rounds[number]]
    if played.winner != seat or len(own) < _FEWEST_ROUNDS:
        return set()
    roles = [who.role for who in attendance.people]
    with_expert = sum(
        any(roles[who] == "expert" for who in attendance.whole_rounds[n])
        for n in own
        if n + 1 not in stand_in_rounds
    )
    played_all = len(own) == len(results)
    gains = (Counter(dict(zip(each.players, each.points, strict=True))) for each in results)
    # Last means behind everybody who played that round.
    was_last = any(
        all(totals[player] < totals[other] for other in result.players if other != player)
        for totals, result in list(zip(accumulate(gains), results, strict=True))[1:]
    )
    found = {
        Feat.WINNER: True,
        Feat.CLEAN_SWEEP: played_all and all(each.players[0] == player for each in results),
        Feat.COMEBACK: played_all and was_last,
        Feat.BEAT_EXPERT: not assisted and with_expert >= _FEWEST_ROUNDS,
    }
    return {feat for feat, done in found.items() if done}
