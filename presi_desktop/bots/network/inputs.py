"""The network's inputs. Each is a group of rows, of which a position switches on one or none.

Ranks are counted by strength in the order in force, so that one network serves every rule set.
The trainer is compiled with these numbers. Changing them means training again.
"""

from bisect import bisect_left

SIZES = {
    # The table
    "RULE": 28,
    "PLAYERS": 11,
    "RIVALS": 10,  # others with cards
    "MOMENT": 5,  # leading, following, out of turn, giving back, trading
    "OWED": 4,
    "HELD": 11,
    "RIVAL_HOLDS": 3 * 11,  # the next three, clockwise
    "RIVAL_PASSED": 3,
    "LAST_HOLDS": 11,
    "FEWEST": 11,
    "TOP_RANK": 14,
    "TOP_SIZE": 6,
    "STREAK": 5,  # 0 for a run
    "OWNER": 6,  # how far round the pile's owner sits, or that they are out
    "OWNER_HOLDS": 11,
    "WAITING": 6,
    "FLAG": 4,  # suits locked, jacks, revolution, a President who may fall
    "UNSEEN": 14 * 5,
    "UNSEEN_TWOS": 4 * 5,  # by the powers that 2s have
    # What a move does
    "KIND": 6 * 5,  # by the smallest rival hand
    "RANK": 6 * 14,
    "SIZE": 6 * 6,
    "BREAKS": 2 * 4,  # cards of the rank left behind
    "WEAKER": 2 * 5,  # weaker ranks left behind
    "WILD_TWOS": 3,
    "WILD_JOKERS": 3,
    "EFFECT": 9,
    "SKIPS": 6,  # by the skipped hand
    "ANSWERERS": 5,  # those with enough cards to follow
    "BEATERS": 3 * 7,  # unseen ranks that follow it
    "WILD_BEATERS": 3 * 7,  # the same with wild cards' help
    "HIGHER": 11,  # unseen cards above it
    "MATCHERS": 4,
    "GAP": 6,  # from the pile's rank
    # The hand that it leaves
    "ENDING": 3,  # out, out on a losing 2, or left with only losing 2s
    "HAND": 14 * 5,
    "HAND_TWOS": 4 * 5,
    "GROUPS": 11,
    "SINGLES": 7,
    "UNSURE": 2 * 7,  # groups that could be beaten, by whether this move wins the lead
    "UNLIKELY": 7,  # groups that an ordinary rank could beat
    "PLAYS": 11,  # needed to go out, with runs
    "IN_RUNS": 10,
}
START = {name: sum(list(SIZES.values())[:index]) for index, name in enumerate(SIZES)}
ROWS = sum(SIZES.values())

# A count of cards as one of eleven steps, which are finer where each card matters.
_STEPS = (0, 1, 2, 3, 4, 5, 7, 9, 12, 16)
STEP = tuple(bisect_left(_STEPS, count) for count in range(109))
