"""A round from the deal to the last place: who is asked, what they may do, and what follows."""

from typing import Annotated

import numpy as np

from .records import LOW_BITS, Ints, Numbers, add, card_count, compiled
from .tables import (
    CARDS,
    CLEARS,
    FORBIDDEN,
    JOKER,
    MOST_PLAYS,
    MOST_SEATS,
    NO_SHAPE,
    REVOLTS,
    SKIPS,
    THREE_OF_SPADES,
    TWO,
    Table,
)

NOBODY = -1
# A move is the index of a play, or one of these. A discard adds its play, and a gift its card.
PASS, WAIT, DISCARD, GIVE = -1, -2, MOST_PLAYS, 2 * MOST_PLAYS
_SUIT_GUARDS = 0x80808080


class Round:
    """Sets of seats are bits. See `View` for what is not explained."""

    hands: Annotated[Ints, np.int64, MOST_SEATS]
    counts: Annotated[Ints, np.int64, MOST_SEATS]
    places: Annotated[Ints, np.int64, MOST_SEATS]  # by seat, once they have no cards
    titled: int  # whether there was a last round
    last_order: Annotated[Ints, np.int64, MOST_SEATS]
    best_free: int
    worst_free: int
    unshown: int
    turn: int
    top: int  # a play, or `NOBODY`
    owner: int
    streak: int
    lock: int
    revolution: int
    waiting: int
    passed: int
    opening: int
    tribute: int  # the one that is being returned
    owed: int
    mover: int
    asked: int  # seats after the mover that have had their chance out of turn
    # What the last play set off
    cleared: int
    skipped: int
    answerers: int


@compiled
def shuffle(table: Table, state: Round) -> None:
    """Deal every card, and draw the order in which a last round ended."""
    players, first = table.players, np.random.randint(table.players)
    state.hands[:], left = 0, card_count(table.deck)
    for seat in range(players):
        state.counts[seat] = (left + (seat + first) % players) // players
        other = seat if table.reseat else np.random.randint(seat + 1)
        state.last_order[seat] = state.last_order[other]
        state.last_order[other] = seat
    for card in range(CARDS):
        if table.deck >> card & 1:
            seat, draw = 0, np.random.randint(left)
            while draw >= state.counts[seat]:
                draw -= state.counts[seat]
                seat += 1
            state.hands[seat] |= 1 << card
            state.counts[seat] -= 1
            left -= 1


@compiled
def begin(table: Table, state: Round, titled: bool) -> None:
    """With `hands` and, if it is `titled`, `last_order` in place."""
    state.titled, state.best_free, state.worst_free = titled, 0, table.players - 1
    state.unshown, state.revolution, state.opening, state.owed = table.deck, 0, 0, 0
    state.owner = state.turn = 0
    for seat in range(table.players):
        state.counts[seat] = card_count(state.hands[seat])
        if state.hands[seat] & table.opener:
            state.owner, state.opening = seat, table.opens_with_it and not titled
    _clear(table, state)
    if titled:
        for index in range(len(table.tributes)):
            giver = state.last_order[table.tributes[index, 0]]
            for _ in range(table.tributes[index, 2]):
                card = _best_card(table, state.hands[giver])
                _hand_over(state, giver, state.last_order[table.tributes[index, 1]], card)
        state.tribute = -1
        _go_on_returning(table, state)
    state.mover, state.asked = state.turn, 0


@compiled
def _best_card(table: Table, hand: int) -> int:
    if not table.tribute_twos and hand & ~(15 << 4 * TWO):
        hand &= ~(15 << 4 * TWO)
    while hand & hand - 1:
        hand &= hand - 1
    return hand


@compiled
def _hand_over(state: Round, giver: int, receiver: int, card: int) -> None:
    state.hands[giver] ^= card
    state.hands[receiver] |= card
    state.counts[giver] -= 1
    state.counts[receiver] += 1


@compiled
def _give_back(table: Table, state: Round, card: int) -> None:
    _hand_over(state, state.turn, state.last_order[table.tributes[state.tribute, 0]], card)
    state.owed -= 1


@compiled
def _go_on_returning(table: Table, state: Round) -> None:
    while not state.owed and state.tribute + 1 < len(table.tributes):
        state.tribute += 1
        state.turn = state.last_order[table.tributes[state.tribute, 1]]
        state.owed = table.tributes[state.tribute, 2]
        while state.owed and not table.chooses_returns:
            _give_back(table, state, state.hands[state.turn] & -state.hands[state.turn])
    if not state.owed:
        state.turn = state.last_order[table.later_leader % table.players]


@compiled
def holders(table: Table, state: Round) -> int:
    seats = 0
    for seat in range(table.players):
        seats |= (state.counts[seat] > 0) << seat
    return seats


@compiled
def first_of(seats: int, start: int) -> int:
    """Clockwise from `start`, which may itself be the one. There must be one."""
    while not seats >> start % MOST_SEATS & 1:
        start += 1
    return start % MOST_SEATS


@compiled
def president_at_risk(table: Table, state: Round) -> int:
    at_risk = table.president_falls and state.titled and state.best_free == 0
    return int(state.last_order[0]) if at_risk else NOBODY


@compiled
def _fours(hand: int) -> int:
    return hand & hand >> 1 & hand >> 2 & hand >> 3 & LOW_BITS


@compiled
def next_seat(table: Table, state: Round) -> int:
    """As `asking_order`."""
    while table.discard_fours and not state.owed and state.asked < table.players:
        state.asked += 1
        seat = (state.mover + state.asked) % table.players
        if seat != state.turn and _fours(state.hands[seat]):
            return seat
    return state.turn


@compiled
def _is_listed(hand: int, cards: int, distinct: int) -> bool:
    """Of cards that the rules can't tell apart, only those with the lowest suits are."""
    left = hand & ~cards & ~distinct
    above = left << 1 & 14 * LOW_BITS | left << 2 & 12 * LOW_BITS | left << 3 & 8 * LOW_BITS
    return not cards & ~distinct & above


@compiled
def list_moves(table: Table, state: Round, seat: int, moves: Numbers) -> None:
    hand, on_turn = state.hands[seat], seat == state.turn
    owed = table.opener if state.opening and on_turn else 0
    distinct = table.distinct | owed
    pile = NO_SHAPE if state.top == NOBODY else table.shape_of[state.top]
    fours = _fours(hand & ~owed) if table.discard_fours else 0
    moves.length = 0
    if not state.owed and (state.top != NOBODY or not on_turn):
        add(moves, PASS if on_turn else WAIT)
    rest = hand if on_turn else fours
    while rest:
        lowest = rest & -rest
        card, rest = card_count(lowest - 1), rest ^ lowest
        if not _is_listed(hand, lowest, distinct):
            continue
        if state.owed:
            add(moves, GIVE + card)
            continue
        for play in range(table.first_play[card], table.first_play[card + 1]):
            cards = table.cards[play]
            if cards & ~hand or moves.length + 2 > len(moves.at):
                continue
            if fours & lowest and cards == 15 * lowest:
                add(moves, DISCARD + play)
            allowed = on_turn and table.effects[state.revolution, pile, table.shape_of[play]]
            if not (allowed and _is_listed(hand, cards, distinct)):
                continue
            if owed and (cards != owed if table.opens_alone else not cards & owed):
                continue
            spare = (state.lock | _SUIT_GUARDS) - table.suits[play]
            trumps = cards == THREE_OF_SPADES and pile and table.rank[pile] == JOKER
            if not state.lock or trumps or spare & _SUIT_GUARDS == _SUIT_GUARDS:
                add(moves, play)
    if table.stuck[state.revolution] & hand and on_turn and not (pile or state.owed):
        _drop_forbidden_leads(table, state, moves)


@compiled
def _drop_forbidden_leads(table: Table, state: Round, moves: Numbers) -> None:
    """Unless there are no others."""
    effects, permitted = table.effects[state.revolution, NO_SHAPE], False
    for move in moves.at[: moves.length]:
        permitted |= move < DISCARD and not effects[table.shape_of[move]] & FORBIDDEN
    if permitted:
        count, moves.length = moves.length, 0
        for move in moves.at[:count]:
            if move >= DISCARD or not effects[table.shape_of[move]] & FORBIDDEN:
                add(moves, move)


@compiled
def make_move(table: Table, state: Round, seat: int, move: int) -> None:
    """`turn` is `NOBODY` once the round has ended."""
    if move == WAIT:
        return
    state.mover, state.asked = seat, 0
    if move == PASS:
        state.passed |= 1 << seat
        _await_answers(table, state, state.waiting & ~(1 << seat), seat)
    elif move >= GIVE:
        _give_back(table, state, 1 << move - GIVE)
        _go_on_returning(table, state)
    elif move < DISCARD:
        _play(table, state, seat, move)
    elif not _shed(table, state, seat, move - DISCARD, state.revolution):
        state.opening = state.opening and state.counts[state.turn] > 0
        if state.top == NOBODY:
            state.turn = first_of(holders(table, state), state.turn)
        else:
            _await_answers(table, state, state.waiting & holders(table, state), state.turn)


@compiled
def _play(table: Table, state: Round, seat: int, play: int) -> None:
    top, shape, reverse = state.top, table.shape_of[play], state.revolution
    pile = NO_SHAPE if top == NOBODY else table.shape_of[top]
    effects = table.effects[reverse, pile, shape]
    streak = state.streak if pile and table.rank[pile] == table.rank[shape] else 0
    state.streak = 0 if table.is_run[shape] else streak + table.length[shape]
    state.top, state.owner, state.opening = play, seat, 0
    state.cleared = effects & CLEARS > 0 or (table.four_clears > 0 and state.streak >= 4)
    if effects & REVOLTS:
        state.revolution ^= 1
    if table.suit_lock and pile and not (state.cleared or state.lock):
        natural = not (table.cards[top] | table.cards[play]) >> 4 * JOKER
        state.lock = table.suits[play] * (natural and table.suits[play] == table.suits[top])
    state.passed *= table.passing_locks
    due = holders(table, state) & ~state.passed & ~(1 << seat)
    state.skipped = first_of(due, seat) if due and effects & SKIPS else NOBODY
    state.answerers = due if state.skipped == NOBODY else due & ~(1 << state.skipped)
    if _shed(table, state, seat, play, reverse):
        return
    due &= holders(table, state)
    if due and effects & SKIPS:
        due &= ~(1 << first_of(due, seat))
    _await_answers(table, state, 0 if state.cleared else due, seat)


@compiled
def _shed(table: Table, state: Round, seat: int, play: int, reverse: int) -> bool:
    """Returns whether that ends the round."""
    state.hands[seat] ^= table.cards[play]
    state.unshown ^= table.cards[play]
    state.counts[seat] -= table.length[table.shape_of[play]]
    if state.counts[seat]:
        return False
    president = president_at_risk(table, state)
    _take_place(state, seat, not table.foul[reverse, play])
    overtaken = president != NOBODY and state.places[seat] == 0 and state.counts[president]
    if overtaken and state.best_free < state.worst_free:
        state.hands[president] = state.counts[president] = 0
        _take_place(state, president, False)
    if state.best_free < state.worst_free:
        return False
    _take_place(state, first_of(holders(table, state), 0), True)
    state.turn = NOBODY
    return True


@compiled
def _take_place(state: Round, seat: int, best: bool) -> None:
    state.places[seat] = state.best_free if best else state.worst_free
    state.best_free += best
    state.worst_free -= not best


@compiled
def _await_answers(table: Table, state: Round, seats: int, start: int) -> None:
    if seats:
        state.waiting, state.turn = seats, first_of(seats, start)
    else:
        _clear(table, state)


@compiled
def _clear(table: Table, state: Round) -> None:
    state.turn = first_of(holders(table, state), state.owner)
    state.top = NOBODY
    state.streak = state.lock = state.waiting = state.passed = 0
