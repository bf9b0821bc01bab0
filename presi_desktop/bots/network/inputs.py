"""The network's inputs. Each is a group of rows, of which a position switches on a few at most.

Ranks are counted by strength in the order in force, so that one network serves every rule set.
Weights are stored by row name, so inputs can be added anywhere: they start at zero. If a row comes
to mean something else, rename its group.
"""

from bisect import bisect_left
from itertools import accumulate, product
from math import prod

# The few rules that the network is told of. It sees what every option does through `Outcome`.
RULES = (
    "twos_wild=true",
    "jokers_wild=true",
    "last_two_loses=true",
    "bigger_sets=true",
    "four_clears=true",
    "discard_fours=true",
    "revolution=true",
    "eight_clears=true",
    "jack_reverses=true",
    "runs=true",
    "suit_lock=true",
    "spade_three=true",
    "complete_four=true",
    "going_out_clears=true",
    "twos=clear",
    "twos=high",
    "twos=low",
    "twos_needed=same",
    "twos_needed=one_fewer",
    "twos_needed=one",
    "equal_rank=no",
    "equal_rank=allowed",
    "equal_rank=skips",
    "passing=free",
    "passing=locks",
    "passing=one_lap",
    "two_packs",
    "jokers",
    "must_play=true",
    "play_on=true",
)
# The dimensions of each group.
SHAPES: dict[str, tuple[int, ...]] = {
    # The table
    "RULE": (len(RULES),),
    "PLAYERS": (11,),
    "RIVALS": (10,),  # others with cards
    "MOMENT": (5,),  # leading, following, out of turn, giving back, trading
    "OWED": (4,),
    "PAYING": (2,),  # after a play: a gift, a discard
    "RECEIVER_HOLDS": (6,),
    "HELD": (11,),
    "RIVAL_HOLDS": (3, 11),  # the next three in turn order
    "RIVAL_PASSED": (3,),
    "LAST_HOLDS": (11,),
    "FEWEST": (11,),
    "TOP_RANK": (14,),
    "TOP_SIZE": (6,),
    "STREAK": (5,),  # 0 for a run
    "OWNER": (6,),  # how far round the pile's owner sits, or that they are out
    "OWNER_HOLDS": (11,),
    "WAITING": (6,),
    "FLAG": (6,),  # suits locked, jacks, revolution, a President who may fall, bound, go lower
    "UNSEEN": (14, 5),
    "UNSEEN_TWOS": (4, 5),  # by the powers that 2s have
    "UNSEEN_STUCK": (1,),  # cards that sentences let nobody play
    # What a move does
    "KIND": (6, 5),  # by the smallest rival hand
    "RANK": (6, 14),
    "SIZE": (6, 6),
    "BREAKS": (2, 4),  # cards of the rank left behind
    "WEAKER": (2, 5),  # weaker ranks left behind
    "WILD_TWOS": (3,),
    "WILD_JOKERS": (3,),
    "EFFECT": (10,),
    "SKIPS": (6,),  # by the skipped hand
    "SKIPS_MORE": (3,),  # further players who are skipped
    "BINDS": (2, 4),  # by whether the bound player is nearly out, and the unseen matching cards
    "GOES_LOWER": (6,),  # by the next hand
    "TURNS_TO": (6,),  # the hand that is next once the turn order is reversed
    "SHEDS": (2, 3),  # cards then given, or discarded
    "GIVES_TO": (6,),  # the hand that gets them
    "PAYS": (2, 14),  # the rank of a card that is given or discarded after a play
    "ANSWERERS": (5,),  # those with enough cards to follow
    "BEATERS": (3, 7),  # unseen ranks that follow it
    "WILD_BEATERS": (3, 7),  # the same with wild cards' help
    "HIGHER": (11,),  # unseen cards above it
    "ANSWERS": (3, 8),  # the sets that follow it, to be expected in the answerers' hands
    "SUITED_BEATERS": (2, 5),  # by whether suits are then locked: unseen ranks that have its suits
    "SUITED_RUNS": (4,),  # unseen runs that beat it
    "KEEPS_SUIT": (2, 2),  # a higher card of its suit: by the lock, and whether it is the highest
    "MATCHERS": (4,),
    "GAP": (6,),  # from the pile's rank
    # The hand that it leaves
    "ENDING": (3,),  # out, out on a losing 2, or left with only losing 2s
    "HAND": (14, 5),
    "HAND_TWOS": (4, 5),
    "POWERS": (3, 4),  # cards that shed others, that skip, and that send play lower
    "STUCK": (2,),  # ranks that sentences don't let it play
    "OUTRANKED": (3, 11),  # once for each group, by its size: the unseen cards or sets above it
    "GROUPS": (11,),
    "SINGLES": (7,),
    "UNSURE": (2, 7),  # groups that could be beaten, by whether this move wins the lead
    "UNLIKELY": (7,),  # groups that an ordinary rank could beat
    "PLAYS": (11,),  # needed to go out, with runs
    "IN_RUNS": (10,),
    "RUN_HAS": (2, 13),  # a rank, by whether another card of it is in no run
}
# The value network has all of those, and then these.
VALUE_SHAPES: dict[str, tuple[int, ...]] = {
    **SHAPES,
    "TITLE": (4, 5),  # last round's place, of this seat and the next three
    "AHEAD": (10,),  # rivals who hold fewer cards than the move leaves
    "RIVALS_HOLD": (11,),  # on average
    "OUTPUT": (3,),  # not inputs, but the weights from the hidden units to each output
}


def row_names(shapes: dict[str, tuple[int, ...]]) -> tuple[str, ...]:
    names: list[str] = []
    for group, shape in shapes.items():
        indexes = zip(RULES) if group == "RULE" else product(*map(range, shape))
        names += ("/".join(map(str, (group, *index))) for index in indexes)
    return tuple(names)


def first_rows(shapes: dict[str, tuple[int, ...]]) -> dict[str, int]:
    return dict(zip(shapes, accumulate(map(prod, shapes.values()), initial=0), strict=False))


NAMES, VALUE_NAMES = row_names(SHAPES), row_names(VALUE_SHAPES)
START = first_rows(VALUE_SHAPES)
ROWS = len(NAMES)

# A count of cards as one of eleven steps, which are finer where each card matters.
_STEPS = (0, 1, 2, 3, 4, 5, 7, 9, 12, 16)
STEP = tuple(bisect_left(_STEPS, count) for count in range(109))
