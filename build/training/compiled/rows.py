"""The rows that `features` and `value_rows` give, for a `Round`."""

from collections import namedtuple
from typing import Annotated, Any

import numpy as np

from presi_desktop.bots.network import features as named
from presi_desktop.bots.network import inputs
from presi_desktop.bots.network.value import title_step

from ..gradients import HAND_ROWS
from .records import LOW_BITS, Ints, Numbers, add, bit_count, card_count, compiled, held, rank_count
from .rounds import DISCARD, GIVE, NOBODY, Round, first_of, holders, make_move, president_at_risk
from .tables import JOKER, MOST_SEATS, RANKS, THREE_OF_SPADES, TWO, Table

# Compiled code can read tuples and arrays, but no dictionary.
_AT: Any = namedtuple("_AT", inputs.START)(**inputs.START)
_STEP = np.array(inputs.STEP)
_TITLES = np.array([[title_step(p, n) for p in range(MOST_SEATS)] for n in range(MOST_SEATS + 1)])
_NATURAL = (1 << 4 * JOKER) - 1


class Position:
    """What the moves of one decision share. Arrays are first by whether the order is reversed."""

    seat: int
    unseen: int
    rivals: int
    fewest: int
    having: Annotated[Ints, np.int64, (2, 16)]
    twos: Annotated[Ints, np.int64, 2]
    sure: Annotated[Ints, np.int64, (2, 5)]
    likely: Annotated[Ints, np.int64, (2, 5)]


@compiled
def _highest(strengths: int) -> int:
    """-1 if there is none."""
    for shift in (1, 2, 4, 8):
        strengths |= strengths >> shift
    return bit_count(strengths) - 1


@compiled
def _count_unseen(table: Table, position: Position, reverse: int) -> None:
    cards, best = position.unseen, table.strongest[reverse]
    for size in range(1, 5):
        position.having[reverse, size] = 0
    for rank in range(RANKS):
        for size in range(1, held(cards, rank) + 1):
            position.having[reverse, size] |= 1 << table.strength[reverse, rank]
    position.twos[reverse] = twos = held(cards, best) * int(table.set_clears[reverse, best, 1])
    wilds = card_count(cards & table.wild)
    ordinary = 0xFFF if table.strength[reverse, TWO] == 12 else 0x1FFF
    for size in range(1, 5):
        floor = 12 if twos >= table.fewest_to_clear[reverse, size] else 0
        playable = position.having[reverse, max(1, size - wilds)] & ~table.stuck_steps[reverse]
        beating = _highest(playable)
        position.sure[reverse, size] = max(floor, beating)
        position.likely[reverse, size] = _highest(position.having[reverse, size] & ordinary)


@compiled
def table_rows(table: Table, state: Round, seat: int, position: Position, rows: Numbers) -> None:
    """Fill `position`, and give the rows that all its moves share."""
    reverse, counts, rivals = state.revolution, state.counts, holders(table, state) & ~(1 << seat)
    position.seat, position.rivals, position.fewest = seat, rivals, 99
    position.unseen = unseen = state.unshown & ~state.hands[seat]
    _count_unseen(table, position, reverse)
    rows.length = 0
    while table.constant[rows.length] >= 0:
        add(rows, table.constant[rows.length])
    rival, seated = seat, 4 if state.owner == seat else 5
    for index in range(bit_count(rivals)):
        rival = first_of(rivals, rival + 1)
        position.fewest = min(position.fewest, counts[rival])
        if rival == state.owner:
            seated = 3 if index + 1 == bit_count(rivals) else min(index, 2)
        if index < 3:
            add(rows, _AT.RIVAL_HOLDS + index * 11 + _STEP[counts[rival]])
            if state.passed >> rival & 1:
                add(rows, _AT.RIVAL_PASSED + index)
    moment = 3 if state.owed else 2 if seat != state.turn else int(state.top != NOBODY)
    add(rows, _AT.MOMENT + moment)
    add(rows, _AT.RIVALS + bit_count(rivals))
    add(rows, _AT.HELD + _STEP[counts[seat]])
    add(rows, _AT.LAST_HOLDS + _STEP[counts[rival]])
    add(rows, _AT.FEWEST + _STEP[position.fewest])
    add(rows, _AT.UNSEEN_TWOS + table.twos_powers[reverse] * 5 + held(unseen, TWO))
    for rank in range(RANKS):
        if held(unseen, rank):
            add(rows, _AT.UNSEEN + table.worth[reverse, rank] * 5 + held(unseen, rank) - 1)
    if unseen & table.stuck[reverse]:
        add(rows, _AT.UNSEEN_STUCK)
    if state.owed:
        add(rows, _AT.OWED + state.owed)
    elif state.top != NOBODY:
        shape = table.shape_of[state.top]
        add(rows, _AT.TOP_RANK + table.strength[reverse, table.rank[shape]])
        add(rows, _AT.TOP_SIZE + min(table.length[shape], 5))
        add(rows, _AT.STREAK + min(state.streak, 4))
        add(rows, _AT.OWNER + seated)
        add(rows, _AT.OWNER_HOLDS + _STEP[counts[state.owner]])
        add(rows, _AT.WAITING + min(bit_count(state.waiting), 5))
    if state.lock:
        add(rows, _AT.FLAG)
    if reverse:
        add(rows, _AT.FLAG + 2)
    if president_at_risk(table, state) == seat:
        add(rows, _AT.FLAG + 3)


@compiled
def move_rows(table: Table, states: Any, position: Position, move: int, rows: Numbers) -> None:
    """For the first of two `states`. The second is written over."""
    state, seat, fewest = states[0], position.seat, min(position.fewest, 5) - 1
    hand, reverse, wins, foul = state.hands[seat], state.revolution, False, 0
    rows.length = 0
    if move < 0:
        add(rows, _AT.KIND + fewest)
        _left_rows(table, position, hand, reverse, False, rows)
        return
    if move >= GIVE:
        kind, cards, rank = named.GIVE, 1 << move - GIVE, (move - GIVE) // 4
    else:
        play = move % DISCARD
        cards, rank = table.cards[play], table.rank[table.shape_of[play]]
        foul = int(table.foul[reverse, play])
        kind = named.LEAD if state.top == NOBODY else named.FOLLOW
        kind = named.DISCARD if move >= DISCARD else kind
    step, left = table.worth[reverse, rank], hand ^ cards
    weaker = rank_count(hand & ~table.stronger[reverse, step - 1]) if step else 0
    if move < DISCARD:
        states[1] = state
        make_move(table, states[1], seat, move)
        wins = _play_rows(table, state, states[1], position, move, rows)
        reverse = states[1].revolution
    add(rows, _AT.KIND + kind * 5 + fewest)
    add(rows, _AT.RANK + kind * 14 + step)
    add(rows, _AT.SIZE + kind * 6 + min(card_count(cards), 6) - 1)
    add(rows, _AT.BREAKS + 4 * (kind == named.LEAD) + min(held(left, rank), 3))
    add(rows, _AT.WEAKER + 5 * (kind == named.LEAD) + min(weaker, 4))
    if cards & THREE_OF_SPADES and position.unseen >> 4 * JOKER and table.spade_trumps:
        add(rows, _AT.EFFECT + named.SPENDS_SPADE)
    if left:
        _left_rows(table, position, left, reverse, wins, rows)
    else:
        add(rows, _AT.ENDING + foul)


@compiled
def _play_rows(
    table: Table, state: Round, after: Round, position: Position, play: int, rows: Numbers
) -> bool:
    cards, shape, reverse = table.cards[play], table.shape_of[play], after.revolution
    rank, size, is_run = table.rank[shape], table.length[shape], table.is_run[shape]
    if is_run or held(cards, rank) < size:
        add(rows, _AT.WILD_TWOS + (0 if is_run or rank == TWO else min(held(cards, TWO), 2)))
        add(rows, _AT.WILD_JOKERS + held(cards, JOKER))
    if is_run:
        add(rows, _AT.EFFECT + named.RUN)
    if reverse != state.revolution:
        add(rows, _AT.EFFECT + named.REVOLTS)
        _count_unseen(table, position, reverse)
    if state.top != NOBODY:
        pile = table.strength[state.revolution, table.rank[table.shape_of[state.top]]]
        add(rows, _AT.GAP + max(0, min(table.strength[state.revolution, rank] - pile, 5)))
    if after.cleared:
        add(rows, _AT.EFFECT + named.CLEARS)
        return True
    step, unseen = table.strength[reverse, rank], position.unseen
    if table.suit_lock:
        _suit_rows(table, state, after, position, play, rows)
    if after.skipped != NOBODY:
        add(rows, _AT.SKIPS + min(state.counts[after.skipped], 5))
    twos = position.twos[reverse]
    clearable = not is_run and step < 13 and twos >= table.fewest_to_clear[reverse, size]
    if clearable:
        add(rows, _AT.EFFECT + named.CLEARABLE)
    able, lets_out, ways = 0, False, 0
    for seat in range(table.players):
        if after.answerers >> seat & 1:
            able += state.counts[seat] >= size
            lets_out |= state.counts[seat] == size
            ways += _perm(state.counts[seat], min(size, 4))
    if lets_out:
        add(rows, _AT.EFFECT + named.LETS_OUT)
    need = 1 if is_run else size
    followers = -1 << step + 1 - table.may_match if is_run else table.followers[reverse, shape]
    beaters = bit_count(position.having[reverse, need] & followers)
    need = max(1, need - card_count(unseen & table.wild))
    wild_beaters = bit_count(position.having[reverse, need] & followers)
    sized, sets, level = min(size, 3) - 1, 0, 0
    if not is_run:
        for count in range(size, 5):
            more = 1 + (count - size) * (size > 1)
            sets += bit_count(position.having[reverse, count] & followers) * more
        every_way = _perm(card_count(unseen), min(size, 4))
        for limit in named.ANSWER_STEPS:
            level += 20 * sets * ways > limit * every_way
        add(rows, _AT.ANSWERS + sized * 8 + level)
    add(rows, _AT.ANSWERERS + min(able, 4))
    add(rows, _AT.BEATERS + sized * 7 + min(beaters, 6))
    add(rows, _AT.WILD_BEATERS + sized * 7 + min(wild_beaters, 6))
    add(rows, _AT.HIGHER + _STEP[card_count(unseen & table.stronger[reverse, step])])
    add(rows, _AT.MATCHERS + min(held(unseen, rank), 3))
    return not after.answerers or not (clearable or (able > 0 and wild_beaters > 0))


@compiled
def _perm(cards: int, size: int) -> int:
    ways = 1
    for taken in range(size):
        ways *= max(0, cards - taken)
    return ways


@compiled
def _suit_rows(
    table: Table, state: Round, after: Round, position: Position, play: int, rows: Numbers
) -> None:
    cards, shape, reverse = table.cards[play], table.shape_of[play], after.revolution
    rank, size, locked = table.rank[shape], table.length[shape], int(after.lock > 0)
    stronger = table.stronger[reverse, table.strength[reverse, rank]] & _NATURAL
    suit = LOW_BITS << card_count((cards & -cards) - 1) % 4
    kept, beaters = state.hands[position.seat] & suit & stronger, position.unseen & stronger
    if locked and not state.lock:
        add(rows, _AT.EFFECT + named.LOCKS)
        if kept:
            add(rows, _AT.EFFECT + named.HOLDS_SUIT)
    if table.is_run[shape]:
        for later in range(size):
            beaters &= (position.unseen & _NATURAL) >> 4 * later
        add(rows, _AT.SUITED_RUNS + min(card_count(beaters), 3))
    elif rank != JOKER:
        lacking = rank_count(~beaters & (cards >> 4 * rank & 15) * LOW_BITS)
        add(rows, _AT.SUITED_BEATERS + 5 * locked + min(RANKS - lacking, 4))
        if size == 1 and kept:
            either = kept | beaters & suit
            highest = kept & either & -either > 0 if reverse else kept > beaters & suit
            add(rows, _AT.KEEPS_SUIT + 2 * locked + highest)


@compiled
def _hand_rows(table: Table, hand: int, reverse: int, shift: int, rows: Numbers) -> None:
    singles, fair = 0, False
    add(rows, shift + _AT.HAND_TWOS + table.twos_powers[reverse] * 5 + held(hand, TWO))
    for rank in range(RANKS):
        count = held(hand, rank)
        if count:
            add(rows, shift + _AT.HAND + table.worth[reverse, rank] * 5 + count - 1)
            singles += count == 1
            fair |= not table.set_is_foul[reverse, rank, count]
    add(rows, shift + _AT.GROUPS + min(rank_count(hand), 10))
    add(rows, shift + _AT.SINGLES + min(singles, 6))
    if hand & table.skipping:
        add(rows, shift + _AT.POWERS + 3 + min(card_count(hand & table.skipping), 4))
    if hand & table.stuck[reverse]:
        add(rows, shift + _AT.STUCK + min(rank_count(hand & table.stuck[reverse]), 2) - 1)
    if table.has_fouls[reverse] and not fair:
        add(rows, shift + _AT.ENDING + 2)


@compiled
def _left_rows(
    table: Table, position: Position, hand: int, reverse: int, wins: bool, rows: Numbers
) -> None:
    _hand_rows(table, hand, reverse, 0, rows)
    unsure = unlikely = 0
    for rank in range(RANKS):
        count = held(hand, rank)
        clears = table.set_clears[reverse, rank, count] or (count == 4 and table.discard_fours)
        if count and not clears and rank != JOKER:
            step = table.worth[reverse, rank]
            unsure += step < position.sure[reverse, count]
            unlikely += step < position.likely[reverse, count]
            if count == 1:
                above = _STEP[card_count(position.unseen & table.stronger[reverse, step])]
            else:
                above = min(bit_count(position.having[reverse, count] >> step + 1), 10)
            add(rows, _AT.OUTRANKED + 11 * min(count - 1, 2) + above)
    add(rows, _AT.UNSURE + 7 * wins + min(unsure, 6))
    add(rows, _AT.UNLIKELY + min(unlikely, 6))
    if table.runs:
        hand &= _NATURAL
        starts = hand & hand >> 4 & hand >> 8
        cover = starts | starts << 4 | starts << 8
        plays = rank_count(hand & ~cover) + card_count(cover & ~(cover << 4))
        add(rows, _AT.PLAYS + min(rank_count(hand), plays, 10))
        for rank in range(JOKER if cover else 0):
            if held(cover, rank):
                loose = held(hand & ~cover, rank) > 0
                add(rows, _AT.RUN_HAS + 13 * loose + table.strength[reverse, rank])
        add(rows, _AT.IN_RUNS + min(card_count(cover), 9))


@compiled
def add_critic_rows(table: Table, state: Round, position: Position, rows: Numbers) -> None:
    """The seat's own hand and its rivals', as `Explorer` has them."""
    rival = position.seat
    _left_rows(table, position, state.hands[rival], state.revolution, False, rows)
    for index in range(bit_count(position.rivals)):
        rival = first_of(position.rivals, rival + 1)
        shift = HAND_ROWS * (1 + min(index, 3))
        _hand_rows(table, state.hands[rival], state.revolution, shift, rows)


@compiled
def add_value_rows(
    table: Table, state: Round, position: Position, play: int, rows: Numbers
) -> None:
    """Those that only the value network has."""
    seat, rivals = position.seat, bit_count(position.rivals)
    left = state.counts[seat] - (table.length[table.shape_of[play % DISCARD]] if play >= 0 else 0)
    ahead = total = 0
    for index in range(rivals + 1):
        if index:
            seat = first_of(position.rivals, seat + 1)
            ahead += state.counts[seat] < left
            total += int(state.counts[seat])
        for place in range(table.players if state.titled and index < 4 else 0):
            if state.last_order[place] == seat:
                add(rows, _AT.TITLE + 5 * index + _TITLES[table.players, place])
    add(rows, _AT.AHEAD + ahead)
    add(rows, _AT.RIVALS_HOLD + _STEP[round(total / rivals)])
